library: PHP's superglobals, output and types
docs: [https://www.php.net/manual/en/reserved.variables.php, https://www.php.net/manual/en/langref.php]
ignores_case: true
rows:
  - {name: &input "php.$_{GET,POST,REQUEST,COOKIE}", where: [{not: true, uses: &privileged {to: "php.{current_user_can,check_admin_referer,check_ajax_referer,wp_verify_nonce}"}}], source: remote}
  # Those whom WordPress lets manage a site may name its files and servers.
  - {name: *input, where: [{uses: *privileged}], source: remote, doubts: [path, url, redirect, regex, mass-assignment]}
  # The server picks a file's temporary name, and counts its size.
  - {name: "php.$_FILES.*.{name,full_path,type}", source: remote, cleans: [nosql, mass-assignment], doubts: html}
  # What is read from there is the sender's.
  - {name: "php.{file_get_contents,fopen,file,SplFileObject}", where: [{names: ["php.$_FILES.*.tmp_name", "{Illuminate.Http,Symfony.Component.HttpFoundation.File}.UploadedFile.{getRealPath,getPathname,path}"]}], source: remote}
  - {name: "{Illuminate.Http,Symfony.Component.HttpFoundation.File}.UploadedFile.{get,getContent}", source: remote}
  - {name: "php.$_FILES.*.name", cleans: segment}
  - {name: "php.$_SERVER.[]", where: [{arg: key, matches: '^(HTTP_|PHP_AUTH_|CONTENT_TYPE$)'}, {arg: key, is: [HTTP_HOST, HTTP_REMOTE_USER, HTTP_X_REMOTE_USER, HTTP_X_WEBAUTH_USER, HTTP_X_FORWARDED_USER, HTTP_X_FORWARDED_HOST, HTTP_X_FORWARDED_PROTO, HTTP_X_FORWARDED_PORT, HTTP_X_FORWARDED_PREFIX], not: true}], source: remote, cleans: [nosql, mass-assignment, log, header], doubts: html}
  - {name: "php.$_SERVER.[]", where: [{arg: key, is: HTTP_REFERER}], cleans: redirect}
  # A browser sends these encoded.
  - {name: "php.$_SERVER.{REQUEST_URI,QUERY_STRING}", source: remote, cleans: [html, redirect, url, header, log, nosql, session, mass-assignment], doubts: path}
  - {name: "php.$_SERVER.{PHP_SELF,PATH_INFO}", source: remote, cleans: [redirect, url, nosql, session, mass-assignment], doubts: [path, html]}
  - {name: "php.{getallheaders,apache_request_headers}", source: remote, cleans: [nosql, log, header]}
  - {name: "php.$_SESSION.[]", source: stored, doubts: [html, command, code, template]}
  # Scripts keep searches and half-filled forms there too.
  - name: "php.$_SESSION.[]"
    where:
      - any: [{arg: key, from: remote}, {arg: key, matches: '(?i)role|admin|user|uid|auth|log(ged)?_?in|perm|level|account|price|plan'}]
      - any: [{arg: key, matches: '(?i)role|admin|perm|level'}, {not: true, uses: {to: "php.{password_verify,session_regenerate_id}"}}] # Signing in stores the name that was checked.
    sink: {kind: session, arg: value}
  - {name: ["php.{$_ENV,$argv,getenv,getopt,readline,STDIN}", php.$_SERVER.argv], source: local}

  # What is sent as anything but a page runs no script. What a migration or a command prints goes to its operator's terminal.
  - name: &output "php.{echo,print,exit,die,printf,vprintf}"
    where: [{file: &view '\.blade\.php$', not: true}, &served {file: '(?i)(^|/)(migrations|console|commands?|cli|bin)/', not: true}, &page {not: true, uses: {to: php.header, where: [{matches: '(?i)^content-(disposition:\s*attachment|type:\s*(text/(plain|csv|css|calendar|javascript)|application/|image/[^s]))'}]}}]
    sink: {kind: html, after: page, whole: true}
  - {name: *output, where: [{file: *view}], sink: {kind: unescaped-output, as: html, after: page, whole: true}}
  - {name: &gathered "php.includer's echo", where: [{shape: markup}], sink: {kind: html, whole: true, minor: true}}
  - {name: *gathered, does: same, passes: {from: 0}}
  - {name: *output, where: [*served], sink: {kind: response}}
  - {name: "php.{exit,die}", exits: true}
  - {name: "php.{print_r,var_export}", where: [{arg: 1, absent: true}, *page], sink: {kind: [html, response]}}
  - {name: php.var_dump, where: [*page], sink: {kind: [html, response], arg: "*"}}
  - {name: "php.{print_r,var_export}", passes: {from: 0}}
  - {name: php.var_export, cleans: code}

  # PHP refuses a line break in a header.
  - {name: php.header, sink: {kind: redirect, arg: location}}
  - {name: php.header, where: [{matches: '(?i)^(location:\s*|refresh:[^=]*=)\x00'}], sink: {kind: redirect}}
  - {name: php.http_redirect, sink: {kind: redirect}, passes: {}}
  - {name: php.header, where: [{shape: request}, {shape: built, not: true}], sink: {kind: header}}
  - {name: "php.{header,header_remove,http_response_code}", passes: {}}
  - {name: "php.{setcookie,setrawcookie}", sink: {kind: unguessable, arg: [1, value]}, passes: {}}
  - {name: php.mail, sink: {kind: header, arg: [3, additional_headers], whole: true}, passes: {}}
  # PHP hands these to sendmail, and escapes them only for the shell.
  - {name: php.mail, sink: {kind: option, as: command, arg: [4, additional_params]}}
  - {name: php.error_log, sink: [{kind: log}, {kind: log-entry}], passes: {}}
  - {name: php.syslog, sink: [{kind: log, arg: 1}, {kind: log-entry, arg: 1}], passes: {}}
  - {name: "?.{debug,info,notice,warning,error,critical}", sure: true, where: [{arg: this, called: [log, logger]}], sink: {kind: log-entry, arg: "*"}, passes: {}}

  - {name: php.eval, sink: {kind: code, rarely_safe: true}, does: evaluate, passes: {from: "*"}}
  - {name: php.create_function, sink: {kind: code, arg: [0, 1]}, passes: {}}
  - {name: php.include, sink: {kind: path}, does: include, passes: {from: [0, ending]}}
  - {name: "php.{call_user_func,call_user_func_array,array_map,register_shutdown_function}", where: [{shape: request}, {shape: built, not: true}], sink: {kind: code, whole: true}}
  - {name: php.call_user_func, does: invoke, passes: {from: "*"}}
  - {name: php.call_user_func_array, callback: {arg: 0, params: ["@1.0", "@1.1", "@1.2", "@1.3"], yields: true}}
  - {name: php.extract, where: [{arg: 1, names: "php.EXTR_{SKIP,PREFIX_ALL,PREFIX_SAME}", not: true}], sink: {kind: mass-assignment, whole: true}}
  - {name: ["php.{extract,%define}"], does: extract, passes: {from: 0}}
  - {name: "php.%clone", does: copy, passes: {from: 0}}
  - {name: php.get_defined_vars, does: variables}
  - {name: "?.%send", sure: true, does: send, passes: {from: "*"}}
  - {name: php.unserialize, where: [{arg: [1.allowed_classes, options.allowed_classes], absent: true}], sink: {kind: deserialise}}
  - {name: php.unserialize, where: [{arg: 1.allowed_classes, is: true}], sink: {kind: deserialise}}
  - {name: php.unserialize, passes: {from: 0, decodes: true}}
  - {name: php.assert, does: assert, passes: {from: 0}}

  - {name: "php.{int,float,bool,intval,floatval,doubleval,boolval}", cleans: all}
  - {name: "php.{string,array}", does: data}
  - {name: ["php.{DateTime,DateTimeImmutable,DateTimeInterface,DateInterval,DateTimeZone}", "php.BackedEnum.{from,tryFrom}", "Carbon.{Carbon,CarbonImmutable}{,.*}", "Illuminate.Support.Carbon{,.*}", "Ramsey.Uuid.{Uuid.fromString,UuidInterface}"], cleans: all}
  - {name: "php.{is_numeric,is_int,is_integer,is_float,is_bool,ctype_digit,ctype_alnum,ctype_alpha,ctype_xdigit,ctype_lower,ctype_upper}", guard: {cleans: all}, passes: {}}
  - {name: php.is_string, guard: {cleans: [nosql, mass-assignment]}, passes: {}}
  - {name: php.is_string, guard: {cleans: html, when: "false"}}
  - {name: "php.{is_array,is_object,is_null,is_callable,is_scalar,is_a,defined,function_exists,class_exists,method_exists,property_exists,get_class,gettype}", passes: {}}
  - {name: "php.{Exception,RuntimeException,InvalidArgumentException,LogicException,ErrorException}", passes: {from: 0}}
  - {name: ["?.getTraceAsString", php.debug_backtrace], sure: true, source: stack-trace}
  - {name: "?.{getCode,getLine}", sure: true, cleans: all}

  # A filter that validates gives false for text that fails it.
  - {name: php.filter_input, where: [{names: "php.INPUT_{GET,POST,COOKIE}"}], source: remote, cleans: [nosql, mass-assignment]}
  - {name: php.filter_input_array, where: [{arg: 1, absent: true}], source: remote}
  - {name: php.filter_var, passes: {from: 0, part: true}}
  - {name: &filter "php.filter_{var,input}", where: [{arg: [1, 2, filter], names: "php.FILTER_{VALIDATE_{INT,FLOAT,BOOL,BOOLEAN,MAC},SANITIZE_NUMBER_{INT,FLOAT}}"}], cleans: all}
  - {name: php.filter_var, where: [{arg: [1, filter], names: "php.FILTER_VALIDATE_{INT,FLOAT,MAC}"}], guard: {cleans: all}}
  - {name: *filter, where: [{arg: [1, 2], names: php.FILTER_VALIDATE_IP}], cleans: &inert [sql, nosql, ldap, xpath, command, code, template, html, path, header, log, regex, option, session]}
  - {name: php.filter_var, where: [{arg: 1, names: php.FILTER_VALIDATE_IP}], guard: {cleans: *inert}}
  - {name: php.filter_var, where: [{arg: [2, 2.flags], names: php.FILTER_FLAG_NO_PRIV_RANGE}], guard: {cleans: url}}
  - {name: *filter, where: [{arg: [1, 2], names: "php.FILTER_SANITIZE_{SPECIAL_CHARS,FULL_SPECIAL_CHARS,STRING}"}], cleans: [html, sql, xpath], escapes: '<"'''}
  - {name: *filter, where: [{arg: [1, 2], names: php.FILTER_SANITIZE_EMAIL}], cleans: [html, header, log], escapes: '<"(:;/\'}
  - {name: *filter, where: [{arg: [1, 2], names: php.FILTER_VALIDATE_EMAIL}], cleans: [header, log]}
  - {name: php.filter_var, where: [{arg: 1, names: php.FILTER_VALIDATE_EMAIL}], guard: {cleans: [header, log]}}
  - {name: *filter, where: [{arg: [1, 2], names: "php.FILTER_SANITIZE_{ADD_SLASHES,MAGIC_QUOTES}"}], cleans: [sql, sql-string]}
  - {name: *filter, where: [{arg: [1, 2], names: php.FILTER_SANITIZE_ENCODED}], cleans: &encoded [html, sql, xpath, ldap, command, code, header, log, encoded, segment]}
  - {name: "php.{urlencode,rawurlencode}", passes: {from: 0}, cleans: *encoded}
  - {name: php.http_build_query, passes: {from: 0}, cleans: [html, sql, xpath, ldap, code, header, log, url, redirect, path]}
