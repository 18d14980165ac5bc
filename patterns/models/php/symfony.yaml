library: Symfony and Twig
docs: [https://symfony.com/doc/current/components/http_foundation.html, https://symfony.com/doc/current/controller.html, https://twig.symfony.com/doc/3.x/api.html]
rows:
  - {name: ["Symfony.Component.HttpFoundation.{Request,Request.createFromGlobals}", "Symfony.Component.HttpFoundation.RequestStack.get{Current,Main}Request", php.Drupal.request, "Drupal.Core.Form.FormBase.getRequest"], returns: symfony.Request}
  - {name: "symfony.Request.{query,request,getPayload,cookies}", source: remote}
  - {name: "symfony.Request.{query,request,getPayload,cookies,headers}.{get,getString}", does: get, passes: {from: [this, 0]}, cleans: [nosql, mass-assignment]}
  - {name: "symfony.Request.{query,request,getPayload,cookies}.{getInt,getBoolean,getAlpha,getAlnum,getDigits,getEnum,has,count}", cleans: all}
  - {name: symfony.Request.attributes.get, where: [{matches: '^[a-z]'}], source: remote, cleans: [segment, nosql, mass-assignment], never: [path, url, redirect, html, regex], doubts: [sql, command]}
  # A form's constraints and choices are not read.
  - {name: ["{symfony.Controller.createForm,Symfony.Component.Form.FormInterface}{,.get}.getData"], source: remote, cleans: [nosql, mass-assignment], never: [path, url, redirect, html, regex, session], doubts: [sql, command]}
  - {name: symfony.Request.headers, source: remote, cleans: [nosql, log, header]}
  - {name: symfony.Request.headers.get, where: [{is: referer}], cleans: redirect}
  - {name: "symfony.Request.{get,getContent,toArray}", source: remote}
  - {name: "symfony.Request.get{PathInfo,RequestUri,QueryString}", source: remote, cleans: [html, redirect, url, header, log, nosql, session, mass-assignment], doubts: path}
  - {name: symfony.Request.files.get, returns: &upload Symfony.Component.HttpFoundation.File.UploadedFile}
  - {name: "Symfony.Component.HttpFoundation.File.UploadedFile.getClientOriginal{Name,Extension}", source: remote, cleans: [segment, nosql, mass-assignment]}
  - {name: Symfony.Component.HttpFoundation.File.UploadedFile.move, sink: {kind: path}, passes: {}, returns: *upload}
  - {name: "Symfony.Component.HttpKernel.Attribute.Map{QueryParameter,QueryString,RequestPayload}", source: remote}
  - name: "Symfony.Component.Routing.{Attribute,Annotation}.Route"
    annotation: {rest: $remote, named: '\{(\w+)', typed: '\{(\w+)<\\d', segment: '\{(\w+)', numeric: &numeric '(?i)(^|_)id$|[a-z]Id$|^(page|year|month)$', route: true}
  # A controller's action, whose route may lie in YAML.
  - variable: "*"
    where: [{file: '(^|/)Controller/'}, {body: '^public\s+function\s+([a-z]|__invoke)'}, {body: '^public\s+function\s+(set|get|is|has)[A-Z]', not: true}]
    handler: {rest: ~remote, segment: '\{(\w+)', numeric: *numeric}

  - name: &response "Symfony.Component.HttpFoundation.Response{,.setContent}"
    where: [{arg: [2, headers], absent: true}, {not: true, uses: {to: "?.set", where: [{is: [content-type, content-disposition]}]}}]
    sink: {kind: html, arg: [0, content], whole: true}
  - {name: [*response, Symfony.Component.HttpFoundation.JsonResponse, symfony.Controller.json], sink: {kind: response}, passes: {}}
  - {name: "Symfony.Bundle.FrameworkBundle.Controller.{Abstract,}Controller", returns: symfony.Controller}
  - {name: [Symfony.Component.HttpFoundation.RedirectResponse, symfony.Controller.redirect], sink: {kind: redirect, arg: [0, url]}, passes: {}}
  - {name: [Symfony.Component.HttpFoundation.BinaryFileResponse, symfony.Controller.file], sink: {kind: path}, passes: {}}
  - {name: ["symfony.Controller.{redirectToRoute,generateUrl,createForm,getUser,addFlash,getParameter}", "Symfony.Component.Routing.{RouterInterface,Generator.UrlGeneratorInterface}.generate"], passes: {}}
  - {name: ["symfony.Controller.{render,renderView}", Twig.Environment.render], renders: {template: 0, values: 1}, passes: {}}
  - {name: [Twig.Environment.createTemplate, Twig.Loader.ArrayLoader], sink: {kind: template}, passes: {}}
  - {name: "Twig.Environment.{createTemplate,load}.render", passes: {}}
  - {name: Symfony.Component.Yaml.Yaml.parse, where: [{arg: [1, flags], names: Symfony.Component.Yaml.Yaml.PARSE_OBJECT}], sink: {kind: deserialise}, passes: {from: 0}}
  - {name: Twig.Markup, sink: {kind: html}, passes: {}}
  - {name: "Symfony.Component.ExpressionLanguage.ExpressionLanguage.evaluate", sink: {kind: code}, passes: {}}
  - {name: "Symfony.Component.Filesystem.Filesystem.{remove,dumpFile,appendToFile,readFile}", sink: {kind: path}, passes: {}}
  - {name: "Symfony.Component.Filesystem.Filesystem.{copy,rename}", sink: {kind: path, arg: [0, 1]}, passes: {}}
  - {name: "Symfony.Component.Console.Input.InputInterface.get{Argument,Option}", source: local}
  - {name: "Symfony.Component.String.Slugger.{SluggerInterface,AsciiSlugger}.slug", cleans: all}
