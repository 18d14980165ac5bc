package automation

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/shell"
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
				// An image's own user is mostly overruled so that it can write to a mounted folder.
				workload := workloadOf(above)
				hasMounts := len(workload.Get("volumes").Children)+len(workload.Get("volumeMounts").Children) > 0
				matches = append(matches, inWorkload(f, check.At(n.Entry(), "", message), above).Doubted(facts.MinorUse, hasMounts || !listens(workload)))
			}
		}
	}
	for _, g := range check.Once(f, podGrantsOf) {
		if g.option == "--user" && isRoot(g.value) {
			matches = append(matches, check.At(g.span, "", message).Doubted(g.doubts, true))
		}
	}
	return matches
}

// listens reports whether a service, or a container of a pod, declares a port, and so can be attacked from outside.
func listens(workload *yamltree.Node) bool {
	return slices.ContainsFunc(append([]*yamltree.Node{workload}, workload.Get("containers").Written()...), func(n *yamltree.Node) bool {
		return len(n.Get("ports").Children)+len(n.Get("expose").Children) > 0
	})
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
	for i := range verdict {
		verdict[i].Doubt(facts.PerhapsChecked, leavesUserToStarter(instructionsOf(f)))
	}
	return verdict
}

// leavesUserToStarter reports whether an image starts a script or a system's daemon, which choose the user of what they run.
func leavesUserToStarter(instructions []shell.Instruction) bool {
	for _, in := range slices.Backward(instructions) {
		switch in.Name {
		case "FROM":
			return false
		case "CMD", "ENTRYPOINT":
			program := strings.Join(in.Args[:min(len(in.Args), 1)], "")
			return words.Of(program).Has("sh bash zsh init systemd supervisord sshd cron crond entrypoint")
		}
	}
	return false
}
