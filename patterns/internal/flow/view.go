package flow

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file runs the templates whose code is the language's own.

func (it *interpreter) viewsOf(from *ir.File, controller *value, name string) []*ir.File {
	finder, canFind := it.resolver.(ir.ViewResolver)
	if !canFind || name == "" {
		return nil
	}
	var owners []*ir.File
	for _, c := range slices.Concat(instantiated(controller), classesOf(controller)) {
		for _, ancestor := range it.lineage(c) {
			owners = including(owners, ancestor.unit.file)
		}
	}
	return finder.Views(from, owners, name)
}

// view runs the views of a name on the running code's receiver, if they could come upon outside data there or in their variables.
func (it *interpreter) view(s *site, o operands) *value {
	if it.frame.aside || it.wiring != nil {
		return nil
	}
	this, variables := it.receiver(), viewVariables(s.args)
	var fields []string
	for _, instance := range objectsOf(this) {
		for _, f := range instance.fields {
			if isWorthShowing(f.cell.v) {
				fields = append(fields, f.key)
			}
		}
	}
	isGivenData := slices.ContainsFunc(variables, func(arg argument) bool { return isWorthShowing(arg.v) })
	if len(fields) == 0 && !isGivenData {
		return nil
	}
	isUntrusted := holdsUntrusted(this) || interestInAny(variables) == untrusted
	for _, name := range flat(o.at(0)).read().consts {
		for _, file := range it.viewsOf(it.frame.unit.file, this, name.text) {
			mentions := func(field string) bool { return bytes.Contains(file.Text, []byte(field)) }
			if isUntrusted || isGivenData || slices.ContainsFunc(fields, mentions) {
				it.runView(file, this, variables, s, isUntrusted)
			}
		}
	}
	return nil
}

func isWorthShowing(v *value) bool {
	return interestIn(v) >= carrying
}

// viewVariables returns the named arguments of a call, and the fields of the records among them.
func viewVariables(args []argument) (variables []argument) {
	for _, arg := range args {
		if arg.name != "" && !arg.spread {
			variables = append(variables, arg)
		}
		if hasShape(arg.v, mapShape) && (arg.name == "" || arg.spread || strings.HasPrefix(arg.name, "local")) {
			variables = append(variables, slices.DeleteFunc(formatOperands(arg.v), func(field argument) bool { return field.name == "" })...)
		}
	}
	return variables
}

func (it *interpreter) runView(file *ir.File, this *value, variables []argument, at *site, isUntrusted bool) {
	if isUntrusted && (file.Unread != nil || len(file.Errors) > 0) {
		it.lose(at, file)
	}
	declared := it.topLevel(it.unitOf(file), ir.View)
	if declared == nil {
		return
	}
	for _, c := range closuresOf(declared.v) {
		switch {
		case it.frame.running(c.fn) > 0, !isUntrusted && (it.followed >= plainSteps || it.frame.depth >= maxCallDepth):
		case it.frame.depth >= maxTaintedDepth || it.steps > it.budget/2:
			if isUntrusted {
				it.lose(at, nil)
			}
		default:
			s := &site{span: at.span, callee: at.callee, args: variables}
			it.metered(func() *value {
				return it.run(c, this, s, func(f *frame) {
					for _, variable := range variables {
						it.set(f.scope.declare(variable.name), it.traced(variable.v, at.span, "passed to", c.displayName()))
					}
				})
			})
			it.exited = false
		}
	}
}
