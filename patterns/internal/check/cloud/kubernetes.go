package cloud

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
)

// installers are the words for programs whose job is to apply or to save any object of a cluster.
const installers = "flux* argo* kustomize helm tiller velero crossplane rancher cattle fleet spinnaker concourse kapp olm terraform* atlantis"

// subject is who a binding gives a role to.
type subject struct{ kind, name string }

// arePeople reports whether a role is only given to named users and groups, some of whom must run the cluster.
func arePeople(holders []subject) bool {
	return len(holders) > 0 && !slices.ContainsFunc(holders, func(s subject) bool {
		return s.kind == "ServiceAccount" || strings.HasPrefix(s.name, "system:")
	})
}

// judgeBinding returns no message for a binding that is no flaw.
func judgeBinding(role string, isClusterWide bool, s subject) (facts.Belief, string) {
	isEveryone := words.OneOf(s.name, "system:anonymous system:unauthenticated system:authenticated system:serviceaccounts")
	where := map[bool]string{true: "the whole cluster", false: "the namespace"}[isClusterWide]
	switch {
	case isEveryone && words.OneOf(role, "cluster-admin admin edit"):
		return facts.Belief{Confidence: high}, "gives `" + role + "` to `" + s.name + "`, so nearly anyone who reaches the API server controls " + where + "."
	case role != "cluster-admin" || !isClusterWide:
	case s.kind == "ServiceAccount" && s.name == "default", strings.HasPrefix(s.name, "system:serviceaccounts:"):
		return facts.Belief{Confidence: high}, "gives cluster-admin to every pod of a namespace, so a flaw in any of them controls the whole cluster."
	case s.kind == "ServiceAccount":
		belief := facts.Belief{Confidence: medium}
		belief.Doubt(facts.Deliberate, words.Of(s.name).Has(installers))
		return belief, "gives cluster-admin to a service account, so a flaw in its pods, or a copy of its token, controls the whole cluster."
	}
	return facts.Belief{}, ""
}

// judgeRule returns no message for a role's rule that is no flaw.
func judgeRule(name string, isClusterWide, isForPeople bool, groups, resources, verbs []string) (facts.Belief, string) {
	// Everything of one extension's group is what its operator needs.
	isBuiltIn := slices.Contains(groups, "*") || slices.Contains(groups, "")
	if !isBuiltIn || !slices.Contains(resources, "*") || !slices.Contains(verbs, "*") {
		return facts.Belief{}, ""
	}
	belief := facts.Belief{Confidence: medium}
	belief.Doubt(facts.Deliberate, isForPeople || words.Of(name).Has(installers))
	where := map[bool]string{true: "the whole cluster", false: "its namespace"}[isClusterWide]
	return belief, "allows every verb on every resource of " + where + ", its Secrets and pods among them."
}

// manifestRoles judges the roles and bindings of Kubernetes manifests, and of lists of them.
func manifestRoles(f *check.File) (matches []check.Match) {
	if f.Language != "yaml" || !check.Holds(f.Text, "roleRef: verbs:") || !check.Holds(f.Text, `cluster-admin system: '*' "*"`) {
		return nil
	}
	var objects []*yamltree.Node
	for _, document := range f.YAML(`cluster-admin system: '*' "*"`) {
		objects = append(append(objects, document), document.Get("items").Written()...)
	}
	holders := map[string][]subject{}
	for _, object := range objects {
		role := object.Get("roleRef", "name").Value
		holders[role] = append(holders[role], manifestSubjects(object)...)
	}
	isForPeople := map[string]bool{}
	for role, subjects := range holders {
		isForPeople[role] = arePeople(subjects)
	}
	for _, object := range objects {
		matches = append(matches, objectRoles(object, isForPeople[object.Get("metadata", "name").Value])...)
	}
	for i, m := range matches {
		matches[i].Doubt(facts.Generated, m.Confidence == medium && f.IsInstallBundle())
	}
	return matches
}

func manifestSubjects(binding *yamltree.Node) (subjects []subject) {
	for _, s := range binding.Get("subjects").Written() {
		subjects = append(subjects, subject{s.Get("kind").Value, s.Get("name").Value})
	}
	return subjects
}

func objectRoles(object *yamltree.Node, isForPeople bool) (matches []check.Match) {
	if version := object.Get("apiVersion").Value; version != "" && !strings.Contains(version, "rbac") && !strings.Contains(version, "openshift") && !strings.Contains(version, "{") {
		return nil // Another system has borrowed the format.
	}
	kind := object.Get("kind").Value
	isClusterWide := strings.HasPrefix(kind, "Cluster")
	add := func(at *yamltree.Node, belief facts.Belief, message string) {
		if message != "" {
			matches = append(matches, check.Match{Match: facts.Match{Span: at.Entry(), Belief: belief, Message: "This " + kind + " " + message}})
		}
	}
	texts := func(n *yamltree.Node) (all []string) {
		for _, item := range n.Scalars() {
			all = append(all, item.Value)
		}
		return all
	}
	switch strings.TrimPrefix(kind, "Cluster") {
	case "RoleBinding":
		role := object.Get("roleRef", "name")
		for _, s := range manifestSubjects(object) {
			belief, message := judgeBinding(role.Value, isClusterWide, s)
			add(role, belief, message)
		}
	case "Role":
		for _, rule := range object.Get("rules").Written() {
			belief, message := judgeRule(object.Get("metadata", "name").Value, isClusterWide, isForPeople,
				texts(rule.Get("apiGroups")), texts(rule.Get("resources")), texts(rule.Get("verbs")))
			add(rule.Get("verbs"), belief, message)
		}
	}
	return matches
}

func kubernetesJudge(kind string) func(*resource) {
	switch kind, isClusterWide := strings.CutPrefix(kind, "cluster_"); kind {
	case "role_binding":
		return func(r *resource) { r.judgeRoleBinding(isClusterWide) }
	case "role":
		return func(r *resource) { r.judgeRoleRules(isClusterWide) }
	}
	return nil
}

func (r *resource) reportRole(cause terraform.Value, belief facts.Belief, message string) {
	if message != "" {
		r.report(clusterAdmin, cause, belief.Confidence, message).Doubts |= belief.Doubts
	}
}

func (r *resource) judgeRoleBinding(isClusterWide bool) {
	for _, reference := range r.Get("role_ref").Each() {
		role := reference.Get("name")
		for _, s := range subjectsOf(r.Value) {
			belief, message := judgeBinding(role.Text, isClusterWide, s)
			r.reportRole(role, belief, message)
		}
	}
}

func subjectsOf(binding terraform.Value) (subjects []subject) {
	for _, s := range binding.Get("subject").Each() {
		subjects = append(subjects, subject{s.Get("kind").Text, s.Get("name").Text})
	}
	return subjects
}

func (r *resource) judgeRoleRules(isClusterWide bool) {
	texts := func(v terraform.Value) (all []string) {
		for _, item := range v.Each() {
			if item.IsKnown() {
				all = append(all, item.Text)
			}
		}
		return all
	}
	var holders []subject
	for _, b := range r.module.Referrers(r.block) {
		for _, binding := range r.module.Instances(b) {
			holders = append(holders, subjectsOf(binding)...)
		}
	}
	for _, rule := range r.Get("rule").Each() {
		belief, message := judgeRule(r.block.Name, isClusterWide, arePeople(holders),
			texts(rule.Get("api_groups")), texts(rule.Get("resources")), texts(rule.Get("verbs")))
		r.reportRole(rule.Get("verbs"), belief, message)
	}
}
