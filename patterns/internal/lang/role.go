package lang

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

// IsTest reports whether a file's path gives any evidence of a test, a fixture or an example.
func IsTest(file string) bool {
	return TestEvidence(file, func(string) []string { return nil }) != frontend.NoEvidence
}

// TestEvidence goes by whole folder names and each language's naming convention, never by
// a substring: latest.js and contest/ are ordinary code. List gives the names in a folder.
func TestEvidence(file string, list func(dir string) []string) frontend.Evidence {
	evidence := nameEvidence(path.Base(file))
	if evidence == frontend.Sure {
		return evidence
	}
	return max(evidence, strongestFolder(file, func(parent, name string) frontend.Evidence { return folderEvidence(parent, name, list) }))
}

func strongestFolder(file string, judge func(parent, name string) frontend.Evidence) (evidence frontend.Evidence) {
	parent, dir, end := ".", path.Dir(file), -1
	for name := range strings.SplitSeq(dir, "/") {
		if name == "main" && path.Base(parent) == "src" {
			break // Below src/main, folders are package names: com/example/shop.
		}
		end += 1 + len(name)
		evidence, parent = max(evidence, judge(parent, name)), dir[:end]
	}
	return evidence
}

func folderEvidence(parent, name string, list func(dir string) []string) frontend.Evidence {
	above := path.Base(parent)
	switch strings.ToLower(name) {
	case "_test", "_tests", "_fixture", "_fixtures", ".examples":
		return frontend.Sure
	case "__tests__", "testdata", "test-data", "test_data", "e2e", "cypress", "__fixtures__", "__mocks__", "__stubs__", "__snapshots__", "testfixtures",
		"androidtest", "integrationtest", "integration-tests", "integration_tests", "unit-tests", "unit_tests", "_examples":
		return frontend.Sure
	case "molecule", ".jest":
		return frontend.Likely
	case "ci":
		if slices.Contains(list(parent), "Chart.yaml") {
			return frontend.Sure // the values that a Helm chart is tested with
		}
	case "rules":
		if above == "lookover" {
			return frontend.Sure // a team's rules hold flawed examples
		}
	case "test", "tests", "spec":
		if above == "src" || isPackageTop(parent, list) || holdsSources(parent, list) || slices.ContainsFunc(list(path.Join(parent, name)), hasTestName) {
			return frontend.Sure
		}
		return frontend.Ambiguous
	case "t":
		if inside := list(path.Join(parent, name)); slices.Contains(inside, "unit/") || slices.ContainsFunc(inside, hasTestName) {
			return frontend.Sure
		}
	case "stories":
		if slices.ContainsFunc(list(path.Join(parent, name)), func(file string) bool { return strings.Contains(file, ".stories.") }) {
			return frontend.Likely
		}
	case "factories":
		if above == "database" {
			return frontend.Sure
		}
	case "fixtures", "datafixtures", "mocks", "testutil", "testutils":
		return frontend.Likely
	case "example", "examples", "samples":
		switch {
		case name == "example" && (above == "com" || above == "org" || above == "net"):
		case words.OneOf(above, "docs doc documentation config") || isPackageTop(parent, list) || holdsSources(parent, list):
			return frontend.Likely
		default:
			return frontend.Ambiguous
		}
	}
	if words.Of(name).EndsIn("examples samples") && strings.ContainsAny(name, "-_") &&
		isPackageTop(parent, list) && isPackageTop(path.Join(parent, name), list) {
		return frontend.Likely // a module of the project, such as shop-samples
	}
	if ending := path.Ext(name); ending == ".Test" || strings.HasSuffix(ending, "Tests") {
		return frontend.Sure
	}
	if (parent == "." || strings.HasPrefix(name, "mock")) && isStandIn(name) {
		return frontend.Likely
	}
	// Go names the package that helps to test another after it, as in net/http/httptest.
	if tested, ok := strings.CutSuffix(name, "test"); ok && (tested == above || slices.Contains(list(parent), tested+".go") || slices.Contains(list(parent), tested+"/")) {
		return frontend.Likely
	}
	return wordedEvidence(words.Split(name))
}

// isStandIn reports whether a folder is named as a small application that is there to try the project on, such as testproject or dummy_server.
func isStandIn(name string) bool {
	name = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(name), "-", ""), "_", "")
	return slices.ContainsFunc([]string{"test", "dummy", "mock", "fake", "demo", "example", "sample"}, func(kind string) bool {
		rest, isOfKind := strings.CutPrefix(name, kind)
		return isOfKind && words.OneOf(rest, "project proj app site server client")
	})
}

// testKinds are the words that make "tests" those of software: lab-tests and ab_tests may be a product's.
const testKinds = "e2e it integration unit functional acceptance smoke load perf performance " +
	"regression system ui api browser playwright cypress stress fuzz manual compat conformance"

