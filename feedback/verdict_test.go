package feedback

import (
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
