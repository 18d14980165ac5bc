library: Routing in Django and its REST framework
docs: [https://docs.djangoproject.com/en/stable/ref/urls/, https://www.django-rest-framework.org/api-guide/permissions/]
rows:
  - {name: ["django.urls.{path,re_path}", django.conf.urls.url], routing: {does: route, app: django, root: true, pattern: 0, chain: [1, view]}}
  - {name: "django.{,conf.}urls.include", routing: {does: router, chain: 0, imports: true, member: urlpatterns}}
  - {variable: MIDDLEWARE, routing: {does: use, app: django, chain: 0, imports: true}}
  - {variable: [dispatch, __call__, process_request, process_view], routing: {does: enters}}
  - {variable: http_method_names, routing: {does: serves}}
  - {variable: test_func, routing: {does: decides}}

  - name:
      - django.contrib.auth.{decorators.login_required,mixins.LoginRequiredMixin,middleware.LoginRequiredMiddleware}
      - "rest_framework.permissions.IsAuthenticated"
    routing: {does: authenticates}
  - name:
      - django.contrib.auth.{decorators.permission_required,mixins.PermissionRequiredMixin}
      - django.contrib.admin.{views.decorators.staff_member_required,site.urls,site.admin_view}
      - "rest_framework.permissions.{IsAdminUser,DjangoModelPermissions,DjangoObjectPermissions}"
    routing: {does: authorises}
  - {name: "rest_framework.permissions.{IsAuthenticatedOrReadOnly,DjangoModelPermissionsOrAnonReadOnly}", routing: {does: authenticates, spares: GET}}
  - {name: "django.contrib.auth.views.PasswordChange{,Done}View.as_view", routing: {does: authenticates}}
  - {name: django.contrib.auth.decorators.user_passes_test, routing: {does: decides, chain: 0}}
  - {name: django.contrib.auth.decorators.login_not_required, routing: {does: exempts}}
  - {name: rest_framework.permissions.AllowAny, routing: {does: admits}}
  - {name: django.utils.decorators.method_decorator, routing: {does: ignores, chain: 0}}
  - name:
      - "django.contrib.auth.{middleware.{Authentication,RemoteUser,PersistentRemoteUser}Middleware,views.*}"
      - "{rest_framework.{authentication.*,decorators.authentication_classes,permissions.BasePermission,authtoken.views.*},allauth.**}"
    routing: {does: ignores}
  - {name: "django.views.decorators.http.require_{GET,safe}", routing: {does: serves, method: GET}}
  - {name: django.views.decorators.http.require_POST, routing: {does: serves, method: POST}}
  - {name: django.views.decorators.http.require_http_methods, routing: {does: serves, methods: 0}}
  - {name: "django.views.{,generic.,generic.base.}View", routing: {does: serves}}
  - {name: "django.views.generic.{,base.,list.,detail.}{Template,Redirect,List,Detail}View", routing: {does: serves, actions: {get: GET}}}
  - {name: "django.views.generic.{,edit.}{Form,Create,Update,Delete}View", routing: {does: serves, actions: {get: GET, post: POST}}}

  - {variable: REST_FRAMEWORK, routing: {does: default, app: rest, chain: 0.DEFAULT_PERMISSION_CLASSES, imports: true}}
  - {name: "rest_framework{,_nested}.routers.{Default,Simple}Router", routing: {does: router, app: django}, returns: rest_framework.routers.SimpleRouter}
  - {name: "rest_framework.routers.{Default,Simple}Router.urls", routing: {does: itself}}
  - name: "rest_framework.routers.{Default,Simple}Router.register"
    routing:
      does: route
      pattern: [0, prefix]
      chain: [1, viewset]
      actions: &all {list: GET /, create: POST /, retrieve: "GET /{id}/", update: "PUT /{id}/", partial_update: "PATCH /{id}/", destroy: "DELETE /{id}/"}
  - {name: rest_framework.viewsets.ModelViewSet, routing: {does: serves, app: rest, actions: *all}}
  - {name: rest_framework.viewsets.ReadOnlyModelViewSet, routing: {does: serves, app: rest, actions: {list: GET /, retrieve: "GET /{id}/"}}}
  - {name: rest_framework.mixins.ListModelMixin, routing: {does: serves, actions: {list: GET /}}}
  - {name: rest_framework.mixins.CreateModelMixin, routing: {does: serves, actions: {create: POST /}}}
  - {name: rest_framework.mixins.RetrieveModelMixin, routing: {does: serves, actions: {retrieve: "GET /{id}/"}}}
  - {name: rest_framework.mixins.UpdateModelMixin, routing: {does: serves, actions: {update: "PUT /{id}/", partial_update: "PATCH /{id}/"}}}
  - {name: rest_framework.mixins.DestroyModelMixin, routing: {does: serves, actions: {destroy: "DELETE /{id}/"}}}
  - {name: "rest_framework.{views.APIView,generics.GenericAPIView,viewsets.{,Generic}ViewSet}", routing: {does: serves, app: rest}}
  - {name: "rest_framework.generics.{List,ListCreate,Retrieve{,Update,Destroy,UpdateDestroy}}APIView", routing: {does: serves, app: rest, actions: {get: GET}}}
  - {name: "rest_framework.generics.{,List}CreateAPIView", routing: {does: serves, app: rest, actions: {post: POST}}}
  - {name: "rest_framework.generics.{Update,RetrieveUpdate{,Destroy}}APIView", routing: {does: serves, app: rest, actions: {put: PUT, patch: PATCH}}}
  - {name: "rest_framework.generics.{,Retrieve,RetrieveUpdate}DestroyAPIView", routing: {does: serves, app: rest, actions: {delete: DELETE}}}
  - {name: rest_framework.decorators.api_view, routing: {does: serves, app: rest, methods: [0, http_method_names], method: GET}}
  - name: rest_framework.decorators.action
    where: [{arg: detail, is: true}]
    routing: {does: serves, pattern: url_path, methods: methods, method: GET, chain: permission_classes, actions: {"*": "/{id}/*/"}}
  - name: rest_framework.decorators.action
    routing: {does: serves, pattern: url_path, methods: methods, method: GET, chain: permission_classes, actions: {"*": "/*/"}}
  - {name: rest_framework.decorators.permission_classes, routing: {does: lists, chain: 0}}
  - {variable: permission_classes, routing: {does: lists}}
  - {variable: get_permissions, routing: {does: obscures}}
  - {variable: has_permission, routing: {does: decides}}
  - {variable: [has_object_permission, get_queryset, get_object], routing: {does: narrows}}
  - {name: "{drf_spectacular,drf_yasg}.**", routing: {does: ignores, chain: none}}
