package suite

import (
	"fmt"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// phases are the keywords of steps, in the order in which they belong.
var phases = []string{"Given", "When", "Then"}

type scenario struct {
	title string
	at    ir.Span
	steps []step
	// unphased is set when a step opens with "*", which may be of any phase.
	unphased bool
	// pending is set when a tag says that it is not to run yet.
	pending bool
}

// step is one that opens a phase; And and But only continue one.
type step struct {
	phase int
	at    ir.Span
}

// scenarios reads a feature file with English keywords. One in another language has none.
func scenarios(text []byte) []*scenario {
	var all []*scenario
	var current *scenario
	offset, fence, pending := 0, "", false
	for raw := range strings.Lines(string(text)) {
		line := strings.TrimSpace(raw)
		start := offset + strings.Index(raw, line)
		at := ir.Span{Start: int32(start), End: int32(start + len(line))}
		offset += len(raw)
		keyword, title, titled := strings.Cut(line, ":")
		word, _, _ := strings.Cut(line, " ")
		phase := slices.IndexFunc(phases, func(p string) bool { return strings.EqualFold(p, word) }) // behave takes any case
		switch {
		case fence != "":
			if strings.HasPrefix(line, fence) {
				fence = ""
			}
		case strings.HasPrefix(line, `"""`) || strings.HasPrefix(line, "```"):
			fence = line[:3]
		case strings.Trim(keyword, "# ") == "language" && !strings.HasPrefix(strings.TrimSpace(title), "en"):
			return nil
		case strings.HasPrefix(line, "@"):
			pending = pending || words.Of(line).Has("todo wip pending skip ignore")
		case titled && slices.Contains([]string{"Scenario", "Scenario Outline", "Scenario Template", "Example"}, keyword):
			current, pending = &scenario{title: strings.TrimSpace(title), at: at, pending: pending}, false
			all = append(all, current)
		case titled && words.OneOf(keyword, "Feature Rule Background Examples Scenarios"):
			current, pending = nil, false
		case current != nil && word == "*":
			current.unphased = true
		case current != nil && phase >= 0:
			current.steps = append(current.steps, step{phase, at})
		}
	}
	return all
}

func withoutOutcome(f *check.File) []check.Match {
	var matches []check.Match
	all := scenarios(f.Text)
	for _, s := range all {
		if !s.unphased && !s.pending && !slices.ContainsFunc(s.steps, func(st step) bool { return phases[st.phase] == "Then" }) {
			// One that only sets things up or tears them down serves the scenarios around it.
			acts := slices.ContainsFunc(s.steps, func(st step) bool { return phases[st.phase] == "When" })
			isFixture := len(s.steps) > 0 && len(all) > 1 && (!acts || words.Of(s.title).Has("set_up setup cleanup clean_up teardown tear_down"))
			m := check.At(s.at, "", fmt.Sprintf("The scenario %q has no Then step.", s.title))
			matches = append(matches, m.Doubted(facts.Tolerable, isFixture))
		}
	}
	return matches
}

func outOfOrder(f *check.File) []check.Match {
	var matches []check.Match
	for _, s := range scenarios(f.Text) {
		for i := 1; i < len(s.steps); i++ {
			if before, now := s.steps[i-1], s.steps[i]; now.phase < before.phase {
				// A further round of acting and checking is a journey, which teams write on purpose.
				isJourney := phases[before.phase] == "Then" && phases[s.steps[len(s.steps)-1].phase] == "Then"
				m := check.At(now.at, "", fmt.Sprintf("A %s step follows a %s step.", phases[now.phase], phases[before.phase]))
				matches = append(matches, m.Doubted(facts.Tolerable, isJourney))
				break
			}
		}
	}
	return matches
}
