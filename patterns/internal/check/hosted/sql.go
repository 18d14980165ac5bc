package hosted

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// statement is one statement of SQL that bears on access.
type statement struct {
	// Span is its opening words, up to the name of what it is about.
	ir.Span
	tokens
}

// script is what a file of SQL runs.
type script []statement

func readScript(text []byte) script { return appendStatements(nil, string(text), 0, 0) }

// maxBlocks bounds the blocks and executed strings within one another.
const maxBlocks = 4

// appendStatements takes in those of DO blocks, and leaves out rows of data.
func appendStatements(s script, text string, offset int32, depth int) script {
	for _, ts := range scanner(scanSQL).scan(text, offset).split(";") {
		if depth > 0 {
			ts = withoutControl(ts)
		}
		if len(ts) < 2 || ts[0].kind != bare {
			continue
		}
		body := slices.IndexFunc(ts, func(t token) bool { return t.kind == literal })
		switch verb := ts[0].text; {
		case depth < maxBlocks && body > 0 && (verb == "do" || verb == "execute" && len(ts) == 2):
			padding := (ts[body].End - ts[body].Start - int32(len(ts[body].text))) / 2 //nolint:gosec // a part of the file
			s = appendStatements(s, ts[body].text, ts[body].Start+padding, depth+1)
		case words.OneOf(verb, "create alter drop grant revoke set select call perform execute"):
			head := ts[:min(len(ts), longestHead)].until("(", "as", "for", "to", "using", "with")
			s = append(s, statement{ir.Span{Start: ts[0].Start, End: head[len(head)-1].End}, slices.Clone(ts)})
		}
	}
	return s
}

const longestHead = 12

// withoutControl drops what a block puts before a statement, such as "begin if ... then".
func withoutControl(ts tokens) tokens {
	for i := range len(ts) - 1 {
		opens := ts[i].kind == bare && words.OneOf(ts[i].text, "begin then else loop")
		if opens && words.OneOf(ts[i+1].text, "create alter drop grant revoke perform call execute") {
			return ts[i+1:]
		}
	}
	return ts
}

// spellsEnabling reports whether a statement holds SQL as text which turns row security on.
func (ts tokens) spellsEnabling() bool {
	return slices.ContainsFunc(ts, func(t token) bool {
		return t.kind == literal && strings.Contains(strings.Join(strings.Fields(strings.ToLower(t.text)), " "), enabling)
	})
}

const enabling = "enable row level security"

// commands is a set of the things that a role may do to a table's rows.
type commands uint8

const (
	selects commands = 1 << iota
	inserts
	updates
	deletes

	writes      = inserts | updates | deletes
	allCommands = selects | writes
)

var commandNamed = map[string]commands{"select": selects, "insert": inserts, "update": updates, "delete": deletes, "all": allCommands}

// audienceOf returns who acts in some roles of Supabase's API.
func audienceOf(roles []string) audience {
	switch {
	case slices.Contains(roles, "anon"), slices.Contains(roles, "public"):
		return anyone
	case slices.Contains(roles, "authenticated"):
		return signedIn
	}
	return few
}

// passes returns who passes a policy's condition, for every row.
func passes(condition tokens) audience { return logic{"or", "and", passesTest}.admits(condition, 0) }

func passesTest(test tokens) audience {
	// A dump adds casts and labels, and the usual advice wraps a call in a select.
	said := strings.NewReplacer("::text", "", "::boolean", "", "select", "", "asrole", "", "asuid", "").Replace(test.spelling())
	switch {
	case words.OneOf(said, "true 1=1 auth.role='anon"):
		return anyone
	case strings.HasPrefix(said, "bucket_id='") && len(test.until(":")) == 3:
		// This picks a bucket of files, and asks nothing of the caller.
		return anyone
	case words.OneOf(said, "auth.role='authenticated auth.uidisnotnull"):
		return signedIn
	}
	return few
}
