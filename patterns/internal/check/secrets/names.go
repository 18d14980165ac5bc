package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/words"
)

// role is the kind of credential that a name says it holds.
type role int

const (
	noRole role = iota
	// password is chosen by a person, so it may be any word.
	password
	// secret is named as one, without saying what for.
	secret
	// token is issued by a service, so it looks random.
	token
	// someKey is a constant named KEY, which is a credential only if it looks random.
	someKey
	// signingKey signs sessions or tokens, or encrypts.
	signingKey
)

// words splits an identifier into lower-case words at marks, digits and changes of case.
func said(name string) []string {
	var list []string
	start := -1
	for i := 0; i <= len(name); i++ {
		letter := i < len(name) && (isLower(name[i]) || isUpper(name[i]))
		turns := letter && start >= 0 && isUpper(name[i]) && (isLower(name[i-1]) || i+1 < len(name) && isLower(name[i+1]))
		if start >= 0 && (!letter || turns) {
			list, start = append(list, strings.ToLower(name[start:i])), -1
		}
		if letter && start < 0 {
			start = i
		}
	}
	return list
}

// mayHoldRole is the quick test that spares most names from being split into words.
func mayHoldRole(name string) bool {
	for i := range len(name) {
		if mayStartStem(name, i) && stemAt(name, i) {
			return true
		}
	}
	return false
}

// stemOpenings has, for each first letter of a stem, a bit for each second letter.
var stemOpenings = [32]uint32{
	'p' % 32: 1<<('a'%32) | 1<<('w'%32), 's' % 32: 1 << ('e' % 32), 't' % 32: 1 << ('o' % 32),
	'k' % 32: 1 << ('e' % 32), 'c' % 32: 1 << ('r' % 32),
}

// mayStartStem spares nearly every offset the call of stemAt.
func mayStartStem(text string, i int) bool {
	return i+1 < len(text) && stemOpenings[text[i]%32]>>(text[i+1]%32)&1 != 0
}

// stemAt reports whether a word that names credentials starts at an offset, in any case.
func stemAt(text string, i int) bool {
	has := func(stem string) bool {
		return len(text)-i >= len(stem) && strings.EqualFold(text[i:i+len(stem)], stem)
	}
	switch text[i] | 0x20 {
	case 'p':
		return has("pass") || has("pw")
	case 's':
		return has("secret")
	case 't':
		return has("token")
	case 'k':
		return has("key")
	case 'c':
		return has("credential")
	}
	return false
}

// roleOf goes by a name's last word, as that is what the name stands for:
// db_password is a password, and password_label is a label.
func roleOf(name string) role {
	if name == "REDISCLI_AUTH" {
		return password
	}
	if !mayHoldRole(name) {
		return noRole
	}
	list := said(name)
	for len(list) > 1 && words.OneOf(list[len(list)-1], "value val str string bytes base b hex raw plain plaintext prod production live dev default v") {
		list = list[:len(list)-1]
	}
	last, before := list[len(list)-1], list[:len(list)-1]
	among := func(set string) bool {
		return slices.ContainsFunc(before, func(word string) bool { return words.OneOf(word, set) })
	}
	if among(notHeld) || len(before) > 0 && words.OneOf(before[0], notHeldFirst) {
		return noRole
	}
	signs := among("jwt jws session cookie signing sign signature hmac csrf encryption encrypt crypto cipher aes des fernet nextauth")
	switch {
	case isPasswordWord(last, before):
		return password
	case last == "secretkey", last == "key" && among("secret"):
		if among("aws access api client stripe minio s recaptcha captcha") {
			return secret
		}
		return signingKey
	case strings.HasSuffix(last, "secret"):
		if signs || among("token auth") && !among("client") || words.OneOf(last, "jwtsecret sessionsecret") {
			return signingKey
		}
		return secret
	case last == "key" && signs && !among("session cookie csrf"):
		return signingKey
	case last == "key" && len(before) > 0 && words.OneOf(before[len(before)-1], keyKinds),
		words.OneOf(last, "token apikey accesskey authtoken accesstoken apitoken privatekey credential credentials"):
		return token
	case last == "key" && isConstantName(name) && !among(plainKeys):
		return someKey
	}
	return noRole
}

// under names a key with its parent, where that tells more: jwt.secret. The
// key under a secret is the name of one of its entries, as in Kubernetes.
func under(parent, key string) string {
	nested := parent + "." + key
	if parent == "" || roleOf(nested) == noRole || strings.Contains(strings.ToLower(parent), "secret") {
		return key
	}
	return nested
}

const (
	// notHeld are words that make a name be about a credential, or hold one that is not secret.
	notHeld = "public publishable hash hashed digest encrypted masked example sample dummy fake mock placeholder " +
		"forgot forgotten invalid incorrect wrong missing existing xsrf page next prev continuation cursor"
	// notHeldFirst are such words at the start of a name.
	notHeldFirst = "is has show hide use allow require requires enable change reset error err msg label lbl " +
		"param field header prop property attr col column event action type route url path icon one"
	// plainKeys identify things, or are given to browsers.
	plainKeys = "cache storage primary foreign sort partition idempotency site pub gpg pgp apt repo fingerprint lock map search client " +
		"project context session cookie object file row id host verify verification vapid anon"
	keyKinds = "api access private master auth app application license licence account subscription admin " +
		"service consumer shared deploy webhook integration storage write"
)

func isPasswordWord(last string, before []string) bool {
	switch last {
	case "pass", "pw":
		// Alone, or after most words, it is a pass of a compiler or through a filter.
		return len(before) == 0 || words.OneOf(before[len(before)-1],
			"db database user admin root smtp mail email ftp ssh mysql pg postgres redis mongo ldap auth proxy login store key default rabbitmq")
	case "pwd":
		return true
	case "phrase":
		return len(before) > 0 && before[len(before)-1] == "pass"
	}
	return strings.HasSuffix(last, "password") || strings.HasSuffix(last, "passwd") ||
		words.OneOf(last, "passphrase passcode dbpass dbpwd storepass keypass requirepass sshpass srcstorepass deststorepass")
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool { return isLower(c) || isUpper(c) || isDigit(c) }
