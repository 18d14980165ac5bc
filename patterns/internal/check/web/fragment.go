package web

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// isWritten reports whether a field is named for text that people write, and not for what a server counts or words itself.
func isWritten(field string) bool {
	return clue.IsAuthored(field) || words.Of(field).EndsIn("name nickname title body content text description url link label tag tags data")
}

// serverFragments lowers the markup that a page fetches from its server to insert as it is: the escaping belongs to the
// template that rendered it. A field that is named for it, and most that markup is built around, is text that someone wrote.
func serverFragments(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		// A page's own server names its scripts. An absolute address is another party's.
		m.Doubt(facts.HarmlessPurpose, m.Origin == spec.Stored && words.Of(m.Sink).EndsIn("get_script src") && !namesServer(at))
		m.Doubt(facts.HarmlessPurpose, m.Whole && words.Of(m.Sink).EndsIn("get_script") && words.Of(m.Source).EndsIn("location_href"))
		m.Doubt(facts.HarmlessPurpose, m.Origin != spec.Remote && makesNoElements(f, at, m.Span))
		// Only the page itself writes to the browser's storage.
		m.Doubt(facts.HarmlessPurpose, m.Origin == spec.Stored && words.Of(m.Source).Has("get_item") && len(m.Trace) > 2)
		// No template has rendered what the browser or the page holds, or what other users send over a socket.
		isRaw := words.Of(m.Source).Has("get_item cookie text_content inner_text") || clue.Mentions(f, "socket", "eventsource")
		// An element's text that has come a long way has mostly been rendered again.
		const near = 4
		m.Doubt(facts.Remade, m.Origin == spec.Stored && words.Of(m.Source).Has("text_content inner_text") && (m.Whole || len(m.Trace) > near))
		if m.Origin == spec.Stored && m.Whole && !isRaw {
			m.Repeat.Kind, m.Repeat.NeedsHabit = "served as HTML", true // To trust all the markup that a server sends is one decision.
		} else if m.Origin == spec.Stored {
			m.Repeat.Kind = "stored in " + at.File.Path // To build a page from what a server sends is one habit.
		}
		switch {
		case m.Origin != spec.Stored || at.File != f.Code || isRaw:
		case m.Whole:
			m.Doubt(facts.HarmlessPurpose, isFragment(f, inserted(at, m.Span)) && !namesServer(at))
		default:
			m.Doubt(facts.HarmlessPurpose, m.Field != "" && !isWritten(m.Field))
		}
		return true
	})
}

// namesServer reports whether the function at a place spells an absolute address. The header X-Requested-With is none.
func namesServer(at clue.Place) bool {
	code := at.File.Uncommented()
	if at.Func != nil {
		code = code[at.Func.Start:at.Func.End]
	}
	return bytes.Contains(code, []byte("http://")) || bytes.Contains(code, []byte("https://"))
}

// makesNoElements reports whether markup is given to a text area or a style sheet, whose content is parsed as text.
func makesNoElements(f *check.File, at clue.Place, sink ir.Span) bool {
	const reach = 200
	before := at.File.Text[max(0, sink.Start-reach):sink.Start]
	if tag := bytes.LastIndexByte(before, '<'); tag >= 0 && bytes.HasPrefix(before[tag:], []byte("<style")) && !bytes.Contains(before[tag:], []byte(">")) {
		return true
	}
	return slices.ContainsFunc(outline.Starting[*ir.Assign](at.File, at.Statement), func(a *ir.Assign) bool {
		target, isProperty := a.Target.(*ir.Member)
		if !isProperty || target.Name != "innerHTML" {
			return false
		}
		made, isMade := f.Facts().Resolved(target.X).(*ir.Call)
		return isMade && words.In(made).EndsIn("create_element_textarea")
	})
}

// inserted returns the value that an assignment or a call puts into the page, or nil.
func inserted(at clue.Place, sink ir.Span) ir.Expr {
	for _, a := range outline.Starting[*ir.Assign](at.File, at.Statement) {
		if _, isProperty := a.Target.(*ir.Member); isProperty && a.Contains(sink) {
			return a.Value
		}
	}
	if at.Call != nil && len(at.Call.Args) > 0 {
		return at.Call.Args[len(at.Call.Args)-1].Value
	}
	return nil
}

func isFragment(f *check.File, value ir.Expr) bool {
	switch value := f.Facts().Resolved(value).(type) {
	case *ir.Member, *ir.Index:
		// Other fields hold rendered parts, counts and states more often than what a user wrote.
		said := strings.Split(ir.Dotted(value), ".")
		field := words.Of(ir.LastName(value))
		return field.EndsIn("html markup js template fragment menu list table response_text") ||
			!slices.ContainsFunc(said, clue.IsAuthored) && field != "_text_" && !field.EndsIn("title body content message description url")
	case *ir.Call:
		return ir.LastName(value) == "text" && len(value.Args) == 0
	case *ir.Name:
		// This is a callback's parameter, and so the whole reply or a part that the server has worded.
		return !clue.IsAuthored(value.ID) || value.ID == "text"
	}
	return false
}

// requestedRedirects lowers a redirect to an address that the browser itself supplies, and no link can.
func requestedRedirects(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		m.Doubt(facts.HarmlessPurpose, (words.Of(m.Source) + inSource(m)).Has("referer referrer"))
		// A request's own address starts with its route's, unless that takes any path.
		isOwn := words.Of(m.Source).EndsIn("req_original_url req_url req_path request_url request_path url_path request_uri")
		if isOwn && len(m.Trace) == 2 && at.Statement.Contains(m.Trace[0].Span) && !at.InStatement().Has("search_params query") {
			m.Doubt(facts.MinorUse, m.Net() == finding.HighConfidence)
			m.Repeat.Kind = "own address"
		}
		// A page that rebuilds its own address in functions far away keeps its origin.
		m.Doubt(facts.Remade, m.Doubts&facts.DistantSource != 0 && words.Of(m.Source).Has("location"))
		// A query and a fragment start with their own mark, which ends the host before them.
		m.Doubt(facts.HarmlessPurpose, !m.Whole && len(m.Trace) <= 2 && words.Of(m.Source).EndsIn("location_search location_hash"))
		return true
	})
}

// inSource returns the words of a source's first argument, which its quotation may have left out.
func inSource(m *check.Match) words.Text {
	if len(m.Trace) == 0 {
		return ""
	}
	if call := outline.CallAt(m.Trace[0].File, m.Trace[0].Span); call != nil && len(call.Args) > 0 {
		return words.In(call.Args[0].Value)
	}
	return ""
}
