package secrets

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// appendPlaced adds a match with the doubts of its file, if its values are rarely
// those of a running system. It leaves out one that has no evidence, or is a translated word.
func appendPlaced(matches []check.Match, f *check.File, m check.Match, value string) []check.Match {
	random := isRandom(value) && !encodesPlaceholder(value)
	// A long compound of another language looks random, but has no digit.
	if m.Confidence == "" || isTranslation(f) && (!random || !hasDigit(value) || localeFolder().MatchString(f.Path)) {
		return matches
	}
	prose, development := lang.IsProse(f.Language), bool(check.Once(f, isForDevelopment))
	m.Doubt(facts.InSample, lang.IsSample(f.Path) || prose && (!random || nameHas(path.Base(f.Path), "readme")) ||
		lang.IsDocumentation(f.Path) && (prose || f.Code == nil) || describesAPI(f) || listsLicences(f))
	m.Doubt(facts.ForDevelopment, (development || lang.IsTooling(f.Path) && m.Confidence != high) && !random || isLocalDefault(f, m, value))
	m.Doubt(facts.PerhapsNotLive, (prose || development || !random && startsServices(f, m.Span)) && m.Confidence == high)
	m.Doubt(facts.PerhapsNotLive, m.Confidence == high && !prose && inComment(f, m.Secret.Start) && f.Code == nil)
	if m.Net() != low {
		m.Repeat.Secret = fmt.Sprintf("%x", sha256.Sum256([]byte(value)))
	}
	if !random && m.Net() == medium && f.Code == nil {
		m.Repeat.Kind = "weak default"
	} else if f.Code == nil {
		// Saved requests and generated documents have a new value at each place.
		m.Repeat.Kind, m.Repeat.NeedsHabit = string(wordsBefore(f, m.Secret))+path.Dir(f.Path), true
	}
	// A weak default that is spelled out again is one thing to mend, and so are the tokens of a developer's file.
	if shown := check.Once(f, func(*check.File) shownDefaults { return shownDefaults{} }); (!random || development) && m.Net() == medium {
		if random {
			value = ""
		}
		m.Doubt(facts.Repeated, shown[value] && !lang.IsProgram(f.Language))
		shown[value] = true
	}
	return append(matches, m)
}

// describesAPI reports whether a file is an OpenAPI document, whose values are examples.
func describesAPI(f *check.File) bool {
	const opening = 200
	head := words.Of(string(f.Text[:min(len(f.Text), opening)]))
	return words.OneOf(f.Language, "yaml json") && head.Has("openapi_3 swagger_2")
}

// listsLicences reports whether a file is a table of dependencies, which quotes their own documents.
func listsLicences(f *check.File) bool {
	return path.Ext(f.Path) == ".csv" && words.Of(path.Base(f.Path)).Has("licen*")
}

// shownDefaults are the weak passwords that have been reported in a file.
type shownDefaults map[string]bool

// deployed words name the files of a system that others reach.
const deployed = "prod production deploy deployment staging"

// throwaway says that a file sets up a system on a developer's machine or in CI.
type throwaway bool

func isForDevelopment(f *check.File) throwaway {
	return throwaway(f.IsForDevelopment() || isWorkflow(f.Path) || lang.IsDocumentation(f.Path) || isDevelopersOwn(f.Path) || makesSampleData(f.Path) ||
		f.Code == nil && hasDevelopmentHeading(f) || words.Of(path.Base(f.Path)).EndsIn("test_env env_test") ||
		nameHas(path.Base(f.Path), "dev development devcontainer local test ci travis e2e cypress playwright smoketest openapi swagger"))
}

// isLocalDefault reports whether a password that was never meant as a secret joins the services that a file starts on
// one machine. It is a stock word, the name of the service or its user, or any plain word that a store is set up with.
func isLocalDefault(f *check.File, m check.Match, value string) bool {
	if m.Confidence != medium || !startsServices(f, m.Span) {
		return false
	}
	return isStock(f, value) || wordsBefore(f, m.Span).Has(stores)
}

