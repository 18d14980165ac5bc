package lang

import (
	"strings"
	"testing"
)

func TestOf(t *testing.T) {
	for file, want := range map[string]string{
		"a/App.TSX": "typescript", "Dockerfile.prod": "dockerfile", "dockerfile.go": "go", ".env.local": "dotenv",
		"config.yml.example": "yaml", "bin/run": "python", "a.c": "c",
		"feed.xml.builder": "ruby", "views/feed.builder": "ruby", "crontab.builder": "python",
	} {
		if got := Of(file, []byte("#!/usr/bin/env -S python3.13 -u\n")); got != want {
			t.Errorf("%s is %q, want %q", file, got, want)
		}
	}
}

func TestNoLanguageIsListedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, e := range languages {
		for _, word := range append(strings.Fields(e.endings), e.name) {
			if seen[word] {
				t.Errorf("%s is listed twice; a language with a front end needs no row in languages", word)
			}
			seen[word] = true
		}
	}
}

func TestIsTest(t *testing.T) {
	for _, file := range []string{"a_test.go", "test_a.py", "a.spec.ts", "src/test/java/A.java", "OrderIT.java", "examples/a.py", "src/mock.ts"} {
		if !IsTest(file) {
			t.Errorf("%s is a test", file)
		}
	}
	for _, file := range []string{"latest.js", "contest/a.py", "test.py", "src/main/java/io/samples/A.java", "com/example/A.java", "AUDIT.java", "hammock.js"} {
		if IsTest(file) {
			t.Errorf("%s is no test", file)
		}
	}
}

func TestIsMinified(t *testing.T) {
	for text, want := range map[string]bool{
		strings.Repeat("f(a,b);", 400):                       true,
		strings.Repeat("f(a, b); ", 400):                     false,
		"const image = '" + strings.Repeat("A", 5000) + "';": false,
	} {
		if IsMinified("a.js", []byte(text)) != want {
			t.Errorf("%.20s: want %v", text, want)
		}
	}
}
