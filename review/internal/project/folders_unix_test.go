//go:build unix

package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAFolderHeldOpenConfinesAsTheRootDoes(t *testing.T) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	at := func(name string) string { return filepath.Join(top, name) }
	err = errors.Join(err, os.MkdirAll(at("root/a/b"), 0o755), syscall.Mkfifo(at("root/pipe"), 0o644),
		os.WriteFile(at("root/inside"), []byte("inside"), 0o644), os.WriteFile(at("outside"), []byte("outside"), 0o644),
		os.Symlink("../../inside", at("root/a/b/up")), os.Symlink("../..", at("root/a/b/top")),
		os.Symlink("../../../outside", at("root/a/b/out")), os.Symlink("../../..", at("root/a/b/above")))
	disk, errOpen := OpenDisk(at("root"))
	if err = errors.Join(err, errOpen); err != nil {
		t.Fatal(err)
	}
	defer disk.Close()
	for name, want := range map[string]error{
		"a/b/up": nil, "a/b/top/inside": nil, "a/b/out": ErrOutside, "a/b/above/outside": ErrOutside,
		"a/b/absent": fs.ErrNotExist, "a/absent/c": fs.ErrNotExist, "pipe/c": syscall.ENOTDIR,
	} {
		if text, err := disk.ReadFile(name); !errors.Is(err, want) || err == nil && string(text) != "inside" {
			t.Errorf("%s: read %q with error %v, want %v", name, text, err, want)
		}
	}
}
