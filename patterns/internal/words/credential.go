package words

import (
	"slices"
	"strings"
)

// Credential is the kind of credential that a name says it holds.
type Credential int

// The kinds of credential.
const (
	NoCredential Credential = iota
	// Password is chosen by a person, so it may be any word.
	Password
	// Secret is named as one, without saying what for.
	Secret
	// Token is issued by a service, so it looks random.
	Token
	// SomeKey is a constant named KEY, which is a credential only if it looks random.
	SomeKey
	// SigningKey signs sessions or tokens, or encrypts.
	SigningKey
)

// The last words of credentials' names.
const (
	passwords = "pwd passphrase passcode dbpass dbpwd storepass keypass requirepass sshpass srcstorepass deststorepass"
	tokens    = "token apikey accesskey authtoken accesstoken apitoken privatekey credential credentials"
	// forms follow a credential's name and leave it what it is.
	forms = "value val str string bytes base b hex raw plain plaintext input prod production live dev default v"
)

// The words before the last that tell its kind.
const (
	// accounts have a "pass" that is a password, and rounds have one that is none.
	accounts = "db database user admin root smtp mail email ftp ssh mysql pg postgres redis mongo " +
		"ldap auth proxy login store key default rabbitmq"
	rounds  = "first second next last by render"
	ciphers = "jwt jws signing sign signature hmac encryption encrypt crypto cipher aes des fernet nextauth"
	// sessions are signed with their secret, but looked up by their key.
	sessions = "session cookie csrf"
	services = "aws access api client stripe minio s recaptcha captcha"
	keyKinds = "api access private master auth app application license licence account subscription admin " +
		"service consumer shared deploy webhook integration storage write"
	// plainKeys identify things, or are given to browsers.
	plainKeys = "cache storage primary foreign sort partition idempotency site pub gpg pgp apt repo fingerprint lock map search client " +
		"project context session cookie object file row id host verify verification vapid anon sentry"
	// grants have a token that lets its holder in.
	grants = "access refresh auth api session bearer jwt reset"
)

// The words before the last that make a name hold something else.
const (
	// safeForms make it a form of the credential that may be shown, or a complaint about it.
	safeForms = "hash hashed digest encrypted masked forgot forgotten invalid incorrect wrong missing"
	// questions make a variable a fact about one. A constant so named may still spell one out.
	questions = "is has use no with without show need needs require requires required valid change check err msg encoded crypted redacted"
	// standIns make a constant a sample, or no secret. A variable so named may still be given a real one.
	standIns = "public publishable example sample dummy fake mock placeholder existing xsrf page next prev continuation cursor " +
		"creation idempotency"
	// labels do so at the start of a name.
	labels = "is has show hide use allow require requires enable change reset error err msg label lbl " +
		"param field header prop property attr col column event action type route url path icon one"
)

// reading is a name by its last word, as that is what the name stands for:
// db_password is a password, and password_label is a label.
type reading struct {
	last   string
	before []string
}

func read(name string) reading {
	said := Letters(name)
	for len(said) > 1 && OneOf(said[len(said)-1], forms) {
		said = said[:len(said)-1]
	}
	if len(said) == 0 {
		return reading{}
	}
	return reading{said[len(said)-1], said[:len(said)-1]}
}

func (r reading) has(list string) bool {
	return slices.ContainsFunc(r.before, func(word string) bool { return OneOf(word, list) })
}

func (r reading) follows(list string) bool {
	return len(r.before) > 0 && OneOf(r.before[len(r.before)-1], list)
}

func (r reading) endsInPass() bool { return r.last == "pass" || r.last == "pw" }

func (r reading) isFact() bool { return r.has(safeForms) || r.has(questions) }

