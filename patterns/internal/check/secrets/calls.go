package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// credentialArguments says where a call with a label takes its credential.
var credentialArguments = map[string]struct {
	position int
	role     words.Credential
}{
	facts.KeyFirst: {0, signingKey}, facts.KeySecond: {1, signingKey},
	facts.PasswordFirst: {0, password}, facts.PasswordSecond: {1, password}, facts.PasswordThird: {2, password},
}

// call reads the credentials that a call is given.
func (r *reader) call(call *ir.Call) {
	if len(call.Args) == 0 {
		return
	}
	r.named(call.Args)
	name, labels := ir.LastName(call.Fn), r.file.Labels(call)
	for _, label := range labels {
		// keyring.set_password is told where its password is, so the guess by its last name gives way.
		isOverruled := label == facts.PasswordFirst && slices.Contains(labels, facts.PasswordThird)
		if taken, ok := credentialArguments[label]; ok && !isOverruled {
			r.use(ir.Dotted(call.Fn), taken.role, argument(call, taken.position))
		}
	}
	r.options(call, labels)
	first, second := argument(call, 0), argument(call, 1)
	key, keyed := ir.StringOf(first)
	switch member, isMethod := call.Fn.(*ir.Member); {
	case words.OneOf(name, "equals Equals equalsIgnoreCase contentEquals compare_digest timingSafeEqual ConstantTimeCompare EqualFold isEqual"):
		if second == nil && isMethod {
			second = member.X
		}
		r.comparison(unconverted(first), unconverted(second))
	case keyed && name == "Value" && strings.HasPrefix(key, "${"):
		r.springDefault(first, key)
	case keyed && defaultOf(call) != nil:
		r.give(key, words.CredentialOf(key), fallback, defaultOf(call))
	case keyed && words.OneOf(name, "put set Set Add setProperty setHeader addHeader header Setenv putenv"):
		r.give(key, words.CredentialOf(key), assigned, second)
	case name == "put" && ir.LastName(first) == "SECURITY_CREDENTIALS":
		r.use("SECURITY_CREDENTIALS", password, second)
	case len(call.Args) == 1 && isMethod && isSetter(name):
		r.give(name, words.CredentialOf(name), assigned, first)
	}
}

// options reads the credentials that a library takes by name.
func (r *reader) options(call *ir.Call, labels []string) {
	signsWith := func(key string, value ir.Expr, option string) {
		if slices.Contains(labels, option) || strings.Contains(strings.ToLower(ir.Dotted(call.Fn)), "jwt") {
			r.use(key, signingKey, value)
		}
	}
	read := func(key string, value ir.Expr) {
		switch key {
		case "auth":
			if pair, ok := value.(*ir.Record); ok && pair.Kind == ir.List && len(pair.Items) == 2 {
				r.use(key, password, pair.Items[1].Value)
			}
		case "secretOrKey", "SigningKey":
			r.use(key, signingKey, value)
		case "secret", "secret_key", "SECRET_KEY":
			signsWith(key, value, facts.SecretOption)
		case "key", "keys":
			// For a library that takes a secret, the key is what its cookie is called.
			if key == "keys" || !slices.Contains(labels, facts.SecretOption) || !words.In(call.Fn).Has("session") {
				signsWith(key, value, facts.KeyOption)
			}
		}
	}
	for _, a := range call.Args {
		read(a.Name, a.Value)
		if record, ok := a.Value.(*ir.Record); ok {
			for _, item := range record.Items {
				read(keyOf(item), item.Value)
			}
		}
	}
}

// springDefault reads the default in @Value("${jwt.secret:default}").
func (r *reader) springDefault(arg ir.Expr, text string) {
	name, _, _ := strings.Cut(text[2:], ":")
	c := candidate{name: name, role: words.CredentialOf(name)}
	if lit, ok := arg.(*ir.Lit); ok && c.role != noRole && c.readDefault(text[2+len(name):], int(r.content(lit).Start)+2+len(name)) {
		r.add(c)
	}
}

func isSetter(name string) bool {
	if words.NextStem(name, 0) < 0 {
		return false
	}
	return words.OneOf(words.Letters(name)[0], "set with") || words.OneOf(name, "password apiKey clientSecret secretKey accessToken")
}

// argument returns a positional argument, or nil.
func argument(call *ir.Call, position int) ir.Expr {
	if position >= len(call.Args) || call.Args[position].Name != "" && call.Args[position].Name != "value" {
		return nil
	}
	return call.Args[position].Value
}

// converted returns the text that a call only changes the form of, or nil.
func converted(call *ir.Call) ir.Expr {
	name, dotted := ir.LastName(call.Fn), ir.Dotted(call.Fn)
	// A method called String, as that of a set of flags, looks a value up by its name.
	if _, toSlice := call.Fn.(*ir.Record); toSlice || words.OneOf(dotted, "Buffer.from String aws.String") ||
		dotted == "str" || words.OneOf(name, "bytes SecretStr b64decode urlsafe_b64decode fromhex unhexlify DecodeString parseBase64Binary GetBytes FromBase64String FromHexString") ||
		words.OneOf(name, "encode decode") && (strings.Contains(dotted, "Encoder") && !strings.Contains(dotted, "assword") || strings.Contains(strings.ToLower(dotted), "base64")) {
		return argument(call, 0)
	}
	if member, ok := call.Fn.(*ir.Member); ok && words.OneOf(name, "encode getBytes toCharArray") {
		return member.X
	}
	return nil
}

func unconverted(e ir.Expr) ir.Expr {
	if cast, ok := e.(*ir.Cast); ok {
		return cast.X
	}
	if call, ok := e.(*ir.Call); ok && converted(call) != nil {
		return converted(call)
	}
	return e
}

// defaultOf returns what a lookup of a setting yields when the setting is missing, or nil.
func defaultOf(call *ir.Call) ir.Expr {
	for _, a := range call.Args {
		if a.Name == "default" || a.Name == "fallback" {
			return a.Value
		}
	}
	name := strings.ToLower(ir.LastName(call.Fn))
	switch {
	case name == "orelse":
		return argument(call, 0)
	case name == "getattr":
		return argument(call, 2)
	case len(call.Args) >= 2 && (words.OneOf(name, "get config getproperty getordefault setdefault getstring getvalue") || strings.Contains(name, "env") && !strings.Contains(name, "set") && name != "putenv" ||
		words.OneOf(ir.Dotted(call.Fn), "env.str flag.String")):
		// A parser of INI files takes a section and then a key.
		if key, _ := ir.StringOf(argument(call, 0)); words.CredentialOf(key) != noRole && key[0] != '/' || isConstantName(key) {
			return argument(call, 1)
		}
	}
	return nil
}
