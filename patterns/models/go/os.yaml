library: Go files and processes
docs:
  - https://pkg.go.dev/os
  - https://pkg.go.dev/os/exec
  - https://pkg.go.dev/path/filepath
  - https://pkg.go.dev/archive/zip
  - https://pkg.go.dev/archive/tar
rows:
  - {name: "os.{Args,Stdin,Getenv,LookupEnv,Environ}", source: local}
  - {name: "flag.{Arg,Args,String}", source: local}
  - {name: os.ExpandEnv, passes: {from: 0}}

  - name:
      - "os.{Open,OpenFile,Create,ReadFile,WriteFile,ReadDir,Remove,RemoveAll,Mkdir,MkdirAll,Chmod,Chown,Chdir,Truncate,DirFS,OpenRoot,OpenInRoot}"
      - "io/ioutil.{ReadFile,WriteFile,ReadDir}"
      - "path/filepath.{Walk,WalkDir,Glob}"
      - "archive/zip.OpenReader"
      - "{html,text}/template.ParseFiles"
    sink: {kind: path}
  - {name: "os.{Rename,Link,Symlink}", sink: {kind: path, arg: [0, 1]}}
  - {name: os.RemoveAll, sink: {kind: path, as: tree, minor: true}}
  - {name: "os.{Open,OpenFile,Create,CreateTemp,OpenInRoot}", returns: os.File}
  # The name is not what was written to the file, and a chosen one has been reported where it was opened.
  - {name: os.File.Name, cleans: all}
  - {name: "os.{Stat,Lstat}", sink: {kind: path, minor: true}}
  - {name: "os.{MkdirTemp,IsNotExist}", passes: {}}
  - {name: plugin.Open, sink: {kind: code}}

  - {name: "{path,path/filepath}.Join", does: join-path, passes: {from: "0.."}, cleans: normalised}
  - {name: "{path,path/filepath}.{Clean,Abs,EvalSymlinks}", cleans: normalised}
  # Cleaning a rooted path drops every "..", which confines it to the folder that it is then joined to.
  - {name: "{path,path/filepath}.Clean", where: [{matches: ^/}], cleans: descending}
  - {name: "{path,path/filepath}.IsAbs", guard: {cleans: relative, when: "false"}}
  - {name: "{path,path/filepath}.Join", where: [{is: /}], cleans: descending}
  - {name: "{path,path/filepath}.Base", cleans: segment, passes: {from: 0, part: true}}
  - {name: "{path,path/filepath}.Ext", cleans: path, passes: {from: 0, part: true}}
  - {name: "{path,path/filepath}.{ToSlash,FromSlash,Split}", passes: {from: 0}}
  - {name: "{path,path/filepath}.Dir", does: folder, passes: {from: 0}}
  - {name: "{os.PathSeparator,path/filepath.Separator}", constant: /}
  - {name: path/filepath.Rel, cleans: [normalised, relative], passes: {from: 1, part: true, vouches: path}}
  - {name: "{path/filepath.Localize,github.com/cyphar/filepath-securejoin.SecureJoin}", cleans: path}
  - {name: "{path/filepath.IsLocal,io/fs.ValidPath}", guard: {cleans: path}}

  - {name: "archive/zip.{OpenReader,NewReader,ReadCloser}", returns: archive/zip.Reader}
  - {name: "archive/zip.Reader.File.[]", returns: archive/zip.File}
  - {name: "archive/zip.{File,FileHeader,File.FileHeader}.Name", source: archive-entry}
  - {name: archive/tar.NewReader, returns: archive/tar.Reader}
  - {name: archive/tar.Reader.Next, returns: archive/tar.Header}
  - {name: "archive/tar.Header.{Name,Linkname}", source: archive-entry}
  - {name: "archive/zip.{File,Reader}.Open", source: archive-entry, doubts: path}

  # Only a shell or an interpreter reads its arguments as code, and after -c only the first.
  - {name: "{os/exec.Command,os.StartProcess,syscall.Exec,syscall.ForkExec}", where: [{from: &outside [remote, generated, stored]}], sink: {kind: command}}
  - name: os/exec.Command
    where: [&listed {arg: spread, absent: true}, {arg: 1, matches: &inline '^(-[a-z]*c|-e|-[Cc]ommand)$'}, {any: [{matches: &shell '(?i)(^|[/\\])(sh|bash|zsh|dash|ash|ksh|cmd|powershell|pwsh|python[0-9.]*|perl|ruby|node|php)(\.exe)?$'}, {shape: constant, not: true}]}]
    sink: {kind: command, arg: 2}
  - name: os/exec.Command
    where: [{matches: &runner '(?i)(^|[/\\])(sh|bash|zsh|dash|ash|ksh|cmd|powershell|pwsh|ssh|sudo|env)(\.exe)?$'}, {arg: 1, not: true, matches: '^-[a-z]*c$|\.sh$'}]
    sink: {kind: command, arg: "1.."}
  - {name: os/exec.CommandContext, where: [{arg: 1, from: *outside}], sink: {kind: command, arg: 1}}
  - name: os/exec.CommandContext
    where: [*listed, {arg: 2, matches: *inline}, {any: [{arg: 1, matches: *shell}, {arg: 1, shape: constant, not: true}]}]
    sink: {kind: command, arg: 3}
  - name: os/exec.CommandContext
    where: [{arg: 1, matches: *runner}, {arg: 2, not: true, matches: '^-[a-z]*c$|\.sh$'}]
    sink: {kind: command, arg: "2.."}
  - {name: "{os.StartProcess,syscall.Exec,syscall.ForkExec}", where: [{matches: *shell}], sink: {kind: command, arg: 1}}
  - {name: "os/exec.{Command,CommandContext}", sink: {kind: command, arg: "0..", script: true}}
  - {name: os/exec.Cmd, sink: {kind: command, arg: Path}}
  - name: "os/exec.{Command,CommandContext}"
    where: [{arg: [0, 1], matches: '(^|[/\\])(git|hg|svn|tar|zip|rsync|scp|curl|wget|find|nmap)(\.exe)?$'}]
    sink: {kind: option, arg: "1..", operands_unless_after: '^(-[bcdeimnoABCFGHSTX]|-[a-z]*f|-i?(name|path|type)|--(message|branch|author|grep|since|until|depth|max-count|format|file|output|header|data.*|url|user.*|exclude))$'}
  - {name: os/exec.Cmd, where: [{arg: Path, matches: *shell}], sink: {kind: command, arg: Args}}
  - {name: "os/exec.{Cmd,Command,CommandContext}.Args", where: [{arg: "value.*", is: [-c, /c]}], sink: {kind: command, minor: true}}
  # A shell with no arguments runs what it reads.
  - {name: os/exec.Command, where: [{matches: *shell}, {arg: 1, absent: true}], tags: {on: result, set: reads-code}}
  - {name: os/exec.Command.Stdin, where: [{arg: this, tagged: reads-code}], sink: {kind: command}}
  - {name: os/exec.LookPath, passes: {from: 0}}
  - {name: golang.org/x/crypto/ssh.Dial, returns: golang.org/x/crypto/ssh.Client}
  - {name: "golang.org/x/crypto/ssh.{Session,Client.NewSession}.{Run,Start,Output,CombinedOutput}", sink: {kind: command}}
  - name: ["{github.com/alessio,al.essio.dev/pkg}/shellescape.{Quote,QuoteCommand}", github.com/kballard/go-shellquote.Join]
    cleans: [command, own-quotes]
  - {name: "github.com/{google/shlex,kballard/go-shellquote}.Split", passes: {from: 0}}
