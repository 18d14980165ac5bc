package cloud

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

// statement is one of an AWS policy, in JSON or in a policy document's blocks.
type statement struct {
	effect, actions, resources terraform.Value
	// excepted are the actions that it leaves out of all.
	excepted   terraform.Value
	principals []terraform.Value
	conditions []condition
}

// condition has an empty key if that is unknown.
type condition struct {
	key    string
	values terraform.Value
}

func (r *resource) judgePolicy(policy terraform.Value) {
	var statements []statement
	for _, option := range policy.Each() {
		for _, v := range option.Decoded().Get("Statement").Each() {
			statements = append(statements, statementInJSON(v))
		}
	}
	r.judgeStatements(statements)
}

func statementInJSON(v terraform.Value) statement {
	principal, tests := v.Get("Principal"), v.Get("Condition")
	s := statement{effect: v.Get("Effect"), actions: v.Get("Action"), excepted: v.Get("NotAction"), resources: v.Get("Resource")}
	s.principals = slices.Concat(principal.Each(), principal.Get("AWS").Each(), principal.Get("Federated").Each())
	if !tests.IsEmpty() && len(tests.Keys()) == 0 {
		s.conditions = []condition{{}}
	}
	for _, operator := range tests.Keys() {
		test := tests.Get(operator)
		if len(test.Keys()) == 0 {
			s.conditions = append(s.conditions, condition{})
		}
		for _, key := range test.Keys() {
			s.conditions = append(s.conditions, condition{strings.ToLower(key), test.Get(key)})
		}
	}
	return s
}

func judgePolicyDocument(r *resource) {
	isApplied := func(b *terraform.Block) bool { return b.Kind != "resource" || len(r.module.Instances(b)) > 0 }
	if users := r.module.Referrers(r.block); len(users) > 0 && !slices.ContainsFunc(users, isApplied) {
		return
	}
	var statements []statement
	for _, v := range r.Get("statement").Each() {
		s := statement{effect: v.Get("effect"), actions: v.Get("actions"), excepted: v.Get("not_actions"), resources: v.Get("resources")}
		for _, principal := range v.Get("principals").Each() {
			s.principals = append(s.principals, principal.Get("identifiers").Each()...)
		}
		for _, c := range v.Get("condition").Each() {
			s.conditions = append(s.conditions, condition{strings.ToLower(c.Get("variable").Text), c.Get("values")})
		}
		statements = append(statements, s)
	}
	r.judgeStatements(statements)
}

func (s statement) allows() bool { return !s.effect.IsSet() || s.effect.Is("Allow") }

func (r *resource) judgeStatements(statements []statement) {
	// A denial that names no more than the transport takes nothing away from a stranger.
	denies := slices.ContainsFunc(statements, func(s statement) bool { return !s.allows() && (len(s.conditions) == 0 || s.isNarrowed()) })
	isBroad := isForOperators(statements)
	for _, s := range statements {
		before := len(r.flaws)
		switch {
		case !s.allows():
		case len(s.principals) > 0:
			r.judgeTrust(s)
		case len(s.conditions) == 0:
			r.judgePermissions(s, isBroad)
		}
		for i := before; i < len(r.flaws); i++ {
			r.flaws[i].Doubt(facts.Checked, denies)
		}
	}
}

// isNarrowed reports whether a condition may say who is meant.
func (s statement) isNarrowed() bool {
	return slices.ContainsFunc(s.conditions, func(c condition) bool {
		_, anywhere := c.values.Find(isWorld)
		return !anywhere && !words.OneOf(c.key, "aws:securetransport s3:tlsversion") && !strings.HasPrefix(c.key, "s3:x-amz-")
	})
}

// users are the blocks that a policy is in, or that take it.
func (r *resource) users() []*terraform.Block {
	return append([]*terraform.Block{r.block}, r.module.Referrers(r.block)...)
}

func (r *resource) judgePermissions(s statement, isBroad bool) {
	_, onAll := s.resources.FindAny("*")
	if _, onAllBuckets := s.resources.FindAny("arn:aws:s3:::*", "arn:aws:s3:::*/*"); !onAll && !onAllBuckets {
		return
	}
	// A boundary, and the policy of an organisation or an endpoint, only limit what others grant.
	onlyLimits := func(b *terraform.Block) bool {
		return words.Of(b.Type + " " + b.Name).Has("boundary boundaries organizations scp endpoint*")
	}
	if r.names().Has("boundary boundaries") || slices.ContainsFunc(r.users(), onlyLimits) {
		return
	}
	isMeant := r.names().Has(administrators)
	if all, ok := s.actions.FindAny("*", "*:*"); ok && onAll {
		f := r.report(wildcardPermission, all, high, "allows every action on every resource, so whoever gets hold of it controls the whole account.")
		f.Doubt(facts.Deliberate, isMeant)
		// A group holds people, and someone has to run the account.
		f.Doubt(facts.BehindPermission, isMeant && slices.ContainsFunc(r.users(), func(b *terraform.Block) bool { return strings.HasPrefix(b.Type, "aws_iam_group_") }))
	} else if excepted := s.excepted.Each(); len(excepted) > 0 && onAll && !slices.ContainsFunc(excepted, mayKeepIAM) {
		f := r.report(wildcardPermission, excepted[0], high, "allows every action but these on every resource, so whoever has it can grant themselves the rest.")
		f.Doubt(facts.Deliberate, isMeant)
	} else if all, ok := s.actions.FindAny("iam:*", "s3:*", "secretsmanager:*", "kms:*", "dynamodb:*"); ok {
		f := r.report(wildcardPermission, all, medium, "allows `"+strings.ToLower(all.Text)+"` on every resource of the account, not on those that it needs.")
		f.Doubt(facts.Deliberate, isMeant || isBroad)
	} else if action, ok := s.actions.FindAny(escalations...); ok && onAll {
		f := r.report(wildcardPermission, action, medium, "allows `"+action.Text+"` on every identity of the account, so whoever has it can take on the rights of any.")
		f.Doubt(facts.Deliberate, isMeant || isBroad)
	}
}

