package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
)

func (it *interpreter) depends(file *ir.File, libraries []string) bool {
	declared, ok := it.resolver.(ir.Manifest)
	return ok && slices.ContainsFunc(libraries, func(library string) bool { return declared.Depends(file, library) })
}

func (it *interpreter) setsUp(file *ir.File, literal string) bool {
	startup, ok := it.resolver.(ir.Startup)
	return ok && startup.SetsUp(file, literal)
}

func (c *compiler) askAbout(libraries []string) {
	for _, library := range libraries {
		c.fail(manifest.Validate(library))
		if !slices.Contains(c.libraries, library) {
			c.libraries = append(c.libraries, library)
		}
	}
}

// AsksAbout returns the libraries, with their bounds, that conditions depend on.
func (l *Library) AsksAbout() []string { return l.libraries }
