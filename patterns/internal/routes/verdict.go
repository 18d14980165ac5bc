package routes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// Verdict says who can call a route.
type Verdict struct {
	Access finding.Access
	// Note says why Access is unknown, or which setting would guard an open route.
	Note string
	// Unseen says that it is so only because what stands further out was not seen.
	Unseen bool
	// Guards are what turns a caller away, in the order in which a request meets them.
	Guards []Test
	// Tests are all the demands on the way and in the handler, also those that only some requests meet.
	Tests []Test
	// Asks says that the handler asks who is calling, or can refuse a request, though perhaps not an anonymous one.
	Asks bool
	// Informed are the handler's calls of helpers that ask who is calling.
	Informed []ir.Span
	// Exempt says that something declares the route open.
	Exempt bool
	// Late is a guard that was added after the route, or around its registration, and so does not cover it.
	Late *Test
	// doors are the layers in front that turn a caller away, or may.
	doors []Test
	// waiting describes a guard that waits for a setting.
	waiting string
}

// Authorises reports whether the route asks more of a caller than being signed in.
func (v *Verdict) Authorises() bool {
	return slices.ContainsFunc(v.Tests, func(t Test) bool { return t.Kind == spec.Authorises })
}

// HasSecondDoor reports whether a guard of the project's stands behind one that has already asked for a sign-in, and so asks for something else.
func (v *Verdict) HasSecondDoor() bool {
	return len(v.doors) > 1 && slices.ContainsFunc(unnamedIn(v.doors, v.doors[:1]), func(t Test) bool {
		return !t.Modelled && !words.Of(t.Name).Has("auth authenticat* login logged* jwt token session")
	})
}

// Verdict judges the route. The result must not be changed.
func (r *Route) Verdict() *Verdict {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	if r.verdict == nil {
		r.verdict = r.judge()
		if r.Method == AnyMethod && (r.variesByMethod || slices.ContainsFunc(r.front, func(l *link) bool { return l.Spares != "" })) {
			r.verdict = cmp.Or(r.judgeByMethod(), r.verdict)
		}
	}
	return r.verdict
}

// IsGuardedInFront reports whether an anonymous caller is turned away before the handler. It costs far less than a Verdict.
func (r *Route) IsGuardedInFront() bool {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	return len(r.judgeFront().Guards) > 0
}

// HasLateLayers reports whether any middleware was added too late to cover the route.
func (r *Route) HasLateLayers() bool { return len(r.linked().late) > 0 }

func (r *Route) judgeFront() *Verdict {
	if r.ofFront != nil {
		return r.ofFront
	}
	v := &Verdict{}
	var markers []Test
	var wrapper stance
	fixed := 0
	for _, l := range r.link().front {
		s := r.stanceOf(l)
		if isWrapped := l.Place == wrapper.guard.At; isWrapped && wrapper.skips == yes {
			v.Exempt, s = true, stance{}
		} else if isWrapped && wrapper.skips == maybe {
			l = new(*l)
			l.doubt = "is skipped for some requests by `" + wrapper.guard.Name + "`"
		} else {
			wrapper = s
		}
		switch {
		case l.Act == spec.Admits || l.Spares == r.Method:
			v.Exempt, s = true, stance{}
		case s.refuses && r.checksCredentialsIn(l):
			s = stance{}
		case s.isLenient && l.Library:
			// It asks nothing itself, but the project's own guards further out know nothing of it.
			v.Exempt = v.Exempt || len(v.Guards) == 0
		case s.exempts:
			v.Guards, v.Tests, v.Exempt = v.Guards[:fixed], v.Tests[:min(fixed, len(v.Tests))], true
			if fixed == 0 && !l.isRule {
				v.Note = ""
			}
		case (s.refuses || s.unclear != "") && cmp.Or(l.awaits, s.awaits) != "":
			v.waiting = fmt.Sprintf("`%s` applies only once `%s` is set", s.guard.Name, cmp.Or(l.awaits, s.awaits))
		case s.refuses && l.doubt == "":
			v.Guards = append(v.Guards, s.guard)
		case s.refuses || s.unclear != "":
			v.Note = fmt.Sprintf("`%s` %s", s.guard.Name, cmp.Or(s.unclear, l.doubt))
		}
		// A layer that only fetches the caller's own record is a door too.
		fetchesOwn := words.Of(l.Name).Has(insisting) && words.Of(l.Name).Has("owner* access viewer editor member*")
		if (s.refuses || s.unclear != "") && l.doubt == "" && !s.isMarker || fetchesOwn {
			v.doors = append(v.doors, s.guard)
		}
		if s.isMarker && s.guard.Kind == spec.Authorises {
			markers = append(markers, s.guard)
		}
		if v.Tests = append(v.Tests, s.tests...); l.isRule {
			fixed = len(v.Guards)
		}
	}
	if len(v.Guards) > 0 {
		v.Guards = append(v.Guards, markers...)
	}
	for i := range v.Tests {
		v.Tests[i].inFront = true
	}
	r.ofFront = v
	return v
}

