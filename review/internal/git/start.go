package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// These bound a Start, and the work of recording and recalling one.
const (
	maxRecordedBytes = 1 << 20
	maxRecordedReads = 1000
	maxTips          = 200
	maxForeignBases  = 8
)

// Start is a work tree as it once was, told by how it differed from a commit. Nothing is written to the repository for it.
type Start struct {
	Time time.Time
	// Commit is what HEAD was. It is "" if the work tree's own state is not known.
	Commit string
	// Tips are the commits that the newest branches and tags named.
	Tips []string
	// Files are those that differed from Commit, by name.
	Files map[string]RecordedFile
}

// RecordedFile is one uncommitted file of a Start.
type RecordedFile struct {
	Absent bool
	// Stamp is the size and time of a file whose text was not kept.
	Stamp string
	// Pieces make up its text, from the lines of the blob Base and the lines that Base lacks.
	Base   string
	Pieces []Piece
}

// Piece is a run of lines of the base, or some text.
type Piece struct {
	From, Lines int
	Text        []byte
}

// Record notes the state of the work tree.
func (w *WorkTree) Record(ctx context.Context) (*Start, error) {
	start := &Start{Time: time.Now(), Files: map[string]RecordedFile{}}
	parents, err := w.repository.Parents(ctx)
	if err != nil {
		return nil, err
	}
	start.Commit = parents[0]
	tips, err := w.repository.run(ctx, "for-each-ref", "--sort=-committerdate", "--count="+strconv.Itoa(maxTips), "--format=%(objectname)")
	if err != nil {
		return nil, err
	}
	start.Tips = slices.Concat(strings.Fields(tips), parents)
	differences, err := w.Compare(ctx, start.Commit)
	// Tracked files come first, so that a folder of build output cannot use up the room.
	slices.SortStableFunc(differences, func(a, b Difference) int { return len(b.Old) - len(a.Old) })
	room := maxRecordedBytes
	for i, d := range differences {
		switch {
		case d.State == Deleted:
			start.Files[d.Name] = RecordedFile{Absent: true}
		case d.State == File && i < maxRecordedReads:
			start.Files[d.Name] = w.recordFile(d, &room)
		case d.State == File:
			start.Files[d.Name] = RecordedFile{Stamp: w.stampOf(d.Name)}
		}
	}
	return start, err
}

func (w *WorkTree) recordFile(d Difference, room *int) RecordedFile {
	stamped := RecordedFile{Stamp: w.stampOf(d.Name)}
	content, err := w.disk.ReadFile(d.Name)
	if err != nil || bytes.IndexByte(content, 0) >= 0 {
		return stamped
	}
	var base []byte
	if d.Old != "" {
		if base, err = w.repository.Blob(d.Old).Read(); err != nil {
			return stamped
		}
	}
	pieces, size := piecesOf(base, content)
	if size > *room/2 {
		return stamped
	}
	*room -= size
	return RecordedFile{Base: d.Old, Pieces: pieces}
}

func (w *WorkTree) stampOf(name string) string {
	info, err := os.Lstat(filepath.Join(w.repository.top, name))
	if err != nil {
		return "unreadable"
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// piecesOf tells a text by the lines of a base, and says about how many bytes that takes. Line ends become LF.
func piecesOf(base, text []byte) (pieces []Piece, size int) {
	const pieceSize = 8
	lines, places := linesOf(base), map[string]int{}
	for i, line := range slices.Backward(lines) {
		places[string(line)] = i
	}
	for _, line := range linesOf(text) {
		var last *Piece
		if len(pieces) > 0 {
			last = &pieces[len(pieces)-1]
		}
		from, known := places[string(line)]
		switch {
		case last != nil && last.Lines > 0 && last.From+last.Lines < len(lines) && bytes.Equal(lines[last.From+last.Lines], line):
			last.Lines++
		case known:
			pieces, size = append(pieces, Piece{From: from, Lines: 1}), size+pieceSize
		default:
			pieces, size = append(pieces, Piece{Text: line}), size+pieceSize+len(line)
		}
	}
	return pieces, size
}

func linesOf(text []byte) [][]byte {
	return slices.Collect(bytes.Lines(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))))
}

// recall rebuilds a recorded text, and returns the id by which Blob gives it.
func (r *Repository) recall(file RecordedFile) (id string, ok bool) {
	var lines [][]byte
	if file.Base != "" {
		base, err := r.Blob(file.Base).Read()
		if err != nil {
			return "", false
		}
		lines = linesOf(base)
	}
	var text []byte
	for _, piece := range file.Pieces {
		if piece.From+piece.Lines > len(lines) {
			return "", false
		}
		text = append(append(text, piece.Text...), bytes.Join(lines[piece.From:piece.From+piece.Lines], nil)...)
	}
	id = r.objectID("blob", text)
	r.recalled[id] = text
	return id, true
}

