package terraform

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

func isDefaultValues(name string) bool { return path.Base(name) == "terraform.tfvars" }
func isAutoValues(name string) bool    { return strings.HasSuffix(name, ".auto.tfvars") }

func filesIn(files Files, dir string, keep func(name string) bool) (names []string) {
	for _, name := range files.List(dir) {
		if !strings.HasSuffix(name, "/") && keep(name) {
			names = append(names, path.Join(dir, name))
		}
	}
	return names
}

func foldersIn(files Files, dir string) (names []string) {
	for _, name := range files.List(dir) {
		if strings.HasSuffix(name, "/") && name[0] != '.' && name != "node_modules/" && name != "vendor/" {
			names = append(names, path.Join(dir, name))
		}
	}
	return names
}

func isModule(files Files, dir string) bool {
	return slices.ContainsFunc(files.List(dir), IsConfiguration)
}

// valuesDepth is how far below its module a file of values may lie, as environments/prod/eu.tfvars does.
const valuesDepth = 2

// ModuleOf returns the folder of the module that a file belongs to.
func ModuleOf(files Files, name string) (dir string, ok bool) {
	if dir = path.Dir(name); IsConfiguration(name) {
		return dir, true
	}
	for range valuesDepth + 1 {
		if isModule(files, dir) {
			return dir, true
		}
		dir = path.Dir(dir)
	}
	return "", false
}

// ValuesFiles returns the files that a module may be applied with, by -var-file. The list must not be changed.
func ValuesFiles(files Files, dir string) []string {
	return ir.Shared(files, "terraform values "+dir, func(files Files) []string { return valuesFiles(files, dir) })
}

func valuesFiles(files Files, dir string) []string {
	names := filesIn(files, dir, func(name string) bool { return IsValues(name) && !isDefaultValues(name) && !isAutoValues(name) })
	level := []string{dir}
	for range valuesDepth {
		var below []string
		for _, parent := range level {
			below = append(below, slices.DeleteFunc(foldersIn(files, parent), func(dir string) bool { return isModule(files, dir) })...)
		}
		for _, dir := range below {
			names = append(names, filesIn(files, dir, IsValues)...)
		}
		level = below
	}
	return names
}

// Calls returns the blocks anywhere in a project that call the module in one of some folders.
func Calls(files Files, modules []string) []*Block {
	key := "terraform calls " + strings.Join(modules, "\x00")
	return slices.Clone(ir.Shared(files, key, func(files Files) []*Block { return findCalls(files, modules) }))
}

func findCalls(files Files, modules []string) (calls []*Block) {
	isWanted := func(dir string) bool { return slices.Contains(modules, dir) }
	for pending := []string{"."}; len(pending) > 0; pending = append(pending[1:], foldersIn(files, pending[0])...) {
		for _, name := range filesIn(files, pending[0], IsConfiguration) {
			if source := files.Unparsed(name); source == nil || !slices.ContainsFunc(ir.Derived(source, pathsIn), isWanted) {
				continue
			}
			for _, b := range parsed(files, name).Blocks {
				if dir, isOwn := b.Callee(); isOwn && isWanted(dir) {
					calls = append(calls, b)
				}
			}
		}
	}
	return calls
}

// quotedPaths are where the relative paths in a file lead. They spare most files from being parsed.
type quotedPaths []string

func pathsIn(source *ir.File) (paths quotedPaths) {
	for part := range bytes.SplitSeq(source.Text, []byte(`"`)) {
		if bytes.HasPrefix(part, []byte(".")) && isLocal(string(part)) {
			paths = append(paths, path.Join(path.Dir(source.Path), string(part)))
		}
	}
	return paths
}

// Affected returns the files whose values may depend on a changed one: those of its
// module and of the modules that call that, if they have a block that matters.
func Affected(files Files, changed string, matters func(*Block) bool) (affected []string) {
	dir, ok := readerOf(files, changed)
	if !ok {
		return nil
	}
	modules := []string{dir}
	for next := modules; len(next) > 0; {
		known := len(modules)
		for _, call := range Calls(files, next) {
			if caller := call.Dir(); !slices.Contains(modules, caller) {
				modules = append(modules, caller)
			}
		}
		next = modules[known:]
	}
	for _, dir := range modules {
		affected = append(affected, filesIn(files, dir, IsConfiguration)...)
	}
	return slices.DeleteFunc(affected, func(name string) bool { return !slices.ContainsFunc(parsed(files, name).Blocks, matters) })
}

// readerOf is ModuleOf, also for a policy or a template that a module names.
func readerOf(files Files, name string) (dir string, ok bool) {
	if IsConfiguration(name) || IsValues(name) {
		return ModuleOf(files, name)
	}
	if !slices.Contains([]string{".json", ".tpl", ".tftpl", ".tmpl"}, path.Ext(name)) {
		return "", false
	}
	dir, ok = ModuleOf(files, name)
	return dir, ok && slices.ContainsFunc(filesIn(files, dir, IsConfiguration), func(reader string) bool {
		source := files.Unparsed(reader)
		return source != nil && bytes.Contains(source.Text, []byte(path.Base(name)))
	})
}
