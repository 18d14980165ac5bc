package feedback

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lookover/review/finding"
)

var update = flag.Bool("update", false, "rewrite the snapshots in testdata")

func sqlLesson() finding.Lesson {
	return finding.Lesson{
		Rule: finding.Rule{
			ID: "sql-injection", Title: "SQL built from untrusted text", Category: finding.Security,
			Severity: finding.Critical, CWE: []int{89}, OWASP: "A05:2025 Injection",
		},
		Why:   "Whoever controls the text controls the query.",
		Fix:   []string{"Put a `?` where each value goes.", "Pass the values beside the query."},
		Links: []string{"https://cwe.mitre.org/data/definitions/89.html"},
		Examples: []finding.Example{
			{Language: "go", Bad: "db.Query(q + id)\n", Good: "db.Query(q, id)\n"},
			{Language: "python", Bad: "db.execute(q + sku)\n", Good: "db.execute(q, (sku,))\n"},
		},
	}
}

func sqlFinding() finding.Finding {
	return finding.Finding{
		Rule: "sql-injection", Category: finding.Security, Severity: finding.Critical, Confidence: finding.HighConfidence,
		CWE: []int{89}, Path: "my app/c#/50%.py", Line: 9, Column: 5, EndLine: 9, EndColumn: 22, Language: "python",
		Message: "`request.args` becomes part of the SQL passed to `db.execute`.", Snippet: "    db.execute(query)  # find",
		Tool: finding.Lookover, Fingerprint: "f1", Citations: []string{"owasp-web A05:2025 Injection"},
		Trace: []finding.Step{{Path: "views.py", Line: 7, Note: "request.args is request data"}},
	}
}

// sampleReport has one of everything that a report can hold.
func sampleReport() *finding.Report {
	again := sqlFinding()
	again.Path, again.Line, again.EndLine, again.Fingerprint, again.AlsoFoundBy = "b.py", 99, 100, "f2", []string{"bandit"}
	again.Snippet, again.Column, again.Severity = "\tdb.execute(\n\t\tquery)", 2, finding.High
	outside := finding.Finding{
		Rule: "gosec/G104", Category: finding.Security, Severity: finding.Low, Confidence: finding.MediumConfidence,
		Path: "main.go", Line: 3, Column: 1, EndLine: 3, Message: "Errors unhandled.", Tool: "gosec", Fingerprint: "f3", Trace: []finding.Step{},
	}
	return &finding.Report{
		Schema: finding.Schema, Verdict: finding.Findings, Root: "/src/shop", FilesReviewed: 12, Blocking: 2,
		Findings:  []finding.Finding{sqlFinding(), again, outside},
		Gaps:      []finding.Gap{{Path: "big.js", Reason: "too-large", Detail: "over 5 MB"}, {Reason: "scanner-failed", Detail: "ruff timed out"}},
		Skipped:   finding.Skipped{Binary: 3, Excluded: 40},
		Hidden:    finding.Hidden{Suppressed: 1, LowConfidence: 4},
		TextOnly:  map[string]int{"ruby": 2},
		Standards: []string{"owasp-web"},
		Summaries: []finding.Summary{{Standard: "owasp-web", Counts: []finding.Count{{Category: "A05:2025 Injection", Count: 2}}}},
		Scanners:  []finding.ScannerOutcome{{Name: "gosec", Outcome: "ran"}, {Name: "ruff", Outcome: "timed-out"}},
		Change: &finding.Change{
			Fixed:        []finding.Finding{outside},
			Suppressions: []finding.Suppression{{Path: "a.py", Line: 2, Comment: "lookover:ignore weak-hash a cache key"}},
		},
		Lessons: map[string]finding.Lesson{"sql-injection": sqlLesson()},
	}
}

