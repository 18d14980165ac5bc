library: Deno and Bun
docs: [https://docs.deno.com/api/deno/, https://bun.sh/docs/api/http]
rows:
  - {name: "global.{Deno.args,Deno.env.get,Bun.env,Bun.argv}", source: local}
  - {name: global.Deno.exit, exits: true}
  - {name: global.Deno.serve, callback: {params: [global.Request], route: true}}
  - {name: "{global.Bun,bun}.serve", callback: {arg: 0.fetch, params: [global.Request], route: true}}
  - {name: "global.Deno.{readFile,readTextFile,writeFile,writeTextFile,open,create,remove,mkdir,readDir}{,Sync}", sink: {kind: path}, passes: {}}
  - {name: "{global.Bun,bun}.{file,write}", sink: {kind: path}, passes: {}}
  - {name: global.Deno.Command, sink: {kind: command, whole: true}, passes: {}}
  - {name: global.Deno.Command, sink: {kind: command, arg: [0, 1.args], script: true}}
  - {name: "{global.Bun,bun}.{spawn,spawnSync}", sink: {kind: command, arg: "0.0"}, passes: {}}
  - {name: "{global.Bun,bun}.{spawn,spawnSync}", sink: {kind: command, script: true}}
  - {name: "@std/path", returns: path}
