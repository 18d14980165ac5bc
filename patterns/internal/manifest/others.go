package manifest

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/words"
)

func readComposer(f *File, text []byte) {
	written := DecodeJSON[struct {
		Require map[string]string
		Dev     map[string]string `json:"require-dev"`
	}](text)
	if f.Partial = written == nil; !f.Partial {
		addTable(f, written.Require, looseAt(text, `"require"`, Runtime))
		addTable(f, written.Dev, forDevelopment)
	}
}

type cargoLists struct {
	Dependencies map[string]union
	Dev          map[string]union `toml:"dev-dependencies"`
	Build        map[string]union `toml:"build-dependencies"`
}

func readCargo(f *File, text []byte) {
	var written struct {
		cargoLists
		Target    map[string]cargoLists
		Workspace struct {
			Members      []string
			Dependencies map[string]union
		}
	}
	if !decodeTOML(f, text, &written) {
		return
	}
	f.members = written.Workspace.Members
	addLists := func(lists cargoLists, like Requirement) {
		addTable(f, lists.Dependencies, like)
		addTable(f, lists.Dev, forDevelopment)
		addTable(f, lists.Build, forDevelopment)
	}
	addLists(written.cargoLists, looseAt(text, "[dependencies", Runtime))
	for _, target := range sortedKeys(written.Target) {
		addLists(written.Target[target], Requirement{})
	}
	addTable(f, written.Workspace.Dependencies, Requirement{Role: Managed})
}

var (
	// gemOption is a named argument, as in "group: :test" or ":git =>".
	gemOption = lazy(`\b(\w+):\s|:(\w+)\s*=>`)
	gemString = lazy(`["']([^"'#]*)["']`)
)

// readGemfile reads a Ruby program, of which only "gem" and the blocks around it are understood.
func readGemfile(f *File, text []byte) {
	// blocks has, for each open one, a model of the gems in it.
	blocks := []Requirement{{}}
	for at, line := range lines(text) {
		code, _, _ := strings.Cut(strings.TrimSpace(line), "#")
		verb, arguments := code, ""
		if end := strings.IndexAny(code, " ("); end >= 0 {
			verb, arguments = code[:end], code[end:]
		}
		like := blocks[len(blocks)-1]
		options := gemOption().FindAllStringSubmatchIndex(arguments, -1)
		like.takeGemOption(verb, arguments)
		for i, option := range slices.Backward(options) {
			like.takeGemOption(strings.Trim(arguments[options[i][0]:option[1]], ":=> \t"), arguments[option[1]:])
			arguments = arguments[:option[0]]
		}
		switch strs := gemString().FindAllStringSubmatch(arguments, -1); {
		case verb == "gem" && strs != nil:
			like.Name, like.At, like.Loose = strs[0][1], at, line[0] == 'g'
			for _, version := range strs[1:] {
				like.Version = strings.TrimPrefix(like.Version+", "+version[1], ", ")
			}
			f.Requires = append(f.Requires, like)
		case verb == "end":
			blocks = blocks[:max(1, len(blocks)-1)]
		case words.OneOf(verb, "if unless case begin def") || slices.Contains(strings.Fields(code), "do"):
			blocks = append(blocks, like)
		}
	}
}

func (r *Requirement) takeGemOption(name, value string) {
	switch name {
	case "group", "groups":
		r.development = cmp.Or(r.development, isForDevelopment(value) && !words.Of(value).Has("production staging default"))
	case "git", "github", "path":
		r.elsewhere = true
	}
}