func render(t *testing.T, report *finding.Report, format Format, options Options) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, report, format, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func agent(t *testing.T, report *finding.Report, format Format, offset int) string {
	t.Helper()
	reply, err := Agent(report, format, offset)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func lessonAs(t *testing.T, lesson finding.Lesson, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := WriteLesson(&out, lesson, "", format, Options{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// everyForm renders a report in each way that this package can, by snapshot name.
func everyForm(t *testing.T, report *finding.Report) map[string]string {
	return map[string]string{
		"report.txt":   render(t, report, Text, Options{}),
		"report.md":    render(t, report, Markdown, Options{}),
		"report.json":  render(t, report, JSON, Options{}),
		"report.sarif": render(t, report, SARIF, Options{Version: "1.2.3"}),
		"github.txt":   render(t, report, GitHub, Options{}),
		"agent.txt":    agent(t, report, Text, 0),
		"agent.json":   agent(t, report, JSON, 0),
		"brief.txt":    Brief(report),
		"plan.txt":     Plan(report),
		"lesson.txt":   lessonAs(t, report.Lessons[report.Findings[0].Rule], Text),
		"lesson.md":    lessonAs(t, report.Lessons[report.Findings[0].Rule], Markdown),
	}
}

func TestSnapshots(t *testing.T) {
	for name, got := range everyForm(t, sampleReport()) {
		path := filepath.Join("testdata", name)
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), got); diff != "" {
			t.Errorf("%s differs; run with -update if that is meant:\n%s", name, diff)
		}
	}
}

func TestNothingUnreviewedIsCalledClean(t *testing.T) {
	reassurance := regexp.MustCompile(`(?i)clean|no (new )?findings|nothing new`)
	for name, report := range map[string]*finding.Report{
		"a gap":         {Verdict: finding.Incomplete, FilesReviewed: 1, Gaps: []finding.Gap{{Path: "a.py", Reason: "unreadable"}}},
		"an empty path": {Verdict: finding.Incomplete},
	} {
		for _, text := range []string{
			render(t, report, Text, Options{}), render(t, report, Markdown, Options{}), render(t, report, GitHub, Options{}),
			agent(t, report, Text, 0), Plan(report),
		} {
			if !strings.Contains(text, "Incomplete") || reassurance.MatchString(text) {
				t.Errorf("%s reads as:\n%s", name, text)
			}
		}
		if log := render(t, report, SARIF, Options{}); !strings.Contains(log, "toolExecutionNotifications") {
			t.Errorf("%s leaves no trace in SARIF:\n%s", name, log)
		}
	}
}

func TestCaretSitsUnderTheFlaw(t *testing.T) {
	for _, c := range []struct {
		snippet           string
		column, endColumn int
		indent, carets    int
	}{
		{"x = eval(y)", 5, 12, 4, 7},
		{"\teval(y)", 2, 9, 4, 7},
		{"größe = eval(y)", 9, 16, 8, 7},
		{"名前 = eval(y)", 6, 13, 7, 7},
		{"e\u0301 = eval(y)", 6, 13, 4, 7},
		{"\u202e eval(y)", 3, 10, 7, 7},
		{"cut short", 5, 900, 4, 5},
		{"cut short", 800, 900, 0, 0},
	} {
		row := excerpt(finding.Finding{Line: 1, EndLine: 1, Snippet: c.snippet, Column: c.column, EndColumn: c.endColumn})[0]
		if row.indent != c.indent || row.carets != c.carets {
			t.Errorf("%q: %d carets after %d cells, want %d after %d", c.snippet, row.carets, row.indent, c.carets, c.indent)
		}
	}
}

func TestSuppressionIsOfferedInTheFilesOwnSyntax(t *testing.T) {
	for language, want := range map[string]string{
		"go": "// lookover:ignore r REASON", "vue": "<!-- lookover:ignore r REASON -->", "json": "", "commit-message": "",
	} {
		if got := suppression([]finding.Finding{{Rule: "r", Language: language, Snippet: "x"}}); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
}

func TestTerminalOptions(t *testing.T) {
	report := sampleReport()
	if text := render(t, report, Text, Options{Color: true}); !strings.Contains(text, "\x1b[1;31mcritical[sql-injection]\x1b[0m") {
		t.Errorf("no colour in:\n%q", text)
	}
	if text := render(t, report, Text, Options{WorkDir: "/src/shop/my app"}); !strings.Contains(text, "--> c#/50%.py:9:5") || !strings.Contains(text, "--> ../b.py") {
		t.Errorf("paths do not open from the working directory:\n%s", text)
	}
}

func TestJSONDecodesToTheReport(t *testing.T) {
	report := hostileReport()
	report.Findings[0].Snippet = strings.ToValidUTF8(report.Findings[0].Snippet, "")
	var decoded finding.Report
	if err := json.Unmarshal([]byte(render(t, report, JSON, Options{})), &decoded); err != nil {
		t.Fatal(err)
	}
	if got, want := decoded.Findings[0].Snippet, report.Findings[0].Snippet; got != want {
		t.Errorf("snippet is %q, want %q", got, want)
	}
}

func TestProgressShowsOnlyOnALongRun(t *testing.T) {
	var screen strings.Builder
	bar := NewProgress(&screen, "Reviewing")
	bar.nextDraw = time.Now().Add(time.Hour)
	bar.Update(1, 4)
	bar.Clear()
	if screen.Len() > 0 {
		t.Fatalf("a quick review drew %q", screen.String())
	}
	bar.nextDraw = time.Time{}
	bar.Update(2, 4)
	bar.Clear()
	if want := eraseLine + "Reviewing [===============               ] 2/4 files" + eraseLine; screen.String() != want {
		t.Errorf("drew %q, want %q", screen.String(), want)
	}
}
