//go:build unix

package project

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// settled is a disk whose files all changed long ago, and that counts its reads.
type settled struct {
	*Disk
	reads int
}

func (s *settled) stamp(name string) (stamp, time.Time) {
	now, _ := s.Disk.stamp(name)
	return now, time.Time{}
}

func (s *settled) ReadFile(name string) ([]byte, error) {
	s.reads++
	return s.Disk.ReadFile(name)
}

func TestALastingWitnessReadsAgainOnlyWhatMayHaveChanged(t *testing.T) {
	dir := t.TempDir()
	// The text keeps its size and its time of modification.
	replace := func(name, text string) {
		draft := filepath.Join(dir, "draft")
		if os.WriteFile(draft, []byte(text), 0o600) != nil || os.Chtimes(draft, time.Unix(1, 0), time.Unix(1, 0)) != nil ||
			os.Rename(draft, filepath.Join(dir, name)) != nil {
			t.Fatal("cannot write", name)
		}
	}
	replace("a", "one")
	replace("b", "one")
	disk, err := OpenDisk(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer disk.Close()
	old, recent := NewLastingWitness(&settled{Disk: disk}), NewLastingWitness(disk)
	for _, name := range []string{"a", "b", "c"} {
		_, _ = old.ReadFile(name)
		_, _ = recent.ReadFile(name)
	}
	replace("b", "two")
	replace("c", "new")
	for witness, reads := range map[*Witness]int{old: 2, recent: 3} {
		now := &settled{Disk: disk}
		if changed := slices.Sorted(slices.Values(witness.Renew(now))); !slices.Equal(changed, []string{"b", "c"}) || now.reads != reads {
			t.Errorf("%q changed, after %d reads; want b and c after %d", changed, now.reads, reads)
		}
	}
}
