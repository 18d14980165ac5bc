// Package ir is the one small form that every language is lowered to. It keeps
// what data flow and the checks need, and it is immutable once lowered, so
// reviews share it freely.
package ir

import (
	"strings"
	"sync"
	"sync/atomic"
)

// Span is a range of bytes in a file's text.
type Span struct{ Start, End int32 }

// Pos returns the span, which makes every type that embeds one a Node.
func (s Span) Pos() Span { return s }

// Contains reports whether other lies within s.
func (s Span) Contains(other Span) bool { return s.Start <= other.Start && other.End <= s.End }

// Node is an expression or a statement.
type Node interface{ Pos() Span }

// File is one lowered source file.
type File struct {
	// Path uses "/" and is relative to the project's root.
	Path    string
	Text    []byte
	Dialect *Dialect
	// Package is the declared package, in languages that have one.
	Package string
	Body    []Stmt
	// Methods are declared apart from their type, which each names in Func.Receiver.
	Methods []*Func
	// Imports lists every module that the file imports, in order, for checks.
	// The names that they bind are assignments in Body.
	Imports []*Import
	// Open lists what the file imports or re-exports wholesale. An entry with a
	// Member opens that class's static members.
	Open     []*Import
	Comments []Span
	// Errors cover all code that was not lowered, or only by guesswork: it did not
	// parse, or is nested too deeply. They are in no order, and may overlap.
	Errors []Span
	// TooDeep lists those of Errors that are of the second kind.
	TooDeep []Span
	// Unread says why a file that another imports has no code at all.
	Unread error
	// Escapes lists, in order, the places that opt out of type checking.
	Escapes []Escape
	// Withs gives the whole with statement, by each Eval that stands for one of its heads.
	Withs map[*Eval]Span
	// Awaited lists the operands of await.
	Awaited []Expr

	derived, forNow sync.Map
	misread         atomic.Bool
}

// NoteAwaited records an operand of await, and returns it.
func (f *File) NoteAwaited(operand Expr) Expr {
	if call, isCall := operand.(*Call); isCall {
		call.Awaited = true
	}
	f.Awaited = append(f.Awaited, operand)
	return operand
}

// NoteTooDeep records a part that is nested too deeply to lower.
func (f *File) NoteTooDeep(part Span) {
	if n := len(f.TooDeep); n == 0 || f.TooDeep[n-1] != part {
		f.Errors, f.TooDeep = append(f.Errors, part), append(f.TooDeep, part)
	}
}

// Escape is one place that opts out of type checking.
type Escape struct {
	Span
	Kind EscapeKind
}

// EscapeKind is the way in which code opts out of type checking.
type EscapeKind uint8

// The ways to opt out.
const (
	// AnyType is "any" wherever a type is written, except as the target of a cast.
	AnyType EscapeKind = iota
	// AnyCast is a cast to "any".
	AnyCast
	// DoubleCast is a cast by way of "unknown".
	DoubleCast
	// NonNull is an assertion that a value is not null.
	NonNull
)

