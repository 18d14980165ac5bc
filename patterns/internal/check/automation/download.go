package automation

import (
	"net/url"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
)

// isDownload reports whether a command fetches something, and may do so from another machine.
func isDownload(c *shell.Command) bool {
	return words.OneOf(c.Name, "curl wget") && !slices.ContainsFunc(c.Operands(), func(w shell.Word) bool {
		address := strings.ReplaceAll(w.Text, shell.Gap, "0")
		if !strings.Contains(address, "://") {
			address = "//" + address
		}
		parsed, err := url.Parse(address)
		return err == nil && words.OneOf(parsed.Hostname(), "localhost 127.0.0.1 ::1 0.0.0.0")
	})
}

// runDownloads finds a download that goes straight to an interpreter.
func runDownloads(f *check.File) []check.Match {
	texts := slices.Clone(f.Matches)
	for i, m := range texts {
		texts[i].Repeat.Kind = "installer"
		texts[i].Doubt(facts.MinorUse, installsSoftware(f) && strings.Contains(string(f.Text[m.Span.Start:m.Span.End]), "https://"))
	}
	if f.Language == "powershell" {
		return texts
	}
	var matches []check.Match
	if f.Language == "dockerfile" {
		matches = cleartextAdds(f)
	}
	parsed := map[int32]bool{}
	for _, c := range commandsOf(f, "curl wget") {
		for _, source := range codeSources(c) {
			for source != nil && words.OneOf(source.Name, "tee cat sed gunzip zcat tr envsubst") {
				source = source.From
			}
			if source != nil && isDownload(source) {
				m := check.At(ir.Span{Start: source.Span.Start, End: max(source.Span.End, c.Span.End)}, "", "")
				hasTLS := slices.ContainsFunc(source.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "https://") })
				if hasTLS {
					m.Repeat.Kind = "installer"
				}
				matches = append(matches, m.Doubted(facts.MinorUse, hasTLS && installsSoftware(f)))
				parsed[source.Span.Start], parsed[c.Span.Start] = true, true
			}
		}
	}
	// What else was found of such a command is the same finding.
	others := slices.DeleteFunc(append(texts, cleartextDownloads(f)...), func(m check.Match) bool { return parsed[m.Span.Start] })
	return append(others, matches...)
}

// installsSoftware reports whether a file's job is to set up a build or a machine. To fetch a tool's own installer
// there, over TLS, trusts its maker no more than the steps around it trust theirs.
func installsSoftware(f *check.File) bool {
	return words.OneOf(f.Language, "yaml dockerfile makefile") || words.Of(f.Path).Has("provision* packer ansible user_data userdata") || lang.IsTooling(f.Path) ||
		clue.Mentions(f, "apt-get ", "apt install", "yum ", "dnf ", "apk add", "brew install", "choco ")
}

// codeSources returns the commands whose output a command runs.
func codeSources(c *shell.Command) (sources []*shell.Command) {
	code := c.Evaluates()
	isInterpreter := c.IsShell() || words.OneOf(strings.TrimRight(c.Name, "0123456789."), "python perl ruby node php source") || c.Name == "."
	if operands := c.Operands(); isInterpreter && len(code) == 0 {
		first := slices.IndexFunc(c.Args, func(w shell.Word) bool { return w.Text == "-" || !strings.HasPrefix(w.Text, "-") })
		switch {
		case first < 0, c.Args[first].Text == "-", c.Args[first].Text == "/dev/stdin", c.IsShell() && c.Has("-s"), c.Name == "php" && c.Has("--"):
			if sources = append(sources, c.From); c.Input != nil {
				code = append(code, *c.Input)
			}
		default:
			code = operands[:1]
		}
	}
	for _, w := range code {
		if strings.TrimSpace(w.Text) == shell.Gap {
			sources = append(sources, w.Expansions[0].Commands...)
		}
	}
	return sources
}

func cleartextAdds(f *check.File) (matches []check.Match) {
	for _, in := range instructionsOf(f) {
		isChecked := slices.ContainsFunc(in.Flags, func(flag string) bool { return strings.HasPrefix(flag, "--checksum") })
		if in.Name == "ADD" && len(in.Args) > 0 && strings.HasPrefix(in.Args[0], "http://") && !isChecked {
			const message = "This file enters the image over plain HTTP with no checksum, so anyone on the way can replace it."
			matches = append(matches, check.At(in.Span, "", message))
		}
	}
	return matches
}

