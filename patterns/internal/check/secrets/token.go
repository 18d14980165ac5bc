package secrets

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// Verifier returns the test that a text matcher's verify key names, or nil. A
// test reports whether the match stands.
func Verifier(name string) func(secret string) bool {
	switch name {
	case "jwt":
		return func(secret string) bool { return isSignedJWT(secret) && !isPublicToken(secret) }
	case "random":
		return isRandom
	case "basic":
		return verifyBasic
	}
	return nil
}

// verifyBasic accepts the base64 of a user and a password.
func verifyBasic(secret string) bool {
	value, ok := basicPassword(secret)
	return ok && !isPlaceholder(value) && !words.OneOf(value, "password pass")
}

func basicPassword(encoded string) (string, bool) {
	pair, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	_, value, ok := strings.Cut(string(pair), ":")
	return value, err == nil && ok && isASCII(string(pair))
}

// decodeJWTPart fills a struct from a part of a JSON Web Token, and reports whether it is one.
func decodeJWTPart[T any](jwt string, index int, into *T) bool {
	parts := strings.Split(jwt, ".")
	if len(parts) != 3 {
		return false
	}
	data, err := base64.RawURLEncoding.DecodeString(parts[index])
	return err == nil && json.Unmarshal(data, into) == nil
}

func isSignedJWT(jwt string) bool {
	var header struct{ Alg string }
	return decodeJWTPart(jwt, 0, &header) && header.Alg != "" && !strings.EqualFold(header.Alg, "none")
}

// isPublicToken reports whether a value is made to be shipped to browsers, or is a JWT from documentation.
func isPublicToken(value string) bool {
	for _, prefix := range [...]string{"pk_live_", "pk_test_", "pk.eyJ", "phc_", "sb_publishable_", "ssh-rsa", "ssh-ed25519"} {
		if strings.HasPrefix(value, prefix) {
			return true
		}
	}
	var claims struct{ Iss, Sub, Name, Role json.RawMessage }
	is := func(claim json.RawMessage, text string) bool { return string(claim) == `"`+text+`"` }
	return decodeJWTPart(value, 1, &claims) && (is(claims.Role, "anon") || is(claims.Iss, "supabase-demo") ||
		is(claims.Iss, "joe") || is(claims.Name, "John Doe") || is(claims.Sub, "1234567890"))
}

// providerTokens drops the matches that only have a token's shape. A checksum
// that holds proves a token, however it looks. One that fails does not clear
// it, as a token altered by a character still gives the real one away.
func providerTokens(f *check.File) []check.Match {
	const leastEntropy = 2.5
	madeUpHere := f.IsTest() || lang.IsSample(f.Path)
	var matches []check.Match
	for _, m := range longestAtEachPlace(f.Matches) {
		value := secretOf(f, m)
		sum := testChecksum(value)
		switch {
		case sum == proves:
		case isFiller(value) || Entropy(value) < leastEntropy || isWorded(value) || isInsideBase64(f.Text, m.Secret):
			continue
		case sum == fails:
			m.Message += " Its checksum does not hold, so it may be altered or made up."
			m.Doubt(facts.PerhapsNotLive, madeUpHere && m.Confidence == high)
		case isSignedJWT(value): // no provider stands behind it
			m.Repeat.Kind = "signed token"
			m.Doubt(facts.InTest, f.IsTest())
			m.Doubt(facts.ForDevelopment, f.IsForDevelopment())
			m.Doubt(facts.InSample, madeUpHere || lang.IsProse(f.Language) || describesAPI(f) || listsLicences(f) || wordsBefore(f, m.Span).Has("example"))
		case strings.HasPrefix(value, "AKIA") && bool(check.Once(f, keepsSecretElsewhere)):
			m.Doubt(facts.HarmlessPurpose, true)
		default:
			m.Doubt(facts.PerhapsNotLive, (f.IsTest() || lang.IsProse(f.Language) && lang.IsDocumentation(f.Path)) && m.Confidence == high)
		}
		// An ID only names a key, and policies and settings quote it. The secret that goes with it is a finding of its own.
		if strings.HasPrefix(value, "AKIA") && m.Doubts == 0 && !bool(check.Once(f, holdsSecretKey)) {
			if m.Doubt(facts.MinorUse, true); f.Language == "yaml" {
				m.Repeat.Kind = "key ID in " + path.Dir(f.Path) // one for each environment
			}
		}
		if strings.HasPrefix(value, "AIza") {
			// Google issues these keys for pages too, where every visitor reads them.
			m.Doubt(facts.HarmlessPurpose, lang.IsServedLibrary(f.Path, nil) || (words.Of(path.Base(f.Path))+wordsBefore(f, m.Span)).Has(forClients))
			m.Doubt(facts.Deliberate, clue.Mentions(f, "authdomain"))
		}
		// A library's manual is published with it.
		m.Doubt(facts.Generated, lang.IsProse(f.Language) && hasFolder(f.Path, libraryFolders))
		// A page that was saved for a test holds what its site gives every visitor.
		m.Doubt(facts.InTest, lang.Of(f.Path, nil) == "html" && f.IsTest())
		m.Doubt(facts.InSample, sum != proves && wordsBefore(f, m.Span).Has("placeholder"))
		matches = append(matches, m)
	}
	return matches
}

