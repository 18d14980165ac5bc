package review_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lookover/review"
)

func TestOnlyAnAwaitedCheckCountsInALargeImport(t *testing.T) {
	f := newFixture(t, "checks.ts", strings.Repeat("// A file of this size is parsed in parts.\n", 200)+`
async function must(name: string) { if (!/^\w+$/.test(name)) throw new Error("name"); }
export async function patient(name: string) { await must(name); }
export async function hasty(name: string) { must(name); }
`)
	f.write("app.ts", `import express from "express";
import { exec } from "child_process";
import { hasty, patient } from "./checks";
express().get("/a", async (req, res) => { await patient(req.query.a); exec("ls " + req.query.a); });
express().get("/b", async (req, res) => { await hasty(req.query.b); exec("ls " + req.query.b); });
`)
	report, err := review.New(review.Options{WorkDir: f.dir}).Review(t.Context(), review.Request{Paths: []string{"app.ts"}, NoExternal: true})
	f.must(err)
	var lines []int
	for _, found := range report.Findings {
		lines = append(lines, found.Line)
	}
	if diff := cmp.Diff([]int{5}, lines); diff != "" {
		t.Error(diff)
	}
}
