package patterns

import (
	"bytes"
	"embed"
	"encoding/gob"
	"hash/crc32"
	"strings"
)

// prepared holds the YAML that every review needs, already decoded: parsing it
// would take longer than all the rest of reviewing one file. It is a cache by
// content. A file that was edited since is parsed instead, so an edit need not
// renew it, and either side of a merge will do. To renew it:
// go test ./patterns -run Prepared -update.
//
//go:embed prepared
var prepared embed.FS

// preparedFile is the decoded form of one YAML file.
type preparedFile[T any] struct {
	Checksum uint32
	Decoded  T
}

// preparedFolder holds the decoded files of one folder.
type preparedFolder[T any] []preparedFile[T]

func preparedName(folder string) string {
	return "prepared/" + strings.ReplaceAll(folder, "/", "-") + ".gob"
}

// readPrepared returns nothing for a folder that was never prepared, or was for other types.
func readPrepared[T any](folder string) preparedFolder[T] {
	data, _ := prepared.ReadFile(preparedName(folder))
	var files preparedFolder[T]
	if gob.NewDecoder(bytes.NewReader(data)).Decode(&files) != nil {
		return nil
	}
	return files
}

// find returns the decoded form of a built-in file, if it was prepared as it is now.
func (p preparedFolder[T]) find(name string) (decoded T, ok bool) {
	sum := checksum(name)
	for _, file := range p {
		if file.Checksum == sum {
			return file.Decoded, true
		}
	}
	return decoded, false
}

func checksum(name string) uint32 {
	data, _ := builtIn.ReadFile(name)
	return crc32.Update(crc32.ChecksumIEEE([]byte(name)), crc32.IEEETable, data)
}
