package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

const (
	high   = finding.HighConfidence
	medium = finding.MediumConfidence
	low    = finding.LowConfidence
)

// grade says how likely a candidate is to be a credential, or "" if it is none.
// The less a value looks like one, the more its use must say so.
func grade(c candidate) finding.Confidence {
	value := c.value
	if c.role == signingKey && c.use == passed && value != "" {
		return gradeUsedKey(value)
	}
	shortest := 3
	if c.use == configured && isConstantName(c.name) {
		shortest = 2
	}
	if len(value) < shortest || !isASCII(value) || isKeyword(value) || namesVariable(value) || listsRules(value) {
		return ""
	}
	if isMarkedName(c) {
		return ""
	}
	if len(value) == len("AIza")+35 && strings.HasPrefix(value, "AIza") {
		return "" // The check of providers' tokens knows which of Google's keys are public.
	}
	if isRandom(value) && strings.Contains(value, "...") {
		return "" // It was shortened for an example.
	}
	if isRandom(value) {
		return gradeRandom(c)
	}
	if c.role == someKey || namesStoredEntry(c) || namesStoredSecret(c) || isInitials(c) || notValue().MatchString(value) || isConstantName(value) {
		return ""
	}
	if isPlaceholder(value) {
		// A placeholder that the program falls back to is the key of every deployment that forgot to set one.
		// So is one in code that is to be changed "in production".
		if c.role == signingKey && (c.use == fallback || c.use == assigned && strings.Contains(value, "prod")) {
			return medium
		}
		return ""
	}
	switch c.role {
	case password:
		return gradePassword(c)
	case token:
		return gradeToken(c)
	}
	return gradeSecret(c)
}

// isMarkedName reports whether a value is its own name between marks, which is how some program spells a hole.
func isMarkedName(c candidate) bool {
	before, after, found := strings.Cut(c.value, c.name[strings.LastIndexByte(c.name, '.')+1:])
	return found && before != "" && after != "" && !strings.ContainsFunc(before+after, func(r rune) bool { return r > '~' || isAlnum(byte(r)) })
}

// isOwnSlug reports whether a value is its own name with hyphens, as the entry that holds the password is called.
func isOwnSlug(c candidate) bool {
	said := words.Letters(c.value)
	return len(said) > 1 && strings.Contains(c.value, "-") && slices.Equal(words.Letters(c.name), said)
}

// namesStoredEntry reports whether a storage key is a phrase, and so picks an entry in a browser's storage and opens no cloud's.
func namesStoredEntry(c candidate) bool {
	name := words.Of(c.name)
	return name.EndsIn("storage_key session_key") && name != "_session_key_" && (isSlug(c.value) || endsInWords(c.value)) ||
		name.EndsIn("meta_key option_key")
}

// endsInWords reports whether a value is two plain words or more behind a product's name, all joined by hyphens.
func endsInWords(value string) bool {
	_, rest, _ := strings.Cut(value, "-")
	return strings.Contains(rest, "-") && only(rest, "abcdefghijklmnopqrstuvwxyz-")
}

// namesStoredSecret reports whether a "secret" is words for what an entry of a vault or a cluster holds, as "bot-oauth-token" is.
func namesStoredSecret(c candidate) bool {
	said := words.Of(c.value)
	return words.Of(c.name).EndsIn("secret") && c.use < compared && len(words.Letters(c.value)) > 2 &&
		said.EndsIn("token credentials creds") && !said.Has("secret")
}

// listsRules reports whether a value says how a field is validated, as in "required|min:8".
func listsRules(value string) bool {
	first, _, isList := strings.Cut(value, "|")
	first, _, _ = strings.Cut(first, ":")
	return words.OneOf(value, "required nullable sometimes omitempty") ||
		isList && (words.OneOf(first, "required required_if required_with nullable sometimes bail string min confirmed trim permit_empty") || strings.Contains(value, "|min:"))
}

// isInitials reports whether a value only abbreviates the end of its own name, as "otp" does.
func isInitials(c candidate) bool {
	var initials []byte
	for _, word := range words.Letters(c.name) {
		initials = append(initials, word[0])
	}
	return strings.HasSuffix(string(initials), strings.ToLower(c.value))
}

// gradePassed grades a value that is known to be given as a password.
func gradePassed(value string) finding.Confidence {
	return grade(candidate{role: password, use: passed, value: value})
}

// gradeUsedKey grades a constant that is known to sign or encrypt. Whatever it says, it is the key.
func gradeUsedKey(value string) finding.Confidence {
	switch {
	case !isRandom(value) && notValue().MatchString(value):
		return ""
	case isPlaceholder(value):
		return medium
	}
	return high
}

func gradeRandom(c candidate) finding.Confidence {
	value := c.value
	if c.role == signingKey && c.use != configured && isFiller(value) && only(value, "0123456789abcdef") {
		return medium // typed to fill a cipher's key length, and then used
	}
	// A random key may hold any mark, so only one that starts like a reference, a hash or a path is one.
	if at := notValue().FindStringIndex(value); isFiller(value) || isPublicToken(value) || isCipherText(value) ||
		at != nil && (at[0] == 0 && value[0] != '^' || strings.Contains(value, "://") || strings.Contains(value, "${")) {
		return ""
	}
	if c.role == password && only(value, "0123456789abcdef") && slices.Contains([]int{32, 40, 64, 128}, len(value)) {
		return low // the length and alphabet of a digest
	}
	if encodesPlaceholder(value) {
		return medium
	}
	if c.role == someKey || c.use < compared && strings.EqualFold(c.name, "token") {
		return medium // cursors and identifiers are called so too
	}
	return high
}

