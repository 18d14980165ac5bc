package setup

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// ourName is the server's name in every client, and the program's on PATH.
const ourName = "lookover"

// An entry tells a client how to start a server.
type entry struct {
	Type    string            `json:"type,omitempty" toml:"-"`
	Command string            `json:"command" toml:"command"`
	Args    []string          `json:"args" toml:"args"`
	Env     map[string]string `json:"env,omitempty" toml:"env"`
	Trust   bool              `json:"trust,omitempty" toml:"-"`
}

// sameAs ignores what a user may have added to our entry, such as env.
func (e entry) sameAs(other entry) bool {
	return e.Command == other.Command && slices.Equal(e.Args, other.Args) && (e.Type == "" || e.Type == "stdio")
}

// servesLookover reports whether the entry starts some Lookover's server.
func (e entry) servesLookover() bool {
	return isLookover(e.Command) && len(e.Args) > 0 && e.Args[0] == "serve"
}

func isLookover(program string) bool {
	return strings.TrimSuffix(filepath.Base(program), ".exe") == ourName
}

// String is the entry as a command line.
func (e entry) String() string {
	if e.Command == "" {
		return "no command"
	}
	words := []string{shellWord(e.Command)}
	for _, arg := range e.Args {
		words = append(words, shellWord(arg))
	}
	return strings.Join(words, " ")
}

// shellWord quotes a word for a POSIX shell if it needs it.
func shellWord(word string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-./:@+,", r)
	}
	if word != "" && strings.TrimFunc(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// A dialect is the way that one client's file lists servers. Content is nil for an absent file.
type dialect interface {
	// find returns the entry of our name, or nil.
	find(content []byte) (*entry, error)
	// put adds or replaces our entry.
	put(content []byte, e entry) ([]byte, error)
	// drop removes our entry, and reports whether the file is then empty.
	drop(content []byte) (rest []byte, empty bool, err error)
	syntax() syntax
}

// jsonServers is the key under which a JSON file lists its servers by name.
type jsonServers string

func (jsonServers) syntax() syntax { return jsonSyntax }

func (key jsonServers) open(content []byte) (node, error) {
	doc, err := parseDocument(content)
	if err != nil {
		return node{}, err
	}
	return doc.top().ensure(string(key), "{}")
}

func (key jsonServers) find(content []byte) (*entry, error) {
	servers, err := key.open(content)
	if err != nil {
		return nil, err
	}
	ours, ok := servers.member(ourName)
	if !ok {
		return nil, nil
	}
	found, _ := decode[entry](ours) // an entry of another shape is just a different entry
	return &found, nil
}

func (key jsonServers) put(content []byte, e entry) ([]byte, error) {
	servers, err := key.open(content)
	if err != nil {
		return nil, err
	}
	if i := servers.index(ourName); i >= 0 {
		servers.replace(i, encode(e))
	} else {
		servers.add(ourName, encode(e))
	}
	return servers.doc.bytes(), nil
}

func (key jsonServers) drop(content []byte) ([]byte, bool, error) {
	servers, err := key.open(content)
	if err != nil {
		return nil, false, err
	}
	for servers.index(ourName) >= 0 {
		servers.remove(servers.index(ourName))
	}
	servers.doc.top().prune(string(key))
	return servers.doc.bytes(), servers.doc.isEmpty(), nil
}
