package project

import (
	"cmp"
	"fmt"
	"slices"

	"lookover/review/finding"
)

// Loosening is one way in which a config reports or blocks less than it did.
type Loosening struct {
	// Line is in the new config, or 0 for a setting that is gone from it.
	Line int
	// What completes the sentence "The change ...".
	What string
}

// Loosenings compares two versions of a config. Usual gives the severity that a
// rule has without any setting.
func Loosenings(before, after *Config, usual func(id string) finding.Severity) []Loosening {
	var all loosenings
	all.excludes(before.Exclude, after.Exclude)
	all.roles(before.Roles, after.Roles)
	all.rules(before, after, usual)
	all.dropped("standard", before.Standards, after.Standards)
	all.dropped("scanner", before.Scanners, after.Scanners)
	all.thresholds(before.Thresholds, after.Thresholds)
	for _, language := range after.TextOnly {
		if !Chosen(before.TextOnly, language.ID) {
			all.add(language.Line, "accepts %s without analysis", language.ID)
		}
	}
	if before.Strict && !after.Strict {
		all.add(0, "turns strict off")
	}
	was, now := cmp.Or(before.FailOn, finding.High), cmp.Or(after.FailOn, finding.High)
	if was != Never && (now == Never || now.Rank() > was.Rank()) {
		all.add(after.failOnLine, "sets fail_on to %s, from %s", now, was)
	}
	sure, surer := cmp.Or(before.FailConfidence, finding.HighConfidence), cmp.Or(after.FailConfidence, finding.HighConfidence)
	if surer.Rank() > sure.Rank() {
		all.add(after.failConfidenceLine, "sets fail_confidence to %s, from %s", surer, sure)
	}
	slices.SortStableFunc(all, func(a, b Loosening) int { return cmp.Compare(a.Line, b.Line) })
	return slices.Compact(all)
}

type loosenings []Loosening

func (l *loosenings) add(line int, format string, args ...any) {
	*l = append(*l, Loosening{line, fmt.Sprintf(format, args...)})
}

func (l *loosenings) excludes(before, after Globs) {
	for _, g := range after {
		if !g.negated && !before.has(g) {
			l.add(g.line, "excludes %s", g.text)
		}
	}
	for _, g := range before {
		if g.negated && !after.has(g) {
			l.add(0, "no longer brings back %s", g.text[1:])
		}
	}
}

func (globs Globs) has(g glob) bool {
	return slices.ContainsFunc(globs, func(other glob) bool { return other.text == g.text })
}

// ruleAt is a rule in the files that one pattern of an override matches, or with no pattern in all.
type ruleAt struct{ id, pattern string }

// ruleSettings returns the setting that wins at each place, and the places in the file's order.
func (c *Config) ruleSettings() (map[ruleAt]RuleSetting, []ruleAt) {
	settings := map[ruleAt]RuleSetting{}
	var places []ruleAt
	put := func(pattern string, rules []RuleSetting) {
		for _, setting := range rules {
			at := ruleAt{setting.ID, pattern}
			settings[at], places = setting, append(places, at)
		}
	}
	put("", c.Rules)
	for _, override := range c.Overrides {
		for _, g := range override.Paths {
			if !g.negated && len(places) < maxConfigValues {
				put(g.text, override.Rules)
			}
		}
	}
	return settings, places
}

func (l *loosenings) rules(before, after *Config, usual func(string) finding.Severity) {
	old, oldPlaces := before.ruleSettings()
	current, places := after.ruleSettings()
	severity := func(settings map[ruleAt]RuleSetting, at ruleAt) finding.Severity {
		return cmp.Or(settings[at].Severity, settings[ruleAt{id: at.id}].Severity, usual(at.id))
	}
	seen := map[ruleAt]bool{}
	for _, at := range slices.Concat(places, oldPlaces) {
		was, now := severity(old, at), severity(current, at)
		if seen[at] || now.Rank() >= was.Rank() {
			continue
		}
		seen[at] = true
		where := ""
		if at.pattern != "" {
			where = " in " + at.pattern
		}
		if now == Off {
			l.add(current[at].Line, "turns %s off%s", at.id, where)
		} else {
			l.add(current[at].Line, "lowers %s to %s%s", at.id, now, where)
		}
	}
}

func (l *loosenings) dropped(kind string, before, after Selection) {
	for _, choice := range before.Choices {
		if !Chosen(after.Choices, choice.ID) {
			l.add(0, "drops the %s %s", kind, choice.ID)
		}
	}
}

// thresholds lists a first setting too, as the limit that it replaces is not known here.
func (l *loosenings) thresholds(before, after []Threshold) {
	for _, threshold := range after {
		if !slices.ContainsFunc(before, func(old Threshold) bool { return old.ID == threshold.ID && old.Value >= threshold.Value }) {
			l.add(threshold.Line, "sets the threshold %s to %d", threshold.ID, threshold.Value)
		}
	}
}
