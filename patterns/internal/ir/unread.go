package ir

import (
	"bytes"
	"slices"
)

// Unreadable stands in for a file of the project that could not be read or parsed at all.
func Unreadable(path string, why error) *File {
	return &File{Path: path, Dialect: &Dialect{}, Unread: why}
}

// HasErrorsIn reports whether some of the code in a span was not lowered.
func (f *File) HasErrorsIn(span Span) bool {
	return slices.ContainsFunc(f.Errors, func(e Span) bool { return e.Start < span.End && span.Start <= e.End })
}

// MayHide reports whether a name that the lowered file lacks may be declared in code that was not lowered.
// An error can take the declarations around it along, so the whole text counts.
func (f *File) MayHide(name string) bool {
	return f.Unread != nil || len(f.Errors) > 0 && (name == f.Dialect.Default || bytes.Contains(f.Text, []byte(name)))
}
