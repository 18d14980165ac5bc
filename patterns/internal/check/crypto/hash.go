package crypto

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

const (
	// labelling words show a digest that only names something, or that a protocol prescribes.
	labelling = "cache* etag e_tag gravatar avatar* libravatar fingerprint* thumbprint checksum* dedup* duplicate* shard* bucket color colour " +
		"filename file_name slug uuid content_md5 websocket web_socket ws_key git blob hmac pbkdf2* oaep mgf1 totp hotp pwned hibp breach* lock anchor email_hash"
	protecting = "token* signature sign signed session* auth nonce otp api_key credential*"
)

// weakHashes weighs each digest by what it is for, and reports a statement once however many it makes.
func weakHashes(f *check.File) []check.Match {
	reported := map[ir.Span]bool{}
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		switch said := at.InStatement() + at.InNames(); {
		case hashesPassword(f, at) || reported[at.Statement]:
			return false
		case said.Has(labelling+" hash_id") || words.Of(f.Path).Has("cache* gravatar etag migrations upgrades") || isPrescribed(at) || spellsRandom(at):
			m.Doubt(facts.HarmlessPurpose, true)
		case m.Confidence == finding.LowConfidence && !isProtecting(at):
			// Its matcher asks for more than a word somewhere in the statement.
		case isProtecting(at) || at.InStatement().Has(protecting):
			m.Confidence = finding.HighConfidence
		default:
			m.Doubt(facts.HarmlessPurpose, (at.InNames()+words.Of(path.Base(f.Path))).Has("id ids identifier") || tagsContent(at))
			if m.Net() != finding.LowConfidence && !protectsSomething(f, at) {
				// What a new function's digest is for is not yet to be seen.
				m.Doubt(facts.NoSource, at.Func != nil && (at.Func.Name == "" || outline.IsCalled(at.File, at.Func)))
				m.Uncalled = at.Func
			}
		}
		reported[at.Statement] = m.Net() != finding.LowConfidence
		return true
	})
}

// isProtecting reports whether a digest is given a name, or made in a function, that says it protects something.
func isProtecting(at clue.Place) bool {
	_, holder := hashed(at)
	return (words.Of(holder) + at.InFunctionName() + at.InConditions()).Has(protecting)
}

// spellsRandom reports whether a digest only turns a random value into text. How good that value is, is another rule's question.
func spellsRandom(at clue.Place) bool {
	given, _ := hashed(at)
	return slices.ContainsFunc(given, func(e ir.Expr) bool {
		return ir.Holds(e, func(n ir.Node) bool {
			call, isCall := n.(*ir.Call)
			return isCall && words.Of(ir.LastName(call)).Has("rand random* urandom uniqid uuid4")
		})
	})
}

// onlySpellsRandom reports whether a digest makes a new password, and is given none.
func onlySpellsRandom(f *check.File, at clue.Place) bool {
	given, _ := hashed(at)
	return spellsRandom(at) && !slices.ContainsFunc(given, func(e ir.Expr) bool { return holdsPassword(f.Facts(), e) })
}

// protocols are those whose specifications lay down a weak primitive, so that code which speaks them has no choice.
const protocols = "ntlm* lm_hash kerberos krb5 radius chap mschap* vnc rfb smb snmp* cram_md5 apop digest_auth* http_digest " +
	"native_password old_password_plugin md5_auth* auth_md5 htpasswd apr1 pkcs12 pdf zip_crypto sasl stun sip rtsp oauth1 wsse subsonic lastfm last_fm pwned pwnd hibp"

func isPrescribed(at clue.Place) bool {
	// In code, DIGEST-MD5 cannot be told from a call of Ruby's Digest::MD5.
	named := words.Of(at.File.Path) + at.InNames()
	return named.Has("digest_md5") || (named + at.InConditions()).Has(protocols) || at.BodyMentions(protocols)
}

// prescribedCiphers lowers the ciphers that a protocol lays down, and keeps those that only read old data from blocking.
func prescribedCiphers(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		m.Doubt(facts.HarmlessPurpose, isPrescribed(at))
		m.Doubt(facts.Legacy, (words.Of(path.Base(f.Path)) + at.InNames()).Has("legacy compat* migrat*"))
		return true
	})
}

// protectsSomething reports whether anything shows that a digest must withstand an attacker. Most only name or compare content.
func protectsSomething(f *check.File, at clue.Place) bool {
	const guarding = protecting + " secret* passw* pwd salt verif* integrity tamper* sensitive secure security encrypt*"
	given, holder := hashed(at)
	if (at.InFunctionName() + at.InStatement() + words.Of(holder)).Has(guarding) || at.BodyMentions("secret* passw* pwd sensitive") {
		return true
	}
	return slices.ContainsFunc(given, func(e ir.Expr) bool {
		return len(f.Facts().Of(e).Inputs) > 0 || words.In(f.Facts().Resolved(e)).Has(guarding)
	})
}

