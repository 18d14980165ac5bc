package hook

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lookover/review"
)

const (
	head    = "import os\nfrom flask import request\ndef view():\n"
	oldFlaw = "    os.system('ping ' + request.args['host'])\n"
	newFlaw = "    eval(request.args['code'])\n"
)

func quoted(s string) string {
	text, _ := json.Marshal(s)
	return string(text)
}

// edited returns the event of an edit that left a file with some text, outside any repository.
func edited(t testing.TB, text, input, response string) []byte {
	file := filepath.Join(t.TempDir(), "a.py")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return []byte(`{"hook_event_name": "PostToolUse", "tool_name": "Edit", "tool_input": {"file_path": ` + quoted(file) + input + `}, "tool_response": ` + response + `}`)
}

func TestTheModelHearsOnlyWhatTheEditIntroduced(t *testing.T) {
	strs := `"old_string": "    pass\n", "new_string": ` + quoted(newFlaw)
	patch := `{"originalFile": null, "structuredPatch": [{"newStart": 4, "lines": [` + quoted(" "+oldFlaw[:len(oldFlaw)-1]) + `, "-    pass", ` + quoted("+"+newFlaw[:len(newFlaw)-1]) + `]}]}`
	for name, test := range map[string]struct{ input, response, want string }{
		"original":           {"", `{"originalFile": ` + quoted(head+oldFlaw) + `}`, "code"},
		"patch":              {"", patch, "code"},
		"strings":            {", " + strs, `{"originalFile": null, "structuredPatch": []}`, "code"},
		"several edits":      {`, "edits": [{` + strs + `}]`, `"done"`, "code"},
		"patch does not fit": {", " + strs, `{"structuredPatch": [{"newStart": 90, "lines": ["+x"]}]}`, "code"},
		"created":            {"", `{"type": "create"}`, "code command"},
		"no evidence":        {"", "null", "code command"},
		"not written":        {"", `{"staged": true}`, ""},
		"nothing new":        {"", `{"originalFile": ` + quoted(head+newFlaw+oldFlaw) + `}`, ""},
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			event := edited(t, strings.ReplaceAll(head+oldFlaw+newFlaw, "\n", lineEnd), test.input, test.response)
			reply := Answer(t.Context(), review.New(review.Options{}), "", event)
			var heard []string
			for _, rule := range []string{"code", "command"} {
				if reply.Specific != nil && strings.Contains(reply.Specific.Context, rule+"-injection") {
					heard = append(heard, rule)
				}
			}
			if strings.Join(heard, " ") != test.want || reply.SystemMessage != "" || test.want == "" && reply != (Reply{}) {
				t.Errorf("%s: the model heard %q, want %q; reply %+v", name, heard, test.want, reply)
			}
		}
	}
}

func TestTheUserHearsOfAnAddedSuppression(t *testing.T) {
	event := edited(t, head+"    # lookover:ignore command-injection\n"+oldFlaw, "", `{"originalFile": `+quoted(head+oldFlaw)+`}`)
	if reply := Answer(t.Context(), review.New(review.Options{}), "", event); reply.Specific != nil || !strings.Contains(reply.SystemMessage, "a.py:4") {
		t.Errorf("got %+v", reply)
	}
}

func TestTheModelHearsThatAnEditedFileWasNotRead(t *testing.T) {
	event := edited(t, head+strings.Repeat("# filler\n", 1<<20), "", `{"type": "create"}`)
	reply := Answer(t.Context(), review.New(review.Options{}), "", event)
	if reply.Specific == nil || !strings.Contains(reply.Specific.Context, "a.py (too-large)") || strings.Contains(reply.Specific.Context, "\n") {
		t.Errorf("got %+v for the model", reply.Specific)
	}
}

func TestAReviewThatOutlastsTheLimitIsOwnedUpTo(t *testing.T) {
	stuck := func(context.Context) answer {
		<-t.Context().Done()
		return answer{}
	}
	for at, modelHears := range map[moment]bool{afterTool: true, turnEnd: false} {
		said := within(t.Context(), 0, at, stuck)
		if !strings.Contains(said.toUser, "ran out of time") || (said.toModel != "") != modelHears {
			t.Errorf("%d: got %+v", at, said)
		}
	}
}

// FuzzEvent stops short of the review, so that no made-up path is ever read.
func FuzzEvent(f *testing.F) {
	f.Add([]byte(`{"file_path": "a", "old_string": "a", "new_string": "b", "replace_all": true}`), []byte(`{"structuredPatch": [{"newStart": 0, "lines": ["", "-a", "\\ x"]}]}`))
	f.Add([]byte(`{"path": "a", "edits": [{"new_string": "view"}, 7]}`), []byte(`{"structuredPatch": [{"newStart": 2, "lines": []}, {"newStart": -1}]}`))
	f.Add([]byte(`"*** Begin Patch\n*** Move to: b\n*** Update File: a\n@@\n\n-a\n+def view():"`), []byte(`null`))
	file := filepath.Join(f.TempDir(), "a.py")
	if err := os.WriteFile(file, []byte(head), 0o644); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, rawInput, rawResponse []byte) {
		edits, _ := event{tool: "Edit", input: rawInput, response: rawResponse}.edits()
		for _, e := range edits {
			e.file = file
			if before, known := e.textBefore(int64(len(head))); !known && before != "" {
				t.Errorf("an unknown text is %q", before)
			}
		}
	})
}
