package secrets

import (
	"encoding/base64"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/words"
)

// Entropy returns the Shannon entropy of a text's bytes, in bits a byte.
func Entropy(text string) float64 {
	var counts [256]int
	for i := range len(text) {
		counts[text[i]]++
	}
	bits := 0.0
	for _, count := range counts {
		if count > 0 {
			share := float64(count) / float64(len(text))
			bits -= share * math.Log2(share)
		}
	}
	return bits
}

// isRandom reports whether a value is long and mostly not made of words.
// Entropy alone cannot tell: a phrase scores as high as a short key.
func isRandom(value string) bool {
	const shortest, leastEntropy = 16, 2.8
	if len(value) < shortest || strings.Contains(value, " ") || Entropy(value) < leastEntropy || isSlug(value) {
		return false
	}
	spoken, written := 0, 0
	for _, word := range words.Letters(value) {
		if isPronounceable(word) {
			spoken += len(word)
		}
	}
	for i := range len(value) {
		if isAlnum(value[i]) {
			written++
		}
	}
	return spoken*10 < written*6 && (hasDigit(value) || spoken*10 < written*4)
}

// isSlug reports whether a value is lower-case words joined by hyphens, perhaps with a short one such as "v2".
func isSlug(value string) bool {
	parts := strings.Split(value, "-")
	isWord := func(part string) bool {
		return only(part, "abcdefghijklmnopqrstuvwxyz") && strings.ContainsAny(part, "aeiouy")
	}
	others := slices.DeleteFunc(slices.Clone(parts), isWord)
	return len(parts)-len(others) >= 3 && !slices.ContainsFunc(others, func(part string) bool { return len(part) > 3 })
}

func isPronounceable(word string) bool {
	vowels, run := 0, 0
	for i := range len(word) {
		if run++; strings.IndexByte("aeiouy", word[i]) >= 0 {
			vowels, run = vowels+1, 0
		}
		if run > 4 {
			return false
		}
	}
	return len(word) >= 3 && vowels*6 >= len(word)
}

func hasDigit(value string) bool { return strings.ContainsAny(value, "0123456789") }

func only(value, alphabet string) bool { return strings.Trim(value, alphabet) == "" }

// isFiller reports whether a value was typed to have a token's shape, or is a
// sample that a provider publishes.
func isFiller(value string) bool {
	const longestRun = 8
	same, rising, previous := 0, 0, byte(0)
	for i := range len(value) {
		if value[i] == '-' || value[i] == '_' {
			continue
		}
		if same++; value[i] != previous {
			same = 1
		}
		if rising++; value[i] != previous+1 {
			rising = 1
		}
		previous = value[i]
		// Base64 spells zero bytes as A, and real tokens have runs of those.
		if same >= longestRun && value[i] != 'A' || rising >= longestRun {
			return true
		}
	}
	for _, word := range [...]string{"example", "placeholder", "redacted", "xxxxx", "-xxxx", "abcd-1234", "dummy", "sample", "your_", "your-", "_here", "-here"} {
		if strings.Contains(value, word) || strings.Contains(value, strings.ToUpper(word)) {
			return true
		}
	}
	return repeats(value) || slices.ContainsFunc(publishedSamples[:], func(part string) bool { return strings.Contains(value, part) })
}

// repeats reports whether half of a long value is one short piece over and over.
func repeats(value string) bool {
	const shortest, longestPiece = 32, 10
	for piece := 2; piece <= longestPiece && len(value) >= shortest; piece++ {
		run := 0
		for i := piece; i < len(value); i++ {
			if run++; value[i] != value[i-piece] {
				run = 0
			}
			if run >= len(value)/2 {
				return true
			}
		}
	}
	return false
}

// publishedSamples are parts of keys that providers publish for everyone to use.
var publishedSamples = [...]string{
	"4eC39HqLyjWD", "BQokikJOvBiI", // Stripe's documentation
	"DaGmWKa4JsXZ",                                 // Google Cloud's documentation
	"bAqhcVzrhy5c",                                 // Doppler's documentation
	"q6TGTJyvoIz7",                                 // Paddle's documentation
	"ST2EY72KQINM",                                 // Dynatrace's documentation
	".Cl2FMQ.ZnCj",                                 // Discord's documentation
	"Vdheub7w9bIm",                                 // Yandex Cloud's documentation
	"4F9DAouzURLb",                                 // NetBox's documentation
	"Eby8vdM02xNO",                                 // Azure's storage emulator
	"C2y6yDjf5/R+",                                 // Azure's Cosmos DB emulator
	"6LeIxAcTAAAA",                                 // reCAPTCHA's test keys
	"16C7e42F292c",                                 // GitHub's documentation
	"1A1A1A1A1A1A",                                 // the settings that i18n-tasks generates
	"258EAFA5-E914",                                // RFC 6455
	"QWxhZGRpbjpv",                                 // RFC 7617
	"mF_9.B5f-4.1",                                 // RFC 6750
	"2YotnFZFEjr1", "tGzv3JOkF0XG", "czZCaGRSa3F0", // RFC 6749
}

