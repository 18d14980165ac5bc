package patterns

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"lookover/patterns/internal/lang"
	"lookover/review/finding"
)

// sureSecrets are the rules that need no understanding of the text around a secret.
var sureSecrets = []string{"hardcoded-token", "private-key", "password-in-url"}

const (
	// pieceSize is how much text is searched at once.
	pieceSize = 1 << 20
	// pieceMargin is how much a piece sees of each neighbour. The longest key fits in it.
	pieceMargin = 32 << 10
)

// piece is a part of a file's text, with its margins.
type piece struct {
	text []byte
	// own is the range of text that no other piece reports on.
	own Span
	// offset, lines and columns count what precedes text in the file; columns, on its first line.
	offset, lines, columns int
}

// SearchSecrets looks for tokens, keys and passwords in URLs, and for nothing else,
// in decoded text of any length. It holds only a piece of the text at a time.
func (p *Project) SearchSecrets(ctx context.Context, path string, text io.Reader) (Result, error) {
	result := Result{Language: lang.Of(path, nil)}
	var buffer bytes.Buffer
	var at piece
	for ctx.Err() == nil {
		_, err := io.CopyN(&buffer, text, int64(pieceSize+2*pieceMargin-buffer.Len()))
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			return result, err
		}
		if at.text, at.own.End = buffer.Bytes(), buffer.Len(); !last {
			at.own.End -= pieceMargin
		}
		p.searchPiece(ctx, path, at, &result)
		if last {
			break
		}
		if len(result.Matches) >= maxMatchesPerRule {
			result.Gaps = append(result.Gaps, finding.Gap{Path: path, Reason: "too-many-findings",
				Detail: fmt.Sprintf("the search for secrets stopped after the first %d", len(result.Matches))})
			break
		}
		buffer.Next(at.advance())
	}
	result.Secrets = joined(result.Secrets)
	return result, ctx.Err()
}

// advance moves to where the next piece starts, and returns how many bytes that passes.
func (at *piece) advance() int {
	n := at.own.End - pieceMargin
	for n > 0 && !utf8.RuneStart(at.text[n]) {
		n--
	}
	passed := at.text[:n]
	if end := bytes.LastIndexByte(passed, '\n'); end >= 0 {
		at.lines, at.columns, passed = at.lines+bytes.Count(passed, []byte("\n")), 0, passed[end+1:]
	}
	at.offset, at.columns, at.own.Start = at.offset+n, at.columns+utf8.RuneCount(passed), at.own.End-n
	return n
}

func (p *Project) searchPiece(ctx context.Context, path string, at piece, result *Result) {
	r := newFileReview(p, path, at.text)
	r.only = sureSecrets
	defer func() { result.Gaps = append(result.Gaps, r.gaps...) }()
	hits := r.matchUnit(ctx, r.file)
	secrets := secretSpans(hits)
	hits = slices.DeleteFunc(hits, func(h hit) bool { return int(h.Span.Start) < at.own.Start || int(h.Span.Start) >= at.own.End })
	if len(hits) == 0 {
		return
	}
	// A quoted line may hold secrets of other kinds too. The project keeps the text, which the next piece overwrites.
	masker := p.engine.Masker(at.text, append(secrets, p.secretsOf(ctx, path, bytes.Clone(at.text))...))
	masker.language = r.file.language
	for _, m := range r.report(ctx, hits, masker) {
		result.Matches = append(result.Matches, at.inFile(m))
	}
	for _, s := range masker.secrets {
		result.Secrets = append(result.Secrets, Span{at.offset + s.Start, at.offset + s.End})
	}
	for _, c := range r.comments(masker) {
		c.Line, c.EndLine = c.Line+at.lines, c.EndLine+at.lines
		if n := len(result.Comments); n == 0 || result.Comments[n-1].Line < c.Line {
			result.Comments = append(result.Comments, c)
		}
	}
}

// inFile turns a match's place in the piece into its place in the file.
func (at *piece) inFile(m Match) Match {
	if m.Line == 1 && at.columns > 0 {
		// The start of the line is gone, and what is left may open in the middle of a secret.
		m.Column, m.Snippet = m.Column+at.columns, ""
	}
	if m.EndLine == 1 {
		m.EndColumn += at.columns
	}
	m.Line, m.EndLine, m.FirstLine, m.LastLine = m.Line+at.lines, m.EndLine+at.lines, m.FirstLine+at.lines, m.LastLine+at.lines
	return m
}