// CompareSince compares the work tree with each state that the work since a start was built on: the start itself,
// then the older commits that a checkout, pull or merge has brought in. What one of them had is not that work's doing.
func (w *WorkTree) CompareSince(ctx context.Context, start *Start) ([][]Difference, error) {
	bases, err := w.repository.foreignBases(ctx, start)
	if err != nil {
		return nil, err
	}
	var all [][]Difference
	if start.Commit != "" {
		differences, err := w.compareWithStart(ctx, start)
		if err != nil {
			return nil, err
		}
		all = append(all, differences)
	}
	for _, base := range bases {
		if base == start.Commit {
			continue
		}
		differences, err := w.Compare(ctx, base)
		if err != nil {
			return nil, err
		}
		all = append(all, differences)
	}
	return all, nil
}

// compareWithStart takes the committed version for a file that has changed and whose text was not kept.
func (w *WorkTree) compareWithStart(ctx context.Context, start *Start) ([]Difference, error) {
	differences, err := w.Compare(ctx, start.Commit)
	if err != nil {
		return nil, err
	}
	old := map[string]string{}
	w.repository.recalled = map[string][]byte{}
	for name, file := range start.Files {
		if file.Absent {
			old[name] = ""
		} else if file.Stamp == "" && w.keep(name) {
			if id, ok := w.repository.recall(file); ok {
				old[name] = id
			}
		}
	}
	differences = slices.DeleteFunc(differences, func(d Difference) bool {
		_, recalled := old[d.Name]
		stamp := start.Files[d.Name].Stamp
		return recalled || stamp != "" && stamp == w.stampOf(d.Name)
	})
	for name, id := range old {
		if state, differs := w.state(name, id); differs {
			_, tracked := w.Index.find(name)
			differences = append(differences, Difference{Name: name, Old: id, State: state, Untracked: !tracked})
		}
	}
	slices.SortFunc(differences, func(a, b Difference) int { return strings.Compare(a.Name, b.Name) })
	return differences, nil
}

// foreignBases returns the commits on which those made since a start stand: HEAD itself, if none was made.
func (r *Repository) foreignBases(ctx context.Context, start *Start) ([]string, error) {
	heads, err := r.Parents(ctx)
	empty := r.objectID("tree", nil)
	if err != nil || heads[0] == empty || slices.Equal(heads, []string{start.Commit}) {
		return heads, err
	}
	unknown, err := r.run(ctx, slices.Concat(
		[]string{"rev-list", "--ignore-missing", "--timestamp", "--parents"}, heads, []string{"--not"}, start.Tips, []string{"--"})...)
	if err != nil {
		return nil, err
	}
	// A commit's date can be set, so the reflog is asked too, where there is one.
	committedHere, _ := r.run(ctx, "rev-list", "--walk-reflogs", "--grep-reflog=^commit", "--max-count="+strconv.Itoa(maxTips), "HEAD", "--")
	made := map[string][]string{}
	for line := range strings.Lines(unknown) {
		fields := strings.Fields(line) // "TIME ID PARENT..."
		if len(fields) < 2 {
			return nil, errors.New("git rev-list gave an answer that is not understood in " + r.top)
		}
		if at, _ := strconv.ParseInt(fields[0], 10, 64); at >= start.Time.Unix() || strings.Contains(committedHere, fields[1]) {
			made[fields[1]] = fields[2:]
		}
	}
	var bases []string
	seen := map[string]bool{}
	for queue := heads; len(queue) > 0 && len(bases) < maxForeignBases; queue = queue[1:] {
		id := queue[0]
		if parents, isMade := made[id]; isMade && !seen[id] {
			queue = append(queue, parents...)
		} else if !seen[id] {
			bases = append(bases, id)
		}
		seen[id] = true
	}
	if len(bases) == 0 {
		bases = []string{empty}
	}
	return bases, nil
}

// EachUntracked is Index.Each for the files that git does not track.
func (w *WorkTree) EachUntracked(wanted func(name string) bool, visit func(name string, raw []byte)) {
	for name, id := range w.suspects {
		if id != "" || !wanted(name) {
			continue
		}
		if raw, err := w.disk.ReadFile(name); err == nil {
			visit(name, raw)
		}
	}
}
