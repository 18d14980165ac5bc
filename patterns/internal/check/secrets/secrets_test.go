package secrets

import (
	"strings"
	"testing"

	"lookover/patterns/internal/text"
)

func TestChecksum(t *testing.T) {
	// CRC-32 of "123456789" is 0xCBF43926.
	if got := text.Checksum("123456789"); got != "3jZRME" {
		t.Errorf("checksum is %s", got)
	}
}

func TestChecksumsOfEachFormat(t *testing.T) {
	x := func(n int) string { return strings.Repeat("x", n) }
	for token, want := range map[string]verdict{
		"npm_" + x(30) + text.Checksum(x(30)):                             proves,
		"polar_oat_" + x(37) + text.Checksum(x(37)):                       proves,
		"glsa_" + x(32) + "_4e8e755e":                                     proves,
		"glpat-" + x(36) + ".01.100z9o6p5":                                proves,
		"AGE-SECRET-KEY-1" + strings.Repeat("GFPYYSJZ", 6) + "GFPQ4EGAEX": proves, // 32 bytes of 0x42
		"cio_tp_" + strings.Repeat("0", 31) + "w":                         silent,
	} {
		if got := testChecksum(token); got != want {
			t.Errorf("%s: verdict is %d, want %d", token, got, want)
		}
		if altered := token[:20] + "7" + token[21:]; testChecksum(altered) != fails {
			t.Errorf("%s does not fail", altered)
		}
	}
	for _, token := range []string{"", "_", "cio_tp_", "glpat-" + x(20), "ghr_" + x(76)} {
		if got := testChecksum(token); got != silent {
			t.Errorf("%q has no checksum, but its verdict is %d", token, got)
		}
	}
}
