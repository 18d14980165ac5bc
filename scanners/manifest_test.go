package scanners

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestBuiltInManifests(t *testing.T) {
	for name, listed := range builtIns() {
		m, err := listed.load()
		if err != nil {
			t.Fatal(err)
		}
		if m.Name != name || m.Default != listed.isDefault {
			t.Errorf("%s is listed with default %t, but says name %s and default %t", name, listed.isDefault, m.Name, m.Default)
		}
	}
}

func TestBrokenManifestNamesItsFault(t *testing.T) {
	const good = "name: mine\nprogram: mine\nargs: ['{files}']\nfiles: ['**']\n"
	change := func(old, with string) string { return strings.Replace(good, old, with, 1) }
	for text, want := range map[string]string{
		"":                                      "is empty",
		good + "shell: true":                    "line 5: field shell is not a key",
		good + "timeout: 5":                     "line 5",
		good + "timeout: 2h":                    "at most 1h",
		good + "format: xml":                    `format "xml"`,
		good + "input: stdin":                   `input "stdin"`,
		good + "pass_env: ['AWS_*']":            "not the name of an environment variable",
		good + "error_patterns: ['(']":          "error_patterns",
		good + "message_pattern: 'Message: .*'": "message_pattern needs a group",
		good + "rules: {A: {severity: dire}}":   `severity "dire"`,
		good + "local_rules: {project: [../]}":  "stays inside",
		good + "---\n" + good:                   "one scanner",
		change("program: ", "program: ./"):      "bare name or an absolute path",
		change("name: mine", "name: My Own"):    "lower-case",
		change("{files}", "{file}"):             "{file} is not a placeholder",
		change("{files}", "--in={files}"):       "argument of its own",
		change("**", "["):                       "not a valid glob",
	} {
		f := newFixture(t, nil)
		f.write(filepath.Join(f.config, "scanners", "mine.yaml"), text)
		_, err := f.runner.Select(f.root, nil)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.yaml: ") {
			t.Errorf("for\n%s\nthe error is %v, want %q", text, err, want)
		}
	}
}

func TestOnlyKnownNamesCanBeSelected(t *testing.T) {
	f := newFixture(t, map[string]string{".claude/lookover/scanners/own.yaml": "name: own\nprogram: sh\nargs: ['{files}']\nfiles: ['**']\n"})
	for _, name := range []string{"own", "./run.sh", "ruff --fix", ""} {
		if _, err := f.runner.Select(f.root, []string{name}); err == nil || !strings.Contains(err.Error(), "Choose from bandit, codeql") {
			t.Errorf("selecting %q gave %v", name, err)
		}
	}
}

func TestACrashIsQuotedBeforeARoutineError(t *testing.T) {
	if got := lastWords([]byte("ERROR no cache\npanic: value is null\n\nerrors.New()\n")); got != ": panic: value is null" {
		t.Errorf("the last words are %q", got)
	}
}
