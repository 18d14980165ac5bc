package manifest

import "encoding/json"

// Node is what a package.json says about imports.
type Node struct {
	Private                       bool
	Name, Main, Source            string
	Imports                       map[string]Targets
	Exports                       json.RawMessage
	Dependencies, DevDependencies map[string]string
	Workspaces                    Targets
	Files                         json.RawMessage
	Scripts                       struct{ Start string }
}

func readPackage(f *File, text []byte) {
	written := DecodeJSON[struct {
		Node
		PeerDependencies, OptionalDependencies map[string]string
		Resolutions, Overrides                 map[string]json.RawMessage
	}](text)
	if f.Partial = written == nil; f.Partial {
		return
	}
	f.Name, f.Node, f.members = written.Name, &written.Node, written.Workspaces
	f.overrides = append(sortedKeys(written.Resolutions), sortedKeys(written.Overrides)...)
	development := looseAt(text, `"devDependencies"`, Optional)
	development.development = true
	addTable(f, written.Dependencies, looseAt(text, `"dependencies"`, Runtime))
	addTable(f, written.DevDependencies, development)
	addTable(f, written.PeerDependencies, Requirement{Role: Optional, tentative: true})
	addTable(f, written.OptionalDependencies, Requirement{Role: Optional})
}
