package secrets

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
	"lookover/review/finding"
)

// secretKind spares the many files that only refer to a Secret from being parsed.
var secretKind = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`kind"? *: *["']?Secret\b`) })

// secretEntries reads the entries of Kubernetes Secrets, whose names may say nothing and whose base64 hides nothing.
func secretEntries(f *check.File) (matches []check.Match) {
	if f.Language != "yaml" && f.Language != "json" || !check.Holds(f.Text, "Secret") || !secretKind().Match(f.Text) {
		return nil
	}
	for _, document := range f.YAML(`data: stringData: "data" "stringData"`) {
		for n, above := range document.All() {
			if n.Kind != yamltree.Scalar || len(above) < 2 || above[len(above)-2].Get("kind").Value != "Secret" {
				continue
			}
			value := n.Value
			switch above[len(above)-1].Key {
			case "data":
				decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(value), ""))
				if value = string(decoded); err != nil {
					continue
				}
			case "stringData":
				if strings.Contains(value, "\n") || strings.Contains(value, "://") {
					continue // The other rules read it as it stands.
				}
			default:
				continue
			}
			message := "The Secret's entry `" + n.Key[max(0, len(n.Key)-60):] + "` is written here, where everyone with a copy can decode and read it."
			matches = appendPlaced(matches, f, secretAt(n.Span, gradeEntry(n.Key, strings.TrimSpace(value)), message), value)
		}
	}
	return matches
}

func gradeEntry(name, value string) finding.Confidence {
	role := words.CredentialOf(name)
	user, pass, isPair := strings.Cut(value, ":")
	switch address, err := url.Parse(value); {
	case strings.Contains(value, "PRIVATE KEY-----"), strings.HasPrefix(value, "{") && check.Holds([]byte(value), `"auth": "password":`):
		return high
	case strings.Contains(value, "\n"):
		return gradeSettings(value)
	case err == nil && address.Host != "":
		pass, _ = address.User.Password()
		return gradePassed(pass)
	case role != noRole && role != someKey:
		return grade(candidate{name: name, role: role, use: configured, value: value})
	case words.Of(name).EndsIn("id name user username host pub crt cert ca endpoint address uuid"):
		return ""
	case isPair && isName(user) && !isName(pass) && !only(pass, "0123456789"):
		return gradePassed(pass)
	case isRandom(value) && isASCII(value):
		return grade(candidate{name: name, role: someKey, use: configured, value: value})
	}
	return ""
}

// gradeSettings grades a file of names and values by its surest credential.
func gradeSettings(text string) (surest finding.Confidence) {
	for line := range strings.Lines(text) {
		if joint := strings.IndexAny(line, "=:"); joint > 0 {
			const marks = " \t\r\n\"',"
			c := candidate{name: strings.Trim(line[:joint], marks), value: strings.Trim(line[joint+1:], marks), use: configured}
			if c.role = words.CredentialOf(c.name); c.role != noRole && grade(c).Rank() > surest.Rank() {
				surest = grade(c)
			}
		}
	}
	return surest
}

// withoutReferences drops the values of YAML that are sealed, or that name a secret which is kept elsewhere.
func withoutReferences(f *check.File, found []candidate) []candidate {
	if f.Language != "yaml" || !slices.ContainsFunc(found, func(c candidate) bool { return grade(c) != "" }) {
		return found
	}
	var harmless ir.Enclosures[bool]
	for _, document := range f.ParsedYAML().Documents {
		for n, above := range document.All() {
			if n.Kind != yamltree.Scalar {
				continue
			}
			parent := above[len(above)-1]
			namesEntry := isName(n.Value) && slices.ContainsFunc(above, func(a *yamltree.Node) bool { return a.Key == "existingSecret" })
			if parent.Key == "encryptedData" || namesEntry || namesSecret(n, parent) {
				harmless.Add(n.Span, true)
			}
		}
	}
	harmless.Seal()
	return slices.DeleteFunc(found, func(c candidate) bool { return len(harmless.Around(c.span)) > 0 })
}

// namesSecret reports whether a value is the name of a Kubernetes Secret, or of one of its entries.
func namesSecret(n, parent *yamltree.Node) bool {
	const mostSiblings = 50
	name := words.Of(n.Key)
	parts := strings.FieldsFunc(n.Value, func(r rune) bool { return r == '-' || r == '_' || r == '.' })
	isWord := func(part string) bool {
		letters := strings.TrimRight(part, "0123456789")
		return !hasDigit(letters) && !isRandom(part) && (len(parts) > 1 || letters == part) && isName(letters)
	}
	switch {
	case !name.Has("secret") || slices.ContainsFunc(parts, func(part string) bool { return !isWord(part) }):
		return false
	case len(parent.Children) == 2 && isReference(parent):
		return true
	case name.EndsIn("secret"):
		// A "password secret" is a Secret that holds a password, and JWT_TOKEN_SECRET a variable.
		const holders = "password_secret credential_secret credentials_secret tls_secret cert_secret ca_secret pull_secret " +
			"from_secret account_secret config_secret"
		return name.EndsIn(holders) || len(parts) > 1 && words.Of(n.Value).Has("credentials creds")
	}
	return name.EndsIn("user_secret_key username_secret_key password_secret_key") || name.EndsIn("key") && (words.Of(n.Key+" "+parent.Key).Has("ref existing") ||
		slices.ContainsFunc(parent.Children[:min(len(parent.Children), mostSiblings)], func(sibling *yamltree.Node) bool {
			return words.Of(sibling.Key).Has("existing_secret secret_name remote_ref") && (sibling.Value != "" || sibling.Kind == yamltree.Map)
		}))
}

// isReference reports whether a map of two keys is password: {secret: NAME, key: ENTRY}, or {name: VARIABLE, secretKey: ENTRY}.
func isReference(pair *yamltree.Node) bool {
	has := func(key string) bool { return pair.Get(key).Kind == yamltree.Scalar }
	return has("secretKey") && (has("secret") || has("name")) || has("secret") && has("key") && words.CredentialOf(pair.Key) != noRole
}
