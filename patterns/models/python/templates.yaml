library: Jinja2, MarkupSafe, Mako, Markdown and HTML sanitisers
docs:
  - https://jinja.palletsprojects.com/en/stable/api/
  - https://markupsafe.palletsprojects.com/en/stable/escaping/
  - https://docs.makotemplates.org/en/latest/usage.html
rows:
  - {name: [jinja2.Template, jinja2.Environment.from_string, jinja2.nativetypes.NativeEnvironment.from_string], sink: {kind: template, arg: [0, source]}, passes: {}}
  - {name: "?.from_string", where: [{arg: this, called: ["env*", "jinja*", "engine*"]}], sink: {kind: template}, passes: {}}
  - {name: jinja2.Environment.compile_expression, sink: {kind: template}, passes: {}}
  - {name: "jinja2.sandbox.*.from_string", passes: {}}
  # Jinja2 escapes only when asked to, and a template made from text seldom is.
  - {name: jinja2.Template, where: [{arg: autoescape, absent: true}], tags: {on: result, set: unescaped}}
  - {name: jinja2.Environment, where: [{any: [{arg: autoescape, absent: true}, {arg: autoescape, is: false}]}], tags: {on: result, set: unescaped}}
  - {name: [jinja2.Template.render, jinja2.Environment.from_string.render], where: [{arg: this, tagged: unescaped}, {arg: this, written: '\|\s*e(scape)?\b', not: true}], passes: {from: "*"}}
  - {name: ["jinja2.{Template,Environment.from_string,Environment.get_template}.{render,render_async}", "jinja2.sandbox.*.*.render"], passes: {}}
  - {name: "?.{render,render_async,render_template}", passes: {}}
  - {name: [mako.template.Template, chameleon.PageTemplate, Cheetah.Template.Template], sink: {kind: template, arg: [0, text]}, passes: {}}
  - {name: mako.template.Template.render, passes: {from: "*"}}

  - {name: &markup "{markupsafe,jinja2,flask}.Markup", where: [{then: &plain [striptags, unescape], not: true}], sink: {kind: html}, passes: {}, returns: markupsafe.Markup}
  # These give plain text, which a template escapes and nothing else does.
  - {name: *markup, where: [{then: *plain}], passes: {from: 0}, returns: builtins.str}
  - {name: "builtins.str.{striptags,unescape}", passes: {from: this}}
  - {name: "markupsafe.Markup.{format,join,escape}", passes: {from: "*"}, cleans: html}
  - {name: ["markupsafe.{escape,escape_silent}", "{jinja2,flask}.escape"], passes: {from: 0}, cleans: [html, xpath], escapes: '<"'''}
  - {name: ["{bleach,nh3}.clean", "bleach.{sanitizer.,}Cleaner.clean", html_sanitizer.Sanitizer.sanitize], passes: {from: [0, text, html]}, cleans: html, escapes: "<"}
  - {name: nh3.clean_text, passes: {from: [0, html]}, cleans: html}
  # Markdown lets HTML through.
  - {name: ["{markdown,markdown2}.markdown", markdown.Markdown.convert, mistune.html, bleach.linkify], passes: {from: [0, text]}}
  - {name: pathvalidate.sanitize_filename, passes: {from: 0}, cleans: [path, html, header, log]}
  - {name: slugify.slugify, cleans: all}
