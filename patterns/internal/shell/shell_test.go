package shell

import (
	"strings"
	"testing"
)

func describe(s *Script) string {
	var all []string
	for _, c := range s.Commands {
		if c.Name != "" {
			all = append(all, strings.TrimSpace(c.Name+" "+strings.ReplaceAll(joined(c.Args).Text, Gap, "?")))
		}
	}
	return strings.Join(all, "; ")
}

func TestCommands(t *testing.T) {
	for code, want := range map[string]string{
		"sudo -u app env A=1 /usr/bin/curl \\\n -k 'a b'":  "curl -k a b",
		"echo \"docker run $x\" # ls":                      "echo docker run ?",
		"opts='-s -k'\ncurl $opts \"$opts\"":               "curl -s -k -s -k",
		"opts=(-s -k)\ncurl \"${opts[@]}\"":                "curl -s -k",
		"o=\nif a; then o=-k; fi\ncurl $o":                 "a; curl ?",
		"f() { x=$(a | b); }":                              "a; b",
		"docker exec app sh -c 'a | b'":                    "docker exec app sh -c a | b; a; b",
		"cat <<E\nls\nE\n":                                 "cat",
		"f() {\n a\n if if\n b\n}\nc":                      "a; b; c",
		strings.Repeat("$(", 100_000) + "\nafter too deep": "after too deep",
	} {
		if got := describe(Parse("a.sh", []byte(code))); got != want {
			t.Errorf("%.40q gives %q, want %q", code, got, want)
		}
	}
}

func TestDockerfile(t *testing.T) {
	const text = "FROM a\nRUN --mount=type=cache b \\\n # remark\n\n  -c\nCOPY <<E /x\nUSER no\nE\nCMD [\"sh\", \"-c\", \"d e\"]\n"
	instructions := Dockerfile([]byte(text))
	script := OfDockerfile(instructions)
	if got := describe(script); len(instructions) != 4 || got != "b -c; sh -c d e; d e" {
		t.Fatalf("%d instructions run %q", len(instructions), got)
	}
	if at := script.Commands[0].Args[0].Span; text[at.Start:at.End] != "-c" {
		t.Errorf("-c is placed at %q", text[at.Start:at.End])
	}
}

func FuzzPlacesLieInTheText(f *testing.F) {
	f.Add([]byte("RUN <<E\nfor a in $(b); do c ${d:-`e`} | sh -c \"f\"; done\nE\nCMD [\"sh\",\"-c\",\"g\"]\n\t@h $$i {{j}}\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, s := range []*Script{Parse("a.sh", text), Parse("a.zsh", text), Makefile(text), OfDockerfile(Dockerfile(text))} {
			for _, c := range s.Commands {
				if c.Span.Start < 0 || int(c.Span.End) > len(text) {
					t.Errorf("%s lies at %v", c.Name, c.Span)
				}
			}
		}
	})
}
