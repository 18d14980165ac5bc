package automation

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/review/finding"
)

var (
	expression = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)\$\{\{.*?\}\}`) })
	// eventText is what someone without write access words freely.
	eventText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\bgithub\.(?:head_ref|event\.[\w.*\[\]]*\b(?:title|display_title|body|message|page_name|head_branch|` +
			`head\.(?:ref|label|repo\.(?:default_branch|description|homepage))|(?:author|committer)\.(?:name|email)))\b|\btoJSON\(\s*github(?:\.event(?:\.(?:issue|pull_request|comment|commits))?)?\s*\)`)
	})
	// test is a part of an expression that yields only true or false.
	test = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(?:contains|startsWith|endsWith)\([^()]*\)|[\w.]+\s*[=!]=\s*(?:'[^']*'|[\w.]+)`)
	})
	contribution = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`pull_request\.(?:head\.(?:sha|ref)|merge_commit_sha)|github\.head_ref|refs/pull/|workflow_run\.head_(?:sha|branch)|\bgh pr checkout\b`)
	})
)

// workflowInjection finds event text that is pasted into a script before the script is parsed.
func workflowInjection(f *check.File) []check.Match {
	if !bytes.Contains(f.Text, []byte("${{")) {
		return nil
	}
	var matches []check.Match
	w := check.Once(f, readWorkflow)
	for _, j := range w.jobs {
		for _, s := range j.steps {
			script := s.run
			if strings.HasPrefix(s.uses, "actions/github-script") {
				script = s.script
			}
			from := w.startOf(script)
			for _, written := range expression().FindAllString(script.Value, -1) {
				span := find(f.Text, from, written)
				from = int(span.End)
				if source := w.untrusted(written, s.env, j.env, w.env); source != "" {
					matches = append(matches, check.At(span, "",
						"`"+source+"` is pasted into the script before it runs, so whoever words it can run commands in this job."))
				}
			}
		}
	}
	return matches
}

// untrusted returns the event text that an expression may yield, itself or through env, or "".
func (w *workflow) untrusted(written string, envs ...*yaml.Node) string {
	written = test().ReplaceAllString(written, "")
	if source := eventText().FindString(written); source != "" {
		return source
	}
	for _, env := range envs {
		for word := range strings.FieldsSeq(strings.Trim(written, "${}")) {
			if name, ok := strings.CutPrefix(word, "env."); ok && w.entry(env, name).Kind != 0 {
				return w.untrusted(w.entry(env, name).Value)
			}
		}
	}
	return ""
}

// untrustedCheckout finds a contributor's code checked out in a job that has the repository's secrets.
func untrustedCheckout(f *check.File) []check.Match {
	if !bytes.Contains(f.Text, []byte("pull_request_target")) && !bytes.Contains(f.Text, []byte("workflow_run")) {
		return nil
	}
	w := check.Once(f, readWorkflow)
	direct := triggeredBy(w.on, "pull_request_target")
	if !direct && !triggeredBy(w.on, "workflow_run") {
		return nil
	}
	var matches []check.Match
	for _, j := range w.jobs {
		for i, s := range j.steps {
			ref := s.ref
			if !strings.HasPrefix(s.uses, "actions/checkout") {
				if ref = s.run; !strings.Contains(ref.Value, "checkout") {
					continue
				}
			}
			written := contribution().FindString(ref.Value)
			if written == "" {
				continue
			}
			runs := s.run.Value != "" || slices.ContainsFunc(j.steps[i+1:], func(s step) bool {
				return s.run.Value != "" || strings.HasPrefix(s.uses, "./")
			})
			m := check.At(find(f.Text, w.startOf(ref), written), finding.HighConfidence, "")
			switch condition := j.condition + s.condition; {
			case j.environment.Kind != 0, strings.Contains(condition, "full_name =="), strings.Contains(condition, "merged"),
				strings.Contains(condition, "== 'push'"), !direct && bytes.Contains(f.Uncommented(), []byte("branches:")):
				m.Doubt(facts.Checked, true) // it waits for approval, or leaves forks out
			case !runs:
				m.Doubt(facts.MinorUse, true)
			default:
				m.Doubt(facts.PerhapsChecked, !direct || condition != "")
			}
			matches = append(matches, m)
		}
	}
	return matches
}

// triggeredBy reads "on" as a word, a list or a mapping.
func triggeredBy(on *yaml.Node, event string) bool {
	return on.Value == event || slices.ContainsFunc(on.Content, func(n *yaml.Node) bool { return n.Value == event })
}

// find places a part of a YAML value in the file. Where quoting or folding
// spells it otherwise, the place is where the search began.
func find(text []byte, from int, part string) ir.Span {
	if n := bytes.Index(text[from:], []byte(part)); n >= 0 {
		return spanOf(from+n, from+n+len(part))
	}
	return spanOf(from, from)
}
