package words

import (
	"strings"
	"testing"
)

// A long list and a long text are searched in different ways, which must agree.
func TestHas(t *testing.T) {
	const list = "user api_key\n\tadmin* id"
	for text, want := range map[string]bool{
		"user": true, "currentUser": true, "users": false, "apiKey": true, "api": false, "key": false, "api_keys": false,
		"administrator": true, "sysadmin": false, "adm": false, "ID": true, "valid": false, "": false,
	} {
		short, long := Of(text), Of(text+strings.Repeat(" x", len(list)))
		if short.Has(list) != want || long.Has(list) != want {
			t.Errorf("%q: %v alone and %v in a long text, want %v", text, short.Has(list), long.Has(list), want)
		}
	}
}

func TestSplit(t *testing.T) {
	for name, want := range map[string]string{
		"dbHost": "db host", "DB_HOST": "db host", "HTTPServer2go": "http server2go", "__init__": "init",
		"größeÄnderung": "größe änderung", "a.b-c d": "a b c d", "md5Sum": "md5 sum", "sha1ID": "sha1id", "_": "", "a\xffB": "a b",
	} {
		if got := strings.Join(Split(name), " "); got != want {
			t.Errorf("%q: words %q, want %q", name, got, want)
		}
	}
}
