package review_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

// layered is a project whose routes call down through layers of functions, one to a file, to a command.
type layered struct {
	random *rand.Rand
	// nodes are by layer. The first holds the routes, and the last runs commands.
	nodes [][]*layerNode
}

type layerNode struct {
	name   string
	callee *layerNode
	// cleans says that it turns its data into a number, and style how it reaches its callee.
	cleans bool
	style  int
}

// layerLanguage writes a node's files.
type layerLanguage func(n *layerNode, isRoute bool, files map[string]string)

func newLayered(seed uint64) *layered {
	p := &layered{random: rand.New(rand.NewPCG(seed, 13))}
	p.nodes = make([][]*layerNode, 3+p.random.IntN(3))
	for layer := len(p.nodes) - 1; layer >= 0; layer-- {
		for range 2 {
			p.addNode(layer)
		}
	}
	return p
}

func (p *layered) addNode(layer int) {
	n := &layerNode{name: fmt.Sprintf("n%dx%d", layer, len(p.nodes[layer])), cleans: p.random.IntN(4) == 0, style: p.random.IntN(3)}
	if layer+1 < len(p.nodes) {
		n.callee = p.pick(layer + 1)
	}
	p.nodes[layer] = append(p.nodes[layer], n)
}

func (p *layered) pick(layer int) *layerNode {
	return p.nodes[layer][p.random.IntN(len(p.nodes[layer]))]
}

func (p *layered) mutate() {
	layer := p.random.IntN(len(p.nodes))
	switch n := p.pick(layer); {
	case p.random.IntN(5) == 0:
		p.addNode(0)
	case n.callee != nil && p.random.IntN(4) == 0:
		n.callee = p.pick(layer + 1)
	default:
		// Most edits lie on a route's way: they remove its first cleaning, or add one at any depth.
		for n = p.pick(0); !n.cleans && n.callee != nil && (layer > 0 || n.isCleanedBelow()); layer-- {
			n = n.callee
		}
		n.cleans = !n.cleans
	}
}

func (n *layerNode) isCleanedBelow() bool {
	return n.callee != nil && (n.callee.cleans || n.callee.isCleanedBelow())
}

// openRoutes lists "ROUTE SINK" for each route whose data reaches a command as text.
func (p *layered) openRoutes() (open []string) {
	for _, route := range p.nodes[0] {
		n := route
		for !n.cleans && n.callee != nil {
			n = n.callee
		}
		if !n.cleans {
			open = append(open, route.name+" "+n.name)
		}
	}
	return open
}

