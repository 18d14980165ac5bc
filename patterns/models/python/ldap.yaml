library: python-ldap and ldap3
docs:
  - https://www.python-ldap.org/en/latest/reference/ldap.html
  - https://ldap3.readthedocs.io/en/latest/searches.html
rows:
  - {name: "?.{search_s,search_st,search_ext,search_ext_s}", sure: true, sink: {kind: ldap, arg: [0, 2, base, filterstr]}, source: stored}
  - {name: ldap.initialize.search, sink: {kind: ldap, arg: [0, 2, base, filterstr]}, passes: {}}
  - {name: "ldap3.Connection.{search,extend.standard.paged_search}", sink: {kind: ldap, arg: [0, 1, search_base, search_filter]}, passes: {}}
  - {name: "?.search", where: [{arg: [1, search_filter], matches: '^\([&|!]?\(?\w+[~<>]?='}], sink: {kind: ldap, arg: [1, search_filter]}}
  - name: ["{ldap.filter,ldap3.utils.conv}.escape_filter_chars", ldap.dn.escape_dn_chars, ldap3.utils.dn.escape_rdn]
    cleans: ldap
  # The values are escaped, and the template is not.
  - {name: ldap.filter.filter_format, passes: {from: [0, filter_template]}}
