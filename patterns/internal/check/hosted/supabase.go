package hosted

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/words"
)

// publicForms name the places that strangers are meant to add to.
const publicForms = "waitlist* waiting_list contact* feedback* newsletter* subscriber* signup* lead leads inquir* enquir* survey* " +
	"submission* analytics page_view* pageview*"

// scripts is the folder of SQL files that build one database, in the order of their paths.
type scripts struct {
	dir string
	// deep takes in the folders below.
	deep bool
}

// scriptsOf reports false for a file outside the folders that Supabase's tools run.
func scriptsOf(file string) (scripts, bool) {
	for dir := range outline.Upward(file) {
		if words.OneOf(path.Base(dir), "migrations schemas") && path.Base(path.Dir(dir)) == "supabase" {
			return scripts{dir, true}, true
		}
	}
	return scripts{dir: path.Dir(file)}, false
}

func (s scripts) list(files fs.FS) (paths []string) {
	entries, _ := fs.ReadDir(files, s.dir)
	for _, entry := range entries {
		switch name := path.Join(s.dir, entry.Name()); {
		case entry.IsDir() && s.deep:
			paths = append(paths, scripts{name, true}.list(files)...)
		case path.Ext(name) == ".sql":
			paths = append(paths, name)
		}
	}
	return paths
}

// migrationsWith returns the files that run with a changed one, which may have been what secured their tables.
func migrationsWith(files fs.FS, changed string) []string {
	if folder, isSupabases := scriptsOf(changed); isSupabases && path.Ext(changed) == ".sql" {
		return folder.list(files)
	}
	return nil
}

// flaws are those that a file's statements leave once all migrations have run.
type flaws struct{ tables, policies []check.Match }

func unprotectedTables(f *check.File) []check.Match { return check.Once(f, findFlaws).tables }

func openPolicies(f *check.File) []check.Match { return check.Once(f, findFlaws).policies }

func findFlaws(f *check.File) flaws {
	folder, isSupabases := scriptsOf(f.Path)
	if !isSupabases && !clue.Mentions(f, "auth.uid()", "auth.users", `"auth"."users"`) {
		return flaws{}
	}
	own, exposed := readScript(f.Text), exposedSchemas(f.Project, f.Path)
	alone := newDatabase()
	// Other files can only mend what this one leaves open, so most need not be read.
	if alone.run(f.Path, own); len(alone.openTables(f.Path, exposed))+len(alone.openPolicies(f.Path, exposed)) == 0 {
		return flaws{}
	}
	paths := folder.list(f.Project)
	if at, listed := slices.BinarySearch(paths, f.Path); !listed && !slices.Contains(paths, f.Path) {
		paths = slices.Insert(paths, at, f.Path)
	}
	db := newDatabase()
	for _, name := range paths {
		s, _ := check.Digest(f.Project, name, readScript)
		db.run(name, s)
	}
	if users := db.tables[name{"auth", "users"}]; !isSupabases && users != nil && users.opened.path != "" {
		return flaws{} // Scripts that make Supabase's table of users themselves run somewhere else.
	}
	found := flaws{db.openTables(f.Path, exposed), db.openPolicies(f.Path, exposed)}
	for i := range found.tables {
		// Loose scripts run in no known order, and may be only a part of the schema.
		found.tables[i].Doubt(facts.PerhapsChecked, !isSupabases)
	}
	return found
}

// exposedSchemas returns those that Supabase's API serves.
func exposedSchemas(files fs.FS, file string) []string {
	var config struct {
		API struct {
			Enabled *bool
			Schemas []string
		}
	}
	if folder, isSupabases := scriptsOf(file); isSupabases {
		text, _ := fs.ReadFile(files, path.Join(path.Dir(folder.dir), "config.toml"))
		_ = toml.Unmarshal(text, &config) // Without settings, the defaults hold.
	}
	switch {
	case config.API.Enabled != nil && !*config.API.Enabled:
		return nil
	case config.API.Schemas == nil:
		return []string{"public"}
	}
	return config.API.Schemas
}

func (n name) String() string { return "`" + n.schema + "." + n.table + "`" }

func (a audience) String() string {
	if a == signedIn {
		return "anyone who signs up"
	}
	return "anyone with the public key"
}

func (db *database) openTables(file string, exposed []string) (matches []check.Match) {
	for n, t := range db.tables {
		if who := db.holders(n, writes); t.opened.path == file && who > few && slices.Contains(exposed, n.schema) {
			m := check.At(t.opened.Span, "", fmt.Sprintf("%s is left without row security, so %s can read and change all of its rows.", n, who))
			// Only the public schema's tables are granted to the API's roles unasked.
			matches = append(matches, m.Doubted(facts.Checked, t.perhapsSecured).Doubted(facts.PerhapsChecked, n.schema != "public"))
		}
	}
	return matches
}

func (db *database) openPolicies(file string, exposed []string) (matches []check.Match) {
	for n, t := range db.tables {
		isStorage := n == name{"storage", "objects"}
		for _, p := range t.policies {
			if p.path != file || !isStorage && !slices.Contains(exposed, n.schema) {
				continue
			}
			switch who := max(db.admitted(n, p, updates), db.admitted(n, p, deletes)); {
			case who > few:
				verbs := map[commands]string{updates: "change", deletes: "delete", allCommands: "change or delete"}[p.commands]
				m := check.At(p.Span, "", fmt.Sprintf("This policy lets %s %s other people's rows of %s.", who, verbs, n))
				// Rows that belong to nobody are a team's, whose members are those who can sign in.
				matches = append(matches, m.Doubted(facts.PerhapsChecked, who == signedIn).Doubted(facts.HarmlessPurpose, who == signedIn && t.shared))
			case db.admitted(n, p, inserts) == anyone:
				m := check.At(p.Span, "", fmt.Sprintf("This policy lets %s add any row to %s.", anyone, n))
				isForm := words.Of(n.table).Has(publicForms)
				matches = append(matches, m.Doubted(facts.MinorUse, true).Doubted(facts.HarmlessPurpose, isForm))
			}
		}
	}
	return matches
}
