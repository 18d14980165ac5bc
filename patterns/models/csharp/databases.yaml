library: ADO.NET, Entity Framework, Dapper, MongoDB and directories
docs:
  - https://learn.microsoft.com/dotnet/api/system.data.common
  - https://learn.microsoft.com/ef/core/querying/sql-queries
  - https://github.com/DapperLib/Dapper
  - https://github.com/mongodb/mongo-csharp-driver
  - https://learn.microsoft.com/dotnet/api/system.directoryservices
rows:
  - name:
      - "{System,Microsoft}.Data.SqlClient.Sql{Command,DataAdapter}"
      - "System.Data.{Odbc.Odbc,OleDb.OleDb,SQLite.SQLite}{Command,DataAdapter}"
      - "{Microsoft.Data.Sqlite.SqliteCommand,Mono.Data.Sqlite.Sqlite{Command,DataAdapter},Npgsql.Npgsql{Command,BatchCommand,DataAdapter}}"
      - "{MySql.Data.MySqlClient,MySqlConnector}.MySql{Command,DataAdapter}"
      - "{Oracle.ManagedDataAccess.Client.Oracle{Command,DataAdapter},Npgsql.NpgsqlDataSource.CreateCommand,Dapper.CommandDefinition}"
    sink: {kind: sql, arg: [0, cmdText, commandText], whole: true}
    returns: System.Data.Common.DbCommand
  - {name: "MySql.Data.MySqlClient.MySqlHelper.Execute{Scalar,NonQuery,Reader,Dataset,DataRow}", sink: {kind: sql, arg: 1, whole: true}}
  - {name: [System.Data.IDbCommand, "?.CreateCommand"], sure: true, returns: System.Data.Common.DbCommand}
  - {name: [System.Data.Common.DbCommand.CommandText, "?.CommandText"], sure: true, sink: {kind: sql}}
  - {name: "System.Data.Common.DbCommand.{Parameters.{Add,AddWithValue},ExecuteNonQuery{,Async}}", passes: {}}
  - {name: "System.Data.Common.DbCommand.ExecuteReader{,Async}", passes: {}, returns: System.Data.Common.DbDataReader}
  - name: ["System.Data.{IDataReader,IDataRecord}", "{System,Microsoft}.Data.SqlClient.SqlDataReader", Npgsql.NpgsqlDataReader]
    returns: System.Data.Common.DbDataReader
  - {name: "System.Data.Common.DbDataReader.{GetString,GetValue,[]}", source: stored}
  - {name: "System.Data.{DataSet.Tables.[],DataSet.Tables.*}", returns: System.Data.DataTable}
  - {name: "System.Data.DataTable.Rows.[]", returns: System.Data.DataRow}
  - {name: "System.Data.DataRow.[]", source: stored}
  - {name: "?.QuoteIdentifier", sure: true, cleans: sql}

  # FromSql, ExecuteSql and their Interpolated forms bind each hole of their text.
  - {name: "?.{FromSqlRaw,ExecuteSqlRaw,ExecuteSqlRawAsync,SqlQueryRaw,ExecuteSqlCommand,ExecuteSqlCommandAsync}", sure: true, sink: {kind: sql, arg: [0, sql], whole: true}}
  - {name: "?.{FromSql,FromSqlInterpolated,ExecuteSql,ExecuteSqlAsync,ExecuteSqlInterpolated,ExecuteSqlInterpolatedAsync,SqlQuery}", sure: true, passes: {}}
  # Entity Framework 6 has a method of that name which takes plain text.
  - {name: "?.SqlQuery", sure: true, where: [{depends: EntityFramework}], sink: {kind: sql, whole: true}}
  - {name: "?.{Find,FindAsync,Include,ThenInclude}", sure: true, where: [{arg: this, names: &table [Microsoft.EntityFrameworkCore.DbSet, System.Linq.IQueryable]}, {shape: function, not: true}], does: element, passes: {from: this}}
  - {name: "?.{Include,ThenInclude}", sure: true, where: [{shape: function}], does: same, passes: {from: this}}

  - {name: "?.{CreateSQLQuery,CreateQuery}", sure: true, where: [{shape: sql}], sink: {kind: sql, whole: true}}
  # Dynamic LINQ and a table in memory take conditions as text.
  - {name: ["?.Where", System.Data.DataTable.Select], where: [{shape: built}], sink: {kind: sql, whole: true}}

  # Dapper's methods extend any connection.
  - name:
      - "?.{Query,QueryFirst,QueryFirstOrDefault,QuerySingle,QuerySingleOrDefault,QueryMultiple}{,Async}"
      - "?.{Execute,ExecuteScalar,ExecuteReader}{,Async}"
    sure: true
    where:
      - any:
          - {arg: [0, sql], shape: sql}
          - {arg: this, called: [connection, conn, con, cnn]}
          - {arg: this, names: ["System.Data.{IDbConnection,Common.DbConnection}", "{System,Microsoft}.Data.SqlClient.SqlConnection", Npgsql.NpgsqlConnection, Microsoft.Data.Sqlite.SqliteConnection]}
      - any: [{arg: [0, sql], shape: [built, constant]}, {arg: [0, sql], names: System.String}, {arg: [0, sql], shape: request}]
      - {arg: [0, sql], shape: record, not: true}
    sink: {kind: sql, arg: [0, sql], whole: true}

  # Text that is parsed as a filter can hold operators, so it is judged as a script is.
  - {name: "MongoDB.{Bson.BsonDocument.Parse,Driver.JsonFilterDefinition,Bson.BsonJavaScript}", sink: {kind: nosql, as: code}}
  - name: "MongoDB.Driver.{IMongoCollection,IMongoDatabase.GetCollection}.{Find,FindAsync,DeleteOne,DeleteOneAsync,DeleteMany,DeleteManyAsync,CountDocuments}"
    where: [{shape: built}]
    sink: {kind: nosql, as: code}

  - {name: System.DirectoryServices.DirectorySearcher.Filter, sink: {kind: ldap}}
  - {name: System.DirectoryServices.DirectorySearcher, where: [{not: true, names: System.DirectoryServices.DirectoryEntry}], sink: {kind: ldap, whole: true}}
  - {name: "System.DirectoryServices.{DirectorySearcher,Protocols.SearchRequest}", sink: {kind: ldap, arg: 1, whole: true}}
  - {name: System.DirectoryServices.DirectoryEntry, where: [{shape: built}, {from: remote}], sink: {kind: ldap}}
