package git

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// Each calls visit, in parallel, with the bytes of each tracked file that wanted
// accepts. It reads the work tree, which is many times quicker than asking git.
// With staged set, a file that differs from the index is read from there.
// The bytes are valid only during the call, and serve to choose files, not to report on them.
func (x *Index) Each(ctx context.Context, staged bool, wanted func(name string) bool, visit func(name string, raw []byte)) {
	const filesAtOnce = 256
	parts := make(chan []entry, len(x.entries)/filesAtOnce+1)
	for part := range slices.Chunk(x.entries, filesAtOnce) {
		parts <- part
	}
	close(parts)
	var workers sync.WaitGroup
	for range min(len(parts), runtime.NumCPU()) {
		workers.Go(func() {
			reader := &treeReader{top: x.repository.top, indexWritten: x.written}
			defer reader.close()
			for part := range parts {
				for _, e := range part {
					if ctx.Err() != nil || !wanted(e.name) {
						continue
					}
					// A file that cannot be read imports nothing.
					if raw, err := x.readQuickly(reader, e, staged); err == nil {
						visit(e.name, raw)
					}
				}
			}
		})
	}
	workers.Wait()
}

func (x *Index) readQuickly(reader *treeReader, e entry, staged bool) ([]byte, error) {
	raw, untouched, err := reader.read(e)
	if isStaged := err == nil && (untouched || staged && x.repository.isBlob(e.id, raw)); staged && !isStaged {
		return x.ReadFile(e.name)
	}
	return raw, err
}
