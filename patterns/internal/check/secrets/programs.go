package secrets

import (
	"strings"

	"lookover/patterns/internal/words"
)

// program says which of a program's options hold a password, where their names do not tell.
type program struct {
	// verbs, if any, are the subcommands that have those options.
	verbs string
	// options take the password as the next word, or joined to them.
	options string
	// joined options take it only in the same word: "mysql -p shop" prompts, and opens the database shop.
	joined string
	// separate options take it only as the next word: openssl's -keyout is not its -k.
	separate string
	// pairs take a user and a password, with the separator between them.
	pairs, separator string
	// wraps says that the options end at the first other word, where another command starts.
	wraps bool
	// prompts says that "--password" takes no next word.
	prompts bool
}

// programNamed knows a program by the last part of its path.
func programNamed(word string) (program, string, bool) {
	if strings.HasPrefix(word, "/var/") || strings.HasPrefix(word, "/etc/") || strings.HasPrefix(word, "/run/") {
		return program{}, "", false // the folder of its data
	}
	name := strings.TrimSuffix(word[strings.LastIndexAny(word, `/\`)+1:], ".exe")
	name = strings.TrimPrefix(name, "@") // as a Makefile silences it
	switch name {
	case "mysql", "mysqldump", "mysqladmin", "mysqlimport", "mysqlcheck", "mysqlshow", "mysqlpump", "mysqlbinlog", "mysqlslap", "mysqlsh",
		"mysql_upgrade", "mariadb", "mariadb-dump", "mariadb-admin", "mariadb-import", "mariadb-check":
		return program{joined: "-p", prompts: true}, name, true
	case "psql", "pg_dump", "pg_dumpall", "pg_restore", "pg_basebackup", "createdb", "dropdb", "createuser":
		return program{prompts: true}, name, true
	case "7z", "7za", "7zz", "rar", "unrar":
		return program{joined: "-p"}, name, true
	case "mongo", "mongosh", "mongodump", "mongorestore", "mongoexport", "mongoimport", "cqlsh", "cypher-shell", "rabbitmqadmin":
		return program{options: "-p"}, name, true
	case "sshpass":
		return program{options: "-p", wraps: true}, name, true
	case "docker", "podman", "buildah", "skopeo", "nerdctl", "oras", "crane", "helm", "az", "oc", "cf":
		return program{verbs: "login", options: "-p"}, name, true
	case "redis-cli", "valkey-cli", "keydb-cli", "redis-benchmark":
		return program{options: "-a"}, name, true
	case "sqlcmd", "bcp", "osql", "mosquitto_pub", "mosquitto_sub", "ipmitool", "zip", "unzip":
		return program{options: "-P"}, name, true
	case "ldapsearch", "ldapadd", "ldapmodify", "ldapdelete", "ldappasswd", "ldapwhoami":
		return program{options: "-w"}, name, true
	case "curl":
		return program{pairs: "-u -U --user --proxy-user", separator: ":"}, name, true
	case "http", "https", "xh":
		return program{pairs: "-a --auth", separator: ":"}, name, true
	case "lftp":
		return program{pairs: "-u", separator: ","}, name, true
	case "smbclient", "rpcclient":
		return program{pairs: "-U --user", separator: "%"}, name, true
	case "openssl":
		return program{separate: "-k", pairs: "-pass -passin -passout -password", separator: "pass:"}, name, true
	}
	return program{}, "", false
}

// passwordIn returns the password that an option of the program gives, in its own word or in the next.
func (p program) passwordIn(option, next phrase) (phrase, bool) {
	if p.separate != "" && words.OneOf(option.text, p.separate) {
		return next, true
	}
	for flag := range strings.FieldsSeq(p.joined) {
		if strings.HasPrefix(option.text, flag) {
			return option.from(len(flag)), true
		}
	}
	for flag := range strings.FieldsSeq(p.options) {
		if value, ok := valueOf(flag, option, next); ok {
			return value, true
		}
	}
	for flag := range strings.FieldsSeq(p.pairs) {
		pair, ok := valueOf(flag, option, next)
		if isLastOfCluster(flag, option.text) {
			pair, ok = next, true
		}
		if !ok {
			continue
		}
		// A variable for the user may hold the separator too, as ${USER:-ci} does.
		afterUser := strings.Index(pair.text, "}"+p.separator) + 1
		user, _, found := strings.Cut(pair.text[afterUser:], p.separator)
		if !found || strings.Contains(user, "${") || only(pair.text, "0123456789:") {
			return phrase{}, true
		}
		return pair.from(afterUser + len(user) + len(p.separator)), true
	}
	return phrase{}, false
}

// valueOf reads "-f VALUE", "-fVALUE" and "--flag=VALUE".
func valueOf(flag string, option, next phrase) (phrase, bool) {
	switch rest, ok := strings.CutPrefix(option.text, flag); {
	case !ok:
		return phrase{}, false
	case rest == "":
		return next, true
	case rest[0] == '=':
		return option.from(len(flag) + 1), true
	}
	return option.from(len(flag)), len(flag) == 2
}

// isLastOfCluster reports whether a word is several short options that end in a flag, as -fsSu ends in -u.
func isLastOfCluster(flag, word string) bool {
	return len(flag) == 2 && len(word) > 2 && word[1] != '-' && word[len(word)-1] == flag[1] && only(strings.ToLower(word[1:]), letters)
}

const letters = "abcdefghijklmnopqrstuvwxyz"

// namesPassword reports whether a long option, a property or a variable is called after one.
func namesPassword(name string) bool {
	if !isName(strings.Map(dropDigit, name)) || words.CredentialOf(name) != password || words.OneOf(name, "PWD OLDPWD") {
		return false
	}
	// --no-password and --ask-password are switches.
	return !nameHas(name, "no disabled ask prompt skip with without force generate random print update set stdin expire")
}

func dropDigit(r rune) rune {
	if '0' <= r && r <= '9' {
		return -1
	}
	return r
}
