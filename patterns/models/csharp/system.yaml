library: .NET's files, archives, processes and sockets
docs:
  - https://learn.microsoft.com/dotnet/api/system.io
  - https://learn.microsoft.com/dotnet/api/system.diagnostics.process
  - https://github.com/sshnet/SSH.NET
rows:
  - {name: "System.IO.{Stream,MemoryStream}", does: data}
  - name: ["System.IO.{StreamReader,StringReader,BinaryReader,BufferedStream,MemoryStream}", "System.IO.Compression.{GZip,Deflate,Brotli,ZLib}Stream"]
    passes: {from: 0}
  - {name: "?.{ReadToEnd,ReadToEndAsync,ReadLine,ReadLineAsync,ReadString,ReadBytes}", sure: true, passes: {from: this, next: true}}
  - {name: "?.{Read,ReadAsync,CopyTo,CopyToAsync}", sure: true, where: [{arg: 0}, {arg: this, from: remote}], passes: {from: this, to: 0}}
  - {name: System.Net.Sockets.TcpClient.GetStream, source: remote}
  - {name: "System.Net.Sockets.TcpListener.AcceptTcpClient{,Async}", returns: System.Net.Sockets.TcpClient}
  - {name: "System.Net.{Sockets.Socket.{Receive,ReceiveAsync},WebSockets.WebSocket.ReceiveAsync}", source: remote, into: 0}

  # A rooted part replaces what Combine has so far.
  - {name: System.IO.Path.Combine, does: resolve-path, passes: {from: "0.."}}
  - {name: System.IO.Path.Join, does: join-path, passes: {from: "0.."}}
  - {name: System.IO.Path.GetFullPath, cleans: normalised, passes: {from: "*", vouches: path}}
  - {name: "System.IO.Path.{GetFileName,GetFileNameWithoutExtension}", cleans: segment, passes: {from: 0, part: true}}
  - {name: System.IO.Path.GetExtension, cleans: path, passes: {from: 0, part: true}}
  - {name: System.IO.Path.GetDirectoryName, does: folder, passes: {from: 0}}
  - {name: "System.IO.Path.{{,Alt}DirectorySeparatorChar,GetInvalidFileNameChars}", constant: /}
  - {name: System.IO.Path.GetRelativePath, cleans: [normalised, relative], passes: {from: 1, part: true, vouches: path}}
  - {name: "System.IO.Path.{ChangeExtension,TrimEndingDirectorySeparator}", passes: {from: 0}}
  - {name: System.IO.Path.IsPathRooted, passes: {}, guard: {cleans: relative, when: "false"}}
  - {name: "System.IO.{FileInfo,DirectoryInfo}", passes: {from: 0}}
  - {name: "System.IO.{FileInfo,DirectoryInfo}.FullName", cleans: normalised, passes: {from: this, vouches: path}}
  - {name: "System.IO.{FileInfo,DirectoryInfo}.{Name,Extension}", cleans: segment, passes: {from: this, part: true}}

  - {name: "System.IO.{File,Directory}.Exists", sink: {kind: path, minor: true}}
  - {name: "System.IO.File.{ReadAllText,ReadAllLines,ReadAllBytes,ReadLines}{,Async}", sink: {kind: path, arg: [0, path]}, source: local}
  - name:
      - "System.IO.File.{WriteAllText,WriteAllLines,WriteAllBytes,AppendAllText,AppendAllLines}{,Async}"
      - "System.IO.File.{Open,OpenRead,OpenText,OpenWrite,Create,CreateText,AppendText,Delete}"
      - "System.IO.Directory.{CreateDirectory,Delete,GetFiles,GetDirectories,GetFileSystemEntries,EnumerateFiles,EnumerateDirectories}"
      - "System.IO.{FileStream,Compression.ZipFile.{Open,OpenRead}}"
    sink: {kind: path, arg: [0, path]}
  - {name: System.IO.Directory.Delete, where: [{arg: [1, recursive], is: true}], sink: {kind: path, as: tree, minor: true}}
  - {name: "System.IO.{File.{Copy,Move},Directory.Move,Compression.ZipFile.{ExtractToDirectory,CreateFromDirectory}}", where: [&named {not: true, names: &streams ["System.IO.{Stream,MemoryStream}", "?.OpenReadStream"]}], sink: {kind: path, arg: [0, 1]}}
  # These take a stream too, which is no text.
  - {name: "System.IO.{StreamReader,StreamWriter}", where: [&pathLike {any: [{shape: built}, {names: [System.String, "System.IO.Path.*", "?.MapPath"]}]}], sink: {kind: path}}
  - {name: System.IO.StreamReader, where: [{any: [{shape: constant}, {names: "System.IO.{FileStream,File.OpenRead}"}]}], source: local}
  - name: "System.IO.{FileInfo,DirectoryInfo}.{Open,OpenRead,OpenText,OpenWrite,Create,CreateText,AppendText,Delete,GetFiles,EnumerateFiles,CopyTo,MoveTo}"
    sink: {kind: path, arg: this}
  - {name: ["System.IO.FileInfo.{CopyTo,MoveTo}", "?.ExtractToFile"], sure: true, sink: {kind: path}}

  - {name: "System.IO.Compression.ZipFile.{Open,OpenRead}", returns: System.IO.Compression.ZipArchive}
  - {name: "System.IO.Compression.ZipArchive.Entries.[]", returns: System.IO.Compression.ZipArchiveEntry}
  - {name: "System.Formats.Tar.TarReader.GetNextEntry{,Async}", returns: System.Formats.Tar.TarEntry}
  - {name: [System.IO.Compression.ZipArchiveEntry.FullName, System.Formats.Tar.TarEntry.Name], source: archive-entry}
  - {name: System.IO.Compression.ZipArchiveEntry.Name, cleans: path}

  # Arguments reach a shell only where the program is one. Any other program splits them at spaces and takes them for options.
  - {name: &start "System.Diagnostics.{Process.Start,ProcessStartInfo}", where: [&byName {not: true, names: &info "System.Diagnostics.{ProcessStartInfo,Process.StartInfo}"}], sink: {kind: command, arg: [0, fileName]}}
  - {name: *start, where: [&inShell {any: [{matches: &shell '(?i)(^|[/\\])(sh|bash|zsh|dash|cmd|powershell|pwsh|wsl|ssh|sudo|env)(\.exe)?$'}, {arg: 1, matches: &script '(?i)^\s*(/[ck]|-c|-command)\b'}]}], sink: {kind: command, arg: [1, arguments]}}
  - {name: *start, where: [{not: true, any: [{matches: *shell}, {arg: 1, matches: *script}]}, {arg: 1, shape: list, not: true}], sink: {kind: option, as: command, arg: [1, arguments]}}
  - {name: System.Diagnostics.ProcessStartInfo, where: [{matches: *shell}], tags: {on: result, set: shell}}
  - {name: "System.Diagnostics.Process.StartInfo", returns: System.Diagnostics.ProcessStartInfo}
  - {name: System.Diagnostics.Process.Start, where: [{any: [{tagged: shell}, {matches: *shell}]}], returns: System.Diagnostics.Process, tags: {on: result, set: shell}}
  - {name: System.Diagnostics.ProcessStartInfo.FileName, sink: {kind: command}}
  - {name: System.Diagnostics.ProcessStartInfo.FileName, where: [{matches: *shell}], tags: {set: shell}}
  - {name: System.Diagnostics.ProcessStartInfo.Arguments, where: [{any: [{arg: this, tagged: shell}, {matches: *script}]}], sink: {kind: command}}
  - {name: System.Diagnostics.ProcessStartInfo.Arguments, where: [{not: true, any: [{arg: this, tagged: shell}, {matches: *script}]}], sink: {kind: option, as: command}}
  - {name: System.Diagnostics.ProcessStartInfo.ArgumentList.Add, where: [{arg: this, tagged: shell}], sink: {kind: command}}
  - {name: "System.Diagnostics.Process.StandardInput.{Write,WriteLine}{,Async}", where: [{arg: this, tagged: shell}], sink: {kind: command}}
  - {name: "Renci.SshNet.SshClient.{RunCommand,CreateCommand}", sink: {kind: command}}
  - {name: CliWrap.Cli.Wrap, sink: {kind: command}, returns: CliWrap.Command}
  - {name: CliWrap.Command.WithArguments, where: [{matches: *script}], sink: {kind: command, whole: true}, returns: CliWrap.Command}
