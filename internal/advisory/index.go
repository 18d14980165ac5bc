package advisory

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"
)

// An ecosystem's index is one file: a header, a table of slots sorted by the hash of a package's name,
// and for each slot its entries in JSON. A review reads the table and the few slots that it asks for.
// Every part has a checksum, so that damage cannot pass for the absence of advisories.
type header struct {
	Magic            [8]byte
	Format           uint32
	Records, Slots   uint32
	Newest, Imported int64
	Size             int64
	TableSum         uint32
}

const (
	indexFormat = 1
	// A slot is the hash of a name, the end of its entries and their checksum.
	slotSize = 12
)

var (
	magic = [8]byte([]byte("lookover"))
	order = binary.LittleEndian
	// tableStart is past the header and its checksum.
	tableStart = int64(binary.Size(header{}) + crc32.Size)
)

// ErrAbsent says that nothing was imported for an ecosystem.
var ErrAbsent = errors.New("no advisories are imported")

// Summary describes one ecosystem's index.
type Summary struct {
	Ecosystem string
	// Records leaves out those that are withdrawn.
	Records int
	// Newest is when the latest record was changed, and so how much the index can know.
	Newest, Imported time.Time
}

func indexPath(dir, ecosystem string) string { return filepath.Join(dir, ecosystem+".index") }

// row is an Entry on its way into an index.
type row struct {
	hash    uint32
	encoded []byte
}

func hashOf(canonical string) uint32 { return crc32.ChecksumIEEE([]byte(canonical)) }

// writeIndex takes rows that are sorted by their hashes.
func writeIndex(to io.Writer, s Summary, rows []row) error {
	var table []byte
	var end, sum uint32
	for i, r := range rows {
		end, sum = end+uint32(len(r.encoded)), crc32.Update(sum, crc32.IEEETable, r.encoded) //nolint:gosec // see maxIndexed
		if i+1 == len(rows) || rows[i+1].hash != r.hash {
			table, sum = order.AppendUint32(order.AppendUint32(order.AppendUint32(table, r.hash), end), sum), 0
		}
	}
	head, err := binary.Append(nil, order, header{
		Magic: magic, Format: indexFormat, Records: uint32(s.Records), Slots: uint32(len(table) / slotSize), //nolint:gosec // see maxFiles
		Newest: s.Newest.Unix(), Imported: s.Imported.Unix(), Size: tableStart + int64(len(table)) + int64(end), TableSum: crc32.ChecksumIEEE(table),
	})
	// The writer keeps its first error for Flush.
	out := bufio.NewWriter(to)
	_, _ = out.Write(order.AppendUint32(head, crc32.ChecksumIEEE(head)))
	_, _ = out.Write(table)
	for _, r := range rows {
		_, _ = out.Write(r.encoded)
	}
	return errors.Join(err, out.Flush())
}

// index is an open file. An import replaces the file and leaves this one as it is.
type index struct {
	file *os.File
	header
	table func() ([]byte, error)
}

func (x *index) damaged() error {
	return fmt.Errorf(`%s is damaged; write it again with "lookover advisories import"`, x.file.Name())
}

func openIndex(name string) (*index, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrAbsent
	} else if err != nil {
		return nil, err
	}
	x := &index{file: file}
	if err := x.readHeader(); err != nil {
		_ = file.Close()
		return nil, err
	}
	x.table = sync.OnceValues(func() ([]byte, error) { return x.read(tableStart, int64(x.Slots)*slotSize, x.TableSum) })
	return x, nil
}

func (x *index) readHeader() error {
	head := make([]byte, tableStart)
	if _, err := io.ReadFull(x.file, head); err != nil {
		return x.damaged()
	}
	length, _ := binary.Decode(head, order, &x.header) // It is long enough.
	if x.Magic == magic && x.Format != indexFormat {
		return fmt.Errorf(`%s is from another version of Lookover; write it again with "lookover advisories import"`, x.file.Name())
	}
	if info, err := x.file.Stat(); err != nil || info.Size() != x.Size || order.Uint32(head[length:]) != crc32.ChecksumIEEE(head[:length]) {
		return x.damaged()
	}
	return nil
}

