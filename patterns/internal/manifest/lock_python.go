package manifest

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/words"
)

// isForDevelopment judges the name of a list of requirements, a group or an extra.
func isForDevelopment(name string) bool {
	return words.Of(name).Has("dev develop development test* doc docs lint* ci typing build")
}

// addPython adds a table with a name and a version.
func (l *lock) addPython(p *node, e entry) {
	e.name, e.version, e.at = p.get("name").text, p.get("version").text, cmp.Or(p.get("name").at, p.at)
	name := PyPI.canonical(e.name)
	l.add(e, name, name+" "+e.version)
}

func pythonNeeds(libraries []node, optional bool) (needs []need) {
	for i := range libraries {
		name := PyPI.canonical(cmp.Or(libraries[i].key, libraries[i].get("name").text))
		if parts := specifier().FindStringSubmatch(libraries[i].text); name == "" && parts != nil {
			name = PyPI.canonical(parts[1])
		}
		needs = append(needs, need{key: name + " " + libraries[i].get("version").text, fallback: name, optional: optional})
	}
	return needs
}

// firstFormat reads TOML that must give 1 as its version, without the long lists of files to download.
func (l *lock) firstFormat(text []byte, versionKey string) *node {
	root, err := tomlTree(text, "wheels", "sdist")
	l.fail(err)
	if l.checkVersion(root.get(versionKey).text, 1, 1); root.get(versionKey) == absent {
		l.fail(errCutShort)
	}
	return root
}

func readUVLock(l *lock, text []byte) {
	for _, p := range l.firstFormat(text, "version").get("package").children {
		source := p.get("source")
		folder := cmp.Or(source.get("editable").text, source.get("virtual").text)
		needs := pythonNeeds(p.get("dependencies").children, false)
		var forDevelopment []need
		for _, extra := range p.get("optional-dependencies").children {
			if folder != "" && isForDevelopment(extra.key) {
				forDevelopment = append(forDevelopment, pythonNeeds(extra.children, false)...)
			} else {
				needs = append(needs, pythonNeeds(extra.children, false)...)
			}
		}
		for _, group := range p.get("dev-dependencies").children {
			if words.Of(group.key).Has("prod production") {
				needs = append(needs, pythonNeeds(group.children, false)...)
			} else {
				forDevelopment = append(forDevelopment, pythonNeeds(group.children, false)...)
			}
		}
		if folder != "" {
			l.addProject(folder, needs, forDevelopment)
		}
		l.addPython(&p, entry{needs: needs, elsewhere: folder != "" || source.get("git") != absent || source.get("directory") != absent})
	}
}

// readPoetryLock reads PDM's too, which has the same outline.
func readPoetryLock(l *lock, text []byte) {
	root, err := tomlTree(text, "files")
	l.fail(err)
	l.checkVersion(root.get("metadata", "lock-version").text, 1, 2)
	l.checkVersion(root.get("metadata", "lock_version").text, 2, 4)
	if root.get("metadata") == absent && (len(root.children) == 0 || bytes.Contains(text[:min(len(text), 200)], []byte("@generated"))) {
		l.fail(errCutShort)
	}
	ships := func(group node) bool { return words.OneOf(group.text, "main default prod production") }
	for _, p := range root.get("package").children {
		groups := p.get("groups").children
		if category := p.get("category"); category != absent {
			groups = []node{*category}
		}
		l.marksDevelopment = l.marksDevelopment || groups != nil
		l.addPython(&p, entry{
			needs: pythonNeeds(p.get("dependencies").children, true), development: groups != nil && !slices.ContainsFunc(groups, ships),
			elsewhere: words.OneOf(p.get("source", "type").text, "git directory") || p.get("git") != absent || p.get("path") != absent,
		})
	}
}

func readPylock(l *lock, text []byte) {
	for _, p := range l.firstFormat(text, "lock-version").get("packages").children {
		elsewhere := p.get("vcs") != absent || p.get("directory") != absent || p.get("archive") != absent && p.get("version") == absent
		l.addPython(&p, entry{needs: pythonNeeds(p.get("dependencies").children, true), elsewhere: elsewhere})
	}
}

func readPipfileLock(l *lock, text []byte) {
	root, err := jsonTree(text)
	l.fail(err)
	l.checkVersion(root.get("_meta", "pipfile-spec").text, 1, 6)
	l.marksDevelopment = true
	for _, section := range root.children {
		for i := 0; i < len(section.children) && section.key != "_meta"; i++ {
			p := &section.children[i]
			version := strings.TrimLeft(p.get("version").text, "=")
			l.add(entry{name: p.key, version: version, at: p.at, development: isForDevelopment(section.key), elsewhere: version == ""})
		}
	}
}
