library: AdonisJS, Sails, Meteor, TanStack Start, Electron and Cloudflare Workers
docs:
  - https://docs.adonisjs.com/guides/basics/request
  - https://sailsjs.com/documentation/reference/request-req
  - https://docs.meteor.com/api/meteor.html
  - https://www.electronjs.org/docs/latest/api/shell
  - https://developers.cloudflare.com/workers/runtime-apis/handlers/fetch/
rows:
  - {name: ["@adonisjs/core/http.HttpContext", "@ioc:Adonis/Core/HttpContext.HttpContextContract"], returns: adonis.Context}
  - {variable: "*", where: [{parameter: 0, shape: record, called: [req, request]}, {parameter: 0, called: [res, response]}], handler: {params: [adonis.Context]}}
  - {name: "adonis.Context.{request,req}", returns: express.Request}
  - {name: "adonis.Context.{response,res}", returns: express.Response}
  - {name: adonis.Context.params, source: remote, cleans: [nosql, mass-assignment]}
  - {name: "express.Request.{input,all,qs,except,allParams}", source: remote}
  - {name: express.Request.only, source: remote, cleans: mass-assignment}
  - {name: express.Response.toPath, sink: {kind: redirect}}
  # Sails checks each input against its declared type.
  - {variable: inputs, where: [{depends: sails}, {file: '(^|/)api/controllers/'}], source: remote, cleans: [nosql, mass-assignment, prototype]}

  - {name: "{meteor/meteor,global}.Meteor.methods", callback: {arg: 0, params: [$remote, $remote, $remote]}}
  - {name: "{meteor/meteor,global}.Meteor.publish", callback: {arg: 1, params: [$remote, $remote, $remote]}}
  - {name: "{meteor/check,global}.check", where: [{any: [{arg: 1, names: "global.{String,Number,Boolean}"}, {arg: 1, shape: [record, list]}]}], guard: {cleans: [nosql, mass-assignment, prototype], when: returns}}

  - {name: "@tanstack/{react-start,solid-start,start}.createServerFn.**.handler", callback: {params: [tanstack.Call], schemas: [{of: data, arg: this}]}}
  - {name: "@tanstack/{react-start,solid-start,start}.createServerFn.**.{validator,inputValidator}", does: refine, passes: {from: [this, 0]}}
  - {name: tanstack.Call.data, source: remote}

  - {name: "electron.shell.{openPath,trashItem}", sink: {kind: path}}
  - {name: "?.executeJavaScript", sure: true, sink: {kind: code}}

  - {variable: "*", where: [{exported: true, parameter: 1, called: env}], handler: {methods: fetch, params: [global.Request], route: true}}
