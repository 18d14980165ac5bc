package review

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnEditIsFollowedToItsCallerAmongManyImporters(t *testing.T) {
	const helpers = "import shlex\ndef title(text):\n    return text.title()\ndef clean(word):\n    return %s\n"
	files := map[string]string{
		".claude/lookover.yaml": "",
		"lib/text.py":           fmt.Sprintf(helpers, "word"),
		"web/admin/ping.py": "import os\nfrom flask import request\nfrom lib.text import clean\n" +
			"def view():\n    os.system('ping ' + clean(request.args['host']))\n",
	}
	for i := range 40 {
		files[fmt.Sprintf("lib/page%d.py", i)] = "from lib.text import title\n" + strings.Repeat("print(title('a'))\n", 200)
	}
	dir := t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	request := Request{Dir: dir, Paths: []string{"lib/text.py"}, Edited: true, NoExternal: true}
	request.Before = fmt.Appendf(nil, helpers, "shlex.quote(word)")
	report, err := New(Options{}).Review(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Findings) != 1 || report.Findings[0].Path != "web/admin/ping.py" {
		t.Errorf("got %+v", report.Findings)
	}
}
