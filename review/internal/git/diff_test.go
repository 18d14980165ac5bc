package git

import (
	"slices"
	"testing"
)

func TestUnopenedFolders(t *testing.T) {
	const warnings = "warning: could not open directory 'a/it's/': Permission denied\n" +
		"warning: unable to access 'b/.gitignore': Permission denied\nwarning: could not open directory 'c\nd/': Permission denied\n"
	if got := unopenedFolders(warnings); !slices.Equal(got, []string{"a/it's", "c\nd"}) {
		t.Errorf("got %q", got)
	}
}
