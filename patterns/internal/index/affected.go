package index

import (
	"context"
	"maps"
	"math/big"
	"path"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// A change affects a file only through a name whose meaning it alters. Such names
// spread from importer to importer, and each definition that mentions one adds its own.

// Change is an edit to a file's code. Before or After is nil for a file that is added or deleted.
type Change struct {
	Path          string
	Before, After *ir.File
}

// names is a set of identifiers.
type names map[string]bool

// everything is an altered name that any direct importer mentions, whatever it calls the module.
const everything = "%"

// node is a file, or a folder as a package.
type node struct {
	path   string
	folder bool
}

// spread is the state of the search.
type spread struct {
	*Index
	files lower.Files
	// altered has the names that each node passes on, and fresh those that it has yet to.
	altered, fresh map[node]*big.Int
	numbers        numbering
	queue          []node
	affected       names
	// importers and words are kept, since cycles of imports lead to a file many times.
	importers map[node][]string
	words     map[string][]*number
}

// AltersAny reports whether other files could tell the two versions apart.
func (c Change) AltersAny() bool {
	return len(definitionsAdded(c.Before, c.After))+len(definitionsAdded(c.After, c.Before)) > 0
}

// Affected returns the files whose analysis may be altered by some changes, or by a
// change to all that some further files mean. Files is the project after the changes.
func (x *Index) Affected(ctx context.Context, files lower.Files, changes []Change, whole []string) []string {
	x.seal()
	s := &spread{
		Index: x, files: files, altered: map[node]*big.Int{}, fresh: map[node]*big.Int{}, numbers: newNumbering(),
		affected: names{}, importers: map[node][]string{}, words: map[string][]*number{},
	}
	for _, change := range changes {
		s.alter(change.Path, change.After, definitionsAdded(change.Before, change.After))
		s.alter(change.Path, change.Before, definitionsAdded(change.After, change.Before))
	}
	for _, name := range whole {
		s.affected[name] = true
		s.alter(name, files.Code(name), definitionsOf(files.Code(name)))
	}
	for ; len(s.queue) > 0 && ctx.Err() == nil; s.queue = s.queue[1:] {
		from := s.queue[0]
		fresh := s.fresh[from]
		delete(s.fresh, from)
		if !from.folder {
			s.pass(node{path.Dir(from.path), true}, fresh)
		}
		if _, known := s.importers[from]; !known {
			s.importers[from] = x.Importers(from.path)
		}
		for _, importer := range s.importers[from] {
			s.receive(importer, from, fresh)
		}
	}
	return slices.Sorted(maps.Keys(s.affected))
}

// pass has a node hand on some names, and returns those that it had not.
func (s *spread) pass(to node, altered *big.Int) *big.Int {
	if s.altered[to] == nil {
		s.altered[to] = new(big.Int)
	}
	fresh := new(big.Int).AndNot(altered, s.altered[to])
	if fresh.Sign() == 0 {
		return fresh
	}
	if s.fresh[to] == nil {
		s.queue, s.fresh[to] = append(s.queue, to), new(big.Int)
	}
	s.altered[to].Or(s.altered[to], fresh)
	s.fresh[to].Or(s.fresh[to], fresh)
	return fresh
}

// receive gives a file the names that are altered in a module which it imports.
func (s *spread) receive(importer string, from node, altered *big.Int) {
	wholeModule := altered.Bit(everythingBit) == 1
	var mentioned []string
	if fresh := s.pass(node{path: importer}, new(big.Int).SetBit(altered, everythingBit, 0)); fresh.Sign() != 0 {
		mentioned = among(s.wordsOf(importer), fresh)
	}
	if len(mentioned) == 0 && !wholeModule {
		return
	}
	s.affected[importer] = true
	code := s.files.Code(importer)
	s.alter(importer, code, slices.DeleteFunc(slices.Clone(definitionsOf(code)), func(d *definition) bool {
		return !d.mentionsAny(mentioned) && (!wholeModule || !s.imports(code, d, from.path))
	}))
}

func (s *spread) wordsOf(file string) []*number {
	if _, known := s.words[file]; !known {
		text, _ := s.files.Text(file)
		s.words[file] = s.numbers.of(slices.Collect(maps.Keys(wordsIn(text))))
	}
	return s.words[file]
}

// imports reports whether a definition holds an import of a file or folder.
func (s *spread) imports(code *ir.File, d *definition, target string) bool {
	return slices.ContainsFunc(code.Imports, func(imported *ir.Import) bool {
		u := use{&file{code.Path, lower.Header{Package: code.Package}}, imported.Module}
		return d.span.Contains(imported.Span) && slices.Contains(s.resolve(path.Dir(code.Path), u), target)
	})
}

// alter passes on the names of some definitions of a file, and of those that depend on them there.
func (s *spread) alter(name string, code *ir.File, changed []*definition) {
	for len(changed) > 0 {
		var defined []string
		for _, d := range changed {
			defined = append(defined, d.names...)
			for _, base := range s.abstractDeclarers(code, d) {
				s.pass(node{path: base}, s.numbers.set(d.names))
			}
		}
		fresh := among(s.numbers.of(defined), s.pass(node{path: name}, s.numbers.set(defined)))
		changed = slices.DeleteFunc(slices.Clone(definitionsOf(code)), func(d *definition) bool { return !d.mentionsAny(fresh) })
	}
}

// abstractDeclarers returns the files that may declare an abstract method which
// a definition implements. Its callers need import only those.
func (s *spread) abstractDeclarers(code *ir.File, d *definition) (files []string) {
	if d.method == "" {
		return nil
	}
	files = slices.Clone(s.abstract[d.method])
	resolver := s.Resolvers[0]
	for _, base := range d.bases {
		for _, imported := range code.Imports {
			module, inProject := resolver.Import(code, imported.Module)
			if !inProject {
				continue
			}
			for _, other := range resolver.Declaring(module, base) {
				if mayDeclareAbstract(other, base, d.method) {
					files = append(files, other.Path)
				}
			}
		}
	}
	return files
}

// mayDeclareAbstract reports whether a file has an abstract method of a name, or only hands on a class.
func mayDeclareAbstract(code *ir.File, class, method string) bool {
	isAbstract := func(n ir.Node) bool {
		fn, isFunc := n.(*ir.Func)
		return isFunc && fn.Abstract && fn.Name == method
	}
	return slices.ContainsFunc(code.Body, func(s ir.Stmt) bool {
		part, isDeferred := s.(*ir.Deferred)
		return isDeferred && part.Name == class && (ir.Holds(part, isAbstract) || code.IsMisread())
	}) || slices.ContainsFunc(definitionsOf(code), func(d *definition) bool {
		return d.abstract && d.method == method || d.imported && slices.Contains(d.names, class)
	})
}
