package shell

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/yamltree"
)

// AddScalar adds the script in a value of YAML.
func (s *Script) AddScalar(n *yamltree.Node) {
	r := newReader()
	r.Script = s
	r.read(source{text: withVariablesForActions(n.Value), offsets: n.Offsets()})
}

// AddList adds a command that is given as a list of words.
func (s *Script) AddList(list []*yamltree.Node) {
	words := make([]Word, len(list))
	for i, n := range list {
		words[i] = Word{Text: n.Value, Span: n.Span}
	}
	s.addWords(words)
}

func (s *Script) addWords(words []Word) *Command {
	c := &Command{Span: joined(words).Span}
	c.setWords(words)
	s.Commands = append(s.Commands, c)
	return c
}

// withVariablesForActions puts a variable of the same length for each {{ }} and ${{ }}, which are filled in before a shell sees them.
func withVariablesForActions(text string) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{{")
		action, after, closed := strings.Cut(rest, "}}")
		if !closed {
			return out.String() + text
		}
		plain := strings.TrimSuffix(before, "$")
		out.WriteString(plain + "${" + strings.Repeat("_", len(before)-len(plain)+len(action)+1) + "}")
		text = after
	}
}

// Makefile reads the recipes of a Makefile or a justfile, and what it exports.
func Makefile(text []byte) *Script {
	r := newReader()
	code := withVariablesForActions(strings.ReplaceAll(string(text), "$$", " $"))
	for start := 0; start < len(code); {
		end := start
		for line := range strings.Lines(code[start:]) {
			if end += len(line); !strings.HasSuffix(line, "\\\n") {
				break
			}
		}
		line := code[start:end]
		if line[0] == '\t' || line[0] == ' ' || strings.HasPrefix(line, "export ") {
			r.read(source{text: code}.slice(end-len(strings.TrimLeft(line, " \t@+-")), end))
		} else if at := strings.Index(line, "$(shell "); at >= 0 && line[0] != '#' {
			r.read(source{text: code}.slice(start+at, end))
		}
		start = end
	}
	return r.Script
}

// Instruction is one instruction of a Dockerfile.
type Instruction struct {
	// Name is in capitals.
	Name string
	// Flags are the options that stand first, and Args the other words.
	Flags, Args []string
	// Span bounds its first line.
	Span ir.Span

	body source
}

// Dockerfile lists a Dockerfile's instructions.
func Dockerfile(text []byte) (instructions []Instruction) {
	whole, escape := source{text: string(text)}, `\`
	if strings.Contains(strings.ReplaceAll(whole.text[:min(len(text), 200)], " ", ""), "#escape=`") {
		escape = "`"
	}
	for start := 0; start < len(text); {
		line := logicalLine(whole.text[start:], escape)
		fields := strings.Fields(line)
		if len(fields) == 0 {
			start += len(line)
			continue
		}
		first, _, _ := strings.Cut(whole.text[start:], "\n")
		in := Instruction{Span: whole.span(start, start+len(strings.TrimRight(first, " \t")))}
		line += hereDocuments(whole.text[start+len(line):], fields)
		rest := line
		for ; len(fields) > 0 && (in.Name == "" || in.Name == "ONBUILD" || strings.HasPrefix(fields[0], "--")); fields = fields[1:] {
			if _, rest, _ = strings.Cut(rest, fields[0]); strings.HasPrefix(fields[0], "--") {
				in.Flags = append(in.Flags, fields[0])
			} else {
				in.Name = strings.ToUpper(fields[0])
			}
		}
		start += len(line)
		in.Args, in.body = fields, source{text: rest, start: start - len(rest)}
		instructions = append(instructions, in)
	}
	return instructions
}

// logicalLine returns the first line and those that continue it, with spaces for their joints and for comments.
func logicalLine(text, escape string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		kept, continues := strings.CutSuffix(strings.TrimRight(line, " \t\n"), escape)
		if trimmed == "" || trimmed[0] == '#' {
			kept, continues = "", out.Len() > 0
		} else if !continues {
			kept = line
		}
		if out.WriteString(kept + strings.Repeat(" ", len(line)-len(kept))); !continues {
			break
		}
	}
	return out.String()
}

// hereDocuments returns the lines that follow an instruction and belong to it.
func hereDocuments(text string, fields []string) string {
	if !slices.Contains([]string{"RUN", "COPY", "ADD"}, strings.ToUpper(fields[0])) {
		return ""
	}
	end := 0
	for _, field := range fields {
		name, opens := strings.CutPrefix(field, "<<")
		if name = strings.Trim(name, `-"'`); !opens || name == "" || name[0] < 'A' {
			continue
		}
		for line := range strings.Lines(text[end:]) {
			if end += len(line); strings.TrimSpace(line) == name {
				break
			}
		}
	}
	return text[:end]
}

// OfDockerfile reads the commands that instructions run, and the variables that they set.
func OfDockerfile(instructions []Instruction) *Script {
	r := newReader()
	for _, in := range instructions {
		body := in.body
		switch in.Name {
		case "ENV", "ARG":
			if len(in.Args) == 2 && !strings.Contains(in.Args[0], "=") {
				set := Assignment{in.Args[0], Word{Text: strings.Trim(in.Args[1], `"'`)}, in.Span}
				r.Commands = append(r.Commands, &Command{Sets: []Assignment{set}, Span: in.Span})
			} else {
				r.read(body)
			}
		case "HEALTHCHECK":
			if at := strings.Index(body.text, "CMD"); at >= 0 {
				r.execOrShell(body.slice(at+len("CMD"), len(body.text)))
			}
		case "RUN", "CMD", "ENTRYPOINT":
			r.execOrShell(body)
		}
	}
	return r.Script
}

// execOrShell reads a command in either of a Dockerfile's forms.
func (r reader) execOrShell(body source) {
	if !strings.HasPrefix(strings.Join(strings.Fields(body.text[:min(len(body.text), 100)]), ""), `["`) {
		r.read(body)
		return
	}
	var words []Word
	list := yamltree.Parse([]byte(body.text)).First().Scalars()
	for _, n := range list {
		words = append(words, Word{Text: n.Value, Span: body.span(int(n.Span.Start), int(n.Span.End))})
	}
	for _, script := range r.addWords(words).Evaluates() {
		r.read(source{text: script.Text, start: int(script.Span.Start)})
	}
}
