package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/words"
)

// wording is what the words of an identifier suggest.
type wording struct {
	// joined is its words in lower case, joined by "_".
	joined     string
	credential words.Likeness
	// looksUp says that it names a call which finds or stores something by its
	// arguments, so that its result is something else than they are.
	looksUp bool
	// vets says that it names a check, such as is_safe_url.
	vets bool
	// vetsTarget says that it asks whether a redirect may go to an address.
	vetsTarget bool
	// statement says that it may name SQL itself, which its caller wrote.
	statement bool
}

func (it *interpreter) wordsOf(name string) wording {
	w, known := it.words[name]
	if !known {
		joined := string(words.Append(make([]byte, 0, 64), name))
		said := make([]string, 0, 8)
		for word := range strings.SplitSeq(joined, "_") {
			said = append(said, word)
		}
		w = wording{joined: joined, looksUp: looksUp(said), credential: words.Confidential(name)}
		w.vets = slices.ContainsFunc(said, func(word string) bool { return slices.Contains(vettingWords, word) })
		text := words.Of(name)
		w.vetsTarget = text.Has("is") && text.Has("safe allowed trusted local") && text.Has("url uri redirect")
		w.statement = len(said) > 0 && slices.Contains([]string{"sql", "statement", "stmt", "subquery"}, said[len(said)-1]) || name == "query"
		it.words[name] = w
	}
	return w
}

func looksUp(said []string) bool {
	if len(said) == 0 {
		return false
	}
	switch said[0] {
	case "find", "get", "fetch", "load", "lookup", "query", "select", "list", "search", "retrieve", "count", "exists", "first",
		"filter", "where", "create", "save", "insert", "update", "upsert", "delete", "execute", "authenticate",
		"is", "has", "can", "verify", "check", "compare", "hash", "sign", "encrypt", "generate":
		return true
	}
	return false
}
