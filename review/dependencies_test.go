package review_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lookover/review"
	"lookover/review/finding"
)

// advisoryFor returns a record about every version of an npm package before a fixed one.
func advisoryFor(id, name, fixed, severity string) string {
	return fmt.Sprintf(`{"id": %q, "modified": %q, "database_specific": {"severity": %q}, "affected": [{"package": {"ecosystem": "npm", "name": %q},
		"ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": %q}]}]}]}`, id, time.Now().UTC().Format(time.RFC3339), severity, name, fixed)
}

// importing gives the fixture advisories, and returns their folder. Later calls keep its Reviewer, with its caches.
func (f *fixture) importing(records ...string) string {
	f.t.Helper()
	dir, folder := filepath.Join(filepath.Dir(f.dir), "advisories"), f.t.TempDir()
	if os.Mkdir(dir, 0o700) == nil {
		f.reviewer = review.New(review.Options{WorkDir: f.dir, AdvisoryDir: dir})
	}
	for i, record := range records {
		f.must(os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".json")), []byte(record), 0o600))
	}
	_, err := f.reviewer.ImportAdvisories(f.t.Context(), []string{folder}, nil)
	f.must(err)
	return dir
}

// lockOf returns a package-lock.json with "name version" on lines 2 and on. The project asks for each, but for those after a ">".
func lockOf(packages ...string) string {
	var entries, asked []string
	for _, p := range packages {
		name, version, _ := strings.Cut(strings.TrimPrefix(p, ">"), " ")
		version, mark, _ := strings.Cut(version, " ")
		if entries = append(entries, fmt.Sprintf(`"node_modules/%s": {"version": %q, "dev": %v},`, name, version, mark == "dev")); p[0] != '>' {
			asked = append(asked, fmt.Sprintf(`%q: "*"`, name))
		}
	}
	return fmt.Sprintf("{\"lockfileVersion\": 3, \"packages\": {\n%s\n\"\": {\"dependencies\": {%s}}}}\n", strings.Join(entries, "\n"), strings.Join(asked, ","))
}

const npmLock = "package-lock.json"

func lockedAt(line int) string { return fmt.Sprintf("%s:%d vulnerable-dependency", npmLock, line) }

func TestConfidenceFollowsFromHowADependencyIsUsed(t *testing.T) {
	f := newFixture(t, npmLock, lockOf("used 1.0.0", "tested 1.0.0", ">deep 1.0.0", "tool 1.0.0 dev", ">evil 1.0.0 dev", "mended 2.0.0"),
		"src/app.js", "\nrequire('used/part')\n", "src/app.test.js", "require('tested')\n", "tool.config.js", "require('tool')\n",
		"node_modules/used/index.js", "require('deep')\n", "dist/"+npmLock, lockOf("used 1.0.0"), "package.json", "{}")
	var records []string
	for _, name := range strings.Fields("used tested deep tool evil mended") {
		records = append(records, advisoryFor("X-"+name, name, "2.0.0", "HIGH"))
	}
	f.importing(append(records, advisoryFor("X-2", "used", "3.0.0", "CRITICAL"), advisoryFor("MAL-1", "evil", "9.0.0", ""))...)
	report := f.expect(everything, lockedAt(2), lockedAt(3), lockedAt(4), npmLock+":6 malicious-dependency")
	var got []string
	for _, found := range report.Findings {
		got = append(got, fmt.Sprint(found.Package.Name, " ", found.Severity, " ", found.Confidence, " ", found.Blocks, " ", found.Package.Fixed, found.Trace))
	}
	if want := "[used critical high true 3.0.0[{src/app.js 2 imports used}] evil critical high true [] " +
		"tested high medium false 2.0.0[] deep high medium false 2.0.0[]]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
	f.equal("for development", report.Hidden.Reasons["for-development"], 1)
	f.equal("checked", report.Dependencies[0].Checked, 6)
}

func TestAPackageStandsOnceForItsManifestAndItsLockFile(t *testing.T) {
	f := newFixture(t, npmLock, lockOf("a 1.0.0"), "package.json", `{"dependencies": {"a": "^1.0.0"}}`)
	f.importing(advisoryFor("X-1", "a", "1.5.0", "HIGH"), advisoryFor("X-2", "b", "1.5.0", "HIGH"))
	for _, request := range []review.Request{everything, pathsOf("package.json"), pathsOf(npmLock)} {
		f.expectGaps(f.expect(request, lockedAt(2)))
	}
	removal := review.Request{Paths: []string{"package.json"}, Edited: true, Before: []byte(f.read("package.json"))}
	f.write("package.json", "{}")
	f.equal("fixed while it is still locked", len(f.expect(removal).Change.Fixed), 0)
	f.expect(review.Request{Name: "package.json", Content: []byte(`{"dependencies": {"a": "1.5.0", "b": "1.0.0"}}`)}, "package.json:1 vulnerable-dependency")
	f.expectGaps(f.expect(review.Request{Name: "package.json", Content: []byte(`{"dependencies": {"b": "^1.0.0", "c": "*"}}`)}), "package.json unpinned-dependency")
	f.expectGaps(f.expect(review.Request{Name: "package.json", Content: []byte(`{"dependencies": {"b": "^1.5.0", "c": "*"}}`)}))
}

