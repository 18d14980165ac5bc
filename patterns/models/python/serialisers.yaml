library: pickle and its relatives, PyYAML, and evaluators of expressions
docs:
  - https://docs.python.org/3/library/pickle.html
  - https://pyyaml.org/wiki/PyYAMLDocumentation
rows:
  - name:
      - "{pickle,cPickle,_pickle,dill,cloudpickle,marshal}.{loads,load,Unpickler}"
      - "{jsonpickle.decode,jsonpickle.loads,joblib.load,pandas.read_pickle,shelve.open}"
      - yaml.{unsafe_load,unsafe_load_all}
    sink: {kind: deserialise, arg: [0, stream, data, file]}
    passes: {from: 0, decodes: true}
  # The other loaders are given a path, which is most often the project's own.
  - {name: ["{pickle,cPickle,_pickle,dill,cloudpickle,marshal}.{loads,load}", "jsonpickle.{decode,loads}"], sink: {kind: deserialise, rarely_safe: true}}
  - {name: numpy.load, where: [{arg: allow_pickle, is: true}], sink: {kind: deserialise}}
  - {name: torch.load, where: [{arg: weights_only, is: true, not: true}, {any: [{arg: weights_only}, {depends: torch>=2.6, not: true}]}], sink: {kind: deserialise}}
  - {name: "{pickle,cPickle,dill}.dumps", passes: {from: 0}, cleans: deserialise}
  # Before PyYAML 6 the loader could be left out, and before 5.4 FullLoader ran code too.
  - name: "yaml.{load,load_all}"
    where: [{any: [{arg: [1, Loader], absent: true, any: [{depends: pyyaml>=6, not: true}]}, {arg: [1, Loader], names: ["yaml.**.{Loader,CLoader,UnsafeLoader,CUnsafeLoader}"]}]}]
    sink: {kind: deserialise, arg: [0, stream]}
  - {name: "yaml.{load,load_all}", where: [{arg: [1, Loader], names: "yaml.**.{FullLoader,CFullLoader}"}], sink: &full {kind: deserialise, arg: [0, stream], minor: true}}
  - {name: "yaml.{full_load,full_load_all}", sink: *full}
  - {name: "yaml.{load,load_all,safe_load,safe_load_all,full_load}", passes: {from: [0, stream], decodes: true}}
  - {name: "yaml.{dump,safe_dump}", passes: {from: 0}}

  - name: [pandas.eval, "PIL.ImageMath.{eval,unsafe_eval}", "pandas.{DataFrame,read_csv}.{eval,query}", numexpr.evaluate, "sympy.{sympify,parse_expr}", sympy.parsing.sympy_parser.parse_expr, js2py.eval_js, execjs.eval]
    sink: {kind: code}
    passes: {}
  - {name: ["pandas.{read_csv,read_excel,read_parquet}", PIL.Image.open, "cv2.{imread,imwrite}", sqlite3.connect], where: [{arg: 0, shape: built}], sink: {kind: path}}
  # A signature shows that the server wrote a token's content.
  - {name: "{jwt,jose.jwt}.decode", source: stored}
  - {name: ["{jwt,jose.jwt}.encode", "itsdangerous.*.{dumps,loads}", "bcrypt.{hashpw,checkpw}", "passlib.**.hash"], passes: {}}
  - name: "{jwt,jose.jwt}.decode"
    where: [{any: [{arg: options.verify_signature, is: false}, {arg: verify, is: false, any: [{depends: pyjwt>=2, not: true}]}]}]
    passes: {from: 0, decodes: true}
  - {name: "{jwt,jose.jwt}.{get_unverified_header,get_unverified_claims}", passes: {from: 0, decodes: true}}
