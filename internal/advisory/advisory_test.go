package advisory

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// sample returns a record. Events are such as "introduced 0, fixed 1.2", and more holds further members.
func sample(id, ecosystem, name, events, more string) string {
	var list []string
	for e := range strings.SplitSeq(events, ", ") {
		kind, version, _ := strings.Cut(e, " ")
		list = append(list, fmt.Sprintf("{%q: %q}", kind, version))
	}
	return fmt.Sprintf(`{"id": %q, "modified": "2024-01-02T00:00:00Z", %s "affected": [{"package": {"ecosystem": %q, "name": %q},
		"ranges": [{"type": "GIT", "events": [{"introduced": "0"}]}, {"type": "ECOSYSTEM", "events": [%s]}]}]}`,
		id, more, ecosystem, name, strings.Join(list, ","))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func zipped(t testing.TB, records ...string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i, record := range records {
		file, err := w.Create(fmt.Sprint(i, ".json"))
		must(t, err)
		_, err = file.Write([]byte(record))
		must(t, err)
	}
	must(t, w.Close())
	return archive.Bytes()
}

func saved(t testing.TB, name string, content []byte) string {
	name = filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(name, content, 0o600))
	return name
}

func imported(t testing.TB, dir string, records ...string) *Database {
	t.Helper()
	_, err := Import(t.Context(), dir, []string{saved(t, "all.zip", zipped(t, records...))}, nil)
	must(t, err)
	return opened(t, dir)
}

func opened(t testing.TB, dir string) *Database {
	d := Open(dir)
	t.Cleanup(d.Close)
	return d
}

func find(t testing.TB, d *Database, ecosystem, name string) History {
	t.Helper()
	history, err := d.Find(ecosystem, name)
	must(t, err)
	return history
}

func TestVersionsAreComparedAsTheirEcosystemDoes(t *testing.T) {
	for _, c := range [][4]string{
		{"npm", "introduced 0, fixed 1.10.0", "0.0.0-a 1.9.0 1.10.0-rc.1", "1.10.0 1.10.0+b 2.0.0"},
		{"npm", "fixed 3.1.0, introduced 3.0.0, introduced 1.0.0, last_affected 1.5.0", "1.0.0 1.5.0 3.0.5", "0.9.0 1.5.1 2.0.0 3.1.0"},
		{"npm", "introduced 2.0.0, fixed 2.0.0, introduced 1.0.0", "1.0.0 2.0.0 9.0.0", "0.1.0"},
		{"npm", "last_affected 2.0.0, introduced 2.0.0", "2.0.0", "1.9.0 2.0.1"},
		{"PyPI", "introduced 1.0, fixed 2.0", "1.0.0 2.0rc1 2.0.dev1", "1.0a1 2.0.0 2.0.post1 1!1.5"},
		{"Go", "introduced 0, fixed 0.0.0-20220101000000-abc", "v0.0.0-20210101000000-def", "v0.1.0 v2.0.0+incompatible"},
		{"Maven", "introduced 2.0-beta9, fixed 2.15.0", "2.0-rc1 2.14.1.RELEASE", "2.0-beta8 2.15 2.15.0.Final"},
		{"Packagist", "introduced 0, fixed 5.4.2", "v5.4.1 5.4.2-RC1", "v5.4.2 5.10.0"},
		{"RubyGems", "introduced 0, fixed 6.1.7.3", "6.1.7 6.1.7.3.rc1", "6.1.7.10"},
		{"crates.io", "introduced 0.0.0-0, fixed 0.2.23", "0.1.45", "0.3.0"},
		{"NuGet", "introduced 0, fixed 13.0.1", "12.0.3 13.0.1-Beta1", "13.0.1.0 13.0.2"},
	} {
		history := find(t, imported(t, t.TempDir(), sample("X-1", c[0], "a", c[1], "")), c[0], "a")
		for _, version := range strings.Fields(c[2] + " " + c[3]) {
			if got := len(history.Of(version)) > 0; got != slices.Contains(strings.Fields(c[2]), version) {
				t.Errorf("%s, %s: %s is affected: %v", c[0], c[1], version, got)
			}
		}
	}
}

