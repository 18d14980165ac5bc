package scanners

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
)

// needs skips a test of a real scanner that is missing; .ci/install-scanners installs them all.
func needs(t *testing.T, program string) {
	t.Helper()
	if findProgram(program) != "" {
		return
	}
	if os.Getenv("LOOKOVER_REQUIRE_TOOLS") == "1" {
		t.Fatalf("%s is not on PATH, and LOOKOVER_REQUIRE_TOOLS=1 forbids skipping", program)
	}
	t.Skipf("%s is not on PATH; .ci/install-scanners installs it", program)
}

const shellCall = "import os\nos.system('ls ' + input())\n"

func pythonProject(t *testing.T) *fixture {
	return newFixture(t, map[string]string{
		"--help.py": shellCall, ".github/x.py": shellCall, "my app/c#/50%.py": shellCall,
		"half.py":        "def (:\n",
		"settings.py":    `password = "open\x2dsesame"` + "\n",
		"pyproject.toml": "[tool.ruff]\nfix = true\nunsafe-fixes = true\n[tool.ruff.lint]\nselect = ['ALL']\n",
		"unused.py":      "import os\n",
	})
}

func TestRealBandit(t *testing.T) {
	needs(t, "bandit")
	f := pythonProject(t)
	scan := f.scan("bandit", Ran)
	const call = ":2 B605 high/high [78]"
	wantResults(t, scan, "--help.py"+call, ".github/x.py"+call, "my app/c#/50%.py"+call, "settings.py:1 B105 low/medium [259]")
	wantGaps(t, scan, "half.py scanner-partial bandit: syntax error")
	if all := fmt.Sprint(scan); strings.Contains(all, "sesame") {
		t.Errorf("the password is quoted: %s", all)
	}
	f.scan("bandit", Cached)
}

func TestRealRuff(t *testing.T) {
	needs(t, "ruff")
	f := pythonProject(t)
	scan := f.scan("ruff", Ran)
	const call = ":2 S605 high/medium [78]"
	wantResults(t, scan, "--help.py"+call, ".github/x.py"+call, "my app/c#/50%.py"+call, "settings.py:1 S105 medium/medium [259 798]")
	wantGaps(t, scan, "half.py scanner-partial ruff: syntax error")
	f.scan("ruff", Cached)
}

func TestRealGitleaks(t *testing.T) {
	needs(t, "gitleaks")
	token := "ghp_" + fmt.Sprintf("%x", sha256.Sum256([]byte(t.Name())))[:36]
	f := newFixture(t, map[string]string{"--help.py": "\nkey = '" + token + "'\n", "my app/c#/50%.env": "KEY=" + token + "\n", "clean.txt": "nothing\n"})
	scan := f.scan("gitleaks", Ran)
	wantResults(t, scan, "--help.py:2 github-pat high/high [798]", "my app/c#/50%.env:1 github-pat high/high [798]")
	wantGaps(t, scan)
	f.files = []File{{Path: "--help.py", Text: []byte("key = None\n")}}
	wantResults(t, f.scan("gitleaks", Ran))
}

func TestRealZizmor(t *testing.T) {
	needs(t, "zizmor")
	f := newFixture(t, map[string]string{
		".github/workflows/half.yml": "on: [",
		".github/workflows/my ci.yml": "on: issues\npermissions: {}\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n" +
			"      - run: echo ${{ github.event.issue.title }}\n",
	})
	scan := f.scan("zizmor", Ran)
	wantResults(t, scan, ".github/workflows/my ci.yml:7 zizmor/template-injection high/high [78 94]")
	wantGaps(t, scan, ".github/workflows/half.yml scanner-partial zizmor: it did not read this file")
}

