package javascript

import (
	"bytes"
	"path"
	"slices"

	"lookover/patterns/internal/ir"
)

// startupModules are where applications install their middleware, seen from a folder above a handler.
var startupModules = []string{
	"app", "server", "index", "main", "express", "src/app", "src/server", "src/index", "src/main",
	"config/express", "loaders/express", "middleware/index", "middleware/security",
}

// SetsUp implements ir.Startup.
func (r *resolver) SetsUp(from *ir.File, literal string) bool {
	if holdsLiteral(from.Text, literal) {
		return true
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.startupHolds(path.Dir(from.Path), literal)
}

func (r *resolver) startupHolds(dir, literal string) bool {
	asked := setupQuestion{dir, literal}
	holds, known := r.setups[asked]
	if known {
		return holds
	}
	holds = slices.ContainsFunc(startupModules, func(module string) bool {
		file := r.locate(path.Join(dir, module))
		if file == "" {
			return false
		}
		text, _ := r.files.Text(file)
		return holdsLiteral(text, literal)
	})
	if parent := path.Dir(dir); !holds && parent != dir && r.manifestFor(parent) == r.manifestFor(dir) {
		holds = r.startupHolds(parent, literal)
	}
	r.setups[asked] = holds
	return holds
}

type setupQuestion struct{ dir, literal string }

func holdsLiteral(source []byte, literal string) bool {
	return slices.ContainsFunc([]string{`"`, "'", "`"}, func(quote string) bool {
		return bytes.Contains(source, []byte(quote+literal+quote))
	})
}
