// Package deploy checks what ties a program to one machine: addresses in code,
// state in the process, and dependencies that no manifest declares.
package deploy

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "hardcoded-host", Scope: check.ProductCode, Run: deployed(func(f *check.File) []check.Match { return fixedValues(f, fixedHost) })},
	{Name: "hardcoded-port", Scope: check.ProductCode, Run: deployed(fixedPorts)},
	{Name: "local-session-state", Scope: check.ProductCode, Run: deployed(localSessions)},
	{Name: "undeclared-dependency", Scope: check.ProductCode, Run: undeclaredDependencies},
	{Name: "deployed-only", Scope: check.ProductCode, Run: deployed(fileLogs)},
}

// deployed leaves out tests, the settings of build tools, and files named for a developer's machine.
func deployed(run check.Func) check.Func {
	return func(f *check.File) []check.Match {
		if isTooling(f) || words.Of(path.Base(f.Path)).Has("dev development local example sample testing") {
			return nil
		}
		return run(f)
	}
}

// fixedPorts doubts a bare port inside a function, in a file that neither listens nor connects. It is shown or stored.
func fixedPorts(f *check.File) []check.Match {
	matches := fixedValues(f, fixedPort)
	if len(matches) == 0 || slices.ContainsFunc(outline.All[*ir.Call](f.Code), opensPort) {
		return matches
	}
	for i, m := range matches {
		isAddress := strings.Contains(f.Code.Written(m.Span), ":")
		matches[i].Doubt(facts.Tolerable, !isAddress && clue.At(f.Code, m.Span).Func != nil)
	}
	return matches
}

func opensPort(call *ir.Call) bool {
	return words.Of(ir.Dotted(call.Fn)).Has("listen* serve* run start bind* connect* dial socket client pool transport redis port") ||
		slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return arg.Name == "port" })
}

// fileLogs doubts a log file that is only opened where a setting asks for one, or that only copies what goes to the console.
func fileLogs(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		m.Doubt(facts.BySetting, at.InConditions().Has("log logs logging file"))
		consoles := "php://std transports.Console MultiWriter ConsoleHandler ConsoleAppender"
		if !words.Of(m.Sink).Has("stream_handler") {
			consoles += " StreamHandler"
		}
		m.Doubt(facts.Tolerable, check.Holds(f.Uncommented(), consoles))
		return true
	})
}

// isTooling reports a file that builds, tries or documents the program, and is not deployed with it.
func isTooling(f *check.File) bool {
	file := "/" + f.Path
	top, _, _ := strings.Cut(f.Path, "/")
	isSettings := strings.Contains(path.Base(file), ".config.") || strings.HasPrefix(path.Base(file), "webpack.")
	configures := isSettings && (!strings.Contains(file, "/src/") || isBesideManifest(f))
	isScript := strings.Contains(file, "/scripts/") && !strings.Contains(file, "static/")
	setsUp := f.Path == "setup.py" || strings.HasPrefix(path.Base(file), "setup") && check.Holds(f.Text, "setuptools enzyme jest vitest")
	return configures || setsUp || isScript || strings.Contains(file, "/.") || strings.Contains(file, "/mocks/") || f.IsForDevelopment() ||
		words.OneOf(top, "webpack docker tools contrib docs documentation benchmark benchmarks examples")
}

func isBesideManifest(f *check.File) bool {
	if f.Project == nil {
		return false
	}
	entries, _ := fs.ReadDir(f.Project, path.Dir(f.Path)) // no folder, no manifest
	return check.Entry(entries, "package.json") != nil
}

// localSessions adds, to the rule's matches, collections of sessions that live as long as the process.
func localSessions(f *check.File) []check.Match {
	matches := slices.Clone(f.Matches)
	if slices.ContainsFunc(f.Code.Imports, func(i *ir.Import) bool {
		return words.Of(i.Module).Has("websocket* socket ws netty sse modelcontextprotocol")
	}) {
		return matches // the session of an open connection cannot be kept anywhere else
	}
	consider := func(at ir.Span, name string, value ir.Expr) {
		if holdsSessions(name) && isEmptyMap(f.Code, value) {
			matches = append(matches, check.At(outline.FirstLine(f.Code, at), finding.MediumConfidence, name+" keeps sessions in this process's memory."))
		}
	}
	for _, assign := range outline.Globals(f.Code) {
		consider(assign.Span, ir.LastName(assign.Target), assign.Value)
	}
	for _, class := range outline.All[*ir.Class](f.Code) {
		for _, field := range class.Fields {
			if field.Static || f.Conventions().Singletons {
				consider(field.Span, field.Name, field.Value)
			}
		}
	}
	return matches
}

func holdsSessions(name string) bool {
	said := words.Split(name)
	i := slices.IndexFunc(said, func(word string) bool { return word == "session" || word == "sessions" })
	switch {
	case i < 0:
		return false
	case i == len(said)-1:
		return said[i] == "sessions"
	}
	return words.OneOf(said[i+1], "store map cache data by")
}

func isEmptyMap(file *ir.File, value ir.Expr) bool {
	if value == nil {
		return false
	}
	if record, ok := value.(*ir.Record); ok && record.Kind == ir.Map && len(record.Items) == 0 {
		return true
	}
	return strings.HasPrefix(file.Source(value), "make(map[") || words.OneOf(ir.LastName(value), "Map dict defaultdict HashMap ConcurrentHashMap Hashtable Dictionary ConcurrentDictionary")
}
