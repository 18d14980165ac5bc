package terraform

import (
	"bytes"
	"path"
	"slices"
	"sync"

	"lookover/patterns/internal/ir"
)

// folder is what the files of a module declare. The reviews of those files share it, so that they do not cost their square.
type folder struct {
	files     map[string]*File
	blocks    []*Block
	byAddress map[string]*Block
	referrers func() map[string][]*Block
	// unread are the files that did not wholly parse.
	unread []string
}

func indexFolder(names []string, parsed func(name string) *File) *folder {
	f := &folder{files: map[string]*File{}, byAddress: map[string]*Block{}}
	for _, name := range names {
		file := parsed(name)
		if f.files[name], f.blocks = file, append(f.blocks, file.Blocks...); len(file.Unread) > 0 {
			f.unread = append(f.unread, name)
		}
	}
	for _, b := range f.blocks {
		if b.Kind != "locals" {
			f.byAddress[b.Address()] = b
			continue
		}
		for name := range b.body.Attributes {
			f.byAddress["local."+name] = b
		}
	}
	f.referrers = sync.OnceValue(func() map[string][]*Block {
		referrers := map[string][]*Block{}
		for _, b := range f.blocks {
			for _, address := range b.References() {
				referrers[address] = append(referrers[address], b)
			}
		}
		return referrers
	})
	return f
}

func (r *Run) folder(dir string) *folder {
	if known := r.folders[dir]; known != nil {
		return known
	}
	f := ir.Shared(r.files, "terraform folder "+dir, func(files Files) *folder {
		return indexFolder(filesIn(files, dir, IsConfiguration), func(name string) *File { return parsed(files, name) })
	})
	own := r.reviewed.Source
	if saved := f.files[own.Path]; path.Dir(own.Path) == dir && IsConfiguration(own.Path) && (saved == nil || !bytes.Equal(saved.Source.Text, own.Text)) {
		f = indexFolder(r.withReviewed(filesIn(r.files, dir, IsConfiguration), dir, IsConfiguration), r.parsed)
	}
	for _, name := range f.unread {
		if name != own.Path && !slices.Contains(r.Unread, name) {
			r.Unread = append(r.Unread, name)
		}
	}
	r.folders[dir] = f
	return f
}

// withReviewed adds the reviewed file to those of a folder, as it may not have been saved yet.
func (r *Run) withReviewed(names []string, dir string, keep func(name string) bool) []string {
	if own := r.reviewed.Source.Path; path.Dir(own) == dir && keep(own) && !slices.Contains(names, own) {
		return append(slices.Clip(names), own)
	}
	return names
}

// loadedValues returns the files of values that Terraform loads by itself, in order.
func (r *Run) loadedValues(dir string) []string {
	listed := ir.Shared(r.files, "terraform loads "+dir, func(files Files) [2][]string {
		return [2][]string{filesIn(files, dir, isDefaultValues), filesIn(files, dir, isAutoValues)}
	})
	return slices.Concat(r.withReviewed(listed[0], dir, isDefaultValues), r.withReviewed(listed[1], dir, isAutoValues))
}

// own returns a block of a folder as the reviewed file has it, if it is one of that file's.
func (r *Run) own(b *Block) *Block {
	if b == nil || b.File.Source.Path != r.reviewed.Source.Path {
		return b
	}
	at, _ := slices.BinarySearchFunc(r.reviewed.Blocks, b.Span.Start, func(b *Block, start int32) int { return int(b.Span.Start - start) })
	return r.reviewed.Blocks[at]
}

func (r *Run) ownAll(blocks []*Block) []*Block {
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		blocks[i] = r.own(b)
	}
	return blocks
}
