package triage

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf16"
)

// GitHub's hash of a line is a polynomial over the next UTF-16 units that are not blanks, with a mark for the end of the file.
const (
	hashedUnits = 100
	hashFactor  = 37
	endOfFile   = 0xFFFF
)

// hashLines gives items the hash that GitHub's upload action would work out for their lines, as it warns of any other.
// Secrets are left out, since guesses at a password could be tried against the hash.
func hashLines(file *File, items []Item) {
	last := 0
	for i := range items {
		last = max(last, items[i].Line)
	}
	if last == 0 {
		return
	}
	units, starts := hashedText(file)
	hashes, seen := make([]uint64, min(last, len(starts))), make(map[uint64]int, min(last, len(starts)))
	copies := make([]int, len(hashes))
	for line := range hashes {
		for _, unit := range units[starts[line]:][:hashedUnits] {
			hashes[line] = hashes[line]*hashFactor + uint64(unit)
		}
		seen[hashes[line]]++
		copies[line] = seen[hashes[line]]
	}
	for i := range items {
		if line := items[i].Line - 1; 0 <= line && line < len(hashes) {
			items[i].LineHash = strconv.FormatUint(hashes[line], 16) + ":" + strconv.Itoa(copies[line])
		}
	}
}

// hashedText also returns where each line starts.
func hashedText(file *File) (units []uint16, starts []int) {
	text := bytes.Clone(file.Text)
	for _, secret := range slices.Concat(file.Secrets, file.Suspected) {
		for i := secret.Start; i < secret.End; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	units, starts = make([]uint16, 0, len(text)+1+hashedUnits), []int{0}
	for _, r := range string(text) {
		if r != ' ' && r != '\t' {
			units = utf16.AppendRune(units, r)
		}
		if r == '\n' {
			starts = append(starts, len(units))
		}
	}
	return append(append(units, endOfFile), make([]uint16, hashedUnits)...), starts
}
