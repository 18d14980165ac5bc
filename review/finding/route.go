package finding

// Access says who can call a route.
type Access string

// The kinds of access.
const (
	// Guarded routes turn an anonymous caller away.
	Guarded Access = "guarded"
	Open    Access = "open"
	// UnknownAccess comes with a note that says why.
	UnknownAccess Access = "unknown"
)

// RouteMap lists a project's entry points.
type RouteMap struct {
	// Schema is the version of this format, 1.
	Schema int `json:"schema"`
	// Root is the folder that the paths are relative to.
	Root string `json:"root"`
	// Counts counts every route that was asked about, whatever its access and page.
	Counts RouteCounts `json:"counts"`
	// Gaps are what could not be read.
	Gaps []Gap `json:"gaps"`
	// Routes are the routes, starting with the open ones that write or reach private data.
	Routes []Route `json:"routes"`
}

// RouteCounts counts routes by their access.
type RouteCounts struct {
	// Open counts routes that anyone can call.
	Open int `json:"open"`
	// Unknown counts routes whose guards could not be worked out.
	Unknown int `json:"unknown"`
	// Guarded counts routes that turn an anonymous caller away.
	Guarded int `json:"guarded"`
}

// Route is one method of one entry point.
type Route struct {
	// Method is the HTTP method, or "*" for any. Other entry points have "ACTION", "TOOL", "QUERY" or "MUTATION".
	Method string `json:"method"`
	// Pattern is the whole mounted path, with "{name}" for a parameter and "{…}" for a part that is not constant.
	Pattern string `json:"pattern"`
	// Path is the handler's file, or the registration's if the handler is not the project's code.
	Path string `json:"path"`
	// Line is the line in that file.
	Line int `json:"line"`
	// Handler is the handler's name.
	Handler string `json:"handler"`
	// Access is "guarded", "open" or "unknown".
	Access Access `json:"access"`
	// Guards are its guards, in order.
	Guards []Guard `json:"guards"`
	// Reaches lists the kinds of sink that the handler reaches within four calls.
	Reaches []string `json:"reaches"`
	// Writes says that it seems to change stored records.
	Writes bool `json:"writes"`
	// Private says that it seems to read personal or administrative records.
	Private bool `json:"private"`
	// Note says why the access is unknown or, for an open route, which setting would guard it.
	Note string `json:"note"`
}

// Guard is something that turns a caller away from a route.
type Guard struct {
	// Name is the guard's name.
	Name string `json:"name"`
	// Kind is "authenticates" or "authorises".
	Kind string `json:"kind"`
	// Path is its file.
	Path string `json:"path"`
	// Line is its line.
	Line int `json:"line"`
}
