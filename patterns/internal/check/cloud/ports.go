package cloud

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

const (
	sshPort       = 22
	dockerWithTLS = 2376
	winRMWithTLS  = 5986
	lastPort      = 65535
)

type service struct {
	port int
	name string
}

// services control a machine or hold its data, and listen on TCP.
var services = []service{
	{3389, "Remote Desktop"}, {23, "Telnet"}, {445, "SMB"}, {2049, "NFS"}, {5900, "VNC"}, {5985, "WinRM"}, {winRMWithTLS, "WinRM"},
	{2375, "Docker's API"}, {dockerWithTLS, "Docker's API"}, {2379, "etcd"}, {10250, "the kubelet"},
	{5432, "PostgreSQL"}, {3306, "MySQL"}, {1433, "SQL Server"}, {1521, "Oracle"}, {5439, "Redshift"}, {27017, "MongoDB"},
	{6379, "Redis"}, {11211, "Memcached"}, {9200, "Elasticsearch"}, {9042, "Cassandra"}, {5984, "CouchDB"},
	{sshPort, "SSH"},
}

type ports struct{ first, last int }

var everyPort = ports{0, lastPort}

// portsIn reads a port, a range such as 80-90, or "*".
func portsIn(text string) (ports, bool) {
	if text == "*" {
		return everyPort, true
	}
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, fromErr := strconv.Atoi(strings.TrimSpace(from))
	last, toErr := strconv.Atoi(strings.TrimSpace(to))
	return ports{first, last}, fromErr == nil && toErr == nil
}

// isWorld reports whether an address range is the whole internet, or one of the halves that it is split into to pass for less.
func isWorld(cidr string) bool {
	prefix, err := netip.ParsePrefix(strings.TrimSpace(cidr))
	return err == nil && prefix.Bits() <= 1
}

// findWorld looks for the whole internet under some keys.
func findWorld(v terraform.Value, keys ...string) (terraform.Value, bool) {
	for _, key := range keys {
		if world, ok := v.Get(key).Find(isWorld); ok {
			return world, true
		}
	}
	return terraform.Value{}, false
}

// admitsListed reports the ports of a list that a rule opens to the world.
func (r *resource) admitsListed(rule, world, listed terraform.Value) {
	for _, entry := range listed.Each() {
		if opened, ok := portsIn(entry.Text); ok && entry.IsKnown() {
			world.Perhaps = world.Perhaps || entry.Perhaps
			r.admits(rule, world, opened)
		}
	}
}

// admits reports TCP ports that a rule opens to the world, if a service among them should not be.
func (r *resource) admits(rule, world terraform.Value, opened ports) {
	at := slices.IndexFunc(services, func(s service) bool { return opened.first <= s.port && s.port <= opened.last })
	switch {
	case opened.first <= 1 && opened.last >= lastPort:
		r.report(openPort, world, high, "opens every port to the whole internet.")
	case at < 0:
	case services[at].port == sshPort:
		// With keys alone, SSH is often left open on purpose.
		f := r.report(openPort, world, medium, "opens SSH (port 22) to the whole internet.")
		f.habit = "ssh"
		f.Doubt(facts.Deliberate, isForVisitors(r.names(rule.Get("description"), rule.Get("name"))+r.targets()))
	default:
		f := r.report(openPort, world, high, fmt.Sprintf("opens %s (port %d) to the whole internet.", services[at].name, services[at].port))
		// Over TLS, WinRM is as fit to face a network as SSH is, and Docker asks for a client's certificate.
		f.Doubt(facts.PerhapsChecked, opened == ports{winRMWithTLS, winRMWithTLS})
		f.Doubt(facts.Checked, opened == ports{dockerWithTLS, dockerWithTLS})
	}
}

// targets returns the words for the hosts that a firewall is about.
func (r *resource) targets() (names words.Text) {
	for _, tag := range r.Get("target_tags").Each() {
		names += words.Of(tag.Text)
	}
	return names
}

// isForVisitors reports whether names say that a host's job is to take SSH from outside.
func isForVisitors(names words.Text) bool {
	return names.Has("bastion* jump jumpbox jumphost sftp gitlab gitea forgejo git")
}
