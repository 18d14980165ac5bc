package lang

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
)

// The ways in which the languages without a front end write comments and strings.
var (
	none       = lexis{}
	cLike      = lexis{Comments: []pair{frontend.Slashes, frontend.Block}, Quotes: `"'`, LongQuotes: []string{`"""`}}
	rust       = lexis{Comments: []pair{frontend.Slashes, frontend.Block}, Quotes: `"`}
	css        = lexis{Comments: []pair{frontend.Block}, Quotes: `"'`}
	hcl        = lexis{Comments: []pair{frontend.Slashes, frontend.Block, frontend.Hash}, Quotes: `"'`}
	hash       = lexis{Comments: []pair{frontend.Hash}, Quotes: `"'`, LongQuotes: []string{`"""`, `'''`}}
	shell      = lexis{Comments: []pair{frontend.Hash}, Opening: frontend.AfterSpace, Quotes: `"'`}
	powershell = lexis{Comments: []pair{block("<#", "#>"), frontend.Hash}, Opening: frontend.AfterSpace, Quotes: `"'`}
	batch      = lexis{Comments: []pair{line("::"), line("REM "), line("rem ")}, Opening: frontend.LineStart}
	basic      = lexis{Comments: []pair{line("'")}, Quotes: `"`}
	percent    = lexis{Comments: []pair{line("%")}, Quotes: `"`}
	dashes     = lexis{Comments: []pair{block("--[[", "]]"), line("--"), frontend.Block}, Quotes: `"'`}
	semicolon  = lexis{Comments: []pair{line(";")}, Quotes: `"`}
	ini        = lexis{Comments: []pair{frontend.Hash, line(";")}, Opening: frontend.AfterSpace, Quotes: `"`}
	properties = lexis{Comments: []pair{frontend.Hash, line("!")}, Opening: frontend.LineStart}
	pug        = lexis{Comments: []pair{frontend.Slashes}, Opening: frontend.LineStart}
	markup     = lexis{Comments: []pair{
		block("<!--", "-->"), block("{# ", "#}"), block("{{!--", "--}}"), block("{{!", "}}"), block("{{/*", "*/}}"),
		block("<%--", "--%>"), block("<%#", "%>"), block("{% comment", "endcomment %}"),
	}}
	// usual has the marks that people most often use in prose, or in a language that is not known.
	usual = lexis{Comments: []pair{block("<!--", "-->"), frontend.Hash, frontend.Slashes}, Opening: frontend.AfterSpace}
)

type (
	lexis = frontend.Lexis
	pair  = frontend.Pair
)

func line(opening string) pair { return block(opening, "\n") }

func block(opening, closing string) pair { return pair{Open: opening, Close: closing} }

// Comments finds the comments of a text without parsing it, in order.
func Comments(name string, text []byte) []ir.Span {
	if e, known := find(name); known && e.kind != prose {
		return e.comments.Find(text)
	}
	return usual.Find(text)
}