func mayKeepIAM(action terraform.Value) bool {
	return !action.IsKnown() || action.Is("*") || strings.HasPrefix(strings.ToLower(action.Text), "iam:")
}

// escalations are the actions that give an identity, or what it starts, more rights.
var escalations = []string{
	"iam:PassRole", "iam:AttachRolePolicy", "iam:AttachUserPolicy", "iam:PutRolePolicy", "iam:PutUserPolicy",
	"iam:CreatePolicyVersion", "iam:UpdateAssumeRolePolicy", "iam:CreateAccessKey",
}

// isForOperators reports whether a policy allows more whole services than a program uses, as that of a team or a pipeline does.
func isForOperators(statements []statement) bool {
	const many = 8
	whole := 0
	for _, s := range statements {
		for _, action := range s.actions.Each() {
			if s.allows() && strings.HasSuffix(action.Text, ":*") {
				whole++
			}
		}
	}
	return whole >= many
}

func (r *resource) judgeTrust(s statement) {
	for _, principal := range s.principals {
		switch {
		case principal.Is("*", "arn:aws:iam::*:root") && !s.isNarrowed():
			r.judgePublic(s, principal)
		case s.trustsAnyRepository(principal):
			r.report(openPolicy, principal, high, "trusts GitHub's tokens without naming a repository, so anyone's workflow can assume the role.")
		}
	}
}

func (s statement) trustsAnyRepository(principal terraform.Value) bool {
	const issuer = "token.actions.githubusercontent.com"
	isGitHubs := strings.Contains(principal.Text, issuer) ||
		strings.Contains(principal.Text, "openid_connect_provider.") && words.Of(principal.Text).Has("github")
	return isGitHubs && !slices.ContainsFunc(s.conditions, func(c condition) bool {
		_, anyone := c.values.FindAny("*", "repo:*", "repo:*:*", "repo:*/*", "repo:*/*:*")
		return !anyone && !strings.HasSuffix(c.key, ":aud") && !strings.HasSuffix(c.key, ":iss")
	})
}

func (r *resource) judgePublic(s statement, anyone terraform.Value) {
	service, readsOnly := "", true
	for _, action := range s.actions.Each() {
		prefix, verb, named := strings.Cut(strings.ToLower(action.Text), ":")
		if named && action.IsKnown() {
			service = prefix
		}
		readsOnly = readsOnly && (!action.IsKnown() || named && isReading(verb))
	}
	for _, user := range r.users() {
		if words.Of(user.Type + " " + user.Name).Has("endpoint*") {
			return // Only the network's own machines reach it.
		}
		if kind := strings.Split(user.Type, "_"); service == "" && len(kind) > 1 && user.Kind == "resource" {
			service = kind[1]
		}
	}
	switch service {
	case "s3":
		if f := r.opensBucket(anyone, !readsOnly, "restrict_public_buckets", "block_public_policy"); f != nil {
			f.Doubt(facts.Deliberate, readsOnly && (s.picksObjects() || f.Confidence == medium && r.liftsPolicyBlock()))
		}
	case "es", "opensearch", "elasticsearch", "dynamodb":
		if !r.isGuardedDomain() {
			r.opensDatabase(anyone)
		}
	case "sts", "iam":
		r.report(openPolicy, anyone, high, "lets any AWS account in the world assume the role.")
	case "sqs", "sns", "kms", "secretsmanager", "ecr":
		f := r.report(openPolicy, anyone, high, "lets any AWS account in the world use the resource, as no condition says who is meant.")
		f.Doubt(facts.HarmlessPurpose, readsOnly && service == "ecr")
	}
}

// liftsPolicyBlock reports whether the owner has told AWS in so many words to let the bucket's policy be public.
func (r *resource) liftsPolicyBlock() bool {
	return slices.ContainsFunc(r.neighbours("aws_s3_bucket_public_access_block", "aws_s3_bucket"), func(block terraform.Value) bool {
		return block.Get("block_public_policy").Is("false")
	})
}

// picksObjects reports whether a statement is about some chosen paths of a bucket, and not all of it.
func (s statement) picksObjects() bool {
	resources := s.resources.Each()
	return len(resources) > 0 && !slices.ContainsFunc(resources, func(resource terraform.Value) bool {
		_, key, _ := strings.Cut(resource.Text, "/")
		return key == "" || key == "*"
	})
}

func isReading(verb string) bool {
	return slices.ContainsFunc([]string{"get", "list", "describe", "head", "batchget", "batchcheck"}, func(start string) bool {
		return strings.HasPrefix(verb, start)
	})
}

// isGuardedDomain reports whether a search domain lies in a private network, or has logins of its own.
func (r *resource) isGuardedDomain() bool {
	domains := slices.Concat(r.neighbours("aws_opensearch_domain", ""), r.neighbours("aws_elasticsearch_domain", ""))
	return slices.ContainsFunc(domains, func(domain terraform.Value) bool {
		return !domain.Get("vpc_options").IsEmpty() || !domain.Get("advanced_security_options").IsEmpty()
	})
}