func TestAliasesAreOneAdvisoryAndWithdrawnOnesNone(t *testing.T) {
	history := find(t, imported(t, t.TempDir(),
		sample("A-1", "PyPI", "Some_Lib", "introduced 0, fixed 1.1", `"aliases": ["CVE-1"],`),
		sample("B-1", "PyPI", "some.lib", "introduced 0, fixed 1.2", `"database_specific": {"severity": "MODERATE"},`),
		sample("C-1", "PyPI", "some-lib", "introduced 0, fixed 1.1", `"aliases": ["CVE-1", "B-1"], "database_specific": {"severity": {}},`),
		sample("D-1", "PyPI", "some-lib", "introduced 0", `"withdrawn": "2024-01-01T00:00:00Z", "aliases": ["CVE-1"],`),
		sample("E-1", "PyPI", "some-lib", "introduced 1.2, fixed 1.3", `"severity": [{"score": "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"}],`),
		sample("F-1", "PyPI", "some-lib", "introduced 0", ""),
		strings.Replace(sample("F-1", "PyPI", "some-lib", "introduced 0", `"withdrawn": "2025-01-01T00:00:00Z",`), "2024", "2025", 1),
	), "PyPI", "SOME-LIB")
	found := history.Of("1.0")
	if got := fmt.Sprint(found); got != "[{B-1 [A-1 C-1 CVE-1]  medium false 1.2 false []}]" || found[0].Key() != "CVE-1" {
		t.Errorf("got %s", got)
	}
	if got := history.Upgrade("1.0"); got != "1.3" || history.Of("1.2")[0].Severity != "critical" {
		t.Errorf("the upgrade is to %s, past %v", got, history.Of("1.2"))
	}
}

func TestAnArchiveReplacesOnlyItsOwnEcosystem(t *testing.T) {
	dir := t.TempDir()
	imported(t, dir, sample("P-1", "PyPI", "a", "introduced 0", ""), sample("N-0", "npm", "old", "introduced 0", ""))
	shared := strings.Replace(sample("N-2", "npm", "b", "introduced 0", ""), `"affected": [`,
		`"affected": [{"package": {"ecosystem": "PyPI", "name": "b"}}, {"package": {"ecosystem": "Go", "name": "b"}},`, 1)
	d := imported(t, dir, sample("N-1", "npm", "a", "introduced 0", ""), shared)
	summary, err := d.Describe("npm")
	if _, absent := d.Describe("Go"); err != nil || summary.Records != 2 || summary.Newest.Format(time.DateOnly) != "2024-01-02" || !errors.Is(absent, ErrAbsent) {
		t.Errorf("got %+v, %v, and for Go %v", summary, err, absent)
	}
	if len(find(t, d, "PyPI", "a").Entries) != 1 || len(find(t, d, "npm", "old").Entries) != 0 {
		t.Error("PyPI's index must stay, and npm's be replaced")
	}
}

