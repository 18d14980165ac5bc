package secrets

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// commandReader finds the passwords on one file's command lines.
type commandReader struct {
	file    *check.File
	matches []check.Match
	// local says that the command being read names this machine, or starts a container on it.
	local bool
}

// commandPasswords reads the strings, argument lists and comments of code, and the lines of any other text.
func commandPasswords(f *check.File) []check.Match {
	r := &commandReader{file: f}
	switch {
	case holdsNoSettings(f):
	case f.Code == nil:
		r.lines(spanOf(0, len(f.Text)))
	case mayGivePassword(f.Text):
		f.Code.Walk(r.visit)
		for _, comment := range f.Code.Comments {
			r.lines(comment)
		}
	}
	return r.matches
}

// mayGivePassword is the quick test for an option, or a variable such as PGPASSWORD, that spares most text from being cut into words.
func mayGivePassword(text []byte) bool {
	for at := 0; ; at++ {
		next := bytes.IndexByte(text[at:], '-')
		if at += next; next < 0 || at+1 == len(text) {
			break
		}
		if startsWord := at == 0 || strings.IndexByte(" \t\n\"'`[", text[at-1]) >= 0; startsWord && (text[at+1] == '-' || isAlnum(text[at+1])) {
			return true
		}
	}
	return bytes.Contains(text, []byte("PASS")) || bytes.Contains(text, []byte("PWD=")) || bytes.Contains(text, []byte("_AUTH="))
}

// namesPasswordOrProgram is the second test, for a word without which no option is read as a password.
func namesPasswordOrProgram(text string) bool {
	if words.NextStem(text, 0) >= 0 || strings.Contains(text, "_AUTH=") {
		return true
	}
	for start, end := 0, 0; start < len(text); start = end + 1 {
		for end = start; end < len(text) && (isAlnum(text[end]) || text[end] == '-' || text[end] == '_'); {
			end++
		}
		name := text[start:end]
		if start > 0 && text[start-1] == '\\' && name != "" {
			if _, _, ok := programNamed(name[1:]); ok {
				return true // It follows an escape, such as \n.
			}
		}
		if _, _, ok := programNamed(name); ok && !strings.HasPrefix(text[end:], "://") {
			return true
		}
	}
	return false
}

func (r *commandReader) lines(span ir.Span) {
	text := r.file.Text
	if !mayGivePassword(text[span.Start:span.End]) {
		return
	}
	whole := string(text[span.Start:span.End])
	read := func(start, end int) {
		if mayGivePassword(text[start:end]) && namesPasswordOrProgram(whole[start-int(span.Start):end-int(span.Start)]) {
			r.line(joinLines(phraseAt(text, spanOf(start, end))), 0)
		}
	}
	start, end, before := int(span.Start), int(span.Start), ""
	for line := range strings.Lines(whole) {
		if !continues(before, line) {
			read(start, end)
			start = end
		}
		end, before = end+len(line), line
	}
	read(start, end)
}

func (r *commandReader) visit(n ir.Node) bool {
	switch n := n.(type) {
	case *ir.Call:
		r.arguments(elements(n))
	case *ir.Record:
		r.arguments(elements(n))
	case *ir.Lit:
		r.text(n)
	case ir.Expr:
		parts := textParts(n)
		if parts == nil {
			break
		}
		r.text(n)
		r.arguments(elements(n))
		r.computed(parts)
		return false
	}
	return true
}

// computed visits the parts of a text that were holes in it.
func (r *commandReader) computed(parts []ir.Expr) {
	for _, part := range parts {
		if inner := textParts(part); inner != nil {
			r.computed(inner)
		} else if _, isLiteral := part.(*ir.Lit); !isLiteral {
			ir.Walk(part, r.visit)
		}
	}
}

func (r *commandReader) text(e ir.Expr) {
	if at := e.Pos(); mayGivePassword(r.file.Text[at.Start:at.End]) && namesPasswordOrProgram(r.file.Code.Source(at)) {
		r.line(spell(r.file.Code, e), 0)
	}
}

// elements lists the words that a call or a list gives, with those of the lists in it: spawn("mysql", ["-p"]).
func elements(e ir.Expr) []ir.Expr {
	var list []ir.Expr
	switch e := e.(type) {
	case *ir.Record:
		if e.Kind != ir.List {
			break
		}
		for _, item := range e.Items {
			list = append(list, item.Value)
		}
	case *ir.Call:
		for _, arg := range e.Args {
			if inner, ok := arg.Value.(*ir.Record); ok {
				list = append(list, elements(inner)...)
			} else if arg.Name == "" {
				list = append(list, arg.Value)
			}
		}
	case *ir.Op:
		for _, operand := range e.Args {
			if inner, ok := operand.(*ir.Record); ok {
				list = append(list, elements(inner)...)
			}
		}
	}
	return list
}

func (r *commandReader) arguments(list []ir.Expr) {
	if !slices.ContainsFunc(list, startsAsOption) {
		return
	}
	said := make([]phrase, len(list))
	for i, e := range list {
		said[i] = spell(r.file.Code, e)
	}
	r.command(said)
}

func startsAsOption(e ir.Expr) bool {
	if parts := textParts(e); len(parts) > 0 {
		return startsAsOption(parts[0])
	}
	text, _ := ir.StringOf(e)
	return strings.HasPrefix(text, "-")
}

// line reads a command line, and those that it quotes, as sh -c and ssh do.
func (r *commandReader) line(p phrase, depth int) {
	const deepest = 3
	var before []phrase
	for _, said := range p.commands() {
		r.command(said)
		r.piped(before, said)
		before = said
		for _, word := range said {
			if depth < deepest && strings.Contains(word.text, " ") && mayGivePassword([]byte(word.text)) {
				r.line(word, depth+1)
			}
		}
	}
}