// insecureDownloads finds the options, settings and variables that make a tool accept any certificate.
func insecureDownloads(f *check.File) (matches []check.Match) {
	for _, c := range commandsOf(f, "curl wget NODE_TLS_REJECT_UNAUTHORIZED GIT_SSL_NO_VERIFY sslVerify sslverify strict-ssl") {
		add := func(span ir.Span) {
			m := check.At(span, "", "").Doubted(facts.HarmlessPurpose, isProbe(c)).Doubted(facts.PerhapsChecked, c.Conditional)
			// A call of an API is mostly to an appliance or a service nearby, whose certificate is its own.
			if c.Name == "curl" && !savesReply(c) {
				m.Repeat.Kind = "call"
				m.Doubt(facts.PerhapsChecked, true)
				m.Doubt(facts.MinorUse, !c.Has("-u", "--user", "-H", "--header") && slices.ContainsFunc(c.Args, namesNeighbour))
			}
			matches = append(matches, m)
		}
		for _, set := range c.Sets {
			value := strings.ToLower(set.Value.Text)
			if set.Name == "NODE_TLS_REJECT_UNAUTHORIZED" && value == "0" || set.Name == "GIT_SSL_NO_VERIFY" && words.OneOf(value, "1 true yes") {
				add(set.Span)
			}
		}
		for i, w := range c.Args {
			if skipsCertificate(c, i) {
				add(ir.Span{Start: min(c.Span.Start, w.Span.Start), End: w.Span.End})
			}
		}
	}
	return append(matches, uncheckedTasks(f)...)
}

// isProbe reports whether a command only asks if a server is up: it sends nothing of its own, and throws the reply away.
func isProbe(c *shell.Command) bool {
	sends := slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		return words.OneOf(w.Text, "-u --user -H --header -d -F --form -T --upload-file -b --cookie") || strings.HasPrefix(w.Text, "--data")
	})
	return !sends && discardsReply(c)
}

func discardsReply(c *shell.Command) bool {
	return c.Has("--head", "--spider") || c.Name == "curl" && hasCurlOption(c, "I") || c.Has("/dev/null") ||
		c.Name == "curl" && !savesReply(c) && c.Output != nil && c.Output.Text == "/dev/null"
}

// savesReply reports whether curl writes a file.
func savesReply(c *shell.Command) bool {
	return (hasCurlOption(c, "oO") || c.Has("--output", "--remote-name")) && !c.Has("/dev/null")
}

// curlSwitches are its short options that take no value.
const curlSwitches = "0123456#aBfgGiIjJklLMnNOpqRsSvVZ"

// isCurlOption reports whether an argument has one of some short options, and not just a value with such a letter.
func isCurlOption(argument, options string) bool {
	letters, isShort := strings.CutPrefix(argument, "-")
	switches := len(letters) - len(strings.TrimLeft(letters, curlSwitches))
	return isShort && strings.ContainsAny(letters[:min(len(letters), switches+1)], options)
}

func hasCurlOption(c *shell.Command, options string) bool {
	return slices.ContainsFunc(c.Args, func(w shell.Word) bool { return isCurlOption(w.Text, options) })
}

// namesNeighbour reports whether an address names a service of a cluster or of Compose, for which no authority issues certificates.
func namesNeighbour(w shell.Word) bool {
	rest, isAddress := strings.CutPrefix(w.Text, "https://")
	host := rest[:strings.IndexAny(rest+"/", ":/")]
	last := host[strings.LastIndexByte(host, '.')+1:]
	return isAddress && !strings.HasSuffix(host, shell.Gap) && (last == host || strings.ContainsAny(last, "_-") || words.OneOf(last, "svc local"))
}

func skipsCertificate(c *shell.Command, i int) bool {
	option := c.Args[i].Text
	name, value, joined := strings.Cut(option, "=")
	if !joined && i+1 < len(c.Args) {
		value = c.Args[i+1].Text
	}
	switch c.Name {
	case "curl":
		return (option == "--insecure" || isCurlOption(option, "k")) && isDownload(c)
	case "wget":
		return option == "--no-check-certificate" && isDownload(c)
	case "git":
		return strings.EqualFold(name, "http.sslVerify") && value == "false"
	case "npm", "pnpm", "yarn":
		return strings.TrimLeft(name, "-") == "strict-ssl" && value == "false" || option == "--no-strict-ssl"
	case "docker", "podman":
		return option == "NODE_TLS_REJECT_UNAUTHORIZED=0"
	}
	return false
}
