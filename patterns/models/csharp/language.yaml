library: .NET's text, numbers and regexes
docs: [https://learn.microsoft.com/dotnet/api/system, https://learn.microsoft.com/dotnet/api/system.text.regularexpressions.regex]
rows:
  # These are open in every file: the SDKs and Razor open many of them, and a file may be reviewed without its project's global usings.
  - name: csharp
    returns:
      - "System{,.IO,.IO.Compression,.Text,.Text.RegularExpressions,.Text.Json,.Text.Encodings.Web,.Collections.Generic,.Linq,.Globalization}"
      - "System.{Net,Net.Http,Data,Data.Common,Diagnostics,Security.Cryptography,Security.Claims,Threading,Threading.Tasks}"
      - "System.{Xml,Xml.Linq,Xml.XPath,ComponentModel.DataAnnotations,IdentityModel.Tokens.Jwt}"
      - "Microsoft.AspNetCore.{Builder,Http,Routing,Authentication,Authorization,Html,Components,SignalR,Identity,Mvc,Mvc.RazorPages,Mvc.Filters,Mvc.Authorization}"
      - "Microsoft.{Extensions.Logging,Extensions.Configuration,Extensions.Primitives,EntityFrameworkCore,Data.SqlClient,IdentityModel.Tokens}"
      - Newtonsoft.Json
  - name:
      - "System.{Boolean,Byte,SByte,Int16,UInt16,Int32,UInt32,Int64,UInt64,Single,Double,Decimal,Guid}"
      - "System.{DateTime,DateTimeOffset,DateOnly,TimeOnly,TimeSpan}"
      - "System.Convert.To{Boolean,Byte,Int16,UInt16,Int32,UInt32,Int64,UInt64,Single,Double,Decimal,DateTime}"
      - "System.Math.{Abs,Min,Max,Round,Floor,Ceiling,Clamp}"
    cleans: all
  - name: "System.{Boolean,Byte,Int16,UInt16,Int32,UInt32,Int64,UInt64,Single,Double,Decimal,Guid,DateTime,DateTimeOffset,DateOnly,TimeOnly,TimeSpan,Enum,Version}.Parse"
    cleans: all
    guard: {cleans: all, when: returns}
  - name: "System.{Boolean,Byte,Int16,UInt16,Int32,UInt32,Int64,UInt64,Single,Double,Decimal,Guid,DateTime,DateTimeOffset,DateOnly,TimeOnly,TimeSpan,Enum,Version}.TryParse"
    passes: {}
    guard: {cleans: all}
  - {name: "System.Char.{IsLetter,IsDigit,IsLetterOrDigit,IsAsciiLetter,IsAsciiDigit,IsAsciiLetterOrDigit,IsAsciiHexDigit}", passes: {}, guard: {cleans: all}}
  - {name: ["System.{String,Object,Array}", Microsoft.Extensions.Primitives.StringValues], does: data}
  - {name: "System.Environment.{Exit,FailFast}", exits: true}
  - {name: ["System.Environment.{GetEnvironmentVariable,GetCommandLineArgs}", "System.Console.{ReadLine,In,OpenStandardInput}", csharp.args], source: local}

  - {name: "System.{String,Convert.ToString}", does: concat, passes: {from: 0}}
  - {name: System.String.Concat, does: concat, passes: {from: "0.."}}
  - {name: System.String.Create, where: [{names: "System.Globalization.CultureInfo.**"}], does: same, passes: {from: 1}}
  - {name: System.String.Join, does: join, passes: {from: "0.."}}
  - {name: System.String.Format, where: [{not: true, names: &culture "System.Globalization.CultureInfo.**"}], does: format, passes: {from: "0.."}}
  - {name: System.String.Format, where: [{names: *culture}], does: format, passes: {from: "1.."}}
  - {name: "System.{FormattableString.Invariant,String.Copy,String.Intern}", does: same, passes: {from: 0}}
  - {name: "System.{String,Object}.Equals", where: [{arg: 1}, {arg: 1, names: &comparison "System.StringComparison.*", not: true}], does: equals, passes: {from: [0, 1]}}
  - {name: "?.Equals", sure: true, does: equals, passes: {from: [this, 0]}, guard: {arg: [this, 0], cleans: path, needs: normalised}}
  - {name: "?.{ToString,ToCharArray,AsSpan,AsMemory}", sure: true, does: concat, passes: {from: this}}
  - {name: "?.{Trim,TrimStart,TrimEnd}", sure: true, does: trim}
  - {name: "?.{ToLower,ToUpper,ToLowerInvariant,ToUpperInvariant,PadLeft,PadRight,Normalize}", sure: true, passes: {from: this}}
  - {name: "?.{Trim,TrimStart}", where: [{arg: "*", is: /}, {arg: "*", is: '\'}], sure: true, cleans: unslashed}
  - {name: "?.Substring", sure: true, where: [{arg: 1, absent: true}], does: substring}
  - {name: "?.{Substring,Slice}", sure: true, where: [{arg: 1}], passes: {from: this, part: true}}
  - {name: "?.ReplaceLineEndings", sure: true, where: [{shape: constant}, {matches: '[\r\n]', not: true}], passes: {from: this}, cleans: [log, header]}
  - {name: "?.{Length,Count,LongCount}", sure: true, does: length}
  - {name: "?.Split", sure: true, does: split, passes: {from: [this, 0]}}
  - {name: "?.Replace", sure: true, does: replace, passes: {from: [this, 0, 1]}}
  - {name: "?.{Contains,ContainsKey}", sure: true, does: contains, passes: {from: [this, 0]}}
  - {name: "?.StartsWith", sure: true, does: starts-with, passes: {from: [this, 0]}}
  - {name: "?.EndsWith", sure: true, does: ends-with, passes: {from: [this, 0]}}
  - {name: "?.LastIndexOf", sure: true, does: last-index}
  - {name: System.Array.IndexOf, does: index, passes: {from: [0, 1]}}
  - {name: "?.IndexOfAny", sure: true, where: [{arg: 1, absent: true}], does: index-any}
  - {name: "System.String.Compare{,Ordinal}", where: [{arg: 3, absent: true}], does: compare, passes: {from: [0, 1]}}
  - {name: System.Enum.IsDefined, guard: {arg: -1, cleans: all}}
  - {name: "?.{IndexOf,IndexOfAny,CompareTo,GetHashCode,GetType,IsNullOrEmpty,IsNullOrWhiteSpace,Dispose,Close}", sure: true, passes: {}}

  - {name: System.Text.StringBuilder, where: [{not: true, matches: '^\d+$'}], does: concat, passes: {from: 0}}
  - {name: "?.{Append,AppendLine}", sure: true, where: [{not: true, names: *culture}], does: write, passes: {from: [this, 0]}}
  - {name: ["?.{AppendFormat,AppendJoin}", "System.Text.StringBuilder.{Append,AppendLine,Insert}", "System.IO.StringWriter.{Write,WriteLine}"], sure: true, does: write, passes: {from: [this, "0.."]}}
  - {name: "System.Text.{Encoding.*,UTF8Encoding,ASCIIEncoding,UnicodeEncoding}.{GetBytes,GetString}", does: concat, passes: {from: 0}}
  - {name: "System.Convert.{FromBase64String,FromHexString}", passes: {from: 0, decodes: true}}
  - name: ["System.Convert.{ToBase64String,ToHexString,ToHexStringLower}", System.BitConverter.ToString]
    cleans: [sql, nosql, ldap, xpath, command, code, template, html, path, url, redirect, header, log, option]

  - {name: System.Text.RegularExpressions.Regex, where: [{arg: 1, names: &lines System.Text.RegularExpressions.RegexOptions.Multiline}], does: multiline, passes: {from: 0}}
  - {name: "System.Text.RegularExpressions.Regex.{IsMatch,Match}", where: [{arg: 2, names: *lines}], does: text, passes: {from: 0, part: true}}
  - {name: System.Text.RegularExpressions.Regex, sink: {kind: regex}, does: same, passes: {from: 0}}
  - {name: System.Text.RegularExpressions.Regex.Escape, cleans: regex}
  # A regex that was made is its pattern. The static methods take theirs second.
  - {name: &test System.Text.RegularExpressions.Regex.IsMatch, where: [&static {arg: this, called: regex}, &patterned {arg: 1}, &unmade {arg: this, shape: [constant, built], not: true}], sink: {kind: regex, arg: 1}, does: search, passes: {from: [1, 0]}}
  - {name: *test, where: [&made {any: [{arg: 1, absent: true}, {arg: this, shape: [constant, built]}]}], does: search, passes: {from: [this, 0]}}
  - {name: System.Text.RegularExpressions.Regex.Replace, where: [*static, {arg: 2}, *unmade], sink: {kind: regex, arg: 1}, does: replace, passes: {from: [0, 1, 2]}}
  - {name: System.Text.RegularExpressions.Regex.Replace, where: [{any: [{arg: 2, absent: true}, {arg: this, shape: constant}]}], does: replace, passes: {from: [0, this, 1]}}
  - {name: &find "System.Text.RegularExpressions.Regex.{Match,Matches}", where: [*static, *patterned, *unmade], sink: {kind: regex, arg: 1}, does: search, passes: {from: [1, 0]}}
  - {name: *find, where: [*made], does: search, passes: {from: [this, 0]}}
  - {name: System.Text.RegularExpressions.Regex.Split, passes: {from: 0, part: true}}
  - {name: System.Text.RegularExpressions.Regex.Split, where: [*static, *patterned, *unmade], sink: {kind: regex, arg: 1}}
  - name: &run "System.Text.RegularExpressions.Regex.{IsMatch,Match,Matches,Split,Replace}"
    where: [{from: remote}, {arg: [this, 1], backtracks: match-start}, {arg: "*", names: ["System.TimeSpan.**", System.Text.RegularExpressions.RegexOptions.NonBacktracking], not: true}]
    sink: {kind: regex-subject}

  - {name: System.ComponentModel.DataAnnotations.RegularExpressionAttribute, pattern: 0, does: match-whole}
  # Finding a type runs nothing yet.
  - {name: System.Type.GetType, where: [{from: remote}], sink: {kind: code, minor: true}}
  - {name: "System.Reflection.Assembly.{Load,LoadFrom,LoadFile}", where: [{from: remote}], sink: {kind: code}}
