package unverified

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

// What tells a service's notifications from other requests.
const (
	// senders sign what they send.
	senders = "stripe github gitlab gitea bitbucket shopify paypal paddle lemon_squeezy lemonsqueezy razorpay paystack square " +
		"coinbase adyen chargebee clerk svix slack twilio mailgun sendgrid resend payment payments billing"
	// paymentEvents are names of events that nothing but a payment service sends.
	paymentEvents = "checkout.session. payment_intent. customer.subscription. invoice.paid invoice.payment_ charge.succe charge.refunded " +
		"PAYMENT.CAPTURE. PAYMENT.SALE. CHECKOUT.ORDER. BILLING.SUBSCRIPTION. payment.captured transaction.completed"
	eventHeaders = "x_github_event x_git_hub_event x_gitlab_event x_gitea_event x_event_key x_shopify_topic"
	eventFields  = "type event event_type event_name action topic"
)

// What tells that the sender is checked.
const (
	verifying = "verif* hmac signature* signed construct_event* compare_digest timing_safe_equal constant_time* secure_compare " +
		"validate_payload validate_request validate_event validate_webhook* valid_webhook is_valid_request request_validator " +
		"auth authenticat* authoriz* authoris* require* protect* guard* login permission* secured"
	proofs = "secret secrets signature sig hmac digest token authorization api_key password ip ips remote_addr"
	// refetching asks the service itself what happened, which a forger cannot answer.
	refetching = "event_retrieve events_retrieve event_get events_get"
)

func unsignedWebhooks(f *check.File) (matches []check.Match) {
	for _, route := range clue.Handlers(f) {
		h := hook{f, route}
		if !h.receivesEvents() || h.verifies(facts.Function{File: route.File, Func: route.Handler}, map[*ir.Func]bool{}, 0) || h.isGuarded() || h.hasVerifyingSibling() {
			continue
		}
		at, _ := outline.Name(route.File, route.Handler.Span, route.Handler.Name, route.Handler.Annotations)
		m := check.At(at, "", "")
		if route.File != f.Code {
			m.File = route.File
		}
		// What stands before a handler is known only where it is registered.
		m.Doubt(facts.Checked, !h.showsItsGuards())
		matches = append(matches, m)
	}
	return matches
}

// hook is a route that may receive a service's events.
type hook struct {
	*check.File
	route facts.Route
}

// hasVerifyingSibling reports whether a private method's class has one that checks signatures. Their base class calls both.
func (h hook) hasVerifyingSibling() bool {
	return h.route.Class != nil && strings.HasPrefix(h.route.Handler.Name, "_") && slices.ContainsFunc(h.route.Class.Methods, func(m *ir.Func) bool {
		return words.Of(m.Name).Has("signature*")
	})
}

// address returns the words of the route's path and names.
func (h hook) address() words.Text {
	said := []string{h.route.File.Path, h.route.Handler.Name}
	if h.route.Class != nil {
		said = append(said, h.route.Class.Name)
	}
	if call, ok := h.route.Registration.(*ir.Call); ok && len(call.Args) > 0 {
		path, _ := ir.StringOf(call.Args[0].Value)
		said = append(said, path)
	}
	return words.Of(strings.Join(said, " "))
}

// receivesEvents tells a receiver from the routes that manage webhooks or list their events: it chooses what to do by the event's name.
func (h hook) receivesEvents() bool {
	address, handler := h.address(), h.route.Handler
	isNamed := address.Has("webhook* web_hook* hook hooks ipn")
	if !isNamed && !address.Has(senders) || h.onlyReads() {
		return false
	}
	if !clue.Holds(handler, func(e ir.Expr) bool { return len(h.Facts().Of(e).Inputs) > 0 }) {
		return false
	}
	if isNamed && words.In(handler.Body...).Has(eventHeaders) || slices.ContainsFunc(handler.Params, func(p ir.Param) bool {
		return (clue.Declared(p) + words.Of(p.Name)).Has(eventHeaders)
	}) {
		return true
	}
	for subject, name := range choices(handler) {
		isSent := h.Facts().Derives(subject, func(e ir.Expr) bool { return len(h.Facts().Of(e).Inputs) > 0 })
		field := words.Of(clue.ValueName(h.Facts().Resolved(subject))) + words.Of(clue.ValueName(subject))
		if isSent && (isPaymentEvent(name) || isNamed && field.Has(eventFields) && (address.Has(senders) || isEventName(name))) {
			return true
		}
	}
	// The choice may be a helper's.
	return isNamed && slices.ContainsFunc(clue.Own[*ir.Call](handler), func(call *ir.Call) bool {
		return slices.ContainsFunc(h.Functions(h.route.File, call), func(fn facts.Function) bool {
			for _, name := range choices(fn.Func) {
				if isPaymentEvent(name) {
					return true
				}
			}
			return false
		})
	})
}

func (h hook) onlyReads() bool {
	return words.OneOf(strings.ToLower(ir.LastName(h.route.Registration)), "get getmapping") || h.route.Handler.Name == "GET"
}

func isPaymentEvent(name string) bool {
	return slices.ContainsFunc(strings.Fields(paymentEvents), func(start string) bool { return strings.HasPrefix(name, start) })
}

// isEventName reports whether a name says what has happened to something, as "user.deleted" does.
func isEventName(name string) bool {
	said := words.Split(name)
	return len(said) > 1 && (strings.HasSuffix(said[len(said)-1], "ed") || words.OneOf(said[len(said)-1], "paid success"))
}

