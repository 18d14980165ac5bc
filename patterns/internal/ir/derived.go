package ir

import (
	"reflect"
	"sync"
)

// Derived works something out from a file alone, once for all the reviews that
// share the file. The type T names the result, which must not be changed.
func Derived[T any](f *File, derive func(*File) T) T { return keptIn(&f.derived, f, derive) }

// DerivedForNow is Derived for what is large, and seldom asked for after the file's own review.
func DerivedForNow[T any](f *File, derive func(*File) T) T { return keptIn(&f.forNow, f, derive) }

// Shed drops all that was DerivedForNow, which is worked out again if need be.
func (f *File) Shed() { f.forNow.Clear() }

func keptIn[T any](kept *sync.Map, f *File, derive func(*File) T) T {
	key := reflect.TypeFor[T]()
	known, ok := kept.Load(key)
	if !ok {
		known, _ = kept.LoadOrStore(key, derive(f))
	}
	return known.(T) //nolint:forcetypeassert // the key is its type
}

// Shelf keeps the files that a review has read.
type Shelf interface {
	// Unparsed returns a File with nothing but its Path and Text, or nil if there is no such file.
	Unparsed(path string) *File
}

// Digest is Derived for the text of a file on a shelf. It reports false if there is no such file.
func Digest[T any](shelf Shelf, path string, digest func(text []byte) T) (result T, ok bool) {
	f := shelf.Unparsed(path)
	if f == nil {
		return result, false
	}
	return Derived(f, func(f *File) T { return digest(f.Text) }), true
}

// Sharer is a Shelf that works something out from several files once for a whole review.
type Sharer interface {
	// Share gives compute a shelf of the same type, with each file as the project has it.
	Share(key string, compute func(Shelf) any) any
}

// Shared works something out from a shelf's files, once for each key if it is a Sharer. The result must not be changed.
func Shared[S Shelf, T any](shelf S, key string, compute func(S) T) T {
	sharer, ok := Shelf(shelf).(Sharer)
	if !ok {
		return compute(shelf)
	}
	return sharer.Share(key, func(saved Shelf) any { return compute(saved.(S)) }).(T) //nolint:forcetypeassert // the key decides the type
}
