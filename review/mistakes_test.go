package review_test

import (
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

func TestLookalikesAreNotFindings(t *testing.T) {
	for name, text := range map[string]string{
		"names.py":   "import ast\nfrom flask import request\ndef view(model):\n    q = request.args['q']\n    rows = doc_retrieval(q)\n    ast.literal_eval(q)\n    model.eval()\n",
		"names.js":   "app.get('/', (req, res) => { retrieval(req.query.q); model.eval(req.query.q); });\n",
		"regex.js":   "function major(tag) { return /^v(\\d+)/.exec(tag); }\n",
		"Regex.java": "class Regex { void run(Job job, String tag) { job.exec(\"v\" + tag); } }\n",
		"regex.go":   "package a\nfunc run(job Job, tag string) { job.Command(\"v\" + tag) }\n",
		"notes.md":   "We stopped using box.innerHTML = reply.\n",
		"spawn.ts":   "import {spawn} from \"child_process\";\nimport x from \"../../x\";\nspawn(\"git\", [\"status\"]);\n",
		"metric.js":  "const tokenRefreshMetric = \"auth.token_refresh_total\";\n",
		"label.py":   "label = \"Password\"\n",
		"load.py":    "import yaml\ndef read(fh):\n    return yaml.load(fh, Loader=yaml.CSafeLoader)\n",
		"prose.py":   "def ask(palette):\n    print(f\"Select a colour from {palette}\")\n",
		"icon.svg":   "<svg xmlns=\"http://www.w3.org/2000/svg\"/>\n",
		"icon.jsx":   "export const Icon = () => <svg xmlns=\"http://www.w3.org/2000/svg\"/>;\n",
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, name, text)
			if report := f.expect(review.Request{MinConfidence: finding.LowConfidence}); report.Verdict != finding.Clean {
				t.Errorf("verdict %s with gaps %v", report.Verdict, report.Gaps)
			}
		})
	}
}

func TestTheirRealCounterpartsAreFound(t *testing.T) {
	newFixture(t,
		"list.js", "function list(dir) { require(\"node:child_process\").exec(\"ls \" + dir); }\nmodule.exports = list;\n",
		"notes.md", "We stopped using box.innerHTML = reply.\n\n"+madeUpToken(1)+"\n",
		"load.py", "import yaml\ndef read(fh):\n    return yaml.load(fh, Loader=yaml.UnsafeLoader)\n",
	).expect(everything, "list.js:1 command-injection", "notes.md:3 "+tokenRule, "load.py:3 unsafe-deserialization")
}

func TestNoSubstringExemptsAFile(t *testing.T) {
	const route = "const app = require('express')();\napp.get('/', (req, res) => { eval(req.query.code); });\n"
	f := newFixture(t, "latest.js", route, "src/user/a.js", route, "contest/specimen.js", route, "keys.js", route+"const name = process.env.API_KEY;\n")
	report := f.expect(everything, "latest.js:2 code-injection", "src/user/a.js:2 code-injection", "contest/specimen.js:2 code-injection", "keys.js:2 code-injection")
	f.equal("blocking", report.Blocking, 4)
}

func TestEncodingsKeepPlaces(t *testing.T) {
	token := madeUpToken(2)
	wide := "\xff\xfe" + strings.Join(strings.Split(`$key = "`+token+`"`, ""), "\x00") + "\x00"
	f := newFixture(t, "setup.ps1", wide, "a.py", "# größe\r\n\r\ngröße = \""+token+"\"\r\n", "latin.py", "# gr\xf6\xdfe\n\ngr\xf6\xdfe = \""+token+"\"\n")
	report := f.expect(everything, "setup.ps1:1 "+tokenRule, "a.py:3 "+tokenRule, "latin.py:3 "+tokenRule)
	for _, found := range report.Findings {
		want := 10
		if found.Path == "setup.ps1" {
			want = 9
		}
		f.equal("column in "+found.Path, found.Column, want)
		if strings.Contains(found.Snippet, "\r") || strings.Contains(found.Snippet, token) {
			t.Errorf("snippet %q", found.Snippet)
		}
	}
}

