package php

import (
	"cmp"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// restRoutes lowers WordPress's register_rest_route as one call for each endpoint, with the whole path and named arguments.
func (l *lowerer) restRoutes(call *ir.Call) ir.Expr {
	at, endpoints := call.Span, []ir.Expr{argument(call, 2)}
	if _, isArray := endpoints[0].(*ir.Record); !isArray || argument(call, 1) == nil {
		return call
	}
	if entry(endpoints[0], "callback") == nil {
		endpoints = elements(endpoints...)
	}
	pattern := joined(at, []ir.Expr{text(at, "/wp-json/"), argument(call, 0), text(at, "/"), argument(call, 1)})
	all := lower.Apply(at, ir.Sequence, null(at))
	for _, endpoint := range endpoints {
		handler := entry(endpoint, "callback")
		if _, isCall := endpoint.(*ir.Call); isCall {
			all.Args = append(all.Args, callOf(at, call.Fn, pattern, &ir.Unknown{Span: endpoint.Pos(), Syntax: "endpoint", Children: []ir.Expr{endpoint}}))
		}
		if handler == nil {
			continue
		}
		one := callOf(at, call.Fn, pattern, l.callable(handler))
		one.Args = append(one.Args, ir.Arg{Name: "methods", Value: methodsOf(cmp.Or[ir.Expr](entry(endpoint, "methods"), text(at, "GET")))})
		if permits := entry(endpoint, "permission_callback"); permits != nil {
			if permits = l.callable(permits); ir.LastName(permits) != "__return_true" {
				permits = callOf(permits.Pos(), name(permits.Pos(), "decided_by"), permits)
			}
			one.Args = append(one.Args, ir.Arg{Name: "permission", Value: permits})
		}
		all.Args = append(all.Args, one)
	}
	return all
}

// methodsOf spells out the constants of WP_REST_Server.
func methodsOf(given ir.Expr) ir.Expr {
	methods := map[string]string{"READABLE": "GET", "CREATABLE": "POST", "EDITABLE": "POST PUT PATCH", "DELETABLE": "DELETE"}
	if spelled := methods[ir.LastName(given)]; spelled != "" {
		return text(given.Pos(), spelled)
	}
	return given
}

// ajaxRoute gives the hook of a request's action its path, and the sign-in that WordPress asks for unless the hook says nopriv.
func ajaxRoute(call *ir.Call) ir.Expr {
	hook, at := call.Args[0].Value, call.Args[0].Value.Pos()
	var rest []ir.Expr
	if built, ok := hook.(*ir.Text); ok && len(built.Parts) > 0 {
		hook, rest = built.Parts[0], built.Parts[1:]
	}
	written, _ := ir.StringOf(hook)
	for prefix, script := range map[string]string{"wp_ajax_": "admin-ajax.php", "admin_post_": "admin-post.php"} {
		if action, ok := strings.CutPrefix(written, prefix); ok {
			action, isOpen := strings.CutPrefix(action, "nopriv_")
			guard := name(at, "auth_redirect")
			if isOpen {
				guard.ID = "__return_true"
			}
			address := joined(at, append([]ir.Expr{text(at, "/wp-admin/"+script+"?action="+action)}, rest...))
			call.Args = append(call.Args, ir.Arg{Name: "path", Value: address}, ir.Arg{Name: "permission", Value: guard})
		}
	}
	return call
}
