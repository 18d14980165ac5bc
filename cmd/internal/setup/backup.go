package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// backUp copies a file's content to the user's state folder, privately, as a
// configuration may hold tokens. It never overwrites an earlier backup.
func (m Machine) backUp(path string, content []byte, now time.Time) (string, error) {
	state := m.StateDir
	if !filepath.IsAbs(state) {
		state = under(m.Home, ".local/state")
	}
	if state == "" {
		return "", errors.New("there is no home folder to keep the copy in; set HOME or XDG_STATE_HOME")
	}
	folder := under(state, ourName+"/backups")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", fmt.Errorf("%w; set XDG_STATE_HOME to a folder that you can write to", err)
	}
	// The home folder may itself be a work tree.
	if err := os.WriteFile(filepath.Join(folder, ".gitignore"), []byte("*\n"), 0o600); err != nil {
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
