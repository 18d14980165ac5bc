package spec

// Model is one YAML file of facts about a library. Its folder is its language.
//
// Facts attach to qualified names. An import binds a name, a member extends it,
// and a call or a constructor leaves it as it is, so the method of
// requests.Session().get(url) is "requests.Session.get". A declared type names
// its variable, and a class inherits the names of its library bases. In a pattern,
//
//	{a,b}  is either spelling,
//	*      is any one segment, and ** any number of them,
//	[]     is the segment of an element: "os.environ.[]",
//	?.m    is the member m of anything that is neither the project's own nor
//	       described by an exact row. What it finds is a guess unless Sure.
//
// A call that a row describes passes data on only as its rows say. Any other
// call passes its receiver's data to its result, and its arguments' as a guess.
type Model struct {
	Library string `yaml:"library"`
	// Docs is where to read about the library.
	Docs Strings `yaml:"docs"`
	Rows []Row   `yaml:"rows"`
	// IgnoresCase says that the language finds every name in any letter case.
	IgnoresCase bool `yaml:"ignores_case"`
	// Own marks a team's model, which may describe the project's own modules.
	Own bool `yaml:"-"`
}

// Answer is the name of the rows about what a route returns, which is their one argument.
const Answer = "return"

// Row states facts about the names in Name, or about the variables in Variable.
type Row struct {
	Name Strings `yaml:"name"`
	// Variable applies Returns, Source or Handler to a parameter, field or free
	// variable so called, when nothing else says what it holds. Handler applies
	// to a function whose first parameter it is; "*" stands for any.
	Variable Strings `yaml:"variable"`
	// Where limits the row to calls and assignments that meet every condition.
	Where []Condition `yaml:"where"`
	// Sure says that a "?." name is distinctive enough to need no lower confidence.
	Sure bool `yaml:"sure"`

	// Label tells the checks what the name stands for: one of the labels in facts. A row with one has no other fact.
	Label string `yaml:"label"`

	// Source is the origin of the data got by reading or calling the name. As an
	// annotation, type or default of a parameter, it is the parameter's origin.
	Source Origin `yaml:"source"`
	// Doubts lists the kinds for which a source may have been checked out of sight.
	// Its findings of those kinds have lower confidence.
	Doubts Strings `yaml:"doubts"`
	// Never lists the kinds that a source cannot harm, even once decoded.
	Never Strings `yaml:"never"`
	// Record names what several sources read. A constant first argument picks a field of it, which is then the same data to all.
	Record string `yaml:"record"`
	// Into makes a source fill these arguments instead of its result.
	Into Args `yaml:"into"`
	// Sink is where the call, or an assignment to the name, uses data dangerously.
	Sink Sinks `yaml:"sink"`
	// Returns is the name that the value goes by from here on: a type or an alias.
	Returns Strings `yaml:"returns"`
	// Passes says where the call moves data. "passes: {}" says that it moves none.
	Passes Passages `yaml:"passes"`
	// Cleans lists the kinds for which the result is safe, or "all". Without
	// Passes, the receiver and every argument pass. A value declared with this
	// name as its type, or tested to be of it, is clean too. Any other word, such
	// as "normalised", is a state that a Guard may need; "rooted" is that of text
	// that starts with a slash. As an annotation of a field, it cleans the field
	// of a request, and the request for the kinds that need a shaped object.
	Cleans Strings `yaml:"cleans"`
	// Escapes lists the characters that a cleaner escapes or removes. Its result is then
	// judged by where it stands: in a tag, an attribute, a script, or between quotes.
	Escapes string `yaml:"escapes"`
	Guard   *Guard `yaml:"guard"`
	// Pattern selects a regex that a parameter or field is checked against when
	// the name is its annotation or its default. With MatchWhole, it needs no anchors.
	Pattern Args `yaml:"pattern"`
	// Validates says that a method with this annotation is given each field that
	// the annotation names, and returns what the field then holds. On a
	// parameter, the annotation has the constraints on its fields checked, and so does a call on its first argument.
	// A source that validates checks only the constraints whose own rows do.
	Validates bool `yaml:"validates"`
	// Provides selects the function whose result a parameter gets when the name is
	// its annotation or its default. It is called as the parameter's own function is.
	Provides Args `yaml:"provides"`
	// Declared says that a source is a record of the fields that its receiver's
	// class declares, each as clean as the value that declares it.
	Declared bool `yaml:"declared"`
	// Renders says that the call fills a template file of the project.
	Renders *Rendering `yaml:"renders"`
	// Constant is the text that the name stands for.
	Constant string `yaml:"constant"`
	// InPlace says that the result takes the receiver's place.
	InPlace bool `yaml:"in_place"`
	// Exits says that the call never returns.
	Exits bool `yaml:"exits"`
	// Responds says that the call answers the request, so that a filter which makes it lets no action run.
	Responds bool `yaml:"responds"`
	// Callback describes the functions, or classes, that the call is given.
	Callback *Handler `yaml:"callback"`
	// Annotation describes the functions that carry the name as a decorator or
	// annotation; on a class, its methods.
	Annotation *Handler `yaml:"annotation"`
	// Subclass describes the methods of classes that extend the name.
	Subclass *Handler `yaml:"subclass"`
	// Handler goes with Variable. With Name, it describes a function that has a
	// parameter of that type.
	Handler *Handler `yaml:"handler"`
	// Shared says that the functions which are given this object are given the same
	// one, so outside data that one stores in it another may read. With Variable, it
	// says so of the receiver of a class's methods.
	Shared bool `yaml:"shared"`
	// Tags records a setting on an object, for a later Condition to test.
	Tags *Tagging `yaml:"tags"`
	// Routing says what the name does to an application's routes.
	Routing *Routing `yaml:"routing"`
	// Does is a built-in operation on text or collections, computed exactly.
	Does Operation `yaml:"does"`
}

