package patterns

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"lookover/patterns/internal/lang"
	"lookover/review/finding"
)

var update = flag.Bool("update", false, "rewrite docs/reference/rules.md")

const (
	cataloguePath = "../docs/reference/rules.md"
	catalogueHead = "# Rules\n\n" +
		"<!-- Generated from patterns/rules by `go test ./patterns -run Catalogue -update`. Do not edit. -->\n\n" +
		"Security rules always run. The others run when a selected standard names them. " +
		"`lookover explain RULE` prints a rule's lesson, and [Your own rules](../custom-rules.md) shows how to add one.\n\n" +
		"A language is marked where the rule is tested on an example in it. " +
		"Rules that search text, such as those for secrets, run on every text file.\n"
)

func TestCatalogueIsCurrent(t *testing.T) {
	want := catalogue(builtInEngine(t).Rules())
	if *update {
		if err := os.WriteFile(cataloguePath, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(cataloguePath)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Error("docs/reference/rules.md is stale; run: go test ./patterns -run Catalogue -update")
	}
}

func catalogue(rules []finding.Rule) string {
	securityFirst := func(r finding.Rule) string { return strings.TrimPrefix(r.Category, finding.Security) }
	slices.SortStableFunc(rules, func(a, b finding.Rule) int { return cmp.Compare(securityFirst(a), securityFirst(b)) })
	var page strings.Builder
	page.WriteString(catalogueHead)
	for i, rule := range rules {
		if i == 0 || rule.Category != rules[i-1].Category {
			columns := []string{"Rule", "Finds", "Severity"}
			for _, front := range lang.Frontends {
				columns = append(columns, front.Title)
			}
			columns = append(columns, "Other")
			if rule.Category == finding.Security {
				columns = slices.Insert(columns, 3, "CWE", "OWASP")
			}
			title := strings.ToUpper(rule.Category[:1]) + strings.ReplaceAll(rule.Category[1:], "-", " ")
			fmt.Fprintf(&page, "\n## %s\n\n| %s |\n|%s\n", title, strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
		}
		fmt.Fprintf(&page, "| %s |\n", strings.Join(catalogueRow(rule), " | "))
	}
	return page.String()
}

func catalogueRow(rule finding.Rule) []string {
	row := []string{"`" + rule.ID + "`", strings.NewReplacer("|", `\|`, "<", "&lt;").Replace(rule.Title), string(rule.Severity)}
	if rule.Category == finding.Security {
		code, _, _ := strings.Cut(rule.OWASP, " ")
		row = append(row, strings.ReplaceAll(strings.Trim(fmt.Sprint(rule.CWE), "[]"), " ", ", "), code)
	}
	others := slices.Clone(rule.Languages)
	for _, front := range lang.Frontends {
		before := len(others)
		others = slices.DeleteFunc(others, func(name string) bool { return lang.FrontendOf(name) == front })
		if row = append(row, ""); len(others) < before {
			row[len(row)-1] = "✓"
		}
	}
	return append(row, strings.Join(others, ", "))
}
