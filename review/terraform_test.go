package review_test

import (
	"fmt"
	"strings"
	"testing"

	"lookover/review"
)

const (
	world  = `["0.0.0.0/0"]`
	office = `["198.51.100.0/24"]`
	// sshFromVisitors has its finding on line 6.
	sshFromVisitors = `resource "aws_security_group" "web" {
  ingress {
    protocol    = "tcp"
    from_port   = 22
    to_port     = 22
    cidr_blocks = var.visitors
  }
}
`
)

func visitors(byDefault string) string {
	return "variable \"visitors\" {\n  default = " + byDefault + "\n}\n"
}

func callOfWeb(name, arguments string) string {
	return fmt.Sprintf("module %q {\n  source = \"../modules/web\"\n  %s\n}\n", name, arguments)
}

func TestAVariablesDefaultInAnotherFileOpensAPort(t *testing.T) {
	const open = "main.tf:6 open-admin-port"
	f := newRepository(t, "main.tf", sshFromVisitors, "variables.tf", visitors(office))
	f.expect(pathsOf("main.tf"))
	f.stage("variables.tf", visitors(world))
	f.expect(pathsOf("main.tf"), open)
	f.expect(pathsOf("variables.tf"), open)
	f.expect(everything, open)
	if trace := f.expect(staged, open).Findings[0].Trace; len(trace) != 2 || trace[0].Path != "variables.tf" || trace[0].Line != 2 {
		t.Errorf("the trace is %v, want it to start at the default", trace)
	}
	f.commit()
	f.stage("variables.tf", visitors(world)+"variable \"other\" {}\n")
	f.expect(staged)
	f.stage("terraform.tfvars", "visitors = "+office)
	f.expect(everything)
	f.commit()
	f.git("rm", "-qf", "terraform.tfvars")
	f.expect(staged, open)
}

func TestEachFileOfValuesIsADeployment(t *testing.T) {
	const open = "main.tf:6 open-admin-port"
	f := newRepository(t, "main.tf", sshFromVisitors+visitors(world), "backend.tfvars", `bucket = "state"`)
	f.expect(everything, open)
	f.stage("env/prod.tfvars", "visitors = "+office)
	f.stage("example.tfvars", "visitors = "+world)
	f.expect(everything)
	f.commit()
	f.stage("env/dev.tfvars", "visitors = "+world)
	f.expect(staged, open)
	f.expect(pathsOf("env/dev.tfvars"), open)
	f.expect(pathsOf("env/prod.tfvars"))
}

func TestWhatACallPassesToAModuleStandsAtTheCall(t *testing.T) {
	const module = "modules/web/main.tf"
	https := strings.ReplaceAll(sshFromVisitors, "22", "443")
	f := newRepository(t, module, https+visitors(office),
		"prod/main.tf", callOfWeb("a", "visitors = "+world)+callOfWeb("b", "visitors = "+office)+callOfWeb("c", "visitors = "+world))
	f.expect(everything)
	f.stage(module, sshFromVisitors+visitors(office))
	f.expect(staged, "prod/main.tf:3 open-admin-port", "prod/main.tf:11 open-admin-port")
}

func TestAModulesOwnFlawCountsWhileACallLeavesIt(t *testing.T) {
	const open = "modules/web/main.tf:6 open-admin-port"
	f := newRepository(t, "modules/web/main.tf", sshFromVisitors+visitors(world))
	f.expect(everything, open)
	f.stage("prod/main.tf", callOfWeb("a", "visitors = "+office)+callOfWeb("off", "count = 0"))
	f.expect(everything)
	f.commit()
	f.stage("staging/main.tf", callOfWeb("b", ""))
	f.expect(staged, open)
	f.expect(everything, open)
	f.commit()
	f.stage("third/main.tf", callOfWeb("c", ""))
	f.expect(staged, open)
}

func TestAFurtherRuleInAListIsANewFinding(t *testing.T) {
	const rules = `resource "aws_vpc_security_group_ingress_rule" "in" {
  for_each    = local.rules
  cidr_ipv4   = each.value.from
  ip_protocol = "tcp"
  from_port   = each.key
  to_port     = each.key
}
`
	list := func(more string) string {
		return "locals {\n  rules = {\n    22 = { from = \"0.0.0.0/0\" }\n" + more + "  }\n}\n"
	}
	f := newRepository(t, "main.tf", rules, "locals.tf", list(""))
	f.stage("locals.tf", list("    443 = { from = \"0.0.0.0/0\" }\n"))
	f.expect(staged)
	f.stage("locals.tf", list("    5432 = { from = \"0.0.0.0/0\" }\n"))
	if message := f.expect(staged, "main.tf:3 open-admin-port").Findings[0].Message; !strings.Contains(message, "PostgreSQL") {
		t.Errorf("the message is %q, want the new port", message)
	}
}

func TestAPolicyIsReadInEveryForm(t *testing.T) {
	const policy = `{"Statement": [{"Effect": "Allow", "Action": "*", "Resource": ["*", "${var.more}"]}]}`
	for _, value := range []string{
		"<<-EOF\n    " + policy + "\n  EOF", `file("${path.module}/policy.json")`, `templatefile("policy.json", {})`, "local.policy",
	} {
		f := newFixture(t, "policy.json", policy, "locals.tf", "locals {\n  policy = jsonencode("+policy+")\n}\n")
		text := "resource \"aws_iam_policy\" \"jobs\" {\n  policy = " + value + "\n}\n"
		f.expect(review.Request{Name: "iam.tf", Content: []byte(text)}, "iam.tf:2 wildcard-permission")
	}
}

func TestTerraformThatIsNotReadIsAGap(t *testing.T) {
	gaps := func(f *fixture, request review.Request, findings ...string) (list string) {
		for _, gap := range f.expect(request, findings...).Gaps {
			list += gap.Path + " " + gap.Reason + ";"
		}
		return list
	}
	f := newFixture(t, "main.tf", sshFromVisitors, "variables.tf", "variable = = visitors\n")
	if got := gaps(f, pathsOf("main.tf")); got != "variables.tf unread-import;" {
		t.Errorf("the gaps of main.tf are %q", got)
	}
	if got := gaps(f, everything); got != "variables.tf parse-error;" {
		t.Errorf("the gaps of the project are %q", got)
	}
	f = newFixture(t, "main.tf", sshFromVisitors+visitors(world)+"output = = 1\n", "big/main.tf", `resource "aws_iam_role" "a" { count = 1e9 }`)
	if got := gaps(f, everything, "main.tf:6 open-admin-port"); got != "big/main.tf budget;main.tf parse-error;" {
		t.Errorf("the gaps are %q", got)
	}
}

func TestAFlawInAModuleThatIsNamedLikeATestIsFoundFromItsCall(t *testing.T) {
	f := newFixture(t, "latest/main.tf", sshFromVisitors, "latest/variables.tf", visitors(world),
		"main.tf", "module \"web\" {\n  source = \"./latest\"\n}\n")
	f.expectGaps(f.expect(pathsOf("main.tf"), "latest/main.tf:6 open-admin-port"))
}
