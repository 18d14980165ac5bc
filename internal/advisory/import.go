package advisory

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Import replaces the index of each ecosystem that some archives or folders are about, and leaves the others.
// It reads them all before it replaces any. Progress, if set, is called by one goroutine at a time.
func Import(ctx context.Context, dir string, paths []string, progress func(done, total int)) ([]Summary, error) {
	var sources []*source
	defer func() {
		for _, s := range sources {
			if s.close != nil {
				_ = s.close()
			}
		}
	}()
	c := &collection{started: time.Now(), progress: progress, latest: map[string]*kept{}, newest: map[string]time.Time{}}
	for _, name := range paths {
		opened, err := openSources(name)
		if sources = append(sources, opened...); err != nil {
			return nil, err
		}
	}
	for _, s := range sources {
		if c.total += len(s.files); c.total > maxFiles {
			return nil, fmt.Errorf("%s brings the import to more than %d files; import one ecosystem at a time", s.name, maxFiles)
		}
	}
	for _, s := range sources {
		if err := c.collect(ctx, s); err != nil {
			return nil, err
		}
	}
	return c.write(ctx, dir)
}

// collection is the records of an import.
type collection struct {
	started  time.Time
	progress func(done, total int)

	mu                sync.Mutex
	done, total, size int
	// latest has the latest version of each record, by its id.
	latest map[string]*kept
	// newest has the date of each ecosystem that the import is about.
	newest map[string]time.Time
}

// kept is a record as the index needs it. One that is withdrawn has no rows.
type kept struct {
	modified int64
	rows     []ownedRow
}

type ownedRow struct {
	// ecosystem is a position in Ecosystems.
	ecosystem int
	row
}

// subject works out which ecosystems a source is about. The archive of one also has records that
// name packages of another, and those few must not pass for the other's advisories, or replace them.
type subject struct {
	records int
	// mentions counts the records that name an ecosystem, and alone has those that some record names alone.
	mentions map[string]int
	alone    map[string]bool
	newest   map[string]time.Time
}

func (s *subject) note(r *record, modified time.Time) {
	var named []string
	for i := range r.Affected {
		if ecosystem := ecosystemOf(&r.Affected[i]); ecosystem != "" && !slices.Contains(named, ecosystem) {
			named = append(named, ecosystem)
		}
	}
	s.records += min(len(named), 1)
	for _, ecosystem := range named {
		s.mentions[ecosystem]++
		s.alone[ecosystem] = s.alone[ecosystem] || len(named) == 1
		if modified.After(s.newest[ecosystem]) {
			s.newest[ecosystem] = modified
		}
	}
}

func (s *subject) ecosystems() []string {
	return slices.DeleteFunc(slices.Clone(Ecosystems), func(e string) bool { return !s.alone[e] && s.mentions[e] < max(s.records, 1) })
}

func (c *collection) collect(ctx context.Context, s *source) error {
	about := &subject{mentions: map[string]int{}, alone: map[string]bool{}, newest: map[string]time.Time{}}
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(runtime.GOMAXPROCS(0), 4) {
		group.Go(func() error {
			var buffer bytes.Buffer
			for i := int(next.Add(1)); i <= len(s.files) && ctx.Err() == nil; i = int(next.Add(1)) {
				r, err := s.read(s.files[i-1], &buffer)
				if err = cmp.Or(err, c.add(r, about)); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if len(about.ecosystems()) == 0 {
		return fmt.Errorf("%s has no OSV records for %s", s.name, strings.Join(Ecosystems, ", "))
	}
	for _, ecosystem := range about.ecosystems() {
		if date := cmp.Or(about.newest[ecosystem], s.changed); !date.Before(c.newest[ecosystem]) {
			c.newest[ecosystem] = date
		}
	}
	return nil
}

// add takes nil for a file that is no record.
func (c *collection) add(r *record, about *subject) error {
	var k kept
	var modified time.Time
	size := 0
	if r != nil {
		modified, _ = time.Parse(time.RFC3339, strings.Replace(r.Modified, " ", "T", 1)) // A record may have no date.
		k.modified, size = modified.Unix(), len(r.ID)
		for ecosystem, entry := range r.entries() {
			if r.Withdrawn != "" || size > maxIndexed {
				break
			}
			encoded, _ := json.Marshal(entry) // It holds only strings.
			k.rows = append(k.rows, ownedRow{slices.Index(Ecosystems, ecosystem), row{hashOf(entry.Package), append(encoded, '\n')}})
			size += len(encoded)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.done++; c.progress != nil {
		c.progress(c.done, c.total)
	}
	if r == nil {
		return nil
	}
	if modified.After(c.started.Add(24 * time.Hour)) {
		modified = time.Time{} // One wrong date would keep the index fresh for good.
	}
	about.note(r, modified)
	if old := c.latest[r.ID]; old == nil || old.modified < k.modified || old.modified == k.modified && r.Withdrawn != "" {
		c.latest[r.ID] = &k
	}
	if c.size += size; c.size > maxIndexed {
		return fmt.Errorf("the records need an index of more than %d MB; import one ecosystem at a time", maxIndexed>>20)
	}
	return nil
}

// write puts each index beside its place, and then renames them all.
func (c *collection) write(ctx context.Context, dir string) (written []Summary, err error) {
	removeOldDrafts(dir)
	var drafts []string
	defer func() {
		for _, draft := range drafts {
			_ = os.Remove(draft) // It is gone if it was renamed.
		}
	}()
	for i, ecosystem := range Ecosystems {
		newest, wanted := c.newest[ecosystem]
		if !wanted {
			continue
		}
		rows, records := c.rowsOf(i)
		summary := Summary{ecosystem, records, newest.UTC(), c.started.UTC()}
		draft, err := os.CreateTemp(dir, draftPattern)
		if err == nil {
			drafts = append(drafts, draft.Name())
			err = errors.Join(writeIndex(draft, summary, rows), draft.Sync(), draft.Close())
		}
		if err != nil {
			return nil, fmt.Errorf("cannot write the index: %w", err)
		}
		written = append(written, summary)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for i, summary := range written {
		if err := os.Rename(drafts[i], indexPath(dir, summary.Ecosystem)); err != nil {
			return written[:i], fmt.Errorf("cannot replace the index of %s: %w", summary.Ecosystem, err)
		}
	}
	return written, nil
}

func (c *collection) rowsOf(ecosystem int) (rows []row, records int) {
	for _, k := range c.latest {
		known := len(rows)
		for _, r := range k.rows {
			if r.ecosystem == ecosystem {
				rows = append(rows, r.row)
			}
		}
		records += min(len(rows)-known, 1)
	}
	slices.SortFunc(rows, func(a, b row) int {
		if a.hash != b.hash {
			return cmp.Compare(a.hash, b.hash)
		}
		return bytes.Compare(a.encoded, b.encoded)
	})
	return rows, records
}

const draftPattern = "draft-*.tmp"

// removeOldDrafts clears up after imports that were killed. A recent draft may be that of one which still runs.
func removeOldDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		isDraft, _ := filepath.Match(draftPattern, entry.Name())
		if info, err := entry.Info(); err == nil && isDraft && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
