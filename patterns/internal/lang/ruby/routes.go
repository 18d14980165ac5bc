package ruby

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
)

// A Rails application draws its routes in a small language of nested blocks. This file works that out, and adds
// to the file one call for each route, with its whole path, its controller and its action.

const router = "%routes"

// maxRoutes bounds those of one file, which concerns can multiply.
const maxRoutes = 20_000

// mapping is what the blocks around a statement say of its routes.
type mapping struct {
	path, module, controller string
	// collection and member are the paths of the resource whose block this is.
	collection, member string
	// base is the path outside all resources.
	base      string
	isShallow bool
	guards    []ir.Expr
	depth     int
}

type drawing struct {
	routes   []ir.Stmt
	concerns map[string]*ir.Func
	steps    int
}

func isRoutesPart(file string) bool { return strings.Contains("/"+file, "/config/routes/") }

func mayRoute(file string, text []byte) bool {
	if isERB(file) {
		return false
	}
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if word := wordAt(line); len(word) > 2 && len(word) < 8 && words.OneOf(string(word), verbs) && (opensBlock(line) || bytes.HasSuffix(line, []byte("}"))) {
			return true
		}
	}
	return isRoutesPart(file) || strings.HasSuffix(file, "_controller.rb") || bytes.Contains(text, []byte("routes.draw")) || bytes.Contains(text, []byte("Controller <"))
}

func (l *lowerer) drawRoutes() {
	if !isRoutesPart(l.file.Path) && !bytes.Contains(l.file.Text, []byte(".draw")) {
		return
	}
	d, set, isDrawn := &drawing{concerns: map[string]*ir.Func{}}, "ActionDispatch.Routing.RouteSet", false
	l.file.Walk(func(n ir.Node) bool {
		call, ok := n.(*ir.Call)
		if !ok || !strings.HasSuffix("."+ir.Dotted(call), ".routes.draw") {
			return true
		}
		if engine, isEngine := strings.CutSuffix(ir.Dotted(call), ".Engine.routes.draw"); isEngine {
			l.file.Package, set = engine, "ActionDispatch.Routing.Mapper"
		}
		d.inBlock(call, mapping{})
		isDrawn = true
		return false
	})
	if !isDrawn && isRoutesPart(l.file.Path) {
		set = "ActionDispatch.Routing.Mapper"
		d.statements(l.file.Body, mapping{})
	}
	if d.steps > maxRoutes {
		l.file.NoteTooDeep(ir.Span{End: int32(len(l.file.Text))})
	}
	if at := (ir.Span{}); len(d.routes) > 0 {
		l.file.Body = slices.Concat(l.file.Body, []ir.Stmt{lower.Eval(assign(at, name(at, router), apply(at, modelled(at, set))))}, d.routes)
	}
}

func (d *drawing) inBlock(call *ir.Call, m mapping) {
	if block, ok := named(call, ir.BlockName).(*ir.Func); ok {
		d.statements(block.Body, m)
	}
}

func (d *drawing) statements(body []ir.Stmt, m mapping) {
	if m.depth++; m.depth > maxScopes {
		return
	}
	ir.WalkAll(body, func(n ir.Node) bool {
		call, ok := n.(*ir.Call)
		if ok && receiverOf(call) == nil {
			if d.steps++; d.steps <= maxRoutes {
				d.statement(call, m)
			}
			return false
		}
		return true
	})
}

func (d *drawing) statement(call *ir.Call, m mapping) {
	first := spelled(positional(call, 0))
	option := func(keyword string) string { return spelled(named(call, keyword)) }
	m.guards = withConstraint(m.guards, named(call, "constraints"))
	switch called := ir.LastName(call); called {
	case "get", "post", "put", "patch", "delete", "options", "match", "root":
		d.match(call, m)
		return
	case "resources", "resource":
		for _, resource := range texts(positionals(call)...) {
			d.resource(call, resource, m)
		}
		return
	case "namespace":
		m.under(given(call, "path", first), given(call, "module", first))
	case "scope":
		m.under(given(call, "path", first), option("module"))
		m.controller, m.isShallow = cmp.Or(option("controller"), m.controller), m.isShallow || option("shallow") == "true"
	case "controller":
		m.controller = first
	case "member":
		m.path = m.member
	case "collection":
		m.path = m.collection
	case "shallow":
		m.isShallow = true
	case "constraints":
		m.guards = withConstraint(m.guards, positional(call, 0))
	case "authenticate", "authenticated":
		if m.guards = append(slices.Clip(m.guards), modelled(call.Fn.Pos(), "Devise."+called)); positional(call, 1) != nil {
			m.guards = append(m.guards, modelled(call.Fn.Pos(), "Devise.authorize"))
		}
	case "concern":
		d.concerns[first], _ = named(call, ir.BlockName).(*ir.Func)
		return
	case "concerns":
		d.applyConcerns(m, positionals(call)...)
	case "draw":
		d.add(call, "mount", m, m.path, &ir.Import{Span: call.Span, Module: routesPart + first, Member: router})
	case "mount":
		d.mount(call, m)
	}
	d.inBlock(call, m)
}

