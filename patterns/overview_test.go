package patterns

import (
	"testing"
	"testing/fstest"
)

func TestOnlyRulesAboutCommitsReviewACommit(t *testing.T) {
	const rule = "title: Mark\nseverity: low\nmessage: A mark.\ntext: {regex: WIP}\n"
	engine, err := Load(Options{Team: fstest.MapFS{
		"rules/in-commits.yaml": {Data: []byte("id: in-commits\nlanguages: [commit-message]\n" + rule)},
		"rules/anywhere.yaml":   {Data: []byte("id: anywhere\n" + rule)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	got := engine.Project(nil).ReviewCommit(t.Context(), []byte("WIP\n"))
	if !engine.JudgesCommits() || len(got) != 1 || got[0].Rule != "in-commits" {
		t.Errorf("got %v, want one match of in-commits", got)
	}
}
