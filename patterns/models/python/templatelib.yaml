library: string.templatelib
docs:
  - https://docs.python.org/3/library/string.templatelib.html
rows:
  # A t-string is no text: a library either binds or escapes its values, or refuses it.
  - name: string.templatelib.Template
    passes: {from: "*"}
    cleans: [sql, nosql, ldap, xpath, command, code, template, html, path, url, redirect, header, log, regex]
    returns: string.templatelib.Template
  - {name: string.templatelib.Template.strings, passes: {}}
  - {name: "string.templatelib.Template.{values,interpolations,[]}", passes: {from: this, decodes: true}}
