package java

import (
	"bytes"
	"path"
	"regexp"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// Template finds a JSP in the web folder that stands beside the file's sources, or above them.
func (r *resolver) Template(from *ir.File, name string) *ir.Template {
	for dir := path.Dir(from.Path); ; dir = path.Dir(dir) {
		for _, web := range []string{"webapp", "WebContent", "web"} {
			file := path.Join(dir, web, path.Clean("/"+name))
			if text, ok := r.files.Text(file); ok {
				holes, _ := lower.Digest(r.files, file, holesOf)
				return &ir.Template{File: &ir.File{Path: file, Text: text, Dialect: from.Dialect}, Page: true, Holes: holes}
			}
		}
		if dir == path.Dir(dir) {
			return nil
		}
	}
}

// attribute reads a request's attribute, perhaps with a cast.
const attribute = `(?:\(\w+\)\s*)?request\.getAttribute\("(\w+)"\)`

var (
	// pagePart is a comment or a library's tag, which write nothing raw, or else an expression that is written.
	pagePart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)<%--.*?--%>|<\w+:\w+(?:"[^"]*"|'[^']*'|[^>"'])*>|` +
			`\$\{\s*(?:requestScope\.)?([\w.]+)\s*\}|<%=\s*(?:` + attribute + `|(\w+))\s*%>`)
	})
	pageAssignment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+)\s*=\s*(?:` + attribute + `\s*;|[^="'])`) })
)

// maxHoles bounds the work that one page adds to each call that forwards to it.
const maxHoles = 200

type pageHoles []ir.Hole

// holesOf returns where a page writes an attribute of the request as it is.
func holesOf(text []byte) (holes pageHoles) {
	for _, at := range pagePart().FindAllSubmatchIndex(text, -1) {
		group := func(n int) string { return string(text[max(at[2*n], 0):max(at[2*n+1], 0)]) }
		value := group(1) + group(2)
		if variable := group(3); variable != "" {
			value = attributeIn(variable, text[:at[0]])
		}
		if value != "" {
			span := ir.Span{Start: int32(at[0]), End: int32(at[1])} //nolint:gosec // a page is far below 2 GiB
			holes = append(holes, ir.Hole{Span: span, Path: strings.Split(value, "."), Raw: true})
		}
		if len(holes) == maxHoles {
			break
		}
	}
	return holes
}

// attributeIn returns the attribute that a scriptlet's variable was last given, if it was given one.
func attributeIn(variable string, before []byte) (name string) {
	const reach = 16 << 10
	if before = before[max(0, len(before)-reach):]; !bytes.Contains(before, []byte("getAttribute")) {
		return ""
	}
	for _, groups := range pageAssignment().FindAllSubmatch(before, -1) {
		if string(groups[1]) == variable {
			name = string(groups[2])
		}
	}
	return name
}
