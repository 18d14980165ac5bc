package manifest

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/internal/bounded"
	"lookover/patterns/internal/words"
)

func lazy(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

var (
	// specifier is a requirement of PEP 508: its name, its extras and, up to any marker or option, its versions or address.
	specifier = lazy(`^([A-Za-z0-9][\w.-]*)\s*(?:\[([^\]]*)\])?\s*(?:\(?\s*([<>=!~@][^;)]*?)\s*\)?)?\s*(?:$|;|\\|\s--)`)
	// scriptToken is a comment, a string, a name or a bracket of a Python program.
	scriptToken = lazy(`(?s)#[^\n]*|""".*?"""|'''.*?'''|"[^"\n]*"|'[^'\n]*'|\w+|[][()]`)
)

// addSpecifiers adds requirements of PEP 508, each like a model, and passes over any other text.
func (f *File) addSpecifiers(like Requirement, specifiers ...string) {
	for _, text := range specifiers {
		text, _, _ = strings.Cut(text, "#")
		if parts := specifier().FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
			like.Name, like.Extras, like.Version = parts[1], strings.Fields(strings.ReplaceAll(parts[2], ",", " ")), parts[3]
			f.Requires = append(f.Requires, like)
		}
	}
}

func readRequirements(f *File, text []byte) {
	role := Runtime
	if name := words.Of(path.Base(f.Path)); name.Has("constraints") {
		role = Managed
	} else if name.Has("dev develop development test* doc docs lint* ci typing build") {
		role = Optional
	}
	for at, line := range lines(text) {
		fields := strings.Fields(strings.Replace(line, "--requirement=", "-r ", 1))
		if len(fields) == 0 || fields[0][0] == '#' {
			continue
		}
		_, egg, isEgg := strings.Cut(line, "#egg=")
		switch known := len(f.Requires); {
		case words.OneOf(fields[0], "-r --requirement -c --constraint") && len(fields) > 1:
			if !strings.Contains(fields[0], "-c") || strings.Contains(fields[1], "constraints") {
				f.includes = append(f.includes, fields[1])
			}
		case isEgg:
			egg, _, _ = strings.Cut(egg, "&")
			f.addSpecifiers(Requirement{Role: role}, egg)
		case strings.Contains(fields[0], "://") || words.OneOf(fields[0], "-e --editable"):
			// An address only hints at the name.
			address, _, _ := strings.Cut(path.Base(fields[min(1, len(fields)-1)]), "@")
			f.addSpecifiers(Requirement{Role: Optional}, strings.TrimSuffix(address, ".git"))
		default:
			if f.addSpecifiers(Requirement{Role: role, At: at}, line); len(f.Requires) > known {
				r := &f.Requires[known]
				r.Loose = !strings.HasPrefix(r.Version, "@") && !PyPI.versions(r.Version).isExact()
			}
		}
	}
}

type poetryGroup struct{ Dependencies map[string]union }

type pyproject struct {
	Project struct {
		Name         string
		Dependencies []string
		Extras       map[string]union `toml:"optional-dependencies"`
	}
	Groups map[string]union            `toml:"dependency-groups"`
	Build  struct{ Requires []string } `toml:"build-system"`
	Tool   struct {
		Poetry struct {
			Name         string
			Dependencies map[string]union
			Dev          map[string]union `toml:"dev-dependencies"`
			Group        map[string]poetryGroup
		}
		PDM struct {
			Dev map[string]union `toml:"dev-dependencies"`
		}
		UV, Rye struct {
			Dev []string `toml:"dev-dependencies"`
		}
		Hatch      struct{ Envs map[string]union }
		Setuptools struct{ Dynamic struct{ Dependencies union } }
	}
}

func readPyproject(f *File, text []byte) {
	var written pyproject
	if !decodeTOML(f, text, &written) {
		return
	}
	tool, optional := written.Tool, Requirement{Role: Optional}
	f.Name, f.includes = cmp.Or(written.Project.Name, tool.Poetry.Name), texts(tool.Setuptools.Dynamic.Dependencies, "file")
	f.addSpecifiers(looseAt(text, "dependencies", Runtime), written.Project.Dependencies...)
	delete(tool.Poetry.Dependencies, "python")
	addTable(f, tool.Poetry.Dependencies, looseAt(text, "[tool.poetry.dependencies]", Runtime))
	addTable(f, tool.Poetry.Dev, optional)
	for _, name := range slices.Sorted(maps.Keys(tool.Poetry.Group)) {
		addTable(f, tool.Poetry.Group[name].Dependencies, optional)
	}
	f.addSpecifiers(optional, slices.Concat(written.Build.Requires, tool.UV.Dev, tool.Rye.Dev)...)
	for _, groups := range []map[string]union{written.Project.Extras, written.Groups, tool.PDM.Dev, tool.Hatch.Envs} {
		for _, name := range slices.Sorted(maps.Keys(groups)) {
			f.addSpecifiers(optional, texts(groups[name], "dependencies")...)
		}
	}
}

func readPipfile(f *File, text []byte) {
	var written struct {
		Packages map[string]union
		Dev      map[string]union `toml:"dev-packages"`
	}
	if decodeTOML(f, text, &written) {
		addTable(f, written.Packages, looseAt(text, "[packages]", Runtime))
		addTable(f, written.Dev, Requirement{Role: Optional})
	}
}

func readSetupConfig(f *File, text []byte) {
	var section, key string
	for _, line := range lines(text) {
		value := strings.TrimSpace(line)
		switch {
		case value == "" || value[0] == '#' || value[0] == ';':
			continue
		case value[0] == '[':
			section, key = strings.Trim(value, "[]"), ""
			continue
		case line[0] == value[0]: // an indented line goes on with the last key's value
			end := strings.IndexAny(value+"=", "=:")
			key, value = strings.TrimSpace(value[:end]), strings.TrimSpace(value[min(end+1, len(value)):])
		}
		switch files, isFile := strings.CutPrefix(value, "file:"); {
		case section == "metadata" && key == "name":
			f.Name = value
		case key == "install_requires" && isFile:
			f.includes = append(f.includes, strings.Fields(strings.ReplaceAll(files, ",", " "))...)
		case key == "install_requires":
			f.addSpecifiers(Requirement{}, value)
		case section == "options.extras_require" || words.OneOf(key, "setup_requires tests_require"):
			f.addSpecifiers(Requirement{Role: Optional}, value)
		}
	}
}

// readSetupScript is sure only of a list that is written where it is named install_requires.
// As setup.py is a program, any other string in it may be a requirement.
func readSetupScript(f *File, text []byte) {
	previous, depth := "", 0
	for _, token := range scriptToken().FindAllString(string(text), -1) {
		switch token[0] {
		case '[', '(':
			if depth > 0 || strings.EqualFold(strings.Trim(previous, `"'`), "install_requires") {
				depth++
			}
		case ']', ')':
			depth = max(0, depth-1)
		case '"', '\'':
			like := Requirement{Role: Optional}
			if depth == 1 {
				like.Role = Runtime
			}
			f.addSpecifiers(like, strings.Split(strings.Trim(token, `"'`), "\n")...)
		}
		previous = token
	}
}

func readConda(f *File, text []byte) {
	var written struct{ Dependencies []union }
	f.Partial = bounded.YAML(text, &written) != nil
	for _, entry := range texts(written.Dependencies, "pip") {
		if _, name, inChannel := strings.Cut(entry, "::"); inChannel {
			entry = name
		}
		f.addSpecifiers(Requirement{}, entry)
	}
}