// wordedEvidence judges a folder whose name has the word for a test among others.
func wordedEvidence(name []string) frontend.Evidence {
	switch last := len(name) - 1; {
	case last < 0:
		return frontend.NoEvidence
	case last > 0 && words.OneOf(name[last], "test tests testing") && words.OneOf(name[last-1], testKinds):
		return frontend.Likely
	case words.OneOf(name[0], "test tests testing e2e testhelpers testkit testsuite") || words.OneOf(name[last], "e2e conformance tck"),
		last == 0 && strings.HasSuffix(name[0], "testing"),
		last > 0 && words.OneOf(name[last], "example examples samples"):
		return frontend.Ambiguous
	}
	return frontend.NoEvidence
}

// isTestSetup reports whether a file configures a test runner, or the containers that tests run in.
func isTestSetup(base string) bool {
	tool, rest, _ := strings.Cut(base, ".")
	isRunners := words.OneOf(tool, "jest vitest playwright cypress karma wdio") &&
		(strings.HasPrefix(rest, "conf") || strings.HasPrefix(rest, "setup."))
	return isRunners || words.OneOf(tool, "setup-jest setupTests") || words.OneOf(base, "kitchen.yml .kitchen.yml") ||
		slices.ContainsFunc(Frontends, func(front *frontend.Frontend) bool { return slices.Contains(front.TestSetup, base) }) ||
		describesContainers(base) && words.Of(base).Has("test tests testing e2e cypress playwright")
}

// IsCompose reports whether a file or its folder is named as Docker Compose's are.
func IsCompose(file string) bool {
	return words.OneOf(path.Ext(file), ".yml .yaml") && words.Of(file).Has("compose")
}

func describesContainers(base string) bool { return IsCompose(base) || Of(base, nil) == "dockerfile" }

// holdsSavedRequests reports whether a file belongs to a client for trying out an API.
func holdsSavedRequests(file string) bool {
	return words.OneOf(path.Ext(file), ".bru .http .rest") || path.Ext(file) == ".json" && words.Of(file).Has("postman thunder_client insomnia")
}

// DevelopmentEvidence says how strongly a file's path says that it only serves the project's developers.
func DevelopmentEvidence(file string) frontend.Evidence {
	const development = "dev devel development devenv devserver dev_server dev_env dev_tools dev_scripts local_dev local_env local_environment"
	base := path.Base(file)
	name := words.Of(strings.TrimSuffix(base, path.Ext(base)))
	switch {
	case words.Of(file).Has("prod production"), strings.Contains("/"+file, "/.github/"):
		return frontend.NoEvidence // A workflow runs with the repository's secrets, whatever it deploys.
	case Of(file, nil) == "terraform" && !IsDocumentation(file):
		return frontend.NoEvidence // A cloud account for development is on the same internet.
	case isLocalProfile(file):
		return frontend.Likely
	case base == "Vagrantfile", holdsSavedRequests(file), describesContainers(base) && words.Of(base).Has(development+" local"):
		return frontend.Sure
	}
	evidence := strongestFolder(file, func(parent, folder string) frontend.Evidence {
		switch {
		case parent == "." && words.OneOf(folder, "sandbox playground"),
			// A program in a tool's hidden folder is that tool's hook.
			parent == "." && len(folder) > 1 && folder[0] == '.' && folder != ".claude" && Parsed(Of(base, nil)):
			return frontend.Likely
		case folder == ".devcontainer" || folder == ".storybook" || strings.HasSuffix(folder, ".AppHost"): // Aspire runs the last on a developer's machine.
			return frontend.Sure
		case words.OneOf(strings.Trim(string(words.Of(folder)), "_"), development+" benchmarks benchmark bench seeds seeders demo demos"), words.Of(folder).Has("seed"):
			return frontend.Ambiguous
		}
		return frontend.NoEvidence
	})
	if name.EndsIn(development) || name == "_seed_" || name == "_seeds_" || name.Has("seed_data") || IsDocumentation(file) {
		return max(evidence, frontend.Ambiguous)
	}
	return evidence
}

// isLocalProfile reports whether a file is the variant of an application's settings for one machine or for CI.
func isLocalProfile(file string) bool {
	base := path.Base(file)
	profile := words.Of(path.Base(path.Dir(file)) + " " + strings.TrimSuffix(base, path.Ext(base)))
	return profile.EndsIn("application_local settings_local local_settings settings_ci application_ci config_ci " +
		"settings_test settings_testing test_settings")
}

// IsDocumentation reports whether a file lies among a project's manuals. Below src/main, "docs" is the name of a package.
func IsDocumentation(file string) bool {
	return strongestFolder(file, func(parent, name string) frontend.Evidence {
		if words.OneOf(name, "docs doc documentation man manpage manpages") && path.Base(parent) != "src" || name == "site" && path.Base(parent) == "src" {
			return frontend.Likely
		}
		return frontend.NoEvidence
	}) != frontend.NoEvidence
}

