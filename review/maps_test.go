package review_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lookover/review"
	"lookover/review/finding"
)

// shopVersions has the versions of each file of an application. An empty one is a file that is missing.
var shopVersions = []struct {
	name     string
	versions []string
}{
	{"orders.js", []string{
		orderRoutes("await db.orders.delete(req.params.id);"),
		orderRoutes("// Anyone may.\n\n  const id = req.params.id;\n  await db.orders.delete(id);"),
		orderRoutes("mustSignIn(req);\n  await db.orders.delete(req.params.id);"),
		orderRoutes("res.send('later');"),
		"\n\n" + orderRoutes("if (!req.user) return res.sendStatus(401);\n  await db.orders.delete({ id: req.params.id, owner: req.user.id });"),
	}},
	{"guards.js", []string{
		guards("if (!req.user) return res.sendStatus(401);", "if (!req.user) throw new Error('unauthorized');"),
		guards("console.log(req.path);", "if (!req.user) throw new Error('unauthorized');"),
		guards("if (!req.user) return res.sendStatus(401);", "console.log(req.path);"),
	}},
	{"app.js", []string{
		application("app.use('/orders', orders);"),
		application("app.use('/v2/orders', orders);"),
		application("app.use('/orders', door, orders);"),
	}},
	{"extra/more.js", []string{"", "const { app } = require('../app');\napp.use('/old', require('../orders'));\n"}},
	{".gitignore", []string{"", "extra/\n"}},
}

func orderRoutes(body string) string {
	return `const router = require("express").Router();
const { door, mustSignIn } = require("./guards");
router.put("/:id", door, async (req, res) => { await db.orders.update(req.user.id, req.body); });
router.delete("/:id", async (req, res) => {
  ` + body + `
});
module.exports = router;
`
}

func guards(door, helper string) string {
	return "exports.door = (req, res, next) => {\n  " + door + "\n  next();\n};\nexports.mustSignIn = (req) => {\n  " + helper + "\n};\n"
}

func application(mount string) string {
	return "const app = require('express')();\nconst orders = require('./orders');\nconst { door } = require('./guards');\n" + mount + "\nexports.app = app;\n"
}

func TestAWarmServerAnswersAsAFreshProcess(t *testing.T) {
	f, random := newFixture(t, "package.json", `{"dependencies": {"express": "^5"}}`), rand.New(rand.NewPCG(*seed, 0))
	for _, file := range shopVersions[:3] {
		f.write(file.name, file.versions[0])
	}
	answer := func(reviewer *review.Reviewer) string {
		report, err := reviewer.Review(t.Context(), review.Request{Paths: []string{"orders.js"}, NoExternal: true, MinConfidence: finding.LowConfidence})
		f.must(err)
		wantNoCrash(t, report)
		text, err := json.MarshalIndent(report.Findings, "", " ")
		f.must(err)
		return string(text)
	}
	server, answers := review.New(review.Options{WorkDir: f.dir, Confined: true}), []string{}
	for step := range 150 {
		// Half of the edits are to the handler's own file.
		file := shopVersions[random.IntN(2)*random.IntN(len(shopVersions))]
		if text := file.versions[random.IntN(len(file.versions))]; text == "" {
			f.must(os.RemoveAll(f.path(file.name)))
		} else {
			f.write(file.name, text)
		}
		want := answer(review.New(review.Options{WorkDir: f.dir}))
		if diff := cmp.Diff(want, answer(server)); diff != "" {
			t.Fatalf("step %d, after an edit of %s, -fresh +warm:\n%s", step, file.name, diff)
		}
		answers = append(answers, want)
	}
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(answers)))); distinct < 6 {
		t.Errorf("the edits gave only %d different answers", distinct)
	}
}
