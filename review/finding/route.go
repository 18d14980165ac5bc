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
	Schema int `json:"schema"`
	// Root is the folder that the paths are relative to.
	Root string `json:"root"`
	// Counts covers every route that was asked about, whatever its access and page.
	Counts RouteCounts `json:"counts"`
	Gaps   []Gap       `json:"gaps"`
	// Routes starts with the open ones that write or reach private data.
	Routes []Route `json:"routes"`
}

// RouteCounts counts routes by their access.
type RouteCounts struct {
	Open    int `json:"open"`
	Unknown int `json:"unknown"`
	Guarded int `json:"guarded"`
}

// Route is one method of one entry point.
type Route struct {
	// Method is "*" for any, and ACTION, TOOL, QUERY or MUTATION where the entry is no HTTP route.
	Method string `json:"method"`
	// Pattern is the whole mounted path, with {name} for a parameter.
	Pattern string `json:"pattern"`
	// Path and Line place the handler, or the registration if the handler's code is not the project's.
	Path    string  `json:"path"`
	Line    int     `json:"line"`
	Handler string  `json:"handler"`
	Access  Access  `json:"access"`
	Guards  []Guard `json:"guards"`
	// Reaches lists the kinds of sink that the handler reaches.
	Reaches []string `json:"reaches"`
	// Writes says that it seems to change stored records, and Private that it seems to read personal or administrative ones.
	Writes  bool   `json:"writes"`
	Private bool   `json:"private"`
	Note    string `json:"note"`
}

// Guard is something that turns a caller away from a route.
type Guard struct {
	Name string `json:"name"`
	// Kind is "authenticates" or "authorises".
	Kind string `json:"kind"`
	Path string `json:"path"`
	Line int    `json:"line"`
}
