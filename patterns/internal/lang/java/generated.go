package java

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// This file writes out the members that the compiler gives a record or an enum and that
// Lombok gives an annotated class. Their spans are empty, as no text is theirs.

// completeRecord adds accessors and the canonical constructor. A compact
// constructor takes the components and stores them once it has run.
func completeRecord(class *ir.Class, components []ir.Param) {
	fields := class.Fields[:len(components)]
	for _, field := range fields {
		addMethod(class, getter(field.Name, field))
	}
	canonical := constructor(class, fields)
	for _, method := range class.Methods {
		if method.Constructor && len(method.Params) == 0 {
			method.Params, method.Body = canonical.Params, append(method.Body, canonical.Body...)
			return
		}
	}
	addMethod(class, canonical)
}

// valueOf looks a constant up as other languages do, by calling the enum.
func valueOf(enum *ir.Class) *ir.Func {
	at := startOf(enum.Span)
	lookup := &ir.Call{Span: at, New: true, Fn: &ir.Name{Span: at, ID: enum.Name}, Args: []ir.Arg{{Value: &ir.Name{Span: at, ID: "name"}}}}
	return &ir.Func{
		Span: at, Name: "valueOf", Static: true, Params: []ir.Param{{Span: at, Name: "name"}}, Result: &ir.Name{Span: at, ID: enum.Name},
		Body: []ir.Stmt{&ir.Exit{Span: at, Kind: ir.Return, Value: lookup}},
	}
}

func (l *lowerer) applyLombok(class *ir.Class) {
	if !slices.ContainsFunc(l.file.Imports, func(i *ir.Import) bool { return strings.HasPrefix(i.Module, "lombok") }) {
		return
	}
	var all, required []ir.Field
	for _, field := range class.Fields {
		if field.Static || field.Name == "" {
			continue
		}
		if !field.Const || field.Value == nil {
			all = append(all, field)
		}
		if field.Const && field.Value == nil {
			required = append(required, field)
		}
		addAccessors(class, field)
	}
	if annotated(class.Annotations, "AllArgsConstructor", "Value") {
		addMethod(class, constructor(class, all))
	}
	if annotated(class.Annotations, "RequiredArgsConstructor", "Data") && len(required) > 0 {
		addMethod(class, constructor(class, required))
	}
	addLogger(class)
}

func addAccessors(class *ir.Class, field ir.Field) {
	annotations := slices.Concat(class.Annotations, field.Annotations)
	property := strings.ToUpper(field.Name[:1]) + field.Name[1:]
	if annotated(annotations, "Getter", "Data", "Value") {
		verb := "get"
		if ir.Dotted(field.Type) == "boolean" {
			verb = "is"
		}
		addMethod(class, getter(verb+property, field))
	}
	if annotated(annotations, "Setter", "Data") && !field.Const {
		addMethod(class, lower.Storing("set"+property, self, startOf(field.Span), []ir.Field{field}))
	}
}

func addLogger(class *ir.Class) {
	logger := &ir.Import{Span: startOf(class.Span), Member: "Logger"}
	switch {
	case annotated(class.Annotations, "Slf4j", "XSlf4j"):
		logger.Module = "org.slf4j"
	case annotated(class.Annotations, "Log4j2", "Log4j"):
		logger.Module = "org.apache.logging.log4j"
	case annotated(class.Annotations, "Log"):
		logger.Module = "java.util.logging"
	case annotated(class.Annotations, "CommonsLog"):
		logger.Module, logger.Member = "org.apache.commons.logging", "Log"
	default:
		return
	}
	class.Fields = append(class.Fields, ir.Field{Span: logger.Span, Name: "log", Type: logger, Static: true, Const: true})
}

func annotated(annotations []ir.Expr, names ...string) bool {
	return slices.ContainsFunc(annotations, func(a ir.Expr) bool { return slices.Contains(names, ir.LastName(a)) })
}

// addMethod leaves out a method that the class spells out itself.
func addMethod(class *ir.Class, fn *ir.Func) {
	if !slices.ContainsFunc(class.Methods, func(m *ir.Func) bool { return m.Name == fn.Name && len(m.Params) == len(fn.Params) }) {
		class.Methods = append(class.Methods, fn)
	}
}

func startOf(s ir.Span) ir.Span { return ir.Span{Start: s.Start, End: s.Start} }

func ownField(field ir.Field) ir.Expr {
	return &ir.Member{Span: field.Span, X: &ir.Name{Span: field.Span, ID: self}, Name: field.Name}
}

func getter(name string, field ir.Field) *ir.Func {
	body := []ir.Stmt{&ir.Exit{Span: field.Span, Kind: ir.Return, Value: ownField(field)}}
	return &ir.Func{Span: startOf(field.Span), Name: name, Self: self, Result: field.Type, Body: body}
}

func constructor(class *ir.Class, fields []ir.Field) *ir.Func {
	fn := lower.Storing(class.Name, self, startOf(class.Span), fields)
	fn.Constructor = true
	return fn
}
