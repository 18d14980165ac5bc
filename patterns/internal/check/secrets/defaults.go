package secrets

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/words"
)

// This file tells a password that someone chose from one that a product ships with. The second leaks nothing.

// isPublishedDefault reports whether a value that is no key was plainly never meant as a secret.
func isPublishedDefault(f *check.File, c candidate) bool {
	if c.role == signingKey || isRandom(c.value) || c.use == compared {
		return false
	}
	switch {
	case c.value == "changeit": // Java's key stores all come with it.
		return true
	case c.use == passed:
		return words.Of(c.name).Has("default init initial") && isUnchosen(f, c.value)
	case isStoreDefault(f, c) || isProductsName(f, c):
		return true
	case f.Code == nil:
		return isShipped(f, c.value) || isAfterProduct(f, c.value) || isRoleDefault(f.Path)
	}
	return isUnchosen(f, c.value) && (words.Of(c.name).Has("default init initial") || nameHas(f.Path, "default defaults"))
}

// isShipped reports whether a password in a file that is no code is one that the product comes with.
func isShipped(f *check.File, value string) bool {
	return !isOwnersFile(f.Path) && isUnchosen(f, value)
}

// isRoleDefault reports whether a file has the values that an Ansible role falls back to, which each inventory replaces.
func isRoleDefault(file string) bool {
	return path.Base(path.Dir(file)) == "defaults" && words.OneOf(path.Base(file), "main.yml main.yaml")
}

// isOwnersFile reports whether a file holds the settings of one running system.
func isOwnersFile(file string) bool {
	return nameHas(file, "prod production staging") || path.Base(file) == ".env" && !nameHas(path.Dir(file), "docker compose")
}

// isAfterProduct reports whether a value only adds a stock ending to a name that stands beside it, as "Shop12345" and "shop2_pass" do.
// The value's own line must name a credential.
func isAfterProduct(f *check.File, value string) bool {
	if isOwnersFile(f.Path) || strings.ContainsAny(value, "!@#$%^&*+") {
		return false
	}
	stem := strings.TrimRight(value, "0123456789")
	parts := slices.DeleteFunc(words.Split(stem), func(word string) bool { return words.OneOf(word, "pass password passwd pw pwd secret") })
	return strings.HasPrefix("1234567890", value[len(stem):]) && len(parts) > 0 &&
		!slices.ContainsFunc(parts, func(word string) bool { return !namesSomethingElse(f, word) })
}

// lookalikes turns the digits and marks that stand for letters back into them.
var lookalikes = strings.NewReplacer("4", "a", "@", "a", "5", "s", "$", "s", "0", "o")

// isUnchosen reports whether a value is a stock password, the name of something beside it, or plain words about being a password.
func isUnchosen(f *check.File, value string) bool {
	spelled := lookalikes.Replace(strings.ToLower(value))
	isPlain := isName(value) && !hasDigit(value)
	return spelled == "password" || strings.HasPrefix("1234567890", value) || isCommonPassword(strings.TrimRight(value, "123")) ||
		isPlain && (namesSomethingElse(f, value) || nameHas(value, "password secret"))
}

// isStoreDefault reports whether a stock word is what a client tries on a store. It opens nothing: the store has the last word.
func isStoreDefault(f *check.File, c candidate) bool {
	said := words.Of(c.name) + wordsBefore(f, c.span)
	isClients := c.use == fallback || c.use == configured && words.OneOf(f.Language, "yaml properties") && strings.Contains(c.name, ".")
	isLocalStores := c.use == configured && only(c.value, "abcdefghijklmnopqrstuvwxyz123456") &&
		!nameHas(f.Path, deployed) && clue.Mentions(f, "jdbc:", "r2dbc:") && clue.Mentions(f, "//localhost", "//127.0.0.1", ":h2:")
	isStocked := isStock(f, c.value) || only(c.value, "123456789")
	return c.role == password && (isClients && said.Has(stores+" datasource jdbc ldap") && isStocked || isLocalStores)
}

// isProductsName reports whether a setting's password is only the name of the service, its user or its database.
func isProductsName(f *check.File, c candidate) bool {
	isSetting := c.use == fallback || c.use == configured || c.use == assigned && isConstantName(c.name)
	isWord := only(c.value, "abcdefghijklmnopqrstuvwxyz") && !isCommonPassword(c.value)
	return c.role == password && isSetting && isWord && !nameHas(f.Path, deployed) && (c.value == "password" || namesSomethingElse(f, c.value))
}
