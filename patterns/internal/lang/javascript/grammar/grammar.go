// Package grammar links the parse tables of JavaScript and TypeScript.
package grammar

// const void *tree_sitter_javascript(void);
// const void *tree_sitter_typescript(void);
// const void *tree_sitter_tsx(void);
import "C"

import (
	"unsafe"

	_ "github.com/smacker/go-tree-sitter/javascript"            // for its C code alone
	_ "github.com/smacker/go-tree-sitter/typescript/tsx"        // for its C code alone
	_ "github.com/smacker/go-tree-sitter/typescript/typescript" // for its C code alone
)

// JavaScript includes JSX.
func JavaScript() unsafe.Pointer { return C.tree_sitter_javascript() }

// TypeScript does not include JSX.
func TypeScript() unsafe.Pointer { return C.tree_sitter_typescript() }

// TSX is TypeScript with JSX.
func TSX() unsafe.Pointer { return C.tree_sitter_tsx() }
