package suite

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

const (
	testFolders = "test tests __tests__ spec specs e2e cypress"
	// wiring are the names of files that start or configure a program, and wiringFolders those of folders of such files.
	wiring        = "main setup settings urls apps admin build magefile"
	wiringFolders = "setup settings migrations migration scripts docs doc benchmark benchmarks examples testing webpack static management"
	// maxTestFiles bounds the search for one file's test. Past it nothing is claimed.
	maxTestFiles = 2000
	// leastDecisions is what a file that leans on others must decide to be more than glue between them.
	leastDecisions = 6
	// leastInOne is what one of its functions must decide: many that each check one thing are still glue.
	leastInOne = 4
	// maxNeighbours bounds the files that are read to find one which uses a file and is tested.
	maxNeighbours = 150
)

func untested(f *check.File) []check.Match {
	tests := &f.Conventions().Tests
	if tests.Holds == nil || tests.Name == nil || tests.Mentions == nil {
		return nil
	}
	stem := strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))
	wired := words.OneOf(stem, wiring) || slices.Contains(tests.Wiring, stem) || frontend.EndsWith(stem, ".config", ".conf", ".d") ||
		slices.ContainsFunc(strings.Split(path.Dir(f.Path), "/"), func(folder string) bool {
			return words.OneOf(folder, wiringFolders) || len(folder) > 1 && folder[0] == '.'
		})
	top, _, _ := strings.Cut(f.Path, "/")
	wired = wired || words.OneOf(top, "tools extras contrib")
	logic, host := logicOf(f.Code, tests.Display), lang.Of(f.Path, nil)
	embedded := host != f.Language
	configures := slices.ContainsFunc(outline.All[*ir.Class](f.Code), func(class *ir.Class) bool {
		return outline.Annotated(class.Annotations, f.Conventions().WiringClasses...)
	})
	if f.Project == nil || wired || embedded || configures || len(logic) == 0 || f.IsForDevelopment() {
		return nil
	}
	logic = outermost(logic)
	total, most, mostDecisions := 0, logic[0], 0
	for _, fn := range logic {
		n := decisions(f.Code, fn)
		if total += n; n > mostDecisions {
			most, mostDecisions = fn, n
		}
	}
	alone := (total > 0 || slices.ContainsFunc(logic, computes)) && standsAlone(f)
	needed := 1
	if len(f.Routes) > 0 {
		needed = 2 // a route spends several on the method, the caller and the input, before it hands the work on
	}
	if !alone && (total < needed*leastDecisions || mostDecisions < needed*leastInOne) || isPageScript(f) {
		return nil
	}
	search := &testSearch{File: f, stem: stem}
	if stem == "index" {
		search.stem = path.Base(path.Dir(f.Path))
	}
	search.gather()
	if len(search.tests) >= maxTestFiles || slices.ContainsFunc(search.tests, search.isNamesake) || search.isUsed(logic) {
		return nil
	}
	at, _ := outline.Name(f.Code, most.Span, most.Name, most.Annotations)
	m := check.At(at, "", "No test is named after this file or refers to it. One would be "+tests.Name(stem, path.Ext(f.Path))+".")
	if m.Repeat.Weight = total; total < leastInOne {
		m.Repeat.Kind = "small"
	}
	m = m.Doubted(facts.PerhapsTested, !alone && search.isDriven() || search.isReached(logic))
	isSlight := alone && total < 2 && !slices.ContainsFunc(logic, transforms)
	isThin := !alone && total < 2*leastDecisions && mostDecisions < 2*leastInOne && leansOnLibrary(f)
	return []check.Match{m.Doubted(facts.Tolerable, isSlight || isThin || !alone && isAdapter(f.Path) && mostDecisions < 3*leastInOne)}
}

// transforms reports a function that calculates, or that makes its result from what it is given.
func transforms(fn *ir.Func) bool {
	isParameter := func(n ir.Node) bool {
		name, ok := n.(*ir.Name)
		return ok && fn.ParamIndex(name.ID) >= 0
	}
	return slices.ContainsFunc(outline.Within[*ir.Exit](fn), func(exit *ir.Exit) bool {
		return exit.Kind == ir.Return && exit.Value != nil && ir.Holds(exit.Value, isParameter)
	}) || slices.ContainsFunc(outline.Within[*ir.Op](fn), func(op *ir.Op) bool {
		return op.Op == ir.Add || op.Op == ir.Subtract || op.Op == ir.Multiply
	})
}

func leansOnLibrary(f *check.File) bool {
	return slices.ContainsFunc(f.Code.Imports, f.IsFromLibrary)
}

