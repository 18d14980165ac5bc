package prose

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// target is where a relative link leads.
type target struct {
	span    ir.Span
	written string
	// file is relative to the page's folder, or "" for the page itself.
	file, anchor string
}

func (p *page) relativeTargets() []target {
	var targets []target
	for _, n := range nodes[ast.Node](p.root) {
		var written string
		switch n := n.(type) {
		case *ast.Link:
			written = string(util.UnescapePunctuations(n.Destination))
		case *ast.Image:
			written = string(util.UnescapePunctuations(n.Destination))
		default:
			continue
		}
		// A leading slash, "@" or "~", braces and "$" mean what a site generator makes of them.
		address, err := url.Parse(written)
		if err != nil || address.Scheme != "" || written == "" || strings.ContainsAny(written[:1], "/@~") || strings.ContainsAny(written, "{}$<>") {
			continue
		}
		targets = append(targets, target{span: p.inline(n), written: written, file: address.Path, anchor: address.Fragment})
	}
	return targets
}

func brokenLinks(f *check.File, p *page) []check.Match {
	var matches []check.Match
	for _, t := range p.relativeTargets() {
		if _, ok := resolve(f, t.file); ok {
			continue
		}
		top, _, _ := strings.Cut(t.file, "/")
		isPlaceholder := top != t.file && strings.Contains(top, "_") && top == strings.ToUpper(top) // as IMAGE_URL/a.png, filled by a build
		message := fmt.Sprintf("The link to %s leads to no file.", t.written)
		if near := sameButForCase(f.Project, path.Join(path.Dir(f.Path), t.file)); near != "" {
			message = fmt.Sprintf("The link to %s differs in letter case from the file %s.", t.written, near)
		}
		ending := path.Ext(t.file)
		toSitePage := (ending == "" || ending == ".html") && (p.frontMatter != "" || words.Of(path.Dir(f.Path)).Has("templates"))
		matches = append(matches, check.At(t.span, "", message).Doubted(facts.PerhapsGenerated, toSitePage || isPlaceholder))
	}
	return matches
}

// resolve finds the file that a link means. It reports true with no file when it cannot tell.
func resolve(f *check.File, link string) (string, bool) {
	direct := path.Join(path.Dir(f.Path), link)
	if link == "" || f.Project == nil || !fs.ValidPath(direct) {
		return "", true
	}
	candidates := []string{direct}
	if ending := path.Ext(direct); ending != ".md" && ending != ".mdx" {
		// A site may serve page.md as page, page.html or page/, which deepens relative links by one.
		asFolder := path.Join(strings.TrimSuffix(f.Path, path.Ext(f.Path)), link)
		for _, stem := range []string{strings.TrimSuffix(direct, ".html"), asFolder} {
			candidates = append(candidates, stem+".md", stem+".mdx", stem+".rst", stem)
		}
	}
	for _, candidate := range candidates {
		if exists(f.Project, candidate) {
			return candidate, true
		}
	}
	return fromSiteRoot(f, link)
}

// fromSiteRoot resolves a link as a site does that renders its pages in the browser, from the folder of its index.html.
func fromSiteRoot(f *check.File, link string) (string, bool) {
	for dir := range outline.Upward(f.Path) {
		file := path.Join(dir, link)
		if !fs.ValidPath(file) || !exists(f.Project, path.Join(dir, "index.html")) {
			continue
		}
		for _, candidate := range []string{file + ".md", file} {
			if exists(f.Project, candidate) {
				return candidate, true
			}
		}
	}
	return "", false
}

// exists goes by the folder's listing, which keeps letter case on every file system and reads no large file.
func exists(files fs.FS, name string) bool {
	entries, err := fs.ReadDir(files, path.Dir(name))
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return name == "." || check.Entry(entries, path.Base(name)) != nil
}

func sameButForCase(files fs.FS, name string) string {
	entries, _ := fs.ReadDir(files, path.Dir(name)) // no folder, no near miss
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return entry.Name()
		}
	}
	return ""
}

