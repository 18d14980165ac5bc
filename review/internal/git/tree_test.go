package git

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestATreeReaderGivesWholeFiles(t *testing.T) {
	reader := &treeReader{top: t.TempDir()}
	defer reader.close()
	for _, size := range []int{10, 300_000, 64 << 10, 0} {
		text := bytes.Repeat([]byte("x"), size)
		if err := os.WriteFile(filepath.Join(reader.top, "a.py"), text, 0o600); err != nil {
			t.Fatal(err)
		}
		if raw, _, err := reader.read(entry{name: "a.py"}); err != nil || !bytes.Equal(raw, text) {
			t.Errorf("read %d of %d bytes: %v", len(raw), size, err)
		}
	}
}
