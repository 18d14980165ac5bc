library: Query builders and ORMs
docs:
  - https://knexjs.org/guide/raw.html
  - https://sequelize.org/docs/v6/core-concepts/raw-queries/
  - https://typeorm.io/docs/query-builder/select-query-builder
  - https://www.prisma.io/docs/orm/prisma-client/using-raw-sql/raw-queries
  - https://mikro-orm.io/docs/query-builder
  - https://orm.drizzle.team/docs/sql
rows:
  # knex and Objection
  - {name: ["knex.{knex,Knex}", objection.Model.query], returns: knex}
  - {variable: knex, returns: knex}
  - {name: [knex, "knex.**.{select,from,where,andWhere,orWhere,whereIn,whereNot,join,leftJoin,orderBy,limit,offset,first,returning,insert,update,del}"], source: stored}
  - {name: ["knex.**.raw", objection.raw], sink: {kind: sql}, source: stored}
  - {name: "?.{whereRaw,orWhereRaw,andWhereRaw,havingRaw,orHavingRaw,orderByRaw,groupByRaw,joinRaw,fromRaw}", sure: true, sink: {kind: sql}, passes: {from: this}}
  - {name: "knex.**.withRaw", sink: {kind: sql, arg: 1}, passes: {from: this}}
  - {name: "knex.**.{insert,update,patch}", sink: {kind: mass-assignment, whole: true}}
  - {name: knex.transaction, callback: {params: [knex]}, returns: knex}

  # Sequelize
  - {name: ["{sequelize,sequelize-typescript,@sequelize/core}.Sequelize", "?.{sequelize,Sequelize}"], sure: true, returns: sequelize, passes: {}}
  - {variable: sequelize, returns: sequelize}
  - {name: ["sequelize.{define,model,models.*}", "{sequelize-typescript,@sequelize/core}.Model"], returns: sequelize.Model}
  - {name: sequelize.query, sink: {kind: sql, arg: [0, 0.query], whole: true}, source: stored}
  - {name: "sequelize.{literal,fn}", sink: {kind: sql}, passes: {}}
  - {name: sequelize.cast, sink: {kind: sql, arg: 1}, passes: {}}
  - {name: sequelize.escape, cleans: [sql, own-quotes]}
  - {name: "sequelize.Model.{scope,unscoped}", returns: sequelize.Model, passes: {}}
  - {name: "sequelize.Model.{findAll,findOne,findByPk,findById,find,findAndCountAll,findOrCreate,create,build,update,upsert,bulkCreate}", source: stored, returns: sequelize.Model}
  - {name: "sequelize.Model.{count,destroy}", passes: {}}
  - {name: "sequelize.Model.{create,build,update,upsert,bulkCreate}", where: [{arg: 1.fields, absent: true}], sink: {kind: mass-assignment, whole: true}}
  # Before version 4, a condition may be SQL text.
  - {name: "{sequelize.Model,?}.{findAll,findOne,find,findAndCountAll,count,destroy}", where: [{arg: 0.where, shape: built}], sure: true, sink: {kind: sql, arg: 0.where, whole: true}, source: stored}
  # Models are often gathered into one object by a loop over their folder.
  - name: "?.{create,build,update,upsert,bulkCreate}"
    where:
      - {shape: request}
      - {arg: 1.fields, absent: true}
      - any:
          - {arg: this, written: '(^|\.)(db|models?)\.[A-Z]\w*$'}
          - {arg: this, written: '^[A-Z][a-z]\w*$', depends: [sequelize, mongoose]}
          - {arg: this, from: stored}
    sink: {kind: mass-assignment, whole: true}
    source: stored

  # TypeORM and MikroORM
  - name:
      - "typeorm.{DataSource,Connection,EntityManager,QueryRunner,Repository,BaseEntity,getConnection,createConnection,getManager,getRepository}"
      - "{@mikro-orm/core,@mikro-orm/postgresql,@mikro-orm/mysql,@mikro-orm/sqlite,@mikro-orm/knex}.{EntityManager,EntityRepository}"
      - "orm.Manager.{manager,getRepository,createQueryRunner,getConnection,initialize,fork,getEntityManager}"
    returns: orm.Manager
    passes: {}
  - {name: orm.Manager.transaction, callback: {params: [orm.Manager], yields: true}}
  - {name: "orm.Manager.{query,execute}", sink: {kind: sql}, source: stored}
  - {name: "orm.Manager.{find,findAll,findBy,findOne,findOneBy,findOneOrFail,findOneByOrFail,findAndCount,findAndCountBy,count,countBy,exists,existsBy,delete,remove}", source: stored}
  - {name: "orm.Manager.{create,save,insert,update,merge,preload,assign,upsert}", sink: {kind: mass-assignment, arg: -1, whole: true}, source: stored}
  - {name: "@mikro-orm/core.wrap.assign", sink: {kind: mass-assignment, whole: true}}
  - {name: ["?.createQueryBuilder", "typeorm.{SelectQueryBuilder,WhereExpressionBuilder}"], sure: true, returns: orm.Builder, passes: {}}
  - {name: "orm.Builder.{where,andWhere,orWhere,having,andHaving,orHaving,orderBy,addOrderBy,groupBy,addGroupBy,select,addSelect}", sink: {kind: sql, whole: true}, returns: orm.Builder, passes: {}}
  - {name: "orm.Builder.{leftJoin,innerJoin,leftJoinAndSelect,innerJoinAndSelect}", sink: {kind: sql, arg: 2}, returns: orm.Builder, passes: {}}
  - {name: "orm.Builder.{left,inner}JoinAndMap{One,Many}", sink: {kind: sql, arg: 3}, returns: orm.Builder, passes: {}}
  - {name: "orm.Builder.{from,addFrom,subQuery,update,delete,insert,into,values,set,setParameter,setParameters,limit,offset,skip,take,distinct,distinctOn,whereInIds,andWhereInIds,withDeleted,setLock,cache}", returns: orm.Builder, passes: {}}
  - {name: "orm.Builder.{getMany,getOne,getOneOrFail,getRawAndEntities,getRawMany,getRawOne,getManyAndCount,execute}", source: stored}
  - {name: typeorm.Brackets, callback: {params: [orm.Builder]}, passes: {}}
  - {name: "{typeorm.Raw,@mikro-orm/core.raw}", sink: {kind: sql, whole: true}, passes: {}}

  # Prisma, Drizzle and Kysely. Their tagged templates bind each hole.
  - {name: "?.{$queryRawUnsafe,$executeRawUnsafe}", sure: true, sink: {kind: sql}, source: stored}
  - {name: "?.{$queryRaw,$executeRaw}", sure: true, source: stored}
  - {name: ["@prisma/client.Prisma.raw", "{drizzle-orm,kysely}.sql.raw"], sink: {kind: sql}, passes: {}}
  - {name: ["@prisma/client.Prisma.{sql,join}", "{drizzle-orm,kysely}.sql"], passes: {}}
  # A client that is generated into the project is seldom committed with it.
  - {name: "?.raw", where: [{arg: this, called: prisma}], sure: true, sink: {kind: sql}, passes: {}}
  - name: "?.{create,createMany,update,updateMany,upsert}"
    where: [{arg: this, written: '(^|\.)prisma\.[a-z]\w*$'}]
    sure: true
    sink: {kind: mass-assignment, arg: [0.data, 0.create, 0.update], whole: true}
    source: stored
  - {variable: prisma, returns: "@prisma/client.PrismaClient"}
  - {name: "@prisma/client.PrismaClient.*.{findMany,findFirst,findUnique,findFirstOrThrow,findUniqueOrThrow,create,update,upsert,delete,count}", source: stored}
  - {name: "@prisma/client.PrismaClient.*.{create,createMany,update,updateMany,upsert}", sink: {kind: mass-assignment, arg: [0.data, 0.create, 0.update], whole: true}}
  - {name: "@prisma/client.PrismaClient.*.{findFirst,findMany,updateMany,deleteMany}", sink: {kind: nosql, arg: 0.where, whole: true}}
  # A field of a filter takes an operator, such as {not: ""}, in place of a value.
  - {name: "@prisma/client.PrismaClient.*.{updateMany,deleteMany}", sink: &operator {kind: nosql, arg: "0.where.*", whole: true, minor: true}}
  # In place of anything but a credential, it finds only a record that the sender could have named.
  - {name: "@prisma/client.PrismaClient.*.findFirst{,OrThrow}", where: [{arg: 0.where.%key, matches: '(?i)(token|pass(word)?|secret|code|key|hash|otp|pin|nonce)$'}], sink: *operator}
  - {name: "drizzle-orm/{node-postgres,postgres-js,neon-http,neon-serverless,vercel-postgres,pglite,mysql2,better-sqlite3,libsql,d1}.drizzle", returns: drizzle.Database, passes: {}}
  - {name: "drizzle.Database.{update.set,insert.values}", sink: {kind: mass-assignment, whole: true}, passes: {}}

  # Whatever the model is, these return what is stored and not what was asked for.
  - {name: "?.{findAll,findByPk,findById,findOne,findOneBy,findMany,findFirst,findUnique,findAndCountAll}", sure: true, source: stored}
