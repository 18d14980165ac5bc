package hosted

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// grant is a rule that lets an audience write.
type grant struct {
	ir.Span
	audience
	// everywhere says that it covers the whole database or bucket, and addsOnly that it leaves what exists alone.
	everywhere, addsOnly bool
	// place is the path that it covers.
	place string
}

func openFirebaseRules(f *check.File) (matches []check.Match) {
	var grants []grant
	switch {
	case f.Language == "json" && bytes.Contains(f.Text, []byte(`".write"`)):
		grants = databaseGrants(scanner(scanRules).scan(string(f.Text), 0))
	case path.Ext(f.Path) == ".rules":
		grants = serviceGrants(scanner(scanRules).scan(string(f.Text), 0))
	}
	for _, g := range grants {
		m := check.At(g.Span, "", "")
		switch {
		case g.audience == anyone && g.addsOnly:
			m.Message = "This rule lets anyone add data of any size and shape, without signing in."
			m.Doubt(facts.MinorUse, true)
			m.Doubt(facts.HarmlessPurpose, words.Of(g.place).Has(publicForms))
		case g.audience == anyone:
		case g.audience == anyoneForNow:
			m.Message = "This rule of test mode lets anyone write until its date, without signing in."
			m.Doubt(facts.PerhapsNotLive, true)
		case g.audience == signedIn && g.everywhere && !g.addsOnly:
			m.Message = "This rule lets anyone who signs up change or delete everyone's data."
			m.Doubt(facts.PerhapsChecked, true)
		default:
			continue
		}
		matches = append(matches, m)
	}
	return matches
}

// conditions judges those of one file, which may call its functions.
type conditions struct {
	// results holds what each function returns, and judged who passes that.
	results map[string]tokens
	judged  map[string]audience
}

func (c conditions) admits(condition tokens) audience {
	return logic{"||", "&&", c.test}.admits(condition, 0)
}

func (c conditions) test(condition tokens) audience {
	call := condition
	if name := call.next(); call.bracketed() != nil && len(call) == 0 {
		if _, known := c.judged[name]; !known {
			c.judged[name] = few // ends a recursion
			c.judged[name] = c.admits(c.results[name])
		}
		return c.judged[name]
	}
	switch said := strings.TrimPrefix(condition.spelling(), "request."); {
	case said == "true", words.OneOf(said, "auth==null auth===null"):
		return anyone
	case strings.HasPrefix(said, "time<timestamp.date"), strings.HasPrefix(said, "now<") && len(condition) == 3:
		return anyoneForNow
	case words.OneOf(said, "auth!=null auth!==null auth.uid!=null auth.uid!==null"):
		return signedIn
	}
	return few
}

// statement returns the tokens up to the end of a statement, whose semicolon is optional.
func (ts tokens) statement() tokens {
	for i, t := range ts {
		if t.is(";") || t.is("}") || t.is("allow") || t.is("function") || ts[i:].opensMatch() {
			return ts[:i]
		}
	}
	return ts
}

// serviceGrants reads the rules of Firestore and Storage.
func serviceGrants(all tokens) (grants []grant) {
	if rest := all; !rest.skipTo("service cloud . firestore") && !rest.skipTo("service firebase . storage") {
		return nil
	}
	c := conditions{map[string]tokens{}, map[string]audience{}}
	for rest := all; rest.skipTo("function"); {
		if name := rest.next(); rest.skipTo("return") {
			c.results[name] = rest.statement()
		}
	}
	// blocks has the path of each open block, which is empty but for a match.
	var blocks []string
	for rest := all; len(rest) > 0; {
		switch first := rest[0]; {
		case rest.opensMatch():
			head := rest.until("{")
			blocks, rest = append(blocks, head[1:].spelling()), rest[min(len(head)+1, len(rest)):]
		case rest.take("{"):
			blocks = append(blocks, "")
		case rest.take("}"):
			blocks = blocks[:max(0, len(blocks)-1)]
		case rest.take("allow") && len(rest) > 0 && len(blocks) <= maxNesting:
			if g, writes := c.allowed(first, rest.statement()); writes {
				g.place = strings.Join(blocks, "")
				// The first three segments name the database or the bucket.
				g.everywhere = strings.Count(g.place, "/") == 4 && strings.HasSuffix(g.place, "=**}")
				grants = append(grants, g)
			}
		default:
			rest.next()
		}
	}
	return grants
}

// opensMatch tells the keyword from a variable of that name.
func (ts tokens) opensMatch() bool {
	return len(ts) > 1 && ts[0].is("match") && strings.HasPrefix(ts[1].text, "/")
}

func (c conditions) allowed(keyword token, rule tokens) (g grant, writes bool) {
	if len(rule) == 0 {
		return g, false
	}
	g.Span = ir.Span{Start: keyword.Start, End: rule[len(rule)-1].End}
	methods := rule.list()
	if g.audience = anyone; rule.take(": if") {
		g.audience = c.admits(rule)
	} else if rule.take(":") {
		g.audience = few
	}
	g.addsOnly = !slices.ContainsFunc(methods, func(method string) bool { return words.OneOf(method, "write update delete") })
	return g, !g.addsOnly || slices.Contains(methods, "create")
}

// databaseGrants reads the rules of the Realtime Database.
func databaseGrants(all tokens) (grants []grant) {
	var keys []string
	for i, t := range all {
		switch {
		case t.is("{") && i >= 2:
			keys = append(keys, all[i-2].text)
		case t.is("}"):
			keys = keys[:max(0, len(keys)-1)]
		case t.text == ".write" && i+2 < len(all) && len(keys) > 0 && keys[0] == "rules":
			value := all[i+2]
			passes := conditions{judged: map[string]audience{}}.admits(scanner(scanRules).scan(value.text, 0))
			grants = append(grants, grant{Span: ir.Span{Start: t.Start, End: value.End}, audience: passes, everywhere: len(keys) == 1})
		}
	}
	return grants
}
