package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// lock is what a lock file fixes, as far as it could be read. Reviews share it, so it must not be changed.
type lock struct {
	// entries may have one library in several versions, and one version in several places.
	entries []entry
	// keys has the entries that each way of referring to a package means.
	keys map[string][]int
	// roots are what the project itself asks for, if the format says that.
	roots []need
	// members are the folders below its own whose manifests it locks too. They may be globs.
	members []string
	// overrides are as in a File.
	overrides []string
	// marksDevelopment says that each entry has its own mark. Otherwise that follows from what needs it.
	marksDevelopment bool
	fault            error
}

// entry is one package in a lock file.
type entry struct {
	name, version string
	at            int
	needs         []need
	development   bool
	// elsewhere is set for what does not come from a registry, but from a folder or a repository. Its name may mean another package there.
	elsewhere bool
}

// need is a reference to entries.
type need struct {
	// key is in lock.keys, or else fallback is.
	key, fallback string
	development   bool
	// optional says that a whole lock file may lack it.
	optional bool
	// listedOnly is one of the project's own package, for its product or for development: only its manifest tells.
	listedOnly bool
}

// Limits on a lock file: its packages, and those that are followed from one name.
const (
	maxEntries = 100_000
	maxCopies  = 200
)

func (l *lock) add(e entry, keys ...string) {
	if len(l.entries) == maxEntries {
		l.fail(errTooMany)
		return
	}
	if l.keys == nil {
		l.keys = map[string][]int{}
	}
	for _, key := range keys {
		if len(l.keys[key]) < maxCopies {
			l.keys[key] = append(l.keys[key], len(l.entries))
		}
	}
	l.entries = append(l.entries, e)
}

func (l *lock) find(n need) []int {
	if found := l.keys[n.key]; found != nil || n.fallback == "" {
		return found
	}
	return l.keys[n.fallback]
}

// own returns the entries of a library that the project itself gets, where the lock file tells them from other libraries' copies.
func (l *lock) own(name string) (found []int) {
	if hoisted := l.keys[modules+name]; hoisted != nil {
		return hoisted
	}
	for _, n := range l.roots {
		found = append(found, slices.DeleteFunc(slices.Clone(l.find(n)), func(i int) bool { return l.entries[i].name != name })...)
	}
	return found
}

func (l *lock) fail(err error) { l.fault = cmp.Or(l.fault, err) }

var (
	errCutShort = errors.New("it is cut short, as it lacks a part that its tool always writes")
	errHalfLine = errors.New("it is cut short in its last line")
	errTooMany  = fmt.Errorf("it has more than %d packages or %d values", maxEntries, maxValues)
)

// checkVersion takes a format's version by its first number.
func (l *lock) checkVersion(written string, oldest, newest int) {
	major, _, _ := strings.Cut(written, ".")
	if n, err := strconv.Atoi(major); written != "" && err != nil {
		l.fail(errors.New("the version of its format is no number"))
	} else if written != "" && (n < oldest || n > newest) {
		l.fail(fmt.Errorf("its format has version %d, and only %d to %d are known", n, oldest, newest))
	}
}

// checkWhole notices a file that was cut short between two lines, by what it still refers to.
func (l *lock) checkWhole(text []byte) {
	dangles := func(n need) bool { return !n.optional && l.find(n) == nil }
	for _, e := range l.entries {
		if !e.elsewhere && (e.name == "" || e.version == "") {
			l.fail(fmt.Errorf("it is cut short or damaged: the package at line %d has no name or version", lineAt(text, e.at)))
		} else if slices.ContainsFunc(e.needs, dangles) {
			l.fail(fmt.Errorf("it is cut short or damaged: the package at line %d needs one that is not listed", lineAt(text, e.at)))
		}
		if l.fault != nil {
			return
		}
	}
	if slices.ContainsFunc(l.roots, dangles) {
		l.fail(errors.New("it is cut short or damaged: the project needs a package that is not listed"))
	}
}

// lockReader returns nil for a file that is not read.
func lockReader(name string) (Ecosystem, func(l *lock, text []byte)) {
	switch name {
	case "package-lock.json", "npm-shrinkwrap.json":
		return NPM, readNPMLock
	case "pnpm-lock.yaml":
		return NPM, readPNPMLock
	case "yarn.lock":
		return NPM, readYarnLock
	case "bun.lock":
		return NPM, readBunLock
	case "uv.lock":
		return PyPI, readUVLock
	case "poetry.lock", "pdm.lock":
		return PyPI, readPoetryLock
	case "Pipfile.lock":
		return PyPI, readPipfileLock
	case "gradle.lockfile", "buildscript-gradle.lockfile":
		return Maven, readGradleLock
	case "composer.lock":
		return Composer, readComposerLock
	case "Gemfile.lock", "gems.locked":
		return RubyGems, readBundlerLock
	case "Cargo.lock":
		return Cargo, readCargoLock
	case "packages.lock.json":
		return NuGet, readNuGetLock
	}
	if strings.HasPrefix(name, "pylock.") && path.Ext(name) == ".toml" {
		return PyPI, readPylock
	}
	return "", nil
}

func parseLock(file string, text []byte) *lock {
	l := &lock{}
	_, read := lockReader(path.Base(file))
	read(l, withoutMark(text))
	l.checkWhole(text)
	return l
}

// readLock returns nil if there is no such file.
func readLock(files Files, file string) *lock {
	return digest(files, file, func(text []byte) *lock { return parseLock(file, text) })
}
