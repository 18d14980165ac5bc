package cloud

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

func awsJudge(kind string) func(*resource) {
	switch kind {
	case "security_group", "default_security_group":
		return func(r *resource) { r.judgeIngress(r.Get("ingress")) }
	case "vpc_security_group_ingress_rule":
		return func(r *resource) { r.judgeIngress(r.Value) }
	case "security_group_rule":
		return judgeGroupRule
	case "lightsail_instance_public_ports":
		return func(r *resource) { r.judgeIngress(r.Get("port_info")) }
	case "s3_bucket", "s3_bucket_acl":
		return judgeBucket
	case "db_instance", "rds_cluster_instance", "redshift_cluster", "redshiftserverless_workgroup", "lightsail_database":
		return judgePublicAddress
	case "db_snapshot", "db_cluster_snapshot":
		return judgeSnapshot
	case "iam_role_policy_attachment", "iam_user_policy_attachment", "iam_policy_attachment":
		return func(r *resource) { r.judgeAttached(r.Get("policy_arn")) }
	case "lambda_permission":
		return judgeInvoker
	case "iam_role":
		return judgeRole
	case "iam_policy", "iam_role_policy", "iam_user_policy", "iam_group_policy", "s3_bucket_policy", "sqs_queue", "sqs_queue_policy",
		"sns_topic", "sns_topic_policy", "kms_key", "kms_key_policy", "secretsmanager_secret", "secretsmanager_secret_policy",
		"ecr_repository_policy", "dynamodb_resource_policy", "opensearch_domain", "opensearch_domain_policy",
		"elasticsearch_domain", "elasticsearch_domain_policy":
		return func(r *resource) { r.judgePolicy(r.Get("policy", "access_policies")) }
	}
	return nil
}

func judgeGroupRule(r *resource) {
	if r.Get("type").Is("ingress") {
		r.judgeIngress(r.Value)
	}
}

var sourceRanges = []string{"cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6", "cidrs"}

func (r *resource) judgeIngress(rules terraform.Value) {
	for _, rule := range rules.Each() {
		if world, ok := findWorld(rule, sourceRanges...); ok {
			r.admitsRange(rule, world)
		}
	}
}

func (r *resource) admitsRange(rule, world terraform.Value) {
	first, hasFirst := rule.Get("from_port").Int()
	last, hasLast := rule.Get("to_port").Int()
	switch protocol := rule.Get("protocol", "ip_protocol"); {
	case protocol.Is("-1", "all"):
		r.admits(rule, world, everyPort)
	case (protocol.Is("tcp", "6") || !protocol.IsSet()) && hasFirst && hasLast:
		r.admits(rule, world, ports{first, last})
	}
}

func judgeBucket(r *resource) {
	r.judgePolicy(r.Get("policy"))
	if acl, ok := r.Get("acl").FindAny("public-read", "public-read-write", "authenticated-read"); ok {
		r.opensBucket(acl, acl.Is("public-read-write"), "ignore_public_acls", "block_public_acls")
	}
	grants := r.Get("grant").Each()
	for _, policy := range r.Get("access_control_policy").Each() {
		grants = append(grants, policy.Get("grant").Each()...)
	}
	for _, grant := range grants {
		for _, grantee := range append(grant.Get("grantee").Each(), grant) {
			if everyone, ok := grantee.Get("uri").Find(func(uri string) bool { return strings.Contains(uri, "/groups/global/") }); ok {
				_, writes := grant.Get("permission", "permissions").FindAny("WRITE", "WRITE_ACP", "FULL_CONTROL")
				r.opensBucket(everyone, writes, "ignore_public_acls", "block_public_acls")
			}
		}
	}
}

// opensBucket reports a public bucket, unless one of some settings of its public access block overrules that. It may return nil.
func (r *resource) opensBucket(cause terraform.Value, writes bool, overruling ...string) *flaw {
	for _, block := range append(r.neighbours("aws_s3_bucket_public_access_block", "aws_s3_bucket"), r.Value) {
		if slices.ContainsFunc(overruling, func(setting string) bool { return block.Get(setting).Is("true") }) {
			return nil
		}
	}
	isPublished := func(by string) bool { return len(r.near(by, "aws_s3_bucket")) > 0 }
	return r.opensStorage(cause, writes, r.servesWebsite("aws_s3_bucket") ||
		isPublished("aws_s3_bucket_website_configuration") || isPublished("aws_cloudfront_distribution"))
}

