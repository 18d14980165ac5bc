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
	hashes := rollingHashes(units, starts[:min(last, len(starts))])
	wanted := map[uint64]int{}
	for i := range items {
		if line := items[i].Line - 1; 0 <= line && line < len(hashes) {
			wanted[hashes[line]] = 0
		}
	}
	copies := make([]int, len(hashes))
	for line, hash := range hashes {
		if seen, ok := wanted[hash]; ok {
			wanted[hash], copies[line] = seen+1, seen+1
		}
	}
	for i := range items {
		if line := items[i].Line - 1; 0 <= line && line < len(hashes) {
			items[i].LineHash = strconv.FormatUint(hashes[line], 16) + ":" + strconv.Itoa(copies[line])
		}
	}
}

// rollingHashes returns the hash of the units that follow each start.
func rollingHashes(units []uint16, starts []int) []uint64 {
	hash, leaving := uint64(0), uint64(1)
	for _, unit := range units[:hashedUnits] {
		hash, leaving = hash*hashFactor+uint64(unit), leaving*hashFactor
	}
	hashes, at := make([]uint64, len(starts)), 0
	for line, start := range starts {
		for ; at < start; at++ {
			hash = hash*hashFactor + uint64(units[at+hashedUnits]) - leaving*uint64(units[at])
		}
		hashes[line] = hash
	}
	return hashes
}

// hashedText also returns where each line starts.
func hashedText(file *File) (units []uint16, starts []int) {
	text, secrets := file.Text, slices.Concat(file.Secrets, file.Suspected)
	if len(secrets) > 0 {
		text = bytes.Clone(text)
	}
	for _, secret := range secrets {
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
