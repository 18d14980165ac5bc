package cloud

import (
	"slices"
	"strings"

	"lookover/patterns/internal/terraform"
	"lookover/patterns/internal/words"
)

// publishedModuleJudge knows the inputs of the registry's usual modules for AWS, whose code is not in the project.
func publishedModuleJudge(source string) func(*resource) {
	_, rest, ok := strings.Cut(source, "terraform-aws-modules/")
	if !ok || strings.HasPrefix(source, ".") {
		return nil
	}
	rest, _, _ = strings.Cut(strings.TrimPrefix(rest, "terraform-aws-"), "?")
	name, _, _ := strings.Cut(rest, "/")
	_, part, _ := strings.Cut(rest, "//modules/")
	switch strings.TrimSuffix(name, ".git") {
	case "security-group":
		return func(r *resource) { r.judgeGroupModule(part) }
	case "rds", "rds-aurora", "redshift":
		return judgePublicAddress
	case "s3-bucket":
		return judgeBucket
	}
	return nil
}

// judgeGroupModule reads rules that give their ports, and those that the module or one of its parts knows by a name.
func (r *resource) judgeGroupModule(part string) {
	world, isOpen := findWorld(r.Value, "ingress_cidr_blocks", "ingress_ipv6_cidr_blocks")
	rules := r.Get("ingress_rules")
	for _, key := range rules.Keys() {
		r.judgeIngress(rules.Get(key))
	}
	if isOpen {
		r.admitsNamed(world, part)
		for _, name := range rules.Each() {
			r.admitsNamed(world, name.Text)
		}
	}
	for _, rule := range slices.Concat(r.Get("ingress_with_cidr_blocks").Each(), r.Get("ingress_with_ipv6_cidr_blocks").Each()) {
		source, admitsAll := world, isOpen
		if own := rule.Get("cidr_blocks", "ipv6_cidr_blocks"); own.IsSet() {
			source, admitsAll = own.Find(func(ranges string) bool { return slices.ContainsFunc(strings.Split(ranges, ","), isWorld) })
		}
		if admitsAll {
			r.admitsNamed(source, rule.Get("rule").Text)
			r.admitsRange(rule, source)
		}
	}
}

func (r *resource) admitsNamed(world terraform.Value, rule string) {
	name := strings.TrimSuffix(rule, "-tcp")
	if words.OneOf(name, "all all-all") {
		r.admits(r.Value, world, everyPort)
		return
	}
	if spelled, ok := map[string]string{"rdp": "Remote Desktop", "mssql": "SQL Server", "oracle-db": "Oracle"}[name]; ok {
		name = spelled
	}
	if at := slices.IndexFunc(services, func(s service) bool { return strings.EqualFold(s.name, name) }); at >= 0 {
		r.admits(r.Value, world, ports{services[at].port, services[at].port})
	}
}
