package git

import (
	"bufio"
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"

	"lookover/review/internal/project"
)

// Blob returns the stored bytes of a file. Reading them whole has the same limit as on disk.
func (r *Repository) Blob(id string) project.Content {
	if text, ok := r.recalled[id]; ok {
		return project.InMemory(text)
	}
	return blob{r, id}
}

type blob struct {
	repository *Repository
	id         string
}

func (b blob) Read() ([]byte, error) { return b.repository.blobs.read(b.id) }

// Stream has a process of its own, so that other reads need not wait for its end.
func (b blob) Stream() (io.ReadCloser, error) {
	reader := &blobReader{start: b.repository.blobs.start}
	size, err := reader.request(b.id)
	if err != nil {
		return nil, err
	}
	return &blobStream{io.LimitedReader{R: reader.out, N: size}, reader}, nil
}

type blobStream struct {
	rest   io.LimitedReader
	reader *blobReader
}

func (s *blobStream) Read(p []byte) (int, error) {
	n, err := s.rest.Read(p)
	if err != nil && s.rest.N > 0 {
		err = errMissingBlob
	}
	return n, err
}

func (s *blobStream) Close() error {
	s.reader.close()
	return nil
}

// blobReader asks one "git cat-file --batch" for every blob.
type blobReader struct {
	start func() *exec.Cmd

	mu  sync.Mutex
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

var errMissingBlob = errors.New("git could not give its content; in a partial clone, fetch it first")

// request asks for a blob and returns its size. Its bytes come next in b.out.
func (b *blobReader) request(id string) (int64, error) {
	if err := b.ensureStarted(); err != nil {
		return 0, err
	}
	_, err := io.WriteString(b.in, id+"\n")
	var header string
	if err == nil {
		header, err = b.out.ReadString('\n')
	}
	fields := strings.Fields(header)
	var size int64
	if err == nil && len(fields) == 3 {
		size, err = strconv.ParseInt(fields[2], 10, 64)
	}
	if err != nil || len(fields) != 3 {
		b.stop()
		return 0, errMissingBlob
	}
	return size, nil
}

func (b *blobReader) read(id string) ([]byte, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	size, err := b.request(id)
	if err != nil {
		return nil, err
	}
	if size > project.MaxFileSize {
		defer b.stop() // Starting again is quicker than reading past the rest.
		return nil, project.Oversized(b.out)
	}
	content := make([]byte, size+1)
	if _, err := io.ReadFull(b.out, content); err != nil {
		b.stop()
		return nil, errMissingBlob
	}
	return content[:size], nil
}

func (b *blobReader) ensureStarted() error {
	if b.cmd != nil {
		return nil
	}
	cmd := b.start()
	in, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return fmt.Errorf("starting git cat-file: %w", err)
	}
	b.cmd, b.in, b.out = cmd, in, bufio.NewReader(out)
	return nil
}

func (b *blobReader) stop() {
	if b.cmd != nil {
		_ = b.cmd.Process.Kill()
		_ = b.cmd.Wait()
		b.cmd = nil
	}
}

func (b *blobReader) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stop()
}

// objectID returns the id that git gives to some content.
func (r *Repository) objectID(kind string, content []byte) string {
	var h hash.Hash
	if r.sha256 {
		h = sha256.New()
	} else {
		h = sha1.New() // lookover:ignore weak-hash git names its objects so
	}
	h.Write(fmt.Appendf(nil, "%s %d\x00", kind, len(content)))
	h.Write(content)
	return hex.EncodeToString(h.Sum(nil))
}

// isBlob reports whether a file's bytes are a blob's, before or after git converts line ends.
func (r *Repository) isBlob(id string, content []byte) bool {
	return id == r.objectID("blob", content) ||
		bytes.Contains(content, []byte("\r\n")) && id == r.objectID("blob", bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")))
}