// tagsContent reports whether a digest is kept as the version of something, or stands for a mail address as avatar services ask.
func tagsContent(at clue.Place) bool {
	if at.BodyMentions(protecting + " secret* passw* verif* integrity expected") {
		return false
	}
	given, holder := hashed(at)
	subject, isDigest := strings.CutSuffix(string(words.Of(holder)), "_hash_")
	// In self.style_hash = md5(self.style), a record notes what its own field was.
	ofOwnField := isDigest && slices.ContainsFunc(outline.Starting[*ir.Member](at.File, at.Statement), func(field *ir.Member) bool {
		return string(words.Of(field.Name)) == subject+"_" && !words.In(field.X).Has("request req body")
	})
	return ofOwnField || words.Of(holder).Has("version revision tag") || len(given) == 1 && words.In(given...).Has("email")
}

// onlyVerifies reports whether a weak hash serves to check what was stored with it. Where
// its rounds are a parameter, that must hold for each caller in the file that passes few.
func onlyVerifies(f *check.File, at clue.Place) bool {
	const enoughRounds, verifying = 10000, "verif* check* match* compare* validat* authenticat*"
	isLegacy := func(p clue.Place) bool {
		said := p.InNames() + p.InStatement() + p.InConditions()
		isOld := said.Has("legacy") || said.Has("old") && !said.Has("old_password old_pass old_pwd old_pw")
		return isOld && p.InNames().Has(verifying)
	}
	if at.Func == nil || at.Call == nil || at.File != f.Code || isLegacy(at) {
		return isLegacy(at)
	}
	isFew := func(constant string) bool { n, err := strconv.Atoi(constant); return err == nil && n < enoughRounds }
	found := false
	for _, call := range outline.All[*ir.Call](at.File) {
		if ir.LastName(call) != at.Func.Name || !slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
			return slices.ContainsFunc(f.Facts().Of(arg.Value).Constants, isFew)
		}) {
			continue
		}
		caller := clue.At(at.File, call.Span)
		if found = isLegacy(caller) || caller.BodyMentions("legacy") && caller.InNames().Has(verifying); !found {
			break
		}
	}
	return found
}

// passwordHashes keeps the fast hashes that are given a password. A scheme for passwords, or too few rounds, needs no such evidence.
func passwordHashes(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		// Some protocols prescribe a token made in this way.
		m.Doubt(facts.MinorUse, m.Confidence == finding.HighConfidence && at.InStatement().Has("token"))
		// Old schemes stay listed so that old hashes can still be checked.
		m.Doubt(facts.HarmlessPurpose, m.Matcher != "" && clue.Mentions(f, "delegatingpasswordencoder"))
		if m.Matcher == "" && (!hashesPassword(f, at) || onlySpellsRandom(f, at)) {
			return false
		}
		m.Doubt(facts.HarmlessPurpose, isPrescribed(at))
		// Tests make their users with a fast scheme.
		m.Doubt(facts.ForDevelopment, m.Matcher == "scheme" && (at.InConditions()+at.InNames()).Has("test tests testing pytest"))
		// A branch for each scheme serves the stores of other programs, whose operator picks one.
		m.Doubt(facts.HarmlessPurpose, at.InConditions().Has("md5* smd5 sha sha1 sha256 sha512 ssha*"))
		// A fast hash inside a slow one is how old hashes are kept in use. HTTP's digest scheme hashes a realm with the password.
		m.Doubt(facts.Legacy, isInsideSlowHash(at))
		m.Doubt(facts.HarmlessPurpose, at.InStatement().Has("realm") && at.InStatement().Has("md5"))
		// The file's own slow hash is what new passwords get.
		m.Doubt(facts.Legacy, m.Matcher == "" && at.FileMentions("bcrypt* scrypt argon2*") && at.FileMentions("legacy"))
		m.Doubt(facts.Legacy, m.Doubts == 0 && clue.Mentions(f, "legacy", "old") && onlyVerifies(f, at))
		// Few rounds that are one side of a choice are there to speed up tests.
		m.Doubt(facts.BySetting, m.Matcher != "" && at.Call != nil && slices.ContainsFunc(at.Call.Args, func(arg ir.Arg) bool {
			variable, isVariable := arg.Value.(*ir.Name)
			return isVariable && len(f.Facts().Of(variable).Constants) > 1 && (at.Func == nil || at.Func.ParamIndex(ir.LastName(variable)) < 0)
		}))
		// Code that is named for a scheme is one of several, or speaks a protocol. A signature is no stored password.
		isNamedForIt := (at.InNames() + words.Of(path.Base(f.Path))).Has("md5* smd5 ssha*") && at.Class != nil
		m.Doubt(facts.Deliberate, m.Doubts == 0 && isNamedForIt)
		m.Doubt(facts.HarmlessPurpose, m.Matcher == "" && at.Func != nil && words.Of(at.Func.Name).Has("signature signing_key"))
		// An algorithm that the caller names is the stored hash's, or an operator's choice.
		m.Doubt(facts.BySetting, m.Matcher == "" && words.Of(m.Sink).EndsIn("get_instance create_hash hashlib_new") && len(m.Values) != 1)
		return true
	})
}

