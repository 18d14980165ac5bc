package ruby

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
)

// This file finds code where Rails' conventions put it: classes by their names, views, helpers and models' methods.

// top returns the folder of the application, the engine or the gem that holds a file.
func (r *resolver) top(file string) string {
	for dir := path.Dir(file); ; dir = path.Dir(dir) {
		isNested := strings.Contains("/"+dir+"/", "/lib/") && !r.holds(dir, "Gemfile")
		if dir == path.Dir(dir) || r.holds(dir, "Gemfile") || !isNested && (r.holds(dir, "lib/") && path.Base(dir) != "app" || r.holdsApplication(dir)) {
			return dir
		}
	}
}

func (r *resolver) holdsApplication(dir string) bool {
	app := path.Join(dir, "app")
	return r.holds(dir, "app/") && (r.holds(app, "controllers/") || r.holds(app, "models/") || r.holds(app, "views/"))
}

// rootsFor returns the folders whose files and folders are named after top-level constants, as a file sees them.
func (r *resolver) rootsFor(file string) []string {
	dir := path.Dir(file)
	if roots, known := r.roots[dir]; known {
		return roots
	}
	var roots []string
	for _, top := range slices.Compact([]string{r.top(file), "."}) {
		for _, entry := range r.files.List(path.Join(top, "app")) {
			if !strings.HasSuffix(entry, "/") || words.OneOf(entry, "assets/ javascript/") {
				continue
			}
			if roots = append(roots, path.Join(top, "app", entry)); r.holds(roots[len(roots)-1], "concerns/") {
				roots = append(roots, path.Join(top, "app", entry, "concerns"))
			}
		}
		roots = append(roots, path.Join(top, "lib"), path.Join(top, "models"), path.Join(top, "helpers"))
	}
	for above := dir; !strings.Contains("/"+file, "/app/"); above = path.Dir(above) {
		if roots = append(roots, above); above == path.Dir(above) {
			break
		}
	}
	roots = slices.DeleteFunc(roots, func(root string) bool {
		return root != "." && !r.holds(path.Dir(root), path.Base(root)+"/")
	})
	r.roots[dir] = roots
	return roots
}

// entryFor returns the path of a folder's entry that is named after a constant and has an ending, or "".
func (r *resolver) entryFor(dir, constant, ending string) string {
	entries, initial := r.files.List(dir), strings.ToLower(constant[:min(1, len(constant))])
	from, _ := slices.BinarySearch(entries, initial)
	for _, entry := range entries[from:] {
		if !strings.HasPrefix(entry, initial) {
			break
		}
		stem, ok := strings.CutSuffix(entry, ending)
		if ok && len(stem)-strings.Count(stem, "_") == len(constant)-strings.Count(constant, "_") && sameName(stem, constant) {
			return path.Join(dir, entry)
		}
	}
	return ""
}

// autoloaded returns the file that is named after a constant, or after a class around it, and declares it. It is "" if there is none.
func (r *resolver) autoloaded(from, full string) (found string) {
	segments := strings.Split(full, ".")
	for _, dir := range r.rootsFor(from) {
		for i := 0; i < len(segments) && dir != ""; i++ {
			if file := r.entryFor(dir, segments[i], ".rb"); file != "" && r.declares(file, constantKey(full)) {
				if i == len(segments)-1 {
					return file
				}
				found = file
			}
			dir = r.entryFor(dir, segments[i], "/")
		}
	}
	return found
}

// hasFolder reports whether a namespace has one, which is all that Rails needs to make its module.
func (r *resolver) hasFolder(from, full string) bool {
	return slices.ContainsFunc(r.rootsFor(from), func(dir string) bool {
		if path.Base(dir) == "views" {
			return false
		}
		for segment := range strings.SplitSeq(full, ".") {
			if dir = r.entryFor(dir, segment, "/"); dir == "" {
				return false
			}
		}
		return true
	})
}

// maxFolders bounds the search for a method by its name.
const maxFolders = 150

