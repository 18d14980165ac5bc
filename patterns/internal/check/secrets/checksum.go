package secrets

import (
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"strconv"
	"strings"

	"lookover/patterns/internal/text"
	"lookover/patterns/internal/words"
)

// verdict is what a token's checksum says of it.
type verdict int

const (
	// silent is a format without a checksum, or one so short that it holds by chance.
	silent verdict = iota
	proves
	fails
)

func verdictOf(holds bool) verdict {
	if holds {
		return proves
	}
	return fails
}

// testChecksum tests the formats whose providers publish how their checksum is
// made. The token rule names the source of each.
func testChecksum(token string) verdict {
	const githubLength, polarLength = 36, 43
	cut := strings.LastIndexByte(token, '_')
	head, tail := token[:max(0, cut)], token[cut+1:]
	switch {
	case words.OneOf(head, "ghp gho ghu ghs ghr npm") && len(tail) == githubLength, head == "polar_oat" && len(tail) == polarLength:
		return verdictOf(strings.HasSuffix(tail, text.Checksum(tail[:len(tail)-text.ChecksumLength])))
	case strings.HasPrefix(head, "glsa_"):
		return verdictOf(tail == hex.EncodeToString(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE([]byte(head)))))
	case head == "cio_tp" && tail != "" && !cargoHolds(tail):
		return fails
	case strings.HasPrefix(token, "AGE-SECRET-KEY-"):
		return verdictOf(bech32Holds(strings.ToLower(token)))
	case strings.Contains(token, ".") && (strings.HasPrefix(token, "glpat-") || strings.HasPrefix(token, "glrt")):
		return verdictOf(gitlabHolds(token))
	}
	return silent
}

// gitlabHolds tests the last seven characters: the CRC-32 of all before them, in base 36.
func gitlabHolds(token string) bool {
	cut := max(0, len(token)-7)
	sum, err := strconv.ParseUint(token[cut:], 36, 32)
	return err == nil && sum == uint64(crc32.ChecksumIEEE([]byte(token[:cut])))
}

// cargoHolds tests the last character, which is chosen by the XOR of the others.
func cargoHolds(body string) bool {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	var sum byte
	for i := range len(body) - 1 {
		sum ^= body[i]
	}
	return body[len(body)-1] == digits[sum%62]
}

// bech32Holds tests the checksum of BIP 173 on a text in lower case.
func bech32Holds(text string) bool {
	const digits = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"
	sum := 1
	feed := func(value int) {
		top := sum >> 25
		sum = sum&0x1ffffff<<5 ^ value
		for bit, term := range [...]int{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3} {
			sum ^= term * (top >> bit & 1)
		}
	}
	label, data, _ := strings.Cut(text, "1")
	for i := range len(label) {
		feed(int(label[i] >> 5))
	}
	feed(0)
	for i := range len(label) {
		feed(int(label[i] & 31))
	}
	for i := range len(data) {
		feed(strings.IndexByte(digits, data[i]))
	}
	return sum == 1
}
