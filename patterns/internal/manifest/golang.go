package manifest

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// Replacement is a module whose source lies in a folder, relative to the manifest's.
type Replacement struct{ Module, Dir string }

// maxRepairs bounds how often a half-written go.mod is parsed again.
const maxRepairs = 8

// parseGo closes an open block and leaves out the lines that do not parse, so that the project's own imports still resolve.
func parseGo(f *File, text []byte) []modfile.Expr {
	rows := bytes.Split(text, []byte("\n"))
	for range maxRepairs {
		parsed, err := modfile.ParseLax(f.Path, bytes.Join(rows, []byte("\n")), nil)
		if err == nil {
			return parsed.Syntax.Stmt
		}
		f.Partial = true
		faults, _ := errors.AsType[modfile.ErrorList](err)
		for _, fault := range faults {
			if row := fault.Pos.Line - 1; strings.Contains(fault.Error(), "unterminated block") {
				rows = append(rows, []byte(")"))
			} else if 0 <= row && row < len(rows) {
				rows[row] = bytes.Repeat([]byte(" "), len(rows[row]))
			}
		}
	}
	return nil
}

// readGo reads go.mod or go.work. It takes their syntax trees, as the strict parsers refuse the directives of a newer Go.
func readGo(f *File, text []byte) {
	f.Partial = isGoModCut(text)
	replaced := map[string][]string{}
	add := func(at modfile.Position, line *modfile.Line, tokens []string) {
		for i, token := range tokens {
			tokens[i] = strings.Trim(token, "\"`")
		}
		switch verb, words := tokens[0], tokens[1:]; {
		case len(words) == 0:
		case verb == "module":
			f.Name = words[0]
		case verb == "use":
			f.Uses = append(f.Uses, words[0])
		case verb == "require":
			r := Requirement{Name: words[0], Version: words[len(words)-1], Loose: true, At: at.Byte, own: line.Start.Byte}
			r.indirect = len(line.Suffix) > 0 && strings.HasPrefix(strings.TrimLeft(line.Suffix[0].Token, "/ "), "indirect")
			f.Requires = append(f.Requires, r)
		case verb == "replace":
			replaced[words[0]] = words
			if target := words[len(words)-1]; strings.HasPrefix(target, ".") {
				f.Replaces = append(f.Replaces, Replacement{words[0], target})
			}
		}
	}
	for _, statement := range parseGo(f, text) {
		switch s := statement.(type) {
		case *modfile.Line:
			add(s.Start, s, s.Token)
		case *modfile.LineBlock:
			for _, line := range s.Line {
				add(s.Start, line, slices.Concat(s.Token, line.Token))
			}
		}
	}
	for i, r := range f.Requires {
		words := replaced[r.Name]
		if arrow := slices.Index(words, "=>"); arrow == 1 || arrow == 2 && words[1] == r.Version {
			// A fork's or a folder's version says nothing of the library's.
			f.Requires[i].Version = ""
			if target := words[arrow+1:]; len(target) == 2 && target[0] == r.Name {
				f.Requires[i].Version = target[1]
			} else if len(target) == 2 {
				f.Requires[i].fork = target[0] + "@" + target[1]
			}
		}
	}
}
