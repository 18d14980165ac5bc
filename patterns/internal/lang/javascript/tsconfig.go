package javascript

import (
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strings"

	"lookover/internal/bounded"
	"lookover/patterns/internal/lower"

	"github.com/tailscale/hujson"
)

// tsconfig is what a tsconfig.json or jsconfig.json says about imports.
type tsconfig struct {
	// baseURL is a folder of the project, or "" when none is set.
	baseURL string
	paths   map[string]targets
	// pathsDir is the folder of the file that set paths.
	pathsDir string
}

// tsconfigFile is one such file as it is written.
type tsconfigFile struct {
	Extends         targets
	References      []struct{ Path string }
	CompilerOptions struct {
		BaseURL string
		Paths   map[string]targets
	}
}

// maxConfigFiles bounds the files that one tsconfig draws on, which may form a cycle.
const maxConfigFiles = 12

func (r *resolver) tsconfigFor(dir string) *tsconfig {
	config, ok := r.projects[dir]
	if ok {
		return config
	}
	config = &tsconfig{}
	switch budget := maxConfigFiles; {
	case r.has(dir, "tsconfig.json"):
		r.readTsconfig(config, path.Join(dir, "tsconfig.json"), &budget)
	case r.has(dir, "jsconfig.json"):
		r.readTsconfig(config, path.Join(dir, "jsconfig.json"), &budget)
	case dir != path.Dir(dir):
		config = r.tsconfigFor(path.Dir(dir))
	}
	r.projects[dir] = config
	return config
}

// readTsconfig fills in what is still unset, from a file and then from those it
// extends or refers to.
func (r *resolver) readTsconfig(config *tsconfig, file string, budget *int) {
	if *budget--; *budget < 0 {
		return
	}
	written := readJSON[tsconfigFile](r.files, file)
	if written == nil {
		return
	}
	dir, options := path.Dir(file), written.CompilerOptions
	if config.baseURL == "" && options.BaseURL != "" {
		config.baseURL = path.Join(dir, options.BaseURL)
	}
	if config.paths == nil {
		config.paths, config.pathsDir = options.Paths, dir
	}
	bases := slices.Clone(written.Extends)
	slices.Reverse(bases)
	for _, reference := range written.References {
		if strings.HasSuffix(reference.Path, ".json") && path.Dir(reference.Path) == "." {
			bases = append(bases, reference.Path)
		}
	}
	for _, base := range bases {
		r.readTsconfig(config, path.Join(dir, strings.TrimSuffix(base, ".json")+".json"), budget)
	}
}

// candidates lists the paths that a bare specifier may stand for.
func (c *tsconfig) candidates(module string) []string {
	if c.baseURL == "" {
		return expand(c.paths, c.pathsDir, module)
	}
	return append(expand(c.paths, c.baseURL, module), path.Join(c.baseURL, module))
}

// expand maps a specifier through the exact pattern, or else the one with the
// longest text before its "*".
func expand(patterns map[string]targets, dir, module string) []string {
	best, filling := module, ""
	if _, exact := patterns[module]; !exact {
		longest := -1
		for pattern := range patterns {
			before, after, wild := strings.Cut(pattern, "*")
			rest, starts := strings.CutPrefix(module, before)
			middle, ends := strings.CutSuffix(rest, strings.TrimSuffix(after, ".js"))
			if wild && starts && ends && (len(before) > longest || len(before) == longest && pattern > best) {
				best, filling, longest = pattern, middle, len(before)
			}
		}
	}
	var paths []string
	for _, target := range patterns[best] {
		paths = append(paths, path.Join(dir, strings.Replace(target, "*", filling, 1)))
	}
	return paths
}

// readJSON decodes JSON that may have comments and trailing commas, or returns
// nil. A field of the wrong type is left empty. Reviews share the result.
func readJSON[T any](files lower.Files, file string) *T {
	if !isReviewable(file) {
		return nil
	}
	decoded, _ := lower.Digest(files, file, decodeJSON[T])
	return decoded
}

func decodeJSON[T any](text []byte) *T {
	if len(text) > maxConfigBytes {
		return nil
	}
	value, err := bounded.JSON(append(slices.Clip(text), '\n'))
	if err != nil {
		return nil
	}
	value.Standardize()
	decoded := new(T)
	err = json.Unmarshal(value.Pack(), decoded)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !mistyped {
		return nil
	}
	return decoded
}

const maxConfigBytes = 256 << 10

// targets is every string in a JSON value, in order: one path, a list of them,
// or a package's conditions.
type targets []string

func (t *targets) UnmarshalJSON(text []byte) error {
	value, err := hujson.Parse(text)
	if err != nil {
		return err
	}
	t.collect(value)
	return nil
}

func (t *targets) collect(value hujson.Value) {
	switch value := value.Value.(type) {
	case hujson.Literal:
		if value.Kind() == '"' {
			*t = append(*t, value.String())
		}
	case *hujson.Array:
		for _, element := range value.Elements {
			t.collect(element)
		}
	case *hujson.Object:
		for _, member := range value.Members {
			t.collect(member.Value)
		}
	}
}
