library: Python's built-in functions and types
docs:
  - https://docs.python.org/3/library/functions.html
  - https://docs.python.org/3/library/stdtypes.html
rows:
  - {name: "builtins.{eval,exec,execfile}", sink: {kind: code, rarely_safe: true}, passes: {}}
  - {name: builtins.compile, passes: {from: [0, source]}}
  - name: builtins.getattr
    where: [{arg: 0, names: [os, sys, subprocess, builtins, builtins.__builtins__]}]
    sink: {kind: code, arg: 1}
  # The sender picks the method that is called.
  - name: builtins.getattr
    where: [{arg: 1, shape: request}, {arg: 1, shape: built, not: true}, {body: 'getattr\([^\n()]*\)\('}]
    sink: {kind: code, arg: 1, minor: true}
  - {name: builtins.globals.get, where: [{from: [remote, generated]}], sink: {kind: code}}
  - {name: builtins.getattr, does: get, passes: {from: [0, 1, 2]}}
  - {name: builtins.setattr, sink: {kind: mass-assignment, arg: 1}, passes: {}}
  - {name: ["?.__dict__", builtins.vars], sure: true, returns: builtins.object.__dict__, passes: {from: [this, 0]}}
  - {name: builtins.object.__dict__.update, sink: {kind: mass-assignment, arg: [0, spread], whole: true}}
  - {name: "builtins.{input,raw_input}", source: local}
  - {name: "builtins.{exit,quit}", exits: true}
  - {name: builtins.print, passes: {}}
  # A CGI script prints its page.
  - {name: [builtins.print, sys.stdout.write], where: [{from: remote}, {shape: markup}, {matches: '</\w+>'}], sink: {kind: html}}

  # Whoever chooses a file may choose its content, which matters where content is run.
  - name: ["builtins.{open,file}", "{io,codecs,gzip,bz2,lzma,aiofiles,tokenize}.open", io.FileIO]
    sink: {kind: path, arg: [0, file, filename]}
    passes: {from: [0, file, filename]}
    cleans: [sql, nosql, ldap, xpath, command, html, path, url, redirect, header, log, regex, mass-assignment, session]
    returns: io.IOBase
  - {name: "io.IOBase.{read,readlines}", passes: {from: this}}
  - {name: [io.IOBase.readline, "?.readline"], sure: true, passes: {from: this, next: true}}
  - {name: "io.IOBase.{write,writelines,close,seek}", passes: {}}

  - name: ["builtins.{int,float,long,complex,bool,ord,hex,oct,bin,abs,round,sum,hash,id,divmod,pow,range,xrange}", "builtins.{any,all,callable,hasattr,issubclass,type}"]
    cleans: all
  # These raise an error for any other text, and only a name is an attribute.
  - {name: "builtins.{int,float}", guard: {cleans: all, when: returns}}
  - {name: builtins.hasattr, guard: {arg: 1, cleans: [sql, ldap, xpath, command, html, path, header, log]}}
  - {name: builtins.all, does: all, passes: {from: 0}}
  - {name: builtins.any, does: any, passes: {from: 0}}
  - {name: builtins.len, does: length, passes: {from: 0}}
  - {name: builtins.isinstance, does: is-type, passes: {from: [0, 1]}}
  - {name: "builtins.{str,unicode}", does: concat, passes: {from: 0}, cleans: nosql}
  - {name: "builtins.{bytes,bytearray,format,memoryview}", passes: {from: 0}}
  - {name: "builtins.{repr,ascii}", passes: {from: 0}, cleans: [log, header, nosql]}
  - {name: "builtins.{list,tuple,set,frozenset,iter}", does: collect, passes: {from: 0}}
  - {name: "builtins.{sorted,reversed}", does: sorted, passes: {from: 0}}
  - {name: builtins.dict, where: [{shape: list}, {arg: "**", absent: true}], does: map, passes: {from: 0}}
  - {name: [builtins.dict, types.SimpleNamespace], does: collect, passes: {from: "*"}}
  - {name: builtins.enumerate, does: enumerate, passes: {from: 0}}
  - {name: builtins.zip, does: zip, passes: {from: "0.."}}
  - {name: "builtins.{min,max}", passes: {from: "0..", part: true}}
  - {name: builtins.next, does: element, passes: {from: 0, next: true}}
  - {name: builtins.filter, callback: {arg: 0, params: ["@1.[]"], filters: true, of: 1}}
  - {name: builtins.map, callback: {arg: 0, params: ["@1.[]"], yields: true}}
  - {name: builtins.map, where: [{arg: 0, names: ["builtins.{str,repr}", "builtins.str.*"]}], passes: {from: 1}}
  - name: ["builtins.{str,bytes,dict,list,set,tuple,object}", "typing.{Any,List,Dict,Set,Tuple,Sequence,Mapping,Iterable,TypedDict,Text}"]
    does: data
  - {name: collections.namedtuple, passes: {from: "*"}}
  - {name: "?.issubset", sure: true, does: subset, passes: {from: [this, 0]}}
  - {name: "?.issuperset", sure: true, does: subset, passes: {from: [0, this]}}
  - {name: [typing.Literal, "typing.Literal.[]", "typing_extensions.Literal.[]"], cleans: all}
  - {name: "{typing,typing_extensions}.Annotated", does: annotate, passes: {from: "0.."}}
  - {name: functools.partial, does: partial, passes: {from: "*"}}
  - {name: typing.cast, does: same, passes: {from: 1}}

  # The methods of text and collections, whose receivers seldom have a known type.
  - {name: "?.format", sure: true, does: format}
  # A format string can read any attribute of what it is given.
  - name: "?.{format,format_map}"
    where: [{arg: this, shape: request}, {arg: this, shape: built, not: true}, {arg: "*", shape: constant, not: true}]
    sink: {kind: template, arg: this}
  - {name: "?.format_map", sure: true, passes: {from: [this, 0]}}
  - {name: "?.join", sure: true, does: join}
  - {name: "?.replace", sure: true, where: [{arg: [2, count], matches: '^[1-9]'}], does: replace-some}
  - {name: "?.replace", sure: true, does: replace}
  - {name: "?.split", sure: true, does: split}
  - {name: "?.{strip,lstrip,rstrip,removeprefix,removesuffix}", sure: true, does: trim}
  - {name: "?.{encode,lower,upper,title,capitalize,casefold,decode}", sure: true, passes: {from: this}}
  - {name: "?.{rsplit,splitlines,partition,rpartition,zfill,ljust,rjust}", sure: true, passes: {from: this, part: true}}
  - {name: "?.startswith", sure: true, does: starts-with}
  - {name: "?.endswith", sure: true, does: ends-with}
  - {name: "?.{isalnum,isalpha,isdigit,isdecimal,isnumeric,isidentifier}", sure: true, guard: {arg: this, cleans: all}}
  - {name: "?.{index,count,hex,hexdigest}", sure: true, cleans: all}
  - {name: "?.count", sure: true, where: [{shape: constant}, {arg: 1, absent: true}], does: count}
  - {name: "?.find", sure: true, where: [{matches: '^.{1,2}$'}, {arg: this, shape: request}, {arg: 1, absent: true}], does: index}
  - {name: "?.{rfind,rindex}", sure: true, does: last-index}
  - {name: "builtins.str.{isalnum,isalpha,isdigit}", guard: {cleans: all}}
  - {name: "?.{append,add,appendleft}", sure: true, does: append}
  - {name: "?.insert", sure: true, passes: {from: 1, to: this}}
  - {name: "?.{extend,update}", sure: true, does: extend}
  - name: "?.update"
    where: [{arg: this, called: [user, users, account, accounts, profile, profiles]}, {shape: request}]
    sink: {kind: mass-assignment, whole: true}
  - {name: "?.get", sure: true, does: get}
  - {name: "?.setdefault", sure: true, does: put-new}
  - {name: "?.pop", sure: true, does: remove}
  - {name: "?.{sort,reverse,remove}", sure: true, where: [{arg: this, shape: list}], does: reorder}
  - {name: "?.intersection", sure: true, where: [{arg: 1, absent: true}], does: intersect}
  - {name: "?.difference", sure: true, where: [{arg: 1, absent: true}], does: difference}
  - {name: "?.keys", sure: true, does: keys}
  - {name: "?.{values,itervalues}", sure: true, does: values}
  - {name: "?.{items,iteritems}", sure: true, does: entries}
  - {name: "?.copy", sure: true, does: collect}

  # A fragment, or a file that forgot the import, still means the module.
  - {variable: os, sure: true, returns: os}
  - {variable: subprocess, sure: true, returns: subprocess}
  - {variable: pickle, sure: true, returns: pickle}
  - {variable: yaml, sure: true, returns: yaml}
  - {variable: hashlib, sure: true, returns: hashlib}
  - {variable: requests, sure: true, returns: requests}
