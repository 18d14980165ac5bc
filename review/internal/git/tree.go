package git

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Each calls visit, in parallel, with the bytes of each tracked file that wanted
// accepts. It reads the work tree, which is many times quicker than asking git.
// With staged set, a file that differs from the index is read from there.
// The bytes are valid only during the call, and serve to choose files, not to report on them.
func (x *Index) Each(ctx context.Context, staged bool, wanted func(name string) bool, visit func(name string, raw []byte)) {
	const filesAtOnce = 256
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	readers := sync.Pool{New: func() any { return &treeReader{top: x.repository.top} }}
	for part := range slices.Chunk(x.entries, filesAtOnce) {
		group.Go(func() error {
			reader := readers.Get().(*treeReader) //nolint:forcetypeassert // the pool holds one type
			defer readers.Put(reader)
			defer reader.close()
			for _, e := range part {
				if ctx.Err() != nil || !wanted(e.name) {
					continue
				}
				raw, err := reader.read(e.name)
				if (staged || e.absent) && (err != nil || !x.repository.isBlob(e.id, raw)) {
					raw, err = x.ReadFile(e.name)
				}
				if err == nil {
					visit(e.name, raw)
				}
			}
			return nil
		})
	}
	_ = group.Wait() // A file that cannot be read imports nothing.
}
