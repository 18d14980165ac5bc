// Package state gives the private folders in which Lookover keeps things between runs, outside any project.
package state

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Path returns the folder of a name, or "" if the user has no place for one. StateHome is XDG_STATE_HOME, if it is set.
func Path(stateHome, home, name string) string {
	switch {
	case filepath.IsAbs(stateHome):
		return filepath.Join(stateHome, "lookover", name)
	case home != "":
		return filepath.Join(home, ".local", "state", "lookover", name)
	}
	return ""
}

// Prepare makes a folder from Path, for its owner alone.
func Prepare(folder string) error {
	if folder == "" {
		return errors.New("there is no home folder to keep it in; set HOME or XDG_STATE_HOME")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("%w; set XDG_STATE_HOME to a folder that you can write to", err)
	}
	// The home folder may itself be a work tree.
	return os.WriteFile(filepath.Join(folder, ".gitignore"), []byte("*\n"), 0o600)
}
