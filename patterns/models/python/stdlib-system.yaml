library: Python's standard library, for processes, files and logs
docs: https://docs.python.org/3/library/
rows:
  - {name: ["os.{environ,getenv}", "sys.{argv,stdin}", "argparse.ArgumentParser.{parse_args,parse_known_args}"], source: local}
  - {name: ["{click,rich_click}.{command,option,argument}", "click.group.command", "typer.Typer.{command,callback}"], annotation: {rest: $local}}
  - {name: [sys.exit, "os.{_exit,abort}"], exits: true}

  - name:
      - os.{system,popen,popen2,popen3,popen4,startfile}
      - "{subprocess,commands}.{getoutput,getstatusoutput}"
      - asyncio.create_subprocess_shell
      - asyncio.subprocess.create_subprocess_shell
      - pexpect.{run,spawn}
    sink: {kind: command, arg: [0, cmd, command]}
    passes: {}
  - name: &subprocess ["subprocess.{run,call,check_call,check_output,Popen}"]
    where: [{arg: shell, is: [true, 1]}]
    sink: {kind: command, arg: [0, args]}
  # Without a shell only the program's name counts, unless that program runs text.
  - name: *subprocess
    sink: [{kind: command, arg: [0, args], whole: true}, {kind: command, arg: ["0.0", args.0, executable]}]
    passes: {}
  - name: *subprocess
    where:
      - any:
          - {arg: ["0.0", args.0], matches: &runner '(?i)(^|[/\\])((ba|da|z|k|a)?sh|cmd|powershell|pwsh|python[\d.]*|node|perl|ruby|php)(\.exe)?$'}
          - {arg: ["0.0", args.0], names: sys.executable}
      - {arg: ["0.1", args.1], matches: &inline '(?i)^([-/][a-z]?[cer]|-command)$'}
    sink: {kind: command, arg: ["0.2", args.2]}
  - {name: *subprocess, sink: {kind: command, arg: [0, args], script: true}}
  - {name: asyncio.create_subprocess_exec, sink: {kind: command, arg: "0..", script: true}}
  - {name: "?.exec_run", sure: true, sink: {kind: command, arg: [0, cmd], script: true}} # a Docker container
  # Windows' shells join all their further arguments into one line.
  - name: *subprocess
    where: [{arg: ["0.0", args.0], matches: '(?i)(^|[/\\])(cmd|powershell|pwsh)(\.exe)?$'}, {arg: ["0.*", args.*], matches: '(?i)^(/[ck]|-c(ommand)?)$'}]
    sink: {kind: command, arg: [0, args]}
  - {name: *subprocess, where: [{arg: ["0.0", args.0], is: ssh}], sink: {kind: command, arg: [0, args]}}
  - {name: *subprocess, where: [{arg: ["0.0", args.0], is: [curl, wget]}], sink: {kind: url, arg: ["0.1", "0.2", "0.3", "0.4"], minor: true}}
  - name: *subprocess
    where: [{arg: ["0.0", args.0], matches: &optioned '(^|[/\\])(git|hg|svn|tar|zip|rsync|scp|curl|wget|find|nmap)(\.exe)?$'}]
    sink: {kind: option, arg: [0, args], operands_unless_after: &valued '^(-[bcdeimnoABCFGHSTX]|-[a-z]*f|-i?(name|path|type)|--(message|branch|author|grep|since|until|depth|max-count|format|file|output|header|data.*|url|user.*|exclude))$'}
  - {name: asyncio.create_subprocess_exec, where: [{matches: *optioned}], sink: &operands {kind: option, arg: "0..", operands_unless_after: *valued}}
  - {name: ["git.Repo{,.init,.clone_from}.git.*", "git{,.cmd}.Git.*"], sink: *operands, passes: {}}
  - {name: [asyncio.create_subprocess_exec, "os.exec{l,le,lp,lpe,v,ve,vp,vpe}", "os.posix_spawn{,p}", pty.spawn], sink: {kind: command, arg: 0}, passes: {}}
  - {name: asyncio.create_subprocess_exec, where: [{arg: 0, matches: *runner}, {arg: 1, matches: *inline}], sink: {kind: command, arg: 2}}
  - {name: "os.spawn{l,le,lp,lpe,v,ve,vp,vpe}", sink: {kind: command, arg: 1}, passes: {}}
  - {name: ["{shlex,pipes}.quote", shlex.join], passes: {from: 0}, cleans: [command, own-quotes]}
  - {name: shlex.split, passes: {from: 0}}
  - {name: [paramiko.SSHClient.exec_command, paramiko.client.SSHClient.exec_command, "fabric.Connection.{run,sudo,local}", invoke.run], sink: {kind: command, arg: [0, command]}, passes: {}}
  - {name: "?.exec_command", sink: {kind: command, arg: [0, command]}}

  # Programs load their own modules by computed names all the time.
  - name: &import [importlib.import_module, builtins.__import__, pydoc.locate, django.utils.module_loading.import_string]
    where: [{from: [remote, generated]}, {shape: built, not: true}]
    sink: {kind: code}
  - {name: *import, where: [{from: [remote, generated]}, {shape: built}], sink: {kind: code, minor: true}}
  - name: ["runpy.{run_module,run_path}", "code.Interactive{Interpreter,Console}.{runsource,runcode,push}", timeit.timeit]
    sink: {kind: code}
    passes: {}
  - {name: [importlib.util.spec_from_file_location, imp.load_source, importlib.machinery.SourceFileLoader], sink: {kind: code, arg: 1}, passes: {}}

  - name:
      - os.{open,remove,unlink,rmdir,removedirs,listdir,scandir,walk,chmod,chown,chdir,truncate,readlink}
      - aiofiles.os.{remove,unlink,makedirs,listdir}
      - shutil.rmtree
      - glob.{glob,iglob}
      - linecache.{getline,getlines}
      - fileinput.input
    sink: {kind: path, arg: [0, path]}
    passes: {}
  - name: ["os.{rename,renames,replace,link,symlink}", "shutil.{copy,copy2,copyfile,copytree,move}"]
    sink: {kind: path, arg: [0, 1, src, dst]}
    passes: {}
  - {name: shutil.make_archive, sink: {kind: path, arg: [0, 2, base_name, root_dir]}, passes: {}}
  - {name: shutil.rmtree, sink: {kind: path, as: tree, arg: [0, path], minor: true}}
  - {name: shutil.unpack_archive, sink: {kind: path, arg: [1, extract_dir]}, passes: {}}
  - {name: ["os.path.{exists,lexists,isfile,isdir,getsize,getmtime}", "os.{stat,access,mkdir,makedirs}"], sink: {kind: path, minor: true}, passes: {}}
  - {name: "{os.path,posixpath,ntpath}.join", does: resolve-path, passes: {from: "0.."}}
  - {name: "{os.path,posixpath}.normpath", where: [{matches: ^/}], cleans: descending}
  - {name: "{os.path,posixpath,ntpath}.isabs", guard: {cleans: relative, when: "false"}}
  - {name: ["pathlib.Path.is_absolute", "?.is_absolute"], sure: true, guard: {arg: this, cleans: relative, when: "false"}}
  - {name: "?.{strip,lstrip}", where: [{matches: /}], sure: true, cleans: relative}
  - {name: "?.{strip,lstrip}", where: [{matches: /}, {matches: '\\'}], sure: true, cleans: unslashed}
  - {name: "{os.path,posixpath,ntpath}.basename", passes: {from: 0, part: true}, cleans: segment}
  - {name: "{os.path,posixpath,ntpath}.{realpath,abspath,normpath}", passes: {from: 0}, cleans: normalised}
  - {name: ["os.path.{expanduser,expandvars,normcase,relpath}", "os.{fspath,fsdecode}"], passes: {from: 0}}
  - {name: os.path.relpath, cleans: relative}
  - {name: "os.path.{split,splitext}", passes: {from: 0, part: true}}
  - {name: os.path.dirname, does: folder, passes: {from: 0}}
  - {name: "os{,.path}.sep", constant: /}
  - {name: "os{,.path}.pardir", constant: ..}
  - {name: "os.path.split.{1,-1}", cleans: segment}
  - {name: "os.path.splitext.{1,-1}", cleans: path}
  - {name: os.path.commonpath, does: common-path, passes: {from: 0}}
  - {name: os.path.commonprefix, does: common-prefix, passes: {from: 0}}
  - {name: "tempfile.{mkstemp,mkdtemp,NamedTemporaryFile,TemporaryDirectory,TemporaryFile}", passes: {}}
  - {name: "mimetypes.{guess_type,guess_extension}", passes: {}}

  - {name: ["pathlib.{Path,PurePath,PosixPath,PurePosixPath,WindowsPath}", anyio.Path], does: resolve-path, passes: {from: "0.."}, returns: pathlib.Path}
  - {name: "pathlib.Path.{cwd,home,parent,parents,absolute,expanduser,as_posix}", passes: {from: this}, returns: pathlib.Path}
  - {name: ["pathlib.Path.{joinpath,with_suffix}", "?.joinpath"], sure: true, passes: {from: [this, "0.."]}, returns: pathlib.Path}
  - {name: [pathlib.Path.resolve, "?.resolve"], sure: true, passes: {from: this}, cleans: normalised, returns: pathlib.Path}
  - {name: "pathlib.Path.{name,stem}", passes: {from: this, part: true}, cleans: segment}
  - {name: pathlib.Path.parts, passes: {from: this}}
  - {name: pathlib.Path.suffix, passes: {from: this, part: true}, cleans: path}
  - {name: [pathlib.Path.is_relative_to, "?.is_relative_to"], sure: true, guard: {arg: this, cleans: path, needs: normalised}}
  - {name: [pathlib.Path.relative_to, "?.relative_to"], sure: true, passes: {from: this}, guard: {arg: this, when: returns, cleans: path, needs: normalised}}
  - name: ["pathlib.Path.{open,unlink,rmdir,touch,chmod,iterdir,glob,rglob,rename,replace}", "{pathlib.Path,?}.{read_text,read_bytes,write_text,write_bytes}"]
    sure: true
    sink: {kind: path, arg: this}
    passes: {}
  - {name: "pathlib.Path.{rename,replace}", sink: {kind: path}}
  - {name: "pathlib.Path.{exists,is_file,is_dir,stat,mkdir}", sink: {kind: path, arg: this, minor: true}, passes: {}}

  - {name: [tarfile.open, tarfile.TarFile.open], returns: tarfile.TarFile, passes: {}}
  - {name: zipfile.ZipFile, passes: {}}
  - {name: [tarfile.open, zipfile.ZipFile], where: [{arg: [1, mode], matches: '^[wax]'}], sink: {kind: path}}
  - {name: [zipfile.ZipFile.namelist, "zipfile.ZipFile.{infolist,filelist}.[].filename", zipfile.ZipInfo.filename], source: archive-entry}
  - {name: [tarfile.TarFile.getnames, "tarfile.TarFile.{getmembers.[],[]}.{name,linkname}", tarfile.TarInfo.name], source: archive-entry}
  # An entry's bytes name no file until they are parsed.
  - {name: ["zipfile.ZipFile.{read,open}", tarfile.TarFile.extractfile], source: archive-entry, cleans: path}
  - {name: "{zipfile.ZipFile,tarfile.TarFile}.extractall", sink: {kind: path, arg: [0, path]}, passes: {}}

  - {name: [logging.getLogger, logging.LoggerAdapter, logging.Logger.getChild, loguru.logger, celery.utils.log.get_task_logger], returns: logging.Logger}
  - {variable: [logger, log, LOGGER, LOG, _logger], sure: true, returns: logging.Logger}
  - {name: &logs "{logging,logging.Logger}.{info,warning,warn,error,exception,critical}", sink: {kind: log, arg: [0, msg]}, passes: {}}
  - {name: *logs, where: [{arg: 0, matches: '%r', not: true}], sink: {kind: log, arg: "1..", whole: true}}
  - {name: "{logging,logging.Logger}.debug", sink: {kind: log, arg: "0..", minor: true}, passes: {}}

  - {name: [asyncio.to_thread, "{starlette,fastapi}.concurrency.run_in_threadpool", anyio.to_thread.run_sync, "concurrent.futures.*.submit"], does: invoke, passes: {from: "0.."}}
  - {name: "?.delay", does: invoke} # a Celery task
  - {name: "?.run_in_executor", sure: true, does: invoke, passes: {from: "1.."}}
  - {name: ["asyncio.{run,wait_for,create_task,ensure_future,shield}", "asgiref.sync.{sync_to_async,async_to_sync}", contextlib.closing], does: same, passes: {from: 0}}
  - {name: asyncio.gather, does: list, passes: {from: "0.."}}
  - {name: "{threading.Thread,multiprocessing.Process}", callback: {arg: target, params: ["@args.0", "@args.1", "@args.2", "@args.3"]}}
  - {name: "{threading.Thread,multiprocessing.Process}", where: [{arg: target}, {arg: target, shape: function, not: true}], does: invoke, passes: {from: [target, args.0, args.1]}}
