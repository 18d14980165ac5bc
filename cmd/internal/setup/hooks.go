package setup

import (
	"path/filepath"
	"slices"
	"strings"
)

// A hookGroup is one element of an event's list in Claude Code's settings.
type hookGroup struct {
	Matcher string `json:"matcher,omitempty"`
	Hooks   []hook `json:"hooks"`
}

type hook struct {
	Type    string `json:"type"`
	Command string `json:"command"`
	// Timeout is in seconds.
	Timeout int `json:"timeout,omitempty"`
}

type hookEvent struct {
	name  string
	group hookGroup
}

// hookEvents are the two hooks: one after each edit, one at the end of a turn.
func hookEvents(program string) []hookEvent {
	command := shellWord(filepath.ToSlash(program)) + " hook"
	return []hookEvent{
		{"PostToolUse", hookGroup{"Write|Edit|MultiEdit", []hook{{"command", command, 30}}}},
		{"Stop", hookGroup{"", []hook{{"command", command, 60}}}},
	}
}

func (e hookEvent) command() string { return e.group.Hooks[0].Command }

// hookProgram returns the program of a "PROGRAM hook" command line.
func hookProgram(command string) (string, bool) {
	program, ok := strings.CutSuffix(strings.TrimSpace(command), " hook")
	return strings.ReplaceAll(strings.Trim(strings.TrimSpace(program), `'"`), `'\''`, "'"), ok
}

// owns reports whether a hook is this or another Lookover's, and no more than that.
func (e hookEvent) owns(command string) bool {
	program, ok := hookProgram(command)
	return command == e.command() || ok && isLookover(program) && !strings.ContainsAny(program, ";&|")
}

// visit calls found for each of our hooks under the event, last first, so that found may remove it.
func (e hookEvent) visit(doc *document, found func(groups node, group int, hooks node, i int, command string)) {
	events, ok := doc.top().member("hooks")
	if !ok {
		return
	}
	groups, ok := events.member(e.name)
	if !ok {
		return
	}
	for g, group := range slices.Backward(groups.children()) {
		hooks, ok := group.member("hooks")
		if !ok {
			continue
		}
		for i, child := range slices.Backward(hooks.children()) {
			if h, _ := decode[hook](child); e.owns(h.Command) {
				found(groups, g, hooks, i, h.Command)
			}
		}
	}
}

// commands returns the command lines of our hooks under the event.
func (e hookEvent) commands(doc *document) []string {
	var all []string
	e.visit(doc, func(_ node, _ int, _ node, _ int, command string) { all = append(all, command) })
	return all
}

// remove takes our hooks out, and any group that held nothing else.
func (e hookEvent) remove(doc *document) {
	e.visit(doc, func(groups node, group int, hooks node, i int, _ string) {
		if hooks.remove(i); len(hooks.children()) == 0 {
			groups.remove(group)
		}
	})
}

func (e hookEvent) add(doc *document) error {
	events, err := doc.top().ensure("hooks", "{}")
	if err != nil {
		return err
	}
	groups, err := events.ensure(e.name, "[]")
	if err != nil {
		return err
	}
	groups.add("", encode(e.group))
	return nil
}

// putHooks adds the hooks that are missing. One that runs our command is kept as the user has tuned it.
func putHooks(content []byte, program string, force bool) ([]byte, error) {
	doc, err := parseDocument(content)
	if err != nil {
		return nil, err
	}
	for _, event := range hookEvents(program) {
		present := event.commands(doc)
		if slices.Contains(present, event.command()) {
			continue
		}
		if len(present) > 0 && !force {
			return nil, conflict{"a " + event.name + " hook", maskHook(present[0]), event.command()}
		}
		event.remove(doc)
		if err := event.add(doc); err != nil {
			return nil, err
		}
	}
	return doc.bytes(), nil
}

// dropHooks removes our hooks, and reports whether that leaves the file empty.
func dropHooks(content []byte, program string) (rest []byte, empty bool, err error) {
	doc, err := parseDocument(content)
	if err != nil {
		return nil, false, err
	}
	rest = content
	for _, event := range hookEvents(program) {
		if len(event.commands(doc)) == 0 {
			continue
		}
		event.remove(doc)
		events, _ := doc.top().member("hooks")
		events.prune(event.name)
		doc.top().prune("hooks")
		rest, empty = doc.bytes(), doc.isEmpty()
	}
	return rest, empty, nil
}
