library: MongoDB and Mongoose
docs: [https://www.mongodb.com/docs/drivers/node/current/, https://mongoosejs.com/docs/api/model.html]
rows:
  - {name: ["mongodb.**.collection", "mongoose.**.collection", "{nedb,@seald-io/nedb,marsdb.Collection,monk.get,meteor/mongo.Mongo.Collection}"], returns: mongodb.Collection, passes: {}}
  - {name: "?.collection", where: [{shape: constant}], sure: true, returns: mongodb.Collection, passes: {}}
  - {name: ["mongoose.**.model", "mongoose.models.*", "@typegoose/typegoose.getModelForClass"], returns: mongoose.Model, passes: {}}
  # A value is an operator only directly under a field, so {$eq: value} is safe.
  - name: "{mongodb.Collection,mongoose.Model}.{find,findOne,findOneAndUpdate,findOneAndDelete,findOneAndRemove,findOneAndReplace,findAndModify,update,updateOne,updateMany,replaceOne,remove,deleteOne,deleteMany,count,countDocuments,exists}"
    sink: &filter {kind: nosql, arg: [0, "0.*", "0.$or.*.*", "0.$and.*.*"], whole: true}
    source: stored
    callback: {params: [$exception, $stored]}
  - {name: "?.{findOne,findOneAndUpdate,findOneAndDelete,updateOne,updateMany,deleteOne,deleteMany,countDocuments}", where: &document [{shape: record}, {arg: 0.where, not: true}], sink: *filter}
  - {name: "?.{findOneAndUpdate,findOneAndDelete,updateOne,updateMany,deleteOne,deleteMany,countDocuments}", where: [{names: "express.Request.{body,query}.**"}], sink: *filter}
  - {name: "?.find", where: *document, sink: *filter, source: stored}
  - {name: ["{mongodb.Collection,mongoose.Model}.{find,findOne,count,countDocuments,update,updateOne,updateMany,remove,deleteOne,deleteMany}", "?.{find,findOne,count,update,remove}"], where: [{arg: 0.$where}], sure: true, sink: {kind: nosql, as: code, arg: 0.$where}}
  - {name: ["{mongodb.Collection,mongoose.Model}.{find,findOne,countDocuments}", "?.{find,findOne}"], where: [{arg: ["0.*.$regex", "0.$or.*.*.$regex"]}], sure: true, sink: {kind: regex, arg: ["0.*.$regex", "0.$or.*.*.$regex"]}}
  - {name: "{mongodb.Collection,mongoose.Model}.aggregate", sink: {kind: nosql, arg: [0, "0.*.$match", "0.*.$match.*"], whole: true}, source: stored}
  - {name: "{mongodb.Collection,mongoose.Model}.distinct", sink: {kind: nosql, arg: [1, "1.*"], whole: true}, source: stored}
  - {name: "mongoose.Model.**.$where", sink: {kind: nosql, as: code}}
  - {name: "mongoose.Model.**.where", where: [{arg: 1, absent: true}], sink: *filter, passes: {from: this}}
  - {name: "mongodb.Collection.{insert,insertOne,insertMany,save}", sink: {kind: mass-assignment, whole: true}, passes: {}}
  - {name: "mongoose.Model{,.create,.insertOne,.insertMany}", sink: {kind: mass-assignment, whole: true}, source: stored}
  - name: ["{mongodb.Collection,mongoose.Model}.{findOneAndUpdate,findByIdAndUpdate,update,updateOne,updateMany,replaceOne}", "?.findByIdAndUpdate"]
    sure: true
    sink: {kind: mass-assignment, arg: [1, 1.$set], whole: true}
    source: stored
  - {name: "mongoose.Model.{findById,findByIdAndDelete,findByIdAndRemove}", source: stored, callback: {params: [$exception, $stored]}}
  - {name: "mongoose.Model.findByIdAnd{Delete,Remove,Update}", sink: {kind: nosql, whole: true, minor: true}}
  - {name: "mongoose.Model.{findById,findOne}.set", where: [{arg: 1, absent: true}], sink: {kind: mass-assignment, whole: true}}
  - {name: global.Object.assign, where: [{any: [{from: stored}, {names: [mongoose.Model, sequelize.Model]}]}], sink: {kind: mass-assignment, arg: 1.., whole: true}}
  - {name: "{mongodb.Collection,mongoose.Model}.**.{toArray,exec}", callback: {params: [$exception, $stored]}, passes: {from: this}}
  - {name: "{mongodb,bson,mongoose.Types,mongoose.mongo}.{ObjectId,ObjectID}", cleans: all}
  - {name: ["{mongodb,bson,mongoose.Types}.ObjectId.isValid", mongoose.isValidObjectId], guard: {cleans: all}}
  - {name: [mongoose.sanitizeFilter, mongo-sanitize, express-mongo-sanitize.sanitize], cleans: nosql}
  - {name: "{redis.createClient,ioredis,ioredis.Redis}.eval", sink: {kind: code}, passes: {}}
  - {name: "{redis.createClient,ioredis,ioredis.Redis}.{get,hget,hGet,hgetall,hGetAll}", source: stored}