// isInsideBase64 reports whether a match is only a stretch of some long encoded data, where any prefix turns up by chance.
func isInsideBase64(text []byte, at ir.Span) bool {
	const run = 60
	isEncoded := func(part []byte) bool {
		return len(part) == run && !bytes.ContainsFunc(part, func(r rune) bool { return r > 'z' || !isAlnum(byte(r)) && r != '+' && r != '/' })
	}
	return isEncoded(text[max(0, at.Start-run):at.Start]) && isEncoded(text[at.End:min(len(text), int(at.End)+run)])
}

// libraryFolders hold the code and the manuals of other projects.
const libraryFolders = "vendor node_modules"

// forClients words say that a key of Google's is one of those that an app or a page ships with.
const forClients = "firebase google_services google_service_info public maps_api_js"

// secretElsewhere says that a file only refers to an AWS key, or has its secret filled in. The key's ID alone opens nothing.
type secretElsewhere bool

// filledInSecret matches a secret's name, and then a template's hole, a variable or a reference to one of Kubernetes' Secrets.
var filledInSecret = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:secret_?access_?key|secret_?key|pass(?:word)?)(?:["']?[ \t]*[=:][ \t]*["']?(?:[{$]\{|changeme)|secretref:|\s+valuefrom:)`)
})

func keepsSecretElsewhere(f *check.File) secretElsewhere {
	isReference := f.Language == "terraform" || filledInSecret().Match(f.Uncommented())
	return secretElsewhere(isReference && !bool(check.Once(f, holdsSecretKey)))
}

// secretKeyHere says that a file has a value with the shape of an AWS secret key.
type secretKeyHere bool

var secretKeyShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^A-Za-z0-9/+])([A-Za-z0-9/+]{40})(?:[^A-Za-z0-9/+]|$)`)
})

func holdsSecretKey(f *check.File) secretKeyHere {
	return secretKeyHere(slices.ContainsFunc(secretKeyShape().FindAllSubmatch(f.Text, -1), func(found [][]byte) bool {
		return isRandom(string(found[1])) && !only(string(found[1]), "0123456789abcdef")
	}))
}

// longestAtEachPlace drops a match of an older format where a newer one goes on from the same start.
func longestAtEachPlace(matches []check.Match) []check.Match {
	ends := map[int32]int32{}
	for _, m := range matches {
		ends[m.Secret.Start] = max(ends[m.Secret.Start], m.Secret.End)
	}
	return slices.DeleteFunc(slices.Clone(matches), func(m check.Match) bool { return m.Secret.End < ends[m.Secret.Start] })
}

// isWorded reports whether what follows a token's prefix is all words, as in a variable's name.
func isWorded(value string) bool {
	list := words.Letters(value)
	for i := 1; i < len(value); i++ {
		if isUpper(value[i]) && isUpper(value[i-1]) && value != strings.ToUpper(value) {
			return false
		}
	}
	return len(list) > 3 && !hasDigit(value[len(value)/3:]) &&
		!slices.ContainsFunc(list[2:], func(word string) bool { return len(word) > 2 && !isPronounceable(word) || len(word) == 1 })
}

// privateKeys keeps the headers that a key follows, and marks that key as the secret.
func privateKeys(f *check.File) []check.Match {
	const longestKey, shortestKey = 16 << 10, 48
	var matches []check.Match
	for _, m := range f.Matches {
		start := int(m.Span.End)
		body := f.Text[start:min(len(f.Text), start+longestKey)]
		body, _, closed := bytes.Cut(body, []byte("-----END"))
		first, last, size := keyMaterial(body, closed)
		if size < shortestKey || isFiller(string(body[first:min(last, first+shortestKey)])) && Entropy(string(body[first:last])) < 5 {
			continue
		}
		m.Secret = spanOf(start+first, start+last)
		// A key among tests was made for them, as was a certificate's among development settings, unless it is a cloud account's.
		around := f.Text[max(0, start-longestSetting):min(len(f.Text), start+len(body)+longestSetting)]
		isSelfMade := !bytes.Contains(around, []byte("gserviceaccount.com"))
		m.Doubt(facts.InTest, isSelfMade && (f.IsTest() || bool(check.Once(f, isKeptForTests))))
		m.Doubt(facts.ForDevelopment, isSelfMade && f.IsForDevelopment() && bytes.Contains(f.Text, []byte("BEGIN CERTIFICATE")))
		m.Doubt(facts.PerhapsNotLive, f.IsTest() || f.IsForDevelopment())
		m.Doubt(facts.InSample, nameHas(path.Base(f.Path), "fake dummy mock") || lang.IsProse(f.Language) && nameHas(path.Base(f.Path), "readme"))
		m.Doubt(facts.InSample, bytes.Contains(body[first:last], []byte("...")))
		// A library's own keys are published with it.
		m.Doubt(facts.Generated, lang.IsProgram(f.Language) && hasFolder(f.Path, libraryFolders))
		m.Doubt(facts.ForDevelopment, nameHas(path.Base(f.Path), "dev") || nameHas(f.Path, "localhost snakeoil pebble"))
		m.Doubt(facts.Encrypted, !f.IsTest() && bytes.Contains(f.Text[m.Span.Start:start+first], []byte("ENCRYPTED")))
		matches = append(matches, m)
	}
	return matches
}

// keyMaterial finds the lines of base64 that follow a key's header, however a
// program quotes and joins them. It returns their bounds and how many bytes they hold.
func keyMaterial(body []byte, closed bool) (first, last, size int) {
	// A line of a key is long. Before the first may stand headers, and between two, quotes and indentation.
	const shortestLine, longestHeaders, longestJoint = 32, 200, 60
	gap, counted := 0, 0 // the bytes other than space from the last line up to counted
	for at := 0; at < len(body); at++ {
		end := at
		for end < len(body) && (isAlnum(body[end]) || body[end] == '+' || body[end] == '/' || body[end] == '=') {
			end++
		}
		for ; counted < at; counted++ {
			if body[counted] > ' ' {
				gap++
			}
		}
		if size == 0 && gap > longestHeaders || size > 0 && gap > longestJoint {
			break
		}
		isHeader := at > 0 && body[at-1] == ',' // the IV of DEK-Info
		if end-at >= shortestLine && !isHeader || size > 0 && closed && end-at > 2 {
			if size == 0 {
				first = at
			}
			last, size, gap, counted = end, size+end-at, 0, end
		}
		if at = end; at < len(body) && body[at] == '\\' {
			at++ // the n of \n
		}
		for at+1 < len(body) && body[at+1] <= ' ' {
			at++
		}
	}
	return first, last, size
}

// urlPasswords grades the passwords that were found in URLs and connection strings.
func urlPasswords(f *check.File) []check.Match {
	shown := shownDefaults{}
	var matches []check.Match
	for _, m := range f.Matches {
		value := strings.ReplaceAll(secretOf(f, m), "%20", "-")
		m.Confidence = gradePassed(value)
		commented := inComment(f, m.Secret.Start)
		// No service issues a key such as key_1234, though people do choose password123.
		isNumberedForm := words.OneOf(strings.TrimRight(strings.ToLower(value), "0123456789_-"), "token key apikey api_key") && !isRandom(value)
		if isNumberedForm || words.OneOf(strings.ToLower(value), formWords+" password passwd pw secret mypassword mypass x-access-token authtoken accesstoken") {
			m.Confidence = ""
			before := f.Text[:m.Secret.Start]
			if !commented && (bytes.HasSuffix(before, []byte("root:")) || bytes.HasSuffix(before, []byte("admin:"))) {
				m.Confidence = medium
			}
		}
		local := namesThisMachine(string(f.Text[m.Secret.End:min(len(f.Text), int(m.Secret.End)+16)]))
		ordinary := m.Confidence == medium && isName(value)
		m.Doubt(facts.PerhapsNotLive, local && m.Confidence == high && !isRandom(value))
		m.Doubt(facts.InSample, (commented || hasExampleHost(f.Text[m.Secret.End:])) && !isRandom(value))
		m.Doubt(facts.ForDevelopment, ordinary && (local && f.Code == nil || isStockLogin(f, m.Secret)))
		m.Doubt(facts.PublishedDefault, m.Confidence == medium && f.Code == nil && isShipped(f, value))
		if m.Net() == medium && lang.IsProgram(f.Language) {
			m.Doubt(facts.Repeated, shown[value])
			shown[value] = true
		}
		matches = appendPlaced(matches, f, m, value)
	}
	return matches
}

// formWords are how documentation spells the place of a password.
const formWords = "pwd token key apikey api_key x-oauth-basic"

// hasExampleHost reports whether what follows a password starts with a host that is reserved for documentation.
func hasExampleHost(rest []byte) bool {
	host, _, _ := strings.Cut(strings.Join(strings.FieldsFunc(string(rest[:min(len(rest), 100)]), func(r rune) bool {
		return strings.ContainsRune(":/?\"'` \n", r)
	}), " "), " ")
	return slices.ContainsFunc([]string{"example.com", "example.org", "example.net"}, func(domain string) bool {
		return host == "@"+domain || strings.HasSuffix(host, "."+domain)
	})
}

