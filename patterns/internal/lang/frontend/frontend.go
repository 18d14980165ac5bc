// Package frontend is the contract of a language that is analysed.
package frontend

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/script"
)

// Frontend is all that Lookover knows of a language, apart from its models.
type Frontend struct {
	// Title heads its column in the catalogue of rules.
	Title string
	// Languages are those whose files import one another. The first names the folder of their models.
	Languages []Language
	// Hosts are the other languages whose files embed its code.
	Hosts []string
	// Lexis finds the comments of a text that is not parsed.
	Lexis Lexis

	// Lower gives as much as parses, with the rest in File.Errors, and an error only when the parser gave up.
	Lower func(path string, text []byte) (*ir.File, error)
	// Abridge is Lower for a file that is only imported, with ir.Deferred for what can wait. It gives nil where it cannot, and may be nil.
	Abridge func(path string, text []byte) *ir.File
	// Frames are the files, with %s for it, in which a piece of code that cannot stand alone may parse.
	Frames []string
	// Sigil is what a variable starts with, if anything. Variables are the language's own that a pattern would take for holes.
	Sigil     string
	Variables []string
	// NewResolver is called for each reviewed file, so that files sees all that its review draws on.
	NewResolver func(files lower.Files) ir.Resolver
	// Scan finds a text's imports without parsing it.
	Scan func(text []byte) lower.Header

	// Manifests are the names of the files that mark the top of a package, and say what its aliased imports mean.
	Manifests []string
	// Ecosystem is where its libraries come from. Its resolver embeds that manifest.Project.
	Ecosystem manifest.Ecosystem
	// Settings reports whether an edit to another kind of file alters how the code in some folder is read. It may be nil.
	Settings func(name string, before, after []byte) (folder string, altered bool)
	// SetsUpRoutes reports a file of another language, such as YAML, that Lower turns into set-up code for the route map. It may be nil.
	SetsUpRoutes func(path string) bool
	// RendersTemplates says that data is followed into template files.
	RendersTemplates bool
	// RenderedAs returns, for one of its own files that is a template, a text that every file which renders it holds. It may be nil.
	RenderedAs func(path string) (text string, isTemplate bool)
	// MayRoute reports, without parsing it, whether a file may set up routes. It is nil where the calls that models name are written with brackets.
	MayRoute func(path string, text []byte) bool
	// NeverMinified says that its code is not packed for shipping, so that long lines are data.
	NeverMinified bool

	// TestName weighs a file's name without its ending.
	TestName func(stem string) Evidence
	// IsDevelopmentBuild, if set, reports whether a file says that it is only compiled for development.
	IsDevelopmentBuild func(text []byte) bool
	// TestLibraries are the modules, with those below them, that only tests import.
	TestLibraries []string
	// TestSetup are the names of the files that configure its test runners.
	TestSetup []string

	// Conventions are what the checks of standards ask. Any may be left out.
	Conventions
}

// Name returns the name of the first language, which stands for them all.
func (f *Frontend) Name() string { return f.Languages[0].Name }

// IsManifest reports whether a file's name is among Manifests, where a "*" stands for any stem.
func (f *Frontend) IsManifest(name string) bool {
	return slices.ContainsFunc(f.Manifests, func(manifest string) bool {
		return manifest == name || manifest[0] == '*' && strings.HasSuffix(name, manifest[1:])
	})
}

// Language is one spelling of a front end's code.
type Language struct {
	Name string
	// Endings are those of its files. The first names the files of examples.
	Endings []string
	// Interpreters are the programs that a script's first line may name.
	Interpreters []string
	// Names are those of its files that have no ending of its own, in lower case.
	Names []string
	// Opening, if any, is how a file of its starts that has an ending of no language.
	Opening string
	// SharedEndings are those that other languages use too. A file with one is its if Opening stands anywhere in it.
	SharedEndings []string
	// ViewEndings are its only in a folder of views, or after the ending of a format, as in feed.xml.builder.
	ViewEndings []string

	// Template says that its files are markup with code in them. Lower is given the whole file, and tells it by its path.
	Template bool
	// Lexis, if set, replaces the front end's.
	Lexis *Lexis
	// Tags finds the code in a page, so that the scripts around it are reviewed too. It is nil where files are no pages.
	Tags func(path string, text []byte) []script.Tag
}

// Evidence is how strongly a file's path says that it is a test, a fixture or an example.
type Evidence uint8

// The degrees of evidence.
const (
	NoEvidence Evidence = iota
	// Ambiguous is a name that products use too, such as app/samples/ or test_results.py.
	Ambiguous
	// Likely is a name for code that only stands in for the product's, and may well answer requests, such as mocks/.
	Likely
	// Sure is a convention of the language's tools, such as _test.go.
	Sure
)

// IfEndsIn returns the evidence if a name has one of some suffixes.
func (e Evidence) IfEndsIn(stem string, suffixes ...string) Evidence {
	if EndsWith(stem, suffixes...) {
		return e
	}
	return NoEvidence
}
