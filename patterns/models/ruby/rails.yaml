library: Rails' controllers and views
docs: [https://guides.rubyonrails.org/action_controller_overview.html, https://guides.rubyonrails.org/layouts_and_rendering.html, https://guides.rubyonrails.org/security.html, https://api.rubyonrails.org/classes/ActionController/Parameters.html]
rows:
  - {name: "ActionController.{Base,API}", subclass: {route: true}}
  # A client calls a channel's public methods, and gives a resolver its arguments.
  - {name: [ActionCable.Channel.Base, ApplicationCable.Channel], subclass: {rest: $remote}}
  - {name: GraphQL.Schema.Object, subclass: {methods: "*", rest: ~remote}}
  - {name: "GraphQL.Schema.{Mutation,RelayClassicMutation,Resolver}", subclass: {methods: resolve, rest: ~remote}}

  # Concerns, helpers and views call these as controllers do, so they go by their bare names.
  # A model refuses parameters that were not permitted. Sinatra's, whose route is in sight, are a plain hash.
  - {name: &params [params, "ActionDispatch.Request.{params,parameters}"], where: [{absent: true}, {route: ., not: true}, {file: '(^|/)(mailers/|views/\w+_mailer/)', not: true}], source: remote, record: params, cleans: [mass-assignment, nosql]}
  - {name: *params, where: [{absent: true}, {route: .}], source: remote, record: params}
  - {name: "?.require", sure: true, where: [{arg: this, from: remote}], does: get, passes: {from: [this, 0]}}
  - {name: "?.permit", sure: true, passes: {from: this}, cleans: mass-assignment, returns: Hash}
  - {name: "?.permit", sure: true, where: [{arg: "*", from: remote, not: true}], cleans: listed-keys}
  - {name: params.expect, where: [{absent: true}], passes: {from: this}, returns: Hash}
  - {name: params.expect, where: [{absent: true, not: true}], does: get, passes: {from: [this, 0]}}
  - {name: "?.{permit!,to_unsafe_h,to_unsafe_hash}", sure: true, passes: {from: this, decodes: true}, returns: Hash}
  - name: ["?.permit", params.expect]
    sure: true
    where:
      - any: [{arg: ["*", "*.*"], is: [admin, is_admin, superuser, is_superuser]}, {arg: ["*", "*.*"], is: [role, role_id], file: '(^|/)(registrations|profiles?)_controller\.rb$'}]
      - {file: 'admin|staff|(^|/)mod/', not: true}
      - {not: true, uses: {to: "?.{admin?,is_admin?,superuser?,is_superuser?}"}}
    sink: {kind: mass-assignment, arg: this, as: code, minor: true}

  - {name: request, where: [{absent: true}], returns: ActionDispatch.Request, passes: {}}
  - {name: Rack.Request, returns: ActionDispatch.Request, passes: {}}
  - {name: "ActionDispatch.Request.{query_parameters,request_parameters,GET,POST,body,raw_post,query_string}", source: remote}
  - name: ["ActionDispatch.Request.{headers,cookies,user_agent,authorization}", "{,ActionDispatch.Request.}env.HTTP_*"]
    source: remote
    cleans: &text [log, nosql, mass-assignment]
  - {name: ActionDispatch.Request.get_header, where: [{matches: '^HTTP_'}], source: remote, cleans: *text}
  # To send a visitor back where they came from, or to this site's own address, leads nowhere new.
  - {name: "ActionDispatch.Request.{referer,referrer}", source: remote, cleans: *text, never: redirect}
  - {name: "ActionDispatch.Request.{url,original_url,fullpath,original_fullpath,path,path_info}", source: remote, cleans: *text, never: [redirect, url], doubts: [html, path]}
  - {name: cookies, where: [{absent: true}], source: remote, cleans: [nosql, mass-assignment], never: redirect}
  - {name: "cookies.{signed,encrypted,permanent,delete}", passes: {}}
  - {name: "cookies{,.permanent}.[]", sink: {kind: unguessable}}
  - {name: "session.[]", where: [{any: [{arg: key, from: remote}, {arg: key, matches: '(?i)role|admin|user|uid|auth|log(ged)?_?in|perm|level|account|price|plan'}]}, {arg: key, matches: '(?i)filter|search|sort|page|tab$|destination|return|redirect|url|path', not: true}], sink: {kind: session}}
  - {name: "flash{,.now}.[]", where: [{from: stack-trace}], sink: {kind: response}}
  # Rack keeps only the last part of an upload's name, and picks the place of its content itself.
  - {name: ["?.original_filename"], sure: true, source: remote, cleans: [segment, nosql, mass-assignment]}
  - {name: "params{,.*}.*.filename", cleans: segment}
  - {name: ["params{,.*}.*.tempfile", "?.tempfile"], sure: true, cleans: path}
  - {name: "?.{path,open,to_io}", sure: true, where: [{absent: true}, {arg: this, from: remote}], passes: {from: this, part: true}, cleans: [path, command]}

  # With the defaults of Rails 7, a redirect to another host is refused unless the call allows it.
  - name: redirect_to
    where: [{shape: record, not: true}, {any: [{arg: allow_other_host, is: true}, {sets_up: raise_on_open_redirects, not: true}]}, {arg: allow_other_host, always: false, not: true}]
    sink: {kind: redirect, whole: true}
  - {name: [redirect_back, redirect_back_or_to], where: [{arg: allow_other_host, is: true}], sink: {kind: redirect, arg: [0, fallback_location], whole: true}}
  - {name: "response.headers.{Location,location}", sink: {kind: redirect, whole: true}}
  - {name: "{redirect_to,redirect_back,redirect_back_or_to,head,send_data}", responds: true, passes: {}}
  - {name: url_from, passes: {from: 0}, cleans: [redirect, url]}
  # A route's helper encodes what it is given, after a path of its own.
  - {name: ["{*_path,*_url,url_for}", "?.url_helpers.{*_path,*_url}", "main_app.{*_path,*_url}"], sure: true, passes: {from: host}}
  # An engine's helpers are called on its name.
  - {name: "?.*_path", sure: true, where: [{arg: ["*", spread], from: remote}, {arg: this, from: remote, not: true}, {arg: this, written: '^[a-z_]+$'}], passes: {from: ["*", spread]}, cleans: redirect}
  - {name: send_file, sink: {kind: path, whole: true}, responds: true, passes: {}}

  - {name: &render "{render,render_to_string}", does: view, passes: {from: ["%records", 0, partial, template, action]}}
  - {name: render, responds: true, sink: [{kind: response, arg: [json, xml, plain, html, body]}, {kind: template, arg: inline}, {kind: path, arg: file}]}
  - {name: *render, where: [{arg: [0, template, partial], shape: request}, {arg: [0, template, partial], matches: '/\x00\w', not: true}], sink: {kind: path, arg: [0, template, partial], whole: true, minor: true}}
  - {name: render, where: [{arg: content_type, matches: html}], sink: {kind: html, arg: [plain, body]}}
  - {name: render, sink: {kind: html, arg: js, whole: true}}
  - {name: send_data, where: [{arg: type, matches: 'html|svg'}, {arg: disposition, is: inline}], sink: {kind: html, whole: true}}
  # Turbo takes a stream's text for markup.
  - {name: "turbo_stream.{append,prepend,replace,update,before,after}", where: [{arg: 1, shape: request}], sink: {kind: html, arg: 1, whole: true}}
  - {name: respond_with, sink: {kind: response, whole: true}, passes: {}}
  - {name: ActionView.default_view, does: view, passes: {from: 0}}

  # A view escapes what it writes, unless that is marked as safe.
  - {name: [raw, helpers.raw, safe_concat, ActiveSupport.SafeBuffer], where: [&code {file: '\.erb$', not: true}, {any: [{from: [remote, generated]}, {shape: markup}]}], sink: {kind: html, whole: true}}
  - {name: "?.html_safe", sure: true, where: [*code, {any: [{arg: this, from: [remote, generated]}, {arg: this, shape: markup}]}], sink: {kind: html, arg: this, whole: true}}
  - {name: [raw, safe_concat, ERB.write_raw], where: [&page {file: '(^|/)[^./]+(\.(html|js|turbo_stream)(\+\w+)?)?\.erb$'}, &web {file: '(^|/)(views|components)/'}, &seen {file: 'mailer/', not: true}], sink: {kind: unescaped-output, as: html, whole: true}}
  - {name: "?.html_safe", sure: true, where: [*page, *web, *seen], sink: {kind: unescaped-output, arg: this, as: html, whole: true}}
  - {name: ERB.write_unquoted, where: [*page, *web, *seen, {from: remote}], sink: {kind: unescaped-output, as: html, whole: true}}
  # Escaping leaves the scheme of a link as it is.
  - {name: ERB.write_link, where: [*seen, {shape: request}], sink: {kind: unescaped-output, as: redirect, whole: true, minor: true}}
  - {name: link_to, where: [*seen, {arg: 1, shape: request, written: '^(params|@\w+$)'}, {arg: 1, called: 'safe*', not: true}, {arg: 1, names: Hash, not: true}, {arg: 1, shape: record, not: true}], sink: {kind: unescaped-output, arg: 1, as: redirect, whole: true, minor: true}}
  - name:
      - "{,?.helpers.,helpers.}{sanitize,strip_tags,simple_format,highlight,truncate,content_tag,link_to,safe_join,json_escape,escape_javascript,j}"
      - "{*_tag,tag,tag.*,button_to,mail_to,number_*,time_ago_in_words}"
      - "{Sanitize.{fragment,clean},Loofah.scrub_fragment}"
      - "?.{sanitize,to_json}"
    sure: true
    passes: {from: [this, "0.."]}
    cleans: [html, mass-assignment]
  - {name: "{l,localize}", passes: {}}
  - {name: "{t,translate}", where: [{matches: '[._]html$'}], cleans: html}
  - {name: "{,I18n.}{t,translate}", passes: {from: "**"}}
