package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"lookover/cmd/internal/state"
)

// backUp copies a file's content to the user's state folder, privately, as a
// configuration may hold tokens. It never overwrites an earlier backup.
func (m Machine) backUp(path string, content []byte, now time.Time) (string, error) {
	folder := state.Path(m.StateDir, m.Home, "backups")
	if err := state.Prepare(folder); err != nil {
		return "", err
	}
	label := strings.TrimPrefix(filepath.Base(filepath.Dir(path)), ".") + "-" + strings.TrimPrefix(filepath.Base(path), ".")
	stem := filepath.Join(folder, label+"."+now.UTC().Format("20060102T150405Z"))
	for n, name := 2, stem+".bak"; ; n, name = n+1, fmt.Sprintf("%s-%d.bak", stem, n) {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(content)
		return name, errors.Join(err, file.Sync(), file.Close())
	}
}
