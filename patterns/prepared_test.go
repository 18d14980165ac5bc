package patterns

import (
	"bytes"
	"encoding/gob"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lookover/patterns/internal/spec"
)

func TestPreparedMatchesTheYAML(t *testing.T) {
	checkPrepared(t, securityFolder, func(name string) (*spec.Rule, error) {
		return spec.ParseMatchers(builtInSource(name))
	})
	folders, _ := builtIn.ReadDir("models")
	for _, folder := range folders {
		checkPrepared(t, "models/"+folder.Name(), parseModel)
		checkPrepared(t, "models/"+folder.Name()+routesFolder, parseModel)
	}
}

// checkPrepared fails if a prepared file would give another result than its YAML. One that is only out of date costs time alone.
func checkPrepared[T any](t *testing.T, folder string, parse func(name string) (T, error)) {
	t.Helper()
	ready := readPrepared[T](folder)
	var renewed preparedFolder[T]
	for _, name := range yamlFiles(folder) {
		want, err := parse(name)
		if err != nil {
			t.Fatal(err)
		}
		renewed = append(renewed, preparedFile[T]{checksum(name), want})
		got, ok := ready.find(name)
		if ok && !*update && !cmp.Equal(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(spec.Text{})) {
			t.Errorf("%s now decodes differently; run go test ./patterns -run Prepared -update", name)
		}
	}
	if !*update {
		return
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(renewed); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(preparedName(folder), encoded.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
