package flow

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// identifierPlace matches SQL that only a table's or a column's name can follow.
// ORDER BY is left out, since a sort column so often comes from the request.
var identifierPlace = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?i)(?:\\b(?:from|into|update|table|join|truncate|exists|schema|database|index|view|column|select|set|where|and|or|on)\\s+|[\\w\x00][\"`\\]]?\\.)[\"`\\[]?$")
})

// standsAsIdentifier reports whether data is a caller's parameter that is named like
// a table or a column and stands where SQL needs one. No such name can be bound,
// and callers nearly always pass a constant.
func standsAsIdentifier(m mark, before string, after []*value) bool {
	if m.from.origin != spec.Parameter || before == "" && len(after) == 0 || strings.Count(before, "'")%2 == 1 || !namesIdentifier(m.from.name) {
		return false
	}
	const longestKeyword = 24
	return len(after) > 0 && strings.HasPrefix(literalParts(after[0]), ".") || identifierPlace().MatchString(before[max(0, len(before)-longestKeyword):])
}

// namesIdentifier reports whether a name is like table, src_table or columnNames.
func namesIdentifier(name string) bool {
	said := words.Split(name)
	if len(said) == 0 {
		return false
	}
	noun := strings.TrimSuffix(said[len(said)-1], "s")
	if noun == "name" && len(said) > 1 {
		if noun = said[len(said)-2]; slices.Contains([]string{"db", "index", "view"}, noun) {
			return true
		}
	}
	return slices.Contains([]string{"table", "tbl", "column", "col", "field", "schema", "database"}, strings.TrimSuffix(noun, "name"))
}
