package uripath

import (
	"runtime"
	"testing"
)

func TestOnlyWindowsHasDrives(t *testing.T) {
	for path, onWindows := range map[string]string{
		"/c:/shop": `c:\shop`, `C:\shop`: `C:\shop`, "//host/share/shop": `\\host\share\shop`, "/shop": `\shop`, "": "",
	} {
		want := path
		if runtime.GOOS == "windows" {
			want = onWindows
		}
		if got := Local(path); got != want {
			t.Errorf("Local(%q) = %q, want %q", path, got, want)
		}
	}
}