func TestAChangeAnswersOnlyForTheAdvisoriesThatItBringsIn(t *testing.T) {
	old := lockOf("a 1.0.0", "b 2.0.0", "c 1.0.0 dev")
	f := newRepository(t, npmLock, old)
	f.importing(advisoryFor("X-1", "a", "1.1.0", "HIGH"), advisoryFor("X-2", "a", "1.2.0", "HIGH"), advisoryFor("X-3", "a", "1.0.0", "LOW"),
		advisoryFor("X-4", "b", "2.0.0", "HIGH"), advisoryFor("X-5", "c", "2.0.0", "HIGH"))
	for _, c := range []struct {
		now   string
		want  []string
		fixed int
	}{
		{lockOf("new 1.0.0", "a 1.0.0", "b 2.0.0"), nil, 0},
		{lockOf("a 1.1.0", "b 2.0.0"), nil, 0},
		{lockOf("a 1.2.0", "b 2.0.0"), nil, 1},
		{lockOf("a 0.9.0", "b 2.0.0"), []string{lockedAt(2)}, 0},
		{lockOf("a 1.0.0", "b 1.0.0"), []string{lockedAt(3)}, 0},
		{lockOf(">b/node_modules/a 1.0.1", "a 1.0.0"), []string{lockedAt(2)}, 0},
		{lockOf("a 1.0.0", "c 1.0.0"), []string{lockedAt(3)}, 0},
	} {
		f.stage(npmLock, c.now)
		for _, request := range []review.Request{staged, uncommitted, {Paths: []string{npmLock}, Listed: true, Edited: true, Before: []byte(old)}} {
			report := f.expect(request, c.want...)
			f.expectGaps(report)
			f.equal("fixed", len(report.Change.Fixed), c.fixed)
			f.equal("reviewed", report.FilesReviewed-len(report.Change.Skipped)-report.Skipped.Excluded, 1)
		}
	}
	f.stage(npmLock, old[:40])
	report := f.expect(staged)
	f.expectGaps(report, npmLock+" parse-error")
	f.equal("fixed by a broken file", len(report.Change.Fixed), 0)
}

func TestWithoutAdvisoriesOnlyWhatWasAskedForIsAGap(t *testing.T) {
	f := newRepository(t, npmLock, lockOf("a 1.0.0", "b 1.0.0"), "package.json", `{"dependencies": {"a": "^1"}}`, "go.mod", "module shop\n")
	report := f.expect(everything)
	if f.expectGaps(report); report.Verdict != finding.Clean || len(report.Dependencies) != 1 || report.Dependencies[0].Advisories != nil {
		t.Errorf("got %s with %+v", report.Verdict, report.Dependencies)
	}
	f.expectGaps(f.expect(pathsOf("package.json", npmLock, "go.mod")), npmLock+" no-advisories", "package.json no-advisories")
	f.write(npmLock, lockOf("a 1.0.0"), "package.json", `{"scripts": {}, "dependencies": {"a": "^1"}}`)
	f.expectGaps(f.expect(uncommitted))
	f.write(npmLock, lockOf("a 1.0.0", "c 1.0.0"))
	report = f.expect(uncommitted)
	if f.expectGaps(report, npmLock+" no-advisories"); !strings.Contains(report.Gaps[0].Detail, "(c)") {
		t.Errorf("got %v", report.Gaps)
	}
	f.write(".claude/lookover.yaml", "rules: {vulnerable-dependency: off, malicious-dependency: off}\n")
	f.expectGaps(f.expect(uncommitted))
}

func TestABaselineAcceptsTheAdvisoriesOfItsDay(t *testing.T) {
	f := newFixture(t, npmLock, lockOf("a 1.0.0"), "package.json", `{"dependencies": {"a": "^1"}}`)
	first, second := advisoryFor("X-2", "a", "2.0.0", "HIGH"), advisoryFor("X-1", "a", "2.0.0", "HIGH")
	dir := f.importing(first)
	fingerprint := f.expect(everything, lockedAt(2)).Findings[0].Fingerprint
	_, err := f.reviewer.Baseline(t.Context(), review.Request{NoExternal: true})
	f.must(err)
	f.write(npmLock, lockOf("new 1.0.0", "a 1.0.1"))
	f.equal("baselined", f.expect(everything).Hidden.Baselined, 1)
	f.expect(pathsOf("package.json"))
	f.importing(first, second)
	if got := f.expect(everything, lockedAt(3)).Findings[0].Fingerprint; got != fingerprint {
		t.Errorf("the fingerprint went from %s to %s", fingerprint, got)
	}
	// Someone without advisories cannot tell that an entry is stale.
	f.must(os.RemoveAll(dir))
	f.expect(everything)
	pruned, err := f.reviewer.Prune(t.Context(), review.Request{NoExternal: true})
	f.must(err)
	f.equal("dropped", pruned.Dropped, 0)
}