// below returns a folder and those in it, the nearest first.
func (r *resolver) below(top string) []string {
	dirs, known := r.listed[top+"/"]
	if known || len(r.files.List(top)) == 0 {
		return dirs
	}
	dirs = []string{top}
	for i := 0; i < len(dirs); i++ {
		for _, entry := range r.files.List(dirs[i]) {
			if strings.HasSuffix(entry, "/") && len(dirs) < maxFolders {
				dirs = append(dirs, path.Join(dirs[i], entry))
			}
		}
	}
	r.listed[top+"/"] = dirs
	return dirs
}

// Defining implements ir.MethodResolver. A view sees all helpers. Any receiver may be a model, a relation or an association.
func (r *resolver) Defining(from *ir.File, receiver, method string) []*ir.File {
	if receiver == "" && !isERB(from.Path) && !strings.Contains(from.Path, "helpers/") {
		return nil
	}
	r.mu.Lock()
	folder, app := "models", path.Join(r.top(from.Path), "app")
	if receiver == "" {
		folder = "helpers"
	}
	var found []string
	for _, dir := range r.below(path.Join(app, folder)) {
		found = append(found, r.index(dir)(methodMark+method)...)
	}
	if shared := path.Join(app, "controllers/application_controller.rb"); receiver == "" && found == nil && r.declares(shared, methodMark+method) {
		found = []string{shared}
	}
	r.mu.Unlock()
	if receiver != "" {
		found = namedIn(receiver, method, found)
	}
	return r.lowered(&module{files: found[:min(1, len(found))]})
}

// namedIn returns the model that a receiver is named after, or else the only one with a method whose name is more than one word.
func namedIn(receiver, method string, models []string) []string {
	for _, link := range slices.Backward(strings.Split(receiver, ".")) {
		noun := "_" + singular(snakeCase(link))
		if at := slices.IndexFunc(models, func(file string) bool { return strings.HasSuffix(noun, "_"+strings.TrimSuffix(path.Base(file), ".rb")) }); at >= 0 {
			return models[at:]
		}
	}
	if len(models) == 1 && strings.Contains(method, "_") {
		return models
	}
	return nil
}

var errOtherTemplate = errors.New("only ERB templates are analysed")

// besideCode is the name of the template that lies beside a component's class.
const besideCode = "%beside"

// Views implements ir.ViewResolver.
func (r *resolver) Views(from *ir.File, owners []*ir.File, name string) []*ir.File {
	dir, stem := path.Split(name)
	if name == besideCode {
		code := strings.TrimSuffix(from.Path, ".rb")
		return append(r.templates(path.Dir(code), path.Base(code)), r.templates(code, path.Base(code))...)
	}
	root, prefixes := r.viewsRoot(from.Path), []string{dir}
	var controllers []string
	for _, owner := range owners {
		if _, inside, ok := strings.Cut(owner.Path, "app/controllers/"); ok && strings.HasSuffix(inside, "_controller.rb") {
			controllers = append(controllers, strings.TrimSuffix(inside, "_controller.rb"))
		}
	}
	if dir == "" {
		prefixes = append(slices.Clone(controllers), "application", "")
		if inside, ok := strings.CutPrefix(path.Dir(from.Path), root+"/"); ok {
			prefixes = slices.Insert(prefixes, 0, inside)
		}
	}
	for _, prefix := range prefixes {
		pages, partials := r.templates(path.Join(root, prefix), stem), r.templates(path.Join(root, prefix), "_"+stem)
		switch {
		case len(partials) > 0 && (isERB(from.Path) || len(pages) == 0):
			return partials
		case len(pages) > 0 && isERB(from.Path):
			return pages
		case len(pages) > 0:
			return append(pages, r.layout(root, owners, controllers)...)
		}
	}
	return nil
}

