package setup

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const tomlKey = "mcp_servers"

var errTOMLShape = errors.New("it lists its servers in a form other than [" + tomlKey + ".NAME] tables")

// tomlServers is Codex's file. It is edited as lines, to keep its comments,
// and then decoded again to prove that nothing but our entry has changed.
type tomlServers struct{}

// tomlTable is a whole file, whose keys are the client's business.
type tomlTable = map[string]any

// splitTOML decodes a file into our entry, or nil, and everything else.
func splitTOML(content []byte) (ours *entry, others tomlTable, err error) {
	others = tomlTable{}
	if err := toml.Unmarshal(bytes.TrimPrefix(content, []byte(byteOrderMark)), &others); err != nil {
		cause := withoutQuotation(strings.TrimPrefix(err.Error(), "toml: "))
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := located.Position()
			cause = fmt.Sprintf("line %d, column %d: %s", line, column, cause)
		}
		return nil, nil, errors.New(cause)
	}
	servers, ok := others[tomlKey].(tomlTable)
	if !ok && others[tomlKey] != nil {
		return nil, nil, errTOMLShape
	}
	if value, ok := servers[ourName]; ok {
		ours = &entry{}
		if encoded, err := toml.Marshal(value); err == nil {
			_ = toml.Unmarshal(encoded, ours) // an entry of another shape is just a different entry
		}
	}
	if delete(servers, ourName); len(servers) == 0 {
		delete(others, tomlKey)
	}
	return ours, others, nil
}

func (tomlServers) syntax() syntax { return tomlSyntax }

func (tomlServers) find(content []byte) (*entry, error) {
	ours, _, err := splitTOML(content)
	return ours, err
}

func (t tomlServers) put(content []byte, e entry) ([]byte, error) {
	rest, empty, err := t.drop(content)
	if err != nil {
		return nil, err
	}
	newline := newlineOf(content)
	text := string(rest)
	if !empty {
		text = endLine(text, newline) + newline
	}
	// A JSON string is also a TOML string.
	args := make([]string, len(e.Args))
	for i, arg := range e.Args {
		args[i] = string(encode(arg))
	}
	text += strings.Join([]string{
		"[" + tomlKey + "." + ourName + "]",
		"command = " + string(encode(e.Command)),
		"args = [" + strings.Join(args, ", ") + "]",
		"",
	}, newline)
	return []byte(text), onlyOursChanged(content, []byte(text), true)
}

func (t tomlServers) drop(content []byte) ([]byte, bool, error) {
	ours, err := t.find(content)
	if err != nil {
		return nil, false, err
	}
	rest := content
	if ours != nil {
		rest = withoutOurTables(content)
	}
	empty := strings.Trim(string(rest), whitespace+byteOrderMark) == ""
	return rest, empty, onlyOursChanged(content, rest, false)
}

// withoutOurTables drops our table and those under it, each with the blank line before it.
func withoutOurTables(content []byte) []byte {
	text, marked := strings.CutPrefix(string(content), byteOrderMark)
	var kept []string
	if marked {
		kept = append(kept, byteOrderMark)
	}
	inOurs := false
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		if strings.HasPrefix(trimmed, "[") {
			if header, _, err := splitTOML([]byte(trimmed)); err == nil {
				inOurs = header != nil
			}
			if last := len(kept) - 1; inOurs && last >= 0 && strings.TrimSpace(kept[last]) == "" {
				kept = kept[:last]
			}
		}
		if !inOurs || trimmed == "" || strings.HasPrefix(trimmed, "#") {
			kept = append(kept, line)
		}
	}
	return []byte(strings.Join(kept, ""))
}

func onlyOursChanged(before, after []byte, wantOurs bool) error {
	_, was, err := splitTOML(before)
	if err != nil {
		return err
	}
	ours, is, err := splitTOML(after)
	// Decoded files are compared as text, since a NaN does not equal itself.
	if err != nil || (ours != nil) != wantOurs || fmt.Sprint(was) != fmt.Sprint(is) {
		return errTOMLShape
	}
	return nil
}
