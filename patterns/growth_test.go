package patterns

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"lookover/patterns/internal/example"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
)

// BenchmarkGrowth finds the rules whose cost grows faster than a file does. It
// reviews each rule's examples, repeated to two lengths, with every rule on.
func BenchmarkGrowth(b *testing.B) {
	const shorter, times, allowed = 30 << 10, 10, 20
	engine, err := Load(Options{})
	if err != nil {
		b.Fatal(err)
	}
	if engine, err = Load(Options{Enable: engine.IDs()}); err != nil {
		b.Fatal(err)
	}
	for _, id := range engine.IDs() {
		rule, _ := engine.whole(id)
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				for path, part := range flawedParts(b, rule) {
					// A pause of the machine must not pass for growth, so a slow result is measured again.
					var short, long time.Duration
					for try := 0; try < 3 && long >= allowed*short; try++ {
						short = timeReview(b, engine, path, part.repeated(shorter))
						long = timeReview(b, engine, path, part.repeated(times*shorter))
					}
					if long > allowed*short {
						b.Errorf("%s: %d times the length took %v, against %v", path, times, long, short)
					}
				}
			}
		})
	}
}

// part is a rule's flawed examples for one path, and what they need before them.
type part struct{ head, body string }

var (
	headLine    = regexp.MustCompile(`(?m)^(?:package |import [^(]).*\n|^import \((?s:.*?)\)\n`)
	declaration = regexp.MustCompile(`(?m)^((?:async |export |public )*(?:def|func|function|class) \w+)`)
)

func flawedParts(b *testing.B, rule *spec.Rule) map[string]part {
	parts := map[string]part{}
	for i := range rule.Examples {
		x := &rule.Examples[i]
		path := x.Path
		if path == "" {
			path = lang.SampleName(x.Language)
		}
		p := parts[path]
		for _, t := range trialsOf(x) {
			if !t.fires() {
				continue
			}
			text, _ := example.Unmark(asLines(x.Setup) + asLines(t.text) + asLines(x.Closing))
			text, err := example.Fill(text, 0)
			if err != nil {
				b.Fatal(err)
			}
			for _, line := range headLine.FindAllString(text, -1) {
				if !strings.Contains(p.head, line) && (p.head == "" || !strings.HasPrefix(line, "package ")) {
					p.head += line
				}
			}
			p.body += headLine.ReplaceAllString(text, "")
		}
		if p.body != "" {
			parts[path] = p
		}
	}
	return parts
}

// repeated gives each copy's declarations names of their own.
func (p part) repeated(size int) []byte {
	text := []byte(p.head)
	for n := 0; len(text) < size; n++ {
		text = append(text, declaration.ReplaceAllString(p.body, fmt.Sprint("${1}_", n))...)
	}
	return text
}

func timeReview(b *testing.B, engine *Engine, path string, text []byte) time.Duration {
	start := time.Now()
	engine.Project(fstest.MapFS{path: {Data: text}}).Review(b.Context(), path, text)
	return time.Since(start)
}
