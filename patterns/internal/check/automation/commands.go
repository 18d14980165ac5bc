package automation

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
)

// commandsOf returns the commands of a file that holds one of some keywords.
func commandsOf(f *check.File, keywords string) []*shell.Command {
	if !check.Holds(f.Text, keywords) {
		return nil
	}
	if f.Language == "yaml" {
		return commandsInYAML(f, keywords)
	}
	script := check.Once(f, parseScript)
	// The other formats have syntax of their own among their commands.
	if f.Language == "shell" {
		f.UnreadWith(keywords, script.Unread, "shell")
	}
	return script.Commands
}

func parseScript(f *check.File) *shell.Script {
	switch f.Language {
	case "dockerfile":
		return shell.OfDockerfile(instructionsOf(f))
	case "makefile":
		return shell.Makefile(f.Text)
	}
	return shell.Parse(f.Path, f.Text)
}

func instructionsOf(f *check.File) []shell.Instruction {
	return check.Once(f, func(f *check.File) []shell.Instruction { return shell.Dockerfile(f.Text) })
}

// proseKeys hold text for people, which may show a command.
const proseKeys = "name title description summary body message msg help usage note notes comment placeholder " +
	"example examples doc docs header footer label instructions"

// commandsInYAML takes any value for a script, as each tool has its own keys for them. Other text gives no known program.
func commandsInYAML(f *check.File, keywords string) []*shell.Command {
	script := &shell.Script{}
	for _, document := range f.YAML(keywords) {
		for n, above := range document.All() {
			switch list := n.Scalars(); {
			case n.Kind == yamltree.List && words.OneOf(n.Key, "command cmd entrypoint test args"):
				addList(script, n, above[len(above)-1], list)
			case n.Kind != yamltree.Scalar:
			case n.Key == "name" && check.Holds([]byte(n.Value), keywords):
				addVariable(script, n.Value, above[len(above)-1].Get("value"))
			case check.Holds([]byte(n.Key), keywords):
				addVariable(script, n.Key, n)
			case check.Holds([]byte(n.Value), keywords) && !words.Of(n.Key).EndsIn(proseKeys):
				script.AddScalar(n)
			}
		}
	}
	return script.Commands
}

// addList reads a command that is a list of words. Kubernetes parts it into command and args.
func addList(script *shell.Script, n, parent *yamltree.Node, list []*yamltree.Node) {
	switch {
	case n.Key == "args":
		list = slices.Concat(parent.Get("command").Scalars(), list)
	case parent.Get("args").Kind == yamltree.List:
		return
	case len(list) > 0 && list[0].Value == "CMD":
		list = list[1:]
	}
	script.AddList(list)
}

func addVariable(script *shell.Script, name string, value *yamltree.Node) {
	set := shell.Assignment{Name: name, Value: shell.Word{Text: value.Value}, Span: value.Entry()}
	script.Commands = append(script.Commands, &shell.Command{Sets: []shell.Assignment{set}})
}
