package manifest

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// version is the numbers of a release, so a pre-release counts as its release.
// The last place is 1 only for the bound that lies just above a version.
type version [6]int

func (v version) before(other version) bool { return slices.Compare(v[:], other[:]) < 0 }

// next returns the first version that differs within the first n numbers.
func (v version) next(n int) version {
	v[n-1]++
	clear(v[n:])
	return v
}

// versions are those from low, up to but without high.
type versions struct{ low, high version }

var (
	anyVersion = versions{high: version{math.MaxInt}}
	noVersion  = versions{low: anyVersion.high}
)

func (s versions) isEmpty() bool { return !s.low.before(s.high) }

func (s versions) isExact() bool { return s.high == s.low.next(len(s.low)) }

func (s versions) within(other versions) bool { return !s.isEmpty() && s.and(other) == s }

func (s versions) and(other versions) versions {
	if s.low.before(other.low) {
		s.low = other.low
	}
	if other.high.before(s.high) {
		s.high = other.high
	}
	return s
}

// or also takes in what lies between the two.
func (s versions) or(other versions) versions {
	if other.low.before(s.low) {
		s.low = other.low
	}
	if s.high.before(other.high) {
		s.high = other.high
	}
	return s
}

// comparison is an operator, the numbers, a wildcard and a qualifier such as "-rc1" or ".RELEASE".
var comparison = lazy(`^(===?|[<>!~]=|[<>=^~]|)\s*v?(\d{1,9}(?:\.\d{1,9}){0,4})(\.[*xX+](?:\.[*xX])?|)` +
	`(?:[-+._]?[A-Za-z][\w.+-]*|[-+][\w.+-]+)?(?:$|[\s,]+)`)

// versions returns all that a requirement allows. What is not understood, such as an address or a tag, allows any.
func (e Ecosystem) versions(written string) versions {
	all := noVersion
	for choice := range strings.SplitSeq(written, "||") {
		allowed, _ := e.comparisons(e.asComparisons(strings.TrimSpace(choice)))
		all = all.or(allowed)
	}
	return all
}

// asComparisons rewrites npm's "1 - 2", RubyGems' "~> 1" and Maven's "[1,2)".
func (e Ecosystem) asComparisons(written string) string {
	if low, high, ok := strings.Cut(written, " - "); ok {
		return ">=" + low + " <=" + high
	}
	if e != Maven || len(written) < 2 || !strings.ContainsAny(written[:1], "[(]") {
		return strings.ReplaceAll(strings.TrimSuffix(written, "!!"), "~>", "~=")
	}
	low, high, isInterval := strings.Cut(strings.ReplaceAll(written[1:len(written)-1], " ", ""), ",")
	if !isInterval {
		return low
	}
	operators := map[byte][2]string{'[': {">=", "<"}, ']': {">", "<="}, '(': {">"}, ')': {1: "<"}}
	if low != "" {
		low = operators[written[0]][0] + low + " "
	}
	if high != "" {
		high = operators[written[len(written)-1]][1] + high
	}
	return low + high
}

// comparisons returns what meets all of a list of comparisons, and whether it understood them.
func (e Ecosystem) comparisons(written string) (versions, bool) {
	allowed := anyVersion
	for written != "" {
		parts := comparison().FindStringSubmatch(written)
		if parts == nil {
			return anyVersion, false
		}
		allowed, written = allowed.and(e.compare(parts[1], strings.Split(parts[2], "."), parts[3] != "")), written[len(parts[0]):]
	}
	return allowed, true
}

func (e Ecosystem) compare(operator string, numbers []string, wild bool) versions {
	var v version
	for i, number := range numbers {
		v[i], _ = strconv.Atoi(number) // it is at most nine digits
	}
	above := v.next(len(v))
	// To npm, and after conda's "=", 1.2 is every 1.2.x.
	if wild || e == NPM && len(numbers) < 3 || e == PyPI && operator == "=" {
		above = v.next(len(numbers))
	}
	switch operator {
	case "!=":
		return anyVersion
	case ">=":
		return versions{v, anyVersion.high}
	case ">":
		return versions{above, anyVersion.high}
	case "<=":
		return versions{high: above}
	case "<":
		return versions{high: v}
	case "~":
		above = v.next(min(2, len(numbers)))
	case "~=":
		above = v.next(max(1, len(numbers)-1))
	case "^":
		zeros := slices.IndexFunc(v[:], func(n int) bool { return n > 0 })
		if zeros < 0 {
			zeros = len(numbers) - 1
		}
		above = v.next(zeros + 1)
	}
	return versions{v, above}
}

// query is a library and the versions of it that are asked about.
type query struct {
	name  string
	bound versions
}

func parseQuery(written string) (query, error) {
	end := strings.IndexAny(written, "<>=!~^ ,")
	bound := written[max(0, end):]
	if at := strings.LastIndex(written, "@"); at > 0 && end < 0 {
		end, bound = at, written[at+1:]+".*"
	} else if end < 0 {
		end, bound = len(written), ""
	}
	allowed, ok := Ecosystem("").comparisons(strings.TrimSpace(bound))
	if !ok || end == 0 || allowed.isEmpty() || strings.Contains(bound, "!=") || strings.LastIndex(written[:end], "@") > 0 {
		return query{}, fmt.Errorf("depends %q is not a library's name, alone or with versions as in name@4, name>=4.2 or name>=4,<5", written)
	}
	return query{written[:end], allowed}, nil
}

// Validate returns what is wrong with an argument of Project.Depends.
func Validate(library string) error {
	_, err := parseQuery(library)
	return err
}
