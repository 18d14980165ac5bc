package patterns

import (
	"maps"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
)

// leastAbridged is the size from which it pays to parse only the declarations of a file that are used.
const leastAbridged = 4 << 10

// abridged is neighbours for a resolver that needs of another file only what is imported from it.
type abridged struct {
	*neighbours
	files map[string]*ir.File
}

func newAbridged(n *neighbours) *abridged { return &abridged{n, map[string]*ir.File{}} }

// Code returns a file that is abridged where its language allows.
func (a *abridged) Code(path string) *ir.File {
	code, known := a.files[path]
	if !known {
		if code = a.abridge(path); code == nil || code.IsMisread() {
			code = a.neighbours.Code(path)
		}
		a.files[path] = code
	}
	return code
}

func (a *abridged) abridge(path string) *ir.File {
	file, err := a.read(path)
	if err != nil || path == a.path || slices.Contains(a.project.Few, path) || len(file.Text) < leastAbridged {
		return nil
	}
	front := lang.FrontendOf(lang.Of(path, file.Text))
	if front == nil || front.Abridge == nil {
		return nil
	}
	key := versionOf(path, file.Text)
	key.abridged = true
	code, _ := lowerings.get(key, func() (*ir.File, error) {
		if lang.IsMinified(path, file.Text) {
			return nil, nil
		}
		return front.Abridge(path, file.Text), nil
	})
	return code
}

// wasMisread reports whether a file has turned out to be needed whole.
func (a *abridged) wasMisread() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(a.files)), func(f *ir.File) bool { return f != nil && f.IsMisread() })
}
