package spec

// Routing says what a name does to an application's routes. A row with one has no other fact but Returns.
//
// With Name, it describes a call, an annotation or a base class. With Variable it describes a
// top-level name, whose value is argument 0 and whose neighbours are keywords, or a member of a class.
type Routing struct {
	Does Act `yaml:"does"`
	// On selects the router: the receiver by default.
	On Args `yaml:"on"`
	// App names the one router of a framework that finds its routes itself. It stands in for On.
	App string `yaml:"app"`
	// Pattern selects the path, or a list of paths.
	Pattern Args `yaml:"pattern"`
	// Regex says that Pattern is a regex over the path.
	Regex bool `yaml:"regex"`
	// Folder selects the folder or file to whose routes a Prefix is limited.
	Folder Args `yaml:"folder"`
	// Methods selects the HTTP methods. Without any they are Method, else the verb in the name, else all.
	Methods Args   `yaml:"methods"`
	Method  string `yaml:"method"`
	// Chain selects middleware, routers and, last, the handler, in the order in which a request meets them.
	Chain Args `yaml:"chain"`
	// Action selects the name of the method that answers, where Chain ends in a class.
	Action Args `yaml:"action"`
	// Gives selects a function that is called with the new router.
	Gives Args `yaml:"gives"`
	// Actions maps the methods of a class to their routes, as in {list: "GET /", destroy: "DELETE /{id}/"}.
	// With Serves it lists those that a base class brings.
	Actions map[string]string `yaml:"actions"`

	// Family joins middleware to the routes that it can cover, where several frameworks share an App.
	Family string `yaml:"family"`
	// Spares is the HTTP method that a guard lets anyone use.
	Spares string `yaml:"spares"`

	// Root says that a router serves requests though nothing mounts it.
	Root bool `yaml:"root"`
	// AnyOrder says that middleware also stands before the routes that were added earlier.
	AnyOrder bool `yaml:"any_order"`
	// Exact says that middleware covers the paths that its pattern matches, and not all below them.
	Exact bool `yaml:"exact"`
	// WholePath says that a mounted router sees the whole path, and Replaces that the pattern replaces its prefix.
	WholePath bool `yaml:"whole_path"`
	Replaces  bool `yaml:"replaces"`
	// Bypasses says that a Select's paths, and those which are selected on its result, are taken out of all rules of access.
	Bypasses bool `yaml:"bypasses"`
	// Attaches says that a guard is a call on the route or the router that it guards. With App it guards all of that.
	Attaches bool `yaml:"attaches"`
	// Placeholder is how a pattern stands for a named argument, with %s for the name. Fallback is the pattern where nothing gives one.
	Placeholder string `yaml:"placeholder"`
	Fallback    string `yaml:"fallback"`
	// Unsure says that which routes middleware covers, or what stands in front of a route, is decided out of sight.
	Unsure bool `yaml:"unsure"`
	// Deployed says that the constraints and filters of a web.xml stand in front of a route.
	Deployed bool `yaml:"deployed"`
	// Imports says that text in Chain is a dotted name to import. Of a module, Member is taken.
	Imports bool   `yaml:"imports"`
	Member  string `yaml:"member"`
	// File is a regex over the paths in which a Variable counts. Its first group, if any, is the route's path.
	File string `yaml:"file"`
	// Directive limits the Variable "*" to the functions that this string marks.
	Directive string `yaml:"directive"`
}

// Act is something that code does to routes.
type Act string

// The acts of calls and annotations.
const (
	NewRouter Act = "router"  // makes a router, with a prefix and middleware
	Group     Act = "group"   // makes a router under another
	Route     Act = "route"   // adds a route, or mounts the router that stands for its handler
	UseLayer  Act = "use"     // adds middleware, and mounts the routers among it
	Mount     Act = "mount"   // mounts routers behind middleware of their own
	Table     Act = "table"   // makes a router of a record, with each handler or router under its key
	Limit     Act = "methods" // limits the route that was just added, or else makes a group, to some methods
	Prefix    Act = "prefix"  // starts the paths of a class's routes, or of all of App's
	Itself    Act = "itself"  // is the router again
	Select    Act = "select"  // picks the paths for a rule of access; the first rule that picks a path decides it
	Scope     Act = "scope"   // limits the rules of the running function to some paths
	Default   Act = "default" // gives the guards of App's views that list none

	Covers     Act = "covers"     // limits the middleware that was just added to some paths
	Omits      Act = "omits"      // takes some paths away from it
	Operations Act = "operations" // makes routes of a class's methods that implement a generated interface
	Bases      Act = "bases"      // puts a path before all routes of its family in its module
	Mapped     Act = "mapped"     // makes routes of a class at the paths that its module's web.xml gives it
	Extends    Act = "extends"    // makes argument 1 a member, named by argument 0, of the application, its requests or its replies
	Resolves   Act = "resolves"   // the type whose exported methods generated code calls, each for the field of its name
	Enables    Act = "enables"    // puts the library's guards among annotations in force
	Starts     Act = "starts"     // the function or class at which a program starts, and which may hand its parts to the code that routes them
)

// The acts of middleware. Called on what Select yields, the first three make a rule.
const (
	Authenticates Act = "authenticates"
	Authorises    Act = "authorises"
	Admits        Act = "admits"   // says that anyone is meant to get in
	Exempts       Act = "exempts"  // lets anyone past the guards further out
	Ignores       Act = "ignores"  // decides nothing, whatever its name suggests
	Obscures      Act = "obscures" // chooses guards at run time
	Unseen        Act = "unseen"   // a base class whose code was not found; no model says it
)

// The acts of classes and their members.
const (
	Serves    Act = "serves"    // a base class or a decorator that makes a view
	Lists     Act = "lists"     // a field or a decorator that lists a view's guards
	Enters    Act = "enters"    // a method that a request passes through
	Decides   Act = "decides"   // a method, or a function in Chain, whose result lets a request pass
	Narrows   Act = "narrows"   // a method that decides for one record
	Concludes Act = "concludes" // a method that throws if its library base's guard has found no caller
)

// The acts that only describe a name.
const (
	Application Act = "application" // the type of a whole application, where that is not the call that makes one
	Conditional Act = "conditional" // an annotation that makes the rules of access under it depend on the deployment
)

// Acts lists them all.
var Acts = []Act{
	NewRouter, Group, Route, UseLayer, Mount, Table, Limit, Prefix, Itself, Select, Scope, Covers, Omits, Operations, Bases, Mapped, Extends, Resolves, Enables, Starts, Default,
	Authenticates, Authorises, Admits, Exempts, Ignores, Obscures, Serves, Lists, Enters, Decides, Narrows, Concludes, Application, Conditional,
}
