package golang

import (
	"testing"

	"lookover/patterns/internal/lower/lowertest"
)

func TestRecentSyntaxParses(t *testing.T) {
	lowertest.Lowering(Lower).ParseArchive(t, "testdata/syntax.txtar")
}
