library: A parameter or field called request, whose framework is not declared
rows:
  - {variable: [request, req], sure: true, returns: [django.http.HttpRequest, web.Request]}
  # A method of a gRPC service.
  - {variable: request, where: [{parameter: 0, called: request}, {parameter: 1, called: context}, {parameter: 2, absent: true}], source: remote}
  # What Flask, Starlette, aiohttp, Sanic, Falcon and Pyramid add to Django's names.
  - {name: "web.Request.{args,form,values,query,params,path_params,match_info,matchdict,cookies,post,get_param,rel_url}", source: remote, cleans: nosql}
  - {name: "web.Request.{json,get_json,get_data,json_body,media,files,query_string,multipart}", source: remote}
