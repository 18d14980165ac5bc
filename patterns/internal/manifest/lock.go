package manifest

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"lookover/internal/bounded"
)

// lock is what a lock file fixes. One library may be there in several versions.
type lock []Requirement

func (l *lock) add(name, version string) { *l = append(*l, Requirement{Name: name, Version: version}) }

// lockReader returns nil for a file that is not read. A reader returns nil for a text that is broken.
func lockReader(name string) (Ecosystem, func(text []byte) lock) {
	switch name {
	case "package-lock.json", "npm-shrinkwrap.json":
		return NPM, readNPMLock
	case "pnpm-lock.yaml":
		return NPM, readPNPMLock
	case "yarn.lock":
		return NPM, readYarnLock
	case "uv.lock", "poetry.lock", "pdm.lock", "pylock.toml":
		return PyPI, readTOMLLock
	case "Pipfile.lock":
		return PyPI, readPipfileLock
	case "gradle.lockfile":
		return Maven, readGradleLock
	}
	return "", nil
}

type versioned map[string]struct{ Version string }

func readNPMLock(text []byte) (l lock) {
	var written struct{ Packages, Dependencies versioned }
	if json.Unmarshal(text, &written) != nil {
		return nil
	}
	for name, entry := range written.Dependencies {
		l.add(name, entry.Version)
	}
	for place, entry := range written.Packages {
		l.add(strings.TrimPrefix(place, "node_modules/"), entry.Version)
	}
	return l
}

func readPipfileLock(text []byte) (l lock) {
	var written struct{ Default versioned }
	if json.Unmarshal(text, &written) != nil {
		return nil
	}
	for name, entry := range written.Default {
		l.add(name, entry.Version)
	}
	return l
}

func readPNPMLock(text []byte) (l lock) {
	type importer struct{ Dependencies map[string]union }
	var written struct {
		Own       importer `yaml:",inline"`
		Importers map[string]importer
	}
	// The direct dependencies come before the long list of all packages.
	text, _, _ = bytes.Cut(text, []byte("\npackages:"))
	if bounded.YAML(text, &written) != nil {
		return nil
	}
	for _, own := range []importer{written.Own, written.Importers["."]} {
		for name, entry := range own.Dependencies {
			version, _, _ := strings.Cut(strings.Join(texts(entry, "version"), ""), "(")
			l.add(name, version)
		}
	}
	return l
}

// readYarnLock reads Yarn 1's own format, and the YAML of the same outline that later versions write.
func readYarnLock(text []byte) (l lock) {
	name := ""
	for _, line := range lines(text) {
		if version, ok := strings.CutPrefix(line, "  version"); ok && strings.IndexAny(version, ": ") == 0 {
			l.add(name, strings.Trim(version, `:" `))
		} else if heading := strings.TrimPrefix(line, `"`); heading != "" && heading[0] != ' ' {
			rest, _, _ := strings.Cut(heading[1:], "@")
			name = heading[:1] + rest
		}
	}
	return l
}

// readTOMLLock reads the name and version of each [[package]] or [[packages]], and decodes nothing else.
func readTOMLLock(text []byte) (l lock) {
	var parser unstable.Parser
	inPackage := false
	for parser.Reset(text); parser.NextExpression(); {
		node := parser.Expression()
		keys := node.Key()
		keys.Next()
		switch key := string(keys.Node().Data); {
		case node.Kind != unstable.KeyValue:
			if inPackage = keys.IsLast() && (key == "package" || key == "packages"); inPackage {
				l.add("", "")
			}
		case inPackage && key == "name":
			l[len(l)-1].Name = string(node.Value().Data)
		case inPackage && key == "version":
			l[len(l)-1].Version = string(node.Value().Data)
		}
	}
	if parser.Error() != nil {
		return nil
	}
	return l
}

func readGradleLock(text []byte) (l lock) {
	for _, line := range lines(text) {
		coordinates, _, _ := strings.Cut(line, "=")
		if last := strings.LastIndex(coordinates, ":"); last > 0 && line[0] != '#' {
			l.add(coordinates[:last], coordinates[last+1:])
		}
	}
	return l
}