func TestACommentInTheManifestOrTheLockFileSuppressesAPackage(t *testing.T) {
	const ignore = "# lookover:ignore vulnerable-dependency unused\n"
	record := func(ecosystem, name string) string {
		return strings.Replace(advisoryFor("X-"+name, name, "2.0.0", "HIGH"), "npm", ecosystem, 1)
	}
	f := newFixture(t, "pyproject.toml", "[project]\ndependencies = [\n  'a', "+ignore+"  'b',\n]\n",
		"uv.lock", "version = 1\n[[package]]\nname = 'a'\nversion = '1'\n[[package]]\nname = 'b'\nversion = '1'\n",
		"yarn.lock", ignore+"c@1:\n  version \"1.0.0\"\n", "tool/requirements.txt", "a==1 "+ignore,
		"go.mod", "module shop\nrequire d.io/d v1.0.0 //"+ignore[1:])
	f.expect(everything)
	f.importing(record("PyPI", "a"), record("PyPI", "b"), record("npm", "c"), record("Go", "d.io/d"))
	f.equal("suppressed", f.expect(everything, "uv.lock:6 vulnerable-dependency").Hidden.Suppressed, 4)
}

func TestALargeLockFileIsReadAndWhatCannotBeIsAGap(t *testing.T) {
	f := newFixture(t, npmLock, lockOf("a 1.0.0")+strings.Repeat(" ", 6<<20))
	dir := f.importing(advisoryFor("X-1", "a", "2.0.0", "HIGH"))
	for _, request := range []review.Request{everything, pathsOf(npmLock)} {
		f.expectGaps(f.expect(request, lockedAt(2)))
	}
	f.write(npmLock, lockOf("a 1.0.0")+strings.Repeat("\n", 32<<20))
	f.expectGaps(f.expect(everything), npmLock+" too-large")
	f.write(npmLock, strings.Replace(lockOf("a 1.0.0"), ": 3", ": 4", 1), "testdata/"+npmLock, "{")
	f.expectGaps(f.expect(everything, lockedAt(2)), npmLock+" parse-error")
	f.write(npmLock, lockOf("a 1.0.0"))
	f.must(os.Truncate(filepath.Join(dir, "npm.index"), 70))
	f.expectGaps(f.expect(everything), npmLock+" damaged-advisories")
}

func TestADependencysLineIsQuotedWithoutItsSecret(t *testing.T) {
	token := madeUpToken(1)
	f := newFixture(t, npmLock, `{"packages": {"node_modules/a": {"version": "1.0.0", "resolved": "https://`+token+`@example.com/a.tgz"},`+
		`"node_modules/b": {"version": "1.0.0"}}}`)
	f.importing(advisoryFor("X-1", "a", "2.0.0", "HIGH"), advisoryFor("X-2", "b", "2.0.0", "HIGH"))
	if report := f.expect(everything, lockedAt(1), lockedAt(1), npmLock+":1 "+tokenRule); strings.Contains(fmt.Sprint(report.Findings), token[4:20]) {
		t.Errorf("got %v", report.Findings)
	}
}

func TestAScannersResultAboutTheSameAdvisoryJoinsOurs(t *testing.T) {
	result := func(id, about string) string {
		return fmt.Sprintf(`{"ruleId": %q, "level": "error", "message": {"text": "Package '%s' is vulnerable."},
			"locations": [{"physicalLocation": {"artifactLocation": {"uri": %q}}}]}`, id, about, npmLock)
	}
	f := newFixture(t, npmLock, lockOf("lib 1.0.0"), "../osv.sarif",
		`{"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "osv-scanner"}}, "results": [`+result("X-1", "lib@1.0.0")+","+result("X-2", "lib@1.0.0")+`]}]}`)
	f.importing(advisoryFor("X-1", "lib", "2.0.0", "HIGH"))
	report := f.expect(review.Request{Paths: []string{npmLock}, Imports: []string{f.path("../osv.sarif")}}, lockedAt(2), npmLock+":1 X-2")
	if !strings.Contains(fmt.Sprint(report.Findings), "[osv-scanner]") {
		t.Errorf("got %v", report.Findings)
	}
}

func BenchmarkLockFile(b *testing.B) {
	var packages, records []string
	for i := range 2000 {
		packages = append(packages, fmt.Sprintf("p%d 1.0.0", i))
		records = append(records, advisoryFor(fmt.Sprint("X-", i), fmt.Sprint("p", 40*i), "2.0.0", "HIGH"))
	}
	f := newFixture(b, npmLock, lockOf(packages...))
	f.importing(records...)
	for b.Loop() {
		report, err := f.reviewer.Review(b.Context(), review.Request{Paths: []string{npmLock}, NoExternal: true})
		f.must(err)
		f.equal("findings", len(report.Findings), 50)
	}
}
