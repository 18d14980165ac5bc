package patterns

import (
	"embed"
	"errors"
	"io/fs"
	"path"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"lookover/patterns/internal/check/secrets"
	"lookover/patterns/internal/shape"
	"lookover/patterns/internal/spec"
)

//go:embed rules models
var builtIn embed.FS

// ruleFile is a rule that is parsed no sooner, and no further, than it is needed.
type ruleFile struct {
	id, folder string
	// own is set for a team's rule, which is parsed whole when it is loaded.
	own      bool
	source   func() spec.RuleSource
	matchers func() (*spec.Rule, error)
	// described has the lesson and the examples too, and whole has also been checked.
	described, whole func() (*spec.Rule, error)
}

// builtInRules finds the rules by their files' names: rules/CATEGORY/ID.yaml.
var builtInRules = sync.OnceValue(func() map[string]*ruleFile {
	rules := map[string]*ruleFile{}
	folders, _ := builtIn.ReadDir("rules") // an embedded folder is always there
	for _, folder := range folders {
		dir := path.Join("rules", folder.Name())
		for _, name := range yamlFiles(dir) {
			r := &ruleFile{id: strings.TrimSuffix(path.Base(name), ".yaml"), folder: folder.Name()}
			r.source = sync.OnceValue(func() spec.RuleSource { return builtInSource(name) })
			r.matchers = sync.OnceValues(func() (*spec.Rule, error) {
				if rule, ok := preparedRules().find(name); ok {
					return rule, nil
				}
				return spec.ParseMatchers(r.source())
			})
			r.described = sync.OnceValues(func() (*spec.Rule, error) { return spec.ParseUnchecked(r.source()) })
			r.whole = sync.OnceValues(func() (*spec.Rule, error) { return spec.ParseRule(r.source(), vocabulary()) })
			rules[r.id] = r
		}
	}
	return rules
})

const securityFolder = "rules/security"

var preparedRules = sync.OnceValue(func() preparedFolder[*spec.Rule] { return readPrepared[*spec.Rule](securityFolder) })

func builtInSource(name string) spec.RuleSource {
	data, _ := builtIn.ReadFile(name)
	return spec.RuleSource{Path: name, Line: 1, Folder: path.Base(path.Dir(name)), YAML: data}
}

func vocabulary() spec.Vocabulary {
	return spec.Vocabulary{
		Languages: knownLanguages(),
		Check:     func(name string) bool { return checkNamed(checks, name) != nil },
		Verifier:  func(name string) bool { return secrets.Verifier(name) != nil },
		Pattern: func(p *spec.Pattern) error {
			_, err := shape.Compile(p)
			return err
		},
	}
}

func yamlFiles(folder string) []string {
	entries, _ := fs.ReadDir(builtIn, folder) // a language may have no models
	var names []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".yaml") {
			names = append(names, folder+"/"+entry.Name())
		}
	}
	return names
}

// parsedModels maps a folder of built-in models to its func() ([]spec.Model, error).
var parsedModels sync.Map

func builtInModels(folder string) ([]spec.Model, error) {
	return once(&parsedModels, folder, func() ([]spec.Model, error) {
		ready := readPrepared[spec.Model]("models/" + folder)
		return inParallel(yamlFiles("models/"+folder), func(name string) (spec.Model, error) {
			if model, ok := ready.find(name); ok {
				return model, nil
			}
			return parseModel(name)
		})
	})
}

func parseModel(name string) (spec.Model, error) {
	var model spec.Model
	data, _ := builtIn.ReadFile(name)
	_, err := spec.DecodeDocument(name, 1, data, &model)
	return model, err
}

// once computes the value for a key once, however many callers ask at a time.
func once[T any](cache *sync.Map, key string, compute func() (T, error)) (T, error) {
	entry, ok := cache.Load(key)
	if !ok {
		entry, _ = cache.LoadOrStore(key, sync.OnceValues(compute))
	}
	return entry.(func() (T, error))() //nolint:forcetypeassert // a cache holds one type
}

// inParallel maps a list on every core, keeping its order and all its errors.
func inParallel[In, Out any](list []In, each func(In) (Out, error)) ([]Out, error) {
	results, failures := make([]Out, len(list)), make([]error, len(list))
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range min(len(list), runtime.GOMAXPROCS(0), runtime.NumCPU()) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(list); i = int(taken.Add(1)) - 1 {
				results[i], failures[i] = each(list[i])
			}
		})
	}
	workers.Wait()
	return results, errors.Join(failures...)
}
