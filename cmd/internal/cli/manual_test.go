package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lookover/review/finding"
)

// A generated part of a page lies between these comments.
var generatedPart = regexp.MustCompile(`(?s)(<!-- generated: (\S+) -->\n).*?(<!-- end -->)`)

func TestTheReferenceIsCurrent(t *testing.T) {
	parts := map[string]string{
		"commands":      commandSections((&app{}).rootCommand()),
		"config-keys":   fieldTables(t, "review/internal/project", "key", "Config"),
		"report-fields": fieldTables(t, "review/finding", "json", "Report"),
		"route-fields":  fieldTables(t, "review/finding", "json", "RouteMap"),
	}
	t.Run("outside any project", func(t *testing.T) {
		leaveProject(t)
		parts["standards"], parts["thresholds"] = standardSections(t), thresholdTable(t)
		parts["tools"], parts["prompts"] = serverSections(t)
	})
	pages, _ := filepath.Glob(repository + "/docs/reference/*.md") // The pattern is valid.
	for _, page := range pages {
		old := readPage(t, page)
		current := generatedPart.ReplaceAllStringFunc(old, func(part string) string {
			match := generatedPart.FindStringSubmatch(part)
			defer delete(parts, match[2])
			return match[1] + "\n" + strings.TrimSpace(parts[match[2]]) + "\n\n" + match[3]
		})
		if current == old {
			continue
		}
		if !*update {
			t.Errorf("%s is stale; run: go test ./cmd/internal/cli -update", filepath.Base(page))
		} else if err := os.WriteFile(page, []byte(current), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name := range parts {
		t.Errorf("no page has the part %q", name)
	}
}

func TestTheReadmeShowsRealOutput(t *testing.T) {
	_, shown, _ := strings.Cut(readPage(t, repository+"/README.md"), "```text\n")
	shown, _, found := strings.Cut(shown, "```")
	t.Chdir(repository)
	var output strings.Builder
	Run(t.Context(), []string{"review", "testdata/sample", "--no-external"}, nil, &output, &output)
	if !found || !strings.HasPrefix(output.String(), shown) {
		t.Errorf("the README does not show the start of:\n%s", &output)
	}
}

func readPage(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// leaveProject moves a test to an empty folder, with an empty home.
func leaveProject(t *testing.T) {
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME"} {
		t.Setenv(name, t.TempDir())
	}
	t.Chdir(t.TempDir())
}

// listed decodes what a command such as "rules" lists.
func listed[T any](t *testing.T, command string) (entries []T) {
	t.Helper()
	var output strings.Builder
	Run(t.Context(), []string{command, "--format", "json"}, nil, &output, &output)
	if err := json.Unmarshal([]byte(output.String()), &entries); err != nil {
		t.Fatalf("%v in %s", err, &output)
	}
	return entries
}

func table(head []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	line := func(cells []string) string {
		return "| " + strings.NewReplacer("|", `\|`, "\t", " | ").Replace(strings.Join(cells, "\t")) + " |\n"
	}
	text := "\n" + line(head) + "|" + strings.Repeat("---|", len(head)) + "\n"
	for _, row := range rows {
		text += line(row)
	}
	return text
}

func code(words ...string) string { return "`" + strings.Join(words, "`, `") + "`" }

// prose keeps a help text's flags and indented commands from being read as Markdown.
func prose(help string) string {
	paragraphs := strings.Split(help, "\n\n")
	for i, text := range paragraphs {
		if strings.HasPrefix(text, "  ") {
			paragraphs[i] = "```sh" + strings.ReplaceAll("\n"+text, "\n  ", "\n") + "\n```"
		} else {
			paragraphs[i] = regexp.MustCompile(`--[a-z-]+`).ReplaceAllString(strings.ReplaceAll(text, "\n", " "), "`$0`")
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

func commandSections(parent *cobra.Command) (text string) {
	for _, cmd := range parent.Commands() {
		about := cmp.Or(cmd.Long, cmd.Short+".")
		if cmd.Long == parent.Long {
			about = cmd.Short + "."
		}
		text += fmt.Sprintf("\n### %s\n\n`%s %s`\n\n%s\n", strings.TrimPrefix(cmd.CommandPath(), "lookover "), parent.CommandPath(), cmd.Use, prose(about))
		if cmd.Example != "" {
			text += "\n" + prose(cmd.Example) + "\n"
		}
		var rows [][]string
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(f)
			name, preset := code(strings.TrimSpace("--"+f.Name+" "+value)), ""
			if f.Shorthand != "" {
				name += ", " + code("-"+f.Shorthand)
			}
			if !slices.Contains([]string{"", "false", "[]"}, f.DefValue) {
				preset = code(f.DefValue)
			}
			rows = append(rows, []string{name, preset, prose(usage)})
		})
		text += table([]string{"Flag", "Default", "Meaning"}, rows) + commandSections(cmd)
	}
	return text
}

func standardSections(t *testing.T) (text string) {
	security := map[string]bool{}
	for _, rule := range listed[finding.Rule](t, "rules") {
		security[rule.ID] = rule.Category == finding.Security
	}
	for _, s := range listed[finding.Standard](t, "standards") {
		text += fmt.Sprintf("\n### %s\n\n%s. %s\n", s.ID, s.Name, prose(s.Summary))
		if own := slices.DeleteFunc(s.Rules, func(id string) bool { return security[id] }); len(own) > 0 {
			text += "\nRules: " + code(own...) + ".\n"
		}
		text += "\nNot checked:\n\n- " + strings.Join(s.NotChecked, "\n- ") + "\n"
	}
	return text
}

func thresholdTable(t *testing.T) string {
	var rows [][]string
	for _, rule := range listed[finding.Rule](t, "rules") {
		for _, name := range slices.Sorted(maps.Keys(rule.Thresholds)) {
			rows = append(rows, []string{code(name), fmt.Sprint(rule.Thresholds[name]), code(rule.ID)})
		}
	}
	return table([]string{"Threshold", "Default", "Rule"}, rows)
}

// offered is a tool or a prompt, as the server lists it.
type offered struct {
	Name, Description string
	Arguments         []struct {
		Name, Description string
		Required          bool
	}
	InputSchema struct {
		Required   []string
		Properties map[string]struct {
			Type, Description string
			Enum              []string
		}
	}
}

func serverSections(t *testing.T) (tools, prompts string) {
	const session = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"manual","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
{"jsonrpc":"2.0","id":1,"method":"tools/list"}
{"jsonrpc":"2.0","id":2,"method":"prompts/list"}
`
	var output, log strings.Builder
	Run(t.Context(), []string{"serve"}, strings.NewReader(session), &output, &log)
	var replies struct {
		Result struct{ Tools, Prompts []offered }
	}
	for line := range strings.Lines(output.String()) {
		if err := json.Unmarshal([]byte(line), &replies); err != nil {
			t.Fatalf("%v in %s\n%s", err, line, &log)
		}
	}
	required := map[bool]string{true: " (required)"}
	for _, tool := range replies.Result.Tools {
		var rows [][]string
		for _, name := range slices.Sorted(maps.Keys(tool.InputSchema.Properties)) {
			p := tool.InputSchema.Properties[name]
			if p.Enum != nil {
				p.Type = code(p.Enum...)
			}
			rows = append(rows, []string{code(name) + required[slices.Contains(tool.InputSchema.Required, name)], p.Type, p.Description})
		}
		tools += fmt.Sprintf("\n### %s\n\n%s\n", code(tool.Name), tool.Description) + table([]string{"Argument", "Takes", "Meaning"}, rows)
	}
	var rows [][]string
	for _, prompt := range replies.Result.Prompts {
		var arguments []string
		for _, a := range prompt.Arguments {
			arguments = append(arguments, code(a.Name)+required[a.Required]+": "+a.Description)
		}
		rows = append(rows, []string{code(prompt.Name), prompt.Description, strings.Join(arguments, " ")})
	}
	return tools, table([]string{"Prompt", "Task", "Arguments"}, rows)
}
