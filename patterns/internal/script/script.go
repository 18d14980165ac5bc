// Package script lifts the code out of files that embed it: the scripts of a
// page or a component, the Java of a JSP, and the cells of a notebook.
package script

import "slices"

// Code is the code of one file, as one text in one language.
type Code struct {
	Language string
	// Ending is the file ending that tells a parser which dialect to expect.
	Ending string
	Text   []byte
	// Origin turns an offset in Text into one in the file.
	Origin func(offset int) int
	// choices are the conditionals of a template that runs through the code.
	choices []choice
}

// Extract returns the code that a file embeds, one Code for each language.
func Extract(language string, text []byte) (found []*Code, err error) {
	switch language {
	case "notebook":
		found = make([]*Code, 1)
		found[0], err = fromNotebook(text)
	case "vue", "svelte":
		found = []*Code{fromPage(text, nil)}
	case "html", "jinja", "ejs", "handlebars":
		found = []*Code{fromPage(text, templateHoles)}
	case "jsp":
		found = []*Code{fromPage(text, slices.Concat(jspHoles, templateHoles)), fromJSP(text)}
	}
	return slices.DeleteFunc(found, func(c *Code) bool { return c == nil }), err
}
