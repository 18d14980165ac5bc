library: Go SQL drivers and builders
docs:
  - https://pkg.go.dev/database/sql
  - https://pkg.go.dev/github.com/jmoiron/sqlx
  - https://pkg.go.dev/github.com/jackc/pgx/v5
  - https://pkg.go.dev/github.com/Masterminds/squirrel
  - https://pkg.go.dev/xorm.io/builder
rows:
  - {name: "database/sql.{Open,OpenDB}", returns: database/sql.DB}
  - {name: "database/sql.{DB,Conn}.{Begin,BeginTx}", returns: database/sql.Tx}
  - {name: database/sql.DB.Conn, returns: database/sql.Conn}
  - {name: "{database/sql,github.com/jmoiron/sqlx}.{DB,Tx,Conn}.{Exec,Query,QueryRow,Prepare}", sink: {kind: sql}}
  - {name: "{database/sql,github.com/jmoiron/sqlx}.{DB,Tx,Conn}.{Exec,Query,QueryRow,Prepare}Context", sink: {kind: sql, arg: 1}}
  - {name: "{database/sql,github.com/jmoiron/sqlx}.{DB,Tx,Conn}.{Prepare,PrepareContext}", returns: database/sql.Stmt}
  - name: "{database/sql,github.com/jmoiron/sqlx}.{DB,Tx,Conn,Stmt}.{Query,QueryRow}{,Context}"
    returns: database/sql.Rows
  - {name: "database/sql.Stmt.{Exec,ExecContext}", passes: {}}
  - {name: "database/sql.{Row,Rows}.Scan", source: stored, into: "*"}

  # Projects often reach their database through an interface or a wrapper of their own.
  - {name: "?.{Exec,Query,QueryRow,Prepare,Raw,Queryx,MustExec}", sure: true, where: [{shape: sql}], sink: {kind: sql}}
  - name: "?.{Exec,Query,QueryRow,Select,Get,ExecContext,QueryContext,QueryRowContext,PrepareContext}"
    sure: true
    where: [{arg: 1, shape: sql}]
    sink: {kind: sql, arg: 1}

  - {name: "github.com/jmoiron/sqlx.{Open,Connect,ConnectContext,MustOpen,MustConnect,NewDb}", returns: github.com/jmoiron/sqlx.DB}
  - {name: "github.com/jmoiron/sqlx.DB.{Begin,Beginx,BeginTxx,MustBegin}", returns: github.com/jmoiron/sqlx.Tx}
  - {name: "github.com/jmoiron/sqlx.{DB,Tx}.{Queryx,QueryRowx,MustExec,NamedExec,NamedQuery,Preparex,PrepareNamed}", sink: {kind: sql}}
  - name: "github.com/jmoiron/sqlx.{DB,Tx,Conn}.{Get,Select,QueryxContext,QueryRowxContext,MustExecContext,NamedExecContext,NamedQueryContext}"
    sink: {kind: sql, arg: 1}
  - {name: "github.com/jmoiron/sqlx.{DB,Tx,Conn}.{GetContext,SelectContext}", sink: {kind: sql, arg: 2}}
  - {name: "github.com/jmoiron/sqlx.{DB,Tx}.{Get,Select}", source: stored, into: 0}
  - {name: "github.com/jmoiron/sqlx.{DB,Tx,Conn}.{PreparexContext,PrepareNamedContext}", sink: {kind: sql, arg: 1}}
  - {name: "github.com/jmoiron/sqlx.{MustExec,NamedExec,NamedQuery,Preparex}", sink: {kind: sql, arg: 1}}
  - {name: "github.com/jmoiron/sqlx.{Get,Select,MustExecContext,NamedExecContext,NamedQueryContext,PreparexContext}", sink: {kind: sql, arg: 2}}
  - {name: "github.com/jmoiron/sqlx.{GetContext,SelectContext}", sink: {kind: sql, arg: 3}}
  - {name: "github.com/jmoiron/sqlx.{DB,Tx,Conn}.{GetContext,SelectContext}", source: stored, into: 1}
  - {name: "github.com/jmoiron/sqlx.{In,Named,DB.Rebind,Tx.Rebind}", does: same, passes: {from: 0}}

  - {name: "github.com/jackc/pgx.{Connect,ConnectConfig}", returns: github.com/jackc/pgx.Conn}
  - {name: "github.com/jackc/pgx/pgxpool.{New,NewWithConfig,Connect,ConnectConfig}", returns: github.com/jackc/pgx/pgxpool.Pool}
  - {name: github.com/jackc/pgx/pgxpool.Pool.Acquire, returns: github.com/jackc/pgx/pgxpool.Conn}
  - {name: "github.com/jackc/pgx{,/pgxpool}.{Conn,Pool,Tx}.{Begin,BeginTx}", returns: github.com/jackc/pgx.Tx}
  - {name: "github.com/jackc/pgx{,/pgxpool}.{Conn,Pool,Tx}.{Exec,Query,QueryRow}", sink: {kind: sql, arg: 1}, returns: database/sql.Rows}
  - {name: github.com/jackc/pgx.Batch.Queue, sink: {kind: sql}}
  - {name: "{github.com/jackc/pgx.Identifier.Sanitize,github.com/lib/pq.QuoteIdentifier,github.com/lib/pq.QuoteLiteral}", cleans: [sql, own-quotes]}

  - name: "github.com/Masterminds/squirrel.**.{Where,Having,Join,LeftJoin,Prefix,Suffix}"
    where: [{shape: built}]
    sink: {kind: sql, whole: true}
  - {name: "github.com/Masterminds/squirrel.**.{From,OrderBy,GroupBy}", sink: {kind: sql, arg: "*"}}
  - {name: "github.com/Masterminds/squirrel.**.{Select,Columns,Insert,Into,Update,Table,Delete,Options}", sink: {kind: sql, arg: "*", whole: true}}
  - {name: "github.com/Masterminds/squirrel.**.{Column,Set,OrderByClause}", sink: {kind: sql, whole: true}}
  # The values of a map are bound, and its keys are not.
  - {name: "github.com/Masterminds/squirrel.**.{Where,Having}", where: [{shape: record}, {arg: "0.%key", shape: request}], sink: {kind: sql, arg: "0.%key", whole: true}}
  - {name: github.com/Masterminds/squirrel.Expr, sink: {kind: sql}}
  - {name: "github.com/Masterminds/squirrel.**.{ToSql,MustSql}", cleans: sql}
  - name: "github.com/uptrace/bun.{DB,Tx,IDB,SelectQuery}.**.{Where,WhereOr,Having,Join,OrderExpr,GroupExpr,ColumnExpr,TableExpr}"
    sink: {kind: sql}
  - {name: "github.com/uptrace/bun.{DB,Tx,IDB}.{NewRaw,Exec,Query,QueryRow}", sink: {kind: sql}}
  - name: "{xorm.io,github.com/go-xorm}/xorm.{Engine,Session,NewEngine}.**.{SQL,Where,And,Or,OrderBy,GroupBy,Having,Query,QueryString,Exec}"
    sink: {kind: sql, whole: true}
  # A condition binds its values. Only a column's name, or an expression, is written into the statement.
  - {name: "xorm.io/builder.{In,NotIn,Expr}", sink: {kind: sql, whole: true}, cleans: sql}
  - {name: ["xorm.io/builder.{And,Or,Eq,Neq,Lt,Lte,Gt,Gte,Like,Between}", "xorm.io/builder.*.{And,Or}"], cleans: sql}
  - {name: "github.com/{astaxie/beego,beego/beego/client}/orm.{NewOrm,Ormer}.Raw", sink: {kind: sql}}
  - {name: github.com/gocql/gocql.Session.Query, sink: {kind: sql}}
