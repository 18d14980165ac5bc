package csharp

import (
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
)

// solution is the code that a file may draw on. Nothing in C# says where a type is declared, so a small solution is
// searched whole. In a large one a type is looked for in the files named after it, and in the folders named after its namespace.
type solution struct {
	files lower.Files
	// listed finds files by their stems, and by folderMark and the last word of their folder's name. All has every file.
	listed func(name string) []string
	// whole finds the files that declare a name. It is nil for a large solution.
	whole     func(name string) []string
	folders   map[string]func(name string) []string
	projects  map[string]string
	namesakes map[string][]string
}

const (
	folderMark = "/"
	everyFile  = "*"
	// maxSearched is how many files are searched in the time that one takes to review.
	maxSearched = 400
	// maxNamesakes bounds the folders of one name that are searched.
	maxNamesakes = 6
)

func isSource(name string) bool { return strings.HasSuffix(name, ".cs") }

func holdsOwnCode(folder string) bool {
	return folder[0] != '.' && !words.OneOf(folder, "bin obj node_modules packages wwwroot")
}

func newSolution(files lower.Files, top string) *solution {
	s := &solution{files: files, folders: map[string]func(string) []string{}, projects: map[string]string{}, namesakes: map[string][]string{}}
	s.listed = lower.Declarers(files, lower.Group{
		Dir: top, Kind: "csharp paths", Enters: holdsOwnCode,
		Holds: func(name string) bool { return isSource(name) || isRazor(name) },
		Names: func(file string) []string {
			return []string{everyFile, stemOf(file), folderMark + lastOf(path.Base(path.Dir(file)))}
		},
	})
	if len(s.listed(everyFile)) <= maxSearched {
		s.whole = lower.Declarers(files, lower.Group{Dir: top, Kind: "csharp solution", Enters: holdsOwnCode, Holds: isSource, Scan: scanOutline})
	}
	return s
}

func scanOutline(text []byte, declare func(name []byte)) {
	for _, name := range outlineOf(text).names {
		declare([]byte(name))
	}
}

// topOf returns the outermost folder above a file that holds a solution's file, or else the project's root.
func topOf(files lower.Files, dir string) string {
	top := "."
	for ; ; dir = path.Dir(dir) {
		if slices.ContainsFunc(files.List(dir), func(name string) bool { return words.OneOf(path.Ext(name), ".sln .slnx") }) {
			top = dir
		}
		if dir == path.Dir(dir) {
			return top
		}
	}
}

func isProjectFile(name string) bool { return strings.HasSuffix(name, ".csproj") }

// projectOf returns the nearest folder, from a given one up, that holds a project's file.
func (s *solution) projectOf(dir string) string {
	if s.projects[dir] == "" {
		if s.projects[dir] = dir; dir != path.Dir(dir) && !slices.ContainsFunc(s.files.List(dir), isProjectFile) {
			s.projects[dir] = s.projectOf(path.Dir(dir))
		}
	}
	return s.projects[dir]
}

// named returns the files with a stem.
func (s *solution) named(stem string) []string { return s.listed(stem) }

// foldersFor returns the folders whose paths agree most with a namespace, and of those the nearest to one.
func (s *solution) foldersFor(namespace, near string) []string {
	dirs, known := s.namesakes[namespace]
	if !known {
		dirs = bestAgreeing(s.listed(folderMark+lastOf(namespace)), namespace)
		s.namesakes[namespace] = dirs
	}
	if len(dirs) > maxNamesakes {
		return nearest(dirs, near)[:maxNamesakes]
	}
	return dirs
}

// bestAgreeing returns the folders of some files that end in the most words of a namespace.
func bestAgreeing(files []string, namespace string) (dirs []string) {
	last, best := "", 0
	for _, file := range files {
		dir := file[:max(0, strings.LastIndexByte(file, '/'))]
		if dir == last {
			continue
		}
		last = dir
		agreement := 0
		for i := 1; i <= min(len(dir), len(namespace)); i++ {
			if c := namespace[len(namespace)-i]; c == '.' && isNoName(rune(dir[len(dir)-i])) {
				agreement = i
			} else if c != dir[len(dir)-i] {
				break
			}
		}
		if agreement > best {
			dirs, best = nil, agreement
		}
		if agreement == best && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return slices.Clip(dirs)
}

// declaring returns the files that may declare a name: all of them, or else those among some folders.
func (s *solution) declaring(name string, dirs []string) (found []string) {
	if s.whole != nil {
		return s.whole(name)
	}
	for _, dir := range dirs {
		if s.folders[dir] == nil {
			s.folders[dir] = lower.Declarers(s.files, lower.Group{Dir: dir, Kind: "csharp", Holds: isSource, Scan: scanOutline})
		}
		found = append(found, s.folders[dir](name)...)
	}
	return found
}

// nearest returns a copy of some paths, with those first that have most in common with a folder.
func nearest(paths []string, dir string) []string {
	shared := func(file string) (n int) {
		for i := 0; i <= min(len(file), len(dir)); i++ {
			if (i == len(file) || file[i] == '/') && (i == len(dir) || dir[i] == '/') {
				n++
			} else if i == len(file) || i == len(dir) || file[i] != dir[i] {
				break
			}
		}
		return n
	}
	sorted := slices.Clone(paths)
	slices.SortStableFunc(sorted, func(a, b string) int { return shared(b) - shared(a) })
	return sorted
}

// globalUsingsOf returns what all the files of a folder's project open.
func (s *solution) globalUsingsOf(dir string) (opened []*ir.Import) {
	project := s.projectOf(dir)
	var written []string
	for _, file := range s.declaring(globalUsings, []string{project, path.Join(project, "Properties")}) {
		if s.projectOf(path.Dir(file)) == project {
			o, _ := lower.Digest(s.files, file, outlineOf)
			written = append(written, o.globals...)
		}
	}
	for at := project; ; at = path.Dir(at) {
		for _, name := range s.files.List(at) {
			if at == project && isProjectFile(name) || name == "Directory.Build.props" {
				usings, _ := lower.Digest(s.files, path.Join(at, name), usingsInProject)
				written = append(written, usings...)
			}
		}
		if at == path.Dir(at) {
			break
		}
	}
	for _, using := range written {
		if class, isStatic := strings.CutPrefix(using, "static "); isStatic {
			opened = append(opened, &ir.Import{Module: parentOf(class), Member: lastOf(class)})
		} else {
			opened = append(opened, &ir.Import{Module: using})
		}
	}
	return opened
}

type projectUsings []string

func usingsInProject(text []byte) (usings projectUsings) {
	var project struct {
		Usings []struct {
			Include string `xml:"Include,attr"`
		} `xml:"ItemGroup>Using"`
	}
	if strings.Contains(string(text), "<Using ") && xml.Unmarshal(text, &project) == nil {
		for _, using := range project.Usings {
			usings = append(usings, using.Include)
		}
	}
	return usings
}
