package review_test

import (
	"strings"
	"testing"

	"lookover/review"
)

func TestAFileIsFollowedIntoWhatItUsesOfALongImport(t *testing.T) {
	const (
		route = `import express from "express"
import { archive } from "./library"
express().get("/a", (req, res) => archive(req.query.name))
`
		library = `import { execSync } from "node:child_process"
const command = (name: string) => "tar cf " + name
export function archive(name: string) {
  execSync(command(name))
}
`
		flaw = "library.ts:4 command-injection"
	)
	padding := strings.Repeat("export interface Unused { count: number }\n", 500)
	f := newFixture(t, "route.ts", route, "library.ts", library+padding)
	f.expectGaps(f.expect(pathsOf("route.ts"), flaw))

	f.write("library.ts", strings.Replace(library, "  execSync(", "  // lookover:ignore command-injection it is quoted\n  execSync(", 1)+padding)
	f.equal("suppressed", f.expect(pathsOf("route.ts")).Hidden.Suppressed, 1)

	f.write("library.ts", strings.Replace(library, "execSync(command(name))", "const = + * name", 1)+padding)
	f.expectGaps(f.expect(pathsOf("route.ts")), "library.ts unread-import")
}

func TestOnlyNewLeavesOutNothingThatAnEditAdds(t *testing.T) {
	edit := func(name, before string) review.Request {
		return review.Request{Paths: []string{name}, Edited: true, Before: []byte(before), OnlyNew: true, NoExternal: true}
	}
	f := newFixture(t, "a.py", view(flawedCall), "net.py", flawedHelper, "calls.py", callingView)
	f.expect(edit("a.py", view("pass")), "a.py:4 command-injection")
	f.expect(edit("a.py", view(flawedCall, "pass")))
	f.expect(edit("calls.py", view("pass")), "net.py:3 command-injection")

	f.write("a.py", view("pass # lookover:ignore command-injection for later"))
	report, err := f.reviewer.Review(t.Context(), edit("a.py", view("pass")))
	f.must(err)
	f.equal("added suppressions", len(report.Change.Suppressions), 1)
}

func TestACombinatorThatLeadsToASinkIsFollowedAtEveryCall(t *testing.T) {
	const calls = 40
	library := `import { execSync } from "node:child_process"
export function timed(work: () => void, name: string) {
` + strings.Repeat("  console.time(name.length + 1)\n", 50) + `  work()
}
export function retried(work: () => void, name: string) {
  timed(work, name)
  execSync("tar cf " + name)
}
`
	routes := "import express from \"express\"\nimport { execSync } from \"node:child_process\"\nimport { timed, retried } from \"./library\"\n" +
		strings.Repeat("express().get(\"/a\", (req, res) => timed(() => res.end(), req.query.name))\n", calls) +
		"express().get(\"/b\", (req, res) => timed(() => execSync(req.query.command), req.query.name))\n" +
		"express().get(\"/c\", (req, res) => retried(() => res.end(), req.query.name))\n"
	f := newFixture(t, "routes.ts", routes, "library.ts", library)
	f.expect(pathsOf("routes.ts"), "library.ts:57 command-injection", "routes.ts:44 command-injection")
}

func TestTerraformFilesThatShareAFolderSeeEveryEdit(t *testing.T) {
	const group = `resource "aws_security_group" "a" {
  ingress {
    from_port   = 22
    to_port     = 22
    protocol    = "tcp"
    cidr_blocks = [local.office]
  }
}
`
	office := func(cidr string) string { return "locals {\n  office = \"" + cidr + "\"\n}\n" }
	f := newFixture(t, "group.tf", group, "locals.tf", office("10.0.0.0/8"))
	f.expect(pathsOf("group.tf"))
	f.expect(review.Request{Name: "locals.tf", Content: []byte(office("0.0.0.0/0"))}, "group.tf:6 open-admin-port")
	f.write("locals.tf", office("0.0.0.0/0"))
	f.expect(pathsOf("group.tf"), "group.tf:6 open-admin-port")
}

func TestAGuardIsReadFromALongImport(t *testing.T) {
	const (
		main = `import express from "express"
import { db } from "./db"
import { first, second } from "./middleware"
const app = express()
app.delete("/invoices/all", first, async (req, res) => { await db.query("DELETE FROM invoices"); res.end() })
app.delete("/orders/all", second, async (req, res) => { await db.query("DELETE FROM orders"); res.end() })
`
		middleware = `export function first(req, res, next) {
  if (!req.user) return res.status(401).end()
  next()
}
export function second(req, res, next) {
  next()
}
`
	)
	f := newFixture(t, "main.ts", main, "middleware.ts", middleware+strings.Repeat("export interface Unused { count: number }\n", 500))
	f.expect(pathsOf("main.ts"), "main.ts:6 missing-authentication")
}