func (r *Route) judge() *Verdict {
	v := new(*r.judgeFront())
	r.judgeHandler(v)
	switch {
	case len(v.Guards) > 0:
		v.Access, v.Note = finding.Guarded, ""
	case cmp.Or(v.Note, r.obscurity()) != "":
		v.Access, v.Unseen, v.Note = finding.UnknownAccess, v.Note == "" && r.Step.Act == spec.Route && r.obscurity() != behindPipe, cmp.Or(v.Note, r.obscurity())
	default:
		v.Access, v.Note, v.Exempt = finding.Open, v.waiting, v.Exempt || v.waiting != ""
		if at := slices.IndexFunc(r.late, func(l *link) bool { return l.doubt == "" && r.stanceOf(l).refuses }); at >= 0 {
			v.Late = new(r.stanceOf(r.late[at]).guard)
		}
	}
	return v
}

func (r *Route) judgeHandler(v *Verdict) {
	if r.Handler.Func == nil {
		if s := r.stanceAt(r.Handler, 0); s.refuses && r.Handler.Act != "" {
			v.Guards, v.Tests = append(v.Guards, s.guard), append(v.Tests, s.tests...)
		}
		return
	}
	c := r.owner.conductOf(conductKey{fn: r.Handler.Func}, r)
	v.Tests, v.Asks, v.Informed = append(v.Tests, c.tests...), c.reads || c.mayDeny, c.informed
	switch {
	case len(v.Guards) > 0:
	case !r.isRefusedBy(c):
		if c.cut {
			v.Note = "its handler " + tooLong
		} else if c.suspect != "" && !r.signsIn() {
			v.Note = "its handler passes on an error of `" + c.suspect + "`, which may or may not be a refusal"
		} else if c.mayInsist != "" {
			v.Note = "its handler calls `" + c.mayInsist + "`, whose options say whether it turns a caller away"
		}
		return
	case r.isStepOfSignIn():
		v.Note = "its handler can refuse, but may be a step of signing in"
		return
	case c.served:
		v.Note = "its handler may serve a request before it asks who is calling"
		return
	}
	// A helper's tests show as one guard, the strictest.
	own := len(v.Guards)
	for _, t := range c.tests {
		last := len(v.Guards) - 1
		switch {
		case t.Narrows, t.Kind == spec.Authenticates && len(v.Guards) > 0:
		case last < own || v.Guards[last].At != t.At:
			v.Guards = append(v.Guards, t)
		case t.Kind == spec.Authorises && v.Guards[last].Kind != t.Kind:
			v.Guards[last] = t
		}
	}
	if len(v.Guards) == 0 {
		at := facts.Place{File: r.Handler.Home, Span: r.Handler.Func.Span}
		v.Guards = []Test{{Name: r.Handler.Name, Kind: spec.Authenticates, Place: at, At: at}}
	}
}

const (
	tooLong    = "takes more steps to read than one function is allowed"
	behindPipe = "a parameter passes through a pipe that is named like a guard"
)

// obscurity says what keeps a route with no guard in sight from being called open.
func (r *Route) obscurity() string {
	switch {
	case r.Step.Act == spec.Mount:
		return "routes are added here in a way that was not followed"
	case !r.IsHTTP() && (!r.rooted || r.IsAssumed() || r.Step.Row.Unsure):
		return "who may call it depends on how the server is reached"
	case r.IsAssumed():
		return "it looks like a view, but was not seen to be registered"
	case r.Step.Row.Unsure:
		return "no model says how this framework guards many routes at once"
	case !r.rooted:
		return "its router was not seen to be mounted, so its prefix and its outer guards are not known"
	case r.Handler.Func == nil && r.Handler.Class == nil && !r.Handler.Library:
		return "the code of its handler was not found"
	case r.Handler.Func != nil && slices.ContainsFunc(r.Handler.Func.Params, passesGuardingPipe):
		return behindPipe
	}
	return ""
}

