// Package syntax parses text by a given grammar into a flat, read-only tree. It hides tree-sitter.
package syntax

// #include <stdlib.h>
// #include "flatten.h"
import "C"

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	// Linked for its C code alone. The allocator installed here is global,
	// so the module's Go API must not be used anywhere in the program.
	_ "github.com/smacker/go-tree-sitter"
)

// Grammar is one language's parse tables.
type Grammar struct {
	language C.lo_grammar
	names    func() *names
	// full is the language with its parse table unpacked, and parsed counts the bytes that it has been given.
	full   func() C.lo_grammar
	parsed atomic.Int64
}

// NewGrammar takes a pointer to a TSLanguage of ABI 14.
func NewGrammar(language unsafe.Pointer) *Grammar {
	g := &Grammar{language: C.lo_grammar(language)}
	g.names = sync.OnceValue(func() *names { return namesOf(g.language) })
	g.full = sync.OnceValue(func() C.lo_grammar { return C.lo_with_full_table(g.language) })
	return g
}

// cellsPerByte is how many cells of a parse table are unpacked in the time that this saves on a byte of text.
const cellsPerByte = 8

// languageFor unpacks the parse table once that pays, which for one ordinary file it does not.
func (g *Grammar) languageFor(text []byte) C.lo_grammar {
	if g.parsed.Add(int64(len(text)))*cellsPerByte < int64(C.lo_table_cells(g.language)) {
		return g.language
	}
	return g.full()
}

// Errors of Parse. A syntax error is not among them: see Tree.Errors.
var (
	ErrTooComplex   = errors.New("parsing needs more memory than one file is allowed; split the file or exclude it")
	ErrTooManySteps = errors.New("parsing needs more work than one file is allowed; split the file or exclude it")
)

// Ordinary code takes some 30 bytes of memory and a step or two per byte, so only
// hostile or generated text meets these limits. A step is a small allocation or
// a few bytes read: unlike time, their count is the same on every run.
const (
	maxMemory = 128 << 20
	maxSteps  = 10_000_000
)

const (
	flagNamed    = C.LO_NAMED
	flagExtra    = C.LO_EXTRA
	flagError    = C.LO_ERROR
	flagMissing  = C.LO_MISSING
	flagHasError = C.LO_HAS_ERROR
)

// Compiles only while record and lo_node are the same size.
var _ [C.sizeof_lo_node]byte = [unsafe.Sizeof(record{})]byte{}

var installAllocator = sync.OnceFunc(func() { C.lo_install_allocator() })

// Parser parses one file. All its attempts at that file share one budget of
// steps, so it is not safe for parallel use.
type Parser struct {
	Grammar *Grammar
	memory  int
	steps   int64
}

// NewParser returns a parser with a full budget.
func NewParser(grammar *Grammar) *Parser {
	return &Parser{Grammar: grammar, memory: maxMemory, steps: maxSteps}
}

// Parse builds the tree of text, which must be UTF-8. Text with syntax errors
// still yields a tree. The tree shares the text, which must not be changed afterwards.
func (p *Parser) Parse(text []byte) (*Tree, error) {
	if len(text) > p.memory {
		return nil, ErrTooComplex
	}
	installAllocator()
	flat := C.lo_parse(p.Grammar.languageFor(text), (*C.char)(unsafe.Pointer(unsafe.SliceData(text))),
		C.uint32_t(len(text)), C.size_t(p.memory), C.int64_t(p.steps))
	defer C.free(unsafe.Pointer(flat.nodes))
	p.steps = int64(flat.steps_left)
	switch flat.status {
	case C.LO_OUT_OF_MEMORY:
		return nil, ErrTooComplex
	case C.LO_OUT_OF_STEPS:
		return nil, ErrTooManySteps
	}
	records := slices.Clone(unsafe.Slice((*record)(unsafe.Pointer(flat.nodes)), flat.count))
	return &Tree{text: shared(text), records: records, names: p.Grammar.names()}, nil
}

// shared spares a copy of each file, which every name in its lowered form would keep alive.
func shared(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

// names spells a grammar's symbol and field numbers.
type names struct{ kinds, fields []string }

func namesOf(g C.lo_grammar) *names {
	// Field number 0 is "no field".
	n := &names{kinds: make([]string, C.lo_symbol_count(g)), fields: make([]string, C.lo_field_count(g)+1)}
	for i := range n.kinds {
		n.kinds[i] = C.GoString(C.lo_symbol_name(g, C.uint16_t(i)))
	}
	for i := range n.fields {
		n.fields[i] = C.GoString(C.lo_field_name(g, C.uint16_t(i)))
	}
	return n
}
