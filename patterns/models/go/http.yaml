library: net/http
docs:
  - https://pkg.go.dev/net/http
  - https://pkg.go.dev/net/url
rows:
  - name: "net/http.Request.{FormValue,PostFormValue,PathValue,Form,PostForm,MultipartForm,MultipartReader,Body,BasicAuth,Trailer}"
    source: remote
  # Neither a header nor the request line can hold a line end.
  - {name: "net/http.Request.{Header,Referer,UserAgent,Cookie,Cookies,CookiesNamed}", source: remote, cleans: [log, header]}
  # Sending a browser to the host and path that it asked for takes it nowhere new.
  - {name: "net/http.Request.{Host,RequestURI}", source: remote, cleans: [log, header, redirect]}
  - {name: "net/http.Request.URL.{String,RequestURI,EscapedPath}", source: remote, cleans: [log, header, redirect]}
  - {name: net/http.Request.URL.RawQuery, source: remote, cleans: [log, header]}
  # A path may start with two slashes. Routers tidy or refuse one that does, but middleware sees it first.
  - {name: net/http.Request.URL.Path, source: remote, cleans: rooted}
  - {name: net/http.Request.URL.Path, where: [{uses: {to: "?.ServeHTTP"}, not: true}], cleans: redirect}
  - {name: net/http.Request.URL.Query, source: remote}
  # Most frameworks' contexts keep the request in a field of this name.
  - {name: "?.Request.{URL.Query,FormValue,PostFormValue}", source: remote}
  - {name: "net/http.Request.{WithContext,Clone}", returns: net/http.Request}
  - {name: net/http.Request.Context, returns: context.Context}
  - {variable: "*", where: [{within: '^(RoundTrip|[Dd]o)$'}, {parameter: 0, names: net/http.Request}, {parameter: 1, absent: true}], handler: {client: true}}
  - {name: net/http.MaxBytesReader, passes: {from: 1}}
  # mime/multipart keeps only the last element of a file's name.
  - {name: "{mime/multipart.FileHeader.Filename,mime/multipart.Part.FileName,net/http.Request.FormFile}", source: remote, cleans: path}
  - name: "{net/http.Request,github.com/gin-gonic/gin.Context,github.com/labstack/echo.Context,github.com/gofiber/fiber.Ctx}.MultipartForm.File"
    cleans: path
  - {name: "{github.com/gin-gonic/gin.Context,github.com/labstack/echo.Context,github.com/gofiber/fiber.Ctx}.FormFile", cleans: path}
  - {name: net/http.Request.MultipartReader.NextPart.FileName, passes: {from: this}, cleans: path}

  - {name: net/http.ResponseWriter, handler: {route: true}}
  - {name: net/http.HandlerFunc, does: same, passes: {from: 0}}
  - {name: net/http.NewServeMux, returns: net/http.ServeMux}
  - {name: "net/http{,.ServeMux}.{Handle,HandleFunc}", callback: {route: true}}

  - {name: net/http.ResponseWriter.Header, does: same, passes: {from: this}, returns: net/http.ResponseWriter.Header}
  # Without a content type, net/http sniffs one from the body.
  - name: "net/http.ResponseWriter.Header.{Set,Add}"
    where: [{is: content-type}, {arg: 1, not: true, matches: '(?i)html|svg'}]
    tags: {set: not-html}
  - name: "net/http.ResponseWriter.Header.{Set,Add}"
    where: [{is: content-type}, {arg: 1, not: true, shape: [constant, built]}, {arg: 1, not: true, called: ["json*", "plain*", "xml*", "octet*", "proto*"]}]
    tags: {set: any-type}
  - name: "net/http.ResponseWriter.Header.{Set,Add}"
    where: [{is: content-disposition}]
    tags: {set: not-html}
  - {name: "net/http.ResponseWriter.{Write,WriteString}", sink: {kind: response}}
  - name: "net/http.ResponseWriter.{Write,WriteString}"
    # Stored bytes that are sent as they are, with no markup around them, are a file.
    where: [{arg: this, tagged: not-html, not: true}, &page {any: [{from: [remote, generated]}, {shape: markup}]}]
    sink: {kind: html}
  - name: &writers "{fmt.Fprint,fmt.Fprintf,fmt.Fprintln,io.WriteString}"
    where: [{names: net/http.ResponseWriter}]
    sink: {kind: response, arg: "1.."}
  - name: *writers
    where: [{names: net/http.ResponseWriter}, {tagged: not-html, not: true}]
    sink: {kind: html, arg: "1..", formats: Fprintf}
  - name: *writers
    where: [{names: net/http.ResponseWriter}, {tagged: any-type}]
    sink: {kind: html, arg: "1..", minor: true}
  - {name: "net/http.ResponseWriter.{Write,WriteString}", where: [{arg: this, tagged: any-type}, *page], sink: {kind: html, minor: true}}
  - name: io.Copy
    where: [{names: net/http.ResponseWriter}, {tagged: not-html, not: true}, {any: [{arg: 1, names: net/http.Request.Body}, {arg: 1, shape: markup}]}]
    sink: {kind: html, arg: 1}
  - name: "{bytes.Buffer,bytes.NewReader,strings.NewReader}.WriteTo"
    where: [{names: net/http.ResponseWriter}, {tagged: not-html, not: true}, {arg: this, shape: markup}]
    sink: {kind: html, arg: this}
  - {name: net/http.Error, sink: {kind: response, arg: 1}}
  # net/http turns line ends in a header's value into spaces, so only the name is a sink.
  - {name: "net/http.ResponseWriter.Header.{Set,Add}", sink: {kind: header}}
  - {name: "net/http.ResponseWriter.Header.{Set,Add}", where: [{is: location}], sink: {kind: redirect, arg: 1}}
  - {name: net/http.Redirect, sink: {kind: redirect, arg: 2}}
  - {name: net/http.RedirectHandler, sink: {kind: redirect}}
  # ServeFile refuses a request whose own path has "..".
  - {name: net/http.ServeFile, sink: {kind: path, as: served, arg: 2}}
  - name:
      - "net/http.Request.{URL.Path,PathValue}"
      - "github.com/{gin-gonic/gin.Context.Param,go-chi/chi.URLParam,gorilla/mux.Vars,julienschmidt/httprouter.Params.{ByName,[].Value}}"
    cleans: served
  - {name: net/http.Dir, sink: {kind: path}}

  - {name: net/http.DefaultClient, returns: net/http.Client}
  - {name: "net/http{,.Client}.{Get,Head,Post,PostForm}", returns: net/http.Response}
  - {name: "net/http{,.Client}.{Get,Head,Post,PostForm}", where: [{arg: this, tagged: guarded-dialer, not: true}], sink: {kind: url}}
  # A dialer that checks each address covers redirects and changing DNS answers too.
  - {name: net.Dialer, where: [{arg: [Control, ControlContext], tests_address: true}], tags: &dialer {on: result, set: guarded-dialer}}
  - {name: net/http.Transport, where: [{any: [{arg: &dial [Dial, DialContext], tagged: guarded-dialer}, {arg: *dial, tests_address: true}]}], tags: *dialer}
  - {name: net/http.Client, where: [{arg: Transport, tagged: guarded-dialer}], tags: *dialer}
  - {name: "net.{LookupIP,LookupHost}", passes: {from: 0, vouches: url}, cleans: resolved}
  - {name: "net.{ResolveIPAddr,{Resolver,DefaultResolver}.{LookupIPAddr,LookupHost}}", passes: {from: 1, vouches: url}, cleans: resolved}
  - {name: "?.IsPrivate", sure: true, guard: {arg: this, cleans: not-private, needs: resolved, when: "false"}}
  - {name: "?.IsLoopback", sure: true, guard: {arg: this, cleans: not-loopback, needs: resolved, when: "false"}}
  - {name: "?.IsGlobalUnicast", sure: true, guard: {arg: this, cleans: not-loopback, needs: resolved}}
  - {name: net/http.Client.Do, returns: net/http.Response}
  - {name: net/http.Request, sink: {kind: url, arg: URL}}
  - {name: net/http.NewRequest, sink: {kind: url, arg: 1}}
  - {name: net/http.NewRequestWithContext, sink: {kind: url, arg: 2}}
  - {name: net/http/httputil.NewSingleHostReverseProxy, sink: {kind: url}}
  - {name: "{net.Dial,net.DialTimeout,net.Dialer.Dial,crypto/tls.Dial}", sink: {kind: url, arg: 1, minor: true}}
  - {name: net.JoinHostPort, passes: {from: "*"}}
  - name: "net.{ParseIP,ParseCIDR}"
    cleans: [sql, ldap, xpath, command, code, template, html, path, header, log]
    guard: {cleans: &inert [sql, ldap, xpath, command, code, template, html, path, header, log]}
  # An IPv6 address may end in a zone, which holds any text.
  - {name: net/netip.ParseAddr, passes: {from: 0}}
  - {name: net/netip.ParseAddr.Is4, guard: {arg: this, cleans: *inert}}

  - {name: "net/url.{Parse,ParseRequestURI}", passes: {from: 0}, returns: net/url.URL}
  - {name: net/url.URL, passes: {from: [Host, Opaque]}}
  - {name: "net/url.URL.{Host,Hostname}", passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: "net/url.URL.{Scheme,Path,RawQuery,Fragment,Port,Query}", passes: {from: this, part: true}}
  - {name: net/url.URL.String, passes: {from: this.Host}}
  # "//host" is not absolute, so this proves nothing.
  - {name: net/url.URL.IsAbs, passes: {}}
  - {name: "net/url.URL.{ResolveReference,Parse}", passes: [{from: 0}, {from: this, part: true, vouches: [url, redirect]}], returns: net/url.URL}
  - {name: net/url.URL.JoinPath, passes: {from: this}, returns: net/url.URL}
  - {name: net/url.JoinPath, passes: {from: 0}}
  - {name: "net/url.{QueryUnescape,PathUnescape,ParseQuery}", passes: {from: 0, decodes: true}}
  - name: [net/url.Values.Encode, "net/http.Request.{Form,PostForm,URL.Query}.Encode"]
    cleans: [html, header, log, path, url, redirect, sql, command]
  - {name: net/url.QueryEscape, cleans: [html, header, log, segment, encoded, sql, command]}
  # PathEscape keeps "&" and "$".
  - {name: net/url.PathEscape, cleans: [html, header, log, segment, encoded, sql]}
  - {name: "net/url.Values.{Set,Add}", passes: {from: 1, to: this}}
  - {name: "net/url.Values.Get", passes: {from: this, part: true}}

  - {name: github.com/go-resty/resty.New, returns: github.com/go-resty/resty.Client}
  - {name: "github.com/go-resty/resty.Client.**.{Get,Post,Put,Patch,Delete,Head}", sink: {kind: url}}
  - {name: "github.com/hashicorp/go-retryablehttp.{Get,Head,Post}", sink: {kind: url}}
  - {name: "github.com/valyala/fasthttp.{Get,Post}", sink: {kind: url, arg: 1}}
  - {name: "github.com/gorilla/websocket.{Dialer,DefaultDialer}.Dial", sink: {kind: url}}