// choices yields each thing that a function compares with fixed text, and that text.
func choices(fn *ir.Func) func(yield func(ir.Expr, string) bool) {
	return func(yield func(ir.Expr, string) bool) {
		var pairs []clue.Comparison
		for _, c := range clue.Comparisons(fn) {
			pairs = append(pairs, c, clue.Comparison{Left: c.Right, Right: c.Left})
		}
		for _, s := range clue.Own[*ir.Switch](fn) {
			for _, arm := range s.Cases {
				for _, value := range arm.Values {
					pairs = append(pairs, clue.Comparison{Left: s.Subject, Right: value})
				}
			}
		}
		for _, pair := range pairs {
			if name, ok := ir.StringOf(pair.Right); ok && pair.Left != nil && !yield(pair.Left, name) {
				return
			}
		}
	}
}

// verifies reports whether a function, or one that it calls, checks who sent the request. Reading the signature is not yet that.
func (h hook) verifies(fn facts.Function, seen map[*ir.Func]bool, depth int) bool {
	if seen[fn.Func] {
		return false
	}
	seen[fn.Func] = true
	return slices.ContainsFunc(clue.Own[ir.Node](fn.Func), func(n ir.Node) bool {
		if left, right, ok := clue.Compared(n); ok {
			return h.comparesProof(left, right)
		}
		switch n := n.(type) {
		case *ir.Op:
			return n.Op == ir.In && h.comparesProof(n.Args[0], n.Args[1])
		case *ir.Call:
			functions := h.Functions(fn.File, n)
			if len(functions) == 0 || depth == maxCallDepth || functions[0].Abstract {
				return h.isVerifier(n, depth)
			}
			return depth == 0 && words.Of(ir.LastName(n)).Has(verifying) ||
				slices.ContainsFunc(functions, func(callee facts.Function) bool { return h.verifies(callee, seen, depth+1) })
		}
		return false
	})
}

func (h hook) comparesProof(left, right ir.Expr) bool {
	if slices.ContainsFunc([]ir.Expr{left, right}, func(e ir.Expr) bool {
		lit, ok := e.(*ir.Lit)
		return ok && (lit.Kind != ir.String || lit.Text == "")
	}) {
		return false
	}
	return words.In(left, right, h.Facts().Resolved(left), h.Facts().Resolved(right)).Has(proofs)
}

// isVerifier judges a call whose code is not read by its name, or in the handler by its being given a proof.
func (h hook) isVerifier(call *ir.Call, depth int) bool {
	called := words.Of(ir.Dotted(call))
	if called.EndsIn(refetching) || words.Of(ir.LastName(call)).Has(verifying) && !called.EndsIn("require_non_null require") || called.Has("hmac") {
		return true
	}
	if len(call.Args) < 2 && !called.Has("webhook webhooks") || called.Has("log logger console print*") {
		return false
	}
	return slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		_, isText := arg.Value.(*ir.Lit)
		said := words.Of(arg.Name) + words.Of(clue.ValueName(arg.Value))
		return !isText && (said.Has("signature sig webhook_secret endpoint_secret signing_secret") ||
			depth == 0 && called.Has("webhook webhooks") && (said.Has("headers") || h.Facts().Of(arg.Value).Is(facts.Request)))
	})
}

// isGuarded reports whether something may check the sender before the handler runs.
func (h hook) isGuarded() bool {
	handler := h.route.Handler
	before := slices.Clone(handler.Annotations)
	if h.route.Class != nil {
		before = slices.Concat(before, h.route.Class.Annotations, h.route.Class.Bases)
		for _, field := range h.route.Class.Fields {
			if words.Of(field.Name).Has(verifying) && len(words.In(field.Value)) > 2 && !words.In(field.Value).Has("allow_any") {
				return true
			}
		}
	}
	for _, p := range handler.Params {
		if said := clue.Declared(p); !said.Has("header headers") && said.Has(verifying+" current_user") {
			return true
		}
	}
	if h.route.Registration != nil {
		before = append(before, h.route.Registration)
	}
	for _, call := range outline.All[*ir.Call](h.Code) {
		if words.Of(ir.LastName(call)).EndsIn("use with group router blueprint hook middleware") && !handler.Contains(call.Span) {
			before = append(before, call)
		}
	}
	for _, fn := range outline.All[*ir.Func](h.Code) {
		if words.In(fn.Annotations...).Has("before middleware") && h.verifies(facts.Function{File: h.Code, Func: fn}, map[*ir.Func]bool{}, 0) {
			return true
		}
	}
	return clue.Labelled(h.Facts(), handler, facts.Caller) || slices.ContainsFunc(before, h.namesGuard)
}

// namesGuard reports whether a decorator, a registration or middleware has a check of the sender in it, beside the handler.
func (h hook) namesGuard(e ir.Expr) (found bool) {
	ir.Walk(e, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			found = found || n != h.route.Handler && h.verifies(facts.Function{File: h.Code, Func: n}, map[*ir.Func]bool{}, 0)
			return false
		case *ir.Record:
			found = found || slices.ContainsFunc(n.Items, func(item ir.Item) bool { return words.In(item.Key).Has("auth") })
		case *ir.Name, *ir.Member:
			said := words.Of(ir.LastName(n.(ir.Expr))) //nolint:forcetypeassert // both are expressions
			found = found || said.Has(verifying+" validat* check* secret token") && !said.Has("post http_methods")
		}
		return !found
	})
	return found
}

// showsItsGuards reports whether the handler is registered here, by its file's name, or in a language that guards it with decorators.
func (h hook) showsItsGuards() bool {
	handler := h.route.Handler
	return h.route.Registration != nil || h.route.Class != nil && handler.Receiver == "" || h.route.File.Dialect.UnboundMethods ||
		handler.Exported && (handler.Name == "POST" || strings.Contains(h.route.File.Path, "pages/api/"))
}
