package ruby

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lower"
)

// outline holds what a text declares, as far as the starts of its lines tell: the full names of its classes and constants,
// the names of its top-level functions, and after a mark those of its methods and of its classes that name a base.
type outline map[string]bool

const (
	methodMark = "#"
	basedMark  = "<"
)

func outlineOf(text []byte) outline {
	found := outline{}
	scanDeclarations(text, func(name []byte) { found[string(name)] = true })
	return found
}

// scanDeclarations tells what lies in a class by its indentation. It reports the names of classes and constants in lower case.
func scanDeclarations(text []byte, declare func(name []byte)) {
	type head struct {
		full   string
		indent int
	}
	open := []head{{indent: -1}}
	for line := range bytes.Lines(text) {
		code := bytes.TrimLeft(line, " \t")
		indent, word := len(line)-len(code), wordAt(code)
		rest := bytes.TrimLeft(code[len(word):], " ")
		isConstant := len(word) > 0 && word[0] >= 'A' && word[0] <= 'Z' && bytes.HasPrefix(rest, []byte("=")) && !bytes.HasPrefix(rest, []byte("=="))
		keyword := string(word)
		if !isConstant && keyword != "class" && keyword != "module" && keyword != "def" && keyword != "scope" && keyword != "end" {
			continue
		}
		for open[len(open)-1].indent >= indent {
			open = open[:len(open)-1]
		}
		switch around := open[len(open)-1].full; {
		case isConstant:
			declare([]byte(constantKey(within(around, keyword))))
		case keyword == "def" || keyword == "scope":
			method := methodNameAt(bytes.TrimLeft(bytes.TrimPrefix(rest, []byte("self.")), "(:"))
			if declare([]byte(methodMark + method)); around == "" {
				declare([]byte(method))
			}
		case keyword != "end" && len(open) < maxScopes:
			if written := constantAt(rest); written != "" {
				open = append(open, head{fullName(around, written), indent})
				if declare([]byte(constantKey(open[len(open)-1].full))); bytes.HasPrefix(bytes.TrimSpace(rest[len(written):]), []byte("<")) {
					declare([]byte(basedMark + constantKey(open[len(open)-1].full)))
				}
			}
		}
	}
}

// constantKey ignores letter case, since routes and file names do not say how an acronym is spelled.
func constantKey(full string) string { return "::" + strings.ToLower(full) }

func methodNameAt(text []byte) string {
	end := len(wordAt(text))
	if end < len(text) && (text[end] == '?' || text[end] == '!') {
		end++
	}
	return string(text[:end])
}

// constantAt returns the chain of constants that a text starts with, or "".
func constantAt(text []byte) string {
	end := 0
	for {
		next := bytes.TrimPrefix(text[end:], []byte("::"))
		if len(next) == 0 || next[0] < 'A' || next[0] > 'Z' {
			return string(text[:end])
		}
		end = len(text) - len(next) + len(wordAt(next))
	}
}

// scan finds the constants that a text names and the files that it requires.
func scan(text []byte) lower.Header {
	header := lower.Header{Imports: []lower.Imported{{Module: everywhere, Stem: lower.AnyStem}}}
	seen := map[string]bool{}
	for at := 0; at < len(text); at++ {
		if c := text[at]; c < 'A' || c > 'Z' || at > 0 && lower.IsNameByte(text[at-1]) {
			continue
		}
		written := constantAt(text[at:])
		if before := text[max(0, at-len("module ")):at]; bytes.HasSuffix(before, []byte("class ")) || bytes.Equal(before, []byte("module ")) {
			if strings.Count(header.Package, ".") < 8 {
				header.Package = within(header.Package, fullName("", written))
			}
		}
		if at += len(written); !seen[written] {
			seen[written], header.Imports = true, append(header.Imports, constantImports(written)...)
		}
	}
	for _, keyword := range []string{"require ", "require_relative ", "require(", "require_relative("} {
		for at := range lower.Occurrences(text, keyword) {
			line, _, _ := bytes.Cut(text[at:min(len(text), at+longestPath)], []byte("\n"))
			if quoted := strings.FieldsFunc(string(line), func(r rune) bool { return r == '"' || r == '\'' }); len(quoted) > 0 {
				module := quoted[0]
				if strings.Contains(keyword, "relative") {
					module = relativeModule(module)
				}
				header.Imports = append(header.Imports, lower.Imported{Module: module, Stem: strings.TrimSuffix(path.Base(module), ".rb")})
			}
		}
	}
	slices.SortFunc(header.Imports, func(a, b lower.Imported) int {
		return cmp.Or(cmp.Compare(a.Module, b.Module), cmp.Compare(a.Stem, b.Stem))
	})
	header.Imports = slices.Compact(header.Imports)
	return header
}

const longestPath = 300

// constantImports lists each class on the way to a constant. An acronym may or may not be split in the name of its file.
func constantImports(written string) (imports []lower.Imported) {
	module := ""
	for segment := range strings.SplitSeq(written, "::") {
		if module = within(module, segment); !isCore(module) && strings.Count(module, ".") < maxScopes {
			imports = append(imports, lower.Imported{Module: module, Stem: snakeCase(segment)}, lower.Imported{Module: module, Stem: strings.ToLower(segment)})
		}
	}
	return imports
}