// piped reads "echo PASSWORD | docker login --password-stdin".
func (r *commandReader) piped(from, to []phrase) {
	const option = "--password-stdin"
	prints := slices.ContainsFunc(from[:max(0, len(from)-1)], func(word phrase) bool { return words.OneOf(word.text, "echo printf") })
	if prints && slices.ContainsFunc(to, func(word phrase) bool { return word.text == option }) {
		r.add(option, from[len(from)-1], true)
	}
}

func (r *commandReader) command(said []phrase) {
	r.local = slices.ContainsFunc(said, func(word phrase) bool {
		return namesThisMachine(word.text) || words.OneOf(word.text, "run exec")
	})
	var running program
	name, active, leading := "", false, true
	for i := 0; i < len(said); i++ {
		word, before, next := said[i], "", phrase{}
		if i > 0 {
			before = said[i-1].text
		}
		if i+1 < len(said) {
			next = said[i+1]
		}
		if strings.HasPrefix(word.text, "-") {
			if value, ok := running.passwordIn(word, next); ok && active {
				r.add(name, value, true)
			} else {
				r.option(word, next, running.prompts, active)
			}
			continue
		}
		variable, _, assigns := strings.Cut(word.text, "=")
		wellKnown := words.OneOf(variable, programVariables)
		prefixesCommand := leading && (next.text != "" || r.file.Code != nil)
		setsVariable := wellKnown || prefixesCommand || words.OneOf(before, "-e --env --build-arg env export")
		switch known, base, ok := programNamed(word.text); {
		case assigns && setsVariable && variable == strings.ToUpper(variable) && namesPassword(variable):
			r.add(variable, word.from(len(variable)+1), wellKnown)
		case running.wraps && words.OneOf(before, running.options):
		case ok && !words.OneOf(before, "--name --link --host --hostname --network --user -u -h -o -g"):
			running, name, active = known, base, known.verbs == ""
		case running.wraps, strings.HasSuffix(word.text, ":") && word.text != "args:": // the next key of YAML or JSON
			running, active = program{}, false
		case running.verbs != "" && !active && words.OneOf(word.text, "run exec create build compose"):
			running = program{}
		case running.verbs != "" && words.OneOf(word.text, running.verbs):
			active = true
		}
		introduces := strings.HasSuffix(word.text, ":") || words.OneOf(word.text, "RUN CMD ENTRYPOINT sudo exec if then do !")
		leading = leading && (assigns || introduces)
	}
}

// programVariables are read as a password by a program that is commonly given them on its command line.
const programVariables = "PGPASSWORD MYSQL_PWD SSHPASS REDISCLI_AUTH SQLCMDPASSWORD"

// option reads an option that is called after a password, which any program may have.
func (r *commandReader) option(word, next phrase, prompts, knownProgram bool) {
	name, _, joined := strings.Cut(word.text, "=")
	switch {
	case !namesPassword(name):
	case joined:
		r.add(name, word.from(len(name)+1), true)
	case strings.Contains(next.text, " "):
	case prompts && (strings.Contains(next.text, "_") || gradePassed(next.text) != high):
		// It is the name of a database. One that reads as a password was meant as one, and is given away all the same.
	default:
		r.add(name, next, knownProgram)
	}
}

// computedValue matches a variable, a field of a format, a redirection, another option, or a pair of ports.
var computedValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[$<>\[{%#*-]|\$[({]|\$[A-Z_]{2}|\{\w*[.\[!:}]|%[sdvq(]|^\d+:\d+|^[A-Z]+:?$`)
})

// add reports a password. Unless the place is sure to hold one, an ordinary word may be the rest of a sentence about the option.
func (r *commandReader) add(name string, value phrase, sure bool) {
	const shortest = 3
	literal, _, partial := strings.Cut(value.text, hole)
	if len(literal) < shortest || isStandIn(literal) {
		return
	}
	ordinary := !hasDigit(literal) && !isCommonPassword(literal) && !strings.ContainsAny(literal, "!@#$%^&*+")
	evidence := low
	if isRandom(literal) || !partial && (!ordinary || sure && !echoes(candidate{role: password, value: literal})) {
		evidence = cmp.Or(gradePassed(literal), medium)
	}
	m := secretAt(value.slice(0, len(literal)).span(), evidence, "The password for `"+name[max(0, len(name)-60):]+
		"` is written in this command, where everyone with a copy of the project can read it.")
	m.Doubt(facts.InSample, !isRandom(literal) && inComment(r.file, m.Span.Start))
	isLocalSetting := words.CredentialOf(name) == password && startsServices(r.file, m.Span)
	m.Doubt(facts.PublishedDefault, isLocalSetting && isAfterProduct(r.file, literal))
	// A workflow's weak passwords are mostly those of its own throwaway services, but it also logs in to real ones.
	if m.Net() == high && isWorkflow(r.file.Path) && !r.file.IsTest() && !r.local {
		r.matches = append(r.matches, m.Doubted(facts.PerhapsNotLive, true))
		return
	}
	r.matches = appendPlaced(r.matches, r.file, m, literal)
}

// isStandIn reports whether a word only stands where a password would.
func isStandIn(word string) bool {
	if isRandom(word) {
		return gradeRandom(candidate{role: password, use: passed, value: word}) == "" || word[0] == '$' || word[0] == '-'
	}
	return computedValue().MatchString(word) || notValue().MatchString(word) || isPlaceholder(word) ||
		isKeyword(word) || isConstantName(word) || words.OneOf(word, formWords+" api_token")
}
