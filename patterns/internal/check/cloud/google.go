package cloud

import (
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

func googleJudge(kind string) func(*resource) {
	switch kind {
	case "compute_firewall":
		return judgeFirewall
	case "compute_firewall_policy_rule", "compute_network_firewall_policy_rule", "compute_region_network_firewall_policy_rule":
		return judgeFirewallPolicy
	case "sql_database_instance":
		return judgeAuthorisedNetworks
	case "storage_bucket_acl", "storage_default_object_acl", "storage_bucket_access_control", "storage_default_object_access_control":
		return judgeStorageACL
	case "bigquery_dataset", "bigquery_dataset_access":
		return judgeDataset
	}
	subject, form, _ := strings.Cut(kind, "_iam_")
	const guarded = "project folder organization service_account secret_manager_secret kms_crypto_key kms_key_ring " +
		"pubsub_topic pubsub_subscription artifact_registry_repository storage_bucket bigquery_dataset bigquery_table"
	if words.OneOf(form, "member binding policy") && words.OneOf(subject, guarded) {
		return func(r *resource) { r.judgeBindings(subject) }
	}
	return nil
}

func isLiveIngress(r *resource) bool {
	direction, disabled := r.Get("direction"), r.Get("disabled")
	return (!direction.IsSet() || direction.Is("INGRESS")) && !disabled.Is("true")
}

func judgeFirewall(r *resource) {
	if world, ok := findWorld(r.Value, "source_ranges"); ok && isLiveIngress(r) {
		r.admitsProtocols(world, r.Get("allow"))
	}
}

func judgeFirewallPolicy(r *resource) {
	for _, match := range r.Get("match").Each() {
		if world, ok := findWorld(match, "src_ip_ranges"); ok && isLiveIngress(r) && r.Get("action").Is("allow") {
			r.admitsProtocols(world, match.Get("layer4_configs"))
		}
	}
}

func (r *resource) admitsProtocols(world, allowed terraform.Value) {
	for _, rule := range allowed.Each() {
		switch listed := rule.Get("ports"); {
		case !rule.Get("protocol", "ip_protocol").Is("tcp", "6", "all"):
		case listed.IsEmpty():
			r.admits(rule, world, everyPort)
		default:
			r.admitsListed(rule, world, listed)
		}
	}
}

func judgeAuthorisedNetworks(r *resource) {
	for _, settings := range r.Get("settings").Each() {
		for _, ip := range settings.Get("ip_configuration").Each() {
			for _, network := range ip.Get("authorized_networks").Each() {
				if world, ok := findWorld(network, "value"); ok && !ip.Get("ipv4_enabled").Is("false") {
					r.opensDatabase(world)
				}
			}
		}
	}
}

// isEveryone takes in those who are signed in, as anyone can make a Google account.
func isEveryone(member string) bool { return words.OneOf(member, "allUsers allAuthenticatedUsers") }

func judgeStorageACL(r *resource) {
	if acl, ok := r.Get("predefined_acl", "default_acl").FindAny("publicRead", "publicReadWrite", "authenticatedRead"); ok {
		r.opensGoogleBucket(acl, acl.Is("publicReadWrite"))
	}
	if everyone, ok := r.Get("entity").Find(isEveryone); ok {
		r.opensGoogleBucket(everyone, r.Get("role").Is("WRITER", "OWNER"))
	}
	for _, entry := range r.Get("role_entity").Each() {
		if role, entity, _ := strings.Cut(entry.Text, ":"); isEveryone(entity) {
			r.opensGoogleBucket(entry, role != "READER")
		}
	}
}

func (r *resource) opensGoogleBucket(cause terraform.Value, writes bool) {
	for _, bucket := range r.neighbours("google_storage_bucket", "") {
		if bucket.Get("public_access_prevention").Is("enforced") {
			return
		}
	}
	r.opensStorage(cause, writes, r.servesWebsite("google_storage_bucket") ||
		len(r.near("google_compute_backend_bucket", "google_storage_bucket")) > 0)
}

func judgeDataset(r *resource) {
	for _, access := range append(r.Get("access").Each(), r.Value) {
		if everyone, ok := access.Get("special_group", "iam_member").Find(isEveryone); ok {
			r.opensDataset(everyone)
		}
	}
}

func (r *resource) opensDataset(everyone terraform.Value) {
	f := r.report(publicDatabase, everyone, medium, "lets anyone with a Google account query the data.")
	f.Doubt(facts.HarmlessPurpose, r.names(r.Get("dataset_id")).Has("public open"))
}

func (r *resource) judgeBindings(subject string) {
	bindings := []terraform.Value{r.Value}
	for _, policy := range r.neighbours("google_iam_policy", "") {
		bindings = append(bindings, policy.Get("binding").Each()...)
	}
	for _, binding := range bindings {
		role, members := binding.Get("role"), binding.Get("member", "members")
		everyone, isPublic := members.Find(isEveryone)
		switch {
		case isPublic && subject == "storage_bucket":
			r.opensGoogleBucket(everyone, role.IsKnown() && words.Of(role.Text).EndsIn("admin owner writer creator user editor"))
		case isPublic && strings.HasPrefix(subject, "bigquery"):
			r.opensDataset(everyone)
		case subject == "artifact_registry_repository" && (!role.IsKnown() || words.Of(role.Text).EndsIn("reader")):
		case isPublic:
			r.report(openPolicy, everyone, high, "gives a role to everyone on the internet.")
		case words.OneOf(subject, "project folder organization") && binding.Get("condition").IsEmpty():
			r.judgeBasicRole(role, members, subject)
		}
	}
}

// judgeBasicRole leaves people alone: someone has to own a project.
func (r *resource) judgeBasicRole(roles, members terraform.Value, subject string) {
	role, isBasic := roles.FindAny("roles/owner", "roles/editor")
	for _, member := range members.Each() {
		// Google makes its own agent for the APIs an editor, and needs it so.
		if strings.HasSuffix(member.Text, "@cloudservices.gserviceaccount.com") {
			continue
		}
		if isBasic && (strings.HasPrefix(member.Text, "serviceAccount:") || strings.HasPrefix(member.Text, "google_service_account.")) {
			r.grantsAll(role, "gives a service account `"+role.Text+"`, so whoever gets hold of it can change nearly all of the "+subject+".", member)
			return
		}
	}
}
