library: GORM
docs: https://gorm.io/docs/security.html
rows:
  - name:
      - "{gorm.io/gorm.Open,github.com/jinzhu/gorm.Open,github.com/jinzhu/gorm.DB}"
      - "gorm.io/gorm.DB.{WithContext,Session,Debug,Begin,Model,Table,Unscoped,Scopes,Clauses,Preload,Omit,Limit,Offset}"
      - "gorm.io/gorm.DB.{Where,Or,Not,Order,Group,Having,Joins,InnerJoins,Select,Distinct,Raw}"
    returns: gorm.io/gorm.DB
  # A struct or a map is bound as parameters; text is SQL.
  - name: "gorm.io/gorm.DB.{Raw,Exec,Where,Or,Not,Order,Group,Having,Joins,InnerJoins,Select,Distinct,Table,Pluck}"
    where: [{not: true, shape: [record, list]}, {not: true, arg: 0.%key, matches: .}]
    sink: {kind: sql, whole: true}
  - {name: gorm.io/gorm.DB.Scopes, callback: {params: [gorm.io/gorm.DB]}}
  - {name: gorm.io/gorm.Expr, sink: {kind: sql}}
  - name: "gorm.io/gorm.G.**.{Raw,Where,Or,Not,Order,Group,Having,Select,Distinct,Table}"
    where: [{not: true, shape: [record, list]}, {not: true, arg: 0.%key, matches: .}]
    sink: {kind: sql, whole: true}
  - {name: gorm.io/gorm.G.Exec, sink: {kind: sql, arg: 1}}
  - {name: "gorm.io/gorm.G.**.{First,Last,Take,Find}", source: stored}
  # The second argument is a condition too, so an id that is still text is SQL.
  - name: "gorm.io/gorm.DB.{First,Last,Take,Find,Delete,FirstOrCreate}"
    where: [{arg: 1, not: true, shape: [record, list]}, {arg: 1.%key, not: true, matches: .}]
    sink: {kind: sql, arg: 1, whole: true}
  - {name: "gorm.io/gorm.DB.{First,Last,Take,Find,Scan}", source: stored, into: 0}
  - {name: "gorm.io/gorm.DB.{Row,Rows}", returns: database/sql.Rows}
  - {name: "gorm.io/gorm.DB.{Select,Omit}", tags: {on: result, set: chosen-columns}}
  # A model bound from the request takes every field that the sender names, its rights among them.
  - name: "gorm.io/gorm.DB.{Create,Save,Updates}"
    where:
      - {exposes: '^(IsAdmin|Admin|Roles?|Permissions|IsSuperuser)\s'}
      - {not: true, exposes: '^(IsAdmin|Admin|Roles?|Permissions|IsSuperuser)\s.*(json:"-"|oneof=)'}
      - {arg: this, not: true, tagged: chosen-columns}
    sink: {kind: mass-assignment, whole: true, minor: true}
