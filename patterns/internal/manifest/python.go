package manifest

import (
	"cmp"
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
		like.written = text
		text, _, _ = strings.Cut(text, "#")
		if parts := specifier().FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
			like.Name, like.Extras, like.Version = parts[1], strings.Fields(strings.ReplaceAll(parts[2], ",", " ")), parts[3]
			f.Requires = append(f.Requires, like)
		}
	}
}

func readRequirements(f *File, text []byte) {
	var like Requirement
	if name := path.Base(f.Path); words.Of(name).Has("constraints") {
		like.Role = Managed
	} else if isForDevelopment(name) {
		like = forDevelopment
	}
	f.Partial = areRequirementsCut(text)
	via := origins{named: map[int][]string{}}
	defer via.mark(f)
	for at, line := range lines(text) {
		fields := strings.Fields(strings.Replace(line, "--requirement=", "-r ", 1))
		via.read(f, fields)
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
			f.addSpecifiers(Requirement{Role: like.Role, elsewhere: true}, egg)
		case strings.Contains(fields[0], "://") || words.OneOf(fields[0], "-e --editable"):
			// An address only hints at the name.
			address, _, _ := strings.Cut(path.Base(fields[min(1, len(fields)-1)]), "@")
			f.addSpecifiers(Requirement{Role: Optional, elsewhere: true}, strings.TrimSuffix(address, ".git"))
		default:
			like.At = at
			if f.addSpecifiers(like, line); len(f.Requires) > known {
				r := &f.Requires[known]
				r.Loose = !strings.HasPrefix(r.Version, "@") && !PyPI.versions(r.Version).isExact()
			}
		}
	}
}

// origins reads the "# via" comments with which pip-compile and uv say what needs the requirement above.
type origins struct {
	inList bool
	// named has what they name, by the requirement's position.
	named map[int][]string
}

func (o *origins) read(f *File, fields []string) {
	if o.inList = len(fields) > 1 && fields[0] == "#" && (o.inList || fields[1] == "via"); o.inList {
		last := len(f.Requires) - 1
		for _, name := range fields[1:] {
			if name != "via" && !slices.Contains(fields, "-c") {
				o.named[last] = append(o.named[last], PyPI.canonical(strings.TrimSuffix(name, ",")))
			}
		}
	}
}

// mark takes a name that is not in the list itself for the project or its file.
func (o *origins) mark(f *File) {
	listed := map[string]bool{}
	for _, r := range f.Requires {
		listed[PyPI.canonical(r.Name)] = !r.elsewhere
	}
	for i := range f.Requires {
		f.Requires[i].indirect = o.named[i] != nil && !slices.ContainsFunc(o.named[i], func(name string) bool { return !listed[name] })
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
	tool := written.Tool
	// A group is for development unless it is named for production, and an extra the other way round.
	group := func(name string) Requirement {
		return Requirement{Role: Optional, development: !words.Of(name).Has("main prod production")}
	}
	f.Name, f.includes = cmp.Or(written.Project.Name, tool.Poetry.Name), texts(tool.Setuptools.Dynamic.Dependencies, "file")
	f.addSpecifiers(looseAt(text, "dependencies", Runtime), written.Project.Dependencies...)
	delete(tool.Poetry.Dependencies, "python")
	addTable(f, tool.Poetry.Dependencies, looseAt(text, "[tool.poetry.dependencies]", Runtime))
	addTable(f, tool.Poetry.Dev, forDevelopment)
	for _, name := range sortedKeys(tool.Poetry.Group) {
		addTable(f, tool.Poetry.Group[name].Dependencies, group(name))
	}
	f.addSpecifiers(Requirement{Role: Optional, development: true, tentative: true}, written.Build.Requires...)
	f.addSpecifiers(forDevelopment, slices.Concat(tool.UV.Dev, tool.Rye.Dev)...)
	for _, name := range sortedKeys(written.Project.Extras) {
		f.addSpecifiers(Requirement{Role: Optional, development: isForDevelopment(name)}, texts(written.Project.Extras[name], "dependencies")...)
	}
	for _, groups := range []map[string]union{written.Groups, tool.PDM.Dev, tool.Hatch.Envs} {
		for _, name := range sortedKeys(groups) {
			f.addSpecifiers(group(name), texts(groups[name], "dependencies")...)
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
		addTable(f, written.Dev, forDevelopment)
	}
}

func readSetupConfig(f *File, text []byte) {
	var section, key string
	for at, line := range lines(text) {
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
			f.addSpecifiers(Requirement{own: at}, value)
		case section == "options.extras_require" || words.OneOf(key, "setup_requires tests_require"):
			f.addSpecifiers(Requirement{Role: Optional, own: at, development: key == "setup_requires" || isForDevelopment(key)}, value)
		}
	}
}

// readSetupScript is sure only of a list that is written where it is named install_requires.
// As setup.py is a program, any other string in it may be a requirement.
func readSetupScript(f *File, text []byte) {
	previous, depth := "", 0
	for _, at := range scriptToken().FindAllIndex(text, -1) {
		token := string(text[at[0]:at[1]])
		switch token[0] {
		case '[', '(':
			if depth > 0 || strings.EqualFold(strings.Trim(previous, `"'`), "install_requires") {
				depth++
			}
		case ']', ')':
			depth = max(0, depth-1)
		case '"', '\'':
			like := Requirement{Role: Optional, own: at[0], tentative: true}
			if depth == 1 {
				like.Role, like.tentative = Runtime, false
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
