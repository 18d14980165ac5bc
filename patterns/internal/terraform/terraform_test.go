package terraform

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lookover/patterns/internal/ir"
)

// project holds texts by path.
type project map[string]string

func (p project) Unparsed(name string) *ir.File {
	if text, ok := p[name]; ok {
		return &ir.File{Path: name, Text: []byte(text)}
	}
	return nil
}

func (p project) List(dir string) (names []string) {
	for name := range p {
		if rest, ok := strings.CutPrefix("./"+name, "./"+strings.TrimPrefix(dir+"/", "./")); ok {
			names = append(names, strings.SplitAfter(rest, "/")[0])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// evaluate returns the instances of the resources in main.tf.
func (p project) evaluate() (*Run, []Value) {
	file := Parse(p.Unparsed("main.tf"))
	run := NewRun(p, file)
	var instances []Value
	for _, b := range file.Blocks {
		if b.Kind == "resource" {
			instances = append(instances, run.Alone(".").Instances(b)...)
		}
	}
	return run, instances
}

func show(v Value) string {
	var parts []string
	for i, item := range v.items {
		if parts = append(parts, show(item)); v.Kind == Map {
			parts[i] = v.keys[i] + "=" + parts[i]
		}
	}
	if v.Kind == Map {
		slices.Sort(parts)
	}
	if v.partial {
		parts = append(parts, "...")
	}
	all := strings.Join(parts, " ")
	return map[Kind]string{
		Absent: "absent", Null: "null", Unknown: "?", Scalar: strings.ReplaceAll(v.Text, hole, "?"),
		List: "[" + all + "]", Map: "{" + all + "}", Either: "either(" + all + ")",
	}[v.Kind]
}

const declarations = `
variable "required" {}
variable "ports" { default = { ssh = 22, web = 443 } }
variable "loaded" { default = "default" }
variable "rules" {
  type    = list(object({ port = number, from = optional(set(string), ["all"]), note = optional(string) }))
  default = [{ port = 1 }, { port = 2, from = ["office"] }]
}
locals {
  ssh = var.ports["ssh"]
  a   = local.b
  b   = local.a
}
module "net" {
  source = "./net"
  office = "here"
}
`

func TestExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		`local.ssh + 1`:                         "23",
		`-local.ssh`:                            "-22",
		`local.a`:                               "?",
		`var.loaded`:                            "auto",
		`var.rules`:                             "[{from=[all] note=null port=1} {from=[office] note=null port=2}]",
		`var.rules[*].port`:                     "[1 2]",
		`flatten(var.rules[*].from)`:            "[all office]",
		`module.net.range`:                      "here/32",
		`"a-${var.required}-${local.ssh}"`:      "a-?-22",
		`"%{for p in var.ports}${p};%{endfor}"`: "22;443;",
		`concat(var.required, ["x"])`:           "[? x ...]",
		`length(concat(var.required, ["x"]))`:   "?",
		`merge(var.ports, { ssh = 1 })`:         "{ssh=1 web=443}",
		`merge([{ a = 1 }, { b = 2 }]...)`:      "{a=1 b=2}",
		`merge(var.required, { a = 1 }).b`:      "?",
		`lookup(var.ports, "rdp", 0)`:           "0",
		`lookup(var.required, "rdp", 0)`:        "?",
		`try(var.ports.rdp.first, "none")`:      "none",
		`can(var.ports.ssh)`:                    "true",
		`coalesce(null, "", "x")`:               "x",
		`coalescelist([], [1])`:                 "[1]",
		`compact(["", null, "x"])`:              "[x]",
		`element(keys(var.ports), 3)`:           "web",
		`split(",", join(",", ["a", "b"]))`:     "[a b]",
		`contains(values(var.ports), 22)`:       "true",
		`contains([var.required], 22)`:          "?",
		`upper("a${var.required}")`:             "A?",
		`var.required ? 1 : 2`:                  "either(1 2)",
		`var.required && false`:                 "false",
		`var.ports != null && !(1 > 2) ? 1 : 2`: "1",
		`var.rules == []`:                       "false",
		`cidrsubnet("0.0.0.0/0", 8, 1)`:         "?",

		`[for name, p in var.ports : name if p < 100]`:         "[ssh]",
		`[for p in var.ports : p if p == var.required]`:        "[...]",
		`{ for r in var.rules : "k" => r.port... }`:            "{k=[1 2]}",
		`jsondecode(file("${path.module}/policy.json"))`:       "{Action=[*]}",
		`jsondecode("{\"a\": ${jsonencode(var.ports)}}").a`:    "{ssh=22 web=443}",
		`jsondecode("[${var.required}, \"${var.required}\"]")`: "[? ?]",
		`templatefile("policy.tpl", { who = local.ssh })`:      "for 22",
		`file("../outside")`:                                   "?",
	} {
		files := project{
			"main.tf": `resource "a" "b" {` + "\nx = " + expression + "\n}", "declarations.tf": declarations,
			"terraform.tfvars": `loaded = "plain"`, "a.auto.tfvars": `loaded = "auto"`, "named.tfvars": `loaded = "named"`,
			"policy.json": `{"Action": ["*"]}`, "policy.tpl": "for ${who}",
			"net/main.tf": "variable \"office\" {}\noutput \"range\" { value = \"${var.office}/32\" }",
		}
		if _, instances := files.evaluate(); show(instances[0].Get("x")) != want {
			t.Errorf("%s = %s, want %s", expression, show(instances[0].Get("x")), want)
		}
	}
}

func TestInstances(t *testing.T) {
	for body, want := range map[string]string{
		"count = 0":                                   "[]",
		"count = 2\nx = count.index":                  "[{x=0} {x=1}]",
		"count = var.required ? 1 : 0\nx = 1":         "[{x=1}]",
		"for_each = var.ports\nx = each.value":        "[{x=22} {x=443}]",
		"for_each = toset([\"a\"])\nx = each.key":     "[{x=a}]",
		"for_each = var.required\nx = each.value.any": "[{x=?}]",

		"r { x = 1 }\ndynamic \"r\" {\nfor_each = var.ports\ncontent { x = r.key }\n}":    "[{r=[{x=1} {x=ssh} {x=web}]}]",
		"dynamic \"r\" {\nfor_each = [7]\niterator = it\ncontent { x = it.value }\n}":     "[{r=[{x=7}]}]",
		"dynamic \"r\" {\nfor_each = local.ssh == 22 ? [] : [1]\ncontent { x = true }\n}": "[{r=[]}]",
	} {
		_, instances := project{"main.tf": "resource \"a\" \"b\" {\n" + body + "\n}", "declarations.tf": declarations}.evaluate()
		if got := show(list(instances)); got != want {
			t.Errorf("%q makes %s, want %s", body, got, want)
		}
	}
}

func TestWorkThatGrowsWithoutBoundIsStopped(t *testing.T) {
	chain := func(first, next string, length int) string {
		text := "locals {\nv0 = " + first + "\n"
		for i := range length {
			text += fmt.Sprintf("v%d = %s\n", i+1, strings.ReplaceAll(next, "@", fmt.Sprint("local.v", i)))
		}
		return text + fmt.Sprintf("}\nresource \"a\" \"b\" { x = \"-${local.v%d}\" }", length)
	}
	for name, text := range map[string]string{
		"text":       chain(`"abc"`, `"${@}${@}"`, 60),
		"list":       chain(`[1]`, `concat(@, @)`, 60),
		"shared":     chain(`[1]`, `[@, @]`, 60),
		"loops":      chain(`[1, 2]`, `flatten([for a in @ : [for b in @ : b]])`, 20),
		"references": chain(`1`, `@`, 1000),
		"count":      "resource \"a\" \"b\" { count = 1e15 }",
	} {
		if run, _ := (project{"main.tf": text}).evaluate(); !run.Exhausted {
			t.Errorf("%s: no limit was reached", name)
		}
	}
}

func TestNestingThatWouldOverflowTheParserIsUnread(t *testing.T) {
	for _, part := range []string{"[", "(", "!", "-", "a?b:", `"${`, "[*]", `[")",`, "[)"} {
		text := "x = " + strings.Repeat(part, 100_000)
		if unread := Parse(&ir.File{Text: []byte(text)}).Unread; len(unread) != 1 || unread[0] != spanOf(0, len(text)) {
			t.Errorf("%s: %v is unread, want all", part, unread)
		}
	}
	if unread := Parse(&ir.File{Text: []byte(strings.Repeat("a \"b\" { x = [-1, !c ? 1 : 2] }\n", 6000))}).Unread; unread != nil {
		t.Errorf("%v of a long, flat file is unread", unread)
	}
}

func TestAChangeAffectsItsModuleAndAllThatCallIt(t *testing.T) {
	call := func(dir string) string { return "module \"m\" {\nsource = \"" + dir + "\"\n}" }
	files := project{
		"live/a/main.tf": call("../../modules/app"), "live/a/env/prod.tfvars": "", "live/b/main.tf": `locals { x = "../../modules/net" }`,
		"modules/app/main.tf": call("../net/"), "modules/net/main.tf": call("../app") + "\n# policy.json", "modules/net/variables.tf": "",
	}
	all := []string{"live/a/main.tf", "modules/app/main.tf", "modules/net/main.tf"}
	for changed, want := range map[string][]string{
		"modules/net/variables.tf": all, "modules/net/files/policy.json": all, "modules/net/other.json": nil,
		"live/a/env/prod.tfvars": {"live/a/main.tf"}, "README.md": nil,
	} {
		if got := slices.Sorted(slices.Values(Affected(files, changed, func(*Block) bool { return true }))); !slices.Equal(got, want) {
			t.Errorf("%s affects %v, want %v", changed, got, want)
		}
	}
}

func FuzzEvaluate(f *testing.F) {
	f.Add(declarations + "resource \"a\" \"b\" {\nfor_each = var.ports\nx = [for r in var.rules : \"${r.port}\"]\n}")
	f.Add("resource \"a\" \"b\" {\ndynamic \"r\" {\nfor_each = toset([element([1], -1)])\ncontent { x = jsondecode(<<E\n{}\nE\n) }\n}\n}")
	f.Fuzz(func(t *testing.T, text string) {
		run, _ := project{"main.tf": text}.evaluate()
		for _, b := range run.reviewed.Blocks {
			b.References()
			if _, span, _ := b.Literal("default"); int(max(span.End, b.Header.End)) > len(text) {
				t.Errorf("%s lies past the end of the text", b.Address())
			}
		}
	})
}
