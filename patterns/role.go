package patterns

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/text"
	"lookover/patterns/internal/words"
)

// Role is the part that a file plays in its project. It is the same for all rules.
type Role string

// The roles that change how rules weigh a file.
const (
	productionRole  Role = "production"
	testRole        Role = "test"
	developmentRole Role = "development"
)

// isSurelyTest reports whether a file is a test, a fixture or an example, whatever
// its code does and whoever imports it. Code is nil if it has not been parsed.
func (n *neighbours) isSurelyTest(name string, code *ir.File) bool {
	if role := n.project.givenRole(name); role != "" {
		return role == testRole
	}
	evidence := lang.TestEvidence(name, n.List)
	hinted := evidence != frontend.NoEvidence || words.Of(path.Base(name)).Has("test testing") ||
		strings.HasSuffix(path.Dir(name), "test")
	return evidence == frontend.Sure || hinted && importsTestLibrary(code)
}

func (p *Project) givenRole(name string) Role {
	if p.Roles == nil {
		return ""
	}
	return p.Roles(name)
}

func importsTestLibrary(code *ir.File) bool {
	if code == nil || code.Dialect == nil { // Terraform and workflows are no lowered code.
		return false
	}
	front := lang.FrontendOf(code.Dialect.Models)
	return slices.ContainsFunc(code.Imports, func(imported *ir.Import) bool {
		return slices.ContainsFunc(front.TestLibraries, func(library string) bool {
			rest, below := strings.CutPrefix(ir.Dotted(imported), library)
			return below && (rest == "" || rest[0] == '.' || rest[0] == '/')
		})
	})
}

func (r *fileReview) isTest() bool {
	name, n := r.file.path, r.neighbours
	return n.isSurelyTest(name, r.file.code) || r.project.givenRole(name) == "" && r.bearsOut(lang.TestEvidence(name, n.List))
}

func (r *fileReview) isForDevelopment() bool {
	if role := r.project.givenRole(r.file.path); role != "" {
		return role == developmentRole
	}
	front := lang.FrontendOf(r.file.language)
	return front != nil && front.IsDevelopmentBuild != nil && front.IsDevelopmentBuild(r.file.text) || r.bearsOut(lang.DevelopmentEvidence(r.file.path))
}

// whyUnkept says why nobody would edit the reviewed file to meet a standard, if that is so.
func (r *fileReview) whyUnkept() facts.Doubts {
	switch file := r.file; {
	case file.text == nil, r.project.givenRole(file.path) == productionRole:
		return 0
	case lang.LooksGenerated(file.path, file.text, file.comments()), r.isServedLibrary():
		return facts.Generated
	case lang.IsProgram(file.language) && lang.IsMigration(file.path):
		return facts.Migration
	case lang.IsTemplate(file.language) && r.test():
		return facts.InTest // a page that was saved for a test to read
	}
	return 0
}

func (r *fileReview) isServedLibrary() bool {
	isForPages := words.OneOf(path.Ext(r.file.path), ".js .mjs .ts .css .html .md")
	return isForPages && r.project.givenRole(r.file.path) == "" && (lang.IsServedLibrary(r.file.path, r.neighbours.List) || r.released())
}

// isReleasedLibrary reports whether a script is a release of another project's, and not the source of the package that holds it.
func (r *fileReview) isReleasedLibrary() bool {
	if path.Ext(r.file.path) != ".js" || r.file.code == nil || r.project.givenRole(r.file.path) != "" || !lang.HasReleaseBanner(r.file.text) && !lang.IsForAnyLoader(r.file.path, r.file.text) {
		return false
	}
	packages, knows := lang.FrontendOf(r.file.language).NewResolver(r.neighbours).(ir.Applications)
	return knows && !packages.IsLibrary(r.file.code)
}

func (r *fileReview) isTooling() bool {
	return r.project.givenRole(r.file.path) == "" && lang.IsTooling(r.file.path) && r.bearsOut(frontend.Ambiguous)
}

// bearsOut reports whether the reviewed file is what its path suggests. A name alone does
// not take code out of production if it answers requests, or if the product imports it.
func (r *fileReview) bearsOut(evidence frontend.Evidence) bool {
	switch {
	case evidence == frontend.Sure:
		return true
	case evidence == frontend.NoEvidence, evidence == frontend.Ambiguous && r.answersRequests:
		return false
	}
	return r.file.code == nil || !r.isImportedByProduct()
}

// isImportedByProduct searches the files nearby, as one file's review must stay instant in a project of any size.
func (r *fileReview) isImportedByProduct() bool {
	name, n := r.file.path, r.neighbours
	front := lang.FrontendOf(r.file.language)
	resolver := front.NewResolver(n)
	stem, _, _ := strings.Cut(path.Base(name), ".")
	var candidate string
	isProduct := func(other string) bool {
		candidate = other
		return lang.Describe(lang.Of(other, nil)).Family == front.Name() &&
			!lang.IsTest(other) && !lang.IsTooling(other) && lang.DevelopmentEvidence(other) == frontend.NoEvidence
	}
	importsIt := func(source []byte) bool {
		if !text.Contains(source, stem) && !text.Contains(source, path.Base(path.Dir(name))) {
			return false
		}
		header, _ := lower.Digest(n, candidate, front.Scan)
		from := &ir.File{Path: candidate, Package: header.Package}
		isBeside := header.Package != "" && path.Dir(candidate) == path.Dir(name)
		return isBeside && text.Contains(source, stem) || slices.ContainsFunc(header.Imports, func(imported lower.Imported) bool {
			module, inProject := resolver.Import(from, imported.Module)
			if !inProject {
				return false
			}
			// A package is a folder only in a language whose files see those beside them.
			_, byFolder := resolver.Own(from)
			paths := resolver.Paths(module)
			return slices.Contains(paths, name) || byFolder && slices.Contains(paths, path.Dir(name))
		})
	}
	return len(lower.Nearby(n, path.Dir(name), ".", isProduct, importsIt)) > 0
}
