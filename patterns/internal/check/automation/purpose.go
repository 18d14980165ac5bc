package automation

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
)

// This file tells a container whose job needs the host from an application that was given it.

// hostTools are the images whose job is to run, watch or route to other containers, or to manage the machine's kernel.
const hostTools = "dind buildkit traefik portainer watchtower autoheal cadvisor dozzle logspout promtail docker_gen nginx_proxy socket_proxy " +
	"runner binfmt qemu kindest k3s ofelia exporter collector netdata telegraf fluent* filebeat wireguard openvpn tailscale fuse s3fs"

// hostFolders are of no use to an application. They hold the kernel's state, devices, and the logs of other containers.
const hostFolders = "/dev/ /sys/ /proc/ /lib/modules/ /run/dbus/ /run/udev/ /var/log/ /var/lib/docker/ /var/lib/kubelet/"

func isHostFolder(mount string) bool {
	source, _, _ := strings.Cut(mount, ":")
	return source != "/dev/shm" && slices.ContainsFunc(strings.Fields(hostFolders), func(folder string) bool { return strings.HasPrefix(source+"/", folder) })
}

// isCIJob reports whether names are those of a job that has privileges in order to build and run containers.
func isCIJob(names string) bool {
	return words.Of(names).Has("ci prow* tekton buildkite runner runners")
}

// inCommand doubts an option of a container that a script starts.
func inCommand(f *check.File, m check.Match, c *shell.Command) check.Match {
	isTool := c.Has("--rm") && !c.Has("-d", "--detach", "-p", "--publish") && slices.ContainsFunc(c.Args, mountsWorkingFolder)
	return m.Doubted(facts.Deliberate, isTool || isCIJob(f.Path) || slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		return words.Of(w.Text).Has(hostTools) || isHostFolder(w.Text) || strings.HasPrefix(w.Text, "--device")
	}))
}

// mountsWorkingFolder reports whether an argument lends a container the folder that the script runs in, as a build's tools need.
func mountsWorkingFolder(w shell.Word) bool {
	return strings.Contains(w.Text, ":/") && (strings.HasPrefix(w.Text, shell.Gap) || strings.HasPrefix(w.Text, ".:"))
}

// inWorkload doubts a setting of a container that manages a node, prepares a pod, or runs containers itself.
func inWorkload(f *check.File, m check.Match, above []*yamltree.Node) check.Match {
	document := above[0]
	names := path.Dir(f.Path) + " " + document.Get("metadata", "namespace").Value + " " + document.Get("metadata", "name").Value
	managesNode := document.Get("kind").Value == "DaemonSet" || words.Of(names).Has("kube_system csi cni device_plugin")
	prepares, nests := false, isCIJob(names) || isCIJob(path.Base(f.Path))
	for _, n := range above {
		nests = nests || n.Key == "steps"
		managesNode = managesNode || words.Of(n.Key).Has("daemonset daemon_set")
		prepares = prepares || words.Of(n.Key).EndsIn("init_containers init_container")
	}
	m.Doubt(facts.NodeAgent, managesNode)
	m.Doubt(facts.MinorUse, prepares)
	m.Doubt(facts.Deliberate, nests || worksOnHost(workloadOf(above)))
	m.Doubt(facts.Generated, f.IsInstallBundle())
	m.Doubt(facts.ForDevelopment, isWorkbench(workloadOf(above)))
	return m
}

// isWorkbench reports whether a service serves nothing, and has the project's own folder to work in.
func isWorkbench(service *yamltree.Node) bool {
	return !listens(service) && slices.ContainsFunc(service.Get("volumes").Written(), func(n *yamltree.Node) bool {
		return strings.HasPrefix(n.Value, ".:") || strings.HasPrefix(n.Value, "./:")
	})
}

// workloadOf returns the pod that holds a setting, or else its container or service.
func workloadOf(above []*yamltree.Node) *yamltree.Node {
	for _, key := range []string{"containers", "image", "build"} {
		for _, n := range slices.Backward(above) {
			if n.Get(key).Kind != yamltree.Absent {
				return n
			}
		}
	}
	if parent := above[len(above)-1]; parent.Kind == yamltree.Map {
		return parent
	}
	return above[max(0, len(above)-2)]
}

// worksOnHost reports whether a workload's image, devices or mounts show that the machine is its job.
func worksOnHost(workload *yamltree.Node) bool {
	left := 1000 // Each of its settings asks again.
	for n, above := range workload.All() {
		parent := above[len(above)-1]
		switch left--; {
		case left < 0:
			return false
		case words.OneOf(n.Key, "devices device_cgroup_rules mountPropagation"),
			(n.Key == "image" || parent.Key == "image") && (words.Of(n.Value).Has(hostTools) || strings.HasPrefix(path.Base(n.Value), "docker")),
			(words.OneOf(parent.Key, "volumes hostPath") || n.Key == "source") && isHostFolder(n.Value):
			return true
		}
	}
	return false
}