func passesGuardingPipe(p ir.Param) bool {
	return slices.ContainsFunc(p.Annotations, func(annotation ir.Expr) bool {
		return ir.Holds(annotation, func(n ir.Node) bool {
			name := words.Of(ir.LastName(ir.AsExpr(n)))
			return name.EndsIn("pipe") && name.Has(guarding+" access owner* security")
		})
	})
}

// stance is what a layer does about an anonymous request.
type stance struct {
	refuses, admits, exempts bool
	// isLenient says that it is a guard that was told to let an anonymous caller through.
	isLenient bool
	// isMarker says that it only names a permission, for a guard further out to read.
	isMarker bool
	// shuts says that it lets nobody use the route's method or path.
	shuts bool
	// skips says whether it hands the request on without the middleware that it wraps.
	skips truth
	// awaits names the setting without which it lets anyone through.
	awaits  string
	unclear string
	guard   Test
	tests   []Test
}

// The words by which a layer whose code is out of sight is known.
const (
	guarding = "auth authn authz authenticat* authoriz* authoris* login_required logged* signed_in require_login requires_login " +
		"require_user ensure_login check_login current_user current_active* jwt bearer protect* guard secured api_key admin* role* permission* acl rbac"
	notGuarding = "optional maybe csrf* xsrf* limit* throttl* logger config* schema validat* swagger docs context rate"
	insisting   = "require* ensure* must only"
	exempting   = "public anonymous* skip_auth no_auth allow_any unauthenticated login_exempt auth_exempt permit_all ignore_auth"
)

func (r *Route) stanceOf(l *link) stance {
	r.below = "/" + strings.TrimPrefix(strings.TrimPrefix(r.Pattern[min(1, len(r.Pattern)):], strings.TrimPrefix(l.prefix, "/")), "/")
	return r.stanceAt(*l.Layer, 0)
}

// stanceAt judges a layer at some depth of calls.
func (r *Route) stanceAt(l facts.Layer, depth int) (s stance) {
	l.Name = cmp.Or(l.Name, delegate(l.Func), "middleware")
	name := words.Of(l.Name)
	demand := name + words.Of(strings.Join(l.Args, " "))
	s.guard = Test{Name: l.Name, Kind: spec.Authenticates, Place: l.Place, At: l.Place, Demand: demand, args: demand[len(name):]}
	isNamedGuard := (name.Has(guarding) || name.Has(insisting) && demand.Has("admin* staff superuser moderator")) && !name.Has(notGuarding)
	// Whoever has no token against forgery, or asks too often, is turned away too. That makes no guard.
	if (l.Act == "" || l.Act == spec.Decides) && name.Has("optional csrf* xsrf* throttl*") {
		return s
	}
	if l.Either != nil {
		return r.stanceOfEither(l, s.guard, depth)
	}
	switch l.Act {
	case spec.Authenticates, spec.Authorises:
		s.refuses, s.guard.Kind, s.guard.Modelled = true, l.Act, true
	case spec.Exempts:
		s.exempts = true
	case spec.Obscures:
		s.unclear = "chooses its guards at run time"
	case spec.Unseen:
		s.unclear = "is a base class whose code was not found, and may have guards"
	case spec.Ignores, spec.Serves, spec.Lists:
	default:
		if l.Func != nil {
			s = r.stanceOfCode(l, s.guard, depth)
		}
		switch isPlain := len(s.tests) == 0 && !s.refuses; {
		case demand[len(name):].Has(lenient) && isNamedGuard:
			return stance{exempts: isPlain, isLenient: isPlain}
		case !isPlain:
		case l.Called && name.Has(exempting):
			s.exempts = true
		// The project's own annotation does nothing itself, and may as well be one that lets a caller in.
		case isNamedGuard && l.Func == nil && (l.Class == nil || !l.Class.Interface || name.Has(insisting)):
			s.refuses = true
		case l.Func == nil && l.Library && (name.Has("sso oidc saml keycloak") || slices.Contains(l.Args, "role")) && !name.Has(notGuarding):
			s.unclear = "may be a library's guard, and no model says what it does"
		case isNamedGuard && (name.Has(insisting) || !r.readsCaller(l.Func)) && !s.admits:
			s.isMarker, s.unclear = true, "is named like a guard, but was not seen to turn anyone away"
		}
		if (s.refuses || s.isMarker) && demand.Has(Privileged) && !demand.Has("is_authenticated") && (l.Func == nil || len(l.Args) > 0 || s.isMarker) {
			s.guard.Kind = spec.Authorises
		}
	}
	if (s.refuses || s.isMarker) && !slices.ContainsFunc(s.tests, func(t Test) bool { return t.Kind == s.guard.Kind }) {
		s.tests = append(s.tests, s.guard)
	}
	return s
}