// IsTooling reports whether a file lies among the scripts that a project's own people run.
func IsTooling(file string) bool {
	if words.OneOf(strings.ToLower(file), "tasks.py noxfile.py fabfile.py setup.py gulpfile.js gruntfile.js magefile.go") {
		return true
	}
	return strongestFolder(file, func(parent, name string) frontend.Evidence {
		if words.OneOf(name, "scripts script hack .github") || parent == "." && words.OneOf(name, "tools extra extras contrib build ci") {
			return frontend.Likely
		}
		return frontend.NoEvidence
	}) != frontend.NoEvidence && !words.Of(path.Dir(file)).Has("static public assets src app")
}

// IsRetired reports whether a file lies in a folder that is kept for the record, and no longer deployed.
func IsRetired(file string) bool {
	return words.Of(path.Dir(file)).Has("deprecated archived obsolete retired decommissioned attic")
}

// isPackageTop reports whether a folder is the project's root, or that of a package in it.
func isPackageTop(dir string, list func(dir string) []string) bool {
	return dir == "." || slices.ContainsFunc(list(dir), func(name string) bool {
		return slices.ContainsFunc(Frontends, func(front *frontend.Frontend) bool { return front.IsManifest(name) })
	})
}

// holdsSources reports whether a folder is laid out as a package is, though it has no manifest.
func holdsSources(dir string, list func(dir string) []string) bool {
	return slices.Contains(list(dir), "src/")
}

func hasTestName(base string) bool { return nameEvidence(base) != frontend.NoEvidence }

func nameEvidence(base string) frontend.Evidence {
	if isTestSetup(base) {
		return frontend.Sure
	}
	ending := path.Ext(base)
	stem, name := strings.TrimSuffix(base, ending), byEnding[ending]
	if name == "shell" && strings.HasPrefix(stem, "run") && words.Of(stem).EndsIn("tests") {
		return frontend.Likely
	}
	if strings.HasPrefix(stem, "test-") && (name == "python" || name == "shell") {
		return frontend.Ambiguous // With a hyphen it is no module, but a script to run.
	}
	if front := FrontendOf(name); front != nil {
		return front.TestName(stem)
	}
	switch name {
	case "elixir", "dart", "rust", "c", "cpp":
		return frontend.Sure.IfEndsIn(stem, "_test")
	case "kotlin", "scala", "groovy", "swift":
		return frontend.Sure.IfEndsIn(stem, "Test", "Tests")
	}
	return frontend.Sure.IfEndsIn(base, ".bats", ".snap")
}

// IsTeamRule reports whether a file is one of a team's own rules, whose examples are flawed on purpose.
func IsTeamRule(file string) bool { return strings.Contains("/"+file, "/.claude/lookover/rules/") }

// IsSample reports whether a file holds settings that are not used in
// production: a template to copy, such as .env.example, or settings for tests.
func IsSample(file string) bool {
	base := strings.ToLower(path.Base(file))
	code := IsProgram(byEnding[path.Ext(base)])
	words := strings.FieldsFunc(base, func(r rune) bool { return r == '.' || r == '-' || r == '_' })
	for i, word := range words {
		switch word {
		case "example", "sample", "samples", "testing":
			if i > 0 || !code {
				return true
			}
		case "dist", "template", "test", "ci":
			if i > 0 && !code {
				return true
			}
		}
	}
	return false
}

// IsMinified reports whether code was packed by a program. One long line, such
// as an embedded image, does not make it so: most of the text must lie in long
// lines that are dense with statements and have no space after their commas.
func IsMinified(file string, text []byte) bool {
	const longLine, bytesPerStatement = 1000, 100
	if len(text) < longLine {
		return false
	}
	if strings.HasSuffix(strings.TrimSuffix(file, path.Ext(file)), ".min") {
		return true
	}
	if front := FrontendOf(Of(file, nil)); front != nil && front.NeverMinified {
		return false
	}
	packed := 0
	for line := range bytes.Lines(text) {
		if len(line) < longLine {
			continue
		}
		marks := bytes.Count(line, []byte("(")) + bytes.Count(line, []byte(";")) + bytes.Count(line, []byte(":{"))
		tight := bytes.Count(line, []byte(", "))*2 <= bytes.Count(line, []byte(","))
		if tight && marks*bytesPerStatement > len(line) {
			packed += len(line)
		}
	}
	return packed > len(text)/2
}

// IsTemplate reports whether the language is markup with holes.
func IsTemplate(name string) bool {
	e, ok := find(name)
	return ok && e.kind == template
}
