package manifest

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lookover/patterns/internal/words"
)

// readGradleLock reads "group:name:version=configurations" on each line.
func readGradleLock(l *lock, text []byte) {
	l.marksDevelopment = true
	ends := false
	for at, line := range lines(text) {
		coordinates, configurations, whole := strings.Cut(strings.TrimSpace(line), "=")
		last := strings.LastIndex(coordinates, ":")
		switch {
		case coordinates == "" || coordinates[0] == '#':
		case coordinates == "empty":
			ends = true
		case !whole || last < 0:
			l.fail(fmt.Errorf("it is cut short or damaged at line %d", lineAt(text, at)))
		default:
			ships := slices.ContainsFunc(strings.Split(configurations, ","), isShippedConfiguration)
			l.add(entry{name: coordinates[:last], version: coordinates[last+1:], at: at, development: !ships})
		}
	}
	if !ends && bytes.Contains(text[:min(len(text), 100)], []byte("Gradle generated")) {
		l.fail(errCutShort)
	}
}

// isShippedConfiguration reports whether a configuration of Gradle is the product's, and not that of tests or of a tool.
func isShippedConfiguration(name string) bool {
	named := words.Of(name)
	return named.Has("implementation api compile runtime") && !named.Has("test* debug benchmark jmh lint kotlin_build")
}

func readComposerLock(l *lock, text []byte) {
	root, err := jsonTree(text)
	l.fail(err)
	l.marksDevelopment = true
	for _, section := range [...]string{"packages", "packages-dev"} {
		for _, p := range root.get(section).children {
			e := entry{name: p.get("name").text, version: p.get("version").text, at: cmp.Or(p.get("name").at, p.at), development: section != "packages"}
			// A branch is no release.
			e.elsewhere = p.get("dist", "type").text == "path" || strings.HasPrefix(e.version, "dev-") || strings.HasSuffix(e.version, "-dev")
			for _, library := range p.get("require").children {
				e.needs = append(e.needs, need{key: Composer.canonical(library.key), optional: true})
			}
			l.add(e, Composer.canonical(e.name))
		}
	}
}

func readBundlerLock(l *lock, text []byte) {
	root, err := indentedTree(text, func(line string) (name, version string) {
		name, version, _ = strings.Cut(strings.TrimSuffix(line, "!"), " (")
		return name, strings.TrimSuffix(version, ")")
	})
	l.fail(err)
	if root.get("DEPENDENCIES") == absent {
		l.fail(errCutShort)
	}
	needsOf := func(n *node) (needs []need) {
		for _, gem := range n.children {
			needs = append(needs, need{key: gem.key, optional: true})
		}
		return needs
	}
	l.roots = needsOf(root.get("DEPENDENCIES"))
	for _, source := range root.children {
		for _, gem := range source.get("specs:").children {
			version, _, _ := strings.Cut(gem.text, "-") // A platform follows.
			l.add(entry{name: gem.key, version: version, at: gem.at, needs: needsOf(&gem), elsewhere: source.key != "GEM"}, gem.key)
		}
	}
}

func readCargoLock(l *lock, text []byte) {
	root, err := tomlTree(text, "checksum")
	l.fail(err)
	l.checkVersion(root.get("version").text, 1, 4)
	if root.get("package") == absent {
		l.fail(errCutShort)
	}
	for _, p := range root.get("package").children {
		source := p.get("source").text
		e := entry{name: p.get("name").text, version: p.get("version").text, at: cmp.Or(p.get("name").at, p.at)}
		e.elsewhere = source == "" || isRepository(source)
		for _, library := range p.get("dependencies").children {
			key, _, _ := strings.Cut(library.text, " (")
			e.needs = append(e.needs, need{key: key, listedOnly: source == ""})
		}
		l.add(e, e.name, e.name+" "+e.version)
	}
}

func readNuGetLock(l *lock, text []byte) {
	root, err := jsonTree(text)
	l.fail(err)
	l.checkVersion(root.get("version").text, 1, 2)
	for _, framework := range root.get("dependencies").children {
		keyOf := func(name string) string { return framework.key + " " + NuGet.canonical(name) }
		for _, p := range framework.children {
			kind := p.get("type").text
			e := entry{name: p.key, version: p.get("resolved").text, at: p.at, elsewhere: kind == "Project"}
			for _, library := range p.get("dependencies").children {
				e.needs = append(e.needs, need{key: keyOf(library.key), optional: true})
			}
			if kind == "Direct" || kind == "Project" {
				l.roots = append(l.roots, need{key: keyOf(p.key)})
			}
			l.add(e, keyOf(p.key))
		}
	}
}
