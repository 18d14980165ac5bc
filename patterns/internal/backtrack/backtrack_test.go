package backtrack

import "testing"

func TestGrowth(t *testing.T) {
	for want, patterns := range map[Growth][]string{
		Exponential: {
			`^(\w+\s?)*$`, `(?:a*)*b`, `^(\w|\d)+$`, `<(.|\s)*>`, `"(\\.|[^"])*"`, `^(?:,\s*x?\s*)*$`, `^(?=.)(.*,)+end$`,
			`^(a|ab|b)+$`, `(?i)^(a|A)+$`, `^(\d+\.?){1,20}$`, `^([\u0041-\u005a]+)+$`,
		},
		Polynomial: {`^\d+\.?\d*$`, `^([^=]+)\s*=`, `^\s*(.*?)\s*;`, `^.*a.*b$`},
		Rescanning: {`\s+$`, ` *, *`, `<[^>]*>`},
		Linear: {
			`^\w+(\s\w+)*$`, `^([^/]+/)+x`, `(\d+,?)+`, `^"(\\.|[^"\\])*"`, `^(\w++\s?)*$`, `^(?>a+)+$`, `\s+`, `^\s*(.*)$`,
			`^(a+)+[^]*$`, `^(a+)+a`, `^(\d{1,3}\.){3}\d{1,3}$`, `^([0-9a-f]{2})+$`, `^((?!ab).)*$`, `^(\w+\b\s?)*$`, `\s{1,20}$`, `(`, `[|(]+`,
		},
	} {
		for _, pattern := range patterns {
			if got := Of(pattern, Anywhere); got != want {
				t.Errorf("%s has growth %d, want %d", pattern, got, want)
			}
		}
	}
}

func TestAnchoring(t *testing.T) {
	if Of(`(a+)+`, Whole) != Exponential || Of(`(a+)+`, AtStart) != Linear || Of(`\s+$`, AtStart) != Linear {
		t.Error("only a match that can fail is slow, and only a search starts again")
	}
}
