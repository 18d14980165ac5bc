package spec

import (
	"go.yaml.in/yaml/v3"

	"lookover/review/finding"
)

// Flow matches data of some origins that reaches a kind of sink.
type Flow struct {
	Kind string `yaml:"kind"`
	// From gives the confidence for each origin. A guess on the way lowers it once.
	From map[Origin]finding.Confidence `yaml:"from"`
	// Near lowers the confidence once where the source lies outside the sink's function.
	Near bool `yaml:"near"`
	// Named is a regex that makes a sink of every variable, field, key and keyword
	// argument whose name matches, and of what a function so named returns. The
	// name is matched as lower-case words joined by "_".
	Named string `yaml:"named"`
	// EvenClean also matches data that was cleaned for "all" kinds, such as a
	// number. It is for rules about where data comes from, not what it spells.
	EvenClean bool `yaml:"even_clean"`
}

// Call matches a call of, or an assignment to, a qualified name. The patterns
// are those of a Model. An annotation is a call, and reading a name counts when
// Read is set.
type Call struct {
	// ID tells the rule's check which matcher made a match.
	ID       string  `yaml:"id"`
	Language Strings `yaml:"language"`
	To       Strings `yaml:"to"`
	// Sets matches an assignment to any variable or field so called, or a constant
	// key of that name in an assignment or a literal.
	Sets  Strings     `yaml:"sets"`
	Read  bool        `yaml:"read"`
	Where []Condition `yaml:"where"`
	// Confidence replaces the rule's for this matcher.
	Confidence finding.Confidence `yaml:"confidence"`
	// Message replaces the rule's for this matcher.
	Message string `yaml:"message"`
}

// Use is a call of, an assignment to or a reading of a qualified name, on any path
// through a function. Its conditions know constants and names, but no data.
type Use struct {
	To    Strings     `yaml:"to"`
	Where []Condition `yaml:"where"`
}

// Bound is a number that may be left out.
type Bound struct {
	Set   bool
	Value int64
}

// UnmarshalYAML reads the number.
func (b *Bound) UnmarshalYAML(n *yaml.Node) error {
	b.Set = true
	return n.Decode(&b.Value)
}

// Condition tests one argument. Every test in it must hold, and a test holds
// only when it is certain to, for one of the values that the argument may have.
type Condition struct {
	// Arg defaults to the first argument or, in an assignment, the value.
	Arg Args `yaml:"arg"`
	// Parameter selects, in place of Arg, parameters of the enclosing function. Each
	// has the names of its declared type, and is a record if it takes one apart.
	Parameter Args `yaml:"parameter"`
	// Not turns the whole condition around, so it also holds when nothing is known.
	Not bool `yaml:"not"`
	// Any holds when one of these conditions does.
	Any []Condition `yaml:"any"`

	// Absent holds when the argument is not passed, and no spread could pass it.
	Absent bool `yaml:"absent"`
	// Is lists constants, in any letter case: false, 0, null, md5.
	Is Literals `yaml:"is"`
	// Always is like Is, but the argument can be nothing else, and no other code can change it.
	Always Literals `yaml:"always"`
	// Called lists the last words, joined by "_", of the variable, field or function
	// that the argument is. An entry that ends in "*" may stand anywhere in the name,
	// and "_" is any name that starts so. It is for values that have no qualified name.
	Called Strings `yaml:"called"`
	// Then lists methods, one of which is called at once on the result.
	Then Strings `yaml:"then"`
	// Uses holds when the enclosing function, or an annotation of its class, has such a use.
	Uses *Use `yaml:"uses"`
	// Names lists patterns for the argument's qualified name.
	Names Strings `yaml:"names"`
	// Matches is a regex over a constant, or over the literal parts of built text.
	Matches string `yaml:"matches"`
	// Written is a regex over the argument's source text.
	Written string `yaml:"written"`
	// Within is a regex over the name of the enclosing function.
	Within string `yaml:"within"`
	// Route is a regex over the pattern of the route that is being answered.
	Route string `yaml:"route"`
	// Signature is a regex over the enclosing function's parameters as written,
	// and File one over the path of its file.
	Signature string `yaml:"signature"`
	File      string `yaml:"file"`
	// Depends holds when the project requires one of these libraries: name, name@4 or name>=4.2,<5.
	Depends Strings `yaml:"depends"`
	// SetsUp holds when the file, or one that starts its application, has this string literal.
	SetsUp string `yaml:"sets_up"`
	// Body is a regex over the whole source of the enclosing function.
	Body string `yaml:"body"`
	// Annotated is a regex over each annotation, as written after its "@", of the enclosing method and its class.
	Annotated string `yaml:"annotated"`
	// Exported holds when an export statement names the enclosing function.
	Exported bool `yaml:"exported"`
	// Below holds for a smaller number, and Bits for one with any of these bits.
	Below Bound `yaml:"below"`
	Bits  int64 `yaml:"bits"`
	// Shape is one of: constant, list, record, function, built (text with a part
	// that is not constant), sql (text that reads as SQL), markup (text with a tag),
	// request (remote data itself, by known steps), unmodelled (from a library that no model mentions).
	Shape Strings `yaml:"shape"`
	// Backtracks holds for a regex that takes polynomial time when it is tried in this way: search, match-start or match-whole.
	Backtracks Operation `yaml:"backtracks"`
	// Exposes is a regex over the fields, as written, of the argument's class. It
	// holds for one that has data in it, and so was not overwritten.
	Exposes string `yaml:"exposes"`
	// TestsAddress holds for a function that asks whether an address is internal, itself or through another of its package.
	TestsAddress bool `yaml:"tests_address"`
	// From holds when the argument carries data of one of these origins.
	From Strings `yaml:"from"`
	// Tagged holds when the argument has one of these tags.
	Tagged Strings `yaml:"tagged"`
}
