package script

import (
	"bytes"
	"slices"
)

// Tag is a stretch of a page that its server's language takes up, with the marks around it.
type Tag struct {
	Start, End int
	// Writes says that it leaves a value in the page.
	Writes bool
	Step   Step
}

// Around returns the scripts of the page around some tags, which are in order and apart. It is nil if there are none.
func Around(text []byte, tags []Tag) *Code {
	page := slices.Clone(text)
	var directives []directive
	for _, tag := range tags {
		filler := []byte(" ")
		if tag.Writes {
			filler = []byte("_")
		}
		copy(page[tag.Start:], bytes.Repeat(filler, tag.End-tag.Start))
		if tag.Step != Stays {
			directives = append(directives, directive{tag.Step, tag.Start})
		}
	}
	code := fromPage(page, templateHoles)
	for _, e := range Elements(page) {
		from, _ := slices.BinarySearchFunc(directives, e.Start, func(d directive, at int) int { return d.at - at })
		to, _ := slices.BinarySearchFunc(directives, e.End, func(d directive, at int) int { return d.at - at })
		if code != nil && e.End <= len(code.Text) {
			code.choices = append(code.choices, choicesOf(directives[from:to])...)
		}
	}
	return code
}