// wordsBefore returns the words that lead up to a place on its line.
func wordsBefore(f *check.File, at ir.Span) words.Text {
	before := f.Text[max(0, int(at.Start)-longestWord):at.Start]
	return words.Of(string(before[bytes.LastIndexByte(before, '\n')+1:]))
}

// stores are the services that an application brings along, and that only it talks to.
const stores = "db database postgres* pg* psql mysql* mariadb mongo* redis valkey rabbitmq amqp minio mssql sqlcmd oracle " +
	"clickhouse elastic* neo4j couchdb influxdb cassandra keystore truststore key_store trust_store"

func isStock(f *check.File, value string) bool {
	stock := strings.TrimRight(value, "123")
	return isCommonPassword(stock) || stock == "password" || namesSomethingElse(f, value)
}

// startsServices reports whether a place is in a file that starts containers on the machine where it is run.
func startsServices(f *check.File, at ir.Span) bool {
	if f.Code != nil || nameHas(f.Path, deployed) {
		return false
	}
	before := f.Text[max(0, int(at.Start)-longestWord):at.Start]
	return lang.IsCompose(f.Path) || f.Language == "makefile" || nameHas(path.Base(f.Path), "taskfile justfile") ||
		words.Of(string(before)).Has("docker_run podman_run") || f.Language == "shell" && clue.Mentions(f, "docker run", "podman run") ||
		path.Base(f.Path) == ".env" && hasFolder(f.Path, "docker compose")
}

// makesSampleData reports whether a file fills a developer's database.
func makesSampleData(file string) bool {
	name := words.Of(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	return name == "_factories_" || name.Has("sample_data demo_data data_demo dev_data devdata generate_data fake_data example_users populate") ||
		name.Has("seeder") && name.Has("demo test testing sample fake dev development")
}

// forTests says that a file is there for tests, though its path does not show that.
type forTests bool

// isKeptForTests asks the opening of the README in a file's folder, or in the one above. That of the whole project does not count.
func isKeptForTests(f *check.File) forTests {
	const opening = 200
	for _, dir := range []string{path.Dir(f.Path), path.Dir(path.Dir(f.Path))} {
		if f.Project == nil || dir == "." || nameHas(dir, deployed) {
			break
		}
		if text, err := fs.ReadFile(f.Project, path.Join(dir, "README.md")); err == nil {
			said := words.Of(string(text[:min(len(text), opening)]))
			return forTests(said.Has("test tests testing conformance") && !said.Has(deployed))
		}
	}
	return false
}

// runsTests reports whether a file is a workflow that is named for testing.
func runsTests(file string) bool {
	return isWorkflow(file) && nameHas(path.Base(file), "ci test tests e2e")
}

// isDevelopersOwn reports whether a file holds an editor's way to start the program, or the settings of its tests.
func isDevelopersOwn(file string) bool {
	name := words.Of(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	return hasFolder(file, ".run .idea .vscode") || name.Has("design_time") ||
		strings.HasPrefix(path.Base(file), ".env.") && nameHas(path.Base(file), "dev development test tests testing") || name == "_test_" && nameHas(path.Dir(file), "config configs settings environments")
}

// isForShow reports whether a weak password says itself that it is for a test or a demonstration.
func isForShow(c candidate) bool {
	return c.role == password && !isRandom(c.value) && (words.Of(c.value).Has("test* demo*") || words.Of(c.name).Has("test demo"))
}

// namesSomethingElse reports whether a file also has a word on a line that is about no credential.
func namesSomethingElse(f *check.File, word string) bool {
	_, found := slices.BinarySearch(check.Once(f, plainWordsOf), word)
	return found
}

// plainWords are those of a file's lines that name no credential.
type plainWords []string

func plainWordsOf(f *check.File) (plain plainWords) {
	for line := range strings.Lines(string(f.Uncommented())) {
		if words.NextStem(line, 0) < 0 && !strings.Contains(line, "@") {
			plain = append(plain, words.Split(line)...)
		}
	}
	slices.Sort(plain)
	return slices.Compact(plain)
}

// isOverridden reports whether the settings for production, beside a file, give a name another value.
func isOverridden(f *check.File, name string) bool {
	const production = "prod production"
	if f.Project == nil || nameHas(path.Base(f.Path), production) {
		return false
	}
	entries, _ := fs.ReadDir(f.Project, path.Dir(f.Path))
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if path.Ext(entry.Name()) != path.Ext(f.Path) || !nameHas(entry.Name(), production) {
			return false
		}
		text, _ := fs.ReadFile(f.Project, path.Join(path.Dir(f.Path), entry.Name()))
		for line := range strings.Lines(string(text)) {
			rest, named := strings.CutPrefix(strings.TrimLeft(line, " \t\"'"), name)
			if rest = strings.TrimLeft(rest, " \"'"); named && strings.IndexAny(rest, "=:") == 0 {
				return true
			}
		}
		return false
	})
}