func brokenAnchors(f *check.File, p *page) []check.Match {
	var matches []check.Match
	known, compared := map[string]pageAnchors{}, 0
	for _, t := range p.relativeTargets() {
		wanted := loose(strings.TrimPrefix(t.anchor, "user-content-"))
		if wanted == "" || wanted == "top" || wanted == "readme" || notHeading().MatchString(t.anchor) {
			continue
		}
		anchors, read := known[t.file]
		if !read {
			anchors = anchorsAt(f, p, t.file)
			known[t.file] = anchors
		}
		// Some renderers put "_" before a slug that starts with a digit.
		if anchors == nil || anchors[wanted] || anchors[strings.TrimPrefix(wanted, "_")] {
			continue
		}
		message := fmt.Sprintf("The link to %s leads to no heading.", t.written)
		if compared += len(anchors); compared <= maxCompared {
			near := finding.Nearest(wanted, slices.Sorted(maps.Keys(anchors)))
			if slices.ContainsFunc(strings.Split(wanted, "-"), func(word string) bool { return strings.Contains(near, word) }) {
				message += fmt.Sprintf(" The nearest is #%s.", near)
			}
		}
		matches = append(matches, check.At(t.span, "", message))
	}
	return matches
}

// anchorsAt lists the anchors of a link's file. It is nil when they cannot be known.
func anchorsAt(f *check.File, own *page, link string) pageAnchors {
	if link == "" {
		return own.anchors()
	}
	file, _ := resolve(f, link)
	if ending := path.Ext(file); ending != ".md" && ending != ".mdx" && ending != ".markdown" {
		return nil
	}
	anchors, _ := check.Digest(f.Project, file, func(text []byte) pageAnchors { return parse(text).anchors() })
	return anchors
}

type pageAnchors map[string]bool

// maxCompared bounds the anchors that one page's broken links are compared with, for a suggestion.
const maxCompared = 20_000

var (
	// notHeading matches line numbers, routes, text fragments and the switches of an image.
	notHeading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^L\d+|[/=:!]|^(?:gh|only)-(?:dark|light)`) })
	// explicitAnchor matches HTML's id and name, {#id} after a heading, and MyST's (id)=.
	explicitAnchor = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)\b(?:id|name)\s*=\s*["']?([^"'\s>]+)|\{(?::|/\*)?\s*#([^\s}]+)|^\(([\w.-]+)\)=`)
	})
	// generated matches the directives by which a site generator adds headings.
	generated = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^::: \w+\.|--8<--|^\{!|\{%-? *include|\{\{#include|\{include\}|^import .*\.mdx?['"]`)
	})
)

func (p *page) anchors() pageAnchors {
	if p.holdsAny("::: ", "--8<--", "{!", "include", "import ") && generated().Match(p.source) {
		return nil
	}
	anchors, seen := pageAnchors{}, map[string]int{}
	for _, heading := range nodes[*ast.Heading](p.root) {
		title := string(util.ResolveEntityNames([]byte(p.plain(heading))))
		slug := loose(title)
		if n := seen[slug]; n > 0 {
			anchors[fmt.Sprintf("%s-%d", slug, n)], anchors[fmt.Sprintf("%s_%d", slug, n)] = true, true
		} else {
			anchors[slug] = true
		}
		seen[slug]++
	}
	for line := range bytes.Lines(p.source) {
		if !bytes.ContainsAny(line, "={") {
			continue
		}
		for _, m := range explicitAnchor().FindAllSubmatch(line, -1) {
			anchors[loose(string(bytes.Join(m[1:], nil)))] = true
		}
	}
	return anchors
}

// holdsAny spares most pages a regex.
func (p *page) holdsAny(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return bytes.Contains(p.source, []byte(part)) })
}

// loose makes a heading's slug with runs of hyphens as one, since renderers differ in that alone.
func loose(title string) string {
	kept := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_':
			return unicode.ToLower(r)
		case r == '-' || unicode.IsSpace(r):
			return ' '
		}
		return -1
	}, title)
	return strings.Join(strings.Fields(kept), "-")
}

func vagueLinks(_ *check.File, p *page) []check.Match {
	vague := []string{"here", "click-here", "this", "this-link", "link", "this-page", "this-document", "read-more", "more", "see-here"}
	var matches []check.Match
	for _, link := range nodes[*ast.Link](p.root) {
		if words := p.words(link); slices.Contains(vague, loose(words)) && len(nodes[*ast.Image](link)) == 0 {
			matches = append(matches, check.At(p.inline(link), "", fmt.Sprintf("The link text %q does not say where it leads.", words)))
		}
	}
	return matches
}

func bareImages(_ *check.File, p *page) []check.Match {
	var matches []check.Match
	for _, image := range nodes[*ast.Image](p.root) {
		if alt := loose(p.plain(image)); alt == "" || alt == "image" || alt == "alt-text" {
			matches = append(matches, check.At(p.inline(image), "", ""))
		}
	}
	return matches
}
