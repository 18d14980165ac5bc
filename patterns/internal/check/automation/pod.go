package automation

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

// podGrant is a setting of a workload that Terraform makes.
type podGrant struct {
	grant
	// doubts say why such a setting is expected there.
	doubts facts.Doubts
}

// podGrantsOf words the settings of the Kubernetes provider's workloads as Docker's options.
func podGrantsOf(f *check.File) (grants []podGrant) {
	parsed := f.Terraform()
	if parsed == nil {
		return nil
	}
	const workloads = "pod deployment daemonset daemon_set stateful_set job cron_job replication_controller"
	run := f.TerraformRun()
	for _, b := range parsed.Blocks {
		kind, isKubernetes := strings.CutPrefix(strings.TrimSuffix(b.Type, "_v1"), "kubernetes_")
		if b.Kind != "resource" || !isKubernetes || !words.OneOf(kind, workloads) {
			continue
		}
		var belief facts.Belief
		belief.Doubt(facts.NodeAgent, strings.HasPrefix(kind, "daemon"))
		for _, instance := range run.Alone(b.Dir()).Instances(b) {
			grants = appendPodGrants(grants, b, "", instance, belief)
		}
	}
	f.NoteLimits(run)
	return grants
}

func appendPodGrants(grants []podGrant, b *terraform.Block, parent string, settings terraform.Value, belief facts.Belief) []podGrant {
	belief.Doubt(facts.MinorUse, parent == "init_container")
	for _, key := range settings.Keys() {
		for _, v := range settings.Get(key).Each() {
			if v.Kind == terraform.Map {
				grants = appendPodGrants(grants, b, key, v, belief)
				continue
			}
			at, _ := b.Entry(v.Way)
			g := grant{value: v.Text, span: at.Span}
			switch {
			case key == "privileged":
				g.option = "--privileged"
			case words.OneOf(key, "host_pid host_ipc host_network") && v.Is("true"):
				g.option, g.value = "--"+strings.TrimPrefix(key, "host_"), "pod"
			case key == "add" && parent == "capabilities":
				g.option = "--cap-add"
			case key == "path" && parent == "host_path":
				g.option = "--volume"
			case key == "run_as_user":
				g.option = "--user"
			default:
				continue
			}
			grants = append(grants, podGrant{g, belief.Doubts})
		}
	}
	return grants
}
