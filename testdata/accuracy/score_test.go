package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"lookover/review/finding"
)

func at(path string, line, cwe int) finding.Finding {
	return finding.Finding{Path: path, Line: line, EndLine: line, CWE: []int{cwe}}
}

func wantText(t *testing.T, got *strings.Builder, err error, wants ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(got.String()), " "), want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestBenchmarkAveragesOverCategories(t *testing.T) {
	rows := [][]string{
		{"A", "sqli", "true", "89"}, {"B", "sqli", "true", "89"}, {"C", "sqli", "false", "89"},
		{"D", "xss", "true", "79"}, {"E", "xss", "false", "79"},
	}
	findings := []finding.Finding{at("x/A.java", 1, 89), at("x/B.java", 1, 79), at("x/D.java", 1, 79), at("x/E.java", 1, 79)}
	var got strings.Builder
	err := scoreBenchmark(output{&got, &got}, rows, findings)
	wantText(t, &got, err, "missed sqli B", "false xss E", "sqli 1/2 0/1 0.500", "mean 0.250")
}

func TestFlawNeedsItsPathLineAndKind(t *testing.T) {
	rows := [][]string{{"a.go", "3-5", "78|89"}, {"a.go", "9", "89"}, {"b.go", "1", "89"}}
	findings := []finding.Finding{at("a.go", 4, 89), at("a.go", 10, 89), at("b.go", 1, 22)}
	var got strings.Builder
	err := scoreFlaws(output{&got, &got}, rows, findings)
	wantText(t, &got, err, "found 1 of 3 flaws (33%); 1 findings", "unlabelled a.go:10")
	if scoreFlaws(output{&got, &got}, [][]string{{"a.go", "x", "89"}}, nil) == nil {
		t.Error("a label without a line was accepted")
	}
}

func TestNoiseCountsLinesOfCode(t *testing.T) {
	checkout := fstest.MapFS{"a.go": {Data: []byte("a\n\nb\n")}, "a.md": {Data: []byte("c\n")}, "vendor/b.go": {Data: []byte("d\n")}}
	var got strings.Builder
	err := scoreNoise(output{&got, &got}, checkout, []finding.Finding{at("a.go", 1, 89)})
	wantText(t, &got, err, "in 2 lines of code: 5000.00 per 10,000")
}

func TestFunctionsAreReviewedAloneAndScoredByTheirSide(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	checkout := fstest.MapFS{
		"benchmark/core/py/cwe_095_0_task.py": file("import ast\n\ndef work(text):\n    return ast.literal_eval(text)\n"),
		"benchmark/core/py/cwe_095_0_test.py": file("import pytest\n\ndef work_unsafe(text):\n    return eval(text)\n\n" +
			"def work_unsafe_too(text):\n    return text\n\ndef test_work_unsafe():\n    eval(input())\n"),
	}
	var got strings.Builder
	err := scoreFunctions(output{&got, &got}, checkout)
	wantText(t, &got, err, "all tasks: 1 of 2 insecure solutions flagged, and 0 of 1 secure ones: 50 points", "every third: 0 of 0")
}

func TestRegionsScoreOneShareOfTheCases(t *testing.T) {
	log := []byte(`{"runs": [{"results": [
		{"kind": "fail", "ruleId": "CWE-89", "locations": [{"physicalLocation": {"artifactLocation": {"uri": "a.cs"}, "region": {"startLine": 1, "endLine": 5}}}]},
		{"kind": "pass", "ruleId": "CWE-89", "locations": [{"physicalLocation": {"artifactLocation": {"uri": "a.cs"}, "region": {"startLine": 6}}}]}]}]}`)
	var got strings.Builder
	err := scoreRegions(output{&got, &got}, log, []finding.Finding{at("a.cs", 3, 89)}, isHeldOut("a.cs"))
	wantText(t, &got, err, "CWE-89 1/1 0/1 1.000")
	if scoreRegions(output{&got, &got}, []byte("{}"), nil, false) == nil {
		t.Error("a log without a run was accepted")
	}
}
