package ir

import (
	"bytes"
	"reflect"
	"slices"
)

// Revision ties a file to a later version of it that differs only in layout, in comments and in the bodies of some functions.
type Revision struct {
	File    *File
	Funcs   map[*Func]*Func
	Classes map[*Class]*Class
	// Free has the earlier functions whose bodies may differ. What is written in those has no counterpart.
	Free map[*Func]bool

	earlier      *File
	starts, ends map[int32]int32
	mustStay     func(*Func) bool
}

// Revise compares two versions of a file. It returns nil if they differ in more than the bodies that need not stay.
func Revise(earlier, later *File, mustStay func(*Func) bool) *Revision {
	r := &Revision{
		File: later, Funcs: map[*Func]*Func{}, Classes: map[*Class]*Class{}, Free: map[*Func]bool{},
		earlier: earlier, starts: map[int32]int32{}, ends: map[int32]int32{}, mustStay: mustStay,
	}
	outline := func(f *File) reflect.Value {
		return reflect.ValueOf(&File{Package: f.Package, Body: f.Body, Methods: f.Methods, Imports: f.Imports, Open: f.Open, Errors: f.Errors}).Elem()
	}
	if earlier.Unread != nil || later.Unread != nil || earlier.Dialect != later.Dialect || !r.alike(outline(earlier), outline(later)) {
		return nil
	}
	// Lowering drops some of what is written, such as the difference between two operators on sets.
	var free, freeLater []*Func
	for fn := range r.Free {
		free, freeLater = append(free, fn), append(freeLater, r.Funcs[fn])
	}
	if !bytes.Equal(spelledWithout(earlier, free), spelledWithout(later, freeLater)) {
		return nil
	}
	return r
}

// Span returns where a span of the earlier version lies in the later, and reports whether both its ends have a counterpart.
func (r *Revision) Span(s Span) (Span, bool) {
	start, hasStart := r.starts[s.Start]
	end, hasEnd := r.ends[s.End]
	// A span may start at the name of a member, which has no node of its own.
	for at := s.Start + 1; !hasStart && at < s.End; at++ {
		if moved, isKnown := r.ends[at]; isKnown {
			start = moved - (at - s.Start)
			return Span{start, end}, hasEnd && start >= 0 && bytes.Equal(r.earlier.Text[s.Start:at], r.File.Text[start:moved])
		}
	}
	return Span{start, end}, hasStart && hasEnd
}

// alike goes by reflection, so that no field that is added to a node can be forgotten here.
func (r *Revision) alike(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Interface:
		return a.IsNil() == b.IsNil() && (a.IsNil() || a.Elem().Type() == b.Elem().Type() && r.alike(a.Elem(), b.Elem()))
	case reflect.Pointer:
		return a.IsNil() == b.IsNil() && (a.IsNil() || r.alikeNodes(a, b))
	case reflect.Slice:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = r.alike(a.Index(i), b.Index(i))
		}
		return same
	case reflect.Struct:
		if a.Type() == reflect.TypeFor[Span]() {
			return moves(r.starts, a.Field(0), b.Field(0)) && moves(r.ends, a.Field(1), b.Field(1))
		}
		for i := range a.NumField() {
			if a.Field(i).CanInterface() && !r.alike(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Func, reflect.Map:
		return a.IsNil() && b.IsNil()
	}
	return a.Equal(b)
}

func (r *Revision) alikeNodes(a, b reflect.Value) bool {
	if class, isClass := reflect.TypeAssert[*Class](a); isClass {
		r.Classes[class], _ = reflect.TypeAssert[*Class](b)
	}
	if fn, isFunc := reflect.TypeAssert[*Func](a); isFunc {
		r.Funcs[fn], _ = reflect.TypeAssert[*Func](b)
		if !r.mustStay(fn) {
			head, laterHead := *fn, *r.Funcs[fn]
			r.Free[fn], head.Body, laterHead.Body = true, nil, nil
			return r.alike(reflect.ValueOf(head), reflect.ValueOf(laterHead))
		}
	}
	return r.alike(a.Elem(), b.Elem())
}

// moves records where an offset has gone, and reports whether that is the only place.
func moves(offsets map[int32]int32, from, to reflect.Value) bool {
	earlier, later := int32(from.Int()), int32(to.Int()) //nolint:gosec // they are the fields of a Span
	known, isKnown := offsets[earlier]
	offsets[earlier] = later
	return !isKnown || known == later
}

// spelledWithout returns a file's text without its comments, its white space and all that follows the parameters of some functions.
func spelledWithout(f *File, functions []*Func) []byte {
	bodies := slices.Clone(f.Comments)
	for _, fn := range functions {
		body := fn.Span
		if last := len(fn.Params) - 1; last >= 0 && fn.Contains(fn.Params[last].Span) {
			body.Start = fn.Params[last].End
		}
		bodies = append(bodies, body)
	}
	return slices.DeleteFunc(Blanked(f.Text, bodies), func(c byte) bool { return c <= ' ' })
}