// isSearchKey reports whether a key is that of a site's search box, which every visitor's browser is given.
func isSearchKey(f *check.File, c candidate) bool {
	near := words.Of(string(f.Text[max(0, int(c.span.Start)-longestWord):min(len(f.Text), int(c.span.End)+longestWord)]))
	return words.Of(c.name) == "_api_key_" && near.Has("index_name") && clue.Mentions(f, "themeconfig", "docsearch", "vitepress")
}

func isWorkflow(file string) bool { return hasFolder(file, "workflows .circleci") }

// hasDevelopmentHeading reports whether a file's opening comments say that it is for development.
// Past the first line they must say so outright, as they may speak of another file.
func hasDevelopmentHeading(f *check.File) bool {
	const longestHeading = 2048
	code := bytes.TrimLeft(f.Uncommented(), "- \t\r\n")
	heading := strings.ToLower(string(f.Text[:min(len(f.Text)-len(code), longestHeading)]))
	first, rest, _ := strings.Cut(heading, "\n")
	if strings.HasPrefix(first, "#!") {
		first, _, _ = strings.Cut(strings.TrimSpace(rest), "\n")
	}
	outright := "intended_for_development for_development_purpose* for_development_only only_for_development " +
		"local_development_only only_for_local_development"
	return (words.Of(first).Has("for_development local_development for_local throwaway") || words.Of(heading).Has(outright)) &&
		!nameHas(f.Path, "prod production")
}

// inComment reports whether the byte at an offset, which is no space, is part of a comment.
func inComment(f *check.File, at int32) bool { return f.Uncommented()[at] != f.Text[at] }

// localeFolder matches the texts of one locale, among which a translators' tool may have put its own identifiers.
var localeFolder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`/[a-z]{2}[-_][A-Z]{2}/`) })

func isTranslation(f *check.File) bool {
	file := f.Path
	return hasFolder(strings.ToLower(file), "locale locales i18n l10n lang langs intl translations") ||
		f.Code == nil && hasFolder(file, "language languages translation messages") ||
		path.Ext(file) == ".properties" && (strings.HasPrefix(path.Base(file), "messages") || endsInLocale(file)) ||
		words.OneOf(path.Ext(file), ".po .pot .xlf .xliff .resx")
}

// endsInLocale reports whether a bundle is named for a language, as Shop_pt_BR.properties is.
func endsInLocale(file string) bool {
	parts := strings.Split(strings.TrimSuffix(path.Base(file), path.Ext(file)), "_")
	if last := parts[len(parts)-1]; len(last) == 2 && last == strings.ToUpper(last) {
		parts = parts[:len(parts)-1]
	}
	return len(parts) > 1 && len(parts[len(parts)-1]) == 2 && !words.OneOf(parts[len(parts)-1], "db qa ci my pg mq s3 h2 us eu")
}

// holdsNoSettings is true of files in which a credential's name is that of a package, a style or a cell's output.
func holdsNoSettings(f *check.File) bool {
	return formats[f.Language].skipped || words.OneOf(path.Ext(f.Path), ".lock .eps .ps .ai") ||
		words.OneOf(path.Base(f.Path), "package-lock.json pnpm-lock.yaml go.sum go.mod")
}

func hasFolder(file, list string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(name string) bool { return words.OneOf(strings.Trim(name, "_"), list) })
}