func TestAFolderMayHoldYAMLArchivesAndOtherFiles(t *testing.T) {
	folder, dir := t.TempDir(), t.TempDir()
	for name, text := range map[string]string{
		"a.yaml":     "id: P-1\nmodified: 2024-05-06T00:00:00Z\naffected:\n- package: {ecosystem: PyPI, name: a}\n  versions: [1.0, '2.0']\n",
		"b.json":     "\ufeff" + sample("G-1", "Go", "a", "introduced 0", ""),
		"all.zip":    string(zipped(t, sample("N-1", "npm", "a", "introduced 0", ""))),
		"index.json": `[{"id": "G-1"}]`, "other.yaml": "- 1\n", "README.md": "{", "._b.json": "\x00",
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	last := ""
	written, err := Import(t.Context(), dir, []string{folder}, func(done, total int) { last = fmt.Sprint(done, total) })
	if must(t, err); len(written) != 3 || last != "5 5" || len(find(t, opened(t, dir), "PyPI", "a").Of("1.0.0")) != 1 {
		t.Errorf("got %+v after %s", written, last)
	}
}

func TestAFailedImportNamesItsCauseAndChangesNothing(t *testing.T) {
	dir, next := t.TempDir(), sample("N-2", "npm", "new", "introduced 0", "")
	imported(t, dir, sample("N-1", "npm", "old", "introduced 0", ""))
	whole := zipped(t, next)
	flipped := slices.Clone(whole)
	flipped[60] ^= 0xFF
	check := func(ctx context.Context, cause string, progress func(int, int), paths ...string) {
		if _, err := Import(ctx, dir, paths, progress); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if entries, _ := os.ReadDir(dir); len(entries) != 1 || len(find(t, opened(t, dir), "npm", "old").Entries) != 1 {
			t.Errorf("after %q the folder has %v", cause, entries)
		}
	}
	good := saved(t, "good.zip", whole)
	for cause, content := range map[string][]byte{
		"is cut short":                      whole[:len(whole)/2],
		"no zip archive":                    []byte("<html>Not found</html>"),
		"0.json: the archive is damaged":    flipped,
		"1.json: it is no valid OSV record": zipped(t, next, next[:40]),
		"0.json: it is no valid OSV record": zipped(t, `{"id": "N-3", "affected": 1}`),
		`schema_version is "2.0.0"`:         zipped(t, sample("N-3", "npm", "a", "introduced 0", `"schema_version": "2.0.0",`)),
		"larger than 32 MB":                 zipped(t, strings.Repeat(" ", maxRecord+1)),
		"has no OSV records":                zipped(t, sample("D-1", "Debian:12", "a", "introduced 0", "")),
	} {
		check(t.Context(), cause, nil, good, saved(t, "all.zip", content))
	}
	check(t.Context(), "cannot read", nil, good, filepath.Join(dir, "absent.zip"))
	ctx, interrupt := context.WithCancel(t.Context())
	check(ctx, "canceled", func(int, int) { interrupt() }, good)
}

func TestDamageToAnyByteOfAnIndexIsNoticed(t *testing.T) {
	dir := t.TempDir()
	imported(t, dir, sample("N-1", "npm", "a", "introduced 0", ""), sample("N-2", "npm", "b", "introduced 0", ""))
	whole, err := os.ReadFile(indexPath(dir, "npm"))
	must(t, err)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, whole[:i]} {
			must(t, os.WriteFile(indexPath(dir, "npm"), damaged, 0o600))
			d := Open(dir)
			_, a := d.Find("npm", "a")
			if _, b := d.Find("npm", "b"); a == nil && b == nil || d.Verify("npm") == nil {
				t.Fatalf("damage at byte %d passes", i)
			}
			d.Close()
		}
	}
}

func FuzzRecords(f *testing.F) {
	for _, ecosystem := range Ecosystems {
		f.Add(sample("X-1", ecosystem, "a", "introduced 1.0-a, fixed 2, introduced 3, last_affected 4", `"severity": [{"score": "CVSS:4.0/AV:N"}],`), "1.5")
	}
	f.Fuzz(func(t *testing.T, text, version string) {
		_, _ = decodeRecord("a.yaml", []byte(text))
		shelf := Shelf{}
		_ = shelf.Add([]byte(text))
		for ecosystem, entries := range shelf {
			history := History{ecosystem, entries}
			if upgrade := history.Upgrade(version); upgrade != "" && len(history.Of(version)) == 0 {
				t.Errorf("%q has no advisory, but an upgrade to %q", version, upgrade)
			}
		}
	})
}

func FuzzArchives(f *testing.F) {
	f.Add(zipped(f, sample("N-1", "npm", "a", "introduced 0, fixed 2.0.0", "")))
	f.Fuzz(func(t *testing.T, archive []byte) {
		dir := t.TempDir()
		written, err := Import(t.Context(), dir, []string{saved(t, "all.zip", archive)}, nil)
		if entries, _ := os.ReadDir(dir); len(entries) != len(written) || (err == nil) == (len(written) == 0) {
			t.Errorf("%v leaves %v", err, entries)
		}
		for _, summary := range written {
			must(t, opened(t, dir).Verify(summary.Ecosystem))
		}
	})
}
