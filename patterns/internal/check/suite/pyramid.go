package suite

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

type level int

const (
	unit level = iota
	integration
	endToEnd
)

// levelOf goes by the words of a test file's path, then by its markers and the tools that it imports.
func levelOf(file string, text []byte) level {
	holds := func(mark string) bool { return bytes.Contains(text, []byte(mark)) }
	switch said := words.Of(file); {
	case strings.Contains(strings.ToLower(file), "e2e") || said.Has("cypress playwright acceptance cy end_to_end"):
		return endToEnd
	case said.Has("unit"):
		return unit
	case said.Has("integration functional") || strings.HasSuffix(file, "IT"+path.Ext(file)) || strings.Contains(file, ".int."):
		return integration
	case slices.ContainsFunc(signs().endToEnd, holds):
		return endToEnd
	case slices.ContainsFunc(signs().integration, holds):
		return integration
	}
	return unit
}

// Census counts a project's tests by level.
type Census struct {
	Unit, Integration, EndToEnd int
	// Files are the files that hold tests.
	Files []string

	// first is the first file of each level.
	first [3]string
}

// testSigns are those of all languages together, since one that is not parsed may use another's tools, as Kotlin does.
type testSigns struct {
	start                 *regexp.Regexp
	integration, endToEnd []string
}

var signs = sync.OnceValue(func() testSigns {
	all := testSigns{integration: []string{"testcontainers"}}
	var starts []string
	for _, front := range lang.Frontends {
		all.integration, all.endToEnd = append(all.integration, front.Tests.Integration...), append(all.endToEnd, front.Tests.EndToEnd...)
		if front.Tests.Start != "" {
			starts = append(starts, front.Tests.Start)
		}
	}
	all.start = regexp.MustCompile(`(?m)^[ \t]*(?:` + strings.Join(starts, "|") + `)`)
	return all
})

// Count takes the census of the test files among paths. A file that cannot be
// read, or whose tests are not recognised, counts as one test.
func Count(files fs.FS, paths []string) Census {
	var census Census
	counts := [...]*int{&census.Unit, &census.Integration, &census.EndToEnd}
	for _, file := range paths {
		if !HoldsTests(file) {
			continue
		}
		var text []byte
		if files != nil {
			text, _ = fs.ReadFile(files, file) // its own review reports why it cannot be read
		}
		l := levelOf(file, text)
		*counts[l] += max(len(signs().start.FindAllIndex(text, -1)), 1)
		if census.first[l] == "" {
			census.first[l] = file
		}
		census.Files = append(census.Files, file)
	}
	return census
}

func censusOf(f *check.File) Census { return Count(f.Project, f.Paths) }

func pyramid(f *check.File) finding.Summary {
	census := check.Once(f, censusOf)
	return finding.Summary{Standard: "test-pyramid", Counts: []finding.Count{
		{Category: "unit tests", Count: census.Unit},
		{Category: "integration tests", Count: census.Integration},
		{Category: "end-to-end tests", Count: census.EndToEnd},
	}}
}

func invertedPyramid(f *check.File) []check.Match {
	census := check.Once(f, censusOf)
	slower := census.Integration + census.EndToEnd
	if slower == 0 || 100*census.Unit >= f.Thresholds["unit-test-percent"]*(census.Unit+slower) {
		return nil
	}
	heaviest := census.first[integration]
	if census.EndToEnd >= census.Integration {
		heaviest = census.first[endToEnd]
	}
	message := fmt.Sprintf("The project has %d unit, %d integration and %d end-to-end tests; at least %d%% should be unit tests.",
		census.Unit, census.Integration, census.EndToEnd, f.Thresholds["unit-test-percent"])
	// Tests at the middle level are often as quick as unit tests, and the counts are rough.
	isClose := 3*census.Unit > census.Unit+slower && 3*census.EndToEnd < 4*census.Unit
	return []check.Match{check.About(heaviest, message).Doubted(facts.Tolerable, isClose && f.IsDefault("unit-test-percent"))}
}
