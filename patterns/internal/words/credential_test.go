package words

import "testing"

func TestCredentialOf(t *testing.T) {
	for name, want := range map[string]Credential{
		"PGPASSWORD": Password, "spring.datasource.password": Password, "smtpPass": Password, "valid_password": Password,
		"clientSecret": Secret, "AWS_SECRET_KEY": Secret, "X-API-Key": Token, "accessTokenValue": Token, "WEATHER_KEY": SomeKey,
		"SECRET_KEY_BASE": SigningKey, "jwtSecret": SigningKey, "AESKey": SigningKey, "AES256KEY": SigningKey,
		"passwordLabel": NoCredential, "bypass": NoCredential, "renderPass": NoCredential, "publicKey": NoCredential,
		"cacheKey": NoCredential, "nextPageToken": NoCredential, "isSecret": NoCredential, "hashed_password": NoCredential, "": NoCredential,
	} {
		if got := CredentialOf(name); got != want {
			t.Errorf("%s is of kind %d, want %d", name, got, want)
		}
	}
}

func TestIsPassword(t *testing.T) {
	for name, want := range map[string]bool{
		"password2": true, "new_pass": true, "passwordBytes": true, "password_input": true, "existingPassword": true, "pw": true,
		"password_hash": false, "encodedPassword": false, "has_password": false, "firstPass": false, "secret": false, "": false,
	} {
		if IsPassword(name) != want {
			t.Errorf("IsPassword(%q) is %t", name, !want)
		}
	}
}

func TestConfidential(t *testing.T) {
	for want, names := range map[Likeness][]string{
		Like: {
			"password", "PASSWD", "passphrase", "clientSecret", "apikey", "cvv", "ssn", "card_number", "creditCard", "API_KEY_", "access_token",
		},
		Perhaps: {"token", "jwt", "pwd", "Authorization"},
		Unlike:  {"count", "_", "hashed_password", "has_secret", "page_token", "cache_key"},
	} {
		for _, name := range names {
			if got := Confidential(name); got != want {
				t.Errorf("%s has likeness %d, want %d", name, got, want)
			}
		}
	}
}
