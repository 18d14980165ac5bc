package frontend

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lookover/patterns/internal/ir"
)

// Conventions are the habits of a language's programmers, as far as standards judge code by them.
type Conventions struct {
	// Misnamed says how a name departs from the style guide, or is "".
	Misnamed func(Declared) string
	// Frameworks are the modules, with those below them, of web frameworks, user interfaces, databases and clients.
	Frameworks []string
	// Failures are the exceptions that mean "anything", or that something outside the program went wrong.
	Failures []string
	// BuiltIn reports a type that needs no import and that no project can add a method to.
	BuiltIn func(name string) bool
	// Formatters are globs for the files that set up a formatter, each with keywords of which it must hold one, if any.
	Formatters map[string]string
	// SettingsClasses are the bases and annotations of a class whose fields are filled from outside.
	// WiringClasses are the annotations of one that only assembles others.
	SettingsClasses, WiringClasses []string
	// Singletons says that frameworks keep one instance of a class, whose fields live as long as the process.
	Singletons bool
	// AmbientClasses says that a class may list methods without bodies which it does not require of anyone.
	AmbientClasses bool
	// RegexLiterals says that a regex has a syntax of its own.
	RegexLiterals bool

	Tests     Tests
	Libraries Libraries
}

// Libraries says how imports name the libraries that manifests declare.
type Libraries struct {
	// Of names the library that an import needs, or is "" if it needs none.
	Of func(written string) string
	// Standard are how the modules of the language's own library start, where Of is nil.
	Standard []string
	// Provides reports whether a declared library may be, or hold, a needed one.
	Provides func(declared, needed string) bool
	// PartOf names, for a library, those that are built on it and whose manuals have their users import it.
	PartOf map[string]string
	// Is reports whether an imported module is, as far as its name tells, part of a declared library and of no other.
	Is func(declared, module string) bool
	// AliasFiles is a glob for the settings that can give the project's own folders names like those of libraries.
	AliasFiles string
	// LooselyNamed says that a library's name need not resemble what it is imported as.
	LooselyNamed bool
	// Inline is text by which a file declares its own libraries, if it can.
	Inline string
	// ModuleEnding is that of a single file which can be imported like a library, if there is such.
	ModuleEnding string
}

// Tests says where a language's tests lie and how they are written.
type Tests struct {
	// Holds reports whether a runner looks for tests in a file, given its folders and its name without the ending.
	Holds func(folders []string, stem string) bool
	// Name gives the usual name of a source file's test.
	Name func(stem, ending string) string
	// Beside says that a file's tests lie in its own folder, and share its package.
	Beside bool
	// Wiring are the names, without the ending, of files that only start or configure a program.
	Wiring []string
	// Display are the globals through which code works on a page.
	Display []string
	// Mentions gives texts of which a test that uses a file holds one. With none, any test nearby reaches the file.
	Mentions func(stem string, logic []*ir.Func) []string

	// Declares reports a function that is a test, and Registers a call that is given a title and a test.
	Declares  func(*ir.Func) bool
	Registers func(*ir.Call) bool
	// Start is a regex for the start of a line that opens a test, to count tests without parsing them.
	Start string
	// Integration and EndToEnd are texts that mark a file's tests as of that level.
	Integration, EndToEnd []string
	// Drivers are texts that mark a test which sends requests to the application in its own process.
	Drivers []string

	// SleepsSeconds says that a bare number given to a sleep is in seconds, not milliseconds.
	SleepsSeconds bool

	// Skips are the annotations that switch a test off.
	Skips []string
	// Raising are how the names start of the calls that can end a test without saying that they assert.
	Raising []string
	// IsHandle reports a first parameter by which a function can fail the test, and Inert are its methods that cannot.
	IsHandle func(ir.Param) bool
	Inert    []string
}

// Kind is what a declared name stands for.
type Kind string

// The kinds of name.
const (
	Type     Kind = "type"
	Function Kind = "function"
	Method   Kind = "method"
	Variable Kind = "variable"
	Field    Kind = "field"
)

// Declared is a name that a file declares.
type Declared struct {
	Kind   Kind
	Name   string
	InTest bool
	// Class holds a field, and a method unless that is declared apart from its type.
	Class       *ir.Class
	Annotations []ir.Expr
	// Value is that of a variable or a field, and Field is set for the latter.
	Value ir.Expr
	Field ir.Field
}

// Bare returns the name without the marks around it.
func (d Declared) Bare() string { return strings.Trim(d.Name, "_$#") }

// StartsUpper reports whether the bare name starts with anything but a lower-case letter.
func (d Declared) StartsUpper() bool {
	first, _ := utf8.DecodeRuneInString(d.Bare())
	return !unicode.IsLower(first)
}

// IsSnake reports whether underscores part the name's words.
func (d Declared) IsSnake() bool { return strings.Contains(d.Bare(), "_") }

// IsShouted reports whether the name has no lower-case letter.
func (d Declared) IsShouted() bool { return d.Name == strings.ToUpper(d.Name) }

// MayOverride reports a method whose name a base class may have dictated, as with setUp and do_GET.
func (d Declared) MayOverride() bool {
	return d.Kind == Method && d.Class != nil && len(d.Class.Bases) > 0
}

// Should asks for a style if the name is wrong, and is "" otherwise.
func (d Declared) Should(style string, wrong bool) string {
	if !wrong {
		return ""
	}
	return fmt.Sprintf("The %s name %s should be %s.", d.Kind, d.Name, style)
}

// StartsWith reports whether a name has one of some prefixes.
func StartsWith(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// EndsWith reports whether a name has one of some suffixes.
func EndsWith(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}
