package automation

import (
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
	"lookover/review/finding"
)

// The parts of the github context that someone else words, by the event's object.
const (
	textFields   = "title body"
	headFields   = "head.ref head.label head.repo.default_branch head.repo.description head.repo.homepage"
	commitFields = "message author.name author.email committer.name committer.email"
)

// eventFields lists, for each object, its fields that anyone can word.
var eventFields = [...][2]string{
	{"github", "head_ref"},
	{"github.event.issue", textFields},
	{"github.event.discussion", textFields},
	{"github.event.pull_request", textFields + " " + headFields},
	{"github.event.comment", "body"},
	{"github.event.answer", "body"},
	{"github.event.review", "body"},
	{"github.event.review_comment", "body"},
	{"github.event.changes", "title.from body.from"},
	{"github.event.pages.*", "page_name title"},
	{"github.event.commits.*", commitFields},
	{"github.event.head_commit", commitFields},
	{"github.event.merge_group.head_commit", commitFields},
	{"github.event.workflow_run", "display_title head_branch head_repository.description"},
	{"github.event.workflow_run.head_commit", commitFields},
	{"github.event.workflow_run.pull_requests.*", headFields},
	{"github.event.check_suite", "head_branch"},
	{"github.event.check_suite.head_commit", commitFields},
	{"github.event.check_run.check_suite", "head_branch"},
}

// writersFields take write access to word.
const writersFields = "github.event.release.body github.event.inputs.title github.event.inputs.body github.event.inputs.message"

// revisions name the code of a contribution.
const revisions = "github.head_ref github.event.pull_request.head.sha github.event.pull_request.head.ref " +
	"github.event.pull_request.merge_commit_sha github.event.workflow_run.head_sha github.event.workflow_run.head_branch " +
	"github.event.workflow_run.head_commit.id"

// ofEvent says what a part of the github context holds.
func ofEvent(r reference) taint {
	t := taint{revision: words.OneOf(r.path, revisions), Belief: facts.Belief{Confidence: finding.HighConfidence}}
	byWriter := words.OneOf(r.path, writersFields) ||
		strings.HasPrefix(r.path, "github.event.client_payload.") && words.Of(r.path).EndsIn("title body message")
	if byWriter {
		t.source = r.path
		return t.doubted(facts.BehindPermission, true)
	}
	for _, object := range eventFields {
		for field := range strings.FieldsSeq(object[1]) {
			if r.covers(object[0] + "." + field) {
				t.source = r.path
			}
		}
	}
	return t
}

// covers reports whether the reference is to a path, or prints an object that holds it.
func (r reference) covers(path string) bool {
	own, other := strings.Split(r.path, "."), strings.Split(path, ".")
	if len(own) > len(other) || len(own) < len(other) && !r.whole {
		return false
	}
	for i, key := range own {
		if key != other[i] && key != "*" && other[i] != "*" {
			return false
		}
	}
	return true
}

// anyFiles stands for every output whose name ends so.
const anyFiles = "*_files"

// actionOf returns the action that a step uses, without its version.
func actionOf(step *yamltree.Node) string {
	action, _, _ := strings.Cut(strings.ToLower(step.Get("uses").Value), "@")
	return action
}

// outputsOf returns what a contributor words among the outputs of a widely used action: the names of files and branches.
func outputsOf(step *yamltree.Node) values {
	var names string
	switch actionOf(step) {
	case "tj-actions/changed-files", "step-security/changed-files":
		names = anyFiles
	case "dorny/paths-filter":
		if words.OneOf(step.Get("with", "list-files").Value, "csv json") { // Its other formats are quoted for a shell.
			names = anyFiles
		}
	case "jitterbit/get-changed-files", "ana06/get-changed-files":
		names = "all added modified removed renamed added_modified"
	case "xt0rted/pull-request-comment-branch", "eficode/resolve-pr-refs":
		names = "head_ref"
	case "tj-actions/branch-names":
		names = "current_branch head_ref_branch"
	}
	outputs := values{}
	for name := range strings.FieldsSeq(names) {
		outputs[name] = taint{source: "steps." + step.Get("id").Value + ".outputs", Belief: facts.Belief{Confidence: finding.MediumConfidence}}
	}
	return outputs
}

// publishedInputs returns the inputs of an action that other projects call, who may pass it an issue's title or a
// branch's name. It leaves out those that are meant as code, are secrets, or only switch something on.
func publishedInputs(action definition) values {
	given := values{}
	for _, input := range action.Get("inputs").Children {
		isCode := words.Of(input.Key).Has("command* cmd script* run arg* flag* option* opts param* extra* shell packages")
		isSwitch := words.OneOf(input.Get("default").Value, "true false") || input.Get("type").Value == "boolean"
		if !isCode && !isSwitch && words.CredentialOf(input.Key) == words.NoCredential {
			given.set("inputs."+input.Key, taint{source: "inputs." + input.Key, Belief: facts.Belief{Confidence: finding.MediumConfidence}})
		}
	}
	return given
}
