package check

import (
	"cmp"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
)

// IsOwn reports an import of the project's own code.
func (f *File) IsOwn(imported *ir.Import) bool {
	if f.Resolver != nil {
		if _, own := f.Resolver.Import(f.Code, imported.Module); own {
			return true
		}
	}
	return strings.HasPrefix(imported.Module, ".")
}

// IsFromLibrary reports an import of a third party's code: neither the project's nor that of the language.
func (f *File) IsFromLibrary(imported *ir.Import) bool {
	switch libraries := f.Conventions().Libraries; {
	case f.IsOwn(imported):
		return false
	case libraries.Of == nil:
		return !frontend.StartsWith(imported.Module, libraries.Standard...)
	default:
		return libraries.Of(cmp.Or(imported.Written, imported.Module)) != ""
	}
}
