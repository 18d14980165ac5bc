package patterns

import (
	"cmp"
	"slices"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/text"
)

// toolkit is an engine's rules, compiled for one language.
type toolkit struct {
	rules []*spec.Rule
	// checks holds the function, or nil, of the rule of the same index.
	checks []*check.Check
	// texts searches for matchers, which belong to the rules of the same index in owners.
	texts    func() (*text.Set, error)
	matchers []*spec.Text
	owners   []*spec.Rule
	// shapes are the rules' structural patterns, lowered once there is code to match.
	shapes func() ([]shapeMatcher, error)
	// library is compiled only once there is code to interpret.
	library func() (*flow.Library, error)
	// routing has the models of routing too, and is compiled only once routes are asked for.
	routing func() (*flow.Library, error)
}

func (e *Engine) toolkit(language string) (*toolkit, error) {
	return once(e.toolkits, language, func() (*toolkit, error) { return e.newToolkit(language) })
}

// Expect starts the work that the review of a file will need, for a caller that has to wait for something else first.
func (e *Engine) Expect(path string) { e.warm(lang.Of(path, nil)) }

// warm starts to compile the rules for a language that is parsed, so that this
// goes on beside the first file's parsing. Whoever uses them meets any fault again.
func (e *Engine) warm(name string) {
	if _, started := e.toolkits.Load(name); started || !lang.Parsed(name) {
		return
	}
	go func() {
		defer func() { _ = recover() }()
		if kit, err := e.toolkit(name); err == nil {
			_, _ = kit.library()
		}
	}()
	go func() {
		defer func() { _ = recover() }()
		_, _ = builtInModels(lang.Describe(name).Family)
		if kit, err := e.toolkit(name); err == nil {
			_, _ = kit.texts()
			_, _ = kit.shapes()
		}
	}()
}

// everyLanguage names the toolkit that holds all rules, of which each language's is a part.
const everyLanguage = "*"

func (e *Engine) newToolkit(language string) (*toolkit, error) {
	if language == everyLanguage {
		return e.wholeToolkit()
	}
	whole, err := e.toolkit(everyLanguage)
	if err != nil {
		return nil, err
	}
	t, spoken := &toolkit{}, lang.Describe(language)
	for i, r := range whole.rules {
		if r.Speaks(spoken) {
			t.rules, t.checks = append(t.rules, r), append(t.checks, whole.checks[i])
		}
	}
	var kept []int
	for i, m := range whole.matchers {
		if owner := whole.owners[i]; owner.Speaks(spoken) && spoken.In(m.Languages) {
			t.matchers, t.owners, kept = append(t.matchers, m), append(t.owners, owner), append(kept, i)
		}
	}
	t.texts = sync.OnceValues(func() (*text.Set, error) {
		all, err := whole.texts()
		if err != nil {
			return nil, err
		}
		return all.Only(kept), nil
	})
	t.shapes = sync.OnceValues(func() ([]shapeMatcher, error) { return compileShapes(t.rules, spoken) })
	t.library = sync.OnceValues(func() (*flow.Library, error) { return e.compile(language, t.rules) })
	t.routing = sync.OnceValues(func() (*flow.Library, error) { return e.compileRouting(spoken.Family) })
	return t, nil
}

func (e *Engine) wholeToolkit() (*toolkit, error) {
	rules, err := inParallel(e.running, func(r *ruleFile) (*spec.Rule, error) { return r.matchers() })
	if err != nil {
		return nil, err
	}
	t := &toolkit{rules: rules}
	for _, r := range rules {
		t.checks = append(t.checks, checkNamed(checks, r.Check))
		for _, m := range r.Text {
			t.matchers, t.owners = append(t.matchers, m), append(t.owners, r)
		}
	}
	t.texts = sync.OnceValues(func() (*text.Set, error) { return text.NewSet(t.matchers) })
	return t, nil
}

// find searches a text with the matchers whose indexes wanted accepts.
func (t *toolkit) find(source []byte, wanted func(matcher int) bool) ([]text.Hit, error) {
	return t.findIn(source, wanted, func(int) []byte { return source })
}

// findIn is find where each matcher sees a form of the text of its own, with the same offsets.
func (t *toolkit) findIn(source []byte, wanted func(matcher int) bool, seenBy func(matcher int) []byte) ([]text.Hit, error) {
	texts, err := t.texts()
	if err != nil {
		return nil, err
	}
	return texts.Find(source, func(matcher int) []byte {
		if !wanted(matcher) {
			return nil
		}
		return seenBy(matcher)
	})
}

func (e *Engine) compile(language string, rules []*spec.Rule) (*flow.Library, error) {
	models, err := builtInModels(lang.Describe(language).Family)
	if err != nil {
		return nil, err
	}
	return flow.Compile(e.withOwnModels(models, lang.Describe(language).Family), e.flowRules(language, rules))
}

func (e *Engine) flowRules(language string, rules []*spec.Rule) (flowRules []flow.Rule) {
	for _, r := range rules {
		calls := slices.DeleteFunc(slices.Clone(r.Call), func(c spec.Call) bool { return !c.Speaks(lang.Describe(language)) })
		if r.Flow != nil || len(calls) > 0 {
			flowRules = append(flowRules, flow.Rule{ID: r.ID, Flow: r.Flow, Calls: calls, Spelled: e.isOwn(r), Confidence: r.Confidence})
		}
	}
	return flowRules
}

func (e *Engine) compileRouting(family string) (*flow.Library, error) {
	models, err1 := builtInModels(family)
	routing, err2 := builtInModels(family + routesFolder)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	return flow.CompileRouting(e.withOwnModels(slices.Concat(models, routing), family))
}

// routesFolder lies in each language's folder of models.
const routesFolder = "/routes"

func (e *Engine) withOwnModels(models []spec.Model, family string) []spec.Model {
	all := slices.Concat(models, e.models[family])
	for i := len(models); i < len(all); i++ {
		all[i].Own = true
	}
	return all
}
