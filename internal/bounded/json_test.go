package bounded

import (
	"strings"
	"testing"
)

func TestJSONCountsOnlyRealBrackets(t *testing.T) {
	many := strings.Repeat("[", maxJSONDepth+1)
	for text, refused := range map[string]bool{
		many:                                     true,
		`["\\", ` + many:                         true,
		"/* \" */ // \"\n" + many:                true,
		`["\"` + many + `"]`:                     false,
		"/*/" + many + "*/ [] // " + many + "\n": false,
		"[" + strings.Repeat("[],", 500) + "]":   false,
	} {
		if _, err := JSON([]byte(text)); (err != nil) != refused || refused && !strings.Contains(err.Error(), "nested") {
			t.Errorf("%.30q: error %v, want refused %v", text, err, refused)
		}
	}
}
