package flow

import (
	"lookover/patterns/internal/ir"
	"slices"
	"strings"
)

func (it *interpreter) depends(file *ir.File, libraries []string) bool {
	manifest, ok := it.resolver.(ir.Manifest)
	return ok && slices.ContainsFunc(libraries, func(library string) bool { return manifest.Depends(file, library) })
}

// AsksAbout reports whether a condition depends on a project's use of a library.
func (l *Library) AsksAbout(library string) bool {
	return slices.ContainsFunc(l.libraries, func(asked string) bool { return asked == library || strings.HasPrefix(asked, library+"@") })
}
