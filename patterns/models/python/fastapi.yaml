library: FastAPI, Starlette and pydantic
docs:
  - https://fastapi.tiangolo.com/reference/
  - https://www.starlette.io/requests/
  - https://docs.pydantic.dev/latest/api/base_model/
rows:
  - {name: [fastapi.APIRouter, fastapi.routing.APIRouter], returns: fastapi.FastAPI}
  - name: "fastapi.FastAPI.{get,post,put,patch,delete,options,head,api_route,websocket}"
    annotation: &endpoint {rest: $remote, segment: &segment '\{(\w+)\}', result: response, route: true}
  - name: ["fastapi.FastAPI.{get,post,put,patch,delete,api_route}", "?.{get,post}"]
    sure: true
    where: [{arg: response_class, names: fastapi.responses.HTMLResponse}]
    annotation: {rest: $remote, result: [html, response], route: true}
  - name: "fastapi.FastAPI.{get,post}"
    where: [{arg: response_class, names: fastapi.responses.RedirectResponse}]
    annotation: {rest: $remote, result: redirect, route: true}
  - name: "fastapi.FastAPI.{get,post}"
    where: [{arg: response_class, names: fastapi.responses.FileResponse}]
    annotation: {rest: $remote, segment: *segment, result: path, route: true}
  - {name: "?.{get,post,put,patch,delete}", sure: true, where: [{arg: 0, matches: '^(/|$)'}], annotation: *endpoint}
  - {name: fastapi.FastAPI.add_api_route, callback: *endpoint}
  - {name: [starlette.routing.Route, "{fastapi.FastAPI,starlette.applications.Starlette}.add_route"], callback: {params: [fastapi.Request], route: true}}
  - {name: "{fastapi.FastAPI,starlette.applications.Starlette}.route", annotation: {params: [fastapi.Request], route: true}}
  - {name: fastapi.FastAPI.exception_handler, annotation: {params: [fastapi.Request, $exception]}}
  - {name: "fastapi.{Query,Path,Body,Form,Header,Cookie,File,UploadFile}", source: remote, does: data}
  - {name: "fastapi.{Depends,Security}", provides: [0, dependency]}
  - {name: "fastapi.security.OAuth2PasswordRequestForm.{username,password}", source: remote}
  - {name: [fastapi.BackgroundTasks.add_task, starlette.background.BackgroundTasks.add_task], does: invoke, passes: {from: "0.."}}

  - {name: [starlette.requests.Request, fastapi.requests.Request, fastapi.WebSocket, starlette.websockets.WebSocket], returns: fastapi.Request}
  - {name: "fastapi.Request.{query_params,path_params,cookies,form}", source: remote, cleans: nosql}
  - {name: fastapi.Request.headers, source: remote, cleans: [nosql, log]}
  - {name: "fastapi.Request.{json,body,stream,receive_text,receive_json,receive_bytes,iter_text,iter_json}", source: remote}
  - {name: "fastapi.Request.url.{path,query}", source: remote, cleans: [url, header, log]}
  - {name: fastapi.Request.url.query, cleans: redirect}
  # The path may start with two slashes, unless the route starts with a fixed segment.
  - {name: fastapi.Request.url.path, cleans: rooted}
  - {name: fastapi.Request.url.path, where: [{route: '^/?\{\w+:path\}', not: true}, {within: '^dispatch$', not: true}, {parameter: 1, called: call_next, not: true}], cleans: redirect}
  - {name: fastapi.Request.url_for, passes: {}}
  - {name: "fastapi.Request.session.[]", sink: {kind: session, arg: [value, key]}}

  - {name: starlette.responses, returns: fastapi.responses}
  - {name: fastapi.Response, sink: {kind: response, arg: [0, content]}, passes: {}, returns: fastapi.responses.Response}
  - {name: fastapi.responses.HTMLResponse, sink: {kind: html, arg: [0, content]}}
  - {name: [fastapi.Response, "fastapi.responses.{Response,StreamingResponse}"], where: [{arg: media_type, matches: 'html|svg'}], sink: {kind: html, arg: [0, content]}}
  - {name: "fastapi.responses.{Response,StreamingResponse,HTMLResponse,JSONResponse,PlainTextResponse}", sink: {kind: response, arg: [0, content]}, passes: {}}
  - {name: fastapi.responses.RedirectResponse, sink: {kind: redirect, as: [redirect, single-slash], arg: [0, url]}, passes: {}}
  - {name: fastapi.responses.FileResponse, sink: {kind: path, arg: [0, path]}, passes: {}}
  - {name: "fastapi.responses.*.headers.[]", sink: {kind: header, arg: key}}
  - {name: "fastapi.responses.*.headers.[]", where: [{arg: key, is: location}], sink: {kind: redirect}}
  - {name: [fastapi.HTTPException, "{fastapi,starlette}.exceptions.HTTPException"], sink: {kind: response, arg: [1, detail]}, passes: {}}
  - name: ["{fastapi,starlette}.templating.Jinja2Templates.TemplateResponse", "?.TemplateResponse"]
    sure: true
    passes: {}
    renders: {template: [0, 1, name], values: [1, 2, context]}
  - {name: "{fastapi,starlette}.templating.Jinja2Templates.env", returns: jinja2.Environment}
  - {name: fastapi.encoders.jsonable_encoder, passes: {from: 0}}

  - {name: [pydantic.BaseModel, pydantic.Field, "pydantic.{HttpUrl,AnyUrl,AnyHttpUrl,EmailStr,constr}", sqlmodel.SQLModel], does: data}
  - {name: ["pydantic.{Field,StringConstraints}", "fastapi.{Query,Path,Form,Header,Cookie}"], pattern: [pattern, regex]}
  - {name: "pydantic.{validator,field_validator}", validates: true}
  - {name: "pydantic.{UUID4,PositiveInt,NonNegativeInt,conint,confloat,StrictInt,StrictBool}", cleans: all}
  - {name: "pydantic.BaseModel.{model_fields,model_fields_set,__fields__,__fields_set__}", cleans: all}
  # A schema lists its fields, so the sender cannot add any.
  - name: ["{pydantic.BaseModel,sqlmodel.SQLModel}.{dict,model_dump}", "?.model_dump"]
    sure: true
    passes: {from: this}
    declared: true
    cleans: [mass-assignment, nosql]
  # Unless it lists a privilege, and the route is not an administrator's.
  - name: ["{pydantic.BaseModel,sqlmodel.SQLModel}.{dict,model_dump}"]
    where:
      - {arg: this, exposes: '^(is_admin|is_superuser|is_staff|role|roles)\b'}
      - {body: '(?i)user(?s:.*)(\*\*\w|setattr\()|setattr\(\w*user'}
      - {body: '(?i)Depends\([^)]*(admin|superuser|role|permission)|403|exclude=|if [^\n]*(admin|superuser|role)', not: true}
    sink: {kind: mass-assignment, arg: this, minor: true}
  - {name: "marshmallow.Schema.{load,loads}", declared: true}
  - {name: "marshmallow.fields.{Int,Integer,Float,Decimal,Bool,Boolean,UUID,Date,DateTime,Enum}", cleans: all}
  - {name: ["pydantic.BaseModel.{model_validate,model_validate_json,parse_obj,parse_raw}", "marshmallow.Schema.{load,loads}"], passes: {from: 0}, cleans: [mass-assignment, nosql]}
