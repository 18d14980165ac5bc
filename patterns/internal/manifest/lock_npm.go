package manifest

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// splitSpecifier splits "@scope/name@rest".
func splitSpecifier(written string) (name, rest string) {
	if at := strings.IndexByte(written[min(1, len(written)):], '@'); at >= 0 {
		return written[:at+1], written[at+2:]
	}
	return written, ""
}

func isRelease(version string) bool { return version != "" && '0' <= version[0] && version[0] <= '9' }

func isRepository(address string) bool {
	return strings.HasPrefix(address, "git+") || strings.HasPrefix(address, "git:") || strings.HasPrefix(address, "github:") ||
		strings.HasPrefix(address, "https://codeload.github.com/")
}

const modules = "node_modules/"

func readNPMLock(l *lock, text []byte) {
	root, err := jsonTree(text)
	l.fail(err)
	l.checkVersion(root.get("lockfileVersion").text, 1, 3)
	l.marksDevelopment = true
	packages := root.get("packages").children
	if packages == nil {
		packages = flattenNPM(nil, "", root.get("dependencies").children)
	}
	places := make(map[string]bool, len(packages))
	for i := range packages {
		places[packages[i].key] = true
	}
	for i := range packages {
		p := &packages[i]
		needs := nearestNeeds(places, p.key, "/"+modules, p.under("dependencies", "requires", "optionalDependencies", "peerDependencies"))
		folder := strings.LastIndex(p.key, modules)
		if folder < 0 {
			l.addProject(p.key, needs, nearestNeeds(places, p.key, "/"+modules, p.under("devDependencies")))
			continue
		}
		version, source := p.get("version").text, p.get("resolved").text
		e := entry{name: cmp.Or(p.get("name").text, p.key[folder+len(modules):]), version: version, at: p.at, needs: needs}
		if alias, ok := strings.CutPrefix(version, "npm:"); ok {
			e.name, e.version = splitSpecifier(alias)
		}
		e.development, e.elsewhere = p.get("dev").text == "true", !isRelease(e.version) || isRepository(source)
		l.add(e, p.key)
	}
}

// addProject notes what the project, or one of its workspaces, needs.
func (l *lock) addProject(folder string, needs, forDevelopment []need) {
	for i := range forDevelopment {
		forDevelopment[i].development = true
	}
	l.members, l.roots = append(l.members, folder), append(append(l.roots, needs...), forDevelopment...)
}

// maxPlace bounds the path of a package inside others, as each of its needs is sought in every folder on the way.
const maxPlace = 1000

// flattenNPM gives the nested packages of the first format the keys that later ones use.
func flattenNPM(flat []node, parent string, nested []node) []node {
	for _, p := range nested {
		if len(flat) > maxEntries {
			break
		}
		inside := p.get("dependencies")
		p.key = parent[:min(len(parent), maxPlace)] + modules + p.key
		flat = flattenNPM(append(flat, p), p.key+"/", inside.children)
		if inside != absent {
			inside.children = nil
		}
	}
	return flat
}

// nearestNeeds finds each library as Node.js does: in the folder of the package that needs it, or else in the nearest one above.
func nearestNeeds(places map[string]bool, from, joint string, libraries []node) []need {
	needs := make([]need, 0, len(libraries))
	for i := range libraries {
		key := joint[1:] + libraries[i].key
		for dir := from; dir != "" && len(from) < maxPlace; dir = dir[:max(0, strings.LastIndexByte(dir, '/'))] {
			if isScope := strings.HasPrefix(path.Base(dir), "@"); !isScope && places[dir+joint+libraries[i].key] {
				key = dir + joint + libraries[i].key
				break
			}
		}
		needs = append(needs, need{key: key, optional: true})
	}
	return needs
}

func readBunLock(l *lock, text []byte) {
	root, err := jsonTree(text)
	l.fail(err)
	l.checkVersion(root.get("lockfileVersion").text, 0, 1)
	packages, places := root.get("packages").children, map[string]bool{}
	for i := range packages {
		places[packages[i].key] = true
	}
	needsOf := func(place string, n *node) []need {
		return nearestNeeds(places, place, "/", n.under("dependencies", "optionalDependencies", "peerDependencies"))
	}
	for _, w := range root.get("workspaces").children {
		place := w.get("name").text
		if w.key == "" {
			place = ""
		}
		l.addProject(w.key, needsOf(place, &w), nearestNeeds(places, place, "/", w.under("devDependencies")))
	}
	// Each package is a list of its name and version, and of details that differ by its source.
	for _, p := range packages {
		e := entry{at: p.at}
		e.name, e.version = splitSpecifier(p.get("").text)
		e.elsewhere = e.version != "" && !isRelease(e.version)
		for i := range p.children {
			e.needs = append(e.needs, needsOf(p.key, &p.children[i])...)
		}
		l.add(e, p.key)
	}
}

