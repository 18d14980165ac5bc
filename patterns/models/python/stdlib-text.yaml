library: Python's standard library, for text and data
docs: https://docs.python.org/3/library/
rows:
  - {name: ["{html,cgi}.escape", xml.sax.saxutils.escape], passes: {from: [0, s, data]}, cleans: html, escapes: "<"}
  - {name: html.escape, where: [{arg: [1, quote], is: false, not: true}], cleans: html, escapes: '<"'''}
  # These are given the further characters to escape.
  - {name: [cgi.escape, xml.sax.saxutils.escape], where: [{arg: [1, quote, entities]}], cleans: html, escapes: '<"'''}
  - {name: xml.sax.saxutils.quoteattr, passes: {from: [0, data]}, cleans: html}
  # Only with its quotes escaped can text not leave an XPath literal.
  - {name: html.escape, where: [{arg: [1, quote], is: false, not: true}], cleans: xpath}
  - {name: xml.sax.saxutils.escape, where: [{arg: [1, entities]}], cleans: xpath}
  - {name: [html.unescape, xml.sax.saxutils.unescape], passes: {from: 0, decodes: true}}
  - name: ["base64.{b64encode,urlsafe_b64encode,standard_b64encode,b32encode,b16encode,encodebytes}", "binascii.{hexlify,b2a_hex,b2a_base64}"]
    passes: {from: 0}
    cleans: [sql, nosql, ldap, xpath, command, template, html, header, log, regex]
  - name:
      - base64.{b64decode,urlsafe_b64decode,standard_b64decode,b32decode,b16decode,b85decode,decodebytes,decodestring}
      - binascii.{unhexlify,a2b_hex,a2b_base64}
      - "{zlib,gzip,bz2,lzma}.decompress"
      - "{codecs.decode,builtins.bytes.fromhex}"
    passes: {from: 0, decodes: true}
  - {name: ["{json,ujson,orjson,simplejson,tomllib,toml}.{loads,load}", ast.literal_eval, bson.json_util.loads], passes: {from: 0, decodes: true}}
  - {name: "{json,ujson,orjson,simplejson}.dumps", passes: {from: 0}, cleans: [log, header, nosql, mass-assignment]}
  - {name: ["csv.{reader,DictReader}", "textwrap.{dedent,indent,fill,shorten}", codecs.encode, pprint.pformat, ast.parse, inspect.cleandoc], passes: {from: 0}}
  - {name: unicodedata.normalize, passes: {from: 1, decodes: true}}
  - {name: copy.copy, does: copy, passes: {from: 0}}
  - {name: copy.deepcopy, does: deep-copy, passes: {from: 0}}
  - {name: "{queue,asyncio,multiprocessing}.{Queue,LifoQueue,PriorityQueue,SimpleQueue,JoinableQueue}", does: list, returns: queue.Queue}
  - {name: queue.Queue, shared: true}
  - {name: "queue.Queue.{put,put_nowait}", does: append}
  - {name: "queue.Queue.{get,get_nowait}", does: element, passes: {from: this, next: true}}
  - {name: ["collections.{OrderedDict,deque}", itertools.chain], does: collect, passes: {from: "*"}}
  - {name: collections.defaultdict, does: collect, passes: {from: "1.."}}
  - {name: string.Template, passes: {from: 0}}
  - {name: "string.Template.{substitute,safe_substitute}", passes: {from: [this, "*"]}}
  - {name: "{io,StringIO,cStringIO}.{StringIO,BytesIO}", does: concat, passes: {from: 0}, returns: io.StringIO}
  - {name: "io.{TextIOWrapper,BufferedReader}", passes: {from: 0}}
  - {name: io.StringIO.write, does: write}
  - {name: "io.StringIO.{getvalue,read}", does: concat, passes: {from: this}}
  - {name: "{configparser,ConfigParser}.{ConfigParser,RawConfigParser,SafeConfigParser}", does: collect, passes: {from: defaults}, returns: configparser.ConfigParser}
  - {name: configparser.ConfigParser.set, does: put, passes: {from: [this, 1, 2]}}
  - {name: configparser.ConfigParser.get, does: get, passes: {from: [this, 1]}}
  - {name: "configparser.ConfigParser.{add_section,read,getint,getfloat,getboolean}", passes: {}}

  - name:
      - uuid.{UUID,uuid3,uuid5}
      - decimal.Decimal
      - datetime.{date,datetime,time,timedelta}
      - datetime.{date,datetime,time}.{strptime,fromisoformat,fromtimestamp}
      - dateutil.parser.{parse,isoparse}
      - math.*
    cleans: all
  - {name: [uuid.UUID, decimal.Decimal, "datetime.{date,time}.fromisoformat", datetime.datetime.strptime], guard: {cleans: all, when: returns}}
  - {name: "hashlib.*.{hexdigest,digest}", cleans: all}
  # An address that parses holds no syntax, but may still be an internal one.
  - name: ["ipaddress.IPv4{Address,Network,Interface}", "netaddr.{IPAddress,IPNetwork}"]
    passes: {from: 0, part: true, vouches: url}
    cleans: &inert [sql, nosql, ldap, xpath, command, code, template, html, path, header, log, regex, session]
    guard: {when: returns, cleans: *inert}
  # An IPv6 address may end in a zone, which holds any text but a slash.
  - name: "ipaddress.{ip_address,ip_network,ip_interface,IPv6Address,IPv6Network,IPv6Interface}"
    passes: {from: 0, part: true, vouches: url}
    cleans: &zoned [nosql, path, session]
    guard: {when: returns, cleans: *zoned}

  - {name: "{re,regex}.escape", passes: {from: 0}, cleans: regex}
  - {name: "{re,regex}.{compile,match,fullmatch,search,findall,finditer,split,sub,subn}", sink: {kind: regex, arg: [0, pattern]}}
  - {name: "{re,regex}.compile", where: [{arg: [1, flags], names: &lines "{re,regex}.{M,MULTILINE}"}], does: multiline, passes: {from: 0}}
  - {name: "{re,regex}.compile", does: same, passes: {from: 0}, returns: re.Pattern}
  - {name: "{re,regex}.{match,search}", where: [{arg: [2, flags], names: *lines}], does: text, passes: {from: 1, part: true}}
  - {name: "{re,regex}.match", does: match-start, passes: {from: [0, 1]}}
  - {name: "{re,regex}.fullmatch", does: match-whole, passes: {from: [0, 1]}}
  - {name: "{re,regex}.search", does: search, passes: {from: [0, 1]}}
  # A flag that is given without its name is taken for the count.
  - {name: "{re,regex}.sub", where: [{arg: [3, count]}, {arg: [3, count], is: 0, not: true}], does: replace-some, passes: {from: [2, 0, 1]}}
  - {name: "{re,regex}.sub", does: replace, passes: {from: [2, 0, 1]}}
  - {name: "{re,regex}.{finditer,split}", passes: {from: [1, string], part: true}}
  - {name: "{re,regex}.findall", does: find-all, passes: {from: [0, pattern, 1, string]}}
  - {name: "?.{groups,groupdict}", sure: true, where: [{absent: true}, {arg: this, from: [remote, stored]}], does: groups}
  - {name: re.Pattern.findall, does: find-all}
  - {name: "?.group", sure: true, where: [{arg: 0}, {arg: 1, absent: true}], does: get}
  - {name: re.Pattern.match, does: match-start}
  - {name: re.Pattern.fullmatch, does: match-whole}
  - {name: re.Pattern.search, does: search}
  - {name: re.Pattern.sub, where: [{arg: [2, count]}, {arg: [2, count], is: 0, not: true}], does: replace-some, passes: {from: [1, this, 0]}}
  - {name: re.Pattern.sub, does: replace, passes: {from: [1, this, 0]}}
  - {name: re.match, where: [{arg: 1, from: [remote, parameter]}, {arg: 0, backtracks: match-start}], sink: {kind: regex-subject, arg: 1}}
  - {name: re.fullmatch, where: [{arg: 1, from: [remote, parameter]}, {arg: 0, backtracks: match-whole}], sink: {kind: regex-subject, arg: 1}}
  # A search that only starts again along a run counts for a library, whose text may be of any length.
  - name: "re.{search,findall,finditer,split}"
    where: [{arg: 1, from: remote}, {arg: 0, backtracks: match-start}]
    sink: {kind: regex-subject, arg: 1}
  - name: "re.{search,findall,finditer,split}"
    where: [{arg: 1, from: parameter}, {arg: 0, backtracks: search}]
    sink: {kind: regex-subject, arg: 1}
  - name: re.sub
    where: [{arg: 2, from: remote}, {arg: 0, backtracks: match-start}]
    sink: {kind: regex-subject, arg: 2}
  - name: re.sub
    where: [{arg: 2, from: parameter}, {arg: 0, backtracks: search}]
    sink: {kind: regex-subject, arg: 2}
  - {name: re.Pattern.match, where: [{arg: 0, from: [remote, parameter]}, {arg: this, backtracks: match-start}], sink: {kind: regex-subject, arg: 0}}
  - {name: re.Pattern.fullmatch, where: [{arg: 0, from: [remote, parameter]}, {arg: this, backtracks: match-whole}], sink: {kind: regex-subject, arg: 0}}
  - name: re.Pattern.search
    where: [{arg: 0, from: remote}, {arg: this, backtracks: match-start}]
    sink: {kind: regex-subject, arg: 0}
  - name: re.Pattern.search
    where: [{arg: 0, from: parameter}, {arg: this, backtracks: search}]
    sink: {kind: regex-subject, arg: 0}
  - name: re.Pattern.sub
    where: [{arg: 1, from: remote}, {arg: this, backtracks: match-start}]
    sink: {kind: regex-subject, arg: 1}
  - name: re.Pattern.sub
    where: [{arg: 1, from: parameter}, {arg: this, backtracks: search}]
    sink: {kind: regex-subject, arg: 1}
  - {name: "re.Pattern.{findall,finditer,split}", passes: {from: 0, part: true}}

  - name: "urllib{,.parse}.urlencode"
    passes: {from: [0, query]}
    cleans: [sql, ldap, xpath, command, code, template, html, path, url, redirect, header, log]
  - {name: [&quote "{urllib,urllib.parse,requests.utils}.quote", &plus "urllib{,.parse}.quote_plus"], passes: {from: [0, string]}, cleans: [html, header, log]}
  # What is listed as safe stays as it is.
  - {name: [*quote, *plus], where: [{arg: [1, safe], matches: '[''"();&|$`{*]', not: true}], cleans: [sql, ldap, xpath, command, code, template]}
  - {name: [*quote, *plus], where: [{arg: [1, safe], matches: ':.*/|/.*:', not: true}], cleans: encoded}
  - {name: *plus, where: [{arg: [1, safe], matches: /, not: true}], cleans: segment}
  # quote keeps "/" unless told otherwise.
  - {name: *quote, where: [{arg: [1, safe], matches: '^[^/]*$'}], cleans: segment}
  - name: ["{urllib.parse,urllib,urlparse}.{unquote,unquote_plus,unquote_to_bytes}", urllib.request.url2pathname]
    passes: {from: 0, decodes: true}
  - {name: "{urllib.parse,urlparse,cgi}.{parse_qs,parse_qsl}", passes: {from: 0, decodes: true}}
  - {name: "{urllib.parse,urlparse}.{urlparse,urlsplit}", passes: {from: [0, url]}, returns: urllib.parse.ParseResult}
  - {name: "urllib.parse.ParseResult.{netloc,hostname}", passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: "urllib.parse.ParseResult.{scheme,path,query,fragment}", passes: {from: this, part: true}}
  - {name: urllib.parse.ParseResult.port, cleans: all}
  - {name: "{urllib.parse,urlparse}.{urlunparse,urlunsplit}", passes: {from: 0}}
  - {name: "{urllib.parse,urlparse}.urljoin", passes: {from: [0, 1]}}
