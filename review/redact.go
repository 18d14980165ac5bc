package review

import (
	"context"
	"path"
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// redact hides every secret that the review met in every text of the report. Each
// text comes masked for its own file, but a password may be recognised in one file and repeated in another.
func (j *job) redact(ctx context.Context, items []triage.Item) {
	texts := quotingTexts(&j.report)
	if len(texts) == 0 {
		return
	}
	redactor := patterns.NewRedactor(append(j.foundSecrets(items), j.environmentSecrets(ctx)...))
	for _, text := range texts {
		*text = redactor.Text(*text)
	}
}

// quotingTexts returns the texts of a report that may quote a file.
func quotingTexts(report *finding.Report) []*string {
	var texts []*string
	addFindings := func(findings []finding.Finding) {
		for i := range findings {
			f := &findings[i]
			texts, f.Trace = append(texts, &f.Message, &f.Snippet), slices.Clone(f.Trace)
			for k := range f.Trace {
				texts = append(texts, &f.Trace[k].Note)
			}
		}
	}
	addFindings(report.Findings)
	for i := range report.Gaps {
		texts = append(texts, &report.Gaps[i].Detail)
	}
	for i := range report.Scanners {
		if report.Scanners[i].Detail != "" {
			texts = append(texts, &report.Scanners[i].Detail)
		}
	}
	if change := report.Change; change != nil {
		addFindings(change.Fixed)
		for i := range change.Suppressions {
			texts = append(texts, &change.Suppressions[i].Comment)
		}
	}
	return texts
}

// foundSecrets returns the secrets of the items, and those of every version of every file, whatever hides their findings.
func (j *job) foundSecrets(items []triage.Item) []string {
	var secrets []string
	add := func(items []triage.Item) {
		for i := range items {
			// A fixture's password "admin" is no reason to blot that word out of other files.
			secret := string(items[i].Secret)
			if secret != "" && (items[i].Confidence != finding.LowConfidence || !patterns.IsCommonWord(secret)) {
				secrets = append(secrets, secret)
			}
		}
	}
	add(items)
	versions := []*version{j.now}
	if j.change != nil {
		for _, p := range j.change.parents {
			versions = append(versions, p.version)
		}
	}
	for _, v := range versions {
		for _, f := range v.files {
			add(f.items)
		}
	}
	return secrets
}

// environmentSecrets returns the secrets in the .env files at each project's root and beside
// each finding. Such files are seldom part of a review, being ignored or unchanged.
func (j *job) environmentSecrets(ctx context.Context) []string {
	folders := map[string]bool{}
	for _, s := range j.loadedScopes() {
		folders[s.dir] = true
	}
	for _, f := range j.report.Findings {
		folders[path.Dir(f.Path)] = true
	}
	var secrets []string
	for folder := range folders {
		entries, _ := j.disk.ReadDir(folder) // What cannot be read is not known to be secret.
		for _, entry := range entries {
			if entry.Name() != ".env" && !strings.HasPrefix(entry.Name(), ".env.") {
				continue
			}
			text, _ := project.ReadText(j.disk, path.Join(folder, entry.Name()))
			for _, span := range j.now.project(j.scope).Masker(ctx, entry.Name(), text).Secrets() {
				if secret := string(text[span.Start:span.End]); !patterns.IsCommonWord(secret) {
					secrets = append(secrets, secret)
				}
			}
		}
	}
	return secrets
}
