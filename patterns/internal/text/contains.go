package text

import "bytes"

// commonness ranks the bytes of source code and prose. One that is not listed is rare.
var commonness = func() (ranks [256]uint8) {
	const rarestFirst = "zjq-:kwxyv/bghfm_.updclinoasrte "
	for rank := range uint8(len(rarestFirst)) {
		ranks[rarestFirst[rank]] = rank + 1
	}
	return ranks
}()

// Contains is bytes.Contains for a word of a few letters. It looks for the word's
// rarest byte, where the library looks for the first and so stops far more often.
func Contains(text []byte, word string) bool {
	if word == "" {
		return true
	}
	rarest := 0
	for i := range len(word) {
		if commonness[word[i]] < commonness[word[rarest]] {
			rarest = i
		}
	}
	for len(text) >= len(word) {
		at := bytes.IndexByte(text[rarest:], word[rarest])
		if at < 0 || at+len(word) > len(text) {
			break
		}
		if text[at] == word[0] && string(text[at:at+len(word)]) == word {
			return true
		}
		text = text[at+1:]
	}
	return false
}
