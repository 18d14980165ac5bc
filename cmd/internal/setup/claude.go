package setup

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
)

// These are Claude Code's rules for all of our tools, none of which writes. A plugin's tools have names of their own.
const (
	serverRule = "mcp__" + ourName
	pluginRule = "mcp__plugin_" + ourName + "_" + ourName
)

// allow adds a rule to permissions.allow.
func allow(doc *document, rule string) error {
	rules, err := doc.top().ensureList("permissions", "allow")
	if err != nil {
		return err
	}
	if listed, _ := decode[[]string](rules); !slices.Contains(listed, rule) {
		rules.add("", encode(rule))
	}
	return nil
}

// disallow takes a rule out of permissions.allow, and reports whether it was there.
func disallow(doc *document, rule string) (found bool) {
	rules, ok := doc.top().at("permissions", "allow")
	if !ok {
		return false
	}
	for i, child := range slices.Backward(rules.children()) {
		if listed, _ := decode[string](child); listed == rule {
			rules.remove(i)
			found = true
		}
	}
	if found {
		doc.top().pruneList("permissions", "allow")
	}
	return found
}

// claudeSettings is what concerns us in one of Claude Code's settings files.
type claudeSettings struct {
	file           string
	EnabledPlugins map[string]bool
	Permissions    struct{ Allow, Ask, Deny []string }
}

// readClaudeSettings returns the settings that apply in the project, those that overrule the others last.
func (m Machine) readClaudeSettings() (all []claudeSettings) {
	files := []string{under(m.claudeDir(), "settings.json")}
	if m.InProject() {
		files = append(files, under(m.Project, ".claude/settings.json"), under(m.Project, ".claude/settings.local.json"))
	}
	for _, file := range files {
		content, readErr := readConfig(file)
		if doc, err := parseDocument(content); err == nil && readErr == nil {
			settings, _ := decode[claudeSettings](doc.top()) // A field of another shape says nothing.
			settings.file = file
			all = append(all, settings)
		}
	}
	return all
}

// checkPermission says whether the tools under a rule run without a question.
func checkPermission(name string, m Machine, rule string, lacking State, remedy string) Check {
	covers := func(rules []string) bool { return slices.Contains(rules, rule) || slices.Contains(rules, rule+"__*") }
	check := Check{name, lacking, "every call asks for permission, as permissions.allow lacks " + rule, remedy}
	for _, s := range m.readClaudeSettings() {
		if covers(s.Permissions.Deny) || covers(s.Permissions.Ask) {
			return Check{name, lacking, s.file + " has " + rule + " under permissions.deny or ask, which overrules allow", "take it out there"}
		}
		if covers(s.Permissions.Allow) {
			check = Check{Name: name, State: OK, Detail: s.file + " lets the tools run without asking"}
		}
	}
	return check
}

// checkPlugin returns nothing unless our plugin is switched on, from whichever marketplace.
func checkPlugin(m Machine) []Check {
	const name = "claude-code plugin"
	enabledIn := map[string]string{}
	for _, s := range m.readClaudeSettings() {
		for plugin, enabled := range s.EnabledPlugins {
			if delete(enabledIn, plugin); enabled && strings.HasPrefix(plugin, ourName+"@") {
				enabledIn[plugin] = s.file
			}
		}
	}
	if len(enabledIn) == 0 {
		return nil
	}
	check := Check{Name: name, State: OK, Detail: "enabled in " + slices.Min(slices.Collect(maps.Values(enabledIn)))}
	if _, err := exec.LookPath(ourName); err != nil {
		check.State, check.Remedy = Problem, "put lookover on PATH, where the plugin looks for it"
		check.Detail += ", but lookover is not on PATH"
	}
	return []Check{check, checkPermission(name+" permission", m, pluginRule, Note, "in Claude Code, run /permissions and allow "+pluginRule)}
}