// readPNPMLock reads each document, as pnpm may put one about itself before the project's.
func readPNPMLock(l *lock, text []byte) {
	root, err := indentedTree(text, splitEntry)
	l.fail(err)
	format := root.get("lockfileVersion").text
	l.checkVersion(format, 5, 9)
	pnpm := pnpmFormat(format[:min(1, len(format))])
	l.addPNPMProject(pnpm, ".", root)
	places := map[string]int{}
	snapshots := 0
	for _, section := range root.children {
		for i := range section.children {
			switch p := &section.children[i]; section.key {
			case "overrides":
				l.overrides = append(l.overrides, p.key)
			case "importers":
				l.addPNPMProject(pnpm, p.key, p.unfolded())
			case "packages", "snapshots":
				e := entry{at: p.at, needs: pnpm.needs(p.unfolded(), "dependencies", "optionalDependencies")}
				e.name, e.version = pnpm.split(p.key)
				e.elsewhere = !isRelease(e.version)
				if first, known := places[e.name+"@"+e.version]; known {
					e.at, snapshots = first, snapshots+1
				}
				places[e.name+"@"+e.version] = e.at
				l.add(e, strings.TrimPrefix(p.key, "/"))
			}
		}
	}
	// Since 9, only a snapshot can say what needs a package that the project does not ask for.
	wantsSnapshots := pnpm == "9" && (root.get("snapshots") != absent || len(places) > len(l.roots))
	if format == "" || wantsSnapshots && snapshots < len(places) {
		l.fail(errCutShort)
	}
	if isPNPMLockCut(text) {
		l.fail(errHalfLine)
	}
}

func (l *lock) addPNPMProject(pnpm pnpmFormat, folder string, p *node) {
	l.addProject(folder, pnpm.needs(p, "dependencies", "optionalDependencies"), pnpm.needs(p, "devDependencies"))
}

// pnpmFormat is the first digit of a lock file's version. A package is "/name/1.0.0_peers" in 5, and "name@1.0.0(peers)" later.
type pnpmFormat string

func (f pnpmFormat) split(key string) (name, version string) {
	key = strings.TrimPrefix(key, "/")
	if slash := strings.LastIndexByte(key, '/'); f == "5" && slash > 0 {
		version, _, _ = strings.Cut(key[slash+1:], "_")
		return key[:slash], version
	}
	key, _, _ = strings.Cut(key, "(")
	return splitSpecifier(key)
}

func (f pnpmFormat) needs(p *node, sections ...string) (needs []need) {
	joint := "@"
	if f == "5" {
		joint = "/"
	}
	for _, section := range sections {
		for _, library := range p.get(section).unfolded().children {
			// In place of a version, an alias or an address has the whole key.
			version := cmp.Or(library.unfolded().get("version").text, library.text)
			optional := strings.HasPrefix(version, "link:") || section == "optionalDependencies"
			needs = append(needs, need{key: library.key + joint + version, fallback: strings.TrimPrefix(version, "/"), optional: optional})
		}
	}
	return needs
}

// readYarnLock reads Yarn 1's own format, and the YAML of the same outline that later versions write.
func readYarnLock(l *lock, text []byte) {
	root, err := indentedTree(text, splitEntry)
	l.fail(err)
	l.checkVersion(root.get("__metadata", "version").text, 1, 10)
	banner := string(text[:min(len(text), 200)])
	if _, format, ok := strings.Cut(banner, "# yarn lockfile v"); ok {
		l.checkVersion(cmp.Or(strings.Fields(format)...), 1, 1)
	}
	for i := range root.children {
		p := &root.children[i]
		if p.key == "__metadata" {
			continue
		}
		var keys []string
		for specifier := range strings.SplitSeq(p.key, ",") {
			keys = append(keys, unquote(specifier))
		}
		name, source := splitSpecifier(cmp.Or(p.get("resolution").text, keys[0]))
		// The project's "resolutions" can put another version in the place of one that is asked for, so each name is a key too.
		for _, key := range keys[:min(len(keys), maxCopies)] {
			if asked, _ := splitSpecifier(key); !slices.Contains(keys, asked) {
				keys = append(keys, asked)
			}
		}
		e := entry{name: name, version: p.get("version").text, at: p.at, needs: yarnNeeds(p)}
		protocol, rest, hasProtocol := strings.Cut(source, ":")
		switch aliased, _ := splitSpecifier(rest); {
		case protocol == "workspace":
			l.members, e.elsewhere = append(l.members, rest), true
			for k := range e.needs {
				e.needs[k].listedOnly = true
			}
		case protocol == "npm" && aliased != rest:
			e.name = aliased
		case hasProtocol && protocol != "npm" && protocol != "patch" && protocol != "https" && protocol != "http":
			e.elsewhere = true
		}
		e.elsewhere = e.elsewhere || isRepository(p.get("resolved").text) || strings.Contains(source, "#commit=")
		l.add(e, keys...)
	}
	if l.members == nil && strings.Contains(banner, `generated by running "yarn install"`) {
		l.fail(errCutShort) // The project itself is among the packages.
	}
	if isYarnLockCut(text) {
		l.fail(errHalfLine)
	}
}

func yarnNeeds(p *node) (needs []need) {
	for _, section := range [...]string{"dependencies", "optionalDependencies"} {
		for _, library := range p.get(section).children {
			key := library.key + "@" + library.text
			needs = append(needs, need{key: key, fallback: library.key, optional: section != "dependencies"})
		}
	}
	return needs
}
