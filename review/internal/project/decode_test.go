package project

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestDecodeGivesTheCleanText(t *testing.T) {
	clean := strings.Repeat("# größe – €\n\nvalue = 1\n", 5000) // Line ends fall on every edge of a buffer.
	encodings := map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with BOM":    unicode.UTF8BOM,
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for name, enc := range encodings {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			raw, err := enc.NewEncoder().Bytes(bytes.ReplaceAll([]byte(clean), []byte("\n"), []byte(lineEnd)))
			if err != nil {
				t.Fatal(err)
			}
			if text, ok := Decode(raw); !ok || string(text) != clean {
				t.Errorf("%s with %q: got %.80q, %v", name, lineEnd, text, ok)
			}
			if text, err := io.ReadAll(Decoding(iotest.OneByteReader(bytes.NewReader(raw)))); err != nil || string(text) != clean {
				t.Errorf("%s with %q, as a stream: got %.80q, %v", name, lineEnd, text, err)
			}
		}
	}
}

func TestDecodeTellsTextFromBinary(t *testing.T) {
	for raw, isText := range map[string]bool{
		"": true,
		"const separator = '\x00';\nrun(separator);\n":    true,
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01": false,
		"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00":         false,
		"\x00\x01\x02":          false,
		"# gr\xf6\xdfe\n":       true,
		"x\x00=\x001\x00\n\x00": false,
		"\xff\xfe\x00\x00x\x00\x00\x00\n\x00\x00\x00": false,
		"%PDF-1.7\n": false,
	} {
		if _, ok := Decode([]byte(raw)); ok != isText {
			t.Errorf("Decode(%q) is text: %v, want %v", raw, ok, isText)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00\r\x00", "\xfe\xff\xd8\x00", "\xff\xfe\x00\x00a", "\xef\xbb\xbf\xef\xbb\xbf\xe4"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		original := bytes.Clone(raw)
		text, ok := Decode(raw)
		if !bytes.Equal(raw, original) {
			t.Fatal("the input was changed")
		}
		if ok && (!utf8.Valid(text) || bytes.Contains(text, []byte("\r"))) {
			t.Fatalf("not clean: %q", text)
		}
	})
}