// isPlaceholder reports whether a value asks to be replaced.
func isPlaceholder(value string) bool {
	lower := strings.ToLower(value)
	if only(lower, "x*.#-_?0 •") || strings.Contains(value, "...") || strings.Contains(value, "***") || strings.Contains(value, "…") {
		return true
	}
	if isRandom(value) {
		return isFiller(value)
	}
	for _, part := range [...]string{"your", "example", "placeholder", "redacted", "xxx", "dummy", "sample", "replace", "changeme", "changethis"} {
		if strings.Contains(lower, part) {
			return true
		}
	}
	return nameHas(value, "change changed here todo tbd fixme insert enter fake mock not unused unset generate foo bar foobar "+
		"masked hidden filtered removed")
}

// encodesPlaceholder reports whether a value only looks random, being a placeholder in base64.
func encodesPlaceholder(value string) bool {
	decoded, err := base64.StdEncoding.DecodeString(value)
	return err == nil && isASCII(strings.TrimSpace(string(decoded))) && isPlaceholder(string(decoded))
}

// isCipherText knows the headers, in base64, of what AWS KMS and Sealed Secrets encrypt. The latter starts with 512 bytes of a wrapped key.
func isCipherText(value string) bool {
	const shortestOfKMS, shortestSealed = 150, 700
	return len(value) > shortestOfKMS && words.OneOf(value[:6], "AQECAH AQICAH AQIDAH") ||
		len(value) > shortestSealed && words.OneOf(value[:3], "AgA AgB AgC AgD")
}

// notValue matches what stands in a credential's place and is none: a reference
// to where it is kept, a hash of it, a path, an address, a pattern, a version.
var notValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\{|\$\(|\{\{|\{%|#\{|<%|%\(|\{\w*\}|^\\?\$!?[A-Za-z_][\w.:]*$|^\$[a-z][\w.-]*:[\w.]+$|^\$\d$|^%[\w.]+%$|%env\(|^%[sdvq]$|^@[\w.]+@$|^__\w+__$` +
		`|^<.*>$|^\[.*\]$|^\{.*\}$|^\(.*\)$|^--?[a-z]|^[#.:@][a-z][a-zA-Z_-]*$|^\^|\\[dws]|\[\^.+\][*+]|\[[aA0]-[zZ9]|-----BEGIN` +
		`|^(?i:env|vault|secret|secrets|ssm|file|classpath|github|npm|arn|ref|op|kms|urn|sha\d+|md5|scrypt|pbkdf2\w*|argon2\w*|bcrypt\w*)[:$]|^ENC[(\[]|^crwdns\d+:` +
		`|^(?:[\w.-]+:)?\$+(?:\d[a-z]?|argon2\w*|apr1|y|P|scrypt|pbkdf2[\w-]*|ANSIBLE_VAULT)[$;]|^\{(?i:s?sha\d*|bcrypt|cipher|md5|crypt)\}` +
		`|://|^(?:~|\.\.?)?/(?:[\w./:*-]|/\$\d)*$|^[A-Za-z]:\\|^[\w./-]+\.(?:pem|key|crt|json|txt|ya?ml|html?|jsp|js|tsx?|py|png|svg|jks|p12|env|xml|sh)$` +
		`|^[~^>=<v]*\d+\.[\dx*]+(?:\.[\dx*]+)?(?:-[a-z][\w.]*)?$|^\d+\.v[\w.]+$|^[\w.+-]+@[\w-]+\.[a-z.]{2,}$|^@?[a-z_]\w*\(.*\)$|^[A-Z]+\(\d+\)$`)
})

// isKeyword reports whether a value is a word of some schema or program, and so no one's choice of password.
func isKeyword(value string) bool {
	return words.OneOf(strings.ToLower(value), "true false yes no on off null nil none undefined empty blank string str text number int "+
		"boolean object required optional hidden auto default inherit include omit same-origin read write always never on_create enabled disabled "+
		"bearer basic unknown invalid pass passed fail ok n/a varchar input value new old current plain compat files utf8 utf-8 base64 sha256 hs256 rs256")
}

// isCommonPassword reports whether a value is one of the words that people pick first.
func isCommonPassword(value string) bool {
	return words.OneOf(value, "admin administrator root toor guest postgres mysql oracle redis letmein qwerty welcome monkey dragon "+
		"iloveyou master manager tiger changeit secret test minioadmin")
}

// isName reports whether a value reads as an identifier: words joined by marks or capitals.
func isName(value string) bool {
	for i := range len(value) {
		if !isAlnum(value[i]) && strings.IndexByte("_-./:", value[i]) < 0 {
			return false
		}
	}
	return !isRandom(value) && (!hasDigit(value) || strings.ContainsAny(value, "./:") || isConstantName(value))
}

func isConstantName(value string) bool {
	return strings.Contains(value, "_") && value == strings.ToUpper(value) && !isRandom(value)
}

func isASCII(value string) bool {
	return !strings.Contains(value, `\u`) && !strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' })
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isAlnum(c byte) bool { return isLower(c) || isUpper(c) || '0' <= c && c <= '9' }

// nameHas reports whether one of a name's words is in a list.
func nameHas(name, list string) bool {
	return slices.ContainsFunc(words.Letters(name), func(word string) bool { return words.OneOf(word, list) })
}

// namesVariable reports whether a value is the name of the variable that holds a credential, however odd its abbreviations.
func namesVariable(value string) bool {
	return strings.Contains(value, "_") && value == strings.ToUpper(value) && !hasDigit(value) &&
		words.Of(value).EndsIn("password passphrase token secret key")
}
