package project

import (
	"hash/maphash"
	"io"
	"io/fs"
	"sync"
)

// Witness is a Source that remembers what it was asked and what it answered,
// so that a result can be reused for as long as the answers stay the same.
type Witness struct {
	source Source

	mu   sync.Mutex
	seen map[question]answer
}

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

// seeds are drawn for each process, so no text can be written to have another's digest.
var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// Fact is one answer that a Witness gave.
type Fact struct {
	question question
	answer   answer
}

// NewWitness returns a witness of one review's reads from a source.
func NewWitness(source Source) *Witness {
	return &Witness{source: source, seen: map[question]answer{}}
}

// ReadFile reads from the source.
func (w *Witness) ReadFile(name string) ([]byte, error) {
	data, err := w.source.ReadFile(name)
	w.record(question{name, content}, data, err)
	return data, err
}

// Stream reads from the source. Nothing that is cached may rest on it.
func (w *Witness) Stream(name string) (io.ReadCloser, error) { return w.source.Stream(name) }

// ReadDir lists a folder of the source.
func (w *Witness) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := w.source.ReadDir(name)
	var names []byte
	for _, entry := range entries {
		names = append(append(append(names, entry.Type().String()...), entry.Name()...), 0)
	}
	w.record(question{name, listing}, names, err)
	return entries, err
}

// Stat describes a file or folder of the source.
func (w *Witness) Stat(name string) (fs.FileInfo, error) {
	info, err := w.source.Stat(name)
	var mode []byte
	if err == nil {
		mode = []byte(info.Mode().Type().String())
	}
	w.record(question{name, kind}, mode, err)
	return info, err
}

func (w *Witness) record(q question, data []byte, err error) {
	now := answer{1}
	if err == nil {
		now = answer{maphash.Bytes(seeds[0], data), maphash.Bytes(seeds[1], data)}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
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
			facts = append(facts, Fact{question{name, a}, given})
		}
	}
	return facts
}

// Confirms reports whether facts from any witness hold for this one's source.
func (w *Witness) Confirms(facts []Fact) bool {
	for _, fact := range facts {
		given, ok := w.recall(fact.question)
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