// isAdapter reports a file that is named for passing data to or from another system. A test of it mostly repeats it.
func isAdapter(file string) bool {
	name := words.Of(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	return name.EndsIn("repository dao client provider gateway adapter mailer controller router store storage api config configuration") ||
		words.OneOf(path.Base(path.Dir(file)), "api clients providers repositories controllers router")
}

// isPageScript reports a script that a page loads by its address. It exports nothing for a test to import.
func isPageScript(f *check.File) bool {
	served := words.Of(path.Dir(f.Path)).Has("assets public webapp www wwwroot")
	return served && len(f.Conventions().Tests.Display) > 0 && !bytes.Contains(f.Uncommented(), []byte("export "))
}

// outermost leaves out the functions inside others, of a list in source order.
func outermost(functions []*ir.Func) (outer []*ir.Func) {
	for _, fn := range functions {
		if len(outer) == 0 || !outer[len(outer)-1].Contains(fn.Span) {
			outer = append(outer, fn)
		}
	}
	return outer
}

// computes reports a function that works something out, and does not just fill a record or give a constant.
func computes(fn *ir.Func) bool {
	calls, operations := outline.Within[*ir.Call](fn), outline.Within[*ir.Op](fn)
	fills := len(outline.Statements(fn.Body)) == 1 && slices.ContainsFunc(calls, func(c *ir.Call) bool { return c.New })
	works := len(calls) > 0 || slices.ContainsFunc(operations, func(op *ir.Op) bool { return op.Op != ir.Address })
	fetches := strings.HasPrefix(fn.Name, "get") && len(fn.Params)+len(operations) == 0 && len(outline.Statements(fn.Body)) == 1
	usesSelf := slices.ContainsFunc(outline.Within[*ir.Name](fn), func(name *ir.Name) bool { return name.ID == fn.Self }) ||
		fn.Self != "" && len(operations) > 0
	return !fills && !fetches && works && (len(fn.Params) > 0 || usesSelf)
}

// decisions counts where a function chooses, repeats or calculates, and so can be wrong.
func decisions(file *ir.File, fn *ir.Func) (count int) {
	ir.Walk(fn, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.If:
			if !outline.PassesErrorOn(file, n) {
				count++
			}
		case *ir.Loop, *ir.Cond, *ir.Switch:
			count++
		case *ir.Op:
			if n.Op == ir.Subtract || n.Op == ir.Multiply {
				count++
			}
		}
		return true
	})
	return count
}

// standsAlone reports a file that needs only its language's own library. It does all its work itself, however little.
func standsAlone(f *check.File) bool {
	if slices.ContainsFunc(outline.All[*ir.Call](f.Code), func(call *ir.Call) bool { return ir.Dotted(call.Fn) == "fetch" }) {
		return false // it leans on a server
	}
	return f.Resolver == nil || !slices.ContainsFunc(f.Code.Imports, func(imported *ir.Import) bool {
		return f.IsOwn(imported) || f.IsFromLibrary(imported)
	})
}

// logicOf lists the functions that do more than store, fetch, start or render.
func logicOf(file *ir.File, display []string) []*ir.Func {
	screens := screenCode(file, display)
	return slices.DeleteFunc(outline.All[*ir.Func](file), func(fn *ir.Func) bool {
		if len(screens.Around(fn.Span)) > 0 {
			return true
		}
		body := outline.Statements(fn.Body)
		if len(words.Split(fn.Name)) == 0 || fn.Abstract || fn.Constructor || len(body) == 0 ||
			strings.HasSuffix(fn.Name, "__") || words.OneOf(fn.Name, "main init toString equals hashCode") {
			return true
		}
		_, spelt := outline.Name(file, fn.Span, fn.Name, fn.Annotations)
		accessor := len(body) == 1 && outline.IsAccessor(fn) && len(outline.Within[*ir.Op](fn)) == 0
		return accessor || !spelt && file.Dialect.ImplicitSelf // what a record or Lombok generates
	})
}

// screenCode finds the functions and classes that hold markup or work on the page, which are tried by looking at them.
func screenCode(file *ir.File, display []string) *ir.Enclosures[struct{}] {
	var places []int32
	for _, call := range outline.All[*ir.Call](file) {
		first, _, _ := strings.Cut(ir.Dotted(call.Fn), ".")
		if call.IsMarkup() || slices.Contains(display, first) || len(display) > 0 && isHook(ir.LastName(call.Fn)) {
			places = append(places, call.Start)
		}
	}
	found := &ir.Enclosures[struct{}]{}
	consider := func(span ir.Span) {
		if next, _ := slices.BinarySearch(places, span.Start); next < len(places) && places[next] < span.End {
			found.Add(span, struct{}{})
		}
	}
	for _, fn := range outline.All[*ir.Func](file) {
		takesElement := slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return strings.HasPrefix(ir.LastName(p.Type), "HTML") })
		if consider(fn.Span); len(display) > 0 && (takesElement || isHook(fn.Name)) {
			found.Add(fn.Span, struct{}{})
		}
	}
	for _, class := range outline.All[*ir.Class](file) {
		if consider(class.Span); len(display) > 0 && outline.Annotated(class.Annotations, "Component", "Directive", "customElement") {
			found.Add(class.Span, struct{}{})
		}
	}
	for _, record := range outline.All[*ir.Record](file) {
		if len(display) > 0 && slices.ContainsFunc(record.Items, isComponentOption) {
			found.Add(record.Span, struct{}{})
		}
	}
	// A definition that is handed to a framework, as in Node.create({...}), runs only inside it.
	for _, assign := range outline.Globals(file) {
		if call, ok := assign.Value.(*ir.Call); ok && len(display) > 0 && len(call.Args) == 1 {
			if record, ok := call.Args[0].Value.(*ir.Record); ok {
				found.Add(record.Span, struct{}{})
			}
		}
	}
	found.Seal()
	return found
}

// isHook reports the name of a function that only works inside a component, as in React and Vue.
func isHook(name string) bool {
	said := words.Split(name)
	return len(said) > 1 && said[0] == "use"
}

func isComponentOption(item ir.Item) bool {
	key, _ := ir.StringOf(item.Key)
	_, isRecord := item.Value.(*ir.Record)
	return isRecord && (key == "methods" || key == "computed")
}
