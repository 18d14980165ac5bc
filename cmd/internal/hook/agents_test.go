package hook

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lookover/review"
)

// Each reply is compared whole, since some agents refuse a field that their schema lacks.
func TestEachAgentIsAnsweredInItsOwnFields(t *testing.T) {
	const (
		afterTool = `{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"TEXT"}}`
		block     = `{"decision":"block","reason":"TEXT"}`
	)
	patch := quoted("*** Begin Patch\n*** Delete File: gone.py\n*** Update File: old.py\n*** Move to: a.py\n@@ def view():\n " +
		oldFlaw + "+" + newFlaw + "*** End of File\n*** End Patch\n")
	was, now := quoted(oldFlaw), quoted(oldFlaw+newFlaw)
	for name, agent := range map[string]struct{ common, start, started, edit, edited, end, ended, again string }{
		"claude": {
			`"session_id": "s", "cwd": DIR`, `"hook_event_name": "UserPromptSubmit"`, `{}`,
			`"hook_event_name": "PostToolUse", "tool_name": "Write", "tool_input": {"file_path": "a.py"}`, afterTool,
			`"hook_event_name": "Stop"`, `{"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"TEXT"}}`, `"stop_hook_active": true`,
		},
		"codex": {
			`"session_id": "s", "turn_id": "t", "cwd": DIR, "transcript_path": null`, `"hook_event_name": "UserPromptSubmit"`, `{}`,
			`"hook_event_name": "PostToolUse", "tool_name": "apply_patch", "tool_input": {"command": ` + patch + `}, "tool_response": "ok"`,
			afterTool,
			`"hook_event_name": "Stop"`, block, `"stop_hook_active": true`,
		},
		"cursor": {
			`"conversation_id": "s", "workspace_roots": [DIR]`, `"hook_event_name": "beforeSubmitPrompt"`, `{"continue":true}`,
			`"hook_event_name": "postToolUse", "tool_name": "Write", "tool_input": {"file_path": "a.py"}`, `{"additional_context":"TEXT"}`,
			`"hook_event_name": "stop", "status": "completed"`, `{"followup_message":"TEXT"}`, `"loop_count": 1`,
		},
		"gemini": {
			`"session_id": "s", "cwd": DIR, "timestamp": "2026-01-01T00:00:00Z"`, `"hook_event_name": "BeforeAgent"`, `{}`,
			`"hook_event_name": "AfterTool", "tool_name": "write_file", "tool_input": {"file_path": "a.py"}`,
			strings.Replace(afterTool, "PostToolUse", "AfterTool", 1),
			`"hook_event_name": "AfterAgent"`, `{"decision":"deny","reason":"TEXT"}`, `"stop_hook_active": true`,
		},
		"copilot": {
			`"sessionId": "s", "cwd": DIR, "timestamp": 1`, `"prompt": "Go on."`, `{}`,
			`"toolName": "edit", "toolResult": {}, "toolArgs": ` + quoted(`{"path": "a.py", "old_str": `+was+`, "new_str": `+now+`}`),
			`{"additionalContext":"TEXT"}`, `"stopReason": "end_turn"`, block, `"stop_hook_active": true`,
		},
		"vscode": {
			`"session_id": "s", "cwd": DIR, "timestamp": "2026-01-01T00:00:00Z"`, `"hook_event_name": "UserPromptSubmit"`, `{}`,
			`"hook_event_name": "PostToolUse", "tool_name": "multi_replace_string_in_file", ` +
				`"tool_input": {"replacements": [{"filePath": "a.py", "oldString": ` + was + `, "newString": ` + now + `}]}`, afterTool,
			`"hook_event_name": "Stop"`, `{"hookSpecificOutput":{"hookEventName":"Stop","decision":"block","reason":"TEXT"}}`,
			`"stop_hook_active": true`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, memory := t.TempDir(), Memory(t.TempDir())
			if out, err := exec.Command("git", "init", "-q", dir).CombinedOutput(); err != nil {
				t.Skipf("git init: %v %s", err, out)
			}
			onlyNewFlaw := regexp.MustCompile(`"Lookover has 1 [^\\]*\\n- a.py:5 critical code-injection(?:[^"\\]|\\.)*"`)
			expect := func(text, fields, want string) {
				t.Helper()
				if err := os.WriteFile(filepath.Join(dir, "a.py"), []byte(head+text), 0o644); err != nil {
					t.Fatal(err)
				}
				input := "{" + strings.Replace(agent.common, "DIR", quoted(dir), 1) + ", " + fields + "}"
				reply := Answer(t.Context(), review.New(review.Options{}), memory, []byte(input))
				if strings.Contains(reply.SystemMessage, "still has") {
					reply.SystemMessage = ""
				}
				if got, _ := json.Marshal(reply); onlyNewFlaw.ReplaceAllString(string(got), `"TEXT"`) != want {
					t.Errorf("%s\ngot  %s\nwant %s", input, got, want)
				}
			}
			expect(oldFlaw, agent.start, agent.started)
			expect(oldFlaw+newFlaw, agent.edit, agent.edited)
			expect(oldFlaw+newFlaw, agent.end+", "+agent.again, `{}`)
			expect(oldFlaw+newFlaw, agent.end, agent.ended)
		})
	}
}

func TestMemoryIsPrivateAndBounded(t *testing.T) {
	memory := Memory(filepath.Join(t.TempDir(), "turns"))
	for i := range 2 * maxTurns {
		if err := memory.save(strings.Repeat("s", i+1), "", turn{}); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob(filepath.Join(string(memory), "*.turn"))
	if len(files) != maxTurns {
		t.Errorf("%d turns are kept", len(files))
	}
	for _, path := range append(files, string(memory)) {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is open to others (%v)", path, err)
		}
	}
}
