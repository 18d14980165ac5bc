library: PHP's functions for processes, files, the network, LDAP and XML
docs: [https://www.php.net/manual/en/ref.exec.php, https://www.php.net/manual/en/ref.filesystem.php, https://www.php.net/manual/en/book.curl.php, https://www.php.net/manual/en/libxml.constants.php]
rows:
  - {name: "php.{system,exec,shell_exec,passthru,popen}", sink: {kind: command, arg: [0, command]}, source: local}
  - {name: php.proc_open, sink: [{kind: command, arg: [0, command], whole: true}, {kind: command, arg: "0.0"}], source: local}
  - {name: [php.proc_open, &process Symfony.Component.Process.Process], sink: {kind: command, script: true}}
  - name: [php.proc_open, *process]
    where: [{arg: "0.0", matches: '(^|/)(git|hg|svn|tar|zip|rsync|scp|curl|wget|find)$'}]
    sink: {kind: option, operands_unless_after: '^(-[bcdeimnoCHX]|-[a-z]*f|--(message|branch|author|grep|depth|format|file|output|header|data.*|url))$'}
  - {name: *process, sink: {kind: command, arg: "0.0"}, passes: {}}
  - {name: [Symfony.Component.Process.Process.fromShellCommandline, php.pcntl_exec], sink: {kind: command}, passes: {}}
  - {name: php.ssh2_exec, sink: {kind: command, arg: 1}, passes: {}}
  - {name: php.escapeshellarg, passes: {from: 0}, cleans: [command, own-quotes]}
  - {name: php.escapeshellcmd, passes: {from: 0}, cleans: command}

  # These also open an address, if the sender words the start of the path.
  - {name: &open "php.{file_get_contents,fopen,file,readfile,SplFileObject}", where: [{arg: [0, filename], matches: '^https?://', not: true}], sink: {kind: path, arg: [0, filename]}, passes: {}}
  - {name: *open, where: [{any: [{matches: '^https?://'}, {called: [url, uri, link]}]}], sink: {kind: url}, passes: {}}
  - {name: *open, where: [{is: "php://input"}], source: remote}
  - {name: "php.{fgets,fread,fgetcsv,stream_get_contents}", passes: {from: 0, next: true}}
  - name: "php.{file_put_contents,unlink,rmdir,scandir,opendir,glob,chmod,chown,touch,parse_ini_file,highlight_file,show_source,simplexml_load_file,DirectoryIterator}"
    sink: {kind: path}
    passes: {}
  - {name: &moves "php.{copy,rename,symlink,link}", where: [{matches: '^zip://', not: true}], sink: {kind: path}}
  - {name: *moves, sink: {kind: path, arg: 1}, passes: {}}
  - {name: php.move_uploaded_file, sink: {kind: path, arg: [1, to]}, passes: {}}
  - {name: "php.{mkdir,filesize,filemtime}", sink: {kind: path, minor: true}, passes: {}}
  - {name: "php.{file_exists,is_file,is_dir,is_readable,is_writable,is_uploaded_file,fclose,fwrite,fputs,fputcsv,feof,tempnam,sys_get_temp_dir,mime_content_type,getimagesize}", passes: {}}
  - {name: php.basename, passes: {from: 0, part: true}, cleans: segment}
  - {name: php.realpath, passes: {from: 0}, cleans: normalised}
  - {name: php.pathinfo, passes: {from: 0, part: true}}
  - {name: php.DIRECTORY_SEPARATOR, constant: /}
  - {name: php.dirname, does: folder, passes: {from: 0}}
  - {name: php.pathinfo, where: [{arg: 1, names: "php.PATHINFO_{BASENAME,FILENAME,EXTENSION}"}], cleans: path}
  - {name: "php.pathinfo.{basename,filename,extension}", cleans: path}
  - {name: [php.ZipArchive.getNameIndex, php.ZipArchive.statIndex.name, php.zip_entry_name], source: archive-entry}
  - {name: php.ZipArchive.extractTo, sink: {kind: path}, passes: {}}

  - {name: "php.{curl_init,fsockopen,get_headers,SoapClient}", sink: {kind: url}, passes: {}}
  - {name: php.curl_setopt, where: [{arg: 1, names: php.CURLOPT_URL}], sink: {kind: url, arg: 2}}
  - {name: php.curl_setopt_array, sink: {kind: url, arg: 1.CURLOPT_URL}, passes: {}}
  - {name: "php.{curl_setopt,curl_exec}", passes: {}}
  - {name: "GuzzleHttp.Client{,Interface}.{get,post,put,patch,delete,head}{,Async}", sink: {kind: url}, passes: {}}
  - {name: ["GuzzleHttp.Client{,Interface}.request{,Async}", "Symfony.{Contracts.HttpClient.HttpClientInterface,Component.HttpClient.HttpClient.create}.request"], sink: {kind: url, arg: 1}, passes: {}}

  - {name: GuzzleHttp.Psr7.Uri, passes: {from: 0}}
  - {name: GuzzleHttp.Psr7.Uri.isAbsolutePathReference, guard: {cleans: redirect}, passes: {}}

  - {name: "php.ldap_{search,list,read}", sink: {kind: ldap, arg: [1, 2, filter]}, passes: {}}
  - {name: php.ldap_escape, passes: {from: 0}, cleans: ldap}
  - {name: ["php.DOMXPath.{query,evaluate}", "?.xpath"], sure: true, sink: {kind: xpath}, passes: {}}
  # libxml loads an entity only if it is asked to.
  - {name: "php.{simplexml_load_string,SimpleXMLElement,DOMDocument.loadXML,XMLReader.XML}", where: [{arg: [1, 2, options], names: "php.LIBXML_{NOENT,DTDLOAD}"}], sink: {kind: xml, rarely_safe: true}}
  # This flag lifts libxml's limit on how far entities expand.
  - {name: "php.{simplexml_load_string,SimpleXMLElement,DOMDocument.loadXML,XMLReader.XML}", where: [{arg: [1, 2, options], names: php.LIBXML_PARSEHUGE}], sink: {kind: xml-entities}}
  - {name: "php.{simplexml_load_string,SimpleXMLElement}", passes: {from: 0, decodes: true}}