// viewsRoot returns the nearest folder of views, which for Sinatra lies beside the application's code.
func (r *resolver) viewsRoot(file string) string {
	for dir := path.Dir(file); ; dir = path.Dir(dir) {
		if r.holds(dir, "views/") {
			return path.Join(dir, "views")
		}
		if dir == path.Dir(dir) || r.holds(dir, "app/") && r.holds(path.Join(dir, "app"), "views/") {
			return path.Join(dir, "app/views")
		}
	}
}

// layout returns the one that the nearest controller names or is named after.
func (r *resolver) layout(root string, owners []*ir.File, controllers []string) []*ir.File {
	var names []string
	for _, owner := range owners {
		names = append(names, ir.Derived(owner, layoutsIn)...)
	}
	for _, name := range slices.Concat(names, controllers, []string{"application"}) {
		if found := r.templates(path.Join(root, "layouts", path.Dir(name)), path.Base(name)); len(found) > 0 {
			return found
		}
	}
	return r.templates(root, "layout")
}

type layoutNames []string

func layoutsIn(file *ir.File) (names layoutNames) {
	file.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok && ir.Dotted(call) == "layout" {
			names = append(names, texts(positional(call, 0))...)
		}
		_, isFunction := n.(*ir.Func)
		return !isFunction
	})
	return names
}

// templates returns a folder's files of one name, in each format. Those in a language that is not read stand in as unread.
func (r *resolver) templates(dir, stem string) (found []*ir.File) {
	entries := r.files.List(dir)
	from, _ := slices.BinarySearch(entries, stem+".")
	for _, entry := range entries[from:] {
		if !strings.HasPrefix(entry, stem+".") {
			break
		}
		if file := path.Join(dir, entry); words.OneOf(path.Ext(entry), ".haml .slim") {
			found = append(found, r.unreadView(file))
		} else if code := r.files.Code(file); code != nil {
			found = append(found, code)
		}
	}
	return found
}

func (r *resolver) unreadView(file string) *ir.File {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unread[file] == nil {
		r.unread[file] = ir.Unreadable(file, errOtherTemplate)
	}
	return r.unread[file]
}

// SetsUp implements ir.Startup. A setting is on if the application's configuration turns it on, or loads defaults that do.
func (r *resolver) SetsUp(from *ir.File, setting string) bool {
	top := r.top(from.Path)
	files := []string{path.Join(top, "config/application.rb"), path.Join(top, "config/environments/production.rb")}
	for _, dir := range []string{path.Join(top, initializers), top, path.Dir(r.viewsRoot(from.Path))} {
		for _, entry := range r.files.List(dir) {
			if strings.HasSuffix(entry, ".rb") && (dir != path.Join(top, initializers) || strings.HasPrefix(entry, "new_framework_defaults")) {
				files = append(files, path.Join(dir, entry))
			}
		}
	}
	isOn := false
	for _, file := range files {
		if stated, _ := lower.Digest(r.files, file, settingsIn); stated[setting] != nil {
			isOn = *stated[setting]
		}
	}
	return isOn
}

// settings has those that models ask about and that a text states.
type settings map[string]*bool

func settingsIn(text []byte) settings {
	const redirects, escapes = "raise_on_open_redirects", "escape_html"
	found := settings{}
	for line := range bytes.Lines(text) {
		code, _, _ := bytes.Cut(line, []byte("#"))
		if _, version, loads := bytes.Cut(code, []byte("load_defaults")); loads {
			major, err := strconv.Atoi(string(wordAt(bytes.TrimLeft(version, " (\"'"))))
			found[redirects] = new(err != nil || major >= 7)
		}
		for _, spelling := range [][2]string{{redirects, redirects}, {"action_on_open_redirect", redirects}, {escapes, escapes}, {"erb, escape", escapes}} {
			if _, value, states := bytes.Cut(code, []byte(spelling[0])); states && bytes.ContainsAny(value, "=:") {
				found[spelling[1]] = new(bytes.Contains(value, []byte("true")) || bytes.Contains(value, []byte(":raise")))
			}
		}
	}
	return found
}
