package hook

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// writingTools are the agents' tools that write files. Some agents ignore a hook's matcher, and send every tool's event.
var writingTools = []string{
	"Write", "Edit", "MultiEdit", "NotebookEdit", "", // Claude Code; Cursor and Copilot CLI use these names too
	"apply_patch",           // Codex, Copilot CLI, VS Code
	"write_file", "replace", // Gemini CLI
	"create", "edit", "str_replace_editor", // Copilot CLI
	"create_file", "replace_string_in_file", "multi_replace_string_in_file", "insert_edit_into_file", "edit_notebook_file", // VS Code
}

// edit is what an event says of one written file.
type edit struct {
	file string
	// original, patch and replacements are evidence of what it held before, the best first.
	original     *string
	patch        []hunk
	replacements []replacement
}

type replacement struct {
	was, now string
	all      bool
}

type hunk struct {
	NewStart int      `json:"newStart"`
	Lines    []string `json:"lines"`
}

// toolInput has the arguments of every writing tool.
type toolInput struct {
	File         string      `json:"file_path"`
	Notebook     string      `json:"notebook_path"`
	CopilotFile  string      `json:"path"`
	VSCodeFile   string      `json:"filePath"`
	Old          string      `json:"old_string"`
	New          string      `json:"new_string"`
	CopilotOld   string      `json:"old_str"`
	CopilotNew   string      `json:"new_str"`
	VSCodeOld    string      `json:"oldString"`
	VSCodeNew    string      `json:"newString"`
	All          bool        `json:"replace_all"`
	GeminiAll    bool        `json:"allow_multiple"`
	Command      string      `json:"command"`
	Patch        string      `json:"input"`
	Edits        []toolInput `json:"edits"`
	Replacements []toolInput `json:"replacements"`
}

func (t toolInput) file() string { return cmp.Or(t.File, t.Notebook, t.CopilotFile, t.VSCodeFile) }

func (t toolInput) replacement() replacement {
	return replacement{cmp.Or(t.Old, t.CopilotOld, t.VSCodeOld), cmp.Or(t.New, t.CopilotNew, t.VSCodeNew), t.All || t.GeminiAll}
}

// toolResponse has no field that can be relied on to be there.
type toolResponse struct {
	Type             string  `json:"type"`
	Original         *string `json:"originalFile"`
	OriginalNotebook *string `json:"original_file"`
	Patch            []hunk  `json:"structuredPatch"`
	// Staged means that the file was not written.
	Staged bool `json:"staged"`
	Gemini struct {
		Original *string `json:"originalContent"`
	} `json:"returnDisplay"`
}

// edits returns the files that the event's tool wrote.
func (e event) edits() ([]edit, error) {
	if !slices.Contains(writingTools, e.tool) {
		return nil, nil
	}
	var input toolInput
	var response toolResponse
	// A field of an unexpected type is left empty, and the others are still read. Arguments may come as a string: JSON, or a patch.
	var text string
	if json.Unmarshal(e.input, &text) == nil {
		_ = json.Unmarshal([]byte(text), &input)
	} else {
		_ = json.Unmarshal(e.input, &input)
	}
	_ = json.Unmarshal(e.response, &response)
	if response.Staged || input.Command == "view" {
		return nil, nil
	}
	if patch := cmp.Or(input.Command, input.Patch, text); input.file() == "" && strings.Contains(patch, "*** Begin Patch") {
		return patchEdits(patch), nil
	}
	steps := slices.Concat(input.Edits, input.Replacements)
	if len(steps) == 0 {
		steps = []toolInput{input}
	}
	var edits []edit
	for _, step := range steps {
		file := cmp.Or(step.file(), input.file())
		if file == "" {
			return nil, errors.New("the hook's input has no tool_input.file_path")
		}
		i := slices.IndexFunc(edits, func(e edit) bool { return e.file == file })
		if i < 0 {
			i, edits = len(edits), append(edits, edit{file: file})
		}
		edits[i].replacements = append(edits[i].replacements, step.replacement())
	}
	edits[0].original, edits[0].patch = cmp.Or(response.Original, response.OriginalNotebook, response.Gemini.Original), response.Patch
	if edits[0].original == nil && response.Type == "create" {
		edits[0].original = new("")
	}
	return edits, nil
}

// patchEdits reads the format of apply_patch, whose hunks have no line numbers: each is a replacement, with its context.
func patchEdits(patch string) []edit {
	var edits []edit
	inUpdate := false
	for line := range strings.Lines(withLF(patch)) {
		header, name, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch {
		case strings.HasPrefix(line, "*** ") && header == "*** Move to" && inUpdate:
			edits[len(edits)-1].file = name
		case strings.HasPrefix(line, "*** "):
			// A file that is added may replace one, so nothing is known of what it held.
			if inUpdate = header == "*** Update File"; inUpdate || header == "*** Add File" {
				edits = append(edits, edit{file: name})
			}
		case inUpdate:
			edits[len(edits)-1].addPatchLine(line)
		}
	}
	for i := range edits {
		edits[i].replacements = slices.DeleteFunc(edits[i].replacements, func(r replacement) bool { return r.was == r.now })
	}
	return edits
}

func (e *edit) addPatchLine(line string) {
	if len(e.replacements) == 0 || strings.HasPrefix(line, "@@") {
		e.replacements = append(e.replacements, replacement{})
	}
	r := &e.replacements[len(e.replacements)-1]
	switch line[0] {
	case '@':
	case '-':
		r.was += line[1:]
	case '+':
		r.now += line[1:]
	default:
		context := strings.TrimPrefix(line, " ")
		r.was, r.now = r.was+context, r.now+context
	}
}
