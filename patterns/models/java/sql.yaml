library: JDBC, Spring JDBC, JPA and Hibernate
docs:
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.sql/java/sql/package-summary.html
  - https://docs.spring.io/spring-framework/reference/data-access/jdbc/core.html
  - https://jakarta.ee/specifications/persistence/3.1/apidocs/
rows:
  - {name: "{java.sql.DriverManager,javax.sql.DataSource}.getConnection", returns: java.sql.Connection}
  - {name: java.sql.DriverManager.getConnection, sink: {kind: url}}
  - {name: "{java.sql.Connection,?}.createStatement", sure: true, returns: java.sql.Statement}
  - {name: "{java.sql.Connection,?}.{prepareStatement,prepareCall}", sure: true, sink: {kind: sql}, returns: java.sql.PreparedStatement}
  - {name: "java.sql.Statement.{execute,executeQuery,executeUpdate,executeLargeUpdate,addBatch}", sink: {kind: sql}}
  - {name: "java.sql.{Statement,PreparedStatement,CallableStatement}.{executeQuery,getResultSet}", returns: java.sql.ResultSet}
  - {name: "java.sql.{PreparedStatement,CallableStatement}.{setString,setObject,execute,executeUpdate}", passes: {}}
  - {name: "java.sql.ResultSet.{getString,getNString,getObject}", source: stored}
  - {name: "java.sql.Statement.{enquoteLiteral,enquoteIdentifier}", cleans: [sql, own-quotes]}

  - name:
      - "org.springframework.jdbc.core.{JdbcTemplate,JdbcOperations,namedparam.NamedParameterJdbcTemplate,namedparam.NamedParameterJdbcOperations}.{execute,query,queryForObject,queryForList,queryForMap,queryForRowSet,queryForStream,queryForInt,queryForLong,update,batchUpdate}"
      - "org.springframework.{jdbc.core.simple.JdbcClient,r2dbc.core.DatabaseClient}.sql"
      - "org.springframework.data.jpa.domain.JpaSort.unsafe"
      - "{javax,jakarta}.persistence.EntityManager.{createQuery,createNativeQuery,createStoredProcedureQuery}"
      - "org.hibernate.{Session,StatelessSession}.{createQuery,createSQLQuery,createNativeQuery,createSelectionQuery,createMutationQuery}"
      - "org.hibernate.criterion.Restrictions.sqlRestriction"
      - "org.jooq.{DSLContext,impl.DSL}.{query,resultQuery,condition,sql}"
      - "org.jdbi.v3.core.Handle.{execute,select,createQuery,createUpdate,createCall,createScript}"
      - "org.apache.commons.dbutils.QueryRunner.{query,update}"
      - "android.database.sqlite.SQLiteDatabase.{rawQuery,execSQL}"
    where: [{not: true, names: ["{javax,jakarta}.persistence.criteria.**", "{javax,jakarta}.persistence.EntityManager.getCriteriaBuilder.**"]}]
    sink: {kind: sql, whole: true}
  - {name: "org.hibernate.SessionFactory.{openSession,getCurrentSession}", returns: org.hibernate.Session}
  - {name: "{javax,jakarta}.persistence.EntityManagerFactory.createEntityManager", returns: jakarta.persistence.EntityManager}
  - {name: "{javax,jakarta}.persistence.**.{setParameter,setMaxResults,setFirstResult}", passes: {}}

  - name:
      - "com.baomidou.mybatisplus.core.{conditions,toolkit.Wrappers}.**.{last,apply,having,exists,notExists,setSql}"
      - "org.apache.ibatis.jdbc.SQL.**.{SELECT,FROM,JOIN,WHERE,SET,GROUP_BY,HAVING,ORDER_BY}"
      - com.github.pagehelper.PageHelper.orderBy
    sink: {kind: sql}
  - {name: "com.baomidou.mybatisplus.core.{conditions,toolkit.Wrappers}.**.{inSql,notInSql}", sink: {kind: sql, arg: 1}}
  # The column of an ordering is written into the statement. What OrderItem takes out of it leaves a function's call.
  - name:
      - "com.baomidou.mybatisplus.core.{conditions.query.QueryWrapper,toolkit.Wrappers.query}.**.{orderByAsc,orderByDesc,groupBy}"
      - "com.baomidou.mybatisplus.core.metadata.OrderItem.{asc,desc,ascs,descs,setColumn}"
    sink: {kind: sql, arg: "*", whole: true}
  - {name: "com.baomidou.mybatisplus.core.{conditions.query.QueryWrapper,toolkit.Wrappers.query}.**.orderBy", sink: {kind: sql, arg: 2, whole: true}}

  # The receiver's type is often out of sight, behind a base class or a factory.
  - {name: "?.{executeQuery,executeUpdate,createNativeQuery,createSQLQuery,queryForObject,queryForList,queryForMap,queryForRowSet}", sure: true, sink: {kind: sql, whole: true}}
  - {name: "?.{execute,query,update,batchUpdate,addBatch,createQuery,fetch}", sure: true, where: [{shape: sql}], sink: {kind: sql}}

  # An entity bound from the request takes every field that the sender names, its rights among them.
  - name: "?.{save,saveAndFlush,saveOrUpdate,persist,merge}"
    where:
      - {exposes: '\b(isAdmin|admin|roles?|authorities|permissions|superuser)\s*[;=]'}
      - {not: true, exposes: '(?s)(JsonIgnore|READ_ONLY)\b.*\b(isAdmin|admin|roles?|authorities|permissions|superuser)\s*[;=]'}
    sink: {kind: mass-assignment, whole: true}
