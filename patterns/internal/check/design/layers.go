package design

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// usualLayers are the folder names that mark a layer when a project lists none, innermost first.
var usualLayers = [...]struct{ name, folders string }{
	{"domain", "domain entities entity"},
	{"application", "application usecase usecases use-cases use_cases interactors"},
	{"adapters", "adapter adapters interface-adapters interface_adapters controller controllers presenters gateways presentation delivery handlers web ui"},
	{"infrastructure", "infrastructure infra frameworks drivers persistence"},
}

// layer is a ring of the architecture. Depth 0 is the innermost, and -1 is none.
type layer struct {
	name  string
	depth int
}

// layerOf places a file or a folder.
func layerOf(own []check.Layer, file string) layer {
	for depth, l := range own {
		if slices.ContainsFunc(l.Paths, func(glob string) bool { return holds(glob, file) }) {
			return layer{l.Name, depth}
		}
	}
	found := layer{depth: -1}
	if len(own) > 0 {
		return found
	}
	for folder := range strings.SplitSeq(strings.ToLower(file), "/") {
		if ending := path.Ext(folder); words.OneOf(ending, ".domain .application .infrastructure .persistence") {
			folder = ending[1:] // A project of .NET is named like Shop.Domain.
		}
		for depth, usual := range usualLayers {
			// The outermost folder decides, as in infrastructure/entities. But web and
			// application also name whole programs, with all the layers inside.
			program := found.depth < 0 || found.name == "web" || found.name == "application" && folder == "domain"
			if words.OneOf(folder, usual.folders) && program {
				found = layer{folder, depth}
			}
		}
	}
	return found
}

// ownLayer places the checked file. Many programs without layers have a folder
// of entities, so it counts only beside the folder of an outer layer.
func ownLayer(f *check.File) layer {
	own := layerOf(f.Layers, f.Path)
	// Some projects keep each use case's controller beside it.
	if stem, _, _ := strings.Cut(path.Base(f.Path), "."); len(f.Layers) == 0 && own.depth == 1 && words.Of(stem).EndsIn("controller") {
		return layer{depth: -1}
	}
	if len(f.Layers) > 0 || own.depth != 0 || own.name == "domain" || f.Project == nil {
		return own
	}
	folders := strings.Split(f.Path, "/")
	parent := path.Join(folders[:slices.Index(strings.Split(strings.ToLower(f.Path), "/"), own.name)]...)
	siblings, _ := fs.ReadDir(f.Project, path.Clean(parent)) // a folder that cannot be listed shows no layers
	if !slices.ContainsFunc(siblings, func(e fs.DirEntry) bool {
		return e.IsDir() && words.OneOf(e.Name(), usualLayers[1].folders+" adapters infrastructure frameworks")
	}) {
		return layer{depth: -1}
	}
	return own
}

// noteNoLayers speaks up where both rules are idle, which must not pass for a clean design.
func noteNoLayers(project *check.File) finding.Summary {
	depths := map[int]bool{}
	for _, file := range project.Paths {
		if !lang.Parsed(lang.Of(file, nil)) || lang.IsTest(file) {
			continue
		}
		if own := ownLayer(&check.File{Path: file, Layers: project.Layers, Project: project.Project}); own.depth >= 0 {
			depths[own.depth] = true
		}
		if depths[0] || len(depths) > 1 {
			return finding.Summary{}
		}
	}
	const note = `found no layers to check. List them under "layers" in .claude/lookover.yaml.`
	return finding.Summary{Standard: "clean-arch", Counts: []finding.Count{}, Note: note}
}

// holds reports whether a glob selects a path, a folder above it, or the files in it.
func holds(glob, file string) bool {
	glob = strings.Trim(strings.TrimPrefix(glob, "./"), "/")
	return doublestar.MatchUnvalidated(glob, file) || doublestar.MatchUnvalidated(glob+"/**", file) ||
		strings.HasPrefix(path.Base(glob), "*") && doublestar.MatchUnvalidated(path.Dir(glob), file)
}

// localPath returns the file or folder of the project that an import names.
func localPath(f *check.File, imported *ir.Import) (string, bool) {
	if f.Resolver != nil {
		if module, ok := f.Resolver.Import(f.Code, imported.Module); ok {
			if inner, ok := f.Resolver.Submodule(module, imported.Member); ok && imported.Member != "" {
				module = inner
			}
			first, _, _ := strings.Cut(string(module), "\x00") // a Java package may lie in several folders
			return first, true
		}
	}
	if first, _, _ := strings.Cut(imported.Module, "/"); first == "." || first == ".." {
		return path.Join(path.Dir(f.Path), imported.Module), true
	}
	return "", strings.HasPrefix(imported.Module, ".")
}

func outwardImports(f *check.File) []check.Match {
	own := ownLayer(f)
	if own.depth < 0 {
		return nil
	}
	var matches []check.Match
	// "from app import infrastructure" names its layer only in the member.
	for _, imported := range slices.Concat(f.Code.Imports, outline.All[*ir.Import](f.Code)) {
		if slices.ContainsFunc(matches, func(m check.Match) bool { return m.Span.Contains(imported.Span) }) {
			continue
		}
		if target, ok := localPath(f, imported); ok && target != "" {
			other := layerOf(f.Layers, target)
			// A domain kept inside the application, as in a hexagonal layout, shares its ports.
			hexagonal := len(f.Layers) == 0 && other.name == "application" && strings.Contains(f.Path, "application/domain/") && strings.Contains(target, "/port")
			if other.depth > own.depth && !hexagonal {
				message := fmt.Sprintf("The %s layer imports %s from the %s layer, which lies outside it.",
					own.name, cmp.Or(imported.Written, imported.Module), other.name)
				isInjected := own.depth > 1 && words.Of(target).Has(wiringFolders) // a controller asks the container for its use case
				isExcused := len(f.Layers) == 0 && (own.depth > 0 && wires(f.Path) || isInjected || isSharedKernel(target, other))
				matches = append(matches, check.At(imported.Span, "", message).Doubted(facts.Tolerable, isExcused))
			}
		}
	}
	return matches
}

const wiringFolders = "di ioc wiring bootstrap factories"

// wires reports a composition root, whose job is to name the implementations of every layer.
func wires(file string) bool {
	name := words.Of(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	return name.EndsIn("module provider providers container config configuration bootstrap main application app wire dependencies factory") ||
		words.Of(path.Dir(file)).Has(wiringFolders)
}

// isSharedKernel reports the base types that all layers have in common, in a folder that is named for the layer which they serve.
func isSharedKernel(target string, named layer) bool {
	return !strings.HasPrefix(named.name, "infra") && check.Holds([]byte(strings.ToLower(target)), "common/"+named.name+" shared/"+named.name)
}

func frameworksInDomain(f *check.File) []check.Match {
	own := ownLayer(f)
	if own.depth != 0 {
		return nil
	}
	var matches []check.Match
	for _, framework := range f.Conventions().Frameworks {
		// The first import stands for all of one framework's.
		i := slices.IndexFunc(f.Code.Imports, func(imported *ir.Import) bool {
			rest, ok := strings.CutPrefix(imported.Module, framework)
			return ok && (rest == "" || rest[0] == '/' || rest[0] == '.')
		})
		if i >= 0 {
			matches = append(matches, check.At(f.Code.Imports[i].Span, "", fmt.Sprintf("The %s layer depends on %s.", own.name, framework)))
		}
	}
	return matches
}
