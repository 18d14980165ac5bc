package php

import (
	"bytes"
	"cmp"
	"path"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
)

// Symfony and Drupal list routes and rules of access in YAML. This file lowers those lists as the calls that
// models/php/routes describes: each file has a router, as a file of Laravel's routes does.

const configuration = "symfony.Config"

// securityFiles are where a package sets up its firewalls.
var securityFiles = []string{"config/packages/security.yaml", "config/packages/security.yml", "app/config/security.yml"}

// setsUpRoutes reports whether a file is named as one of those lists is. Those for development and tests are left out.
func setsUpRoutes(file string) bool {
	ending := path.Ext(file)
	if ending != ".yaml" && ending != ".yml" {
		return false
	}
	stem, dir := strings.TrimSuffix(path.Base(file), ending), "/"+path.Dir(file)+"/"
	if strings.HasSuffix(stem, ".routing") {
		return true
	}
	_, below, isConfiguration := strings.Cut(dir, "/config/")
	return isConfiguration && !words.Of(below+stem).Has("dev test") &&
		(words.Of(below+stem).Has("routes routing") || stem == "security" && (below == "" || below == "packages/"))
}

func lowerConfiguration(file string, written []byte) *ir.File {
	parsed := yamltree.Parse(written)
	l := &lowerer{file: &ir.File{Path: file, Text: written, Dialect: dialect, Errors: parsed.Unread}, survey: &survey{}, variables: &variables{}}
	top := parsed.First()
	if security := top.Get("security"); security.Get("firewalls").Kind == yamltree.Map {
		l.file.Body = accessRules(security)
		return l.file
	}
	for _, listed := range top.Children {
		if call := l.listedRoute(listed); call != nil {
			l.file.Body = append(l.file.Body, lower.Eval(call))
		}
	}
	if len(l.file.Body) > 0 {
		at := ir.Span{}
		l.file.Body = append([]ir.Stmt{lower.Eval(assign(at, name(at, router), configured(at, "routes")))}, l.file.Body...)
	}
	return l.file
}

func configured(at ir.Span, what string, args ...ir.Expr) *ir.Call {
	return callOf(at, qualified(at, configuration+"."+what), args...)
}

