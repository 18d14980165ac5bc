package patterns

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// memo computes each value once, and forgets the least recently used ones when
// their sizes pass a limit.
type memo[K comparable, V any] struct {
	mutex       sync.Mutex
	entries     *simplelru.LRU[K, *memoEntry[V]]
	size        func(V) int
	used, limit int
}

type memoEntry[V any] struct {
	get  func() (V, error)
	size int
}

func newMemo[K comparable, V any](limit int, size func(V) int) *memo[K, V] {
	m := &memo[K, V]{size: size, limit: limit}
	m.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, e *memoEntry[V]) { m.used -= e.size }) // fails only for no room
	return m
}

func (m *memo[K, V]) get(key K, compute func() (V, error)) (V, error) {
	const overhead = 200
	m.mutex.Lock()
	entry, found := m.entries.Get(key)
	if !found {
		entry = &memoEntry[V]{get: sync.OnceValues(compute)}
		m.entries.Add(key, entry)
	}
	m.mutex.Unlock()
	value, err := entry.get()
	if found {
		return value, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if current, _ := m.entries.Peek(key); current == entry {
		entry.size = overhead + m.size(value)
		m.used += entry.size
	}
	for m.used > m.limit && m.entries.Len() > 1 {
		m.entries.RemoveOldest()
	}
	return value, err
}

func (m *memo[K, V]) forget(key K) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.entries.Remove(key)
}

func (m *memo[K, V]) has(key K) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.entries.Contains(key)
}

func (m *memo[K, V]) clear() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.entries.Purge()
}
