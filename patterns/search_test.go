package patterns

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestASecretAtTheEdgeOfAPieceIsFoundOnceInItsPlace(t *testing.T) {
	engine, err := Load(Options{})
	if err != nil {
		t.Fatal(err)
	}
	const token = "ghp_" + "Zk3vQ8mWn1Rt7YbXc5Hs" + "Lp0Jd9Fg2Ae6Uo4i"
	for _, filler := range []string{"é        \n", "é         "} {
		for _, edge := range []int{pieceSize, pieceSize + pieceMargin, pieceSize + 2*pieceMargin} {
			for _, shift := range []int{-1, 1} {
				before := strings.Repeat(filler, edge/len(filler)+shift)
				text := before + token + " " + strings.Repeat(filler, 10_000)
				result, err := engine.Project(nil).SearchSecrets(t.Context(), "dump.txt", strings.NewReader(text))
				if err != nil || len(result.Matches) != 1 {
					t.Fatalf("after %d bytes: got %d matches, %v", len(before), len(result.Matches), err)
				}
				line, column := strings.Count(before, "\n")+1, utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])+1
				m := result.Matches[0]
				if m.Line != line || m.Column != column || string(m.Secret) != token || strings.Contains(m.Snippet, token[4:12]) {
					t.Errorf("got %d:%d %q, want %d:%d", m.Line, m.Column, m.Snippet, line, column)
				}
			}
		}
	}
}

func TestRedactor(t *testing.T) {
	redactor := NewRedactor([]string{"tr0ub4dor", "tr0ub4dor&3-horse", "admin", "password"})
	for text, want := range map[string]string{
		"-ptr0ub4dor&3-horse x":    "-p***************** x",
		"tr0ub4dor&4 tr0ub":        "*********&4 tr0ub",
		`user.get("password")`:     `user.get("password")`,
		`form["password"]`:         `form["password"]`,
		`{"password": "password"}`: `{"password": "********"}`,
		`setPassword("password")`:  `setPassword("********")`,
		`x.equals("password")`:     `x.equals("********")`,
		`tried = ["password"]`:     `tried = ["********"]`,
		"cut at tr0ub…":            "cut at *****…",
		`admin.login("admin")`:     `admin.login("*****")`,
	} {
		if got := redactor.Text(text); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
