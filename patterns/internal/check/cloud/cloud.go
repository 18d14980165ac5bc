// Package cloud finds what Terraform and Kubernetes open to the world, or allow
// without limit. It keeps to exposure, and has no checklist of good settings.
package cloud

import (
	"io/fs"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// Checks lists the checks of this package. One evaluation of a file serves them all, so one says which files a change affects.
var Checks = []check.Check{
	{Name: "open-admin-port", Run: about(openPort), Affects: affected},
	{Name: "public-storage", Run: about(publicStorage)},
	{Name: "public-database", Run: about(publicDatabase)},
	{Name: "open-cloud-policy", Run: about(openPolicy)},
	{Name: "wildcard-permission", Run: about(wildcardPermission)},
	{Name: "cluster-admin", Run: func(f *check.File) []check.Match { return slices.Concat(about(clusterAdmin)(f), manifestRoles(f)) }},
}

// topic is the rule that a flaw belongs to.
type topic uint8

const (
	openPort topic = iota
	publicStorage
	publicDatabase
	openPolicy
	wildcardPermission
	clusterAdmin
)

const (
	high   = finding.HighConfidence
	medium = finding.MediumConfidence
)

func about(t topic) check.Func {
	return func(f *check.File) []check.Match {
		if f.Terraform() == nil {
			return nil
		}
		return check.Once(f, reviewTerraform)[t]
	}
}

func affected(project fs.FS, changed string) []string {
	if files, ok := project.(terraform.Files); ok {
		return terraform.Affected(files, changed, mayExpose)
	}
	return nil
}

// resource is one instance of a block, with its arguments.
type resource struct {
	terraform.Value
	block  *terraform.Block
	module *terraform.Module
	// callers are the names of the calls of modules that lead to it.
	callers string
	flaws   []flaw
}

// flaw is something that a resource exposes.
type flaw struct {
	topic topic
	facts.Belief
	message string
	// habit, if set, joins it to the project's other flaws of that kind.
	habit string
	// way is that of the value which causes it, and at is where the finding stands.
	way []terraform.Place
	at  terraform.Place
	// call is set for a flaw that a module has by itself, and that the call only puts to use.
	call *terraform.Block
}

// report notes a flaw. Its message follows the resource's address.
func (r *resource) report(t topic, cause terraform.Value, confidence finding.Confidence, message string) *flaw {
	f := flaw{topic: t, Belief: facts.Belief{Confidence: confidence}, message: "`" + r.block.Address() + "` " + message, way: cause.Way}
	f.at, _ = r.block.Entry(f.way)
	f.Doubt(facts.PerhapsNotLive, cause.Perhaps)
	// The surest flaws are shown all the same, as the comment may be older than they are.
	f.Doubt(facts.Waived, confidence == medium && isWaived(r.block, t))
	r.flaws = append(r.flaws, f)
	return &r.flaws[len(r.flaws)-1]
}

// names returns the words that the resource goes by, with those of the blocks that it is about.
func (r *resource) names(more ...terraform.Value) words.Text {
	return words.Of(r.block.Name) + r.subjects(append(more, r.Get("name"), r.Get("name_prefix"), r.Get("description"))...)
}

// subjects returns the words for what the resource is about.
func (r *resource) subjects(more ...terraform.Value) words.Text {
	names := []string{r.callers}
	for _, v := range append(more, r.Get("bucket"), r.Get("role")) {
		// For Google, the role is what is given, and not who gets it.
		if v.Kind == terraform.Scalar && !strings.HasPrefix(v.Text, "roles/") {
			names = append(names, v.Text)
		}
	}
	for _, b := range r.module.Referenced(r.block) {
		if b.Kind != "variable" && b.Type != r.block.Type { // Such as the bucket that it logs to.
			names = append(names, b.Name)
		}
	}
	return words.Of(strings.Join(names, " "))
}

// near returns the blocks of a type that the resource is or refers to, and those that refer to the same block of another type.
func (r *resource) near(blockType, through string) []*terraform.Block {
	near := []*terraform.Block{r.block}
	if r.block.Kind == "data" {
		near = append(near, r.module.Referrers(r.block)...)
	}
	for _, b := range slices.Clone(near) {
		near = append(near, r.module.Referenced(b)...)
	}
	for _, b := range slices.Clone(near) {
		if b.Type == through && through != "" {
			near = append(near, r.module.Referrers(b)...)
		}
	}
	return slices.DeleteFunc(near, func(b *terraform.Block) bool { return b.Type != blockType })
}

// neighbours returns the instances of the blocks that are near.
func (r *resource) neighbours(blockType, through string) (instances []terraform.Value) {
	for _, b := range r.near(blockType, through) {
		instances = append(instances, r.module.Instances(b)...)
	}
	return instances
}

// judgeOf returns nil for the many blocks that can expose nothing.
func judgeOf(b *terraform.Block) func(*resource) {
	switch b.Kind {
	case "module":
		return publishedModuleJudge(b.Source())
	case "data":
		if b.Type == "aws_iam_policy_document" {
			return judgePolicyDocument
		}
	case "resource":
		switch provider, kind, _ := strings.Cut(b.Type, "_"); provider {
		case "aws":
			return awsJudge(kind)
		case "google":
			return googleJudge(kind)
		case "azurerm":
			return azureJudge(kind)
		case "kubernetes":
			return kubernetesJudge(strings.TrimSuffix(kind, "_v1"))
		}
	}
	return nil
}
