package project

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sniffSize is how much of a file decides whether it is text.
const sniffSize = 8000

// decoder reads UTF-8, or the UTF-16 that a byte order mark announces. Bytes that are neither become U+FFFD.
func decoder() transform.Transformer {
	return transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8BOM.NewDecoder(), lineEnds{})
}

// Decode returns a file's text as UTF-8 with LF line ends and no byte order mark, or false if it is not text.
// Most files need no change, and then the text is raw itself.
func Decode(raw []byte) ([]byte, bool) {
	if bytes.IndexByte(raw, '\r') < 0 && !bytes.HasPrefix(raw, []byte("\uFEFF")) && utf8.Valid(raw) {
		if isBinary(raw[:min(len(raw), sniffSize)]) {
			return nil, false
		}
		return raw[:len(raw):len(raw)], true
	}
	if len(raw) > sniffSize {
		if _, ok := Decode(raw[:sniffSize]); !ok {
			return nil, false
		}
	}
	text, _, err := transform.Bytes(decoder(), raw)
	if err != nil || isBinary(text[:min(len(text), sniffSize)]) {
		return nil, false
	}
	return text, true
}

// Decoding is Decode for a file that is too large to hold.
func Decoding(raw io.Reader) io.Reader { return transform.NewReader(raw, decoder()) }

// lineEnds turns CRLF and CR into LF.
type lineEnds struct{ transform.NopResetter }

func (lineEnds) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		line, _, found := bytes.Cut(src[read:], []byte("\r"))
		n := copy(dst[written:], line)
		written, read = written+n, read+n
		switch {
		case n < len(line), found && written == len(dst):
			return written, read, transform.ErrShortDst
		case !found:
			return written, read, nil
		case read+1 == len(src) && !atEOF:
			return written, read, transform.ErrShortSrc
		}
		if read++; read == len(src) || src[read] != '\n' {
			dst[written] = '\n'
			written++
		}
	}
	return written, read, nil
}

// isBinary does not settle for one NUL byte, as git does: a NUL in a string or
// a comment must not take a source file out of the review.
func isBinary(head []byte) bool {
	if bytes.HasPrefix(head, []byte("%PDF-")) {
		return true
	}
	if bytes.IndexByte(head, 0) < 0 {
		return false
	}
	controls := 0
	for _, b := range head {
		if isControl(b) {
			controls++
		}
	}
	return controls > max(1, len(head)/50) || len(head) < 16 || !bytes.Contains(head, []byte("\n"))
}

func isControl(b byte) bool {
	return b < ' ' && (b < '\t' || b > '\r') && b != 0x1B
}
