package project

import (
	"hash/maphash"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"time"
)

// Witness is a Source that remembers what it was asked and what it answered,
// so that a result can be reused for as long as the answers stay the same.
type Witness struct {
	source Source

	mu   sync.Mutex
	seen map[question]answer
	// stamps and listings are nil unless the witness outlives a review.
	stamps   map[question]stamp
	listings map[string][]fs.DirEntry
}

// stamp is a digest of what the system notes of a file or folder, and differs once that has changed. The zero value says nothing.
type stamp uint64

// stamper is a Source that has stamps. It also tells when a file last changed.
type stamper interface {
	stamp(name string) (stamp, time.Time)
}

func stampOf(source Source, name string) (stamp, time.Time) {
	if s, hasStamps := source.(stamper); hasStamps {
		return s.stamp(name)
	}
	return 0, time.Time{}
}

// settling is longer than the tick of any file system's clock. Within a tick, a file may change again and keep its stamp.
const settling = 3 * time.Second

type aspect uint8

const (
	kind aspect = iota
	content
	listing
)

type question struct {
	name   string
	aspect aspect
}

// answer is a digest. The zero value stands for a file that changed while it
// was in use, and equals nothing.
type answer [2]uint64

var failure = answer{1}

// seeds are drawn for each process, so no text can be written to have another's digest.
var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// Fact is one answer that a Witness gave.
type Fact struct {
	question question
	answer   answer
	stamp    stamp
}

// isUntouched reports whether a fact is known to hold of a source without reading it.
func (f Fact) isUntouched(source Source) bool {
	if f.stamp == 0 || f.answer == (answer{}) {
		return false
	}
	now, _ := stampOf(source, f.question.name)
	return now == f.stamp
}

// NewWitness returns a witness of one review's reads from a source.
func NewWitness(source Source) *Witness {
	return &Witness{source: source, seen: map[question]answer{}}
}

// NewLastingWitness returns a witness of so many reads that it pays to check them by their stamps.
func NewLastingWitness(source Source) *Witness {
	return &Witness{source: source, seen: map[question]answer{}, stamps: map[question]stamp{}, listings: map[string][]fs.DirEntry{}}
}

// Renew makes it the witness of another source, and returns the names about which that answers differently. It is not for parallel use.
func (w *Witness) Renew(source Source) (changed []string) {
	w.source = source
	// That a file is missing need not be asked again while its folder's list is the same.
	maps.DeleteFunc(w.seen, func(q question, given answer) bool {
		if given != failure {
			return false
		}
		entries, isListed := w.listings[path.Dir(q.name)]
		return isListed && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == path.Base(q.name) })
	})
	for _, fact := range w.AllFacts() {
		if q := fact.question; !fact.isUntouched(source) {
			delete(w.seen, q)
			if w.ask(q); w.seen[q] != fact.answer && !slices.Contains(changed, q.name) {
				changed = append(changed, q.name)
			}
		}
	}
	return changed
}

// ReadFile reads from the source.
func (w *Witness) ReadFile(name string) ([]byte, error) {
	start := time.Now()
	data, err := w.source.ReadFile(name)
	w.record(question{name, content}, start, data, err)
	return data, err
}

// Stream reads from the source. Nothing that is cached may rest on it.
func (w *Witness) Stream(name string) (io.ReadCloser, error) { return w.source.Stream(name) }

// ReadDir lists a folder of the source.
func (w *Witness) ReadDir(name string) ([]fs.DirEntry, error) {
	start := time.Now()
	entries, err := w.source.ReadDir(name)
	var names []byte
	for _, entry := range entries {
		names = append(append(append(names, entry.Type().String()...), entry.Name()...), 0)
	}
	w.record(question{name, listing}, start, names, err)
	if w.listings != nil && err == nil {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.listings[name] = entries
	}
	return entries, err
}

// Stat describes a file or folder of the source.
func (w *Witness) Stat(name string) (fs.FileInfo, error) {
	start := time.Now()
	info, err := w.source.Stat(name)
	var mode []byte
	if err == nil {
		mode = []byte(info.Mode().Type().String())
	}
	w.record(question{name, kind}, start, mode, err)
	return info, err
}

// record notes the answer to a question that was asked at some time.
func (w *Witness) record(q question, asked time.Time, data []byte, err error) {
	now := failure
	if err == nil {
		now = answer{maphash.Bytes(seeds[0], data), maphash.Bytes(seeds[1], data)}
	}
	var settled stamp
	if w.stamps != nil && err == nil {
		if s, changed := stampOf(w.source, q.name); asked.Sub(changed) > settling {
			settled = s
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stamps != nil {
		w.stamps[q] = settled
	}
	if before, ok := w.seen[q]; ok && before != now {
		now = answer{}
	}
	w.seen[q] = now
}

func (w *Witness) recall(q question) (answer, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	given, ok := w.seen[q]
	return given, ok
}

// Facts returns all that has been answered about a name.
func (w *Witness) Facts(name string) []Fact {
	var facts []Fact
	for _, a := range [...]aspect{kind, content, listing} {
		if given, ok := w.recall(question{name, a}); ok {
			facts = append(facts, Fact{question: question{name, a}, answer: given})
		}
	}
	return facts
}

// AllFacts returns all that has been answered.
func (w *Witness) AllFacts() []Fact {
	w.mu.Lock()
	defer w.mu.Unlock()
	facts := make([]Fact, 0, len(w.seen))
	for q, given := range w.seen {
		facts = append(facts, Fact{q, given, w.stamps[q]})
	}
	return facts
}

// Confirms reports whether facts from any witness hold for this one's source.
func (w *Witness) Confirms(facts []Fact) bool {
	for _, fact := range facts {
		given, ok := w.recall(fact.question)
		if !ok && fact.isUntouched(w.source) {
			continue
		}
		if !ok {
			w.ask(fact.question)
			given, _ = w.recall(fact.question)
		}
		if given != fact.answer || given == (answer{}) {
			return false
		}
	}
	return true
}

// ask has an answer recorded; a failure is an answer too.
func (w *Witness) ask(q question) {
	switch q.aspect {
	case kind:
		_, _ = w.Stat(q.name)
	case content:
		_, _ = w.ReadFile(q.name)
	case listing:
		_, _ = w.ReadDir(q.name)
	}
}