// statements has, for each language, the lines before a flawed statement of three lines, and those after it.
var statements = map[string]struct{ comment, head, statement, tail string }{
	"a.py": {"#", "import os\nfrom flask import request\ndef view():\n", "    os.system(\n        \"ping \" + request.args[\"host\"]\n    )\n", ""},
	"a.ts": {"//", "import {exec} from 'child_process'; import express from 'express';\nconst app = express();\napp.get('/', (req, res) => {\n",
		"  exec(\n    'ping ' + req.query.host\n  );\n", "});\n"},
	"a.go": {"//", "package a\nimport (\"net/http\"; \"os/exec\")\nfunc view(w http.ResponseWriter, r *http.Request) {\n",
		"\texec.Command(\n\t\t\"sh\", \"-c\", \"ping \"+r.FormValue(\"host\"),\n\t)\n", "}\n"},
	"A.java": {"//", "import javax.servlet.http.HttpServletRequest;\nclass A {\n  void view(HttpServletRequest request) throws Exception {\n",
		"    Runtime.getRuntime().exec(\n      \"ping \" + request.getParameter(\"host\")\n    );\n", "  }\n}\n"},
}

func TestACommentSuppressesItsStatementAndNotTheNext(t *testing.T) {
	for name, s := range statements {
		for _, directive := range []string{"lookover:ignore xss,command-injection checked upstream", "nosec", "nosemgrep"} {
			comment := " " + s.comment + " " + directive + "\n"
			for place, suppressed := range map[string]string{
				"above": comment + s.statement,
				"first": "\n" + strings.Replace(s.statement, "\n", comment, 1),
				"last":  "\n" + strings.TrimSuffix(s.statement, "\n") + comment,
			} {
				t.Run(name+" "+directive[:5]+" "+place, func(t *testing.T) {
					f := newFixture(t, name, s.head+suppressed+s.statement+s.tail)
					report := f.expect(review.Request{MinSeverity: finding.Low}, name+":8 command-injection")
					f.equal("suppressed", report.Hidden.Suppressed, 1)
				})
			}
		}
	}
}

func TestSuppressionsThatDoNothingAreReported(t *testing.T) {
	f := newFixture(t,
		"misspelt.py", view(flawedCall+"  # lookover:ignore comand-injection fine"),
		"unused.py", view("pass  # lookover:ignore command-injection"),
		"bare.py", view(flawedCall+"  # lookover:ignore"),
		"string.py", view(`note = "# lookover:ignore command-injection"`, flawedCall),
		"prose.py", "# To silence one, write lookover:ignore and its id.\n# lookover:ignore bandit/B602\n",
		"guide.md", "```python\n# lookover:ignore RULE reason\n# lookover:ignore command-injection reason\n```\n",
		"quoted.yaml", "example: |\n  # lookover:ignore sql-injection reason\n",
		"allowed.py", "key = '"+madeUpToken(3)+"'  # gitleaks:allow\n",
		"listed.py", "key = '"+madeUpToken(4)+"'  # pragma: allowlist secret\n",
		"other.py", view(flawedCall+"  # gitleaks:allow"),
	)
	report := f.expect(everything, "misspelt.py:4 command-injection", "misspelt.py:4 unused-suppression", "unused.py:4 unused-suppression",
		"bare.py:4 command-injection", "bare.py:4 unused-suppression", "string.py:5 command-injection", "other.py:4 command-injection")
	f.equal("suppressed", report.Hidden.Suppressed, 2)
	for _, found := range report.Findings {
		if found.Path == "misspelt.py" && found.Severity == finding.Info && !strings.Contains(found.Message, `"command-injection"`) {
			t.Errorf("no suggestion in %q", found.Message)
		}
	}
}

func TestAFragmentWithoutItsImportsIsUnderstood(t *testing.T) {
	newFixture(t,
		"unsafe.py", "yaml.load(fh, Loader=yaml.UnsafeLoader)\n",
		"safe.py", "yaml.load(fh, Loader=yaml.CSafeLoader)\n",
		"own.py", "yaml = make_reader()\nyaml.load(fh)\n",
		"fetch.py", "requests.get(url, verify=False)\n",
		"list.js", "child_process.exec(\"ls \" + dir);\n",
	).expect(everything, "unsafe.py:1 unsafe-deserialization", "fetch.py:1 certificate-check-off", "list.js:1 command-injection")
}

func TestATokenPastedIntoTheConfigIsNotQuoted(t *testing.T) {
	token := madeUpToken(2)
	for _, config := range []string{token + ": 1", "fail_on: " + token, "standards: [" + token + "]", "scanners: [" + token + "]"} {
		_, err := newFixture(t, configFile, config, "a.py", "").reviewer.Review(t.Context(), everything)
		if err == nil || strings.Contains(strings.ToLower(err.Error()), strings.ToLower(token[8:16])) {
			t.Errorf("got error %v", err)
		}
	}
}
