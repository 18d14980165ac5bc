package patterns

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lookover/patterns/internal/example"
	"lookover/review/finding"
)

// tokenTemplates returns the token rule's example of each format, one a line.
func tokenTemplates(t *testing.T) []string {
	t.Helper()
	rule, _ := builtInEngine(t).whole("hardcoded-token")
	text, _ := example.Unmark(rule.Examples[len(rule.Examples)-1].Fires[0])
	return strings.Split(strings.TrimSpace(text), "\n")
}

func TestEveryTokenFormatHasAnExample(t *testing.T) {
	rule, _ := builtInEngine(t).whole("hardcoded-token")
	samples := filled(t, strings.Join(tokenTemplates(t), "\n"))
	for _, format := range rule.Text {
		if regex, _, _ := format.Compiled(); !regex.MatchString(samples) {
			t.Errorf("%s has no example", format.Name)
		}
	}
}

// generatedLine is one line of a corpus: a token, or a placeholder of its shape.
type generatedLine struct {
	template string
	isToken  bool
}

// generateCorpus writes each format many times into files of several kinds.
func generateCorpus(t *testing.T, rounds uint64) (files map[string]string, lines map[spot]generatedLine) {
	t.Helper()
	carriers := map[string]string{".py": `connect("%s")`, ".js": "const value = '%s';", ".yaml": "- %s", ".env": "VALUE=%s", ".json": `{"value": "%s"}`}
	hole := regexp.MustCompile(`<<.+?>>`)
	files, lines = map[string]string{}, map[spot]generatedLine{}
	for ending, carrier := range carriers {
		for round := range rounds + 2 {
			name := fmt.Sprintf("file%d%s", round, ending)
			for i, template := range tokenTemplates(t) {
				token := hole.ReplaceAllStringFunc(template, func(part string) string {
					value, err := example.Fill(part, (round*1000+uint64(i))*8+uint64(ending[1]+ending[2]))
					if err != nil {
						t.Fatal(err)
					}
					if round < rounds {
						return value
					}
					return placeholderLike(value, []string{"x", "0123456789abcdef"}[round-rounds])
				})
				files[name] += fmt.Sprintf(carrier, token) + "\n"
				lines[spot{name, i + 1}] = generatedLine{template, round < rounds}
			}
		}
	}
	return files, lines
}

// placeholderLike overwrites a value's letters and digits with a repeated filler, as documentation does.
func placeholderLike(value, filler string) string {
	n := 0
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("-_./$~=@", r) {
			return r
		}
		n++
		return rune(filler[(n-1)%len(filler)])
	}, value)
}

func shownInCorpus(t *testing.T, files map[string]string) map[spot]bool {
	t.Helper()
	shown := map[spot]bool{}
	for name, text := range files {
		for _, m := range reviewText(t, name, text).Matches {
			if m.Confidence != finding.LowConfidence {
				shown[spot{name, m.Line}] = true
			}
		}
	}
	return shown
}

func TestGeneratedTokensAreFoundAndPlaceholdersAreNot(t *testing.T) {
	files, lines := generateCorpus(t, 2)
	shown := shownInCorpus(t, files)
	for at, line := range lines {
		if shown[at] != line.isToken {
			t.Errorf("%s:%d: shown is %v for %s", at.path, at.line, shown[at], line.template)
		}
	}
}

// LOOKOVER_GITLEAKS=$(which gitleaks) go test ./patterns -run Gitleaks -v
func TestAgainstGitleaks(t *testing.T) {
	program := os.Getenv("LOOKOVER_GITLEAKS")
	if program == "" {
		t.Skip("set LOOKOVER_GITLEAKS to the path of gitleaks to compare with it")
	}
	files, lines := generateCorpus(t, 20)
	ours, theirs := shownInCorpus(t, files), runGitleaks(t, program, files)
	counts := map[bool]*struct{ all, ours, theirs int }{true: {}, false: {}}
	for at, line := range lines {
		count := counts[line.isToken]
		count.all++
		if ours[at] {
			count.ours++
		}
		if theirs[at] {
			count.theirs++
		}
		if line.isToken && !ours[at] {
			t.Logf("missed: %s", line.template)
		}
		if line.isToken && theirs[at] && !ours[at] {
			t.Errorf("only gitleaks finds %s", strings.Split(files[at.path], "\n")[at.line-1])
		}
	}
	t.Logf("tokens: %+v; placeholders: %+v", *counts[true], *counts[false])
}

func runGitleaks(t *testing.T, program string, files map[string]string) map[spot]bool {
	t.Helper()
	folder, report := t.TempDir(), filepath.Join(t.TempDir(), "report.json")
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), program, "dir", "--no-banner", "--redact", "--exit-code", "0", "-f", "json", "-r", report, folder)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	data, err := os.ReadFile(report)
	if err != nil {
		t.Fatal(err)
	}
	var leaks []struct {
		File      string
		StartLine int
	}
	if err := json.Unmarshal(data, &leaks); err != nil {
		t.Fatal(err)
	}
	found := map[spot]bool{}
	for _, leak := range leaks {
		found[spot{filepath.Base(leak.File), leak.StartLine}] = true
	}
	return found
}

func TestTheManualCountsTheConfirmedFormats(t *testing.T) {
	rule, _ := builtIn.ReadFile("rules/security/hardcoded-token.yaml")
	manual, err := os.ReadFile("../docs/reference/secrets.md")
	if err != nil {
		t.Fatal(err)
	}
	count := func(start string) int { return strings.Count(string(rule), "\n  "+start) }
	all, whole, prefix := count("- {name:"), count("# format:"), count("# prefix:")
	for _, want := range []string{
		fmt.Sprintf("| %d formats", all), fmt.Sprintf("| Prefix and length | %d |", whole),
		fmt.Sprintf("| Prefix only | %d |", prefix), fmt.Sprintf("| Not confirmed | %d |", all-whole-prefix),
	} {
		if !strings.Contains(string(manual), want) {
			t.Errorf("docs/reference/secrets.md lacks %q", want)
		}
	}
}
