package java

import (
	"path"
	"strings"

	"lookover/patterns/internal/ir"
)

// maxPropertyFiles leaves room for a module's settings, which message bundles can far outnumber.
const maxPropertyFiles = 16

// Property implements ir.PropertyResolver, over the properties files at the top of a module's resources.
func (r *resolver) Property(from *ir.File, key string) []string {
	dir, _ := sourceRoot(from)
	if module, ok := moduleOf(dir); ok {
		dir = path.Join(module, "src/main/resources")
	}
	var values []string
	read := 0
	for _, name := range r.files.List(dir) {
		if !isSettings(name) || read >= maxPropertyFiles {
			continue
		}
		read++
		text, _ := r.files.Text(path.Join(dir, name))
		for line := range strings.Lines(string(text)) {
			if at := strings.IndexAny(line, "=:"); at > 0 && strings.TrimSpace(line[:at]) == key {
				values = append(values, strings.TrimSpace(line[at+1:]))
			}
		}
	}
	return values
}

func isSettings(name string) bool {
	return path.Ext(name) == ".properties" && !strings.HasPrefix(name, "messages")
}