func (r *resource) servesWebsite(bucketType string) bool {
	return slices.ContainsFunc(append(r.neighbours(bucketType, ""), r.Value), func(bucket terraform.Value) bool { return !bucket.Get("website").IsEmpty() })
}

func judgePublicAddress(r *resource) {
	if public, ok := r.Get("publicly_accessible").FindAny("true"); ok {
		f := r.report(publicDatabase, public, medium, "gives the database an address on the internet, so only a firewall rule keeps strangers from it.")
		f.Doubt(facts.Checked, r.isFenced())
	}
}

// isFenced reports whether a resource's security groups are in its module, and have rules that all name their sources.
func (r *resource) isFenced() bool {
	rules := slices.Concat(r.neighbours("aws_security_group_rule", "aws_security_group"),
		r.neighbours("aws_vpc_security_group_ingress_rule", "aws_security_group"))
	for _, group := range r.neighbours("aws_security_group", "") {
		rules = append(rules, group.Get("ingress").Each()...)
	}
	rules = slices.DeleteFunc(rules, func(rule terraform.Value) bool { return rule.Get("type").Is("egress") })
	return len(rules) > 0 && !slices.ContainsFunc(rules, func(rule terraform.Value) bool {
		_, isOpen := findWorld(rule, sourceRanges...)
		return isOpen
	})
}

func judgeSnapshot(r *resource) {
	if everyone, ok := r.Get("shared_accounts").FindAny("all"); ok {
		r.report(publicDatabase, everyone, high, "lets every AWS account restore this snapshot, and read the data.")
	}
}

// judgeInvoker leaves a function's URL alone, which is made to be public.
func judgeInvoker(r *resource) {
	isNarrowed := r.Get("source_arn", "source_account", "principal_org_id", "invoked_via_function_url").IsSet()
	if anyone, ok := r.Get("principal").FindAny("*"); ok && !isNarrowed && r.Get("action").Is("lambda:InvokeFunction", "lambda:*") &&
		len(r.near("aws_lambda_function_url", "aws_lambda_function")) == 0 {
		r.report(openPolicy, anyone, high, "lets any AWS account in the world run the function, as nothing says who is meant.")
	}
}

func judgeRole(r *resource) {
	r.judgePolicy(r.Get("assume_role_policy"))
	r.judgeAttached(r.Get("managed_policy_arns"))
	for _, inline := range r.Get("inline_policy").Each() {
		r.judgePolicy(inline.Get("policy"))
	}
}

func (r *resource) judgeAttached(policies terraform.Value) {
	isAdministrators := func(arn string) bool { return strings.HasSuffix(arn, ":aws:policy/AdministratorAccess") }
	if policy, ok := policies.Find(isAdministrators); ok {
		r.grantsAll(policy, "attaches AdministratorAccess, so whoever gets hold of this identity controls the whole account.")
	}
	for _, policy := range policies.Each() {
		const wholeServices = "IAMFullAccess AmazonS3FullAccess AmazonDynamoDBFullAccess SecretsManagerReadWrite"
		if _, name, _ := strings.Cut(policy.Text, ":aws:policy/"); words.OneOf(name, wholeServices) {
			message := "attaches " + name + ", which allows that service's actions on every resource of the account, not on those that it needs."
			r.report(wildcardPermission, policy, medium, message).Doubt(facts.Deliberate, r.names().Has(administrators))
		}
	}
}

// administrators are the words for those who are meant to be allowed everything: people in charge, and what applies Terraform.
const (
	purposes       = "break_glass breakglass emergency terraform* tofu opentofu tf tfc atlantis spacelift bootstrap* provision*"
	administrators = "admin* owner* superuser* " + purposes
)

// grantsAll reports a provider's own role that allows everything.
func (r *resource) grantsAll(role terraform.Value, message string, holders ...terraform.Value) {
	// A grant is often named after the role, which says nothing of its purpose.
	holder := r.subjects(append(holders, r.Get("user"))...)
	if r.block.Type == "aws_iam_role" {
		holder = r.names()
	}
	r.report(wildcardPermission, role, medium, message).Doubt(facts.Deliberate, holder.Has(administrators) || words.Of(r.block.Name).Has(purposes))
}
