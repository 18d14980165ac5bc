package ir

import "slices"

// Enclosures finds the items whose spans contain a given one, in time that does
// not grow with the number of others. The spans need not nest.
type Enclosures[T any] struct {
	// entries are in order of start, and form a tree: the middle of each stretch is its root.
	entries []enclosure[T]
}

type enclosure[T any] struct {
	Span
	item  T
	order int
	// reach is the greatest end in the stretch that the entry is the root of.
	reach int32
}

// Add notes an item. Call Seal after the last.
func (e *Enclosures[T]) Add(span Span, item T) {
	e.entries = append(e.entries, enclosure[T]{Span: span, item: item, order: len(e.entries)})
}

// Seal makes the items ready to be found.
func (e *Enclosures[T]) Seal() {
	slices.SortFunc(e.entries, func(a, b enclosure[T]) int { return int(a.Start - b.Start) })
	noteReach(e.entries)
}

func noteReach[T any](stretch []enclosure[T]) int32 {
	if len(stretch) == 0 {
		return -1
	}
	middle := len(stretch) / 2
	stretch[middle].reach = max(stretch[middle].End, noteReach(stretch[:middle]), noteReach(stretch[middle+1:]))
	return stretch[middle].reach
}

// Around returns the items whose spans contain a span, in the order in which they were added.
func (e *Enclosures[T]) Around(span Span) []T {
	found := appendAround(nil, e.entries, span)
	slices.SortFunc(found, func(a, b *enclosure[T]) int { return a.order - b.order })
	items := make([]T, len(found))
	for i, entry := range found {
		items[i] = entry.item
	}
	return items
}

func appendAround[T any](found []*enclosure[T], stretch []enclosure[T], span Span) []*enclosure[T] {
	middle := len(stretch) / 2
	if len(stretch) == 0 || stretch[middle].reach < span.End {
		return found
	}
	found = appendAround(found, stretch[:middle], span)
	if stretch[middle].Start > span.Start {
		return found
	}
	if stretch[middle].Contains(span) {
		found = append(found, &stretch[middle])
	}
	return appendAround(found, stretch[middle+1:], span)
}