// Origin is where data comes from. Models may coin others for rules to name,
// such as "weak-random" or "upload-name".
type Origin string

// The origins that the interpreter knows.
const (
	// Remote data is a request's, or an MCP tool's argument.
	Remote Origin = "remote"
	// Generated data is a language model's reply.
	Generated Origin = "generated"
	// Stored data comes from a database or another service.
	Stored Origin = "stored"
	// Local data is the environment, the command line or standard input.
	Local Origin = "local"
	// Parameter is a parameter of a function with no visible caller.
	Parameter Origin = "parameter"
	// SplicedParameter is a Parameter joined with literal text. It is for rules only.
	SplicedParameter Origin = "spliced-parameter"
	// PublicParameter is a Parameter of a function that a library offers to other projects. It is for rules only.
	PublicParameter Origin = "public-parameter"
	// Untraced is the result of a library that no model describes, where it is
	// pasted between quotes in SQL. It is for rules only.
	Untraced Origin = "untraced"
	// Exception is a caught exception. It does not survive an unknown call.
	Exception Origin = "exception"
	// Credential is a variable, field or key named like a password or token. It
	// does not survive an unknown call.
	Credential Origin = "credential"
)

// Sink is an argument in which data of some origins is a flaw. Kinds are free
// words that join models to rules. The built-in ones are sql, nosql, ldap, xpath,
// command, code, template, html, dom, path, url, redirect, deserialise, xml,
// header, log, regex, prototype, mass-assignment, session, and response (any
// data sent to the client). Cleaning html also cleans dom.
//
// The interpreter knows three things about kinds. Text that starts with a fixed
// host or path is clean for url and redirect. Text that a rule's
// spliced-parameter reaches counts for sql only if it reads as SQL. For nosql,
// prototype and mass-assignment, text built from the data is clean, and the data
// must be an object that the sender shaped.
type Sink struct {
	Kind Strings `yaml:"kind"`
	// Arg defaults to the first argument or, in an assignment, the value.
	Arg Args `yaml:"arg"`
	// As is the kind that data must be clean for, where that is not Kind: the
	// text of a script inside a NoSQL query is code.
	As Strings `yaml:"as"`
	// After selects the text that the page has so far, as far as it decides whether escaping suits the place.
	After Args `yaml:"after"`
	// Formats names the calls among the row's whose first selected argument is a template for the others, as printf's is.
	Formats Strings `yaml:"formats"`
	// Whole limits the sink to the argument itself, leaving out data in its
	// fields or elements.
	Whole bool `yaml:"whole"`
	// Minor marks a use that does little harm, such as asking whether a file exists.
	// It counts as a guess, and not at all where the same source reaches a worse sink.
	Minor bool `yaml:"minor"`
	// RarelySafe shows a parameter whose callers are unknown, as few uses of this sink are safe.
	RarelySafe bool `yaml:"rarely_safe"`
	// Script takes Arg for a command line, and limits the sink to the word that a shell in it runs.
	Script bool `yaml:"script"`
	// OperandsUnlessAfter takes Arg for a command line, and limits the sink to the words that could pass for
	// options. It is a regex over the options that take the next word as their value.
	OperandsUnlessAfter string `yaml:"operands_unless_after"`
}