func gradePassword(c candidate) finding.Confidence {
	value := c.value
	switch {
	case strings.Contains(value, " "):
		if c.use == passed || strings.Count(value, " ") < 4 && hasDigit(value) && isLower(value[0]) && !echoes(c) && c.use == configured {
			return medium
		}
		return ""
	case only(value, "0123456789"):
		if len(value) < 4 || c.use == configured && !strings.HasPrefix(value, "123") {
			return "" // a limit or a count
		}
		return medium
	case !isName(value):
		if !hasDigit(value) && words.NextStem(value, 0) >= 0 && !strings.ContainsAny(value, "!@#$") {
			return "" // a label or a fragment: "Password?", "password="
		}
		if len(value) >= 8 && hasDigit(value) && (c.use >= compared || value != strings.ToLower(value)) {
			return high
		}
		return medium
	case strings.ContainsAny(value, "./:"), isOwnSlug(c):
		return ""
	case c.use == passed || c.use == fallback || isCommonPassword(value):
		return medium
	case echoes(c):
		if c.use == compared || c.use == configured && value == "password" && len(words.Letters(c.name)) > 1 {
			return medium
		}
		return ""
	case isUpper(value[0]) && len(words.Letters(value)) == 1 && (c.use != configured || !strings.HasSuffix(c.name, "PASSWORD")):
		return "" // a label, perhaps translated
	case c.use != assigned || len(words.Letters(c.name)) > 1 && len(words.Letters(value)) == 1 ||
		strings.Contains(strings.ToLower(value), "secret"):
		return medium
	}
	return low
}

func gradeToken(c candidate) finding.Confidence {
	value := c.value
	switch {
	case len(value) < 8 || strings.Contains(value, " ") || only(value, "0123456789") && c.use < compared:
		return ""
	case isName(value):
		if strings.Contains(strings.ToLower(value), "secret") && !echoes(c) && !strings.ContainsAny(value, "./:") {
			return medium
		}
		return ""
	case !hasDigit(value) || echoes(c) || isVersionedName(c):
		return ""
	case strings.EqualFold(c.name, "token") && c.use < compared && !strings.Contains(strings.ToLower(value), "secret"):
		return low
	}
	return medium
}

func gradeSecret(c candidate) finding.Confidence {
	value := c.value
	switch {
	case strings.Contains(value, " "):
		if strings.Count(value, " ") > 5 || isUpper(value[0]) || c.role == secret && c.use < compared {
			return "" // a sentence for people
		}
		return medium
	case !isName(value):
		return medium
	case strings.ContainsAny(value, "./:"):
		return ""
	case c.use >= compared:
		return medium
	case echoes(c) && (c.role == secret || value != "secret"), c.role == secret && isUpper(value[0]) && len(words.Letters(value)) == 1:
		return ""
	case c.role == secret && !strings.Contains(strings.ToLower(value), "secret"):
		return low
	case c.role == secret && c.use == configured && strings.HasSuffix(value, "-secret"):
		return low // the name of a Kubernetes Secret
	}
	return medium
}

// echoes reports whether a value names a credential, as the constant for a
// field, a header or an enum's member does, and so is not one.
func echoes(c candidate) bool {
	own, said := words.Letters(c.name), words.Letters(c.value)
	if c.role == password {
		return len(own) > 1 && slices.Equal(own, said) && !hasDigit(c.value) || slices.ContainsFunc(said, func(word string) bool {
			return strings.HasPrefix(word, "passw") || words.OneOf(word, "pwd passphrase")
		}) && !nameHas(c.value, "super secret secure strong my")
	}
	// The name of a stored option is the constant's own behind a prefix.
	if len(own) > 2 && len(said) > len(own) && !hasDigit(c.value) && slices.Equal(own, said[len(said)-len(own):]) {
		return true
	}
	// So is the name of the entry that holds a key, whose constant ends in "key" once more.
	if len(own) > 2 && len(said) > 2 && own[len(own)-1] == "key" && slices.Equal(own[:len(own)-1], said[1:]) && !hasDigit(c.value) {
		return true
	}
	// In a table of names, both sides end alike: "X-Customer-Key": "SSECustomerKey".
	if len(own) > 2 && len(said) > 2 && !hasDigit(c.value) && slices.Equal(own[len(own)-2:], said[len(said)-2:]) &&
		!words.OneOf(said[len(said)-2], "secret api signing private") {
		return true
	}
	return len(said) > 0 && (!hasDigit(c.value) || hasDigit(c.name)) && (strings.Contains(strings.Join(own, ""), strings.Join(said, "")) ||
		strings.Join(said[1:], "") == strings.Join(own, "") && !words.OneOf(said[0], "super my dev top the very"))
}

// isVersionedName reports whether a key's value is words and a version, as that of an entry in a store is.
func isVersionedName(c candidate) bool {
	name := words.Of(strings.TrimRight(c.value, "0123456789"))
	isVersioned := name.EndsIn("v") && !hasDigit(string(name)) && !name.Has("secret key token")
	return isVersioned && c.use == assigned && words.Of(c.name).EndsIn("key")
}