// listedRoute returns nil for an entry that is neither a route nor the import of some.
func (l *lowerer) listedRoute(listed *yamltree.Node) ir.Expr {
	at := listed.Entry()
	if resource := listed.Get("resource"); resource.Kind != yamltree.Absent {
		return l.importedRoutes(at, cmp.Or(resource.Value, resource.Get("path").Value), pathsIn(listed.Get("prefix")))
	}
	patterns := pathsIn(listed.Get("path"))
	defaults := listed.Get("defaults")
	class, method, _ := strings.Cut(cmp.Or(listed.Get("controller").Value, defaults.Get("_controller").Value, defaults.Get("_form").Value), "::")
	if len(patterns.Items) == 0 || !strings.Contains(class, `\`) {
		return nil // A service's name says nothing of where its code is.
	}
	if defaults.Get("_form").Value != "" {
		method = "submitForm"
	}
	call := callOf(at, member(at, name(at, router), "add"), patterns, member(at, qualified(at, dotted(class)), cmp.Or(method, "__invoke")))
	call.Args = append(call.Args, ir.Arg{Name: "methods", Value: methodsIn(listed.Get("methods"))}, ir.Arg{Name: "access", Value: requirements(listed.Get("requirements"))})
	return call
}

// importedRoutes mounts another list, or puts a prefix before the routes of a folder's controllers.
func (l *lowerer) importedRoutes(at ir.Span, resource string, prefixes *ir.Record) ir.Expr {
	resource, _, _ = strings.Cut(resource, "*")
	switch {
	case resource == "" || resource[0] == '@' || resource[0] == '%':
		return nil
	case setsUpRoutes(path.Join(path.Dir(l.file.Path), resource)):
		return mount(at, name(at, router), text(at, resource), ir.Arg{Name: "prefix", Value: prefixes})
	case strings.HasSuffix(resource, ".yaml") || strings.HasSuffix(resource, ".yml"):
		return nil
	}
	return configured(at, "prefix", prefixes, text(at, path.Join(path.Dir(l.file.Path), resource)))
}

// pathsIn reads a path, or one for each locale.
func pathsIn(n *yamltree.Node) *ir.Record {
	var paths []ir.Expr
	for _, one := range append([]*yamltree.Node{n}, n.Children...) {
		if one.Kind == yamltree.Scalar {
			paths = append(paths, text(one.Span, one.Value))
		}
	}
	return listOf(n.Span, paths)
}

func methodsIn(n *yamltree.Node) ir.Expr {
	var methods []ir.Expr
	for _, listed := range n.Scalars() {
		for method := range strings.SplitSeq(listed.Value, "|") {
			methods = append(methods, text(listed.Span, strings.ToUpper(method)))
		}
	}
	return listOf(n.Span, methods)
}

// requirements returns the guards that a route of Drupal's asks for.
func requirements(n *yamltree.Node) ir.Expr {
	var guards []ir.Expr
	for _, asked := range n.Children {
		at := asked.Entry()
		if strings.HasPrefix(asked.Key, "_") && !words.OneOf(asked.Key, "_format _locale _method _scheme _content_type_format _csrf_token _csrf_request_header_token _module_dependencies") {
			guards = append(guards, configured(at, "requires", text(at, asked.Key), text(at, asked.Value)))
		}
	}
	return listOf(n.Span, guards)
}

// accessRules lowers access_control, after the firewalls that switch security off for their paths.
func accessRules(security *yamltree.Node) (rules []ir.Stmt) {
	rule := func(of *yamltree.Node, pattern, demand string, args ...ir.Expr) {
		at := of.Get(pattern).Entry()
		selected := configured(at, "paths", text(at, cmp.Or(of.Get(pattern).Value, "^/")))
		selected.Args = append(selected.Args, ir.Arg{Name: "methods", Value: methodsIn(of.Get("methods"))})
		stated := lower.Eval(callOf(at, member(at, selected, demand), args...))
		for _, key := range of.Children {
			if words.OneOf(key.Key, "ip ips host port route attributes request_matcher") {
				stated = when(at, &ir.Unknown{Span: at, Syntax: key.Key}, stated)
				break
			}
		}
		rules = append(rules, stated)
	}
	for _, firewall := range security.Get("firewalls").Children {
		if strings.EqualFold(firewall.Get("security").Value, "false") && firewall.Get("pattern").Value != "" {
			rule(firewall, "pattern", "security_off")
		}
	}
	for _, control := range security.Get("access_control").Children {
		roles := append(control.Get("roles").Scalars(), control.Get("role").Scalars()...)
		switch {
		case control.Get("allow_if").Kind != yamltree.Absent:
			rule(control, "path", "allow_if")
		case len(roles) == 0:
			rule(control, "path", "security_off")
		default:
			var either []ir.Expr
			for _, role := range roles {
				either = append(either, text(role.Span, role.Value))
			}
			rule(control, "path", "access_control", either...)
		}
	}
	return rules
}

// SetsUp implements ir.Startup, for the keys of the package's security settings.
func (r *resolver) SetsUp(from *ir.File, key string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, file := range securityFiles {
		if written, ok := r.files.Text(path.Join(r.packageOf(path.Dir(from.Path)).dir, file)); ok && bytes.Contains(written, []byte(key+":")) {
			return true
		}
	}
	return false
}

// repositoryOf returns the class that a call of getRepository gives by Symfony's convention, or nil.
func (l *lowerer) repositoryOf(call *ir.Call) ir.Expr {
	if ir.LastName(call) != "getRepository" || len(call.Args) != 1 {
		return nil
	}
	entity := l.names.classes[strings.ToLower(ir.Dotted(call.Args[0].Value))].dotted
	if !strings.Contains(entity, ".Entity.") {
		return nil
	}
	return qualified(call.Span, strings.Replace(entity, ".Entity.", ".Repository.", 1)+"Repository")
}
