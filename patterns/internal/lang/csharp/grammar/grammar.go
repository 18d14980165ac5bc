// Package grammar links the parse tables of C#.
package grammar

// const void *tree_sitter_c_sharp(void);
import "C"

import (
	"unsafe"

	_ "github.com/smacker/go-tree-sitter/csharp" // for its C code alone
)

// CSharp returns the tables for syntax.NewGrammar.
func CSharp() unsafe.Pointer { return C.tree_sitter_c_sharp() }