// given returns an option, which may be empty or nil on purpose, or else its default.
func given(call *ir.Call, keyword, otherwise string) string {
	if value := named(call, keyword); value != nil {
		return spelled(value)
	}
	return otherwise
}

func (m *mapping) under(prefix, module string) {
	if m.path == m.base {
		m.base = path.Join(m.base, prefix)
	}
	m.path, m.module = path.Join(m.path, prefix), path.Join(m.module, module)
}

// withConstraint adds one that is code, and so may turn a caller away. A hash only limits the path, the host or the format.
func withConstraint(guards []ir.Expr, constraint ir.Expr) []ir.Expr {
	call, isCall := constraint.(*ir.Call)
	if isCall {
		constraint = cmp.Or(receiverOf(call), constraint)
	}
	if _, isHash := constraint.(*ir.Record); isHash || constraint == nil {
		return guards
	}
	return append(slices.Clip(guards), modelled(constraint.Pos(), "ActionDispatch.Routing.constraints"))
}

func (d *drawing) applyConcerns(m mapping, listed ...ir.Expr) {
	for _, concern := range texts(listed...) {
		if fn := d.concerns[concern]; fn != nil {
			d.statements(fn.Body, m)
		}
	}
}

// resourceActions are a resource's routes. Those of one record lie under its path.
var resourceActions = []struct {
	action, verb, path string
	isOfRecord         bool
}{
	{"index", "GET", "", false}, {"create", "POST", "", false}, {"new", "GET", "new", false}, {"edit", "GET", "edit", true},
	{"show", "GET", "", true}, {"update", "PATCH", "", true}, {"update", "PUT", "", true}, {"destroy", "DELETE", "", true},
}

func (d *drawing) resource(call *ir.Call, resource string, m mapping) {
	isSingular, key, segment := ir.LastName(call) == "resource", given(call, "param", "id"), given(call, "path", resource)
	m.module, m.isShallow = path.Join(m.module, given(call, "module", "")), m.isShallow || given(call, "shallow", "") == "true"
	m.collection = path.Join(m.path, segment)
	if isSingular {
		m.controller, m.member, m.path = given(call, "controller", plural(resource)), m.collection, m.collection
	} else {
		m.controller, m.path = given(call, "controller", resource), m.collection
		if m.isShallow {
			m.path = path.Join(m.base, segment)
		}
		m.member, m.path = path.Join(m.path, ":"+key), path.Join(m.path, ":"+singular(resource)+"_"+key)
	}
	only, except := named(call, "only"), texts(named(call, "except"))
	_, isListed := only.(*ir.Record)
	for _, r := range resourceActions {
		if (isListed || texts(only) != nil) && !slices.Contains(texts(only), r.action) || slices.Contains(except, r.action) || isSingular && r.action == "index" {
			continue
		}
		under := m.collection
		if r.isOfRecord {
			under = m.member
		}
		d.route(call, m, []string{r.verb}, path.Join(under, r.path), m.controller, r.action)
	}
	d.applyConcerns(m, named(call, "concerns"))
	d.inBlock(call, m)
}

const routeOptions = "to as via on at controller action path defaults constraints format anchor module param only except"

