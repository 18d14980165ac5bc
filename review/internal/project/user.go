package project

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"lookover/internal/bounded"

	"go.yaml.in/yaml/v3"
)

// Where scanners' results are kept.
const (
	MemoryCache = "memory"
	DiskCache   = "disk"
)

// UserConfig is the user's own settings, which no project can change.
type UserConfig struct {
	ScannerCache string
}

// LoadUserConfig reads lookover/config.yaml in the user's config folder, if there is one.
func LoadUserConfig(dir string) (UserConfig, error) {
	config := UserConfig{ScannerCache: MemoryCache}
	if !filepath.IsAbs(dir) {
		return config, nil
	}
	file := filepath.Join(dir, "lookover", "config.yaml")
	raw, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return config, nil
	} else if err != nil {
		return config, fmt.Errorf("cannot read %s: %w", file, Cause(err))
	}
	var settings map[string]yaml.Node
	if err := bounded.YAML(raw, &settings); err != nil {
		return config, fmt.Errorf("%s: %w; it should read \"scanner_cache: disk\"", file, err)
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		switch value := settings[key]; {
		case key != "scanner_cache":
			return config, fmt.Errorf("%s:%d: %w", file, value.Line, Unknown("key", key, []string{"scanner_cache"}))
		case value.Value != MemoryCache && value.Value != DiskCache:
			return config, fmt.Errorf("%s:%d: scanner_cache must be %s or %s", file, value.Line, MemoryCache, DiskCache)
		default:
			config.ScannerCache = value.Value
		}
	}
	return config, nil
}
