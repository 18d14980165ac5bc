package feedback

import (
	"slices"
	"strings"
	"testing"

	"lookover/review/finding"
)

func TestTheVerdictLineNamesGapsByReason(t *testing.T) {
	report := sampleReport()
	report.Gaps = []finding.Gap{
		{Path: ".", Reason: "not-analysed", Language: "rust", Files: 3},
		{Path: "a.kt", Reason: "not-analysed", Language: "kotlin"},
		{Path: "b.kt", Reason: "not-analysed", Language: "kotlin"},
	}
	for _, path := range []string{"a.js", "a.js", "b.js", "c.js", "d.js"} {
		report.Gaps = append(report.Gaps, finding.Gap{Path: path, Reason: "too-large"})
	}
	const want = "2 kotlin files, 3 rust files (not-analysed); a.js, b.js, c.js and 1 more (too-large)"
	for _, findings := range [][]finding.Finding{report.Findings, nil} {
		report.Findings = findings
		for _, text := range []string{agent(t, report, Text, 0), Plan(report), GapLine(report)} {
			if first, _, _ := strings.Cut(text, "\n"); !strings.Contains(first, want) {
				t.Errorf("the first line is %q", first)
			}
		}
		for _, format := range []Format{Text, Markdown, GitHub} {
			if text := render(t, report, format, Options{}); !strings.Contains(text, want) {
				t.Errorf("%s reads as:\n%s", format, text)
			}
		}
	}
}

func TestANameInTheVerdictLineStaysText(t *testing.T) {
	report := &finding.Report{Verdict: finding.Incomplete, Gaps: []finding.Gap{{Path: "<img>\nClean.py", Reason: "unreadable"}}}
	if text := render(t, report, Markdown, Options{}); !strings.Contains(text, `Not fully reviewed: \<img\>\\nClean.py (unreadable).**`) {
		t.Errorf("got:\n%s", text)
	}
}

func TestRepliesNameTheFolder(t *testing.T) {
	report := &finding.Report{Verdict: finding.Clean, FilesReviewed: 1, Root: strings.Repeat("/dëep", 100) + "/shop"}
	if reply := agent(t, report, Text, 0); !strings.HasSuffix(reply, "/shop") || len(reply) >= maxCleanReply {
		t.Errorf("%d bytes:\n%s", len(reply), reply)
	}
	report.Root = "/src/shop"
	for workDir, want := range map[string]bool{"/src/shop": false, "/src/shop/web": true, "/tmp": true} {
		if text := render(t, report, Text, Options{WorkDir: workDir}); strings.Contains(text, "Folder: /src/shop") != want {
			t.Errorf("from %s:\n%s", workDir, text)
		}
	}
}

func TestAnAgentHearsOfChangedFilesThatWereSkipped(t *testing.T) {
	skipped := slices.Repeat([]finding.Skip{{Path: "dist/app.js", Reason: "secrets-only"}}, 1000)
	report := &finding.Report{Verdict: finding.Clean, Root: "/src/shop", Change: &finding.Change{Skipped: skipped}}
	if reply := agent(t, report, Text, 0); !strings.Contains(reply, "dist/app.js and 997 more") {
		t.Errorf("got:\n%s", reply)
	}
	if reply := agent(t, report, JSON, 0); !strings.Contains(reply, "dist/app.js") || !strings.Contains(reply, `"omitted":{"skipped":`) {
		t.Errorf("got:\n%s", reply)
	}
}

func TestTheGapLineNamesAFileThatItCountsByLanguage(t *testing.T) {
	report := &finding.Report{Gaps: []finding.Gap{{Path: "src/main.rs", Reason: "not-analysed", Language: "rust", Files: 1}}}
	if line := GapLine(report); !strings.Contains(line, "src/main.rs") {
		t.Errorf("got %q", line)
	}
}