// Dialect holds the traits of a language that change how its IR is read.
type Dialect struct {
	// Models names the models and call rules that apply. TypeScript uses "javascript".
	Models string
	// Globals is the module in which models describe names that need no import,
	// such as "builtins", "global" or "java.lang". It is "" if they have no prefix.
	Globals string
	// Assumed are the modules that a name stands for where nothing binds it, as in
	// a fragment that was cut from its file.
	Assumed []string
	// Default is the top-level name that stands for the module itself, if any.
	// Lowering assigns default and CommonJS exports to it and to its members.
	Default string
	// ImplicitSelf makes a bare name find the members of the enclosing classes.
	ImplicitSelf bool
	// AssignDeclares makes a Reassign of a name bind it in the current function,
	// unless Func.Outer lists it.
	AssignDeclares bool
	// Prototype is the member of a function that the objects which it constructs inherit from, if any.
	Prototype string
	// WideExceptions are the types, without "Error" or "Exception", whose text may say anything about the server.
	WideExceptions []string
	// ScalarTypes are what TypeOf gives for values that hold no text, and TextType what it gives for text.
	ScalarTypes []string
	TextType    string
	// ErrorNames and TruthNames tell which of a call's later results are no data. The first lists
	// words that stand anywhere in a variable's name, the second those that start it.
	ErrorNames, TruthNames []string

	// CallsSuper says that Super is a function, whose result is the receiver as its base class.
	CallsSuper bool
	// UnboundMethods says that a method which is called on its class takes its receiver as the first argument.
	UnboundMethods bool
	// MethodReferences says that a method which is passed as a value may take its receiver as the first argument.
	MethodReferences bool
	// MethodsApart says that a type's methods may stand in any file of its package.
	MethodsApart bool
	// DecoratorsWrap says that an annotation is a function which is given the annotated one, and may replace it.
	DecoratorsWrap bool
	// ClassesQuery says that a class with a library's base may stand for a table, whose records have its methods.
	ClassesQuery bool
	// InnerClasses says that an instance of a nested class sees the instance that made it.
	InnerClasses bool
	// SharedStatics says that a static field is one variable, which any class and any instance may write.
	SharedStatics bool
	// ZeroValues says that a field without an initialiser holds a new, empty value of its type.
	ZeroValues bool
	// FactoryPrefix starts the names of the methods that stand in for a library's constructors, if there are such.
	FactoryPrefix string
	// SetUpByCalls says that a library's object gets its settings from calls, which a helper may make.
	SetUpByCalls bool
	// SetterInjection says that frameworks fill a class's fields through their setters.
	SetterInjection bool
	// OptInValidation says that the constraints on a class's fields are checked only if an annotation or a call asks.
	OptInValidation bool
	// CopiesArrays says that an array is a value: each variable and parameter has its own.
	CopiesArrays bool
	// PassesArrays says that an array may be given in place of all of a function's remaining arguments.
	PassesArrays bool
	// Namespaces says that types stand in namespaces that any file may add to, and are looked up apart from variables and members.
	Namespaces bool
	// ExtensionPrefix starts the top-level name of a function that is called as a method of its first argument, if there are such.
	ExtensionPrefix string
	// SetterPrefix starts the name of the method that runs when a property is assigned to, if there are such.
	SetterPrefix string
	// ServiceClasses are the last words of the names of the classes that frameworks supply to a handler, as they do interfaces.
	ServiceClasses []string
	// OverloadsOperators says that a class may have an OperatorMethod.
	OverloadsOperators bool
	// DividesPaths says that "/" may join paths.
	DividesPaths bool
	// TypesEnforced says that a variable declared as a number can hold nothing else.
	TypesEnforced bool
	// LogicYieldsOperand says that "and" and "or" yield an operand, not a boolean.
	LogicYieldsOperand bool
	// EmptyIsFalse says that a collection without elements is false.
	EmptyIsFalse bool
	// IteratesKeys says that an Element of a Map is one of its keys.
	IteratesKeys bool
	// EntryFields name the key and the value of a Map's entry, where an Element of one is that.
	EntryFields []string
	// GroupsField is the member of a regex's match that holds its groups, if there is such.
	GroupsField string
	// IntegerDivision says that "/" on two integers truncates.
	IntegerDivision bool
	// AddsNumbers says that Add never joins text.
	AddsNumbers bool

	// Sigil starts the name of each variable of the top level, where those are assigned in order and shared with included files.
	Sigil string
	// Everywhere is the module that holds what any file may use without importing it, if there is such.
	Everywhere string
	// MissingField is the method that is given the name of a field which its class lacks, if there is such.
	MissingField string
	// MissingMethods are given the name of a method that their class lacks, and then its arguments.
	MissingMethods []string
	// AfterFields runs once a class without a constructor has been given its fields, if there is such.
	AfterFields string
	// CallMethod runs when an instance is called as a function, if there is such.
	CallMethod string
	// ScopePrefix starts the name of a model's method that its queries have by the rest of that name, if there are such.
	ScopePrefix string
	// IgnoresCase says that functions, methods and classes are found in any letter case.
	IgnoresCase bool
	// CallsByName says that calling a variable which holds text calls the function, or makes the class, of that name.
	CallsByName bool
	// MethodsFirst says that a call means a method even where a field has the same name.
	MethodsFirst bool
	// InjectsClasses says that frameworks make the instance for a handler's parameter of a project's class.
	InjectsClasses bool

	// FieldMark starts the names of an object's variables, where other code reaches one only by a Call without
	// arguments or through a method whose name ends in "=". A Field declares both for the variable of its name.
	FieldMark string
	// ClassMethodsApart says that a class and its instances may each have a method of one name.
	ClassMethodsApart bool
	// KeywordsAsRecord says that named arguments which fit no parameter are one record after the others.
	KeywordsAsRecord bool
}

