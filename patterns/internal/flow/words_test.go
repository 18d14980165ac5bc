package flow

import (
	"testing"

	"lookover/patterns/internal/words"
)

func TestTheQuickTestPassesEveryCredential(t *testing.T) {
	for _, name := range []string{
		"password", "PASSWD", "passphrase", "clientSecret", "apikey", "cvv", "ssn", "card_number", "creditCard",
		"API_KEY_", "access_token", "token", "jwt", "pwd", "Authorization",
	} {
		if credentialLikeness(words.Split(name)) == unlike || !endsLikeCredential(name) {
			t.Errorf("%s is not taken for a credential", name)
		}
	}
	if endsLikeCredential("count") || endsLikeCredential("_") {
		t.Error("an ordinary name passes the quick test")
	}
}
