package golang

import (
	"strings"
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

var lowering = lowertest.Lowering(Lower)

const sample = `package shop

import (
	"fmt"
	. "strings"
)

type Store[T any] struct {
	fmt.Stringer
	jobs chan T
	a, b struct{ c []byte }
}

type Finder interface{ Find(string) (n int, err error) }

const (first = iota; second)

func (s *Store[T]) Run(names ...string) (n int, err error) {
	defer func() { recover() }()
	table := map[string][]*Store[T]{"a": {{jobs: make(chan T, 1)}}}
outer:
	for i, name := range names {
		switch v := any(name).(type) {
		case int, nil:
			continue outer
		default:
			n += len(fmt.Sprint(v, table[name][i:], -1.5, 'x', new(int)))
		}
		select {
		case job, ok := <-s.jobs:
			go use[int](job, ok, &n)
		default:
			goto outer
		}
	}
	if _, ok := table[ToLower("A")]; !ok { panic("none") } else if n++; n > 1 { return }
	return n, nil
}
`

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range []struct{ written, plain string }{
		{"use(`a\\b`, 'c', 0x10, 0o17, 0755, 1_000)", `use("a\\b", "c", 16, 15, 493, 1000)`},
		{"a += b; c++", "a = a + b; c = c + 1"},
		{"use(a != b, (*p).x, &T{})", "use(!(a == b), p.x, T{})"},
		{"use(new(T))", "use(T{})"},
		{"use([]*T{{a: 1}})", "use([]*T{T{a: 1}})"},
		{"type T struct{ a, b int }; use(T{1, 2})", "type T struct{ a, b int }; use(T{a: 1, b: 2})"},
		{`use([]struct{ a int }{{1}})`, `use([]any{map[string]int{"a": 1}})`},
		{"decode[Order](r)", "decode(r)"},
		{"go a(); defer b()", "a(); b()"},
		{"use([]byte(a))", "use(a.(string))"},
		{"if x := a(); x { b() }", "{ x := a(); if x { b() } }"},
		{"_ = func() (n int) { return }", "_ = func() (n int) { return n }"},
	} {
		lowering.Alike(t, "package p; func f() {"+c.written+"}", "package p; func f() {"+c.plain+"}")
	}
}

func TestImportsLoseTheirVersion(t *testing.T) {
	file := lowering.Parse(t, `package p; import ("a.io/pgx/v5/pool"; "gopkg.in/yaml.v3"; "a.io/go-chi/v2"; "a.io/api"; x "a.io/api/v2"; _ "b")`)
	var bound []string
	for _, assign := range lowertest.All[*ir.Assign](file) {
		bound = append(bound, ir.Dotted(assign.Target)+"="+ir.Dotted(assign.Value))
	}
	want := "pool=a.io/pgx/pool yaml=gopkg.in/yaml v2=a.io/go-chi chi=a.io/go-chi api=a.io/api x=a.io/api/v2"
	if got := strings.Join(bound, " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOneLoopVariableIsAKeyUnlessOverAChannel(t *testing.T) {
	file := lowering.Parse(t, "package p; func f(c chan int, s []int) { for x := range c {}; for x := range s {} }")
	if ops := lowertest.All[*ir.Op](file); len(ops) != 2 || ops[0].Op != ir.Element || ops[1].Op != ir.Key {
		t.Errorf("got %v, want an element and then a key", ops)
	}
}

func TestSampleLowersWhole(t *testing.T) {
	file := lowering.Parse(t, sample)
	if unknown := lowertest.All[*ir.Unknown](file); len(unknown) > 0 {
		t.Errorf("%s is not lowered", file.Source(unknown[0]))
	}
	if run := file.Methods[0]; run.Receiver != "Store" || run.Self != "s" || !run.Params[0].Rest || len(file.Open) != 1 {
		t.Errorf("got method %+v and open imports %v", run, file.Open)
	}
}

func TestFragmentKeepsItsPositions(t *testing.T) {
	file := lowering.Parse(t, "func f() { g(1) }")
	if got := file.Source(lowertest.All[*ir.Call](file)[0]); got != "g(1)" {
		t.Errorf("got %q", got)
	}
}

func TestCodeAroundAnErrorIsKept(t *testing.T) {
	file := lowering.Survive(t, "package p\nfunc f() { a := }\nfunc g() { h() }\n")
	if calls := lowertest.All[*ir.Call](file); len(file.Errors) == 0 || len(calls) != 1 {
		t.Errorf("got errors %v and calls %v", file.Errors, calls)
	}
}

func TestDepthIsCapped(t *testing.T) {
	const n = 5000
	for _, body := range []string{
		"a" + strings.Repeat(".b()", n),
		strings.Repeat("{", n) + strings.Repeat("}", n),
		"_ = " + strings.Repeat("[]", n) + "int" + strings.Repeat("{", n) + strings.Repeat("}", n),
		"_ = a" + strings.Repeat("-a", n),
	} {
		if file := lowering.Survive(t, "package p; func f() {"+body+"}"); len(file.Errors) == 0 {
			t.Errorf("%.20s was lowered without an error", body)
		}
	}
	lowering.Parse(t, "package p; var a = b"+strings.Repeat("+b", n))
}

func TestEveryPrefixLowers(t *testing.T) {
	for i := range sample {
		lowering.Survive(t, sample[:i])
		lowering.Survive(t, sample[:i]+sample[i+1:])
	}
}

func FuzzLower(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, source string) {
		lowering.Survive(t, source)
		eachDeclared([]byte(source), func([]byte) {})
	})
}
