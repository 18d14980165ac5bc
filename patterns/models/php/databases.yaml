library: PDO, mysqli, the other drivers, and Doctrine
docs:
  - https://www.php.net/manual/en/book.pdo.php
  - https://www.php.net/manual/en/book.mysqli.php
  - https://www.doctrine-project.org/projects/doctrine-dbal/en/current/reference/security.html
  - https://www.doctrine-project.org/projects/doctrine-orm/en/current/reference/security.html
rows:
  - {name: ["php.{PDO,mysqli,SQLite3}", "php.mysqli_{connect,init}", php.PDO.connect], returns: sql.Connection, passes: {}}
  - {variable: [pdo, $pdo, dbh, $dbh, mysqli, $mysqli], returns: sql.Connection}
  - {name: "sql.Connection.{query,execute_query,querySingle}", sink: &statement {kind: sql, arg: [0, query, statement]}, source: stored, returns: sql.Statement}
  - {name: "sql.Connection.{exec,prepare,real_query,multi_query}", sink: *statement, passes: {}, returns: sql.Statement}
  - {name: ["php.{PDOStatement,mysqli_stmt,mysqli_result}", sql.Statement.get_result], returns: sql.Statement}
  - {name: "sql.Statement.{fetch,fetchAll,fetchObject,fetchArray,fetch_assoc,fetch_array,fetch_row,fetch_object,fetch_all}", source: stored}
  - {name: ["sql.Statement.{execute,bindValue,bindParam,bind_param,rowCount,fetchColumn}", sql.Connection.lastInsertId], passes: {}}
  - {name: "sql.{Statement,Connection}.{num_rows,affected_rows,insert_id}", cleans: all}
  - {name: "php.mysqli_{query,real_query,multi_query,execute_query,prepare}", sink: {kind: sql, arg: [1, query]}, passes: {}}
  - {name: "php.mysql_{query,unbuffered_query}", sink: {kind: sql}, passes: {}}
  - {name: "php.pg_{query,send_query,prepare}", sink: {kind: sql, arg: -1}, passes: {}}
  - {name: php.pg_query_params, sink: {kind: sql, arg: -2}, passes: {}}
  - {name: "php.{sqlsrv_query,sqlsrv_prepare,oci_parse,odbc_exec}", sink: {kind: sql, arg: 1}, passes: {}}
  - {name: ["php.{mysqli,mysql,pg}_fetch_{assoc,array,row,object}", "php.{mysqli,pg}_fetch_all"], source: stored}
  - {name: ["php.{mysqli,mysql,pg}_{num_rows,affected_rows}", "php.{mysqli,mysql}_insert_id"], cleans: all}
  # The first two kinds add the quotes themselves.
  - {name: ["{sql.Connection,Doctrine.DBAL.Connection}.quote", Doctrine.DBAL.Connection.quoteIdentifier], passes: {from: 0}, cleans: [sql, own-quotes]}
  - {name: "php.pg_escape_{literal,identifier}", passes: {from: -1}, cleans: [sql, own-quotes]}
  - {name: [sql.Connection.escapeString, "?.{real_escape_string,escape_string}", "php.{mysqli_real_escape_string,mysqli_escape_string,pg_escape_string}"], sure: true, passes: {from: -1}, cleans: [sql, sql-string]}
  - {name: "php.mysql_{real_,}escape_string", passes: {from: 0}, cleans: [sql, sql-string]}
  # A connection often comes from elsewhere; text that reads as SQL shows what it is.
  - {name: "?.{query,exec,execute,prepare,multi_query,executeQuery,executeStatement,createQuery,select}", where: [{shape: sql}], sure: true, sink: {kind: sql, whole: true}, passes: {}, returns: sql.Statement}
  - {name: "?.{fetch_assoc,fetch_array,fetch_row,fetch_object}", sure: true, source: stored}

  - {name: [Doctrine.DBAL.DriverManager.getConnection, Doctrine.ORM.EntityManager.getConnection, Doctrine.Migrations.AbstractMigration.connection], returns: Doctrine.DBAL.Connection, passes: {}}
  - name: "Doctrine.DBAL.Connection.{executeQuery,executeStatement,executeUpdate,prepare,query,exec,fetch{,All}{Associative,Numeric},fetchOne,fetchFirstColumn,fetchAll{KeyValue,AssociativeIndexed},iterate{Associative,AssociativeIndexed,Numeric,KeyValue,Column},executeCacheQuery}"
    sink: {kind: sql, arg: [0, sql, query]}
    passes: {}
  - {name: [Doctrine.ORM.EntityManagerInterface, "Doctrine.Persistence.{ObjectManager,ManagerRegistry.getManager}", "?.getEntityManager"], sure: true, returns: Doctrine.ORM.EntityManager}
  - {name: "Doctrine.ORM.EntityManager.{createQuery,createNativeQuery}", sink: {kind: sql}, passes: {}}
  - {name: ["Doctrine.{ORM,DBAL.Query}.QueryBuilder", "?.createQueryBuilder"], sure: true, returns: &builder doctrine.Builder, passes: {}}
  - {name: "doctrine.Builder.{{where,andWhere,orWhere,having,andHaving,orHaving},{select,addSelect,groupBy,addGroupBy,orderBy,addOrderBy,from}}", sink: {kind: sql, arg: "0..", whole: true}, passes: {}, returns: *builder}
  - {name: "doctrine.Builder.{join,innerJoin,leftJoin,set}", sink: {kind: sql, arg: "0..", whole: true}, passes: {}, returns: *builder}
  - {name: "doctrine.Builder.{setParameter,setParameters,setMaxResults,setFirstResult,distinct,update,delete,getQuery,createNamedParameter,createPositionalParameter}", passes: {}, returns: *builder}
  - {name: doctrine.Builder.expr.literal, cleans: sql}
  - {name: "doctrine.Builder.expr.{in,notIn}", passes: {from: 0}}
  - {name: ["Doctrine.ORM.EntityManager.{find,getRepository,persist,remove}", "?.{findBy,findOneBy}"], sure: true, passes: {}}

  - {name: "MongoDB.{Collection,Client.*.*,Client.selectCollection}.{find,findOne,deleteOne,deleteMany,updateOne,updateMany,countDocuments}", sink: {kind: nosql}, passes: {}}
