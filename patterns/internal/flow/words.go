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
	credential likeness
	// looksUp says that it names a call which finds or stores something by its
	// arguments, so that its result is something else than they are.
	looksUp bool
	// vets says that it names a check, such as is_safe_url.
	vets bool
	// statement says that it may name SQL itself, which its caller wrote.
	statement bool
}

type likeness uint8

const (
	unlike likeness = iota
	perhaps
	like
)

func (it *interpreter) wordsOf(name string) wording {
	w, known := it.words[name]
	if !known {
		joined := string(words.Append(make([]byte, 0, 64), name))
		said := make([]string, 0, 8)
		for word := range strings.SplitSeq(joined, "_") {
			said = append(said, word)
		}
		w = wording{joined: joined, credential: credentialLikeness(said), looksUp: looksUp(said)}
		w.vets = slices.ContainsFunc(said, func(word string) bool {
			return slices.Contains([]string{"safe", "valid", "validate", "validated", "allowed", "trusted"}, word)
		})
		w.statement = len(said) > 0 && slices.Contains([]string{"sql", "statement", "stmt", "subquery"}, said[len(said)-1]) || name == "query"
		it.words[name] = w
	}
	return w
}

// endsLikeCredential spares nearly every name from being split into words. It
// knows the last three letters of each word that credentialLikeness accepts last.
func endsLikeCredential(name string) bool {
	end := len(name)
	for end > 0 && name[end-1]|0x20-'a' > 'z'-'a' {
		end--
	}
	if end < 3 {
		return false
	}
	switch ending := [3]byte{name[end-3] | 0x20, name[end-2] | 0x20, name[end-1] | 0x20}; string(ending[:]) {
	case "ord", "swd", "ase", "ret", "key", "cvv", "ssn", "ber", "ard", "ken", "jwt", "pwd", "ion":
		return true
	}
	return false
}

func credentialLikeness(said []string) likeness {
	if len(said) == 0 {
		return unlike
	}
	// These make it a fact about a credential, or a form of it that is safe to show.
	for _, word := range said[:len(said)-1] {
		switch word {
		case "is", "has", "use", "no", "with", "without", "show", "need", "needs", "require", "requires", "valid", "invalid",
			"missing", "wrong", "hash", "hashed", "masked", "redacted", "encrypted", "forgot", "change", "check", "err", "msg":
			return unlike
		}
	}
	last, before := said[len(said)-1], ""
	if len(said) > 1 {
		before = said[len(said)-2]
	}
	switch {
	case slices.Contains([]string{"password", "passwd", "passphrase", "secret", "apikey", "cvv", "ssn"}, last),
		last == "number" && before == "card", last == "card" && before == "credit",
		last == "key" && slices.Contains([]string{"api", "secret", "private", "signing", "encryption"}, before),
		last == "token" && slices.Contains([]string{"access", "refresh", "auth", "api", "session", "bearer", "jwt", "reset"}, before):
		return like
	case len(said) == 1 && slices.Contains([]string{"token", "jwt", "pwd", "authorization"}, last):
		return perhaps
	}
	return unlike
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
