package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"lookover/cmd/internal/state"
	"lookover/review"
)

// app is what every command shares.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// options describe this process to a Reviewer that may read any path.
func (a *app) options() review.Options {
	// Each is "" where the system has none, which the Reviewer allows for.
	workDir, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	configDir, _ := os.UserConfigDir()
	cacheDir, _ := os.UserCacheDir()
	return review.Options{
		ProjectDir:    os.Getenv("CLAUDE_PROJECT_DIR"),
		WorkDir:       workDir,
		Home:          home,
		UserConfigDir: configDir,
		UserCacheDir:  cacheDir,
		AdvisoryDir:   state.Path(os.Getenv("XDG_STATE_HOME"), home, "advisories"),
		Version:       version(),
	}
}

// reviewer returns a Reviewer that may read any path.
func (a *app) reviewer() *review.Reviewer {
	return review.New(a.options())
}

// color reports whether stdout should get colour.
func (a *app) color() bool {
	return isTerminal(a.stdout) && os.Getenv("NO_COLOR") == ""
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && obeysEscapes(file)
}

// choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value   string
	allowed []string
}

// newChoice returns a flag's value, for pflag's Var, with its default.
func newChoice(value string, allowed ...string) *choice {
	return &choice{value: value, allowed: allowed}
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	value = strings.ToLower(strings.TrimSpace(value))
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}
