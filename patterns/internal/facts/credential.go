package facts

// The labels of calls that are given a credential. They name its kind and its place among the arguments.
const (
	// A key signs or encrypts.
	KeyFirst  = "key-first"
	KeySecond = "key-second"
	// A password logs in, or is hashed to be stored.
	PasswordFirst  = "password-first"
	PasswordSecond = "password-second"
	PasswordThird  = "password-third"
	// SecretOption takes a key in an option called secret or secret_key, and KeyOption in one called key or keys.
	SecretOption = "secret-option"
	KeyOption    = "key-option"
)
