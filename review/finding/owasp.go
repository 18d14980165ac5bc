package finding

import (
	"slices"
	"strings"
)

// topTen is the OWASP Top 10 of 2025.
var topTen = []struct {
	name string
	// succeeds are the categories of 2021 that it took over.
	succeeds []string
	// listed are the weaknesses that OWASP maps to it, and related those that it maps to none and we place here.
	listed, related []int
}{
	{
		name:     "A01:2025 Broken Access Control",
		succeeds: []string{"A01 Broken Access Control", "A10 Server-Side Request Forgery"},
		listed: []int{
			22, 23, 36, 59, 61, 65, 200, 201, 219, 276, 281, 282, 283, 284, 285, 352, 359, 377, 379, 402, 424, 425, 441,
			497, 538, 540, 548, 552, 566, 601, 615, 639, 668, 732, 749, 862, 863, 918, 922, 1275,
		},
		related: []int{35, 264, 275, 651, 706, 913},
	},
	{
		name:     "A02:2025 Security Misconfiguration",
		succeeds: []string{"A05 Security Misconfiguration"},
		listed:   []int{5, 11, 13, 15, 16, 260, 315, 489, 526, 547, 611, 614, 776, 942, 1004, 1174},
		related:  []int{2, 250, 520, 537, 541, 1032},
	},
	{
		name:     "A03:2025 Software Supply Chain Failures",
		succeeds: []string{"A06 Vulnerable and Outdated Components"},
		listed:   []int{447, 1035, 1104, 1329, 1357, 1395},
		related:  []int{937},
	},
	{
		name:     "A04:2025 Cryptographic Failures",
		succeeds: []string{"A02 Cryptographic Failures"},
		listed: []int{
			261, 296, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 334, 335, 336, 337, 338, 340,
			342, 347, 523, 757, 759, 760, 780, 916, 1240, 1241,
		},
		related: []int{208, 310, 1204},
	},
	{
		name:     "A05:2025 Injection",
		succeeds: []string{"A03 Injection"},
		listed: []int{
			20, 74, 76, 77, 78, 79, 80, 83, 86, 88, 89, 90, 91, 93, 94, 95, 96, 97, 98, 99, 103, 104, 112, 113, 114, 115,
			116, 129, 159, 470, 493, 500, 564, 610, 643, 644, 917,
		},
		related: []int{75, 87, 138, 184, 471, 652, 943, 1336},
	},
	{
		name:     "A06:2025 Insecure Design",
		succeeds: []string{"A04 Insecure Design"},
		listed: []int{
			73, 183, 256, 266, 269, 286, 311, 312, 313, 316, 362, 382, 419, 434, 436, 444, 451, 454, 472, 501, 522, 525,
			539, 598, 602, 628, 642, 646, 653, 656, 657, 676, 693, 799, 807, 841, 1021, 1022, 1125,
		},
		related: []int{213, 257, 400, 409, 650, 770, 840, 1333},
	},
	{
		name:     "A07:2025 Authentication Failures",
		succeeds: []string{"A07 Identification and Authentication Failures"},
		listed: []int{
			258, 259, 287, 288, 289, 290, 291, 293, 294, 295, 297, 298, 299, 300, 302, 303, 304, 305, 306, 307, 308, 309,
			346, 350, 384, 521, 613, 620, 640, 798, 940, 941, 1390, 1391, 1392, 1393,
		},
		related: []int{255},
	},
	{
		name:     "A08:2025 Software or Data Integrity Failures",
		succeeds: []string{"A08 Software and Data Integrity Failures"},
		listed:   []int{345, 353, 426, 427, 494, 502, 506, 509, 565, 784, 829, 830, 915, 926},
		related:  []int{1007, 1321},
	},
	{
		name:     "A09:2025 Security Logging and Alerting Failures",
		succeeds: []string{"A09 Security Logging and Monitoring Failures"},
		listed:   []int{117, 221, 223, 532, 778},
	},
	{
		name: "A10:2025 Mishandling of Exceptional Conditions",
		listed: []int{
			209, 215, 234, 235, 248, 252, 274, 280, 369, 390, 391, 394, 396, 397, 460, 476, 478, 484, 550, 636, 703, 754,
			755, 756,
		},
	},
}

// OWASPOf returns the category of the first of some weaknesses that has one, such as "A05:2025 Injection", or "".
func OWASPOf(weaknesses []int) string {
	for _, cwe := range weaknesses {
		for _, category := range topTen {
			if slices.Contains(category.listed, cwe) || slices.Contains(category.related, cwe) {
				return category.name
			}
		}
	}
	return ""
}

// OWASPNamed returns the category that a code or a full name stands for, or "".
// Without a year it is one of 2021, so "A03" and "A05:2025" are the same.
func OWASPNamed(written string) string {
	isNamed := func(name string) bool {
		code, _, _ := strings.Cut(name, " ")
		return written == name || written == code
	}
	written = strings.Replace(written, ":2021", "", 1)
	for _, category := range topTen {
		if isNamed(category.name) || slices.ContainsFunc(category.succeeds, isNamed) {
			return category.name
		}
	}
	return ""
}
