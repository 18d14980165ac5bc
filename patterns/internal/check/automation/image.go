package automation

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/review/finding"
)

// finalUser reports a Dockerfile whose last stage runs as root. With no USER
// the base image decides, and that cannot be seen from here.
func finalUser(f *check.File) []check.Match {
	var verdict []check.Match
	stages := map[string][]check.Match{}
	stage, start, continued := "", 0, false
	for line := range strings.Lines(string(f.Uncommented())) {
		fields := strings.Fields(strings.ToLower(line))
		span := spanOf(start, start+len(strings.TrimRight(line, " \t\n")))
		switch {
		case continued || len(fields) < 2:
		case fields[0] == "from":
			if strings.HasPrefix(fields[1], "--") && len(fields) > 2 {
				fields = fields[1:]
			}
			inherited, known := stages[fields[1]]
			if verdict = inherited; !known && !strings.Contains(fields[1], "nonroot") && !strings.Contains(fields[1], "unprivileged") {
				const message = "No USER follows, so the container runs as root unless its base image says otherwise."
				verdict = []check.Match{check.At(span, finding.MediumConfidence, message).Doubted(facts.PerhapsChecked, true)}
			}
			stage = fields[len(fields)-1]
		case fields[0] == "user":
			verdict = nil
			if user, _, _ := strings.Cut(fields[1], ":"); user == "root" || user == "0" {
				verdict = []check.Match{check.At(span, "", "")}
			}
		}
		stages[stage] = verdict
		start, continued = start+len(line), strings.HasSuffix(strings.TrimSpace(line), `\`)
	}
	if text := string(f.Uncommented()); strings.Contains(text, "su-exec") || strings.Contains(text, "gosu") {
		return nil // the entry point drops its privileges
	}
	return verdict
}