func hashesPassword(f *check.File, at clue.Place) bool {
	if (at.InStatement() + at.InNames()).Has("pwned hibp breach* hmac pbkdf2* bcrypt scrypt argon2* cache* scram fingerprint") {
		return false
	}
	if at.Func != nil && goesOnToSlowHash(at) && !at.InStatement().Has("md5 sha1") {
		// Hashing first is how a long password is fitted to bcrypt.
		return false
	}
	if at.BodyHas("secure_compare compare_digest timing_safe_equal constant_time_compare") && at.BodyHas("env environ getenv") &&
		at.Call != nil && at.Func != nil && strings.Count(at.File.Source(at.Func), at.File.Source(at.Call.Fn)) > 1 {
		// A password and a setting are both hashed only to make them as long as each other.
		return false
	}
	given, holder := hashed(at)
	if slices.ContainsFunc(given, func(e ir.Expr) bool { return holdsPassword(f.Facts(), e) }) {
		return true
	}
	if at.InStatement().Has("token* key") {
		return false
	}
	target := words.Of(holder)
	if words.IsPassword(holder) || target.Has("password passwd pwd pw") && target.Has("hash*") || target.Has("password passwd pass") && target.EndsIn("new old") {
		return true
	}
	if at.Func == nil {
		return false
	}
	name := words.Of(at.Func.Name)
	return name.Has("password passwd pwd pw") && name.Has("hash* encrypt* encode digest") && !name.Has("token*")
}

func isInsideSlowHash(at clue.Place) bool {
	return at.Call != nil && slices.ContainsFunc(outline.Starting[*ir.Call](at.File, at.Statement), func(outer *ir.Call) bool {
		return outer != at.Call && outer.Contains(at.Call.Span) && words.Of(ir.Dotted(outer)).Has("password_hash password_verify bcrypt* scrypt argon2*")
	})
}

// goesOnToSlowHash reports whether a function uses a slow hash, or compares in a file that does.
func goesOnToSlowHash(at clue.Place) bool {
	const slow = "bcrypt* scrypt argon2* rounds"
	return at.BodyMentions(slow) || at.BodyMentions("compare") && !at.BodyMentions("compare_digest") && at.FileMentions(slow)
}

// holdsPassword reports whether an expression has a password in it, or a variable that was joined from one.
func holdsPassword(known facts.Table, e ir.Expr) bool {
	return len(clue.Passwords(e)) > 0 || clue.Holds(e, func(x ir.Expr) bool {
		return slices.ContainsFunc(known.Of(x).Definitions, func(given ir.Expr) bool {
			_, isCall := given.(*ir.Call)
			return !isCall && len(clue.Passwords(given)) > 0
		})
	})
}

// hashed returns what is fed to the hash that is made at a place, there or through
// the variable that holds it, and that variable's name.
func hashed(at clue.Place) (given []ir.Expr, holder string) {
	if at.Call == nil {
		return nil, ""
	}
	for _, a := range outline.Starting[*ir.Assign](at.File, at.Statement) {
		if at.Statement.Contains(a.Span) && a.Contains(at.Call.Span) {
			holder = ir.LastName(a.Target)
		}
	}
	for _, call := range outline.Starting[*ir.Call](at.File, at.Near()) {
		method, isMethod := call.Fn.(*ir.Member)
		feeds := isMethod && words.OneOf(method.Name, "update digest Write Sum hashString hashBytes") &&
			(method.X.Pos().Contains(at.Call.Span) || holder != "" && ir.LastName(method.X) == holder)
		writes := ir.LastName(call) == "WriteString" && len(call.Args) == 2 && holder != "" && ir.LastName(call.Args[0].Value) == holder
		if call == at.Call || feeds || writes {
			for _, arg := range call.Args {
				given = append(given, arg.Value)
			}
		}
	}
	return given, holder
}
