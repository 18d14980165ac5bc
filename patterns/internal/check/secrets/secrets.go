// Package secrets tells credentials from the placeholders, references and
// ordinary words that stand in the same places.
package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "provider-token", InRuleExamples: true, Run: providerTokens},
	{Name: "private-key", Run: privateKeys},
	{Name: "url-password", Run: urlPasswords},
	{Name: "credential", Run: func(f *check.File) []check.Match {
		return slices.Concat(gradedMatches(f), credentials(f, false), commandPasswords(f), secretEntries(f))
	}},
	{Name: "bundled-secret", Run: bundledSecrets},
	{Name: "signing-key", Run: func(f *check.File) []check.Match { return credentials(f, true) }},
}

// The roles of a candidate.
const (
	noRole     = words.NoCredential
	password   = words.Password
	secret     = words.Secret
	token      = words.Token
	someKey    = words.SomeKey
	signingKey = words.SigningKey
)

// candidate is a constant in a place where a credential would stand.
type candidate struct {
	// name is the variable, key or function that the value is given to.
	name  string
	role  words.Credential
	use   use
	value string
	// span bounds the value as written, without quotes.
	span ir.Span
	// commented says that it is a weak value in a comment.
	commented bool
}

// use is what is done with a candidate. Later uses are surer signs of a credential.
type use int

const (
	// assigned is a value that a name in code is given.
	assigned use = iota
	// configured is a setting in a configuration file.
	configured
	compared
	// fallback is the default for a setting that is missing.
	fallback
	// passed is a value that is known to be used to log in, sign or encrypt.
	passed
)

// credentials reports either the signing keys of a file or its other credentials.
func credentials(f *check.File, signing bool) []check.Match {
	var matches []check.Match
	for _, c := range check.Once(f, candidatesOf) {
		if (c.role == signingKey) != signing {
			continue
		}
		confidence := grade(c)
		if confidence == "" {
			continue
		}
		m := secretAt(c.span, confidence, c.message())
		m.Doubt(facts.ForDevelopment, !isRandom(c.value) && inDevelopmentClass(f, c.span) || isForShow(c) && c.use != compared)
		m.Doubt(facts.PublishedDefault, isPublishedDefault(f, c))
		// No provider stands behind a signing key, or a secret that local services share, so one for development opens nothing else.
		isOwn := signing || c.role == secret && (c.name == "APP_SECRET" || clue.Mentions(f, "localhost", "localtest", "127.0.0.1"))
		m.Doubt(facts.ForDevelopment, isOwn && (f.IsForDevelopment() || runsTests(f.Path) || isDevelopersOwn(f.Path)))
		if inDevelopmentSection(f, c.span) {
			m.Doubt(facts.ForDevelopment, isOwn || !isRandom(c.value))
			m.Doubt(facts.PerhapsNotLive, confidence == high)
		}
		m.Doubt(facts.InSample, makesSampleData(f.Path))
		// An image's build has to start the application, and gives it a key that goes no further.
		m.Doubt(facts.HarmlessPurpose, signing && f.Language == "dockerfile" && strings.HasPrefix(string(wordsBefore(f, c.span)), "_run_"))
		m.Doubt(facts.InTest, words.Of(c.name).Has("e2e fixture fake dummy mock") || inOwnTests(f, c.span))
		m.Doubt(facts.InSample, c.commented)
		// A program that compares its own key with a default does so to refuse it.
		m.Doubt(facts.HarmlessPurpose, signing && c.use == compared && !isRandom(c.value))
		m.Doubt(facts.HarmlessPurpose, isSearchKey(f, c) || hasFolder(f.Path, ".well-known"))
		m.Doubt(facts.PerhapsNotLive, signing && confidence == high && isOverridden(f, c.name))
		matches = appendPlaced(matches, f, m, c.value)
	}
	return matches
}

func candidatesOf(f *check.File) []candidate {
	switch {
	case f.Code != nil:
		return inCode(f)
	case holdsNoSettings(f):
		return nil
	}
	return inTerraform(f, withoutReferences(f, inSettings(f)))
}

func (c candidate) message() string {
	what := [...]string{password: "password", secret: "secret", token: "credential", someKey: "key", signingKey: "key"}[c.role]
	name := "`" + c.name[max(0, len(c.name)-60):] + "`"
	switch {
	case c.use == compared:
		return name + " is compared with a fixed " + what + ", which anyone who reads the code can use."
	case c.use == fallback:
		return name + " falls back to a fixed " + what + ", so a deployment that lacks the setting runs with a known one."
	case c.role == signingKey:
		return "The key for " + name + " is written here, so anyone who reads it can forge or decrypt what it protects."
	}
	return "The " + what + " for " + name + " is written here, where everyone with a copy of the project can read it."
}

func spanOf(start, end int) ir.Span {
	return ir.Span{Start: int32(start), End: int32(end)} //nolint:gosec // a reviewed file is far below 2 GiB
}

func secretAt(span ir.Span, confidence finding.Confidence, message string) check.Match {
	m := check.At(span, confidence, message)
	m.Secret = span
	return m
}

func secretOf(f *check.File, m check.Match) string {
	return string(f.Text[m.Secret.Start:m.Secret.End])
}
