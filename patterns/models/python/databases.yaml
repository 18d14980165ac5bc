library: DB-API drivers, asyncpg, SQLAlchemy, peewee and pandas
docs:
  - https://peps.python.org/pep-0249/
  - https://docs.sqlalchemy.org/en/20/core/sqlelement.html
  - https://magicstack.github.io/asyncpg/current/api/
  - https://www.psycopg.org/psycopg3/docs/api/sql.html
rows:
  # Connections and cursors of every driver go by one name, as their methods overlap.
  - name:
      - "{sqlite3,aiosqlite,psycopg,psycopg2,pymysql,MySQLdb,mysql.connector,mariadb,pyodbc,pymssql,cx_Oracle,oracledb,duckdb,aiomysql,aiopg,asyncpg,snowflake.connector}.{connect,Connection,Cursor,create_pool,Pool}"
      - "{psycopg.AsyncConnection,psycopg_pool.ConnectionPool,psycopg_pool.AsyncConnectionPool,databases.Database,cs50.SQL}"
      - "{flask_mysqldb.MySQL.connection,flaskext.mysql.MySQL.connect,psycopg2.pool.*.getconn}"
      - dbapi.Connection.{cursor,acquire,connection,connect}
      - "?.cursor"
    sure: true
    returns: dbapi.Connection
    passes: {}
  - {variable: [cursor, cur, conn, connection], returns: dbapi.Connection}
  - name: "dbapi.Connection.{execute,executemany,executescript,mogrify,copy_expert,prepare,fetch,fetchrow,fetchval,fetch_one,fetch_all,fetch_val}"
    sink: {kind: sql, arg: [0, sql, query, operation]}
    source: stored
    returns: dbapi.Connection
  - {name: ["dbapi.Connection.{fetchone,fetchall,fetchmany}", "?.{fetchone,fetchall,fetchmany}"], sure: true, source: stored}
  - {name: "dbapi.Connection.{lastrowid,rowcount,description}", cleans: all}
  - name: "?.{execute,executemany,executescript,execute_sql,execute_query,exec_driver_sql,raw,query,sql,fetch,fetchrow,fetchval,fetch_one,fetch_all}"
    where: [{arg: [0, sql, query], shape: sql}]
    sure: true
    sink: {kind: sql, arg: [0, sql, query]}
    source: stored
  - {name: "{psycopg,psycopg2}.sql.SQL", sink: {kind: sql}, passes: {}}
  - {name: ["{psycopg,psycopg2}.sql.SQL.{format,join}"], passes: {}}
  - name: ["{psycopg,psycopg2}.sql.{Identifier,Literal}", psycopg2.extensions.quote_ident, dbapi.Connection.escape]
    cleans: sql
  - {name: "{pymysql,pymysql.converters,MySQLdb,dbapi.Connection}.escape_string", cleans: [sql, sql-string]}
  # Django puts quotes around a name, and leaves those within it.
  - {name: &quoted [dbapi.Connection.ops.quote_name, "?.quote_name"], sure: true, passes: {from: 0}}
  - {name: *quoted, where: [{shape: request, not: true}], sure: true, cleans: sql}
  - {name: "psycopg2.extras.{execute_values,execute_batch}", sink: {kind: sql, arg: 1}, passes: {}}
  - {name: "pandas.{read_sql,read_sql_query}", sink: {kind: sql, arg: [0, sql]}, source: stored}
  - {name: ["duckdb.{sql,execute,query}", "peewee.{SQL,*.execute_sql,Model.raw}", google.cloud.bigquery.Client.query], sink: {kind: sql}, passes: {}}

  - {name: ["{sqlalchemy,sqlalchemy.sql,sqlalchemy.sql.expression,sqlmodel,flask_sqlalchemy.SQLAlchemy}.{text,literal_column}"], sink: {kind: sql, arg: [0, text]}, passes: {}}
  - name:
      - "{sqlalchemy,sqlmodel}.create_engine"
      - sqlalchemy.{engine.,}{Engine,Connection}
      - sqlalchemy.orm.{Session,sessionmaker,scoped_session}
      - sqlalchemy.ext.asyncio.{AsyncSession,async_sessionmaker,create_async_engine,AsyncConnection}
      - sqlalchemy.orm.Session.{connect,begin,connection}
      - flask_sqlalchemy.SQLAlchemy.{session,engine}
      - sqlmodel.Session
    returns: sqlalchemy.orm.Session
    passes: {}
  - {name: "sqlalchemy.orm.Session.{execute,exec_driver_sql,exec,scalar,scalars}", sink: {kind: sql, arg: [0, statement], whole: true}, source: stored}
  # Expressions bind their values.
  - {name: ["{sqlalchemy,sqlalchemy.future,sqlalchemy.sql,sqlmodel,flask_sqlalchemy.SQLAlchemy}.{select,insert,update,delete,and_,or_,not_,bindparam,exists}"], passes: {}, returns: sqlalchemy.Select}
  - {name: ["sqlalchemy.Select.*", "sqlalchemy.func.*"], passes: {}, returns: sqlalchemy.Select}
  - {name: "?.{on_conflict_do_update,on_conflict_do_nothing,on_duplicate_key_update}", sure: true, passes: {}, returns: sqlalchemy.Select}
  - {name: "sqlalchemy.{Select,orm.Query}.{prefix_with,suffix_with,with_statement_hint}", sink: {kind: sql, arg: "0.."}}
  - {name: "sqlalchemy.{Select,orm.Query}.with_hint", sink: {kind: sql, arg: [1, text]}}
  - {name: "?.{op,bool_op}", where: [{depends: [sqlalchemy, flask-sqlalchemy, sqlmodel]}], sink: {kind: sql}}
  - name: [flask_sqlalchemy.SQLAlchemy.Model, "sqlalchemy.orm.{DeclarativeBase,declarative_base}", sqlalchemy.ext.declarative.declarative_base]
    returns: sqlalchemy.orm.DeclarativeBase
  - {name: [flask_sqlalchemy.SQLAlchemy.Model, "sqlalchemy.{orm,ext.declarative}.{DeclarativeBase,declarative_base}", peewee.Model.create, mongoengine.Document], sink: {kind: mass-assignment, arg: spread, whole: true}}
  - name: ["sqlalchemy.orm.{Session,DeclarativeBase}.query", "sqlalchemy.orm.Query.{filter,filter_by,order_by,group_by,join,limit,offset,options,distinct}"]
    passes: {}
    returns: sqlalchemy.orm.Query
  - {name: ["sqlalchemy.orm.Query.{get,get_or_404,first,first_or_404,one,one_or_none,all,all.[],[]}", sqlalchemy.orm.Session.get], source: stored, returns: sqlalchemy.Row}
  - {name: "{sqlalchemy,flask_sqlalchemy.SQLAlchemy}.Column", where: [{arg: [0, 1], names: ["{sqlalchemy,flask_sqlalchemy.SQLAlchemy}.{String,Text,Unicode,UnicodeText}"]}], source: stored}
  - {name: ["sqlalchemy.Row.id", "sqlalchemy.orm.Query.{count,delete}"], cleans: all}
  # Before SQLAlchemy 1.3 plain text was taken for SQL.
  - {name: "sqlalchemy.orm.Query.{filter,order_by,group_by,having}", where: [{shape: built}, {depends: sqlalchemy>=1.3, not: true}], sink: {kind: sql}}
  - {name: sqlalchemy.orm.Query.update, sink: {kind: mass-assignment, whole: true}, passes: {}}
  - {name: "sqlalchemy.orm.Session.{add,delete,merge,commit,refresh}", passes: {}}
