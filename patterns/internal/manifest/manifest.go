// Package manifest reads dependency files, and tells which libraries a project
// declares and installs, and in which versions. A format is a reader and a case in formatOf,
// and a lock file is a reader and a case in lockReader.
package manifest

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// Ecosystem is a family of package managers that share their libraries' names.
type Ecosystem string

// The ecosystems.
const (
	NPM      Ecosystem = "npm"
	PyPI     Ecosystem = "PyPI"
	Go       Ecosystem = "Go"
	Maven    Ecosystem = "Maven"
	Cargo    Ecosystem = "crates.io"
	RubyGems Ecosystem = "RubyGems"
	Composer Ecosystem = "Packagist"
	NuGet    Ecosystem = "NuGet"
)

// File is one manifest. Reviews share it, so it must not be changed.
type File struct {
	Path string
	// Name is that of the package itself.
	Name     string
	Requires []Requirement
	// Partial says that it could not be read in full, so that it may declare anything.
	Partial bool

	// Node is set for a package.json.
	Node *Node
	// Replaces and Uses are the folders that a go.mod or go.work takes modules from.
	Replaces []Replacement
	Uses     []string

	// includes are the files of requirements that it takes in, relative to its folder.
	includes []string
	// members are the folders of its workspaces or modules, which may be globs.
	members []string
	// overrides select the libraries whose versions it sets for its whole workspace, whatever a manifest asks for.
	overrides []string
	// parent is the pom.xml that it inherits from, if that has the name parentName.
	parent, parentName string
	// properties are what its versions may refer to.
	properties map[string]string
	// aliases are the libraries of a version catalogue, by the name that a build file uses.
	aliases map[string][]Requirement
}

// Requirement is one mention of a library.
type Requirement struct {
	Name string
	// Version is as written, and may be a range or refer to a property.
	Version string
	// Extras are the optional parts of a Python library that are asked for.
	Extras []string
	Role   Role
	// Loose says that only a lock file can fix what it installs. At is then the offset to show.
	Loose bool
	At    int

	// own is the offset of its own line where At is its section's, and written its text in a list, if that is not its name.
	own     int
	written string
	// fork is the package that is installed in its place, as "name" or "name@version".
	fork string
	// development says that the product is installed without it, and indirect that only another library needs it.
	development, indirect bool
	// elsewhere says that it comes from a folder or a repository, and tentative that it may not be installed at all.
	elsewhere, tentative bool
}

// forDevelopment models the requirements of such a section.
var forDevelopment = Requirement{Role: Optional, development: true}

// Role is why a manifest names a library.
type Role uint8

// The roles.
const (
	// Runtime is a library that the product is installed with.
	Runtime Role = iota
	// Optional is one for development, tests, the build or an extra.
	Optional
	// Managed only sets the version, in case the library is required.
	Managed
)

// Files is the part of a project that manifests are read from.
type Files interface {
	// Text reports false if there is no such file.
	Text(path string) ([]byte, bool)
	// List returns the sorted names in a folder, those of folders ending in "/".
	List(dir string) []string
}

type format struct {
	ecosystem Ecosystem
	read      func(f *File, text []byte)
	// locks are the names of the files that lock it, the most usual first.
	locks string
}

const pythonLocks = "uv.lock poetry.lock pdm.lock pylock.toml Pipfile.lock requirements.lock pixi.lock constraints.txt"

func formatOf(dir, name string) format {
	switch name {
	case "package.json":
		return format{NPM, readPackage, "package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock"}
	case "deno.json", "deno.jsonc":
		return format{NPM, func(f *File, _ []byte) { f.Partial = true }, ""}
	case "pyproject.toml":
		return format{PyPI, readPyproject, pythonLocks + " requirements.txt"}
	case "Pipfile":
		return format{PyPI, readPipfile, "Pipfile.lock"}
	case "setup.cfg":
		return format{PyPI, readSetupConfig, pythonLocks}
	case "setup.py":
		return format{PyPI, readSetupScript, pythonLocks}
	case "environment.yml":
		return format{PyPI, readConda, ""}
	case "go.mod", "go.work":
		return format{Go, readGo, "go.sum go.work.sum"}
	case "pom.xml":
		return format{Maven, readPOM, ""}
	case "build.gradle", "build.gradle.kts":
		return format{Maven, readGradle, "gradle.lockfile"}
	case "gradle.properties":
		return format{Maven, readGradleProperties, ""}
	case "libs.versions.toml":
		return format{Maven, readCatalogue, ""}
	case "Cargo.toml":
		return format{Cargo, readCargo, "Cargo.lock"}
	case "Gemfile":
		return format{RubyGems, readGemfile, "Gemfile.lock"}
	case "composer.json":
		return format{Composer, readComposer, "composer.lock"}
	case "packages.config", "Directory.Packages.props", "Directory.Build.props":
		return format{NuGet, readMSBuild, ""}
	}
	if ending := path.Ext(name); ending == ".csproj" || ending == ".fsproj" || ending == ".vbproj" {
		return format{NuGet, readMSBuild, "packages.lock.json"}
	}
	if isList(name) && (strings.Contains(name, "requirements") || path.Base(dir) == "requirements") {
		return format{PyPI, readRequirements, pythonLocks}
	}
	return format{}
}

// isList reports whether a file may be one of pip's lists of requirements, which can have any name.
func isList(name string) bool {
	return strings.HasSuffix(name, ".txt") || strings.HasSuffix(name, ".in")
}

// Locks returns the names of the files that can lock a manifest, the most usual first.
func (f *File) Locks() []string { return strings.Fields(formatOf(path.Split(f.Path)).locks) }

// Parse reads a manifest in the format that its name says, or else as a list of Python requirements.
func Parse(file string, text []byte) *File {
	f := &File{Path: file}
	read := formatOf(path.Split(file)).read
	if read == nil {
		read = readRequirements
	}
	read(f, withoutMark(text))
	return f
}

// withoutMark turns a byte order mark into empty lines, which keeps the offsets and the indentation.
func withoutMark(text []byte) []byte {
	if rest, marked := bytes.CutPrefix(text, []byte("\ufeff")); marked {
		return slices.Concat([]byte("\n\n\n"), rest)
	}
	return text
}

// Read returns one of a project's manifests, or nil if there is no such file.
func Read(files Files, file string) *File {
	if IsModule(files, file) {
		return nil
	}
	return digest(files, file, func(text []byte) *File { return Parse(file, text) })
}

// IsModule reports a setup.py that is a module of a package, such as the view of a set-up page, and builds nothing.
func IsModule(files Files, file string) bool {
	if path.Base(file) != "setup.py" {
		return false
	}
	text, exists := files.Text(file)
	builds := bytes.Contains(text, []byte("setuptools")) || bytes.Contains(text, []byte("distutils")) || bytes.Contains(text, []byte("install_requires"))
	return exists && !builds && (path.Dir(file) != "." || slices.Contains(files.List("."), "__init__.py"))
}

// digest parses a file once a review, where files is an ir.Shelf.
func digest[T any](files Files, file string, parse func(text []byte) T) (result T) {
	if shelf, keeps := files.(ir.Shelf); keeps {
		result, _ = ir.Digest(shelf, file, parse)
	} else if text, ok := files.Text(file); ok {
		result = parse(text)
	}
	return result
}
