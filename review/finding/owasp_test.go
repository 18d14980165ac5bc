package finding

import "testing"

func TestCodesOf2021KeepTheirMeaning(t *testing.T) {
	for written, want := range map[string]string{
		"A03": "A05:2025 Injection", "A03 Injection": "A05:2025 Injection", "A03:2021": "A05:2025 Injection", "A05:2025": "A05:2025 Injection",
		"A10": "A01:2025 Broken Access Control", "A10:2025": "A10:2025 Mishandling of Exceptional Conditions",
		"A11": "", "A05 Injection": "", "": "",
	} {
		if got := OWASPNamed(written); got != want {
			t.Errorf("%q is %q, want %q", written, got, want)
		}
	}
}

func TestEachWeaknessHasOneCategory(t *testing.T) {
	for _, category := range topTen {
		for _, cwe := range append(category.related, category.listed...) {
			if got := OWASPOf([]int{99999, cwe, 22}); got != category.name {
				t.Errorf("CWE-%d is in %s and in %s", cwe, got, category.name)
			}
		}
	}
}
