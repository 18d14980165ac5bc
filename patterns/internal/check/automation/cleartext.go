package automation

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
	"lookover/review/finding"
)

const (
	cleartextSchemes = "http:// ftp:// git://"
	// softwareEndings are those of programs, their archives and repositories, and the keys that packages are checked with.
	softwareEndings = ".tar .tgz .tbz2 .txz .zip .deb .rpm .apk .pkg .dmg .msi .exe .jar .war .whl .phar .sh .ps1 .run .git .key .gpg .asc"
)

// cleartextDownloads finds software that is fetched with neither TLS nor a checksum.
func cleartextDownloads(f *check.File) (matches []check.Match) {
	if !check.Holds(f.Text, cleartextSchemes) || !check.Holds(f.Text, softwareEndings) || !check.Holds(f.Uncommented(), cleartextSchemes) {
		return nil
	}
	add := func(span ir.Span) {
		const message = "This is fetched without TLS or a checksum, so anyone on the way can replace it with their own."
		matches = append(matches, check.At(span, "", message).Doubted(facts.Checked, verifiesFiles(f)))
	}
	const fetchers = "curl wget git rpm yum dnf zypper pip pip3 apt-key"
	for _, c := range commandsOf(f, fetchers) {
		if words.OneOf(c.Name, fetchers) && !discardsReply(c) && slices.ContainsFunc(c.Args, func(w shell.Word) bool { return isCleartextSoftware(w.Text) }) {
			add(c.Span)
		}
	}
	for _, document := range f.YAML(cleartextSchemes) {
		for n, above := range document.All() {
			if n.Kind == yamltree.Scalar && namesCleartextSoftware(n) && !hasChecksum(n) && !hasChecksum(above[len(above)-1]) {
				add(n.Entry())
			}
		}
	}
	return matches
}

// verifiesFiles reports whether a file has a command that compares a download with its digest or signature.
func verifiesFiles(f *check.File) bool {
	return clue.Mentions(f, "sha256sum", "sha512sum", "sha1sum", "shasum", "--verify", "gpgv ", "cosign verify")
}

// isCleartextSoftware reports whether an address is that of software on the internet, and has no TLS.
func isCleartextSoftware(address string) bool {
	scheme, rest, _ := strings.Cut(strings.TrimPrefix(address, "git+"), "://")
	authority, file, _ := strings.Cut(rest, "/")
	host, _, _ := strings.Cut(authority, ":")
	file, _, _ = strings.Cut(file, "?")
	_, notAnIP := netip.ParseAddr(host)
	isPublic := notAnIP != nil && strings.Contains(host, ".") && !strings.ContainsAny(host, shell.Gap+"{$") &&
		!words.OneOf(path.Ext(host), ".local .localhost .internal .lan .svc")
	return words.OneOf(scheme+"://", cleartextSchemes) && isPublic && (words.OneOf(path.Ext(file), softwareEndings) || strings.Contains(file, ".tar."))
}

// namesCleartextSoftware reads a setting, or the arguments of one of Ansible's modules on one line.
func namesCleartextSoftware(n *yamltree.Node) bool {
	if !isAnsibleDownload(n.Key) {
		return isCleartextSoftware(n.Value) && (n.Key == "name" || !words.Of(n.Key).EndsIn(proseKeys))
	}
	return slices.ContainsFunc(strings.Fields(n.Value), func(argument string) bool {
		_, value, _ := strings.Cut(argument, "=")
		return isCleartextSoftware(strings.Trim(value, `"'`))
	})
}

// isAnsibleDownload reports whether a task's key is a module that fetches software, or the key for it.
func isAnsibleDownload(key string) bool {
	return words.OneOf(key[strings.LastIndexByte(key, '.')+1:], "get_url win_get_url win_package unarchive apt_key rpm_key yum dnf maven_artifact")
}

// hasChecksum reports whether some settings say what the download must be.
func hasChecksum(settings *yamltree.Node) bool {
	const most = 50
	return strings.Contains(settings.Value, "checksum=") || slices.ContainsFunc(settings.Children[:min(len(settings.Children), most)], func(n *yamltree.Node) bool {
		return words.Of(n.Key).Has("checksum* sha* hash digest fingerprint") || n.Key == "id" && isAnsibleDownload(settings.Key)
	})
}

// uncheckedTasks finds Ansible's downloads that accept any certificate and have no checksum.
func uncheckedTasks(f *check.File) (matches []check.Match) {
	const message = "This download accepts any certificate and has no checksum, so anyone on the network can replace it."
	for _, document := range f.YAML("validate_certs") {
		for module := range document.All() {
			if !isAnsibleDownload(module.Key) || hasChecksum(module) {
				continue
			}
			setting, said := module, module.Value
			if module.Kind == yamltree.Map {
				setting = module.Get("validate_certs")
				said = setting.Key + "=" + setting.Value
			}
			if words.Of(said).Has("validate_certs_no validate_certs_false") {
				matches = append(matches, check.At(setting.Entry(), finding.MediumConfidence, message))
			}
		}
	}
	return matches
}
