package project

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// vendorFolder returns the nearest folder, at or above a name and below the root, that is
// named as those for other people's code are, or "". A team's own integrations live in such folders too.
func vendorFolder(root, name string, folder bool) string {
	if !folder {
		name = path.Dir(name)
	}
	for ; name != root && name != "."; name = path.Dir(name) {
		switch path.Base(name) {
		case "vendor", "vendors", "_vendor", "vendored", "third_party", "third-party", "thirdparty", "3rdparty":
			return name
		}
	}
	return ""
}

// isCopy reports whether anything but the name of its vendor folder shows that a file or folder was copied in.
func (f *Filter) isCopy(vendor, name string, folder bool) bool {
	if !folder {
		return isBrowserLibrary(vendor, name) || f.MarkedVendored(name)
	}
	known, ok := f.copies.Load(name)
	if !ok {
		entries, _ := f.Source.ReadDir(name) // What cannot be listed is reviewed, and so becomes a gap.
		known = slices.ContainsFunc(entries, isPackageMetadata)
		f.copies.Store(name, known)
	}
	return known.(bool)
}

// isPackageMetadata recognises a licence, a package's manifest, and the lists that vendoring tools keep.
func isPackageMetadata(entry fs.DirEntry) bool {
	name := strings.ToLower(entry.Name())
	switch name {
	case "package.json", "bower.json", "composer.json", "pyproject.toml", "pkg-info", "go.mod", "cargo.toml", "pom.xml",
		"modules.txt", "vendor.txt", "vendored.txt", "readme.chromium":
		return true
	}
	ending := path.Ext(name)
	if ending == ".dist-info" || ending == ".egg-info" {
		return true
	}
	// A file license.py, or a folder license, is code about licences.
	stem, _, _ := strings.Cut(strings.TrimSuffix(name, ending), "-")
	isDocument := !entry.IsDir() && slices.Contains([]string{"", ".txt", ".md", ".rst"}, ending)
	return isDocument && slices.Contains([]string{"license", "licence", "copying", "unlicense"}, stem)
}

// isBrowserLibrary reports whether a file is one for browsers, in a vendor folder among a site's static files.
func isBrowserLibrary(vendor, name string) bool {
	isStatic := func(folder string) bool { return folder == "static" || folder == "assets" || folder == "public" }
	return slices.ContainsFunc(strings.Split(vendor, "/"), isStatic) &&
		slices.Contains([]string{".js", ".mjs", ".css", ".scss", ".less", ".html", ".json", ".svg"}, path.Ext(name))
}

// MarkedVendored reports whether the nearest .gitattributes that speaks of a file calls it vendored or generated.
// That leaves it unread in vendor folders only, as projects also mark their own code so, to alter their language statistics.
func (f *Filter) MarkedVendored(name string) bool {
	for dir := name; dir != "."; {
		dir = path.Dir(dir)
		relative, _ := Under(dir, name)
		if verdict := f.vendoredPatterns(dir).Match(relative, false); verdict != Unmatched {
			return verdict == Matched
		}
	}
	return false
}

func (f *Filter) vendoredPatterns(dir string) Globs {
	if known, ok := f.attributes.Load(dir); ok {
		return known.(Globs)
	}
	var globs Globs
	text, _ := ReadText(f.Source, path.Join(dir, ".gitattributes")) // Without it, more is reviewed.
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if len(fields) < 2 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		for _, attribute := range fields[1:] {
			key, value, _ := strings.Cut(strings.TrimLeft(attribute, "-!"), "=")
			if g, ok := parseGlob(fields[0]); ok && (key == "linguist-vendored" || key == "linguist-generated") {
				g.negated = value == "false" || !strings.HasPrefix(attribute, key)
				globs = append(globs, g)
			}
		}
	}
	f.attributes.Store(dir, globs)
	return globs
}
