package javascript

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// tsconfig is what a tsconfig.json or jsconfig.json says about imports.
type tsconfig struct {
	// baseURL is a folder of the project, or "" when none is set.
	baseURL string
	paths   map[string]manifest.Targets
	// pathsDir is the folder of the file that set paths.
	pathsDir string
}

// tsconfigFile is one such file as it is written.
type tsconfigFile struct {
	Extends         manifest.Targets
	References      []struct{ Path string }
	CompilerOptions struct {
		BaseURL string
		Paths   map[string]manifest.Targets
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
	if *budget--; *budget < 0 || !isReviewable(file) {
		return
	}
	written, _ := lower.Digest(r.files, file, manifest.DecodeJSON[tsconfigFile])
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
func expand(patterns map[string]manifest.Targets, dir, module string) []string {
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
