package hook

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"lookover/cmd/internal/state"
	"lookover/review"
)

// These bound what is kept.
const (
	maxAge      = 24 * time.Hour
	maxTurns    = 64
	maxTurnSize = 2 << 20
	maxClaims   = 256
)

// Memory is the folder in which hooks leave word for one another, or "" for none. What cannot be read there is unknown.
type Memory string

// turn is what is known of the latest turn of a session, or of a subagent's work.
type turn struct {
	Began time.Time
	// Starts has the agent's repository, then those that have it as a submodule.
	Starts []review.Start
	// Ended is set once a hook has reviewed the turn.
	Ended bool
}

func digest(parts ...string) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return sum[:]
}

func (m Memory) turnFile(session, subagent string) string {
	return filepath.Join(string(m), fmt.Sprintf("%.16x.turn", digest("name", session, subagent)))
}

// sealer encrypts a turn, whose uncommitted lines may hold secrets, under the session's id, which is not kept.
func sealer(session string) (cipher.AEAD, error) {
	block, err := aes.NewCipher(digest("key", session))
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// load returns the zero turn if none is known.
func (m Memory) load(session, subagent string) turn {
	if m == "" || session == "" {
		return turn{}
	}
	sealed, readErr := os.ReadFile(m.turnFile(session, subagent))
	aead, err := sealer(session)
	if readErr != nil || err != nil {
		return turn{}
	}
	var t turn
	plain, err := aead.Open(nil, nil, sealed, nil)
	if err != nil || gob.NewDecoder(bytes.NewReader(plain)).Decode(&t) != nil || time.Since(t.Began) > maxAge {
		return turn{}
	}
	return t
}

func (m Memory) save(session, subagent string, t turn) error {
	var plain bytes.Buffer
	aead, err := sealer(session)
	if err := errors.Join(err, gob.NewEncoder(&plain).Encode(t), state.Prepare(string(m))); err != nil {
		return err
	}
	if plain.Len() > maxTurnSize {
		return errors.New("too many files are uncommitted")
	}
	m.prune(".turn", maxTurns)
	// A twin of this hook may be reading, so the file is replaced in one step.
	file, err := os.CreateTemp(string(m), "*.turn")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(aead.Seal(nil, nil, plain.Bytes(), nil))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), m.turnFile(session, subagent))
}

func (m Memory) forget(session, subagent string) {
	if m != "" {
		_ = os.Remove(m.turnFile(session, subagent)) // Mostly there is none.
	}
}

// claim reports whether this process is the first to say something. An agent
// runs the hook once for each place that sets it up: the plugin, the project and the user's files.
func (m Memory) claim(parts ...string) bool {
	if state.Prepare(string(m)) != nil {
		return true
	}
	m.prune(".said", maxClaims)
	file, err := os.OpenFile(filepath.Join(string(m), fmt.Sprintf("%.16x.said", digest(parts...))), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		_ = file.Close() // It is empty.
	}
	return !errors.Is(err, fs.ErrExist)
}

// prune removes the files of a kind that are too old, and makes room for one more.
func (m Memory) prune(ending string, most int) {
	entries, _ := os.ReadDir(string(m)) // What cannot be listed or removed now is tried again next time.
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ending {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, file := range files {
		if i+1 >= most || time.Since(file.ModTime()) > maxAge {
			_ = os.Remove(filepath.Join(string(m), file.Name()))
		}
	}
}
