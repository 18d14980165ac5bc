package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

const (
	guarding = "auth authn authz authenticat* authoriz* authoris* login_required logged* signed_in require_login requires_login " +
		"require_user ensure_login jwt token* oauth* bearer protect* guard* secur* passport session current_user api_key " + privileged
	privileged = "admin* staff superuser role* permission* perm perms permit* privilege* policy acl rbac scope* moderator manager owner* can passes_test"
	// neutral words name decorators and middleware that decide nothing about access.
	neutral = "route get post put patch delete head options all mapping methods safe csrf exempt api doc docs expect response body marshal* swag* " +
		"cross_origin cors limit* limiter template cache atomic transactional operation code header timed path produces consumes controller " +
		"upload multer parser json urlencoded override coroutine slf4j constructor tag tags serialize interceptors query mutation resolver"
	plainBases = "Resource MethodView View TemplateView APIView RequestHandler BaseHandler BaseHTTPRequestHandler HttpServlet object"
	verbs      = "get post put patch delete del"
)

// endpoint is one route with all that stands in front of it.
type endpoint struct {
	facts.Route
	// call is the registration, where that is a call that is given the handler.
	call *ir.Call
	// name has the words of the path and of the handler's name, methods those of the HTTP methods.
	name, methods words.Text
	path          string
	// guards has the words of the decorators, middleware and injected parameters.
	guards words.Text
	// obscure says that one of those is of unknown purpose.
	obscure bool
	// inherits says that a base class from elsewhere may check permissions too.
	inherits bool
	// who is what is known of the handler's expressions.
	who caller
}

// endpointsOf returns the routes that the file declares or registers.
func endpointsOf(f *check.File) []*endpoint { return check.Once(f, findEndpoints) }

func findEndpoints(f *check.File) []*endpoint {
	var all []*endpoint
	// A route can repeat only one with its handler or its call.
	kin := map[ir.Node][]int{}
	for _, route := range f.Routes {
		e := &endpoint{Route: route, who: caller{f.Facts(), route.Handler}}
		if call, ok := route.Registration.(*ir.Call); ok && !slices.Contains(route.Handler.Annotations, route.Registration) {
			e.call = call
		}
		if route.Registration == nil && (route.File != f.Code || isHelper(f, route)) || e.isMiddleware() {
			continue
		}
		e.describe()
		same := len(all)
		for _, related := range [...][]int{kin[e.Handler], kin[e.call]} {
			if i := slices.IndexFunc(related[:min(len(related), maxKin)], func(i int) bool { return e.repeats(all[i]) }); i >= 0 {
				same = min(same, related[i])
			}
		}
		switch {
		case same == len(all):
			all = append(all, e)
		case e.call != nil:
			all[same] = e
		default:
			continue
		}
		if kin[e.Handler] = append(kin[e.Handler], same); e.call != nil {
			kin[e.call] = append(kin[e.call], same)
		}
	}
	return all
}

// maxKin bounds the routes of one handler that a further one is compared with.
const maxKin = 64

func (e *endpoint) repeats(other *endpoint) bool {
	return other.Handler == e.Handler && (other.call == nil || e.call == nil) || e.call != nil && other.call == e.call && e.Class == nil
}

// isHelper reports whether a function that looks like a handler is one that other code calls.
func isHelper(f *check.File, route facts.Route) bool {
	fn := route.Handler
	// Where decorators guard a view, any function that takes a request looks like one.
	declaresViews := f.Code.Dialect.DecoratorsWrap
	if route.Class != nil {
		return declaresViews && !words.OneOf(fn.Name, verbs)
	}
	if declaresViews && (fn.Private || !check.Once(f, globalValues)[fn]) {
		return true
	}
	return fn.Name != "" && check.Once(f, calledNames)[fn.Name]
}

func globalValues(f *check.File) map[ir.Expr]bool {
	values := map[ir.Expr]bool{}
	for _, a := range outline.Globals(f.Code) {
		values[a.Value] = true
	}
	return values
}

func calledNames(f *check.File) map[string]bool {
	called := map[string]bool{}
	for _, call := range outline.All[*ir.Call](f.Code) {
		if name, ok := call.Fn.(*ir.Name); ok {
			called[name.ID] = true
		}
	}
	return called
}

func (e *endpoint) isMiddleware() bool {
	return slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), func(call *ir.Call) bool {
		return ir.LastName(call) == "next" && len(call.Args) == 0 || words.OneOf(ir.Dotted(call), "call_next get_response next.ServeHTTP c.Next")
	})
}

func (e *endpoint) describe() {
	names := e.Handler.Name
	front := slices.Clone(e.Handler.Annotations)
	if e.Class != nil {
		if words.OneOf(e.Handler.Name, verbs) {
			e.methods, names = words.Of(names), e.Class.Name
		}
		front = slices.Concat(front, e.Class.Annotations)
		e.describeClass(e.Class, 0)
	}
	for _, x := range front {
		e.standsBehind(x)
	}
	if e.call != nil {
		e.describeCall()
	}
	for _, p := range e.Handler.Params {
		if isCaller(p) {
			e.guards += "_current_user" + clue.Declared(p)
		}
	}
	e.name = words.Of(e.path + " " + names)
}