func namesThisMachine(text string) bool {
	return strings.Contains(text, "localhost") || strings.Contains(text, "127.0.0.1")
}

// isStockLogin reports whether a URL signs in to a neighbouring service with a password that is made of its user's or its scheme's name.
func isStockLogin(f *check.File, password ir.Span) bool {
	const reach = 100
	before, after := string(f.Text[max(0, password.Start-reach):password.Start]), string(f.Text[password.End:min(len(f.Text), int(password.End)+reach)])
	host := after[:max(0, strings.IndexAny(after, ":/?\"'` \n"))]
	isNeighbour := strings.HasPrefix(host, "@") && (!strings.Contains(host, ".") || namesThisMachine(host))
	login := words.Letters(before[strings.LastIndexAny(before, "\"'`= \n")+1:])
	value := strings.ToLower(string(f.Text[password.Start:password.End]))
	return isNeighbour && !nameHas(f.Path, deployed) &&
		slices.ContainsFunc(login, func(word string) bool { return len(word) > 2 && strings.HasPrefix(value, word) })
}

// gradedMatches grades what the text matchers of the credential rule found.
func gradedMatches(f *check.File) []check.Match {
	var matches []check.Match
	for _, m := range f.Matches {
		value := secretOf(f, m)
		if strings.HasSuffix(value, "...") || bytes.HasPrefix(f.Text[m.Secret.End:], []byte("...")) {
			continue // cut short for show
		}
		m.Confidence = gradePassed(value)
		if pass, isLogin := basicPassword(value); isLogin && !isRandom(pass) {
			m.Doubt(facts.InSample, inComment(f, m.Secret.Start))
		}
		m.Doubt(facts.PublishedDefault, f.Code == nil && isShipped(f, value))
		matches = appendPlaced(matches, f, m, value)
	}
	return matches
}
