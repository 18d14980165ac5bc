package javascript

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lookover/patterns/internal/ir"
)

const library = `import * as fs from "node:fs"
import { run as start } from "./run"

/** A comment with { and
export const hidden = 1 */
export const map: {
  <A, B = never>(f: (a: A) => B): B
  <A>(self: A): A
} = dual(2, <A, B>(self: A) => start(self!.x + 1 / 2))
export const mixed: { (a: string): string; size: number } = Object.assign(start, { size: 1 })
export const chosen = start ? null : { run(path: string): string { return path } }
export interface Box<in out A> extends
  Holder<A>
{
  readonly value: A
}
export const Box = (value: string) => ({ value, marks: /["'{(]/ })
export function read(path: string): string
export function read(path: string, mode?: string) {
  return fs.default.readFileSync(` + "`${path}}${`/${mode}`}\nconst inText = 1`" + `)
}
function helper() {}
function handed() {}
export const table = { handed, first: helper() }
const one = 1, two = 2
const three = 3; const four = 4
const listed = () => 1
export { /** Unlike map, it is listed. */ listed }
export function Extended() {}
Extended.member = 1
@sealed
export class Decorated {}
export const lazy = () => import("./lazy")
export namespace Space {
  export const inner = 1
}
`

func TestAnAbridgedFileMeansWhatTheWholeDoes(t *testing.T) {
	whole, short := lowered(t, "a.ts", library), abridge("a.ts", []byte(library))
	whole.LinkAliases()
	var deferred []string
	var body []ir.Stmt
	for _, s := range short.Body {
		if part, ok := s.(*ir.Deferred); ok {
			deferred, body = append(deferred, part.Name), append(body, part.Body()...)
		} else {
			body = append(body, s)
		}
	}
	if got, want := strings.Join(deferred, " "), "map mixed chosen Box read helper handed table Space"; got != want || short.IsMisread() {
		t.Errorf("deferred are %q, want %q; misread: %v", got, want, short.IsMisread())
	}
	inOrder := func(body []ir.Stmt) []ir.Stmt {
		return slices.SortedStableFunc(slices.Values(body), func(a, b ir.Stmt) int { return int(a.Pos().Start - b.Pos().Start) })
	}
	// That a table exports a function matters only to the review of its own file.
	exported := cmpopts.IgnoreFields(ir.Func{}, "Exported")
	if diff := cmp.Diff(inOrder(whole.Body), inOrder(body), exported) + cmp.Diff(whole.Imports, short.Imports) + cmp.Diff(whole.Comments, short.Comments); diff != "" {
		t.Error(diff)
	}
	for cut := range len(library) {
		for _, text := range []string{library[:cut], library[cut:]} {
			if part := abridge("a.ts", []byte(text)); part != nil && cut%16 == 0 {
				part.Walk(func(ir.Node) bool { return true })
			}
		}
	}
}

func TestAnAbridgedFileIsParsedOnlyWhereItIsUsed(t *testing.T) {
	file := abridge("a.ts", []byte("export const sound = 1\nexport const broken = + * 2\n"))
	if body := file.Body[0].(*ir.Deferred).Body(); len(body) != 1 || file.IsMisread() {
		t.Errorf("the sound part has %d statements; misread: %v", len(body), file.IsMisread())
	}
	if body := file.Body[1].(*ir.Deferred).Body(); len(body) != 0 || !file.IsMisread() {
		t.Errorf("the broken part has %d statements; misread: %v", len(body), file.IsMisread())
	}
	for _, text := range []string{"export const a = (1\n", "'use server'\nexport const a = 1\n", "const a = 1\nmodule.exports = { b: 2 }\n"} {
		if abridge("a.ts", []byte(text)) != nil {
			t.Errorf("%q is abridged", text)
		}
	}
}

func TestRepairsInAdvanceKeepEveryAssertion(t *testing.T) {
	const code = "const a = b + c!.d, e = f[0]! + g.h!\nif (a)!e.i ? j(k!) : l != m\nlet n!: any\n"
	const variant = code + "interface O<out P> {}\n"
	if _, ok := anticipate([]byte(variant)); !ok {
		t.Fatal("it is not repaired in advance")
	}
	plain, repaired := lowered(t, "a.ts", code+"interface O<    P> {}\n"), lowered(t, "a.ts", variant)
	if diff := cmp.Diff(plain.Body, repaired.Body, meaningOnly) + cmp.Diff(plain.Escapes, repaired.Escapes); diff != "" {
		t.Error(diff)
	}
}