func (r reading) kind() Credential {
	switch {
	case strings.HasSuffix(r.last, "password"), strings.HasSuffix(r.last, "passwd"), OneOf(r.last, passwords),
		r.endsInPass() && (len(r.before) == 0 || r.follows(accounts)), r.last == "phrase" && r.follows("pass"):
		return Password
	case r.last == "secretkey", r.last == "key" && r.has("secret"):
		if r.has(services) {
			return Secret
		}
		return SigningKey
	case strings.HasSuffix(r.last, "secret"):
		if r.has(ciphers) || r.has(sessions) || r.has("token auth") && !r.has("client") || OneOf(r.last, "jwtsecret sessionsecret") {
			return SigningKey
		}
		return Secret
	case r.last == "key" && r.has(ciphers) && !r.has(sessions):
		return SigningKey
	case r.last == "key" && r.follows(keyKinds), OneOf(r.last, tokens):
		return Token
	}
	return NoCredential
}

// CredentialOf returns what a constant that is written under a name is said to be.
func CredentialOf(name string) Credential {
	if name == "REDISCLI_AUTH" {
		return Password
	}
	if NextStem(name, 0) < 0 {
		return NoCredential
	}
	r := read(name)
	isEntry := OneOf(r.last, "key token") && r.follows("message color colour")
	if r.has(safeForms) || r.has(standIns) || isEntry || len(r.before) > 0 && OneOf(r.before[0], labels) {
		return NoCredential
	}
	kind := r.kind()
	if kind == NoCredential && r.last == "key" && strings.Contains(name, "_") && name == strings.ToUpper(name) && !r.has(plainKeys) {
		return SomeKey
	}
	return kind
}

// IsPassword reports whether a name is that of a password itself, and not of a fact about one or its hash.
func IsPassword(name string) bool {
	if NextStem(name, 0) < 0 {
		return false
	}
	r := read(name)
	return (r.kind() == Password || r.endsInPass() && !r.has(rounds)) && !r.isFact()
}

// Likeness is how surely a name says that its value must not be shown.
type Likeness uint8

// The likenesses.
const (
	Unlike Likeness = iota
	Perhaps
	Like
)

// Confidential says whether a variable's name is that of a credential, or of a card's or a person's number.
func Confidential(name string) Likeness {
	r := read(name)
	switch kind := r.kind(); {
	case !MayBeConfidential(name) || r.isFact() || r.has("pub public"):
		return Unlike
	case len(r.before) == 0 && OneOf(r.last, "token jwt pwd authorization"):
		return Perhaps
	case kind == Password, kind == Secret, kind == SigningKey, OneOf(r.last, "apikey cvv ssn"),
		r.last == "key" && r.follows("api private"), r.last == "token" && r.follows(grants),
		r.last == "number" && r.follows("card"), r.last == "card" && r.follows("credit"):
		return Like
	}
	return Unlike
}

// MayBeConfidential spares nearly every name the call of Confidential, by its last three letters.
func MayBeConfidential(name string) bool {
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

// stems are what the name of every credential holds, in some case.
var stems = [...]string{"pass", "pw", "secret", "token", "key", "credential"}

// stemOpenings has, for each first letter of a stem, a bit for each second letter.
var stemOpenings = func() (openings [32]uint32) {
	for _, stem := range stems {
		openings[stem[0]%32] |= 1 << (stem[1] % 32)
	}
	return openings
}()

// NextStem returns the first offset, from one on, at which a word that names credentials starts, or -1.
// It spares most text from being split into words.
func NextStem(text string, from int) int {
	for i := from; i+1 < len(text); i++ {
		if stemOpenings[text[i]%32]>>(text[i+1]%32)&1 == 0 {
			continue
		}
		for _, stem := range stems {
			if text[i]|0x20 == stem[0] && len(text)-i >= len(stem) && strings.EqualFold(text[i:i+len(stem)], stem) {
				return i
			}
		}
	}
	return -1
}

// Letters is Split for words of ASCII letters alone, which digits also part: "s3Key" is s, key.
func Letters(text string) []string {
	return strings.FieldsFunc(string(Append(make([]byte, 0, 64), text)), func(r rune) bool { return r < 'a' || r > 'z' })
}
