// Package grammar links the parse tables of Java.
package grammar

// const void *tree_sitter_java(void);
import "C"

import (
	"unsafe"

	_ "github.com/smacker/go-tree-sitter/java" // for its C code alone
)

// Java returns the tables for syntax.NewGrammar.
func Java() unsafe.Pointer { return C.tree_sitter_java() }
