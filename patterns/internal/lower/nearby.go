package lower

import (
	"bytes"
	"path"
	"strings"

	"lookover/patterns/internal/ir"
)

// The search for an interface's implementations is bounded so that one review
// of a file stays instant in a project of any size. Implementations nearly
// always lie beside or just below their interface.
const (
	nearbyFolders = 150
	nearbyReads   = 300
	nearbyMatches = 4
)

// Nearby returns a few files whose path and text are both accepted. It looks in
// dir and below it, then below each folder above it as far as top, and stops at
// the first of those that has any.
func Nearby(files Files, dir, top string, acceptPath func(string) bool, acceptText func([]byte) bool) []string {
	s := search{files: files, acceptPath: acceptPath, acceptText: acceptText, most: nearbyMatches}
	return s.outwards(dir, top)
}

// Nowhere reports whether a search like Nearby's covers the whole project and finds nothing.
func Nowhere(files Files, dir string, acceptPath func(string) bool, acceptText func([]byte) bool) bool {
	s := search{files: files, acceptPath: acceptPath, acceptText: acceptText, most: 1}
	return len(s.outwards(dir, ".")) == 0 && !s.spent()
}

func (s *search) outwards(dir, top string) []string {
	for searched := ""; ; dir, searched = path.Dir(dir), dir {
		s.below(dir, searched)
		if len(s.found) > 0 || s.spent() || dir == top || path.Dir(dir) == dir {
			return s.found
		}
	}
}

// Throughout is like Nearby, but looks everywhere below top and returns more files.
func Throughout(files Files, top string, acceptPath func(string) bool, acceptText func([]byte) bool) []string {
	s := search{files: files, acceptPath: acceptPath, acceptText: acceptText, most: 3 * nearbyMatches}
	s.below(top, "")
	return s.found
}

type search struct {
	most           int
	files          Files
	acceptPath     func(string) bool
	acceptText     func([]byte) bool
	folders, reads int
	found          []string
}

func (s *search) spent() bool {
	return s.folders > nearbyFolders || s.reads >= nearbyReads || len(s.found) >= s.most
}

func (s *search) below(dir, searched string) {
	for queue := []string{dir}; len(queue) > 0 && !s.spent(); queue = queue[1:] {
		s.folders++
		for _, name := range s.files.List(queue[0]) {
			entry := path.Join(queue[0], name)
			switch {
			case s.spent():
				return
			case strings.HasSuffix(name, "/"):
				if entry != searched && holdsOwnCode(name) {
					queue = append(queue, entry)
				}
			case s.acceptPath(entry):
				s.reads++
				if text, ok := s.files.Text(entry); ok && s.acceptText(text) {
					s.found = append(s.found, entry)
				}
			}
		}
	}
}

func holdsOwnCode(folder string) bool {
	switch folder {
	case "vendor/", "node_modules/", "testdata/", "mock/", "mocks/":
		return false
	}
	return folder[0] != '.' && folder[0] != '_'
}

// Calling returns the files in and below the folder of one that spell a call of a name, or nil if the search was cut short.
func Calling(files Files, from *ir.File, name string, acceptPath func(string) bool) []*ir.File {
	call := []byte(name + "(")
	s := search{
		files: files, most: 3 * nearbyMatches,
		acceptPath: func(file string) bool { return file != from.Path && acceptPath(file) },
		acceptText: func(text []byte) bool { return bytes.Contains(text, call) },
	}
	if s.below(path.Dir(from.Path), ""); s.spent() {
		return nil
	}
	var found []*ir.File
	for _, file := range s.found {
		if code := files.Code(file); code != nil {
			found = append(found, code)
		}
	}
	return found
}
