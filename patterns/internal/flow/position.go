package flow

import (
	"slices"
	"strings"
)

// This file is about cleaners whose result is safe in some places of a text and not in others.

// impliedByState returns the kinds for which data in a state is safe, unless placed has taken the state away.
func impliedByState(clean bits) (kinds bits) {
	if clean&pathKind != 0 {
		kinds |= treeKind | servedKind
	}
	if clean&segment != 0 {
		kinds |= pathKind | servedKind
	}
	if clean&encoded != 0 {
		kinds |= urlKind
	}
	if clean&(encoded|segment) == encoded|segment {
		kinds |= redirectKind
	}
	if clean&scriptString != 0 {
		kinds |= htmlKind
	}
	return kinds
}

// maxPartsAhead is how far placed looks, which is enough for a URL's user, password, host and port.
const maxPartsAhead = 8

// placed returns what data is clean for once it stands between some text and some more parts.
func placed(clean bits, before string, rest []*value) bits {
	if clean&wholly != 0 || clean&(segment|encoded) == 0 {
		return clean
	}
	after := ""
	for _, part := range rest[:min(len(rest), maxPartsAhead)] {
		after = appendText(after, literalParts(part))
	}
	if clean&segment != 0 && sharesSegment(before, after) {
		clean |= treeKind
	}
	if isWholeHost(before, after) {
		clean &^= encoded
	}
	return clean
}

// isBareValue reports whether SQL that starts so goes on with a value or a name, outside any quotes.
func isBareValue(before string) bool {
	last := strings.ToUpper(strings.TrimRight(before, " "))
	isExpected := expectsValue(before) || strings.HasSuffix(last, "LIMIT") || strings.HasSuffix(last, "OFFSET") || strings.HasSuffix(last, "FROM")
	return isExpected && openQuote(before) == ""
}

// sharesSegment reports whether literal text stands in the same segment of a path, which then cannot be "..".
func sharesSegment(before, after string) bool {
	beside := []string{before[max(len(before)-1, 0):], after[:min(len(after), 1)]}
	return slices.ContainsFunc(beside, func(char string) bool { return !strings.Contains(`/\`+hole, char) })
}

// isWholeHost reports whether what stands between two texts is all of a URL's host, and not a subdomain or a user's name.
func isWholeHost(before, after string) bool {
	if end := strings.IndexAny(after, "/?#"); end >= 0 {
		after = after[:end]
	}
	startsHost := before == "//" || strings.HasSuffix(before, "://") && !endsHost(before)
	return startsHost && (after == "" || after[0] == ':' && !strings.Contains(after, "@"))
}
