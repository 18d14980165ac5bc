package text

import "hash/crc32"

// ChecksumLength is the length of what Checksum returns.
const ChecksumLength = 6

// Checksum returns the six characters that end a GitHub, npm or Polar token:
// the CRC-32 of its random part, in base 62.
func Checksum(random string) string {
	const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	var out [ChecksumLength]byte
	sum := crc32.ChecksumIEEE([]byte(random))
	for i := len(out) - 1; i >= 0; i-- {
		out[i], sum = digits[sum%62], sum/62
	}
	return string(out[:])
}
