package flow

import "fmt"

// bits is a set of kinds and states, or of tags.
type bits uint64

// The kinds and states that the interpreter reasons about itself.
const (
	sqlKind bits = 1 << iota
	nosqlKind
	ldapKind
	xpathKind
	commandKind
	codeKind
	templateKind
	htmlKind
	domKind
	pathKind
	urlKind
	redirectKind
	headerKind
	logKind
	regexKind
	// subjectKind is the text that a slow regex is tried on.
	subjectKind
	prototypeKind
	massAssignmentKind
	optionKind
	// treeKind is a path whose whole folder is removed, so that ".." alone does harm.
	treeKind
	// servedKind is a path for a function that refuses any request whose own path has "..".
	servedKind
	normalised
	// The next four are safe or not by where they stand: see placed.
	segment
	encoded
	descending
	scriptString
	// resolved is the address that a host's name stands for.
	resolved
	// An address is public once it is known to be neither of these.
	notLoopback
	notPrivate
	// Text that starts with a slash, and then has neither a slash nor a backslash, is a local redirect.
	startsWithSlash
	lacksDoubleSlash
	lacksBackslash
	// singleSlash follows from the first two, and is enough where a backslash is sent encoded.
	singleSlash
	// hostless text was parsed as a URL and had no host.
	hostless
	// barelyPrefixed is a normalised path that starts with a folder's name, perhaps with no separator after it.
	barelyPrefixed
	// lacksShellOperators is text that can start a second command only by a line break.
	lacksShellOperators
	// Text that lacks ".." stays in its folder only if it is also relative: it starts with no slash, or something stands before it.
	lacksDots
	relative
	// prefixed text stands behind a folder. To normalise it then takes out the ".." by which it leaves that folder.
	prefixed
	// ownQuotes is text that its escaping has put between quotes.
	ownQuotes
	// replacedOnce is text in which only the first of some harmful characters was replaced.
	replacedOnce
	// recorded data is the key of a record that was found.
	recorded
	// vetted data has passed a function of the project that is named like a check.
	vetted
	// hostVetted data has passed one that looked at its host.
	hostVetted
	// confined data, or a path that was made of it, has been held against a folder.
	confined
	// sqlString is text that was escaped to stand between quotes in SQL, and is safe nowhere else in a statement.
	sqlString
	// listedKeys is a record of which only the fields that the code lists were kept.
	listedKeys
	// quoted data has passed a method that no model describes, and that is named as a database's quoting is.
	quoted

	// wholly is in everyKind alone, which tells cleaning for all from a list of kinds.
	wholly    bits = 1 << 63
	everyKind      = ^bits(0)
	// shapedKinds need an object that the sender shaped, so text is clean for them.
	shapedKinds  = nosqlKind | prototypeKind | massAssignmentKind
	addressKinds = urlKind | redirectKind
	localPath    = startsWithSlash | lacksDoubleSlash | lacksBackslash
	// unslashed text starts with neither a slash nor a backslash.
	unslashed     = relative | lacksBackslash
	publicAddress = notLoopback | notPrivate
	// partialChecks are the states that only a particular check gives, and no alphabet does.
	partialChecks = publicAddress | hostless | barelyPrefixed | lacksShellOperators | lacksDots | prefixed | ownQuotes | replacedOnce | recorded | confined | sqlString | listedKeys | quoted
)

// vocabulary gives each word of the models a bit.
type vocabulary struct {
	what  string
	words map[string]bits
	next  bits
}

func newKinds() vocabulary {
	return vocabulary{what: "kinds", next: quoted << 1, words: map[string]bits{
		"sql": sqlKind, "nosql": nosqlKind, "ldap": ldapKind, "xpath": xpathKind,
		"command": commandKind, "code": codeKind, "template": templateKind,
		"html": htmlKind, "dom": domKind, "path": pathKind, "url": urlKind,
		"redirect": redirectKind, "header": headerKind, "log": logKind, "regex": regexKind, "regex-subject": subjectKind,
		"prototype": prototypeKind, "mass-assignment": massAssignmentKind, "option": optionKind,
		"normalised": normalised, "resolved": resolved, "rooted": startsWithSlash, "single-slash": singleSlash, "all": everyKind,
		"tree": treeKind, "served": servedKind, "segment": segment, "encoded": encoded, "descending": descending, "script-string": scriptString,
		"not-loopback": notLoopback, "not-private": notPrivate, "relative": relative, "unslashed": unslashed, "sql-string": sqlString, "own-quotes": ownQuotes,
		"listed-keys": listedKeys,
	}}
}

func newTags() vocabulary { return vocabulary{what: "tags", next: 1, words: map[string]bits{}} }

func (v *vocabulary) set(words []string) (bits, error) {
	var set bits
	for _, word := range words {
		if v.words[word] == 0 {
			if v.next == wholly {
				return 0, fmt.Errorf("%q is one too many: a language has room for 63 %s", word, v.what)
			}
			v.words[word] = v.next
			v.next <<= 1
		}
		set |= v.words[word]
	}
	return set, nil
}

// implied adds the kinds that follow from being clean for others.
func implied(clean bits) bits {
	if clean&(lacksDots|relative) == lacksDots|relative {
		clean |= pathKind
	}
	clean |= impliedByState(clean)
	if clean&htmlKind != 0 {
		clean |= domKind
	}
	if clean&(startsWithSlash|hostless) != 0 && clean&lacksDoubleSlash != 0 {
		clean |= singleSlash
	}
	if clean&publicAddress == publicAddress {
		clean |= urlKind
	}
	if clean&localPath == localPath {
		clean |= redirectKind
	}
	return clean
}
