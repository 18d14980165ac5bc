// Package uripath reads the paths that clients take from file URIs.
package uripath

import (
	"path/filepath"
	"strings"
)

// Local returns the system's own spelling of a path. On Windows, that of /c:/shop is c:\shop.
func Local(path string) string {
	if drive := strings.TrimPrefix(path, "/"); strings.HasSuffix(filepath.VolumeName(drive), ":") {
		path = drive
	}
	return filepath.FromSlash(path)
}
