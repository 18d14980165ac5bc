package triage

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
)

// identity is what an item keeps when lines move or a formatter runs.
type identity struct {
	// flaw is a digest of the rule and the flawed code, wherever that stands.
	flaw string
	// way is the function and the code by which the presented flow's data comes in.
	way string
	// code and shape are the words of the flawed code.
	code, shape string
	// secret is a full digest, for comparing in memory only.
	secret string
	// neighbours are the words of the lines around, which tell two copies apart.
	neighbours string
}

// Identify works out the identities of the items of one file.
func Identify(file *File, items []Item) {
	hashLines(file, items)
	for i := range items {
		item := &items[i]
		item.findWays()
		if p := item.Package; p != nil {
			// Another version with the same advisories is the same flaw.
			name := p.Ecosystem + " " + p.Name
			item.identity = identity{code: name, shape: name, neighbours: p.Version}
		} else if !item.Unplaced {
			item.identity = identify(file, item)
		}
		item.identity.flaw = digest(item.Tool, item.Rule, item.identity.code, secretTag("", item.Secret))
	}
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:10])
}

// Fingerprint gives presented items their fingerprints, which do not depend on any file's name.
func Fingerprint(items []Item) {
	numberCopies(items, func(item *Item) string { return keyOf(item.identity.flaw, item.Scope, item.identity.way) })
}

// numberCopies makes fingerprints from keys, telling the copies of one flaw in a file apart
// by a number. Suppressed, unsure and new copies come last, so that they never take over a number.
func numberCopies(items []Item, key func(*Item) string) {
	order := pointers(items)
	slices.SortStableFunc(order, func(a, b *Item) int {
		return cmp.Or(cmp.Compare(standing(b), standing(a)), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	copies := map[[2]string]int{}
	for _, item := range order {
		flaw := key(item)
		inFile := [2]string{item.Path, flaw}
		copies[inFile]++
		item.Fingerprint = digest(flaw, strconv.Itoa(copies[inFile]))
	}
}

func standing(item *Item) int {
	switch {
	case item.Suppressed:
		return 0
	case item.Unchanged:
		return 2*item.Confidence.Rank() + 1
	}
	return 2 * item.Confidence.Rank()
}

func identify(file *File, item *Item) identity {
	if item.Tool != finding.Lookover && file.Suspected != nil {
		file.line(1) // Indexes the lines once, for every copy.
		masked := *file
		masked.Secrets, file = file.Suspected, &masked
	}
	last := max(item.Line, item.EndLine)
	span := patterns.Span{Start: file.offset(item.Line, item.Column), End: file.offset(last, item.EndColumn)}
	if span.End <= span.Start || item.Tool != finding.Lookover { // Scanners disagree on how to count columns.
		span = patterns.Span{Start: file.line(item.Line).Start, End: file.line(last).End}
	}
	var id identity
	// Only the opening counts, so that a finding about a whole function, or a
	// call with a long callback, stays the same while the body is edited.
	source, opening := file.quote(span), 60
	if item.Category == finding.Security && item.Tool == finding.Lookover {
		source, opening = lastCall(source, file.Language), 120
	}
	id.code, id.shape = words(source, file.Language)
	id.code, id.shape = id.code[:min(len(id.code), opening)], id.shape[:min(len(id.shape), opening/2)]
	if len(item.Secret) > 0 {
		sum := sha256.Sum256(item.Secret)
		id.secret = string(sum[:])
	}
	id.neighbours = file.lineWords(item.Line-1) + "\x00" + file.lineWords(item.Line) + "\x00" + file.lineWords(last+1)
	return id
}

// secretTag tells one secret from another without giving it away. A password
// could be found by trying guesses against its digest, so only 12 bits of that
// are kept: one guess in 4,096 fits by chance, and nothing can confirm one. The
// price is that one replaced password in 4,096 passes for the old one.
func secretTag(salt string, secret []byte) string {
	if len(secret) == 0 {
		return ""
	}
	sum := sha256.Sum256(append([]byte(salt+"\x00"), secret...))
	if isUnguessable(secret) {
		return hex.EncodeToString(sum[:8])
	}
	return hex.EncodeToString(sum[:2])[:3]
}

// isUnguessable recognises a generated token: long, and changing between
// capitals, small letters and digits more often than words do.
func isUnguessable(secret []byte) bool {
	class := func(c byte) int { return cmp.Compare(c, '@') + cmp.Compare(c, '`') }
	changes := 0
	for i := 1; i < len(secret); i++ {
		if class(secret[i]) != class(secret[i-1]) {
			changes++
		}
	}
	return len(secret) >= 32 && changes >= 16 && !bytes.Contains(secret, []byte(" "))
}