// Passage moves data in a call.
type Passage struct {
	From Args `yaml:"from"`
	// To is "result", the default, "this" or an argument.
	To Args `yaml:"to"`
	// Part says that only a part of the data moves, so checking the result proves
	// nothing about the whole, except for the kinds in Vouches.
	Part bool `yaml:"part"`
	// Vouches lists the kinds for which the whole is safe once this part is
	// checked, as a URL is once its host is.
	Vouches Strings `yaml:"vouches"`
	// Next says that each call moves another part, as one that reads a line does.
	Next bool `yaml:"next"`
	// Decodes undoes earlier cleaning.
	Decodes bool `yaml:"decodes"`
}

// Guard is a call whose outcome proves data safe.
type Guard struct {
	// Arg is the checked data: the first argument by default.
	Arg Args `yaml:"arg"`
	// Cleans lists the kinds, or "all".
	Cleans Strings `yaml:"cleans"`
	// Schema, in place of Cleans, selects the schema that the data is checked against.
	Schema Args `yaml:"schema"`
	// When is "true", the default, "false", "returns" for a call that throws
	// otherwise, or "succeeds" for one that gives an error otherwise: as its second result, or in a record.
	When string `yaml:"when"`
	// Needs is a state that the data must have been given by Cleans.
	Needs string `yaml:"needs"`
}

// PartSchema says which arguments of a registration hold the schema for a part of the request.
type PartSchema struct {
	// Of is the last segment of the source's name, or the constant that the source is asked for.
	Of  string `yaml:"of"`
	Arg Args   `yaml:"arg"`
}

// Handler describes a function that a library calls.
//
// Each entry of Params, and Rest for the parameters after those, is one of
//
//	_           nothing is known,
//	a.b.C       a value of that name,
//	$remote     data of that origin, and ~remote the same as a guess,
//	@this, @0   the data of the receiver or of that argument, and @this.[] an element of it.
//
// A parameter keeps its declared type, so a number stays clean. Rest leaves out
// a parameter whose type, annotation or default is a library's name that is not
// plain data (see the "data" operation), as the framework supplies those.
type Handler struct {
	// Arg selects the callbacks of a call: every function by default.
	Arg Args `yaml:"arg"`
	// Methods limits a class to these methods; "*" in a name matches any text.
	Methods Strings `yaml:"methods"`
	Params  Strings `yaml:"params"`
	Rest    string  `yaml:"rest"`
	// Result lists the kinds of sink that the returned value is, unless it is a
	// record, an instance or a library's object.
	Result Strings `yaml:"result"`
	// Route says that the function answers requests.
	Route bool `yaml:"route"`
	// Client says that it sends them instead, so a request that it reads is no source.
	Client bool `yaml:"client"`
	// Typed is a regex over the first argument, the route's pattern. Each match's
	// first group names a parameter that the framework converts to a safe type.
	Typed string `yaml:"typed"`
	// Named is a regex over the route's pattern too. If it is set, Rest applies
	// only to the parameters that the first group of a match names.
	Named string `yaml:"named"`
	// Constrained says that {name:regex} in the route's pattern limits the parameter of that name.
	Constrained bool `yaml:"constrained"`
	// Schema selects the argument that the first parameter's data conforms to.
	Schema Args `yaml:"schema"`
	// Schemas are those that the library holds parts of the request to before it calls the function.
	Schemas []PartSchema `yaml:"schemas"`
	// Segment is a regex over the route's pattern, like Named, for the parameters
	// that cannot hold a slash. A path or a URL made of one is a guess. Where no pattern is known, any guessed parameter counts.
	Segment string `yaml:"segment"`
	// Numeric is a regex over the names of parameters that are probably numbers.
	// They count only where a mistake would cost most: in SQL, commands and code.
	Numeric string `yaml:"numeric"`
	// Declared says that the method's class declares the types of its parameters: as
	// the fields of a nested class, or as named arguments of the field that it resolves.
	Declared bool `yaml:"declared"`
	// Yields says that the call's result is what the callback returns.
	Yields bool `yaml:"yields"`
	// Tests says that the call asks whether All, Any or None of the receiver's elements pass the callback.
	Tests Operation `yaml:"tests"`
	// Filters says that the result holds the receiver's elements that the callback accepts, and Rejects the others.
	Filters bool `yaml:"filters"`
	Rejects bool `yaml:"rejects"`
	// KeepsKeys says that the elements which Filters leaves stay under their keys.
	KeepsKeys bool `yaml:"keeps_keys"`
	// Finds says that the result is the first that it accepts.
	Finds bool `yaml:"finds"`
	// Of selects the collection for those four, if it is not the receiver.
	Of Args `yaml:"of"`
}

