library: Django and Django REST framework
docs:
  - https://docs.djangoproject.com/en/stable/ref/request-response/
  - https://docs.djangoproject.com/en/stable/topics/db/sql/
  - https://docs.djangoproject.com/en/stable/ref/utils/
  - https://www.django-rest-framework.org/api-guide/requests/
rows:
  - name: [django.http.request.HttpRequest, django.core.handlers.wsgi.WSGIRequest, django.core.handlers.asgi.ASGIRequest, rest_framework.request.Request]
    returns: django.http.HttpRequest
  - {name: "django.http.HttpRequest.{GET,POST,REQUEST,COOKIES,query_params}", source: remote, cleans: nosql}
  - {name: django.http.HttpRequest.headers, source: remote, cleans: [nosql, log]}
  - {name: "django.http.HttpRequest.{body,data,read}", source: remote}
  - name: "django.http.HttpRequest.META.{get,[]}"
    where: [{arg: [0, key], matches: '^(HTTP_|QUERY_STRING|PATH_INFO|CONTENT_TYPE)'}]
    source: remote
  - {name: "django.http.HttpRequest.{path,path_info}", source: remote, cleans: [url, session], doubts: [header, log]}
  # A path may start with two slashes. Routes seldom match one that does, but middleware sees them all.
  - {name: "django.http.HttpRequest.{path,path_info}", where: [{within: '^(__call__|process_request|middleware)$', not: true}], cleans: redirect}
  - {name: "django.http.HttpRequest.{path,path_info}", cleans: rooted}
  # These are percent-encoded and stay on this site.
  - {name: "django.http.HttpRequest.{get_full_path,get_full_path_info,get_host}", passes: {}}
  # An absolute address comes back with its own host.
  - {name: django.http.HttpRequest.build_absolute_uri, passes: {from: [0, location]}, cleans: [html, header, log]}
  # Django keeps only the last part of an upload's name.
  - {name: django.http.HttpRequest.FILES, source: remote, cleans: path}
  - {name: "django.http.HttpRequest.{GET,POST,query_params}.urlencode", passes: {from: this}, cleans: &query [html, url, redirect, header, log]}
  - {name: "?.urlencode", where: [{absent: true}], sure: true, passes: {from: this}, cleans: *query}
  - {name: "django.http.HttpRequest.session.[]", sink: {kind: session, arg: [value, key]}}
  - {name: "?.{cleaned_data,validated_data}", source: remote, declared: true, cleans: [nosql, mass-assignment, session, log]}
  - {name: ["django.forms.{Form,ModelForm}.data", "rest_framework.serializers.{Serializer,ModelSerializer}.initial_data"], source: remote, cleans: nosql}
  - {variable: validated_data, source: remote, cleans: [nosql, mass-assignment, session, log]}
  - name: "{django.forms,rest_framework.serializers}.{Integer,Float,Decimal,Boolean,Date,DateTime,Time,Duration,UUID,Choice,TypedChoice,MultipleChoice,Slug}Field"
    cleans: all
  - {name: ["django.forms.GenericIPAddressField", rest_framework.serializers.IPAddressField], cleans: [sql, command, code, template, html, path]}
  # What a form is given comes back only as the above.
  - name: ["django.forms.{Form,ModelForm}", "rest_framework.serializers.{Serializer,ModelSerializer}", "?.{form,form_class,model_form,filterset,get_serializer,serializer_class}"]
    passes: {}

  # A view seen without its URL pattern, which nearly always makes these names numbers.
  - {variable: request, handler: {params: [_], rest: ~remote, numeric: &numeric '(^|_)(id|pk|uuid|number|year|month|day|page)$', route: true}}
  - name: django.urls.path
    callback: {arg: 1, params: [django.http.HttpRequest], named: '<(?:(?:str|path):)?(\w+)>', segment: '<(?:str:)?(\w+)>', rest: $remote, route: true}
  - name: [django.urls.re_path, django.conf.urls.url]
    callback: {arg: 1, params: [django.http.HttpRequest], named: '\(\?P<(\w+)>(?:\.|\[\^|\\S)', rest: $remote, route: true}
  - name: "{django.views.generic.{,base.,edit.,list.,detail.}{,Template,Redirect,List,Detail,Form,Create,Update,Delete}View,rest_framework.{views.APIView,generics.*,viewsets.*}}"
    returns: django.views.View
  - name: django.views.View
    subclass: {methods: [get, post, put, patch, delete], params: [django.http.HttpRequest], rest: ~remote, numeric: *numeric, route: true}
  - {name: "rest_framework.decorators.{api_view,action}", annotation: {params: [django.http.HttpRequest], rest: ~remote, numeric: *numeric, route: true}}
  - {name: "django.views.View.kwargs.{get,[]}", where: [{arg: [0, key], matches: *numeric, not: true}], source: remote}
  - {name: django.views.View, subclass: {methods: [get_success_url, get_redirect_url], result: redirect}}
  - {name: "django.views.View.{get_object,object}", source: stored, returns: django.db.models.Model}
  - {name: django.views.View.request, returns: django.http.HttpRequest}
  - {name: ["django.http.HttpRequest.session.{get,[]}", "django.http.HttpRequest.user.{username,first_name,last_name,email}"], source: stored}
  - name: "ninja.{NinjaAPI,Router}.{get,post,put,patch,delete}"
    annotation: {params: [django.http.HttpRequest], rest: $remote, result: response, route: true}
  - {name: ninja.Schema, returns: pydantic.BaseModel}
  - {name: "channels.generic.websocket.*", subclass: {methods: [receive, receive_json], rest: $remote}}

  - name: &response "django.http.{response.,}{HttpResponse{,BadRequest,NotFound,Forbidden,ServerError},StreamingHttpResponse}"
    where: &page
      - any: [{arg: &type [1, content_type, mimetype], absent: true}, {arg: *type, matches: 'html|svg'}]
      - not: true
        any:
          - uses: {to: "?.{mimetype,content_type}", where: [{matches: &other '^(text/(plain|csv|calendar)|application/)'}]}
          - uses: {to: "?.[]", where: [{arg: key, is: content-type}, {matches: *other}]}
          - uses: {to: "?.[]", where: [{arg: key, is: content-disposition}, {matches: &download '(?i)^attachment'}]}
          - uses: {to: "?.{set,add,setdefault}", where: [{is: [content-type, content-disposition]}, {any: [{arg: 1, matches: *other}, {arg: 1, matches: *download}]}]}
          - {arg: headers.*, matches: *other}
          - {arg: headers.*, matches: *download}
    sink: {kind: html, arg: [0, content]}
  - {name: *response, where: *page, tags: {on: result, set: page}}
  - {name: "django.http.HttpResponse.{write,content}", where: [{arg: this, tagged: page}], sink: {kind: html}}
  - {name: *response, sink: {kind: response, arg: [0, content]}, passes: {}, returns: django.http.HttpResponse}
  - {name: [django.http.JsonResponse, django.http.response.JsonResponse, rest_framework.response.Response], sink: {kind: response, arg: [0, data]}, passes: {}}
  - {name: django.http.FileResponse, passes: {}}
  # Django refuses line breaks in values, which leaves the name.
  - {name: "django.http.HttpResponse.{headers.,}[]", sink: {kind: header, arg: key}}
  - {name: "django.http.HttpResponse.{headers.,}[]", where: [{arg: key, is: location}], sink: {kind: redirect}}
  - name: [django.shortcuts.redirect, "django.http.{response.,}HttpResponse{Redirect,PermanentRedirect}"]
    sink: {kind: redirect, as: [redirect, single-slash], arg: [0, to, redirect_to], whole: true}
    passes: {}
  - {name: "django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}", guard: {arg: [0, url], cleans: redirect}}
  - {name: "django.{urls,core.urlresolvers,shortcuts}.{reverse,reverse_lazy}", passes: {}}
  - name: [django.shortcuts.render, django.template.response.TemplateResponse]
    sink: {kind: response, arg: [2, context]}
    passes: {}
    renders: {template: [1, template_name, template], values: [2, context]}
    returns: django.http.HttpResponse
  - {name: [django.shortcuts.render_to_response, django.template.loader.render_to_string], passes: {}, renders: {template: 0, values: [1, context]}}
  - {name: django.shortcuts.render, where: [{arg: 1, shape: request}, {arg: 1, shape: built, not: true}], sink: {kind: path, arg: 1, minor: true}}
  - {name: django.shortcuts.render_to_response, returns: django.http.HttpResponse}
  - {name: django.template.loader.get_template, does: same, passes: {from: 0}, returns: django.template.Template}
  - {name: django.template.Template.render, passes: {}, renders: {template: this, values: [0, context]}}
  - {name: ["django.template.{Template,base.Template}", "django.template.{Engine,engines.[]}.from_string"], sink: {kind: template}, passes: {}, returns: django.template.Template}
  - {name: [django.template.Template.render, "django.template.loader.{get_template,select_template}.render"], passes: {}}
  - {name: "django.utils.{safestring.mark_safe,html.mark_safe,safestring.SafeString}", sink: {kind: html}, passes: {}}
  - {name: django.utils.html.format_html, sink: {kind: html}, passes: {from: "*"}, cleans: html}
  - {name: "django.utils.html.{escape,conditional_escape}", passes: {from: "*"}, cleans: html, escapes: '<"'''}
  - {name: "django.utils.html.{escapejs,json_script}", passes: {from: "*"}, cleans: html}
  - {name: django.utils.html.format_html_join, sink: {kind: html, arg: [1, format_string]}, passes: {from: "*"}, cleans: html}
  - {name: django.utils.html.strip_tags, passes: {from: 0, part: true}}
  - {name: "django.utils.encoding.{force_str,force_text,smart_str,force_bytes,iri_to_uri}", passes: {from: 0}}
  - {name: "django.utils.translation.{gettext,gettext_lazy,ugettext,ugettext_lazy}", does: same, passes: {from: 0}}
  - {name: django.utils.http.urlencode, passes: {from: 0}, cleans: [html, url, redirect, header, log]}
  - {name: ["django.utils.text.{slugify,get_valid_filename}", "django.utils.dateparse.*", django.contrib.auth.hashers.make_password], cleans: all}
  - {name: django.utils._os.safe_join, passes: {from: "0.."}, cleans: path}
  - {name: "django.core.validators.{validate_slug,validate_ipv4_address,validate_integer}", guard: {when: returns, cleans: [sql, command, html, path, log]}}
  - {name: ["django.core.files.storage.{default_storage,FileSystemStorage}.*", django.contrib.auth.authenticate, django.core.serializers.serialize], passes: {}}

  - {name: ["django.db.{connection,connections.[]}"], returns: dbapi.Connection}
  - {name: [django.db.models.Model.objects, django.db.models.Manager, "?.objects"], sure: true, passes: {}, returns: django.db.models.QuerySet}
  - name: "django.db.models.QuerySet.{all,filter,exclude,order_by,annotate,distinct,select_related,prefetch_related,only,defer,using,values,values_list,extra,raw}"
    source: stored
    returns: django.db.models.QuerySet
  - name: ["django.db.models.QuerySet.{get,first,last,latest,[]}", django.shortcuts.get_object_or_404]
    source: stored
    returns: django.db.models.Model
  - {name: ["django.db.models.QuerySet.{count,exists,delete}", "django.db.models.Model.{id,pk,_meta}", "?.get_absolute_url"], sure: true, cleans: all}
  - {name: "django.db.models.{CharField,TextField,URLField,JSONField}", where: [{arg: choices, absent: true}], source: stored}
  - {name: [django.db.models.QuerySet.raw, "django.db.models.{expressions.,}RawSQL"], sink: {kind: sql, arg: [0, raw_query, sql]}, passes: {}}
  - {name: django.db.models.QuerySet.extra, sink: {kind: sql, arg: [0, select, where, tables, order_by]}}
  # Lookups such as owner__password__startswith read any related column.
  - {name: "django.db.models.QuerySet.{filter,exclude,get}", where: [{arg: spread, shape: request}], sink: {kind: sql, arg: spread, as: mass-assignment, whole: true, minor: true}}
  - {name: "?.extra", sink: {kind: sql, arg: [select, where, tables]}}
  - name: [django.db.models.Model, "django.db.models.QuerySet.{create,update,create_user,get_or_create,update_or_create}"]
    sink: {kind: mass-assignment, arg: [spread, defaults], whole: true}
    passes: {}
  # A record that was just made holds what it was given.
  - {name: django.db.models.QuerySet.create, source: stored, returns: django.db.models.Model}