// maxBases bounds a chain of base classes, which half-written code may close into a ring.
const maxBases = 8

func (e *endpoint) describeClass(class *ir.Class, depth int) {
	for _, base := range class.Bases {
		name := ir.LastName(base)
		switch classes := outline.ClassesNamed(e.File, name); {
		case len(classes) > 0 && depth < maxBases:
			e.describeClass(classes[0], depth+1)
		case words.Of(name).Has(guarding):
			e.guards += words.Of(name)
		case !words.OneOf(name, plainBases):
			e.obscure, e.inherits = true, true
		}
	}
	for _, field := range class.Fields {
		if words.Of(field.Name).Has("permission_classes permission_required decorators") {
			e.guards += words.Of(field.Name) + clue.NamesIn(field.Value)
		}
	}
	for _, method := range class.Methods {
		if words.OneOf(method.Name, "dispatch prepare initial test_func") {
			e.guards += clue.NamesIn(method)
		}
	}
}

// standsBehind notes a decorator or a piece of middleware.
func (e *endpoint) standsBehind(x ir.Expr) {
	name := words.Of(ir.LastName(x))
	call, isCall := x.(*ir.Call)
	if isCall && name.Has("route mapping path controller view methods "+verbs) && !name.Has(guarding) {
		e.methods += name
		for _, arg := range call.Args {
			e.routeArgument(arg)
		}
		return
	}
	if name.Has(neutral) && !name.Has(guarding) || name.Has("api") && !name.Has("key required") {
		e.methods += name
		return
	}
	e.guards += clue.NamesIn(x)
	e.obscure = true
}

func (e *endpoint) routeArgument(arg ir.Arg) {
	text, isText := ir.StringOf(arg.Value)
	switch {
	case isText && words.OneOf("."+arg.Name, ". .path .value .rule"):
		e.path = text + " " + e.path
	case words.OneOf("."+arg.Name, ". .method .methods"):
		e.methods += clue.NamesIn(arg.Value)
	case arg.Name == "dependencies":
		e.guards += clue.NamesIn(arg.Value)
		e.obscure = true
	}
}

func (e *endpoint) describeCall() {
	e.methods += words.Of(ir.LastName(e.call))
	for i, arg := range e.call.Args {
		switch x := arg.Value.(type) {
		case *ir.Lit:
			e.routeArgument(arg)
		case *ir.Func:
		case *ir.Call:
			if i < len(e.call.Args)-1 {
				e.standsBehind(x)
			} else if !words.Of(ir.LastName(x)).Has("async catch wrap as_view handler_func") {
				e.standsBehind(x.Fn)
			}
		default:
			if i < len(e.call.Args)-1 && arg.Name == "" {
				e.standsBehind(x)
			}
		}
	}
	// In router.route(path).get(...) and r.With(guard).Get(...), the rest is up the chain.
	if method, ok := e.call.Fn.(*ir.Member); ok {
		for _, link := range outline.Within[*ir.Call](method.X) {
			if name := ir.LastName(link); name == "route" && len(link.Args) > 0 {
				e.routeArgument(link.Args[0])
			} else if words.OneOf(name, "With Group all") {
				e.guards += clue.NamesIn(link)
			}
		}
	}
}

// place is where a finding about the whole route stands in the reviewed file.
func (e *endpoint) place() (ir.Span, string) {
	title := "This route"
	if path, _, _ := strings.Cut(strings.TrimSpace(e.path), " "); strings.HasPrefix(path, "/") && len(path) > 1 && !strings.Contains(path, "`") && e.Class == nil {
		title = "`" + path + "`"
	} else if e.Class != nil {
		title = "`" + e.Class.Name + "." + e.Handler.Name + "`"
	} else if e.Handler.Name != "" {
		title = "`" + e.Handler.Name + "`"
	}
	if e.call == nil {
		span, _ := outline.Name(e.File, e.Handler.Span, e.Handler.Name, e.Handler.Annotations)
		return span, title
	}
	span := e.call.Span
	if method, ok := e.call.Fn.(*ir.Member); ok {
		span.Start = method.End - int32(len(method.Name)) //nolint:gosec // a name is short
	}
	return span, title
}

func (e *endpoint) match(f *check.File, message string) check.Match {
	span, title := e.place()
	m := check.At(outline.FirstLine(f.Code, span), "", message)
	m.Sink = title
	return m
}

// changes reports whether the handler seems to change stored data.
func (e *endpoint) changes() bool {
	return slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), writes) ||
		slices.ContainsFunc(outline.Within[*ir.Lit](e.Handler), func(lit *ir.Lit) bool { return clue.SQL(lit).Has("insert_into update delete_from") })
}

func writes(call *ir.Call) bool {
	name := words.Of(ir.LastName(call))
	return words.Of(ir.Dotted(call)).EndsIn("session_add db_add") ||
		name.Has("delete destroy remove save commit insert create upsert") && !name.Has("cookie token hash element connection engine") ||
		name.Has("update") && (name != "_update_" || words.Of(ir.Dotted(call)).Has("objects query filter db model repo* service"))
}
