package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lookover/review/finding"
)

func commit(t *testing.T, repository export, name, text string) string {
	t.Helper()
	if err := os.WriteFile(filepath.Join(repository.dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var printed string
	for _, command := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.test commit -m next", "rev-parse HEAD"} {
		var err error
		if printed, err = repository.git(strings.Fields(command)...); err != nil {
			t.Fatal(err)
		}
	}
	return strings.TrimSpace(printed)
}

func TestCVEListIsScoredAtBothCommits(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	folder := t.TempDir()
	shop := export{filepath.Join(folder, "owner", "shop")}
	if err := os.MkdirAll(shop.dir, 0o700); err != nil {
		t.Fatal(err)
	}
	route := func(statement string) string {
		return "const app = require('express')()\napp.get('/', (req, res) => {\n  " + statement + "\n})\n"
	}
	flawed := commit(t, shop, "app.js", route("eval(req.query.sum)"))
	reworded := commit(t, shop, "app.js", strings.Repeat("\n", 40)+route("eval(req.query.total.trim())"))
	fixed := commit(t, shop, "app.js", route("JSON.parse(req.query.sum)"))
	if err := os.Remove(filepath.Join(shop.dir, "app.js")); err != nil {
		t.Fatal(err)
	}
	moved := commit(t, shop, "server.js", route("eval(req.query.sum)"))

	list := filepath.Join(folder, "cves.csv")
	rows := []string{strings.Join(cveColumns, ",")}
	for _, row := range [][]string{
		{"FIXED", "owner/shop", flawed, fixed, "other.js:1 app.js:3", "20 94"},
		{"REWORDED", "owner/shop", flawed, reworded, "app.js:3", "94"},
		{"MOVED", "owner/shop", flawed, moved, "app.js:3", "94"},
		{"OTHER-KIND", "owner/shop", flawed, fixed, "app.js:3", "89"},
		{"NO-COMMIT", "owner/shop", flawed, strings.Repeat("1", 40), "app.js:3", "89"},
		{"NO-REPOSITORY", "owner/gone", flawed, fixed, "app.js:3", "94"},
	} {
		rows = append(rows, strings.Join(row, ","))
	}
	if err := os.WriteFile(list, []byte(strings.Join(rows, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	err := run(output{&got, &got}, folder, list)
	wantText(t, &got, err, "quiet FIXED", "remains REWORDED", "remains MOVED", "missed OTHER-KIND", "skipped NO-COMMIT",
		"skipped NO-REPOSITORY", "found 3 of 4 CVEs (75%); 1 of those are quiet at the fixed commit (33%); 2 skipped")
}

func TestCVEIsFoundWithinTenLines(t *testing.T) {
	c := cve{places: []place{{"a.js", 50, 50}}, cwes: []int{79}}
	through := func(line int) finding.Finding {
		f := at("b.js", 1, 79)
		f.Trace = []finding.Step{{Path: "c.js", Line: 50}, {Path: "a.js", Line: line}, {Path: "b.js", Line: 1}}
		return f
	}
	for line, want := range map[int]bool{39: false, 40: true, 60: true, 61: false} {
		if lies, passes := c.isAt(c.places, at("a.js", line, 79)), c.isAt(c.places, through(line)); lies != want || passes != want {
			t.Errorf("line %d: a finding counts: %t, a step counts: %t; want %t", line, lies, passes, want)
		}
	}
}

func TestPlaceFollowsTheFix(t *testing.T) {
	for diff, want := range map[string]place{
		"":                                       {"a.js", 20, 20},
		"@@ -19,0 +20,5 @@":                      {"a.js", 25, 25},
		"@@ -20,0 +21,5 @@":                      {"a.js", 20, 20},
		"@@ -2,3 +1,0 @@\n@@ -30 +27,9 @@":       {"a.js", 17, 17},
		"@@ -0,0 +1,2 @@\n@@ -19,2 +21,30 @@ f(": {"a.js", 21, 50},
		"@@ -20 +19,0 @@":                        {"a.js", 20, 20},
	} {
		if got := (place{"a.js", 20, 20}).after(diff); got != want {
			t.Errorf("%q: got %v, want %v", diff, got, want)
		}
	}
}

func TestMalformedCVEIsRefused(t *testing.T) {
	hash := strings.Repeat("a", 40)
	for _, row := range [][]string{
		{"A", "o/n", hash, hash, "a.js:1"},
		{"A", "../n", hash, hash, "a.js:1", "79"},
		{"A", "o/n", "--orphan", hash, "a.js:1", "79"},
		{"A", "o/n", hash, hash, "a.js", "79"},
		{"A", "o/n", hash, hash, "", "79"},
		{"A", "o/n", hash, hash, "a.js:1", "CWE-79"},
	} {
		if _, err := parseCVE(row); err == nil {
			t.Errorf("%q was accepted", row)
		}
	}
}
