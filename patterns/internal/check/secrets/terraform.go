package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

// inTerraform adds the credentials that only their block names: a variable's default, and what is put in a secret store.
func inTerraform(f *check.File, found []candidate) []candidate {
	parsed := f.Terraform()
	if parsed == nil {
		return found
	}
	if check.Holds(f.Text, "kubernetes_ kubectl_ helm_release") {
		// Beside Kubernetes, a "secret key" that is plain words is the name of a Secret's entry.
		found = slices.DeleteFunc(found, func(c candidate) bool {
			return words.Of(c.name).Has("secret") && words.Of(c.name).EndsIn("key") && isName(c.value) && !strings.Contains(c.value, "secret")
		})
	}
	for _, b := range parsed.Blocks {
		if _, at, ok := b.Literal("secret_key"); ok && b.Kind == "provider" {
			if i := slices.IndexFunc(found, func(c candidate) bool { return at.Contains(c.span) }); i >= 0 {
				found[i].role = secret // It opens an account, and signs nothing of the project's.
			}
		}
		c := candidate{name: b.Name, role: words.CredentialOf(b.Name), use: configured}
		argument := storedArgument(b)
		if b.Kind == "variable" {
			argument = "default"
		} else if c.role == noRole {
			c.role = someKey // A store also holds hosts and users' names, so the value must look random.
		}
		var isText bool
		if c.value, c.span, isText = b.Literal(argument); isText && c.role != noRole && !strings.Contains(c.value, "\n") {
			found = append(found, c)
		}
	}
	return found
}

// storedArgument returns the argument that a resource puts in a secret store, or "".
func storedArgument(b *terraform.Block) string {
	switch kind, _, _ := b.Literal("type"); {
	case b.Type == "aws_secretsmanager_secret_version":
		return "secret_string"
	case b.Type == "google_secret_manager_secret_version":
		return "secret_data"
	case b.Type == "azurerm_key_vault_secret", b.Type == "aws_ssm_parameter" && kind == "SecureString":
		return "value"
	}
	return ""
}