// IsScriptVariable reports whether a name has the Sigil.
func (d *Dialect) IsScriptVariable(name string) bool {
	return d.Sigil != "" && strings.HasPrefix(name, d.Sigil)
}

// Module identifies a file, package or folder of the project to its Resolver.
type Module string

// Resolver finds the other files of the project that a file draws on. It reads
// and parses as little as it can, answers the same each time, and is safe for
// parallel use.
type Resolver interface {
	// Import finds the module that an Import's Module names, seen from a file.
	// It reports false for a library.
	Import(from *File, module string) (Module, bool)
	// Own returns the package whose names a file sees without importing them.
	Own(from *File) (Module, bool)
	// Submodule finds a module reached as a member of another.
	Submodule(parent Module, name string) (Module, bool)
	// Paths returns the files, or the folders of files, that a module may consist of. It reads none.
	Paths(m Module) []string
	// Declaring returns the files of a module that may declare a top-level name
	// or a method of that name. A module of one file always returns that file.
	Declaring(m Module, name string) []*File
	// Implementing returns a few files that may hold a class which implements
	// the interface or abstract class of a file, with a method of that name.
	Implementing(from *File, class, method string) []*File
}

// FieldResolver is a Resolver for a language whose programs keep tables of
// functions in the fields of structs.
type FieldResolver interface {
	// Setting returns some files that may give a value to a field of a class of a file.
	Setting(from *File, class, field string) []*File
}

// CallerResolver is a Resolver that also looks for the callers of a function.
type CallerResolver interface {
	// Calling returns the other files near one that may call a function of it by a name, or nil if there may be more.
	Calling(from *File, name string) []*File
}

// OpeningResolver is a Resolver for projects that can import a module wholesale into all their files.
type OpeningResolver interface {
	// Opened returns what a file has besides its File.Open.
	Opened(from *File) []*Import
}

// MethodResolver is a Resolver that finds a method by its name, where nothing tells the class of its receiver.
type MethodResolver interface {
	// Defining returns the files whose top-level classes most likely have the method. The receiver is as Dotted spells it, or "" if there is none.
	Defining(from *File, receiver, method string) []*File
}

// PropertyResolver is a Resolver that also reads the project's files of settings.
type PropertyResolver interface {
	// Property returns the values that the settings beside a file give to a key.
	Property(from *File, key string) []string
}

// ViewResolver is a Resolver that finds the templates which are lowered to a View.
type ViewResolver interface {
	// Views returns what code in a file renders by a name, layouts included. Owners are the files of its receiver's class and of that one's ancestors.
	Views(from *File, owners []*File, name string) []*File
}

// TemplateResolver is a Resolver that also reads the project's templates.
type TemplateResolver interface {
	// Template returns the template that a file calls by a name, or nil.
	Template(from *File, name string) *Template
}

// Template is a file that writes values into HTML.
type Template struct {
	// File has a Body only if the template is a script, which is then run and has no Holes.
	File *File
	// Page says that the file is named like HTML or XML.
	Page  bool
	Holes []Hole
}

// Hole is a place where a template writes a value.
type Hole struct {
	Span
	// Path is the value's name and then its members; "[]" is any element.
	Path []string
	// Raw says that no escaping protects the place, and Filtered that this is in doubt, as after an unknown filter.
	Raw, Filtered bool
}

// Manifest is implemented by a Resolver that knows a project's declared libraries.
type Manifest interface {
	// Depends reports whether the package that holds a file requires a library to run. After the
	// name may come a bound, such as "@4" or ">=4.2,<5", which holds only when it is certain to.
	Depends(from *File, library string) bool
	// HasManifest reports whether any manifest speaks for a file, even a half-written one.
	HasManifest(from *File) bool
}

// Startup is implemented by a Resolver that knows where an application is put together.
type Startup interface {
	// SetsUp reports whether a file, or one that starts its application, holds a string literal.
	SetsUp(from *File, literal string) bool
}

// Surface is implemented by a Resolver that knows what a library offers to other projects.
type Surface interface {
	// IsPublic reports whether a function of a file is part of a published package's interface.
	IsPublic(file *File, fn *Func) bool
}

// Applications is implemented by a Resolver that can tell a package which is run from one which is published.
type Applications interface {
	// IsApplication reports whether a file's manifest says that no other project imports it.
	IsApplication(file *File) bool
	// IsLibrary reports whether it says that others do.
	IsLibrary(file *File) bool
}
