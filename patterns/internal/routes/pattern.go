package routes

import (
	"path"
	"regexp"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/words"
)

// truth is what is known of a claim.
type truth uint8

const (
	no truth = iota
	maybe
	yes
)

func (t truth) and(other truth) truth { return min(t, other) }
func (t truth) or(other truth) truth  { return max(t, other) }
func (t truth) not() truth            { return yes - t }

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

func isHTTPMethod(word string) bool {
	return words.OneOf(word, "GET POST PUT PATCH DELETE HEAD OPTIONS")
}

// splitMethod takes apart a pattern such as "GET /notes".
func splitMethod(pattern string) (method, rest string) {
	if method, rest, ok := strings.Cut(pattern, " "); ok && isHTTPMethod(method) {
		return method, strings.TrimSpace(rest)
	}
	return "", pattern
}

// parameterForms are the ways in which frameworks write a parameter. Each has its name in the first group.
var parameterForms = []*regexp.Regexp{
	regexp.MustCompile(`\(\?P?<(\w+)>(?:[^()]|\([^()]*\))*\)`),
	regexp.MustCompile(`\{\*?(\w+)(?:\s*:(?:[^{}]|\{[^{}]*\})*|\.\.\.)?\}`),
	regexp.MustCompile(`<(?:[\w.]+(?:\([^)]*\))?:)?(\w+)>`),
	regexp.MustCompile(`\[\[?(?:\.\.\.)?(\w+)(?:=\w+)?\]\]?`),
	regexp.MustCompile(`\B[:*](\w+)(?:\([^)]*\)|\{[^}]*\})?[?*+]?`),
}

// parameterMarks are what each of those forms starts with.
var parameterMarks = []string{"(", "{", "<", "[", ":*"}

// unrouted matches the folders that only sort files, and the anchors of a regex.
var unrouted = regexp.MustCompile(`/\([\w-]+\)|/@\w+|^/?\^|\$$|\{\$\}`)

var unescaped = strings.NewReplacer(`\/`, "/", `\.`, ".", "/?", "/", "//", "/")

// joinPaths puts a pattern as it is written under a normalised prefix.
func joinPaths(prefix, written string) string {
	if strings.ContainsAny(strings.TrimSuffix(written, "/**"), "({<[:*@^$") {
		for i, form := range parameterForms {
			if strings.ContainsAny(written, parameterMarks[i]) {
				written = form.ReplaceAllString(written, "{$1}")
			}
		}
		if strings.ContainsAny(written, "(@^$") {
			written = unrouted.ReplaceAllString(written, "")
		}
	}
	switch written = unescaped.Replace(written); {
	case written == "":
		return prefix
	case prefix == "":
		return written
	}
	return strings.TrimSuffix(prefix, "/") + "/" + strings.TrimPrefix(written, "/")
}

func segmentsOf(pattern string) []string {
	return strings.FieldsFunc(pattern, func(r rune) bool { return r == '/' })
}

// endless matches a last segment that stands for any number of them.
var endless = regexp.MustCompile(`/(\*|:\w+[*+]|\{\*\w+\}|\{\w+\.\.\.\}|(:\w+)?\(\.\*\))$`)

// matchPath reports whether a pattern under a prefix takes every path of a route. Unless exact, it takes those below it too.
func matchPath(prefix, pattern, route string, exact bool) truth {
	if before, rest, excludes := strings.Cut(pattern, "((?!"); excludes {
		return matchExcluding(joinPaths(prefix, before), rest, route)
	}
	if strings.ContainsAny(pattern, "*+.") && (!exact || !strings.HasSuffix(pattern, "/*")) {
		pattern = endless.ReplaceAllString(strings.Replace(pattern, "(.*)", "/(.*)", 1), "/**")
	}
	wanted := segmentsOf(joinPaths(prefix, pattern))
	if !exact {
		wanted = append(wanted, "**")
	}
	return matchSegments(wanted, segmentsOf(route))
}

// matchExcluding matches the one use of a look-ahead that is common: all paths but those that start in some ways.
func matchExcluding(prefix, rest, route string) truth {
	excluded, ok := strings.CutSuffix(rest, ").*)")
	starts, err := regexp.Compile("^(?:" + excluded + ")")
	if !ok || err != nil {
		return maybe
	}
	below, ok := strings.CutPrefix(route, strings.TrimSuffix(prefix, "/")+"/")
	return truthOf(ok && !starts.MatchString(below))
}

// matchRegex reports whether a regex takes every path of a route. It tries a word and a number for each parameter.
func matchRegex(pattern, route string) truth {
	regex, err := regexp.Compile(pattern)
	// A setting in the pattern, as in ^/%locale%/admin, is not known.
	if err != nil || strings.Count(pattern, "%") > 1 || strings.Contains(route, facts.ComputedPath) {
		return maybe
	}
	takes := func(value string) bool { return regex.MatchString(parameterForms[1].ReplaceAllString(route, value)) }
	switch word, number := takes("en"), takes("1"); {
	case word && number, strings.Contains(pattern, "{_") && regex.MatchString(route):
		return yes
	case word || number:
		return maybe
	}
	return no
}

func matchSegments(wanted, route []string) truth {
	switch {
	case len(wanted) == 0:
		return truthOf(len(route) == 0)
	case wanted[0] == "**":
		if matches := matchSegments(wanted[1:], route); matches != no || len(route) == 0 {
			return matches
		}
		return matchSegments(wanted, route[1:])
	case len(route) == 0:
		return no
	case wanted[0] == route[0]:
		return matchSegments(wanted[1:], route[1:])
	case strings.Contains(wanted[0]+route[0], facts.ComputedPath) || strings.ContainsAny(wanted[0], "(|"):
		return maybe
	}
	// A literal takes one value of a parameter, and so not the route.
	globbed, _ := path.Match(wanted[0], route[0])
	return truthOf(globbed || wanted[0][0] == '{').and(matchSegments(wanted[1:], route[1:]))
}

// prefixesOf returns the prefixes that apply to a step. Of those that are for a folder, the innermost does.
func prefixesOf(step *facts.Wire, all []*facts.Wire) (prefixes []*facts.Wire) {
	var innermost *facts.Wire
	for _, prefix := range all {
		switch {
		case prefix.Folder == "":
			prefixes = append(prefixes, prefix)
		case strings.HasPrefix(step.File.Path+"/", prefix.Folder+"/") && (innermost == nil || len(prefix.Folder) > len(innermost.Folder)):
			innermost = prefix
		}
	}
	if innermost != nil {
		prefixes = append(prefixes, innermost)
	}
	return prefixes
}
