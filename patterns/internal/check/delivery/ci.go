package delivery

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/words"
)

const pipelineGlobs = `.{github,gitea,forgejo}/workflows/*.{yml,yaml} .gitlab-ci.yml .gitlab/ci/**/*.yml .circleci/*.yml Jenkinsfile*
	{,.}azure-pipelines*.{yml,yaml} .azure-pipelines/*.yml .travis.yml bitbucket-pipelines.yml .buildkite/*.{yml,yaml} .drone.yml
	.woodpecker.{yml,yaml} .woodpecker/* cloudbuild.{yml,yaml} buildspec.yml {,.}appveyor.yml .cirrus.yml .semaphore/*.yml .builds/*.yml .ci/*`

var (
	testCommand = sync.OnceValue(func() *regexp.Regexp {
		const runners = `pytest|py\.test|tox|nox|unittest|jest|vitest|mocha|ava|karma|rspec|phpunit|gotestsum|ginkgo|ctest|bats|behave|cucumber|nextest`
		const tools = `go|cargo|npm|pnpm|yarn|bun|deno|dotnet|mix|swift|flutter|dart|make|just|task|rake|rails|sbt|bazel|bazelisk|ng|nx|turbo|hatch|pdm|poe|mage|gulp|grunt|playwright|composer|manage\.py|setup\.py|django-admin|node`
		return regexp.MustCompile(`(?:^|[\s/"'\[(;&}])(?:(?:` + runners + `)(?:$|[\s"'\]),;])|(?:` + tools + `)\b[^&|;]*[\s:-](?:tests?|coverage)\b|(?:cypress|coverage) run` +
			`|mvnw?\b.*\b(?:test|verify|package|install)\b|gradlew?\b.*\b(?:\w*[tT]est|check|build)\b)`)
	})
	// noTestRun matches lines that only name, print or install a runner, or that switch the tests off.
	noTestRun = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:- )?(?:run: )?(?:#|//|name:|displayName:|echo\b|.*\b(?:pipx?|pip3|npm|yarn|pnpm|go|uv|apt-get) (?:install|add|i) )|-D(?:skipTests|maven\.test\.skip)(?:$|[^=]|=true)|-x test`)
	})
	// delegation matches the use of a pipeline that is kept elsewhere, or of an action, that says it tests.
	delegation = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:uses|template|file|project|remote|component):.*(?:\btests?\b|/ci\.ya?ml|cypress-io)`)
	})
)

// Pipelines returns the CI configuration among paths, and those files of it that run tests.
func Pipelines(files fs.FS, paths []string) (all, testing []string) {
	for _, file := range paths {
		if !slices.ContainsFunc(strings.Fields(pipelineGlobs), func(glob string) bool { return doublestar.MatchUnvalidated(glob, file) }) {
			continue
		}
		all = append(all, file)
		if text, err := fs.ReadFile(files, file); err == nil && runsTests(files, string(text), 2) {
			testing = append(testing, file)
		}
	}
	return all, testing
}

// runsTests follows a pipeline into the scripts, make targets and package scripts that it calls.
func runsTests(files fs.FS, script string, depth int) bool {
	for line := range strings.Lines(script) {
		for command := range strings.SplitSeq(line, "&&") {
			command = strings.TrimSpace(command)
			if strings.HasPrefix(command, "#") {
				break
			}
			if noTestRun().MatchString(command) {
				continue
			}
			if testCommand().MatchString(command) || delegation().MatchString(command) {
				return true
			}
			if depth > 0 && runsTests(files, called(files, strings.Fields(command)), depth-1) {
				return true
			}
		}
	}
	return false
}

// called returns the text of what a command runs from the project, or "".
func called(files fs.FS, said []string) string {
	read := func(file string) string {
		text, _ := fs.ReadFile(files, path.Clean(file)) // what is not there runs no tests
		return string(text)
	}
	for i, word := range said {
		word, last := strings.Trim(word, `"'`), strings.Trim(said[len(said)-1], `"'`)
		startsCommand := i == 0 || words.OneOf(said[i-1], "- run: script: command: sh bash")
		switch {
		case startsCommand && strings.Contains(word, "/") || strings.HasSuffix(word, ".sh"):
			return read(word)
		case word == "make" && i+1 < len(said):
			return recipe(read("Makefile"), last)
		case words.OneOf(word, "npm pnpm yarn bun") && i+1 < len(said) && !words.OneOf(said[i+1], "ci install"):
			_, rest, _ := strings.Cut(read("package.json"), `"`+last+`":`)
			command, _, _ := strings.Cut(rest, "\n")
			return command
		}
	}
	return ""
}

// recipe returns a make target's commands, with its prerequisites as calls of make.
func recipe(makefile, target string) string {
	_, rest, _ := strings.Cut("\n"+makefile, "\n"+target+":")
	prerequisites, body, _ := strings.Cut(rest, "\n")
	var commands strings.Builder
	for name := range strings.FieldsSeq(prerequisites) {
		commands.WriteString("make " + name + "\n")
	}
	for line := range strings.Lines(body) {
		if !strings.HasPrefix(line, "\t") {
			break
		}
		commands.WriteString(strings.TrimLeft(line, "\t@"))
	}
	return commands.String()
}

func ciWithoutTests(f *check.File) []check.Match {
	all, testing := Pipelines(f.Project, f.Paths)
	switch {
	case len(testing) > 0:
		return nil
	case len(all) > 0:
		return []check.Match{check.About(all[0], "CI is set up, but no step of it runs the tests.")}
	}
	return []check.Match{atFrontDoor(f.Paths)}
}
