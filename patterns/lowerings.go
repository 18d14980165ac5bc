package patterns

import (
	"errors"
	"fmt"
	"hash/maphash"
	"runtime"
	"sync"
	"weak"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
)

// keptLowerings is the memory, in bytes, for lowered files that no review holds.
const keptLowerings = 40 << 20

// Lowered files outlive a review, as lowering depends on nothing but a file's path and text.
var (
	lowerings = newMemo[version](keptLowerings, loweredSize)
	// inUse holds a weak.Pointer[ir.File] for each version, so that a file which lowerings has
	// forgotten is not parsed again while a map of routes or another review still has it.
	inUse       sync.Map
	versionSeed = maphash.MakeSeed()
)

// version is one text of one file: a review of a change sees two.
type version struct {
	path string
	hash uint64
	// abridged tells the two lowerings of a text apart.
	abridged bool
}

func versionOf(path string, text []byte) version {
	return version{path: path, hash: maphash.Bytes(versionSeed, text)}
}

// loweredSize estimates the memory of a lowered file with what checks work out from it. Comments take only their text.
func loweredSize(f *ir.File) int {
	const perByteOfCode = 8
	if f == nil {
		return 0
	}
	code := len(f.Text)
	for _, comment := range f.Comments {
		code -= int(comment.End - comment.Start)
	}
	return 2*len(f.Text) + perByteOfCode*code
}

var errMinified = errors.New("the code is minified")

// lowered returns the IR of a file in a parsed language.
func lowered(front *frontend.Frontend, path string, text []byte) (*ir.File, error) {
	key := versionOf(path, text)
	return lowerings.get(key, func() (*ir.File, error) {
		if held, ok := inUse.Load(key); ok {
			if code := held.(weak.Pointer[ir.File]).Value(); code != nil { //nolint:forcetypeassert // it holds one type
				return code, nil
			}
		}
		code, err := lowerAfresh(front, path, text)
		if err == nil {
			held := weak.Make(code)
			inUse.Store(key, held)
			runtime.AddCleanup(code, func(key version) { inUse.CompareAndDelete(key, held) }, key)
		}
		return code, err
	})
}

func lowerAfresh(front *frontend.Frontend, path string, text []byte) (code *ir.File, err error) {
	if lang.IsMinified(path, text) {
		return nil, errMinified
	}
	defer func() {
		if cause := recover(); cause != nil {
			code, err = nil, fmt.Errorf("%w: %v", errInternal, cause)
		}
	}()
	if code, err = front.Lower(path, text); err == nil {
		code.LinkAliases()
	}
	return code, err
}
