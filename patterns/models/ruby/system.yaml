library: Ruby's processes, files, evaluation and reflection
docs: [https://docs.ruby-lang.org/en/3.4/Kernel.html, https://docs.ruby-lang.org/en/3.4/Process.html, https://docs.ruby-lang.org/en/3.4/File.html, https://docs.ruby-lang.org/en/3.4/Open3.html, https://docs.ruby-lang.org/en/3.4/Pathname.html]
rows:
  - {name: [ENV, ARGV, gets, "STDIN.{gets,read}"], source: local}
  - {name: task, where: [{file: '(\.rake|Rakefile)$'}], callback: {arg: "&block", params: [_, $local]}}

  # One string goes to a shell, and the first of several names the program. A hash of variables may come before either.
  - name: &run ["{,Kernel.}{system,exec,spawn}", "{Process,PTY}.spawn", Process.exec, IO.popen, "Open3.{capture2,capture2e,capture3,popen2,popen2e,popen3}"]
    where: [{arg: spread, absent: true}, {names: Hash, not: true}]
    sink: {kind: command, whole: true}
    passes: {}
  - {name: *run, where: [{arg: spread, shape: request}, {shape: constant, not: true}], sink: {kind: command, whole: true}, passes: {}}
  - {name: *run, where: [{any: [{shape: record}, {names: Hash}]}], sink: {kind: command, arg: 1, whole: true}}
  - {name: *run, sink: {kind: command, arg: "0..", script: true}}
  - name: *run
    where: [{arg: [0, "0.0"], matches: '(^|/)(git|hg|svn|tar|zip|rsync|scp|curl|wget|find)$'}]
    sink: {kind: option, arg: "0..", operands_unless_after: '^(-[bcdeimnoCHX]|-[a-z]*f|--(message|branch|author|grep|depth|format|file|output|header|data.*|url))$'}
  - {name: IO.popen, where: [{shape: list}], sink: {kind: command, arg: "0.0"}}
  - {name: [Kernel.backticks, "Open3.pipeline{,_r,_w,_rw,_start}"], sink: {kind: command, arg: "0..", whole: true}, passes: {}}
  - {name: ["Shellwords.{escape,shellescape,join,shelljoin}", "?.{shellescape,shelljoin}"], sure: true, cleans: command}
  # These run a command if the name starts with "|". File's methods of the same names do not.
  - {name: ["{,Kernel.}open", "IO.{read,readlines,binread,foreach,write,binwrite}"], where: [{shape: built, not: true}, {from: remote}], sink: {kind: command, whole: true}}

  - {name: ["{,Kernel.}eval", binding.eval], sink: {kind: code, rarely_safe: true}, passes: {}}
  # Libraries define methods from text that their callers word.
  - {name: "{,?.}{instance_eval,class_eval,module_eval}", sure: true, where: [{from: [remote, generated, stored]}], sink: {kind: code}, passes: {}}
  # The front end reads the code in a literal, all but the holes that are whole expressions.
  - {name: ["{,Kernel.,binding.}eval", "{,?.}{instance_eval,class_eval,module_eval}", Kernel.spliced], sure: true, where: [{arg: "%read", absent: true}], does: evaluate, passes: {from: 0}}
  - {name: "{,?.}{send,public_send,__send__}", sure: true, where: [{shape: [built, constant]}], does: send, passes: {from: "*"}}
  # The sender picks the method or the class, unless literal text narrows the choice.
  - name: &send ["{,?.}{send,public_send,__send__,try,try!}", method]
    sure: true
    where: [&picked {from: [remote, generated]}, &bare {shape: built, not: true}, &object {arg: this, called: [socket, ws, websocket, client, connection, conn, mailer, sender], not: true}, {written: params}]
    sink: {kind: code, whole: true}
    passes: {}
  # A name that has come further is often a key that was permitted.
  - {name: *send, sure: true, where: [*picked, *bare, *object, {written: params, not: true}], sink: {kind: code, whole: true, minor: true}, passes: {}}
  # Finding a class runs nothing yet, and a test of it often follows.
  - {name: "{,?.}const_get", sure: true, where: [*picked, {shape: built, not: true}], sink: {kind: code, whole: true, minor: true}, passes: {}}
  - {name: "?.{constantize,safe_constantize}", sure: true, where: [{arg: this, from: [remote, generated]}, {arg: this, shape: built, not: true}], sink: {kind: code, arg: this, minor: true}}
  - {name: "?.{constantize,safe_constantize}", sure: true, passes: {}}
  - {name: "{,Kernel.}{require,require_relative,load}", where: [*picked], sink: {kind: path}, passes: {}}

  - name: ["File{,.open,.read,.binread,.readlines,.foreach,.write,.binwrite,.delete,.unlink,.truncate}", "{,Kernel.}open", "IO.{read,readlines,binread,foreach,write,binwrite}", "CSV.{open,read,foreach}", "{YAML,Psych,JSON}.load_file"]
    sink: {kind: path, whole: true}
    passes: {}
  - {name: ["File.{rename,link,symlink}", "FileUtils.{cp,cp_r,copy,mv,move,ln,ln_s,install}"], sink: {kind: path, arg: [0, 1]}, passes: {}}
  - {name: ["FileUtils.{rm,rm_f,remove,touch}", "Dir.{glob,[],entries,children,each_child,rmdir}"], sink: {kind: path}, passes: {}}
  - {name: "FileUtils.{rm_r,rm_rf,rmtree,remove_dir,remove_entry}", sink: {kind: path, as: tree}, passes: {}}
  - {name: ["FileUtils.{mkdir,mkdir_p,makedirs}", Dir.mkdir, "File.{size,mtime}"], sink: {kind: path, minor: true}, passes: {}}
  - {name: ["File.{exist?,file?,directory?,readable?,writable?}", "Dir.exist?", Dir.mktmpdir, "Tempfile{,.create,.open}"], passes: {}}
  - {name: File.join, does: join-path, passes: {from: "0.."}}
  - {name: File.basename, passes: {from: 0, part: true}, cleans: segment}
  - {name: File.extname, passes: {from: 0, part: true}, cleans: path}
  - {name: File.dirname, does: folder, passes: {from: 0}}
  - {name: "File.{expand_path,realpath,absolute_path}", passes: {from: 0}, cleans: normalised}
  - {name: Pathname, does: same, passes: {from: 0}, returns: &pathname Pathname.instance}
  - {name: "Rails.{root,public_path}", passes: {}, returns: *pathname}
  - {name: Pathname.instance.join, does: resolve-path, passes: {from: [this, "0.."]}, returns: *pathname}
  - {name: "Pathname.instance.{cleanpath,expand_path,realpath}", passes: {from: this}, cleans: normalised, returns: *pathname}
  - {name: Pathname.instance.basename, passes: {from: this, part: true}, cleans: segment}
  - {name: "Pathname.instance.{read,binread,readlines,open,write,binwrite,delete,unlink,rmtree,children}", sink: {kind: path, arg: this}, passes: {}}

  - {name: ["Zip.File{,.open,.open_buffer}", "Gem.Package.TarReader"], callback: {arg: "&block", params: [&archive Zip.Entries]}, returns: *archive, passes: {}}
  - {name: "Zip.Entries{,.entries}.[].{name,full_name}", source: archive-entry}
  - {name: "Zip.Entries{,.entries}.[].extract", sink: {kind: path}, passes: {}}

  # Psych 4, which came with Ruby 3.1, makes only plain data in load.
  - {name: ["Marshal.{load,restore}", "{YAML,Psych}.{unsafe_load,load_stream}", "Oj.object_load"], sink: {kind: deserialise, rarely_safe: true}, passes: {from: 0}}
  - {name: Marshal.dump, passes: {from: 0}, cleans: deserialise}
  - {name: "{YAML,Psych}.load", where: [{any: [{depends: psych<4}, {depends: rails<6}]}], sink: {kind: deserialise}}
  - {name: Oj.load, where: [{any: [{arg: mode, absent: true}, {arg: mode, is: object}]}], sink: {kind: deserialise, minor: true}}
  - {name: ["JSON.{parse,load}", "{YAML,Psych}.{load,safe_load}", "Base64.{decode64,strict_decode64,urlsafe_decode64}", "CGI.unescape{,HTML}", URI.decode_www_form_component, Rack.Utils.unescape], passes: {from: 0, decodes: true}}
  - {name: "JSON.{generate,pretty_generate,dump}", passes: {from: 0}, cleans: [log, nosql, mass-assignment]}
  - {name: "Base64.{encode64,strict_encode64,urlsafe_encode64}", passes: {from: 0}, cleans: [sql, xpath, ldap, command, code, template, html, regex]}
  - {name: ["{,OpenSSL.}Digest.*.{hexdigest,base64digest,digest}", "OpenSSL.HMAC.{hexdigest,digest}", BCrypt.Password.create], cleans: all}

  - {name: [ERB, Erubi.Engine, "{Haml,Slim}.Template"], sink: {kind: template, whole: true}, passes: {}}
  - {name: ["{,ERB.Util.}{h,html_escape,html_escape_once}", "CGI.{escapeHTML,escape_html}", "{,Rack.Utils.}escape_html"], passes: {from: 0}, cleans: html, escapes: '<"'''}
  - {name: ["CGI.{escape,escapeURIComponent}", "{,ERB.Util.}{url_encode,u}", "URI.encode_{www_form,www_form_component,uri_component}", "Rack.Utils.{escape,build_query}", "?.to_query"], sure: true, cleans: [encoded, segment, html, log, sql]}

  - {name: "?.to_param", sure: true, where: [{arg: this, shape: record}], cleans: [encoded, html]}

  - {name: ["{,Kernel.}{puts,print,warn,p,pp}", "{STDOUT,STDERR}.{puts,print,write}"], sink: {kind: log-entry, arg: "0.."}, passes: {}}
  - name: "?.{debug,info,warn,error,fatal}"
    sure: true
    where: [{arg: this, called: [log, logger]}]
    sink: {kind: [log, log-entry]}
    passes: {}
  - {name: "?.backtrace", sure: true, where: [{absent: true}], source: stack-trace}
  # A record's validation errors have this method too.
  - {name: "?.full_message", sure: true, where: [{arg: this, from: exception}], source: stack-trace}
