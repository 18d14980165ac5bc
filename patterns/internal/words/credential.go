package words

import "strings"

// IsPassword reports whether a name is that of a password itself, and not of a fact about one or its hash.
func IsPassword(name string) bool {
	if !strings.ContainsAny(name, "pP") || !strings.ContainsAny(name, "sSwW") {
		return false // most names, and cheaply
	}
	said := Of(name)
	return said.EndsIn("password password1 password2 passwd pwd pw pass passphrase password_bytes password_input password_plain") &&
		!said.Has("hash* encrypted encoded crypted digest is has use show need* require* valid invalid forgot first second next last by render")
}
