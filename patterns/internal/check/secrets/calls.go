package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// call reads the credentials that a call is given.
func (r *reader) call(call *ir.Call) {
	if len(call.Args) == 0 {
		return
	}
	r.named(call.Args)
	name, dotted := ir.LastName(call.Fn), ""
	if needsOwner(call, name) {
		dotted = ir.Dotted(call.Fn)
	}
	if at, role := credentialArgument(call, name, strings.ToLower(dotted)); role != noRole {
		r.use(ir.Dotted(call.Fn), role, argument(call, at))
	}
	r.options(call, name, dotted)
	first, second := argument(call, 0), argument(call, 1)
	key, keyed := ir.StringOf(first)
	switch member, isMethod := call.Fn.(*ir.Member); {
	case words.OneOf(name, "equals equalsIgnoreCase contentEquals") && isMethod && second == nil:
		r.comparison(member.X, first)
	case words.OneOf(name, "equals compare_digest timingSafeEqual ConstantTimeCompare EqualFold isEqual") && second != nil:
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

// needsOwner spares most calls the cost of spelling out what they are a member of.
func needsOwner(call *ir.Call, name string) bool {
	switch name {
	case "sign", "verify", "encode", "decode", "encrypt", "decrypt", "New", "new", "digest", "HMAC", "AES", "NewStore", "login", "load", "hash", "hashSync":
		return true
	}
	return slices.ContainsFunc(call.Args, func(a ir.Arg) bool {
		_, isRecord := a.Value.(*ir.Record)
		return isRecord || a.Name != ""
	})
}

// options reads the credentials that a library takes by name.
func (r *reader) options(call *ir.Call, name, dotted string) {
	signs := func() bool {
		return words.OneOf(strings.ToLower(name), "session expresssession cookiesession sessionmiddleware strategy nextauth add_middleware update from_mapping") ||
			strings.Contains(strings.ToLower(dotted), "jwt")
	}
	read := func(key string, value ir.Expr) {
		if pair, ok := value.(*ir.Record); ok && key == "auth" && pair.Kind == ir.List && len(pair.Items) == 2 {
			r.use(key, password, pair.Items[1].Value)
		} else if key == "secretOrKey" || key == "SigningKey" ||
			(words.OneOf(key, "secret secret_key SECRET_KEY") || words.OneOf(key, "key keys") && !words.OneOf(name, "update session add_middleware")) && signs() {
			r.use(key, signingKey, value)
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

// credentialArgument returns which argument of a library's function is a
// credential. The function is known by a distinctive name, or by its name with
// that of its module or receiver, which is given in lower case.
func credentialArgument(call *ir.Call, name, dotted string) (position int, kind words.Credential) {
	of := func(owners ...string) bool {
		owner := strings.TrimSuffix(dotted, strings.ToLower(name))
		return slices.ContainsFunc(owners, func(part string) bool { return strings.Contains(owner, part) })
	}
	switch name {
	case "SecretKeySpec", "DESKeySpec", "HMAC256", "HMAC384", "HMAC512", "hmacShaKeyFor", "setSigningKey", "MACSigner", "MACVerifier",
		"NewCipher", "NewTripleDESCipher", "SignedString", "NewCookieStore", "Fernet", "AESGCM", "URLSafeSerializer", "URLSafeTimedSerializer", "TimestampSigner",
		"cookieParser", "createSecretKey":
		return 0, signingKey
	case "createHmac", "createCipher", "createCipheriv", "createDecipher", "createDecipheriv", "jwtVerify", "HmacSHA256", "HmacSHA1", "HmacSHA512":
		return 1, signingKey
	case "signWith":
		if strings.Contains(ir.Dotted(argument(call, 0)), "SignatureAlgorithm") {
			return 1, signingKey
		}
		return 0, signingKey
	case "HTTPBasicAuth", "HTTPDigestAuth", "BasicAuth", "SetBasicAuth", "setBasicAuth", "UserPassword", "simple_bind_s",
		"UsernamePasswordCredentials", "PasswordAuthentication", "BasicAWSCredentials", "NewStaticCredentials", "NewStaticCredentialsProvider":
		return 1, password
	case "getConnection", "PlainAuth", "Sequelize", "create_superuser", "create_user", "createCredential":
		return 2, password
	case "set_password", "make_password", "generate_password_hash", "hashpw", "GenerateFromPassword", "PBEKeySpec":
		return 0, password
	}
	switch {
	case dotted == "":
	case words.OneOf(name, "sign verify encode decode") && of("jwt", "jsonwebtoken", "jws"),
		words.OneOf(name, "encrypt decrypt") && of("cryptojs"), name == "New" && of("hmac"):
		return 1, signingKey
	case words.OneOf(dotted, "hmac.new hmac.digest hmac.hmac aes.new des.new des3.new blowfish.new arc4.new"), name == "AES" && of("algorithms"),
		name == "NewStore" && of("cookie"), name == "New" && of("securecookie"):
		return 0, signingKey
	case name == "login" && of("smtp", "ftp", "imap", "server", "mail"), name == "load" && of("keystore"):
		return 1, password
	case words.OneOf(name, "hash hashSync") && of("bcrypt", "argon2", "pwd_context"), name == "encode" && of("passwordencoder"):
		return 0, password
	}
	return 0, noRole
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
	if _, toSlice := call.Fn.(*ir.Record); toSlice || dotted == "Buffer.from" ||
		words.OneOf(name, "bytes str String SecretStr b64decode urlsafe_b64decode fromhex unhexlify DecodeString parseBase64Binary") ||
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
	case len(call.Args) >= 2 && (words.OneOf(name, "get config getproperty getordefault setdefault getstring") || strings.Contains(name, "env") && !strings.Contains(name, "set") && name != "putenv" ||
		words.OneOf(ir.Dotted(call.Fn), "env.str flag.String")):
		// A parser of INI files takes a section and then a key.
		if key, _ := ir.StringOf(argument(call, 0)); words.CredentialOf(key) != noRole || isConstantName(key) {
			return argument(call, 1)
		}
	}
	return nil
}
