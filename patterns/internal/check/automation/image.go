package automation

import (
	"path"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
	"lookover/review/finding"
)

func isRoot(user string) bool {
	name, _, _ := strings.Cut(user, ":")
	return name == "root" || name == "0"
}

// rootUsers finds the images, Compose services and pods that run as root.
func rootUsers(f *check.File) (matches []check.Match) {
	if f.Language == "dockerfile" {
		return finalUser(f)
	}
	const message = "The container is set to run as root, so a flaw in the application gives full control of it."
	for _, document := range f.YAML("user: runAsUser") {
		for n, above := range workloadSettings(document) {
			isService := len(above) == 3 && above[1].Key == "services"
			if isRoot(n.Value) && (n.Key == "runAsUser" || n.Key == "user" && isService) {
				matches = append(matches, inWorkload(f, check.At(n.Entry(), "", message), above))
			}
		}
	}
	for _, g := range check.Once(f, podGrantsOf) {
		if g.option == "--user" && isRoot(g.value) {
			matches = append(matches, expected(check.At(g.span, "", message), g.doubts))
		}
	}
	return matches
}

// finalUser reports a Dockerfile whose last stage runs as root. With no USER
// the base image decides, and that cannot be seen from here.
func finalUser(f *check.File) []check.Match {
	if check.Holds(f.Uncommented(), "su-exec gosu") {
		return nil // the entry point drops its privileges
	}
	var verdict []check.Match
	stages, stage := map[string][]check.Match{}, ""
	for _, in := range instructionsOf(f) {
		switch {
		case len(in.Args) == 0:
		case in.Name == "FROM":
			base := strings.ToLower(in.Args[0])
			inherited, known := stages[base]
			if verdict = inherited; !known && !strings.Contains(base, "nonroot") && !strings.Contains(base, "unprivileged") {
				const message = "No USER follows, so the container runs as root unless its base image says otherwise."
				verdict = []check.Match{check.At(in.Span, finding.MediumConfidence, message).Doubted(facts.PerhapsChecked, true)}
			}
			stage = strings.ToLower(in.Args[len(in.Args)-1])
		case in.Name == "USER":
			if verdict = nil; isRoot(in.Args[0]) {
				verdict = []check.Match{check.At(in.Span, "", "")}
			}
		}
		stages[stage] = verdict
	}
	return verdict
}

// containerTools are the images whose job is to run, watch or route to other containers.
const containerTools = "dind buildkit traefik portainer watchtower autoheal cadvisor dozzle logspout promtail docker_gen nginx_proxy socket_proxy"

// inWorkload doubts a setting of a container that manages a node, prepares a pod, or runs containers itself.
func inWorkload(f *check.File, m check.Match, above []*yamltree.Node) check.Match {
	document := above[0]
	names := path.Dir(f.Path) + " " + document.Get("metadata", "namespace").Value + " " + document.Get("metadata", "name").Value
	managesNode := document.Get("kind").Value == "DaemonSet" || words.Of(names).Has("kube_system csi cni device_plugin")
	// A CI job has privileges in order to build and run containers.
	prepares, nests := false, words.Of(names).Has("ci prow* tekton buildkite runner runners")
	for _, n := range above {
		nests = nests || n.Key == "steps"
		managesNode = managesNode || words.Of(n.Key).Has("daemonset daemon_set")
		prepares = prepares || words.Of(n.Key).EndsIn("init_containers init_container")
	}
	for _, n := range above[max(0, len(above)-3):] {
		nests = nests || words.Of(n.Get("image").Value).Has(containerTools)
	}
	var why facts.Belief
	why.Doubt(facts.NodeAgent, managesNode)
	why.Doubt(facts.MinorUse, prepares)
	why.Doubt(facts.Deliberate, nests)
	return expected(m, why.Doubts)
}

// expected lowers a setting of a container for which privileges are the rule, as even the surest is rarely mended there.
func expected(m check.Match, why facts.Doubts) check.Match {
	if why != 0 {
		m.Confidence, m.Doubts = finding.MediumConfidence, m.Doubts|why
	}
	return m
}