func (x *index) read(start, length int64, sum uint32) ([]byte, error) {
	if length < 0 || start+length > x.Size {
		return nil, x.damaged()
	}
	part := make([]byte, length)
	if _, err := x.file.ReadAt(part, start); err != nil || crc32.ChecksumIEEE(part) != sum {
		return nil, x.damaged()
	}
	return part, nil
}

func (x *index) find(canonical string) (entries []Entry, err error) {
	table, err := x.table()
	if err != nil {
		return nil, err
	}
	field := func(slot, n int) uint32 { return order.Uint32(table[slot*slotSize+4*n:]) }
	hash, slots := hashOf(canonical), len(table)/slotSize
	at := sort.Search(slots, func(slot int) bool { return field(slot, 0) >= hash })
	if at == slots || field(at, 0) != hash {
		return nil, nil
	}
	var start int64
	if at > 0 {
		start = int64(field(at-1, 1))
	}
	encoded, err := x.read(tableStart+int64(len(table))+start, int64(field(at, 1))-start, field(at, 2))
	for line := range bytes.Lines(encoded) {
		var e Entry
		if json.Unmarshal(line, &e) != nil {
			return nil, x.damaged()
		}
		if e.Package == canonical {
			entries = append(entries, e)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(a.ID, b.ID) })
	return entries, err
}

// Database is one review's view of the indexes in a folder. It opens each when it is first asked for, and is safe for parallel use.
type Database struct {
	dir string

	mu       sync.Mutex
	indexes  map[string]*index
	failures map[string]error
}

// Open reads nothing yet. With "" for a folder, the database is empty. The caller closes it.
func Open(dir string) *Database {
	return &Database{dir: dir, indexes: map[string]*index{}, failures: map[string]error{}}
}

// Close releases the files.
func (d *Database) Close() {
	for _, x := range d.indexes {
		if x != nil {
			_ = x.file.Close()
		}
	}
}

func (d *Database) index(ecosystem string) (*index, error) {
	if d.dir == "" {
		return nil, ErrAbsent
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if _, tried := d.indexes[ecosystem]; !tried {
		d.indexes[ecosystem], d.failures[ecosystem] = openIndex(indexPath(d.dir, ecosystem))
	}
	return d.indexes[ecosystem], d.failures[ecosystem]
}

// Describe returns ErrAbsent for an ecosystem that was not imported.
func (d *Database) Describe(ecosystem string) (Summary, error) {
	x, err := d.index(ecosystem)
	if err != nil {
		return Summary{Ecosystem: ecosystem}, err
	}
	return Summary{ecosystem, int(x.Records), time.Unix(x.Newest, 0).UTC(), time.Unix(x.Imported, 0).UTC()}, nil
}

// Verify reads all of an ecosystem's index, and returns what is wrong with it.
func (d *Database) Verify(ecosystem string) error {
	x, err := d.index(ecosystem)
	if err != nil {
		return err
	}
	table, err := x.table()
	rest := bufio.NewReaderSize(io.NewSectionReader(x.file, tableStart+int64(len(table)), x.Size), 1<<20)
	sum, buffer, start := crc32.NewIEEE(), make([]byte, 4096), int64(0)
	for slot := range slices.Chunk(table, slotSize) {
		end := int64(order.Uint32(slot[4:]))
		sum.Reset()
		if _, err := io.CopyBuffer(sum, io.LimitReader(rest, end-start), buffer); err != nil || sum.Sum32() != order.Uint32(slot[8:]) {
			return x.damaged()
		}
		start = end
	}
	return err
}

// Find returns what is known against a package.
func (d *Database) Find(ecosystem, name string) (History, error) {
	x, err := d.index(ecosystem)
	if err != nil {
		return History{}, err
	}
	entries, err := x.find(Canonical(ecosystem, name))
	return History{ecosystem, entries}, err
}
