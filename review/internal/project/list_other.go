//go:build !unix

package project

import (
	"io/fs"
	"os"
)

func listEntries(dir *os.File) ([]fs.DirEntry, error) { return dir.ReadDir(-1) }