func (r *Route) stanceOfCode(l facts.Layer, guard Test, depth int) stance {
	key := conductKey{fn: l.Func, role: asMiddleware, flags: l.Flags, depth: depth}
	if l.Act == spec.Decides || l.Act == spec.Narrows {
		key.role = asPredicate
		if l.Func.Self == "" && len(l.Func.Params) == 1 {
			key.given = 1 // A test that is no method of a guard is given the user.
		}
	}
	c := r.owner.conductOf(key, r)
	guard.Place = facts.Place{File: l.Home, Span: l.Func.Span}
	s := stance{refuses: c.fate.isRefusal() && c.unclear == "" && l.Act != spec.Narrows, admits: c.admits, shuts: c.shuts, awaits: c.awaits, guard: guard}
	if c.skipsGiven {
		s.skips = max(maybe, truthOf(!c.runsGiven))
	}
	if l.Act != spec.Narrows && (len(c.tests) > 0 || c.unclear == forStrangers && c.mayDeny) {
		s.unclear = c.unclear
	}
	// Code that hands this request on, and has no refusal on the way, only loads the caller.
	s.admits = s.admits || c.passes && !c.nearsDenial && !c.cut && !words.Of(l.Name).Has(insisting+" "+Privileged)
	if c.cut && !s.refuses {
		s.unclear = tooLong
	}
	// Code that can refuse, in a way that was not understood, is taken at its name's word.
	if name := words.Of(l.Name); !s.refuses && s.unclear == "" && c.fate != admitted && !c.admits && (c.reads || name.Has(guarding)) && c.nearsDenial && l.Act != spec.Narrows && !name.Has(notGuarding) {
		insists := name.Has("authenticate authenticator") || name.Has(insisting) && name.Has(guarding+" user login member client token")
		if s.refuses = insists && !c.knowingly; !s.refuses {
			s.unclear = "can turn a caller away, in a way that was not understood"
		}
		if name.Has(Privileged) {
			s.guard.Kind = spec.Authorises
		}
	}
	// A layer that turns nobody away from this route makes no demand, whatever it tests.
	letsThrough := len(c.answers) > 0 && (c.fate == admitted || c.admits || !c.nearsDenial) || !c.mayDeny && key.role != asPredicate
	for _, t := range c.tests {
		// What middleware looks up for the caller is the caller's own record.
		if t.Narrows || letsThrough && !s.refuses {
			continue
		}
		if t.At, t.Name, t.Demand, t.args = l.Place, l.Name, t.Demand+guard.Demand, guard.args; t.Kind == spec.Authorises {
			s.guard.Kind = t.Kind
		}
		s.tests = append(s.tests, t)
	}
	return s
}

func (r *Route) readsCaller(fn *ir.Func) bool {
	body := r.owner.body(fn)
	return body != nil && Caller{Table: body.Table, Func: fn}.Within(&ir.Block{Body: fn.Body})
}

// delegate returns the name of what a function calls, if it only returns that call's result.
func delegate(fn *ir.Func) string {
	if fn == nil || len(fn.Body) != 1 {
		return ""
	}
	if exit, isExit := fn.Body[0].(*ir.Exit); isExit {
		if call, isCall := exit.Value.(*ir.Call); isCall {
			return ir.LastName(call)
		}
	}
	return ""
}
