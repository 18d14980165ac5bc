library: Active Record, Sequel and the database drivers
docs: [https://guides.rubyonrails.org/active_record_querying.html, https://api.rubyonrails.org/classes/ActiveRecord/Sanitization/ClassMethods.html, https://sequel.jeremyevans.net/rdoc/files/doc/security_rdoc.html]
rows:
  - {name: [ActiveRecord.Base, ApplicationRecord], returns: &relation ActiveRecord.Relation, sink: {kind: mass-assignment, whole: true}, passes: {from: 0}}

  # A hash is bound, and text is SQL. So is the first element of a list. A scope calls these by their bare names.
  - name: &conditions
      - "{ActiveRecord.Relation.,?.,}{where,rewhere,having,find_by,find_by!,find_sole_by,find_or_create_by,find_or_create_by!,find_or_initialize_by,delete_by,destroy_by,update_all,find_by_sql,count_by_sql}"
      - "ActiveRecord.Relation.{not,delete_all,destroy_all}"
    sure: true
    where: [&text {names: [Hash, Symbol, *relation], not: true}, &single {shape: record, not: true}]
    sink: {kind: sql, whole: true}
  - {name: *conditions, sure: true, where: [{shape: list}], sink: {kind: sql, arg: "0.0"}}
  - {name: "{ActiveRecord.Relation,?}.exists?", sure: true, where: [{shape: list}], sink: {kind: sql, arg: "0.0"}}
  - name: ["{ActiveRecord.Relation.,?.,}{joins,reselect,regroup}", "{ActiveRecord.Relation.,}{select,group,from,lock,count,sum,average,minimum,maximum}"]
    sure: true
    where: [*text, *single]
    sink: {kind: sql, arg: "0..", whole: true}
  # Lists and text have methods of these names too.
  - {name: "?.{select,group,from,lock}", where: [*text, *single, {shape: built}], sink: {kind: sql, whole: true}}
  - {name: "?.{select,group,sum,average,minimum,maximum}", where: [*text, *single, {shape: request}, {shape: built, not: true}, {arg: this, from: remote, not: true}], sink: {kind: sql, whole: true}}
  - {name: "{ActiveRecord.Relation.,}calculate", sink: {kind: sql, arg: 1, whole: true}}
  # Since Rails 6.1 these refuse text that is more than a column's name.
  - {name: "{ActiveRecord.Relation.,?.,}{order,reorder,pluck}", sure: true, where: [{depends: [rails<6.1, activerecord<6.1]}, *text, *single], sink: {kind: sql, arg: "0..", whole: true}}
  # Arel's predicates quote their values.
  - {name: "?.{eq,not_eq,gt,gteq,lt,lteq,in,not_in,between,matches,matches_regexp,does_not_match}{,_any,_all}", sure: true, passes: {}}
  - {name: [Arel.Nodes.build_quoted, "Arel.Nodes.{Quoted,Casted,BindParam}"], passes: {}}
  - {name: [Arel.sql, Arel.Nodes.SqlLiteral, Sequel.lit, "?.with_sql"], sure: true, sink: {kind: sql, whole: true}, passes: {}}

  - name:
      - "{ActiveRecord.Relation.,?.,}{where,rewhere,having,joins,left_joins,left_outer_joins,includes,preload,eager_load,references,order,reorder,reselect,unscoped,distinct,find_by,find_by!,find_by_*,find_or_create_by,find_or_create_by!,find_or_initialize_by}"
      - "ActiveRecord.Relation.{all,not,or,merge,select,group,from,lock,limit,offset,page,per,paginate,find,first,last,take,sole,pluck,pick,find_each,find_in_batches}"
    sure: true
    source: stored
    returns: *relation
  - {name: ["ActiveRecord.Relation.{count,sum,average,calculate,exists?,ids,to_sql}", "?.{id,*_id,*_ids,*_count,errors,exists?,to_sql}", "{ActiveRecord.Relation.,?.,}{table_name,table_name_*,quoted_table_name}"], sure: true, passes: {}}

  - name: ["ActiveRecord.Relation.{new,build,create,create!,update,update!,update_columns,assign_attributes,attributes,insert,insert_all,upsert}", "?.{update!,create!,update_columns,update_attributes,assign_attributes}"]
    sure: true
    where: [{absent: true, not: true}]
    sink: {kind: mass-assignment, arg: -1, whole: true}
    passes: {}
  - {name: "?.{update,create,build,new}", where: [{arg: this, shape: record, not: true}, {shape: request}, {any: [{names: Hash}, {route: .}]}], sink: {kind: mass-assignment, whole: true}, passes: {}}

  - {name: ["{ActiveRecord.Relation.,}{connection,lease_connection}"], returns: &connection ActiveRecord.Connection, passes: {}}
  - {name: ["PG.{connect,Connection}", Mysql2.Client, "SQLite3.Database{,.open}", "Sequel.{connect,sqlite,postgres}"], returns: *connection, passes: {}}
  - name: ["ActiveRecord.Connection.{execute,exec,exec_params,query,insert,update,delete,prepare,get_first_row,get_first_value,run,fetch,[]}", "{ActiveRecord.Connection,?}.{exec_query,exec_update,exec_delete,exec_insert,select_all,select_one,select_value,select_values,select_rows}"]
    sure: true
    sink: {kind: sql, whole: true}
    source: stored
  - {name: "?.{execute,exec,query}", where: [{shape: sql}], sink: {kind: sql, whole: true}, passes: {}}
  - {name: "{ActiveRecord.Connection.,?.,}{quote,quote_column_name,quote_table_name,escape_literal,quote_ident}", sure: true, passes: {from: 0}, cleans: sql}
  - {name: "ActiveRecord.Connection.{quote_string,escape,escape_string}", passes: {from: 0}, cleans: [sql, sql-string]}
  # These fill a list's placeholders, and leave plain text as it is.
  - {name: &sanitize "{ActiveRecord.Relation.,?.,}sanitize_sql{,_array,_for_conditions,_for_assignment}", sure: true, where: [{shape: list}], does: same, passes: {from: "0.0"}}
  - {name: *sanitize, sure: true, where: [{shape: list, not: true}], does: same, passes: {from: 0}}
  - {name: "{ActiveRecord.Relation.,?.,}sanitize_sql_like", sure: true, passes: {from: 0}}
  - {name: "{ActiveRecord.Relation.,?.,}sanitize_sql_for_order", sure: true, where: [{shape: list}], passes: {}}

  - {name: "Mongo.Client.[].{find,update_one,update_many,delete_one,delete_many,find_one_and_update}", sink: {kind: nosql, arg: [0, "**"]}, passes: {}}
