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
	"lookover/patterns/internal/words"
)

// testSearch looks for the tests of one source file.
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
	beside := path.Dir(test) == path.Dir(s.Path)
	return subjectOf(test) == strings.Join(words.Split(s.stem), " ") ||
		beside && strings.HasPrefix(path.Base(test), "index.") && s.stem == path.Base(path.Dir(s.Path))
}

// marks are texts of which code that uses the file holds one. With none, any test nearby reaches it.
func (s *testSearch) marks(logic []*ir.Func) []string {
	tests := &s.Conventions().Tests
	marks := tests.Mentions(s.stem, logic)
	// What a package or a barrel re-exports is imported without the file's name.
	for _, assign := range outline.Globals(s.Code) {
		if class, ok := assign.Value.(*ir.Class); ok && len(marks) > 0 && len(class.Name) > 3 && !tests.Beside {
			marks = append(marks, " "+class.Name+"(", " "+class.Name+".", "."+class.Name+"(", "."+class.Name+".")
		}
	}
	return marks
}

// mentions reports whether a file holds one of some marks. One that cannot be read may.
func (s *testSearch) mentions(file string, marks []string) bool {
	text, err := fs.ReadFile(s.Project, file)
	return err != nil || slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(text, []byte(mark)) })
}

// isUsed reports whether a test imports the file or, where a package needs no import, names what it declares.
func (s *testSearch) isUsed(logic []*ir.Func) bool {
	marks := s.marks(logic)
	return slices.ContainsFunc(s.tests, func(test string) bool { return len(marks) == 0 || s.mentions(test, marks) })
}

// isReached reports whether a file beside this one, or one folder up, uses it and has a test: its own, or that of its folder's index.
func (s *testSearch) isReached(logic []*ir.Func) bool {
	if len(s.tests) == 0 {
		return false
	}
	if s.isBehindEntry() {
		return true
	}
	marks, dirs := s.marks(logic), []string{path.Dir(s.Path)}
	if !s.Conventions().Tests.Beside && dirs[0] != "." {
		dirs = append(dirs, path.Dir(dirs[0]))
	}
	subjects, wholeFolder := map[string]bool{}, false
	for _, test := range s.tests {
		subjects[subjectOf(test)] = true
		if subjectOf(test) == "index" && path.Dir(test) == path.Dir(s.Path) {
			wholeFolder = true
		}
	}
	for _, dir := range dirs {
		entries, _ := fs.ReadDir(s.Project, dir) // a folder that cannot be listed shows no user
		for _, entry := range entries[:min(len(entries), maxNeighbours)] {
			file := path.Join(dir, entry.Name())
			isSource := file != s.Path && path.Ext(file) == path.Ext(s.Path) && !HoldsTests(file)
			if isSource && (wholeFolder || subjects[subjectOf(file)]) && s.mentions(file, marks) {
				return true
			}
		}
	}
	return false
}

// isBehindEntry reports a file of a library whose tests mostly import it whole, by an index file above this one.
func (s *testSearch) isBehindEntry() bool {
	for dir := range outline.Upward(s.Path) {
		entries, _ := fs.ReadDir(s.Project, dir) // a folder that cannot be listed has no index
		if dir != "." && check.Entry(entries, "index"+path.Ext(s.Path)) != nil && 2*s.count(s.Conventions().Tests.Mentions(path.Base(dir), nil)) > len(s.tests) {
			return true
		}
	}
	return false
}

// count is the number of tests that hold one of some marks.
func (s *testSearch) count(marks []string) (tests int) {
	for _, test := range s.tests {
		if s.mentions(test, marks) {
			tests++
		}
	}
	return tests
}

// subjectOf is a file's name without its ending and the words that mark a test.
func subjectOf(file string) string {
	return strings.Join(slices.DeleteFunc(words.Split(strings.TrimSuffix(path.Base(file), path.Ext(file))), func(word string) bool {
		return words.OneOf(word, "test tests spec it unit integration internal")
	}), " ")
}

// isDriven reports whether tests that send requests to the whole application are likely to reach the file:
// any such test if it has routes or sees every request, else if they are a good part of all.
func (s *testSearch) isDriven() bool {
	drivers := s.count(s.Conventions().Tests.Drivers)
	return drivers > 0 && (len(s.Routes) > 0 || words.Of(s.stem).EndsIn("filter interceptor middleware") || 4*drivers >= len(s.tests))
}
