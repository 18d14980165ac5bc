package cloud

import (
	"net/netip"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

func azureJudge(kind string) func(*resource) {
	switch kind {
	case "network_security_group":
		return func(r *resource) { r.judgeSecurityRules(r.Get("security_rule")) }
	case "network_security_rule":
		return func(r *resource) { r.judgeSecurityRules(r.Value) }
	case "storage_container":
		return judgeContainer
	case "mssql_firewall_rule", "sql_firewall_rule", "postgresql_firewall_rule", "postgresql_flexible_server_firewall_rule",
		"mysql_firewall_rule", "mysql_flexible_server_firewall_rule", "mariadb_firewall_rule", "redis_firewall_rule",
		"synapse_firewall_rule", "cosmosdb_postgresql_firewall_rule":
		return judgeDatabaseFirewall
	case "role_definition":
		return judgeRoleDefinition
	case "role_assignment":
		return judgeAssignment
	}
	return nil
}

func isAnySource(prefix string) bool {
	return words.OneOf(strings.ToLower(prefix), "* internet any") || isWorld(prefix)
}

func (r *resource) judgeSecurityRules(rules terraform.Value) {
	for _, rule := range rules.Each() {
		if !rule.Get("direction").Is("Inbound") || !rule.Get("access").Is("Allow") || !rule.Get("protocol").Is("Tcp", "*") ||
			!rule.Get("source_application_security_group_ids").IsEmpty() {
			continue
		}
		for _, key := range []string{"source_address_prefix", "source_address_prefixes"} {
			if world, ok := rule.Get(key).Find(isAnySource); ok {
				r.admitsListed(rule, world, rule.Get("destination_port_range"))
				r.admitsListed(rule, world, rule.Get("destination_port_ranges"))
			}
		}
	}
}

func judgeContainer(r *resource) {
	for _, account := range r.neighbours("azurerm_storage_account", "") {
		if account.Get("allow_nested_items_to_be_public", "allow_blob_public_access").Is("false") {
			return
		}
	}
	if access, ok := r.Get("container_access_type").FindAny("blob", "container"); ok {
		r.opensStorage(access, false, false)
	}
}

// judgeDatabaseFirewall passes over 0.0.0.0 to 0.0.0.0, which stands for Azure's own services.
func judgeDatabaseFirewall(r *resource) {
	end := r.Get("end_ip_address", "end_ip")
	first, firstErr := netip.ParseAddr(r.Get("start_ip_address", "start_ip").Text)
	last, lastErr := netip.ParseAddr(end.Text)
	const halfOfAll = 127
	if firstErr == nil && lastErr == nil && first.Is4() && last.Is4() && int(last.As4()[0])-int(first.As4()[0]) >= halfOfAll {
		r.opensDatabase(end)
	}
}

func judgeRoleDefinition(r *resource) {
	for _, permissions := range r.Get("permissions").Each() {
		if all, ok := permissions.Get("actions").FindAny("*"); ok && permissions.Get("not_actions").IsEmpty() {
			f := r.report(wildcardPermission, all, high, "allows every action, so whoever has this role can also give out any other.")
			f.Doubt(facts.Deliberate, r.names().Has(administrators))
		}
	}
}

func judgeAssignment(r *resource) {
	scope := r.Get("scope").Text
	isSubscription := strings.Contains(scope, "azurerm_subscription.") || strings.HasPrefix(scope, "/subscriptions/") && strings.Count(scope, "/") == 2
	isForPeople := words.Of(r.Get("principal_id").Text).Has("azuread_user azuread_group") || r.Get("principal_type").Is("User", "Group")
	if role, ok := r.Get("role_definition_name").FindAny("Owner"); ok && isSubscription && !isForPeople && !r.Get("condition").IsSet() {
		// Most are named after the role, which says nothing of their purpose.
		f := r.report(wildcardPermission, role, medium, "makes an identity Owner of the whole subscription, so whoever gets hold of it controls all that is there.")
		f.Doubt(facts.Deliberate, words.Of(r.Get("principal_id").Text).Has(administrators))
	}
}