func TestRealGosec(t *testing.T) {
	needs(t, "gosec")
	const weak = "package p\n\nimport \"math/rand\"\n\nfunc Key() int { return rand.Int() }\n"
	f := newFixture(t, map[string]string{
		"go.mod": "module example.test/shop\n\ngo 1.22\n", "a/key.go": weak, "b/key.go": weak,
		"broken/x.go": "package p\n\nimport \"example.test/absent\"\n\nvar _ = absent.X\n",
	})
	scan := f.scan("gosec", Ran)
	wantResults(t, scan, "a/key.go:5 G404 high/medium [338]", "b/key.go:5 G404 high/medium [338]")
	wantGaps(t, scan, ". scanner-partial gosec: broken/x.go: could not import example.test/absent")

	broken := f.files[2]
	f.files = []File{{Path: "a/key.go", Text: []byte("// not saved yet\n" + weak)}}
	wantResults(t, f.scan("gosec", Ran), "a/key.go:6 G404 high/medium [338]")
	f.files = []File{broken}
	f.scan("gosec", Failed)
}

func TestRealTrivy(t *testing.T) {
	needs(t, "trivy")
	var asked atomic.Int32
	modules := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { asked.Add(1) }))
	defer modules.Close()
	f := newFixture(t, map[string]string{
		"my infra/main.tf": "module \"remote\" {\n  source = \"git::" + modules.URL + "/m.git\"\n}\n" +
			"module \"own\" {\n  source = \"./rule\"\n  from = [\"0.0.0.0/0\"]\n}\n",
		"my infra/rule/main.tf": "variable \"from\" {}\nresource \"aws_security_group_rule\" \"ssh\" {\n  description = \"SSH\"\n  type = \"ingress\"\n" +
			"  protocol = \"tcp\"\n  from_port = 22\n  to_port = 22\n  cidr_blocks = var.from\n}\n",
		"half/main.tf": "resource {{",
		"Dockerfile":   "FROM alpine:3\nHEALTHCHECK CMD true\nUSER root\n",
		"trivy.yaml":   "severity: [LOW]\n",
	})
	scan := f.scan("trivy", Ran)
	wantResults(t, scan, "Dockerfile:3 DS-0002 high/medium [250]", "my infra/rule/main.tf:8 AWS-0107 high/medium [284]")
	wantGaps(t, scan, "half/main.tf scanner-partial trivy: Error parsing file")
	if message := scan.Results[0].Message; !strings.HasPrefix(message, "Last USER command") {
		t.Errorf("the message is %q", message)
	}
	if asked.Load() > 0 {
		t.Error("trivy tried to download a module")
	}
}

func TestRealOSVScanner(t *testing.T) {
	needs(t, "osv-scanner")
	const lock = `{"lockfileVersion": 3, "packages": {"node_modules/harbour-pad": {"version": "1.0.0"}}}`
	f := newFixture(t, map[string]string{"half/package-lock.json": `{"lock`, "my app/package-lock.json": lock})
	databases := t.TempDir()
	t.Setenv("OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY", databases)
	f.scan("osv-scanner", Failed)

	var archive bytes.Buffer
	records := zip.NewWriter(&archive)
	if err := errors.Join(records.AddFS(fstest.MapFS{"TEST-1.json": {Data: []byte(`{"id": "TEST-1", "modified": "2024-01-01T00:00:00Z", "affected": [{
		"package": {"ecosystem": "npm", "name": "harbour-pad"}, "versions": ["1.0.0"]}]}`)}}), records.Close()); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"osv-scanner", "osv-scalibr"} {
		f.write(filepath.Join(databases, folder, "npm", "all.zip"), archive.String())
	}
	f.files[1].Derived = true
	scan := f.scan("osv-scanner", Ran)
	wantResults(t, scan, "my app/package-lock.json:1 TEST-1 medium/medium [1395]")
	wantGaps(t, scan, "half/package-lock.json scanner-partial osv-scanner: it did not read this file")

	f.files = []File{{Path: "package-lock.json", Text: []byte(lock)}, {Path: "requirements.txt", Text: []byte("flask==1.0\n")}}
	wantGaps(t, f.scan("osv-scanner", Ran), ". scanner-partial osv-scanner: could not load db for PyPI ecosystem")
}
