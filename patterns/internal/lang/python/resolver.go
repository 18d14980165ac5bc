package python

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// NewResolver finds Python modules among a project's files. Its modules are
// paths without ".py": a file, a package or a folder without __init__.py.
func NewResolver(files lower.Files) ir.Resolver { return resolver{manifest.PyPI.In(files), files} }

type resolver struct {
	*manifest.Project
	files lower.Files
}

// Import guesses the search path, which only the running program knows: the
// folders above the importing file, nearest first, and a "src" in any of them.
// Folders that are packages come last, as they are on the path only for a
// script run from inside one.
func (r resolver) Import(from *ir.File, module string) (ir.Module, bool) {
	dir := path.Dir(from.Path)
	if rest := strings.TrimLeft(module, "."); rest != module {
		for range len(module) - len(rest) - 1 {
			if dir == "." {
				return "", false
			}
			dir = path.Dir(dir)
		}
		return r.descend(dir, rest)
	}
	if top, _, _ := strings.Cut(module, "."); top == "" || isLibrary(top) {
		return "", false
	}
	var roots, packages []string
	for ; ; dir = path.Dir(dir) {
		if r.holds(dir, "__init__.py") {
			packages = append(packages, dir)
		} else {
			roots = append(roots, dir, path.Join(dir, "src"))
		}
		if dir == path.Dir(dir) {
			break
		}
	}
	for _, root := range append(roots, packages...) {
		if found, ok := r.descend(root, module); ok && string(found)+".py" != from.Path {
			return found, true
		}
	}
	// The project's root may itself be the package, imported by its folder's name.
	if _, rest, dotted := strings.Cut(module, "."); dotted && r.holds(".", "__init__.py") {
		return r.descend(".", rest)
	}
	return "", false
}

func (r resolver) descend(dir, dotted string) (ir.Module, bool) {
	module, ok := ir.Module(dir), true
	for part := range strings.SplitSeq(dotted, ".") {
		if part != "" && ok {
			module, ok = r.Submodule(module, part)
		}
	}
	return module, ok
}

func (r resolver) holds(dir, entry string) bool {
	_, found := slices.BinarySearch(r.files.List(dir), entry)
	return found
}

func (r resolver) Submodule(parent ir.Module, name string) (ir.Module, bool) {
	dir := string(parent)
	child := path.Join(dir, name)
	if r.holds(dir, name+".py") || r.holds(dir, name+"/") && r.holdsCode(child, 2) {
		return ir.Module(child), true
	}
	return "", false
}

// holdsCode tells a package from a folder of other files, such as "redis" for a
// server's settings, that shares a library's name.
func (r resolver) holdsCode(dir string, depth int) bool {
	entries := r.files.List(dir)
	if slices.ContainsFunc(entries, func(entry string) bool { return strings.HasSuffix(entry, ".py") }) {
		return true
	}
	return depth > 0 && slices.ContainsFunc(entries, func(entry string) bool {
		return strings.HasSuffix(entry, "/") && r.holdsCode(path.Join(dir, entry), depth-1)
	})
}

func (resolver) Paths(m ir.Module) []string { return []string{string(m) + ".py", string(m)} }

func (r resolver) Declaring(m ir.Module, _ string) []*ir.File {
	file := string(m) + ".py"
	if r.holds(string(m), "__init__.py") {
		file = path.Join(string(m), "__init__.py")
	}
	if code := r.files.Code(file); code != nil {
		return []*ir.File{code}
	}
	return nil
}

// Own finds nothing: a Python file sees only what it imports.
func (resolver) Own(*ir.File) (ir.Module, bool) { return "", false }

func (r resolver) Implementing(from *ir.File, class, method string) []*ir.File {
	subclasses := func(text []byte) bool {
		return bytes.Contains(text, []byte("def "+method+"(")) &&
			(bytes.Contains(text, []byte("("+class)) || bytes.Contains(text, []byte(class+"):")))
	}
	var found []*ir.File
	for _, file := range lower.Nearby(r.files, path.Dir(from.Path), ".", isPython, subclasses) {
		if code := r.files.Code(file); code != nil {
			found = append(found, code)
		}
	}
	return found
}

// isLibrary lists the modules that a project's files are often named after, as
// in "utilities/json.py". An absolute import of one means the library.
func isLibrary(module string) bool {
	switch module {
	case "abc", "argparse", "ast", "asyncio", "base64", "builtins", "cgi", "codecs", "collections", "configparser",
		"contextlib", "copy", "csv", "dataclasses", "datetime", "decimal", "email", "enum", "functools", "glob",
		"gzip", "hashlib", "hmac", "html", "http", "importlib", "io", "ipaddress", "itertools", "json", "logging",
		"marshal", "math", "operator", "os", "pathlib", "pickle", "platform", "random", "re", "secrets", "shlex",
		"shutil", "socket", "sqlite3", "ssl", "string", "subprocess", "sys", "tarfile", "tempfile", "threading",
		"time", "traceback", "types", "typing", "urllib", "uuid", "xml", "zipfile":
		return true
	case "aiohttp", "anthropic", "boto3", "bottle", "celery", "cryptography", "django", "docker", "elasticsearch",
		"fastapi", "flask", "graphene", "graphql", "httpx", "jinja2", "jwt", "langchain", "ldap", "ldap3", "lxml",
		"markdown", "markupsafe", "mcp", "mysql", "ollama", "openai", "pandas", "psycopg2", "pydantic", "pymongo",
		"redis", "requests", "rest_framework", "sqlalchemy", "starlette", "strawberry", "tornado", "werkzeug", "yaml":
		return true
	}
	return false
}

// IsPublic implements ir.Surface, for the functions in the __init__.py of a distribution's top package.
func (r resolver) IsPublic(file *ir.File, fn *ir.Func) bool {
	top := path.Dir(path.Dir(file.Path))
	if path.Base(top) == "src" {
		top = path.Dir(top)
	}
	return path.Base(file.Path) == "__init__.py" && fn.Self == "" && (r.holds(top, "pyproject.toml") || r.holds(top, "setup.py"))
}

// Calling implements ir.CallerResolver.
func (r resolver) Calling(from *ir.File, name string) []*ir.File {
	return lower.Calling(r.files, from, name, isPython)
}

func isPython(file string) bool {
	return strings.HasSuffix(file, ".py") && !strings.HasPrefix(path.Base(file), "test_")
}
