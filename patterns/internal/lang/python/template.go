package python

import (
	"path"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// Template finds a Jinja, Django or Tornado template where those look by
// default: in "templates", beside the file or above it.
func (r resolver) Template(from *ir.File, name string) *ir.Template {
	for dir := path.Dir(from.Path); ; dir = path.Dir(dir) {
		for _, file := range []string{path.Join(dir, "templates", name), path.Join(dir, name)} {
			if text, ok := r.files.Text(file); ok {
				holes, _ := lower.Digest(r.files, file, lower.JinjaHoles)
				return &ir.Template{
					File:  &ir.File{Path: file, Text: text, Dialect: from.Dialect},
					Page:  slices.Contains([]string{".html", ".htm", ".xml", ".xhtml", ".svg"}, path.Ext(name)),
					Holes: holes,
				}
			}
		}
		if dir == path.Dir(dir) {
			return nil
		}
	}
}
