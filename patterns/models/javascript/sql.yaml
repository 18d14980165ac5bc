library: SQL drivers
docs:
  - https://node-postgres.com/apis/client
  - https://github.com/mysqljs/mysql#readme
  - https://github.com/TryGhost/node-sqlite3/wiki/API
  - https://github.com/WiseLibs/better-sqlite3/blob/master/docs/api.md
  - https://github.com/tediousjs/node-mssql#readme
  - https://github.com/porsager/postgres#readme
rows:
  # Supabase's client takes these filters in PostgREST's own syntax, where a comma starts another condition.
  - {name: "?.or", where: [{shape: built}, {matches: '\w\.(eq|neq|gte?|lte?|i?like|in|cs)\.'}], sure: true, sink: {kind: nosql, as: sql}}
  - name:
      - "pg.{Pool,Client,PoolClient,ClientBase}"
      - "{mysql,mysql2,mysql2/promise,promise-mysql,mariadb,oracledb,snowflake-sdk}.{createConnection,createPool,createPoolCluster,getConnection,Connection,Pool,PoolConnection}"
      - "{@neondatabase/serverless,@vercel/postgres,cassandra-driver}.{Pool,Client,createPool,createClient}"
      - "{@libsql/client,@clickhouse/client}.createClient"
      - "@planetscale/database.connect"
      - "mssql.{connect,ConnectionPool,Request}"
      - "sql.Connection.{connect,getConnection,promise,request,input}"
    returns: sql.Connection
    passes: {}
  - {name: "sql.Connection.{connect,getConnection}", callback: {params: [$exception, sql.Connection]}}
  - {name: "{sql.Connection,mssql}.{query,execute,prepare,batch}", sink: {kind: sql, arg: [0, 0.text, 0.sql, 0.query, 0.sqlText], whole: true}, source: stored, callback: {params: [$exception, $stored]}}
  # MySQL's drivers spell out an object as its columns and their values.
  - {name: "{sql.Connection,?}.query", where: [{matches: '(?i)\bSET\s+\?'}], sure: true, sink: {kind: mass-assignment, arg: [1, "1.0"], whole: true}}
  - {name: ["{sql.Connection,mysql,mysql2,mysql2/promise,sqlstring,pg}.{escape,escapeId,escapeLiteral,escapeIdentifier}", "pg-format.{ident,literal}", "pg-escape.{ident,literal}"], cleans: [sql, own-quotes]}
  - {name: "{sql.Connection,mysql,mysql2,mysql2/promise,sqlstring}.format", passes: {from: 0}}
  - {name: [pg-format, "{sql-template-strings,sql-template-tag}{,.SQL}", "{@vercel/postgres,slonik,bun}.sql"], passes: {from: 0}}

  - {name: sqlite3.verbose, returns: sqlite3}
  - {name: ["{sqlite3,sqlite3.cached,sqlite,bun:sqlite,duckdb}.Database", "sqlite.{open,DatabaseSync}", "better-sqlite3{,.Database}"], returns: sqlite.Connection, passes: {}}
  - {name: "sqlite.Connection.{run,get,all,each,exec,prepare,query,pragma}", sink: {kind: sql, whole: true}, source: stored, callback: {params: [$exception, $stored]}}
  - {name: "sqlite.Connection.{prepare,query}.{run,get,all,iterate,bind}", source: stored}

  - {name: "pg-promise.{query,none,one,oneOrNone,many,manyOrNone,any,result,multi}", sink: {kind: sql, whole: true}, source: stored}
  - {name: ["postgres.unsafe", "slonik.sql.raw", "tedious.Request"], sink: {kind: sql}, source: stored}
  - {name: "neo4j-driver.driver{.executeQuery,.session.run}", sink: {kind: sql}, source: stored}

  # A connection often comes from elsewhere; text that reads as SQL shows what it is.
  - name: "?.{query,execute,exec,run,all,get,each,prepare,raw,unsafe,one,oneOrNone,many,manyOrNone,any,none,queryAsync,executeQuery,executeSql,runAsync,allAsync,getAsync}"
    where: [{shape: sql}]
    sure: true
    sink: {kind: sql, whole: true}
    source: stored
    callback: {params: [$exception, $stored]}
  - {name: "?.query", where: [{arg: [0.text, 0.sql, 0.query], shape: sql}], sure: true, sink: {kind: sql, arg: [0.text, 0.sql, 0.query]}, source: stored}
  - name: "?.{query,execute}"
    where: [{arg: this, called: [db, database, pool, conn, connection, sequelize, data_source, query_runner]}]
    sink: {kind: sql, whole: true}
    source: stored
