package prose

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"

	"lookover/patterns/internal/check"
)

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i)" + pattern) })
}

var (
	prerequisites = lazy(`prerequisite|before (?:you|we) (?:begin|start)|before starting|requirements|you(?:['’]ll| will)? need|assumes (?:that )?you`)
	closing       = lazy(`next steps?|what['’]?s next|what next|where to go|summary|conclusion|recap|wrap(?:ping)?[ -]up|you(?:['’]ve| have)? (?:learn|built)|further reading|see also|congratulations|learn more`)
	stepHeading   = lazy(`^(?:step|part)? ?\d+\b`)
	installing    = lazy(`install|set ?up|getting started|get started|quick ?start|download|building|\bbuild\b|deploy|self-host`)
	installs      = lazy(`\b(?:(?:npm|pnpm|yarn|bun|pipx?|pip3|uv|go|cargo|brew|apt|apt-get|gem|conda|composer) (?:install|add|get|i|require)\b|docker (?:run|pull|compose)|git clone)|<dependency>`)
	manual        = lazy(`\bdocs?\b|documentation|readthedocs|\bwiki\b`)
	using         = lazy(`usage|\bus(?:e|ing)\b|example|getting started|get started|quick ?start|\brun(?:ning)?\b|tutorial|documentation|\bdocs\b|\bapi\b|commands`)
)

func (p *page) title() string {
	if headings := nodes[*ast.Heading](p.root); len(headings) > 0 && headings[0].Level == 1 {
		return p.plain(headings[0])
	}
	return p.setting("title")
}

func (p *page) hasHeading(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(nodes[*ast.Heading](p.root), func(h *ast.Heading) bool {
		return (h.Level > 1 || h.PreviousSibling() != nil) && pattern.MatchString(p.plain(h))
	})
}

// isKind goes by front matter, else by folder, else by the start of the file's name or title.
// The index of a folder of tutorials is not a tutorial.
func (p *page) isKind(file string, names ...string) bool {
	declared := loose(cmp.Or(p.setting("type"), p.setting("diataxis"), p.setting("content_type"), p.setting("ms.topic")))
	if slices.Contains([]string{"tutorial", "how-to", "howto", "reference", "explanation"}, declared) {
		return slices.Contains(names, declared)
	}
	file = strings.ReplaceAll(strings.ToLower(file), "_", "-")
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if slices.Contains([]string{"readme", "index", "-index", "contributing"}, stem) {
		return false
	}
	title := loose(p.title())
	return slices.ContainsFunc(names, func(name string) bool {
		inFolder := slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(folder string) bool {
			return folder == name || folder == name+"s" || folder == name+"-guides"
		})
		return inFolder || strings.HasPrefix(stem+"-", name+"-") || strings.HasPrefix(title, name+"-") && title != name+"-guides"
	})
}

// hasSteps accepts a numbered list, numbered headings, or enough blocks of commands to follow.
func (p *page) hasSteps(leastBlocks int) bool {
	return slices.ContainsFunc(nodes[*ast.List](p.root), (*ast.List).IsOrdered) ||
		p.hasHeading(stepHeading()) || len(nodes[*ast.FencedCodeBlock](p.root)) >= leastBlocks
}

func tutorialStructure(f *check.File, p *page) []check.Match {
	if !p.isKind(f.Path, "tutorial") {
		return nil
	}
	var lacks []string
	if !prerequisites().Match(p.source) {
		lacks = append(lacks, "prerequisites")
	}
	if !p.hasSteps(2) {
		lacks = append(lacks, "steps to follow")
	}
	if !p.hasHeading(closing()) {
		lacks = append(lacks, "a closing summary or next steps")
	}
	return p.lacking("The tutorial", lacks)
}

func howToStructure(f *check.File, p *page) []check.Match {
	if !p.isKind(f.Path, "how-to", "howto") {
		return nil
	}
	var lacks []string
	if p.title() == "" {
		lacks = append(lacks, "a title that names the task")
	}
	if !p.hasSteps(1) {
		lacks = append(lacks, "steps to follow")
	}
	return p.lacking("The how-to guide", lacks)
}

// readmeEssentials judges only the README that introduces the project.
func readmeEssentials(f *check.File, p *page) []check.Match {
	if !strings.EqualFold(strings.TrimSuffix(f.Path, path.Ext(f.Path)), "readme") {
		return nil
	}
	var lacks []string
	if !p.describesItself() {
		lacks = append(lacks, "a sentence on what the project is")
	}
	// A README may leave both to the project's manual.
	refers := slices.ContainsFunc(nodes[*ast.Link](p.root), func(link *ast.Link) bool { return manual().Match(link.Destination) }) ||
		p.hasHeading(manual())
	if !refers && !p.hasHeading(installing()) && !installs().Match(p.source) {
		lacks = append(lacks, "how to install it")
	}
	showsUse := slices.ContainsFunc(nodes[*ast.FencedCodeBlock](p.root), func(block *ast.FencedCodeBlock) bool {
		return !installs().Match(block.Lines().Value(p.source))
	})
	if !refers && !p.hasHeading(using()) && !showsUse {
		lacks = append(lacks, "how to use it")
	}
	return p.lacking("The README", lacks)
}

// describesItself looks for a few words in a row before the first section on installing or using.
func (p *page) describesItself() bool {
	const leastWords = 3
	for n := p.root.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Heading:
			if n.Level > 1 && installing().MatchString(p.plain(n)) {
				return false
			}
		case *ast.HTMLBlock:
			if bytes.Contains(n.Lines().Value(p.source), []byte("</p>")) {
				return true
			}
		default:
			if len(strings.Fields(p.plain(n))) >= leastWords && len(nodes[*ast.Image](n)) == 0 {
				return true
			}
		}
	}
	return false
}

func (p *page) lacking(subject string, lacks []string) []check.Match {
	if len(lacks) == 0 {
		return nil
	}
	return []check.Match{check.At(p.top(), "", subject+" lacks: "+strings.Join(lacks, "; ")+".")}
}
