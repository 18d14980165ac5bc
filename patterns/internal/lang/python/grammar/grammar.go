// Package grammar links the parse tables of Python.
package grammar

// const void *tree_sitter_python(void);
import "C"

import (
	"unsafe"

	_ "github.com/smacker/go-tree-sitter/python" // for its C code alone
)

// Python returns the tables for syntax.NewGrammar.
func Python() unsafe.Pointer { return C.tree_sitter_python() }
