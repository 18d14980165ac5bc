package patterns

import (
	"path"
	"strings"
	"sync"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
)

// operations returns a way to look up an operation by its id in the project's OpenAPI documents, which are read when it is first used.
// Generators respell an id to suit their language, so only its words count.
func (n *neighbours) operations() func(id string) (facts.Operation, bool) {
	all := sync.OnceValue(func() map[words.Text]facts.Operation {
		found := map[words.Text]facts.Operation{}
		for _, name := range n.filesIn(".", maxMappedFiles, mayDescribeAPI) {
			text, _ := n.Text(name)
			for _, item := range yamltree.Parse(text).First().Get("paths").Children {
				for _, operation := range item.Children {
					if id := operation.Get("operationId").Value; id != "" {
						found[words.Of(id)] = facts.Operation{Method: strings.ToUpper(operation.Key), Path: item.Key}
					}
				}
			}
		}
		return found
	})
	return func(id string) (facts.Operation, bool) {
		operation, isKnown := all()[words.Of(id)]
		return operation, isKnown
	}
}

func mayDescribeAPI(name string) bool {
	tail := path.Join(path.Base(path.Dir(name)), path.Base(name))
	return words.OneOf(path.Ext(name), ".yaml .yml .json") && words.Of(tail).Has("openapi swagger api spec specs contract*")
}
