library: Logs, randomness, keys and passwords in .NET
docs:
  - https://learn.microsoft.com/dotnet/api/microsoft.extensions.logging.loggerextensions
  - https://learn.microsoft.com/dotnet/api/system.security.cryptography
  - https://github.com/serilog/serilog
rows:
  - {name: &logs ["?.Log{Information,Warning,Error,Critical}", "Serilog.{Log,ILogger}.{Information,Warning,Error,Fatal}"], sure: true, sink: {kind: log, arg: "*", whole: true}}
  - name: ["?.Log{Trace,Debug,Information,Warning,Error,Critical}", "Serilog.{Log,ILogger}.{Verbose,Debug,Information,Warning,Error,Fatal}", "System.Console.Write{,Line}"]
    sure: true
    sink: {kind: log-entry, arg: "*"}
  - {name: "?.{Trace,Debug,Info,Warn,Error}", sure: true, where: [{arg: this, called: [log, logger]}], sink: {kind: log-entry, arg: "*"}}
  - {name: System.Environment.StackTrace, source: stack-trace}

  - {name: System.Random.Shared, returns: System.Random}
  - {name: "System.Random.{Next,NextInt64,NextDouble,NextSingle,GetItems}", source: weak-random}
  - {name: System.Random.NextBytes, source: weak-random, into: 0}
  - {name: ["System.Security.Cryptography.{MD5,SHA1,SHA256,SHA384,SHA512}.HashData", "?.ComputeHash"], sure: true, passes: {from: 0}, cleans: all}

  - label: caller
    name:
      - System.Security.Claims.ClaimsPrincipal
      - "Microsoft.AspNetCore.{Http.HttpContext.{User,Session},Mvc.{ControllerBase,RazorPages.PageModel}.User}"
      - "System.Web.{HttpContext,UI.Page,Mvc.Controller,Http.ApiController}.{User,Session}"
  - {label: secrets, name: System.Environment.GetEnvironmentVariables}
  - {label: upload, name: [Microsoft.AspNetCore.Http.IFormFile, "System.Web.{HttpPostedFile,HttpPostedFileBase,UI.WebControls.FileUpload}"]}
  - {label: file-write, name: ["?.SaveAs", "System.IO.{FileStream,File.{Create,OpenWrite,WriteAllBytes,WriteAllBytesAsync}}"]}
  - {label: key-first, name: "?.{SymmetricSecurityKey,HMACSHA1,HMACSHA256,HMACSHA384,HMACSHA512,CreateEncryptor,CreateDecryptor,AesGcm}"}
  - {label: password-first, name: "?.{Rfc2898DeriveBytes,Pbkdf2}"}
  - {label: password-second, name: "?.{NetworkCredential,BasicAWSCredentials,PasswordAuthenticationMethod}"}
  - {label: async-check, name: "?.{CheckPasswordAsync,AuthorizeAsync,ValidateRequestAsync}"}
