package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
)

// Laravel finds a policy, and Symfony a voter, by the class of the record that a check is about.
// This file calls that code beside the check, where it lies by convention, so that its tests count for the route.

// withPolicy returns nil for a call that is no such check.
func (l *lowerer) withPolicy(call *ir.Call) ir.Expr {
	at, called := call.Span, ir.LastName(call)
	if !words.OneOf(called, "authorize can allows cannot denies denyAccessUnlessGranted isGranted") || len(call.Args) != 2 {
		return nil
	}
	ability, record := call.Args[0].Value, call.Args[1].Value
	class := l.names.classes[strings.ToLower(l.classOf(record))].dotted
	var decides ir.Expr
	if action, _ := ir.StringOf(ability); isIdentifier(action) && strings.Contains(class, ".Models.") {
		policy := qualified(at, strings.Replace(class, ".Models.", ".Policies.", 1)+"Policy")
		decides = callOf(at, member(at, policy, action), callOf(at, member(at, qualified(at, "Auth"), "user")), record)
	} else if application, entity, isEntity := strings.Cut(class, ".Entity."); isEntity {
		voter := lower.Apply(at, ir.Coalesce, qualified(at, application+".Security.Voter."+entity+"Voter"), qualified(at, application+".Security."+entity+"Voter"))
		decides = callOf(at, member(at, voter, "voteOnAttribute"), ability, record, callOf(at, member(at, qualified(at, "Auth"), "user")))
	} else {
		return nil
	}
	switch called {
	case "can", "allows", "isGranted":
		return lower.Apply(at, ir.And, call, decides)
	case "cannot", "denies":
		return lower.Apply(at, ir.Or, call, not(decides))
	}
	refusal := lower.Eval(callOf(at, qualified(at, "abort"), &ir.Lit{Span: at, Kind: ir.Number, Text: "403"}))
	return &ir.Do{Span: at, Body: []ir.Stmt{lower.Eval(call), when(at, not(decides), refusal)}, Result: null(at)}
}

// classOf returns the class that a name is, that a parameter declares, or that a variable was last taken from.
func (l *lowerer) classOf(e ir.Expr) string {
	variable, isName := e.(*ir.Name)
	if !isName || l.variables.fn == nil {
		return ""
	}
	params := l.variables.fn.Params
	if at := slices.IndexFunc(params, func(p ir.Param) bool { return p.Name == variable.ID }); at >= 0 {
		return ir.Dotted(params[at].Type)
	}
	if root, isKnown := l.variables.roots[variable.ID]; isKnown {
		return root
	}
	return variable.ID
}

// noteRoot remembers what the chain of calls that a variable is given starts at.
func (v *variables) noteRoot(a *ir.Assign) {
	root, chain := chainOf(a.Value)
	if variable, ok := a.Target.(*ir.Name); ok && len(chain) > 0 {
		if v.roots == nil {
			v.roots = map[string]string{}
		}
		v.roots[variable.ID] = ir.Dotted(root)
	}
}

// policyLayer returns the policy's method that can middleware runs for a parameter, which is named after its class.
func policyLayer(at ir.Span, demand []string) []ir.Expr {
	if len(demand) != 2 || !isIdentifier(demand[0]) || !isIdentifier(demand[1]) {
		return nil
	}
	policy := qualified(at, "App.Policies."+camelCase("-"+strings.ReplaceAll(demand[1], "_", "-"))+"Policy")
	return []ir.Expr{callOf(at, qualified(at, "policy"), member(at, policy, demand[0]))}
}

// keysOf declares the foreign keys that a model lists or belongs by, which say whether its records have an owner.
func keysOf(class *ir.Class) (keys []ir.Field) {
	for _, f := range class.Fields {
		for _, column := range texts(f.Value) {
			if f.Name == "fillable" && strings.HasSuffix(column, "_id") {
				keys = append(keys, ir.Field{Span: f.Span, Name: column})
			}
		}
	}
	for _, fn := range class.Methods {
		if len(fn.Body) == 1 && ir.Holds(fn.Body[0], func(n ir.Node) bool { return ir.LastName(ir.AsExpr(n)) == "belongsTo" }) {
			keys = append(keys, ir.Field{Span: fn.Span, Name: fn.Name + "_id"})
		}
	}
	return keys
}
