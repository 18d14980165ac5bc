package suite

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

const (
	testFolders = "test tests __tests__ spec specs"
	// wiring are the names of files that start or configure a program, and of folders of such files.
	wiring = "setup settings urls apps admin migrations migration scripts docs doc benchmarks testing"
	// maxTestFiles bounds the search for one file's test. Past it nothing is claimed.
	maxTestFiles = 2000
)

func untested(f *check.File) []check.Match {
	tests := &f.Conventions().Tests
	if tests.Holds == nil || tests.Name == nil || tests.Mentions == nil {
		return nil
	}
	stem := strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))
	isWiring := func(name string) bool { return words.OneOf(name, wiring) || slices.Contains(tests.Wiring, name) }
	wired := stem == "main" || isWiring(stem) || frontend.EndsWith(stem, ".config", ".d") ||
		slices.ContainsFunc(strings.Split(path.Dir(f.Path), "/"), func(folder string) bool {
			return isWiring(folder) || len(folder) > 1 && folder[0] == '.'
		})
	logic, host := logicOf(f.Code), lang.Of(f.Path, nil)
	embedded := host != f.Language && !slices.Contains(tests.Components, host)
	configures := slices.ContainsFunc(outline.All[*ir.Class](f.Code), func(class *ir.Class) bool {
		return outline.Annotated(class.Annotations, f.Conventions().WiringClasses...)
	})
	if f.Project == nil || wired || embedded || configures || len(logic) == 0 {
		return nil
	}
	search := &testSearch{File: f, stem: stem}
	if stem == "index" {
		search.stem = path.Base(path.Dir(f.Path))
	}
	search.gather()
	if len(search.tests) >= maxTestFiles || slices.ContainsFunc(search.tests, search.isNamesake) || search.isUsed(logic) {
		return nil
	}
	at, _ := outline.Name(f.Code, logic[0].Span, logic[0].Name, logic[0].Annotations)
	ending := path.Ext(f.Path)
	if host != f.Language {
		ending = lang.FrontendOf(f.Language).Languages[0].Endings[0]
	}
	return []check.Match{check.At(at, "", "No test is named after this file or refers to it. One would be "+tests.Name(stem, ending)+".")}
}

// logicOf lists the functions that do more than store, fetch or start.
func logicOf(file *ir.File) []*ir.Func {
	return slices.DeleteFunc(outline.All[*ir.Func](file), func(fn *ir.Func) bool {
		body := outline.Statements(fn.Body)
		if len(words.Split(fn.Name)) == 0 || fn.Abstract || fn.Constructor || len(body) == 0 ||
			strings.HasSuffix(fn.Name, "__") || words.OneOf(fn.Name, "main init toString") {
			return true
		}
		_, spelt := outline.Name(file, fn.Span, fn.Name, fn.Annotations)
		accessor := len(body) == 1 && outline.IsAccessor(fn) && len(outline.Within[*ir.Op](fn)) == 0
		return accessor || !spelt && file.Dialect.ImplicitSelf // what a record or Lombok generates
	})
}

type testSearch struct {
	*check.File
	stem  string
	tests []string
}

// gather lists the tests beside a file and, where tests may lie elsewhere, those in the test folders beside and above it.
func (s *testSearch) gather() {
	for dir := range outline.Upward(s.Path) {
		for _, entry := range s.testsAndFolders(dir) {
			switch file := path.Join(dir, entry.Name()); {
			case entry.IsDir() && words.OneOf(entry.Name(), testFolders):
				s.gatherBelow(file)
			case HoldsTests(file):
				s.tests = append(s.tests, file)
			}
		}
		if s.Conventions().Tests.Beside {
			return
		}
	}
}

func (s *testSearch) testsAndFolders(dir string) []fs.DirEntry {
	return check.Sift(s.Project, dir, "tests", func(e fs.DirEntry) bool { return e.IsDir() || HoldsTests(path.Join(dir, e.Name())) })
}

func (s *testSearch) gatherBelow(dir string) {
	for _, entry := range s.testsAndFolders(dir) {
		switch file := path.Join(dir, entry.Name()); {
		case len(s.tests) >= maxTestFiles || words.OneOf(entry.Name(), withoutTests+" resources"):
		case entry.IsDir():
			s.gatherBelow(file)
		case HoldsTests(file):
			s.tests = append(s.tests, file)
		}
	}
}

func (s *testSearch) isNamesake(test string) bool {
	subject := slices.DeleteFunc(words.Split(strings.TrimSuffix(path.Base(test), path.Ext(test))), func(word string) bool {
		return words.OneOf(word, "test tests spec it unit integration internal")
	})
	beside := path.Dir(test) == path.Dir(s.Path)
	return slices.Equal(subject, words.Split(s.stem)) || beside && strings.HasPrefix(path.Base(test), "index.") && s.stem == path.Base(path.Dir(s.Path))
}

// isUsed reports whether a test imports the file or, where a package needs no import, names what it declares.
func (s *testSearch) isUsed(logic []*ir.Func) bool {
	tests := &s.Conventions().Tests
	marks := tests.Mentions(s.stem, logic)
	if len(marks) == 0 {
		return len(s.tests) > 0
	}
	// What a package or a barrel re-exports is imported without the file's name.
	for _, assign := range outline.Globals(s.Code) {
		if class, ok := assign.Value.(*ir.Class); ok && len(class.Name) > 3 && !tests.Beside {
			marks = append(marks, " "+class.Name+"(", " "+class.Name+".")
		}
	}
	return slices.ContainsFunc(s.tests, func(test string) bool {
		text, err := fs.ReadFile(s.Project, test)
		return err != nil || slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(text, []byte(mark)) })
	})
}
