package automation

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
	"lookover/review/finding"
)

// grant is a setting of a container, by the name of Docker's option.
type grant struct {
	option, value string
	span          ir.Span
}

// hostAccess finds what removes a container's isolation, on Docker's command line, in Compose and in Kubernetes.
func hostAccess(f *check.File) (matches []check.Match) {
	for _, c := range commandsOf(f, "--privileged .sock /run: /run/ /:/ =/, --userns --pid --net --ipc --cap-add unconfined") {
		for _, g := range optionsOf(c) {
			if m, ok := g.judge(); ok {
				matches = append(matches, inCommand(f, m, c))
			}
		}
	}
	for _, document := range f.YAML("privileged: .sock /run: /run/ /:/ source: userns_mode hostP hostIPC hostNetwork pid: ipc: network_mode add: unconfined") {
		for n, above := range workloadSettings(document) {
			if m, ok := grantOf(n, above).judge(); ok {
				// Outside a manifest it is a chart's own option, for clusters whose control plane cannot reach pods.
				m.Doubt(facts.BySetting, n.Key == "hostNetwork" && document.Get("kind").Kind == yamltree.Absent)
				matches = append(matches, inWorkload(f, m, above))
			}
		}
	}
	for _, g := range check.Once(f, podGrantsOf) {
		if m, ok := g.judge(); ok {
			matches = append(matches, m.Doubted(g.doubts, true))
		}
	}
	return matches
}

// workloadSettings yields a document's scalars, unless it is a policy or a schema, which only speaks of such settings.
func workloadSettings(document *yamltree.Node) iter.Seq2[*yamltree.Node, []*yamltree.Node] {
	return func(yield func(*yamltree.Node, []*yamltree.Node) bool) {
		if words.Of(document.Get("kind").Value).Has("policy constraint constraints definition") {
			return
		}
		for n, above := range document.All() {
			if n.Kind == yamltree.Scalar && !yield(n, above) {
				return
			}
		}
	}
}

func optionsOf(c *shell.Command) (grants []grant) {
	if !words.OneOf(c.Name, "docker podman nerdctl") || !c.Has("run", "create") {
		return nil
	}
	for i, w := range c.Args {
		option, value, joined := strings.Cut(w.Text, "=")
		g := grant{option, value, w.Span}
		switch {
		case joined:
		case option == "--privileged":
			g.value = "true"
		case i+1 < len(c.Args):
			g.value, g.span = c.Args[i+1].Text, c.Args[i+1].Span
		}
		if option == "--mount" {
			g.option, g.value = "--volume", mountAsVolume(g.value)
		}
		grants = append(grants, g)
	}
	return grants
}

func mountAsVolume(mount string) string {
	source, mode := "", ""
	for field := range strings.SplitSeq(mount, ",") {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "source", "src":
			source = value
		case "readonly", "ro":
			mode = "ro"
		}
	}
	return source + "::" + mode
}

// grantOf words a setting of Compose or Kubernetes as Docker's option.
func grantOf(n *yamltree.Node, above []*yamltree.Node) grant {
	parent := above[len(above)-1]
	g := grant{value: n.Value, span: n.Entry()}
	switch key := cmp.Or(n.Key, parent.Key); {
	case key == "privileged" && n.IsTrue():
		g.option, g.value = "--privileged", "true"
	case words.OneOf(key, "hostPID hostIPC hostNetwork") && n.IsTrue():
		g.option, g.value = "--"+strings.ToLower(key[len("host"):]), "pod"
	case words.OneOf(key, "pid ipc network_mode userns_mode"):
		g.option = "--" + strings.TrimSuffix(key, "_mode")
	case key == "cap_add", key == "add" && len(above) > 1 && above[len(above)-2].Key == "capabilities":
		g.option = "--cap-add"
	case key == "security_opt":
		g.option = "--security-opt"
	case key == "volumes":
		g.option = "--volume"
	case key == "source" && parent.Get("target").Kind != yamltree.Absent:
		if g.option = "--volume"; parent.Get("read_only").IsTrue() {
			g.value += "::ro"
		}
	case key == "path" && parent.Key == "hostPath":
		if g.option = "--volume"; len(above) > 3 && isMountedReadOnly(above[len(above)-4], above[len(above)-2].Get("name").Value) {
			g.value += "::ro"
		}
	}
	return g
}

func isMountedReadOnly(pod *yamltree.Node, volume string) bool {
	const most = 100 // Aliases could make any number of mounts.
	containers := slices.Concat(pod.Get("containers").Children, pod.Get("initContainers").Children)
	return !slices.ContainsFunc(containers[:min(len(containers), most)], func(container *yamltree.Node) bool {
		mounts := container.Get("volumeMounts").Children
		return slices.ContainsFunc(mounts[:min(len(mounts), most)], func(mount *yamltree.Node) bool {
			return mount.Get("name").Value == volume && !mount.Get("readOnly").IsTrue()
		})
	})
}

func (g grant) judge() (check.Match, bool) {
	m, name := check.At(g.span, finding.MediumConfidence, ""), ""
	source, rest, _ := strings.Cut(g.value, ":")
	sharesHost, isVolume := g.value == "host" || g.value == "pod", g.option == "--volume" || g.option == "-v"
	switch {
	case g.option == "--privileged" && g.value == "true":
		name = "Privileged mode"
	case isVolume && words.OneOf(path.Base(source), "docker.sock containerd.sock crio.sock podman.sock"),
		isVolume && words.OneOf(strings.TrimPrefix(path.Clean(source), "/var"), "/run /run/containerd /run/crio /run/podman"):
		name = "Mounting the container runtime's socket"
	case isVolume && source == "/" && !strings.Contains(rest, ":ro"):
		name = "Mounting the host's root folder"
	case g.option == "--pid" && sharesHost:
		name = "Sharing the host's processes"
	case words.OneOf(g.option, "--network --net --ipc") && sharesHost:
		// On one machine it is the usual way to reach a local service or to share memory with a GPU.
		name = "Sharing the host's " + map[bool]string{false: "network", true: "memory"}[g.option == "--ipc"]
		m.Doubt(facts.MinorUse, g.value == "host")
	case g.option == "--userns" && sharesHost:
		name = "Sharing the host's users"
		m.Doubt(facts.MinorUse, true) // Unless Docker is set to remap them, every container does.
	case g.option == "--cap-add" && words.OneOf(strings.TrimPrefix(strings.ToUpper(g.value), "CAP_"), "ALL SYS_ADMIN SYS_MODULE"):
		name = "This capability"
	case g.option == "--security-opt" && strings.HasSuffix(g.value, "unconfined"):
		name = "Running unconfined"
	}
	m.Message = name + " removes the container's isolation, so a flaw inside it reaches the host."
	return m, name != ""
}
