package manifest

import (
	"cmp"
	"strings"

	"lookover/patterns/internal/words"
)

// A build file is a program in Groovy or Kotlin, of which only these forms are read.
var (
	gradleComment = lazy(`(?s)"[^"\n]*"|'[^'\n]*'|//[^\n]*|/\*.*?\*/`)
	// gradleCall is a configuration given coordinates, a catalogue's alias, or a group, a name and a version.
	gradleCall = lazy(`(\w+)[ \t]*(?:\(\s*)?(?:["']([\w.-]+:[\w.-]+)(?::([^"':@\n]*)[^"'\n]*)?["']|(libs\.[\w.]+)|` +
		`group\s*[:=]\s*["']([\w.-]+)["'],\s*name\s*[:=]\s*["']([\w.-]+)["'](?:,\s*version\s*[:=]\s*["']([^"'\n]*)["'])?)`)
	gradleVariable    = lazy(`(\w+)\s*=\s*["']([^"'\n]*)["']`)
	gradleConstraints = lazy(`\b(?:constraints|dependencyManagement)\s*\{(?:[^{}]|\{[^{}]*\})*\}`)
)

func readGradle(f *File, text []byte) {
	code := gradleComment().ReplaceAllStringFunc(string(text), func(token string) string {
		if token[0] == '/' {
			return strings.Repeat(" ", len(token))
		}
		return token
	})
	f.properties = map[string]string{}
	for _, set := range gradleVariable().FindAllStringSubmatch(code, -1) {
		if earlier, twice := f.properties[set[1]]; twice && earlier != set[2] {
			set[2] = "unknown"
		}
		f.properties[set[1]] = set[2]
	}
	constraints := gradleConstraints().FindAllStringIndex(code, -1)
	for _, at := range gradleCall().FindAllStringSubmatchIndex(code, -1) {
		part := func(n int) string { return code[max(0, at[2*n]):max(0, at[2*n+1])] }
		r := Requirement{Name: cmp.Or(part(2), part(4), part(5)+":"+part(6)), Version: part(3) + part(7), Role: Optional, At: at[0]}
		for len(constraints) > 0 && constraints[0][1] <= r.At {
			constraints = constraints[1:]
		}
		if len(constraints) > 0 && constraints[0][0] < r.At {
			r.Role = Managed
		} else if words.OneOf(part(1), "implementation api compile runtime runtimeOnly compileOnly compileOnlyApi providedRuntime") {
			r.Role = Runtime
		}
		r.development = r.Role == Optional && !isShippedConfiguration(part(1)) && !words.OneOf(part(1), "platform enforcedPlatform force")
		r.Loose, r.tentative = isDynamic(r.Version), r.development
		f.Requires = append(f.Requires, r)
	}
}

func readGradleProperties(f *File, text []byte) {
	f.properties = map[string]string{}
	for _, line := range lines(text) {
		if key, value, ok := strings.Cut(line, "="); ok {
			f.properties[strings.TrimSpace(key)] = strings.TrimSpace(value)
		}
	}
}

func readCatalogue(f *File, text []byte) {
	var written struct {
		Versions, Libraries map[string]union
		Bundles             map[string][]string
	}
	if !decodeTOML(f, text, &written) {
		return
	}
	f.aliases = map[string][]Requirement{}
	accessor := strings.NewReplacer("-", ".", "_", ".").Replace
	first := func(value union, key string) string { return cmp.Or(texts(value, key)...) }
	for alias, library := range written.Libraries {
		group, rest, _ := strings.Cut(cmp.Or(first(library, "module"), first(library, "group")+":"+first(library, "name")), ":")
		name, version, _ := strings.Cut(rest, ":")
		if table, ok := library.(map[string]union); ok {
			stated := table["version"]
			if rich, ok := stated.(map[string]union); ok && rich["ref"] != nil {
				stated = written.Versions[first(rich, "ref")]
			}
			version = cmp.Or(first(stated, "strictly"), first(stated, "require"))
		}
		f.aliases["libs."+accessor(alias)] = []Requirement{{Name: group + ":" + name, Version: version, Role: Managed, written: alias}}
	}
	for name, members := range written.Bundles {
		var bundle []Requirement
		for _, alias := range members {
			if library := f.aliases["libs."+accessor(alias)]; len(library) == 1 {
				bundle = append(bundle, library[0])
			}
		}
		f.aliases["libs.bundles."+accessor(name)] = bundle
	}
}
