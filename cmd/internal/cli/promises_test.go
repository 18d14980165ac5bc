package cli

import (
	"flag"
	"fmt"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lookover/review/finding"
)

var update = flag.Bool("update", false, "rewrite testdata/promises and the generated parts of docs/reference")

const repository = "../../.."

// promised compares lines with a snapshot. A release may add lines, and never take one away.
func promised(t *testing.T, name string, lines []string) {
	t.Helper()
	slices.Sort(lines)
	lines = slices.Compact(lines)
	file := path.Join(repository, "testdata/promises", name)
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	old := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
	for _, line := range old {
		if !slices.Contains(lines, line) {
			t.Errorf("this is gone or has changed, which breaks its users: %s", line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(old, line) {
			t.Errorf("this is new; promise it with \"go test ./cmd/internal/cli -update\": %s", line)
		}
	}
}

func TestPromisedFlags(t *testing.T) {
	var lines []string
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		lines = append(lines, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, fmt.Sprintf("%s --%s, default %q", cmd.CommandPath(), f.Name, f.DefValue))
			if f.Shorthand != "" {
				lines = append(lines, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name))
			}
			if choices := f.Value.Type(); choices != "" {
				for choice := range strings.SplitSeq(choices, "|") {
					lines = append(lines, fmt.Sprintf("%s --%s takes %s", cmd.CommandPath(), f.Name, choice))
				}
			}
		})
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit((&app{}).rootCommand())
	promised(t, "flags.txt", lines)
}

func TestPromisedIDs(t *testing.T) {
	var lines []string
	t.Run("outside any project", func(t *testing.T) {
		leaveProject(t)
		for _, kind := range []string{"rule", "standard"} {
			for _, entry := range listed[struct{ ID string }](t, kind+"s") {
				lines = append(lines, kind+" "+entry.ID)
			}
		}
	})
	promised(t, "ids.txt", lines)
}

func TestPromisedJSONFields(t *testing.T) {
	promised(t, "fields.txt", slices.Concat(
		jsonFields("report", reflect.TypeFor[finding.Report]()), jsonFields("rule", reflect.TypeFor[finding.Rule]()),
		jsonFields("lesson", reflect.TypeFor[finding.Lesson]()), jsonFields("standard", reflect.TypeFor[finding.Standard]()),
		jsonFields("methodology", reflect.TypeFor[finding.MethodologyReport]())))
}

func jsonFields(at string, t reflect.Type) []string {
	switch t.Kind() {
	case reflect.Pointer:
		return jsonFields(at, t.Elem())
	case reflect.Slice:
		return jsonFields(at+"[]", t.Elem())
	case reflect.Map:
		return jsonFields(at+".*", t.Elem())
	case reflect.Struct:
		var lines []string
		for field := range t.Fields() {
			name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			if options != "" {
				name += "?"
			}
			if field.Anonymous {
				lines = append(lines, jsonFields(at, field.Type)...)
			} else if field.IsExported() && name != "-" {
				lines = append(lines, jsonFields(at+"."+name, field.Type)...)
			}
		}
		return lines
	default:
		return []string{at + " " + t.Kind().String()}
	}
}
