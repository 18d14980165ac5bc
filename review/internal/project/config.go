package project

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"syscall"

	"lookover/review/finding"
)

// The files of a project, relative to its root.
const (
	ConfigFile      = ".claude/lookover.yaml"
	OtherConfigFile = ".claude/lookover.yml"
	TeamDir         = ".claude/lookover"
	BaselineFile    = TeamDir + "/baseline.json"
)

// Off is the severity of a rule that is turned off, and Never that of fail_on: none.
const (
	Off   finding.Severity = "off"
	Never finding.Severity = "none"
)

// Project is a folder with its settings.
type Project struct {
	// Root is the folder's real path.
	Root string
	// Files are the project's files on disk, decoded, by paths relative to Root.
	Files  fs.FS
	Config Config
}

// Config is a project's settings. The zero value is the defaults. The comments on its keys are also the manual's.
type Config struct {
	// Path is the config file, relative to the root, or "" if there is none.
	Path string
	// Standards are the ids of the selected standards, from "lookover standards". Security rules run whatever is selected.
	Standards Selection `key:"standards"`
	// Methodologies are the ids of the selected methodologies.
	Methodologies Selection `key:"methodologies"`
	// Scanners are the names of the outside scanners to run.
	Scanners Selection `key:"scanners"`
	// Exclude lists patterns for files that are not reviewed.
	Exclude Globs `key:"exclude"`
	// Rules maps a rule's id to "off" or a severity. A severity also turns on a rule that no selected
	// standard runs. A scanner's rule is written "bandit/B602".
	Rules []RuleSetting `key:"rules"`
	// Overrides lists "paths" with the "rules" that apply to them. The last match wins.
	Overrides []Override `key:"overrides"`
	// FailOn is the least severity that fails a review, or "none". The default is "high".
	FailOn finding.Severity `key:"fail_on"`
	// FailConfidence is the least confidence that fails a review. The default is "high".
	FailConfidence finding.Confidence `key:"fail_confidence"`
	// Roles maps "production", "test", "development" and "generated" to patterns for the files with that role.
	Roles Roles `key:"roles"`
	// Strict makes a gap in this project fail the review with exit 3, also in the git hook.
	Strict bool `key:"strict"`
	// TextOnly lists the languages for which the text rules are enough, so that they are no gap. Use the name that the gap gives.
	TextOnly []Choice `key:"text_only"`
	// Layers are the layers that "clean-arch" checks, innermost first, as "NAME: PATTERNS" or a list of "{name, paths}".
	Layers []Layer `key:"layers"`
	// Thresholds maps a threshold's name to the limit that replaces its default.
	Thresholds []Threshold `key:"thresholds"`
	// Gaps name the files of Aichaku that could not be read.
	Gaps []finding.Gap

	failOnLine, failConfidenceLine int
}

// Selection is a list of ids and where it was made.
type Selection struct {
	// Path is the file, relative to the root, or "" if nothing is selected.
	Path string
	// Foreign is set for Aichaku's files, in which an unknown id is a gap and not an error.
	Foreign bool
	Choices []Choice
}

// Choice is one id, in the form that NormalID gives.
type Choice struct {
	ID   string
	Line int
}

// Chosen reports whether an id is among some choices.
func Chosen(choices []Choice, id string) bool {
	return slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == id })
}

// RuleSetting gives a rule another severity, or Off.
type RuleSetting struct {
	Choice
	Severity finding.Severity
}

// Override holds the rule settings of some paths.
type Override struct {
	Paths Globs
	Rules []RuleSetting
}

// Layer is one layer of an architecture.
type Layer struct {
	Name  string
	Paths []string
}

// Threshold replaces the limit of a rule that measures.
type Threshold struct {
	Choice
	Value int
}

// Load reads the settings of the project in a folder of a disk.
func Load(disk *Disk, dir string) (*Project, error) {
	p := &Project{Root: filepath.Join(disk.dir, filepath.FromSlash(dir)), Files: TextFS(disk, dir)}
	for _, name := range []string{ConfigFile, OtherConfigFile} {
		text, err := disk.ReadSetting(path.Join(dir, name), MaxFileSize)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", p.File(name), Cause(err))
		}
		if p.Config, err = ParseConfig(p.File(name), text); err != nil {
			return nil, err
		}
		p.Config.Path = name
		for _, selection := range []*Selection{&p.Config.Standards, &p.Config.Methodologies, &p.Config.Scanners} {
			if len(selection.Choices) > 0 {
				selection.Path = name
			}
		}
		break
	}
	p.Config.adoptAichaku(disk, dir)
	return p, nil
}

// ReadSetting returns the decoded text of an optional file. The error is
// fs.ErrNotExist wherever the way to it ends early.
func (d *Disk) ReadSetting(name string, limit int64) ([]byte, error) {
	raw, err := d.ReadUpTo(name, limit)
	if errors.Is(err, syscall.ENOTDIR) {
		return nil, fs.ErrNotExist
	}
	if err != nil {
		return nil, err
	}
	text, ok := Decode(raw)
	if !ok {
		return nil, ErrBinary
	}
	return text, nil
}

// File returns the full path of one of the project's files.
func (p *Project) File(name string) string {
	return filepath.Join(p.Root, filepath.FromSlash(name))
}

// ErrorAt places an error at a line of one of the project's files.
func (p *Project) ErrorAt(name string, line int, err error) error {
	return fmt.Errorf("%s:%d: %w", p.File(name), line, err)
}

// Severity returns what the config makes of a rule in a file, which may be Off,
// or "" if it says nothing. The rule may go by several ids; the last setting wins.
func (c *Config) Severity(file string, ids ...string) finding.Severity {
	var severity finding.Severity
	apply := func(settings []RuleSetting) {
		for _, setting := range settings {
			for _, id := range ids {
				if setting.ID == id {
					severity = setting.Severity
				}
			}
		}
	}
	apply(c.Rules)
	for _, override := range c.Overrides {
		if override.Paths.Covers(file) {
			apply(override.Rules)
		}
	}
	return severity
}

// RuleSettings returns every rule setting, those of the overrides too.
func (c *Config) RuleSettings() []RuleSetting {
	settings := append([]RuleSetting{}, c.Rules...)
	for _, override := range c.Overrides {
		settings = append(settings, override.Rules...)
	}
	return settings
}
