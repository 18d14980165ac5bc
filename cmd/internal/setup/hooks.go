package setup

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
)

// A hookFormat is how one client's settings list hooks, and which events Lookover wants there.
type hookFormat struct {
	// start, edit and end name the events of a turn's start, of a finished tool and of a turn's end.
	start, edit, end []string
	// matcher picks the tools that write files. It is "" where the client ignores matchers.
	matcher string
	// flat says that an event lists its hooks directly, not in groups.
	flat bool
	// versioned says that the file needs "version": 1.
	versioned bool
	// spell writes a hook in the client's own fields.
	spell func(command string, seconds int) hook
	// allows is the rule under permissions.allow that lets our tools run unasked, if the client has one.
	allows string
}

// A hookGroup is one element of an event's list, in the layout that is not flat.
type hookGroup struct {
	Matcher string `json:"matcher,omitempty"`
	Hooks   []hook `json:"hooks"`
}

type hook struct {
	Type       string `json:"type,omitempty"`
	Matcher    string `json:"matcher,omitempty"`
	Command    string `json:"command,omitempty"`
	Bash       string `json:"bash,omitempty"`
	PowerShell string `json:"powershell,omitempty"`
	Timeout    int    `json:"timeout,omitempty"`
	TimeoutSec int    `json:"timeoutSec,omitempty"`
}

func (h hook) command() string { return cmp.Or(h.Command, h.Bash) }

func inSeconds(command string, seconds int) hook {
	return hook{Type: "command", Command: command, Timeout: seconds}
}

func inMilliseconds(command string, seconds int) hook { return inSeconds(command, seconds*1000) }

func forEachShell(command string, seconds int) hook {
	h := hook{Type: "command", Bash: command, PowerShell: command, TimeoutSec: seconds}
	if strings.HasPrefix(command, "'") {
		h.PowerShell = "& " + strings.ReplaceAll(command, `'\''`, "''")
	}
	return h
}

// formerMatcher is what earlier releases wrote for Claude Code. No user chose it, so it is brought up to date.
const formerMatcher = "Write|Edit|MultiEdit"

type hookEvent struct {
	name, matcher string
	flat          bool
	hook          hook
}

// events are the hooks that run a program.
func (f hookFormat) events(program string) []hookEvent {
	var events []hookEvent
	add := func(names []string, matcher string, seconds int) {
		for _, name := range names {
			events = append(events, hookEvent{name, matcher, f.flat, f.spell(shellWord(filepath.ToSlash(program))+" hook", seconds)})
		}
	}
	add(f.edit, f.matcher, 30)
	add(f.end, "", 60)
	add(f.start, "", 10)
	return events
}

func (e hookEvent) command() string { return e.hook.command() }

// element is what stands in the event's list.
func (e hookEvent) element() json.RawMessage {
	if !e.flat {
		return encode(hookGroup{e.matcher, []hook{e.hook}})
	}
	e.hook.Matcher = e.matcher
	return encode(e.hook)
}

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

// A placedHook is one of our hooks in a file.
type placedHook struct {
	command string
	// list is the event's, and element the place in it.
	list    node
	element int
	// hooks is the list that holds the hook, at index: its group's, or else the event's.
	hooks node
	index int
}

// find returns our hooks under the event, last first, so that each may be removed in turn.
func (e hookEvent) find(doc *document) (found []placedHook) {
	list, ok := doc.top().at("hooks", e.name)
	if !ok {
		return nil
	}
	look := func(element int, hooks node, index int) {
		if h, _ := decode[hook](hooks.children()[index]); e.owns(h.command()) {
			found = append(found, placedHook{h.command(), list, element, hooks, index})
		}
	}
	for element, child := range slices.Backward(list.children()) {
		if e.flat {
			look(element, list, element)
		} else if hooks, ok := child.member("hooks"); ok {
			for index := range slices.Backward(hooks.children()) {
				look(element, hooks, index)
			}
		}
	}
	return found
}

// isOutdated reports whether a hook is alone in a group that an earlier release wrote.
func (e hookEvent) isOutdated(p placedHook) bool {
	group, _ := decode[hookGroup](p.list.children()[p.element])
	return group.Matcher == formerMatcher && len(group.Hooks) == 1 && strings.HasPrefix(e.matcher, formerMatcher)
}

// remove takes our hooks out, and any group that held nothing else.
func (e hookEvent) remove(doc *document) {
	for _, p := range e.find(doc) {
		if p.hooks.remove(p.index); !e.flat && len(p.hooks.children()) == 0 {
			p.list.remove(p.element)
		}
	}
}

// put adds the hook if it is missing. One that runs our command is kept as the user has tuned it.
func (e hookEvent) put(doc *document, force bool) error {
	present := e.find(doc)
	if i := slices.IndexFunc(present, func(p placedHook) bool { return p.command == e.command() }); i >= 0 {
		if p := present[i]; e.isOutdated(p) {
			group := p.list.children()[p.element]
			group.replace(group.index("matcher"), encode(e.matcher))
		}
		return nil
	}
	if len(present) > 0 && !force {
		return conflict{"a " + e.name + " hook", maskHook(present[0].command), e.command()}
	}
	e.remove(doc)
	list, err := doc.top().ensureList("hooks", e.name)
	if err == nil {
		list.add("", e.element())
	}
	return err
}

// put adds what is missing of our hooks and of the permission for our tools.
func (f hookFormat) put(content []byte, program string, force bool) ([]byte, error) {
	doc, err := parseDocument(content)
	if err != nil {
		return nil, err
	}
	if f.versioned && doc.top().index("version") < 0 {
		doc.top().add("version", encode(1))
	}
	for _, event := range f.events(program) {
		if err := event.put(doc, force); err != nil {
			return nil, err
		}
	}
	if f.allows != "" {
		err = allow(doc, f.allows)
	}
	return doc.bytes(), err
}

// drop removes our hooks and that permission, and reports whether that leaves the file empty.
func (f hookFormat) drop(content []byte, program string) (rest []byte, empty bool, err error) {
	doc, err := parseDocument(content)
	if err != nil {
		return nil, false, err
	}
	changed := f.allows != "" && disallow(doc, f.allows)
	for _, event := range f.events(program) {
		if len(event.find(doc)) > 0 {
			event.remove(doc)
			doc.top().pruneList("hooks", event.name)
			changed = true
		}
	}
	if !changed {
		return content, false, nil
	}
	if top := doc.top(); f.versioned && len(top.children()) == 1 && top.index("version") == 0 {
		top.remove(0)
	}
	return doc.bytes(), doc.isEmpty(), nil
}