// keyed returns the path and the endpoint of a call in the form "path" => endpoint, or nil for the endpoint.
func keyed(call *ir.Call) (pattern string, endpoint ir.Expr) {
	if len(call.Args) > 0 && call.Args[0].Name != "" && !words.OneOf(call.Args[0].Name, routeOptions) {
		return call.Args[0].Name, call.Args[0].Value
	}
	if pair, ok := positional(call, 0).(*ir.Record); ok && pair.Kind == ir.Map && len(pair.Items) > 0 {
		return spelled(pair.Items[0].Key), pair.Items[0].Value
	}
	return spelled(positional(call, 0)), nil
}

func (d *drawing) match(call *ir.Call, m mapping) {
	called := ir.LastName(call)
	pattern, endpoint := keyed(call)
	methods := []string{called}
	switch called {
	case "root":
		pattern, endpoint, methods = "", positional(call, 0), []string{"get"}
	case "match":
		methods = texts(named(call, "via"))
	}
	if on := given(call, "on", ""); on == "member" {
		m.path = m.member
	} else if on == "collection" {
		m.path = m.collection
	}
	whole := path.Join(m.path, given(call, "path", pattern))
	endpoint = cmp.Or(named(call, "to"), endpoint)
	controller, action, isNamed := strings.Cut(spelled(endpoint), "#")
	_, isText := endpoint.(*ir.Lit)
	switch {
	case endpoint != nil && !isText && !isNamed:
		if ir.LastName(endpoint) != "redirect" {
			d.add(call, "mount", m, whole, literal(call.Span, ir.Null, ""))
		}
		return
	case isNamed:
	case isText:
		controller, action = "", controller
	case named(call, "action") == nil && named(call, "controller") == nil && m.controller == "":
		controller, action = path.Split(strings.TrimPrefix(withoutOptional(pattern), "/"))
	default:
		action = path.Base(withoutOptional(pattern))
	}
	controller = cmp.Or(strings.TrimSuffix(controller, "/"), given(call, "controller", m.controller))
	d.route(call, m, methods, whole, controller, strings.ReplaceAll(given(call, "action", action), "-", "_"))
}

func (d *drawing) mount(call *ir.Call, m mapping) {
	pattern := given(call, "at", facts.ComputedPath)
	if _, at := keyed(call); at != nil {
		pattern = spelled(at)
	}
	d.add(call, "mount", m, path.Join(m.path, pattern), literal(call.Span, ir.Null, ""))
}

// route adds one whose controller and action are written out, and a mount for any other.
func (d *drawing) route(call *ir.Call, m mapping, methods []string, pattern, controller, action string) {
	at := call.Span
	if controller == "" || strings.ContainsAny(controller+action, ":*{") {
		d.add(call, "mount", m, pattern, literal(at, ir.Null, ""))
		return
	}
	if !strings.HasPrefix(controller, "/") {
		controller = path.Join(m.module, controller)
	}
	dotted := strings.ReplaceAll(camelCase(strings.TrimPrefix(controller, "/")), "/", ".") + "Controller"
	var class ir.Expr = name(at, dotted)
	if strings.Contains(dotted, ".") {
		class = modelled(at, dotted)
	}
	via := &ir.Record{Span: at}
	for _, method := range methods {
		via.Items = append(via.Items, ir.Item{Value: literal(at, ir.String, method)})
	}
	d.add(call, "match", m, pattern, class, ir.Arg{Name: "via", Value: via}, ir.Arg{Name: "action", Value: literal(at, ir.String, action)})
}

func (d *drawing) add(call *ir.Call, method string, m mapping, pattern string, target ir.Expr, options ...ir.Arg) {
	at := call.Span
	if block := named(call, ir.BlockName); block != nil {
		at.End = max(at.Start, block.Pos().Start)
	}
	guards := &ir.Record{Span: at}
	for _, guard := range m.guards {
		guards.Items = append(guards.Items, ir.Item{Value: guard})
	}
	added := send(at, name(at, router), method, literal(at, ir.String, path.Join("/", withoutOptional(pattern))), guards, target)
	added.Fn, added.Args = member(ir.Span{Start: at.Start, End: at.Start}, receiverOf(added), method), append(added.Args, options...)
	d.routes, d.steps = append(d.routes, lower.Eval(added)), d.steps+1
}

// withoutOptional drops the parts of a path that are in brackets.
func withoutOptional(pattern string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		if r == '(' {
			depth++
		}
		isOptional := depth > 0
		if r == ')' {
			depth--
		}
		if isOptional {
			return -1
		}
		return r
	}, pattern)
}
