library: Lodash and other object tools
docs: [https://lodash.com/docs/, https://underscorejs.org/]
rows:
  - {name: [lodash-es, underscore, es-toolkit, es-toolkit/compat, global._], returns: lodash}
  - {name: &merges "lodash{.,/}{merge,mergeWith,defaultsDeep}", passes: [{from: "*"}, {from: 1.., to: 0}]}
  # From 4.17.12 these skip __proto__ and a function's constructor.
  - {name: *merges, where: [{depends: [lodash>=4.17.12, lodash-es>=4.17.12], not: true}], sink: {kind: prototype, arg: 1..}}
  - {name: &setters ["lodash{.,/}set", "{object-path,dot-prop,dottie,mpath}.{set,setProperty}", "{set-value,dset.dset}"], sink: {kind: prototype, arg: 1}}
  - {name: *setters, where: [{arg: 1, matches: '^\w+$'}], does: put}
  - {name: *setters, where: [{arg: 1, matches: '^\w+$', not: true}], passes: {from: 2, to: 0}}
  - {name: "lodash{.,/}{setWith,update,unset}", sink: {kind: prototype, arg: 1}, passes: {from: 2, to: 0}}
  - {name: ["{deep-extend,merge-deep,mixin-deep,assign-deep,defaults-deep,merge.recursive,hoek.merge,flat.unflatten}", lodash.mergewith, lodash.defaultsdeep], sink: {kind: prototype, arg: "*"}, passes: {from: "*"}}
  - {name: "{extend,node.extend}", where: [{is: true}], sink: {kind: prototype, arg: 2..}}
  - {name: ["lodash{.,/}{assign,assignIn,extend,defaults}", "{object-assign,xtend,extend,deepmerge}"], passes: [{from: "*"}, {from: 1.., to: 0}]}
  - {name: "lodash{.,/}{clone,cloneDeep,omit,omitBy,pickBy,compact,uniq,flatten,castArray,sortBy,orderBy,filter,find,trim,toLower,toString,truncate}", passes: {from: 0}}
  - {name: "lodash{.,/}{get,first,last,head}", passes: {from: 0, part: true}}
  - {name: "lodash{.,/}pick", passes: {from: 0}, cleans: [mass-assignment, prototype]}
  - {name: "lodash{.,/}pick", where: [{arg: "1..", from: remote, not: true}], cleans: listed-keys}
  - {name: "lodash{.,/}{each,forEach,forOwn,forIn}", callback: {arg: 1, params: ["@0.[]", "@0.[]"]}, passes: {}}
  - {name: "lodash{.,/}{map,flatMap,mapValues}", callback: {arg: 1, params: ["@0.[]"], yields: true}}
  - {name: "lodash{.,/}{includes,contains,has}", does: contains, passes: {from: [0, 1]}}
  - {name: "lodash{.,/}{debounce,throttle,memoize,once}", does: same, passes: {from: 0}}
  - {name: "lodash{.,/}{toNumber,toInteger,toSafeInteger,parseInt,size,kebabCase,snakeCase,camelCase}", cleans: all}
  - {name: "lodash{.,/}{isNumber,isInteger,isFinite,isBoolean}", guard: {cleans: all}}
  - {name: "lodash{.,/}isString", guard: {cleans: [nosql, mass-assignment]}}
  - {name: ["lodash{.,/}escapeRegExp", "{lodash.escaperegexp,escape-string-regexp,regex-escape,escape-regexp}"], cleans: regex}
  - {name: lodash/template, sink: {kind: template}, passes: {}}
  - {name: "async.{each,forEach,eachOf,forEachOf,map,filter,concat}Limit", callback: {arg: 2, params: ["@0.[]"]}, passes: {}}
  - {name: "async.{each,forEach,eachOf,forEachOf,map,filter,concat}{,Series}", callback: {arg: 1, params: ["@0.[]"]}, passes: {}}