func (p *layered) files(write layerLanguage) (pairs []string) {
	files := map[string]string{}
	for layer, nodes := range p.nodes {
		for _, n := range nodes {
			write(n, layer == 0, files)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		pairs = append(pairs, name, files[name])
	}
	return pairs
}

// fill replaces SELF, NEXT and DATA, the last with the node's data as it passes it on.
func (n *layerNode) fill(template, number string) string {
	data, next := "v", ""
	if n.cleans {
		data = number
	}
	if n.callee != nil {
		next = n.callee.name
	}
	return strings.NewReplacer("SELF", n.name, "NEXT", next, "DATA", data).Replace(template)
}

func pythonLayer(n *layerNode, isRoute bool, files map[string]string) {
	imports, call := "import os", `os.system("ping " + DATA)`
	if n.callee != nil {
		imports = [...]string{"from NEXT.code import doNEXT as go", "from NEXT import (\n    doNEXT as go,\n)", "import NEXT.code as m\ngo = m.doNEXT"}[n.style]
		call = "go(DATA)"
	}
	head := "def doSELF(v):"
	if isRoute {
		head = "from flask import request\ndef doSELF():\n    v = request.args['v']"
	}
	files[n.name+"/__init__.py"] = "from .code import *\n"
	files[n.name+"/code.py"] = n.fill(imports+"\n"+head+"\n    "+call+"\n", "str(int(v))")
}

func typescriptLayer(n *layerNode, isRoute bool, files map[string]string) {
	imports, call := `import { exec } from "child_process";`, `exec("ping " + DATA)`
	if n.callee != nil {
		imports = [...]string{`import go from "../NEXT/code.js";`, `import { doNEXT as go } from "../NEXT";`, `import { doNEXT as go } from "#app/NEXT";`}[n.style]
		call = "go(DATA)"
	}
	head := "export function doSELF(v: string) {"
	if isRoute {
		head = "import { Request } from \"express\";\nexport function doSELF(req: Request) {\n  const v = req.query.v as string;"
	}
	files["tsconfig.json"] = `{"compilerOptions": {"paths": {"#app/*": ["./src/*"]}}}`
	files["src/"+n.name+"/index.ts"] = "export * from \"./code\";\n"
	files["src/"+n.name+"/code.ts"] = n.fill(imports+"\n"+head+"\n  "+call+";\n}\nexport default doSELF;\n", "String(Number(v))")
}

func goLayer(n *layerNode, isRoute bool, files map[string]string) {
	imports, call, parameters := `"os/exec"`, `exec.Command("sh", "-c", "ping "+DATA).Run()`, "v string"
	if n.callee != nil {
		imports = [...]string{`"shop/NEXT"`, `go1 "shop/NEXT"`, `"shop/NEXT"`}[n.style]
		call = [...]string{"NEXT.Step(DATA)", "go1.Step(DATA)", "NEXT.New().Run(DATA)"}[n.style]
	}
	if isRoute {
		imports, parameters, call = imports+"\n\t\"net/http\"", "r *http.Request", "v := r.FormValue(\"v\")\n\t"+call
	} else {
		files[n.name+"/service.go"] = n.fill("package SELF\n\ntype Service struct{}\n\nfunc New() *Service { return &Service{} }\n\n"+
			"func (s *Service) Run(v string) { Step(v) }\n", "")
	}
	files["go.mod"] = "module shop\n"
	files[n.name+"/code.go"] = n.fill("package SELF\n\nimport (\n\t\"strconv\"\n\t"+imports+"\n)\n\nfunc Step("+parameters+") {\n\t"+call+"\n}\n", "strconv.Itoa(len(v))")
}

func javaLayer(n *layerNode, isRoute bool, files map[string]string) {
	members, call, parameters := "", `Runtime.getRuntime().exec("ping " + DATA)`, "String v"
	imports := "import shop.SELF.api.Port;"
	if n.callee != nil {
		imports += [...]string{"\nimport shop.NEXT.CodeNEXT;", "", ""}[n.style]
		members = [...]string{"CodeNEXT next;", "shop.NEXT.CodeNEXT next;", "shop.NEXT.api.Port next;"}[n.style]
		call = "next.run(DATA)"
	}
	if isRoute {
		parameters, call = "javax.servlet.http.HttpServletRequest r", "String v = r.getParameter(\"v\");\n    "+call
	}
	dir := "src/main/java/shop/" + n.name
	files[dir+"/api/Port.java"] = n.fill("package shop.SELF.api;\npublic interface Port { void run("+parameters+"); }\n", "")
	files[dir+"/Code"+n.name+".java"] = n.fill("package shop.SELF;\n"+imports+"\npublic class CodeSELF implements Port {\n  "+members+
		"\n  public void run("+parameters+") {\n    "+call+";\n  }\n}\n", "String.valueOf(Integer.parseInt(v))")
}

// blockedSinks returns the names of the nodes that blocking findings stand in.
func blockedSinks(report *finding.Report) (sinks []string) {
	for _, f := range report.Findings {
		if at := strings.Index(f.Path, "x"); f.Blocks {
			sinks = append(sinks, f.Path[at-2:at+2])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(sinks)))
}

func sinksOf(routes []string) (sinks []string) {
	for _, route := range routes {
		sinks = append(sinks, strings.Fields(route)[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(sinks)))
}

func TestAChangeBlocksWhatAFullReviewNewlyBlocks(t *testing.T) {
	for name, language := range map[string]layerLanguage{"python": pythonLayer, "typescript": typescriptLayer, "go": goLayer, "java": javaLayer} {
		t.Run(name, func(t *testing.T) {
			opened := 0
			for seed := range uint64(4) {
				p := newLayered(seed)
				f := newRepository(t, p.files(language)...)
				for step := range 8 {
					before := p.openRoutes()
					p.mutate()
					f.stage(p.files(language)...)
					added := slices.DeleteFunc(p.openRoutes(), func(route string) bool { return slices.Contains(before, route) })
					opened += len(added)
					for want, request := range map[*[]string]review.Request{new(sinksOf(p.openRoutes())): everything, new(sinksOf(added)): staged} {
						request.NoExternal = true
						report, err := f.reviewer.Review(t.Context(), request)
						f.must(err)
						if got := blockedSinks(report); !slices.Equal(got, *want) || len(report.Gaps) > 0 {
							t.Fatalf("seed %d, step %d, staged %t: blocks in %q, want %q; gaps %v", seed, step, request.Staged, got, *want, report.Gaps)
						}
					}
					f.git("commit", "-q", "--allow-empty", "-m", "step")
				}
			}
			if opened < 8 {
				t.Errorf("only %d changes opened a route, which tests too little", opened)
			}
		})
	}
}

func TestAChangeReachesCallersThroughWhatIsNotAnImport(t *testing.T) {
	const rendering = "from flask import render_template, request\ndef view():\n    return render_template('hi.html', name=request.args['n'])\n"
	const mongo = "const { MongoClient } = require('mongodb');\n" +
		"require('express')().post('/', (req, res) => new MongoClient().db().collection('a').find({ a: req.body.a }));\n"
	const handler = "package web\nimport (\n\"net/http\"\n\"shop/port\"\n)\nfunc H(s port.Store, r *http.Request) { s.Ping(r.FormValue(\"h\")) }\n"
	store := func(host string) string {
		return "package disk\nimport \"os/exec\"\ntype Disk struct{}\nfunc (Disk) Ping(h string) { exec.Command(\"sh\", \"-c\", " + host + ") }\n"
	}
	for name, c := range map[string]struct{ before, change []string }{
		"a template":   {[]string{"a.py", rendering, "templates/hi.html", "<p>{{ name }}</p>"}, []string{"templates/hi.html", "<p>{{ name|safe }}</p>"}},
		"a dependency": {[]string{"a.js", mongo, "package.json", `{"dependencies": {"joi": "1"}}`}, []string{"package.json", `{}`}},
		"an interface": {
			[]string{"go.mod", "module shop\n", "web/h.go", handler, "port/p.go", "package port\ntype Store interface {\n\tPing(h string)\n}\n", "disk/d.go", store(`"ls"`)},
			[]string{"disk/d.go", store("h")},
		},
	} {
		f := newRepository(t, c.before...)
		f.stage(c.change...)
		report, err := f.reviewer.Review(t.Context(), review.Request{Staged: true, NoExternal: true})
		if f.must(err); report.Blocking != 1 {
			t.Errorf("%s: got %d blocking among %q, want 1", name, report.Blocking, placesOf(report.Findings))
		}
	}
}

func TestAStagedChangeFindsItsCallersInTheIndex(t *testing.T) {
	f := newRepository(t, "app.py", guardedView, "checks.py", cleaningHelper)
	f.stage("checks.py", idleHelper)
	f.write("app.py", "")
	f.expect(staged, "app.py:7 command-injection")
}
