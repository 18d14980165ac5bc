package php

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strings"

	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

const composerFile = "composer.json"

// autoload is what a composer.json says about loading the package's own code.
type autoload struct {
	PSR4     map[string]manifest.Targets `json:"psr-4"`
	PSR0     map[string]manifest.Targets `json:"psr-0"`
	Classmap manifest.Targets
	Files    manifest.Targets
}

// autoloads are those of the product and of its tests.
type autoloads []autoload

func readAutoloads(text []byte) autoloads {
	written := manifest.DecodeJSON[struct {
		Autoload autoload
		Dev      autoload `json:"autoload-dev"`
	}](text)
	if written == nil {
		return nil
	}
	return autoloads{written.Autoload, written.Dev}
}

// settings reports whether an edit changes where a package's classes are found.
func settings(file string, before, after []byte) (folder string, altered bool) {
	if path.Base(file) != composerFile {
		return "", false
	}
	was, is := readAutoloads(before), readAutoloads(after)
	return path.Dir(file), was != nil && is != nil && !reflect.DeepEqual(was, is)
}

// composerPackage is the nearest folder with a composer.json, or else the project's root.
type composerPackage struct {
	dir string
	autoloads
}

func (r *resolver) packageOf(dir string) composerPackage {
	for ; ; dir = path.Dir(dir) {
		if module := r.drupalModule(dir); module != "" {
			return composerPackage{dir, autoloads{{PSR4: map[string]manifest.Targets{`Drupal\` + module + `\`: {"src"}}}}}
		}
		if r.holds(dir, composerFile) {
			loads, _ := lower.Digest(r.files, path.Join(dir, composerFile), readAutoloads)
			return composerPackage{dir, loads}
		}
		if dir == path.Dir(dir) {
			return composerPackage{dir: "."}
		}
	}
}

// drupalModule returns the name of the module or theme whose top a folder is, or "". Drupal loads its classes itself.
func (r *resolver) drupalModule(dir string) string {
	if !r.holds(dir, "src/") {
		return ""
	}
	for _, entry := range r.files.List(dir) {
		if module, ok := strings.CutSuffix(entry, ".info.yml"); ok {
			return module
		}
	}
	return ""
}

// folders returns where the package would look for the classes of a namespace.
func (p composerPackage) folders(namespace string) (dirs []string) {
	asPath := func(dotted string) string { return strings.ReplaceAll(dotted, ".", "/") }
	for _, a := range p.autoloads {
		for prefix, roots := range a.PSR4 {
			if rest, ok := strings.CutPrefix(namespace+".", dotted(prefix)); ok {
				dirs = append(dirs, p.under(roots, asPath(rest))...)
			}
		}
		for prefix, roots := range a.PSR0 {
			if strings.HasPrefix(namespace+".", dotted(prefix)) {
				dirs = append(dirs, p.under(roots, asPath(namespace))...)
			}
		}
	}
	slices.SortFunc(dirs, cmp.Compare)
	return slices.Compact(dirs)
}

func (p composerPackage) under(roots []string, rest string) (paths []string) {
	for _, root := range roots {
		paths = append(paths, path.Join(p.dir, root, rest))
	}
	return paths
}

// preloaded returns the files that the package includes for every request, and classmap the folders that it lists.
func (p composerPackage) preloaded() (files, classmap []string) {
	for _, a := range p.autoloads {
		files, classmap = append(files, p.under(a.Files, "")...), append(classmap, p.under(a.Classmap, "")...)
	}
	return files, classmap
}