// Rendering describes a call that fills a template file.
type Rendering struct {
	// Template selects the file's name.
	Template Args `yaml:"template"`
	// Values is "**" for the named arguments, or else selects a record of values.
	Values Args `yaml:"values"`
	// PagesOnly says that the library escapes only in files named like HTML or XML.
	PagesOnly bool `yaml:"pages_only"`
}

// Tagging sets or clears a tag on the variable behind an argument. What is
// derived from a tagged receiver has its tags.
type Tagging struct {
	// On is "this", the default, "result" or an argument.
	On    Args    `yaml:"on"`
	Set   Strings `yaml:"set"`
	Clear Strings `yaml:"clear"`
}

// Operation is something that the interpreter computes itself. Its operands are
// the receiver and then the arguments, or those that the row's first Passage
// lists in From, in that order.
type Operation string

// The operations, each with its operands.
const (
	Same       Operation = "same"        // x: x itself, constants and all
	ToText     Operation = "text"        // x: x as text
	Concat     Operation = "concat"      // parts...: joined text
	Format     Operation = "format"      // template, values...: %s, {} or {0} filled in
	Join       Operation = "join"        // separator, parts or a list of them...
	JoinPath   Operation = "join-path"   // parts...
	Folder     Operation = "folder"      // path: all but its last segment
	Replace    Operation = "replace"     // text, old or regex, new; cleans by what it removes
	Split      Operation = "split"       // text, separator
	Trim       Operation = "trim"        // text, characters...: takes those from its ends
	Substring  Operation = "substring"   // text, from, to
	Translate  Operation = "translate"   // text, characters as in a regex's class, new
	Index      Operation = "index"       // collection or text, sought: its position, or -1
	IndexAny   Operation = "index-any"   // text, characters
	Count      Operation = "count"       // collection or text, sought
	Compare    Operation = "compare"     // a, b: 0 if they are equal
	LastIndex  Operation = "last-index"  // text, sought
	Length     Operation = "length"      // x
	Write      Operation = "write"       // builder, parts...: appends text, yields the builder
	NewList    Operation = "list"        // elements...
	Collect    Operation = "collect"     // collections...: a new collection of their contents
	Append     Operation = "append"      // list, elements...: yields the list
	Push       Operation = "push"        // list, elements...: yields the list's length
	Extend     Operation = "extend"      // collection, collections...: yields the first
	Put        Operation = "put"         // collection, keys..., value
	Get        Operation = "get"         // collection or text, key, default
	Property   Operation = "property"    // settings, key, default: as get, but first in the project's files
	Keep       Operation = "keep"        // key, value: leaves request data in a context, under the key as written
	Recall     Operation = "recall"      // key: the request data that was kept under it, as a guess
	NewMap     Operation = "map"         // a collection to copy, or keys and values in turn
	Assert     Operation = "assert"      // condition: it holds from here on
	GetNested  Operation = "get-nested"  // collection, keys...
	Remove     Operation = "remove"      // collection, key or position: yields what was there
	PutNew     Operation = "put-new"     // collection, key, value: stores it if the key is new, and yields what is there
	Reorder    Operation = "reorder"     // list: changes its order, and yields it
	Sorted     Operation = "sorted"      // collection: a list of its contents in another order
	Intersect  Operation = "intersect"   // collection, collection: what the first shares with the second
	Difference Operation = "difference"  // collection, collection: what the first has beyond the second
	AnyElement Operation = "element"     // collection: any of its elements
	Keys       Operation = "keys"        // collection
	Values     Operation = "values"      // collection
	Entries    Operation = "entries"     // collection: pairs of key and value
	Enumerate  Operation = "enumerate"   // collection: pairs of position and element
	Zip        Operation = "zip"         // collections...: lists of one element from each
	Equals     Operation = "equals"      // a, b
	Contains   Operation = "contains"    // collection or text, element
	Subset     Operation = "subset"      // collection, collection that holds all of it
	StartsWith Operation = "starts-with" // text, prefix
	EndsWith   Operation = "ends-with"   // text, suffix
	Search     Operation = "search"      // regex, text: a match anywhere
	MatchStart Operation = "match-start" // regex, text: a match at the start
	MatchWhole Operation = "match-whole" // regex, text: a match of all of it
	FindAll    Operation = "find-all"    // regex, text: the matches, or their groups
	Grep       Operation = "grep"        // regex, collection: the elements that match
	Groups     Operation = "groups"      // match: its groups, without what lies between them
	Matcher    Operation = "matcher"     // regex, text: both kept, for a search or match with this one operand
	IsType     Operation = "is-type"     // x, type
	Invoke     Operation = "invoke"      // function, arguments...
	Copy       Operation = "copy"        // x: a new object with the same fields
	DeepCopy   Operation = "deep-copy"   // x: a copy of it and of what it holds
	MergedCopy Operation = "merged-copy" // record, records...: a copy of the first with the fields of the others
	Partial    Operation = "partial"     // function, arguments...: the function with those already given
	Annotate   Operation = "annotate"    // type, annotations...: a type that brings the annotations with it
	Render     Operation = "render"      // component: calls it with one record of the named arguments
	Conform    Operation = "conform"     // schema, data: the data, each field as clean as the schema's
	// CommonPrefix and CommonPath take a list of paths, and give the characters or the segments that all start with.
	CommonPrefix Operation = "common-prefix"
	CommonPath   Operation = "common-path"
	// ResolvePath is JoinPath, except that an absolute part replaces those before it.
	ResolvePath Operation = "resolve-path"
	// ReplaceFirst is Replace, except that a plain text, or a regex without the flag for all, is replaced once.
	ReplaceFirst Operation = "replace-first"
	// ContainsAny takes a text and the characters to look for in it.
	ContainsAny Operation = "contains-any"
	// ReplaceSome is Replace for a call that is given a limit.
	ReplaceSome Operation = "replace-some"
	// Multiline takes a regex, and gives one whose anchors match at each line.
	Multiline Operation = "multiline"
	// All, Any and None take a comprehension of tests. The last two also ask whether a collection has elements.
	All  Operation = "all"
	Any  Operation = "any"
	None Operation = "none"
	// Each of these gives the schema that its operands make together. Constrain takes a schema and a regex, Either
	// several schemas or a list of them, and Merge those of records. Refine takes a schema and a function or
	// schema that must accept the data too, and Transform a schema and one that its result goes through.
	Constrain Operation = "constrain"
	Either    Operation = "either"
	Merge     Operation = "merge"
	Refine    Operation = "refine"
	Transform Operation = "transform"
	// Pick takes the name of a request's field, and gives a schema that a route's middleware holds that field to.
	// The part of the request is the function's own name, as in body("age").
	Pick Operation = "pick"
	// TryConform is Conform for a call that gives a record, with the result as its field "data".
	TryConform Operation = "try-conform"
	// Include takes the path of a file and, if any, its ending, and runs that file with the variables of the running code.
	Include Operation = "include"
	// RunView takes the name of a template, and runs that with the running code's receiver and the named arguments as variables.
	RunView Operation = "view"
	// Dispatch takes a message, and calls the Handle methods that the project has for its class.
	Dispatch Operation = "dispatch"
	// Send takes the name of a method and its arguments, and calls those of the receiver's methods that fit.
	Send Operation = "send"
	// Variables gives the variables of the running code as a record, and Extract takes a record and makes variables of its fields.
	Variables Operation = "variables"
	Extract   Operation = "extract"
	// Evaluate takes text that runs as code, and what that may read besides the variables in scope. It leaves a gap if those are untrusted.
	Evaluate Operation = "evaluate"
	// Data marks a type as plain data, such as text, a list or a request's schema.
	Data Operation = "data"
)
