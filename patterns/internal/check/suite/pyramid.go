package suite

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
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
	said := words.Split(file)
	has := func(list string) bool {
		return slices.ContainsFunc(said, func(word string) bool { return words.OneOf(word, list) })
	}
	joined := " " + strings.Join(said, " ") + " "
	switch {
	case strings.Contains(strings.ToLower(file), "e2e") || has("cypress playwright acceptance cy") || strings.Contains(joined, " end to end "):
		return endToEnd
	case has("unit"):
		return unit
	case has("integration functional") || strings.HasSuffix(file, "IT.java") || strings.Contains(file, ".int."):
		return integration
	case mentionsAny(text, "@playwright/test", "from playwright", "from selenium", "import selenium", "org.openqa.selenium",
		"puppeteer", "mark.e2e", "go:build e2e"):
		return endToEnd
	case mentionsAny(text, "go:build integration", "mark.integration", `@Tag("integration")`, "@SpringBootTest", "@DataJpaTest",
		"@IntegrationTest", "@QuarkusTest", "testcontainers", "supertest"):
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

var testStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*(?:(?:async )?def test|func Test\w*\(\w+ \*testing\.T\)|@(?:Parameterized|Repeated)?Test\b|(?:it|test|specify|Deno\.test)(?:\.(?:only|each|concurrent))?[(` + "`" + `])`)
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
		*counts[l] += max(len(testStart().FindAllIndex(text, -1)), 1)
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
	return []check.Match{check.About(heaviest, message)}
}
