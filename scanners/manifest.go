package scanners

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"lookover/internal/bounded"
	"lookover/review/finding"
)

// How a scanner is given its input.
const (
	inputFiles   = "files"   // copies of the files, named by {files}
	inputFolder  = "folder"  // copies of the files, in the working directory
	inputTree    = "tree"    // as folder, with the rest of the project's code beside them
	inputPackage = "package" // one run a folder, inside it, with the project around it
)

const (
	formatSARIF  = "sarif"
	formatBandit = "bandit-json"

	defaultTimeout = time.Minute
	longestTimeout = time.Hour
	defaultBatch   = 200
)

// manifest describes one scanner. docs/reference/scanners.md explains each key.
type manifest struct {
	Name        string   `yaml:"name"`
	Program     string   `yaml:"program"`
	Install     string   `yaml:"install"`
	VersionArgs []string `yaml:"version_args"`
	Prepare     []string `yaml:"prepare"`
	Args        []string `yaml:"args"`
	Default     bool     `yaml:"default"`
	FallbackFor string   `yaml:"fallback_for"`

	Input      string              `yaml:"input"`
	Files      []string            `yaml:"files"`
	Languages  map[string][]string `yaml:"languages"`
	Exclude    []string            `yaml:"exclude"`
	Context    []string            `yaml:"context"`
	LocalRules *localRules         `yaml:"local_rules"`
	Batch      int                 `yaml:"batch"`
	LockFiles  bool                `yaml:"lock_files"`
	// LocalModulesOnly takes the calls of Terraform modules from elsewhere out of the copies.
	LocalModulesOnly bool `yaml:"local_modules_only"`

	Timeout time.Duration     `yaml:"timeout"`
	PassEnv []string          `yaml:"pass_env"`
	Env     map[string]string `yaml:"env"`

	Format           string   `yaml:"format"`
	ExitCodes        []int    `yaml:"exit_codes"`
	FindingsExitCode int      `yaml:"findings_exit_code"`
	ReadPattern      string   `yaml:"read_pattern"`
	MessagePattern   string   `yaml:"message_pattern"`
	ErrorPatterns    []string `yaml:"error_patterns"`
	ErrorRules       []string `yaml:"error_rules"`

	Rules map[string]ruleFacts `yaml:"rules"`

	// text is the manifest as written, for the cache key.
	text           []byte
	readPattern    *regexp.Regexp
	messagePattern *regexp.Regexp
	errorPatterns  []*regexp.Regexp
}

// localRules lists the files and folders in which a scanner's rules may lie.
type localRules struct {
	Project []string `yaml:"project"`
	User    []string `yaml:"user"`
}

// ruleFacts is what a tool leaves out of its output, or gets wrong, about a rule.
type ruleFacts struct {
	CWE        []int              `yaml:"cwe"`
	Severity   finding.Severity   `yaml:"severity"`
	Confidence finding.Confidence `yaml:"confidence"`
}

// anyRule is the key in Rules for the rules without an entry of their own.
const anyRule = "*"

func parseManifest(file string, source []byte) (*manifest, error) {
	m := &manifest{Input: inputFiles, Format: formatSARIF, Timeout: defaultTimeout, Batch: defaultBatch, ExitCodes: []int{0}, text: source}
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	decoder.KnownFields(true)
	err := bounded.YAML(source, new(yaml.Node))
	if err == nil {
		err = decoder.Decode(m)
	}
	switch {
	case errors.Is(err, io.EOF):
		err = errors.New("the manifest is empty; it needs name, program, args and files")
	case err == nil && !errors.Is(decoder.Decode(new(yaml.Node)), io.EOF):
		err = errors.New("a manifest holds one scanner; put each in a file of its own")
	case err == nil:
		err = errors.Join(m.checkProgram(), m.checkInput(), m.checkPlaceholders(), m.checkOutput())
	}
	if err != nil {
		plain := strings.NewReplacer("yaml: unmarshal errors:\n  ", "", "yaml: ", "", "\n  ", "; ", "\n", "; ",
			"not found in type scanners.manifest", "is not a key of a scanner manifest", "scanners.", "")
		return nil, fmt.Errorf("%s: %s", file, plain.Replace(err.Error()))
	}
	return m, nil
}

func (m *manifest) checkProgram() error {
	switch {
	case m.Name == "" || strings.Trim(m.Name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "":
		return fmt.Errorf("name %q must be made of lower-case letters, digits and hyphens", m.Name)
	case m.Name == finding.Lookover:
		return fmt.Errorf("name %q is taken by the built-in review", m.Name)
	case m.Program == "":
		return errors.New("program is missing")
	case !filepath.IsAbs(m.Program) && strings.ContainsAny(m.Program, `/\ `):
		return fmt.Errorf("program %q must be a bare name or an absolute path; arguments go in args", m.Program)
	case m.Timeout <= 0 || m.Timeout > longestTimeout:
		return fmt.Errorf("timeout %s must be above 0s and at most %s", m.Timeout, longestTimeout)
	}
	for _, name := range slices.Concat(m.PassEnv, slices.Sorted(maps.Keys(m.Env))) {
		if name == "" || strings.ContainsAny(name, "=* \x00") {
			return fmt.Errorf("%q is not the name of an environment variable", name)
		}
	}
	return nil
}

func (m *manifest) checkInput() error {
	switch {
	case !slices.Contains([]string{inputFiles, inputFolder, inputTree, inputPackage}, m.Input):
		return fmt.Errorf("input %q must be files, folder, tree or package", m.Input)
	case len(m.Files) == 0 && len(m.Languages) == 0:
		return errors.New(`files is missing; list the globs that the scanner applies to, such as "**/*.py"`)
	case len(m.Languages) > 0 && (m.Input != inputTree || len(m.Files) > 0):
		return errors.New("languages stands in place of files, and only with input: tree")
	case len(m.Context) > 0 && !m.seesProject():
		return errors.New("context needs input: tree or input: package")
	case m.LocalModulesOnly && m.Input == inputPackage:
		return errors.New("local_modules_only needs copies of the files, which input: package does not get")
	case m.Batch < 1:
		return errors.New("batch must be at least 1")
	}
	for _, glob := range slices.Concat(m.sourceGlobs(), m.Exclude, m.Context) {
		if glob == "" || !doublestar.ValidatePattern(glob) {
			return fmt.Errorf("%q is not a valid glob", glob)
		}
	}
	if m.LocalRules != nil {
		for _, place := range slices.Concat(m.LocalRules.Project, m.LocalRules.User) {
			if !filepath.IsLocal(place) {
				return fmt.Errorf("local_rules: %q must be a relative path that stays inside its folder", place)
			}
		}
	}
	return nil
}

func (m *manifest) checkPlaceholders() error {
	known := []string{"{files}", "{folder}", "{output}", "{temp}"}
	if m.LocalRules != nil {
		known = append(known, "{rules}")
	}
	if len(m.Languages) > 0 {
		known = append(known, "{language}")
	}
	placeholder := regexp.MustCompile(`\{[A-Za-z_]+\}`)
	for _, word := range slices.Concat(m.Prepare, m.Args, slices.Sorted(maps.Values(m.Env))) {
		for _, found := range placeholder.FindAllString(word, -1) {
			if !slices.Contains(known, found) {
				return fmt.Errorf("%s is not a placeholder here; use %s", found, strings.Join(known, ", "))
			}
			if found == "{files}" && word != found {
				return fmt.Errorf("{files} must be an argument of its own, not part of %q", word)
			}
		}
	}
	if m.Input == inputFiles && !slices.Contains(m.Args, "{files}") {
		return errors.New(`args must hold "{files}"; for a scanner that takes a folder, set input: folder`)
	}
	return nil
}

func (m *manifest) checkOutput() error {
	switch {
	case m.Format != formatSARIF && m.Format != formatBandit:
		return fmt.Errorf("format %q must be %s or %s", m.Format, formatSARIF, formatBandit)
	case len(m.ExitCodes) == 0 || slices.Min(m.ExitCodes) < 0 || m.FindingsExitCode < 0:
		return errors.New("exit_codes must list the codes of a finished scan, none below 0")
	}
	for _, id := range slices.Sorted(maps.Keys(m.Rules)) {
		facts := m.Rules[id]
		switch {
		case facts.Severity != "" && facts.Severity.Rank() == 0:
			return fmt.Errorf("rule %s: severity %q must be critical, high, medium, low or info", id, facts.Severity)
		case facts.Confidence != "" && facts.Confidence.Rank() == 0:
			return fmt.Errorf("rule %s: confidence %q must be high, medium or low", id, facts.Confidence)
		case len(facts.CWE) > 0 && slices.Min(facts.CWE) < 1:
			return fmt.Errorf("rule %s: a CWE is a number above 0", id)
		}
	}
	return m.compilePatterns()
}

func (m *manifest) compilePatterns() error {
	var err error
	if m.readPattern, err = compileWithGroup("read_pattern", m.ReadPattern, "path"); err != nil {
		return err
	}
	if m.messagePattern, err = compileWithGroup("message_pattern", m.MessagePattern, "message"); err != nil {
		return err
	}
	for _, pattern := range m.ErrorPatterns {
		compiled, err := regexp.Compile(pattern)
		if err != nil {
			return fmt.Errorf("error_patterns: %w", err)
		}
		m.errorPatterns = append(m.errorPatterns, compiled)
	}
	return nil
}

// compileWithGroup returns nil for a key that is not set.
func compileWithGroup(key, pattern, group string) (*regexp.Regexp, error) {
	if pattern == "" {
		return nil, nil
	}
	compiled, err := regexp.Compile(pattern)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", key, err)
	case compiled.SubexpIndex(group) < 0:
		return nil, fmt.Errorf("%s needs a group (?P<%s>...)", key, group)
	}
	return compiled, nil
}

// seesProject reports whether a file's results also depend on the project's other files.
func (m *manifest) seesProject() bool { return m.Input == inputTree || m.Input == inputPackage }

func (m *manifest) writesOutputFile() bool {
	return slices.ContainsFunc(m.Args, func(arg string) bool { return strings.Contains(arg, "{output}") })
}

func (m *manifest) sourceGlobs() []string {
	return slices.Concat(m.Files, slices.Concat(slices.Collect(maps.Values(m.Languages))...))
}

// versionManagerFiles make the shims of pyenv, asdf and mise choose a program,
// so a project's own must never lie in a scanner's working directory.
const versionManagerFiles = "{.tool-versions,.*-version,.nvmrc,{.,}{mise,rtx}*.toml,{.,,.config/}mise/**,.config/mise*.toml,global.json}"

func (m *manifest) appliesTo(file File) bool {
	path := file.Path
	return filepath.IsLocal(path) && (!file.Derived || m.LockFiles) && (matchesAny(m.Files, path) || m.languageOf(path) != "") &&
		!matchesAny(m.Exclude, path) && !doublestar.MatchUnvalidated(versionManagerFiles, path)
}

func (m *manifest) languageOf(path string) string {
	for _, language := range slices.Sorted(maps.Keys(m.Languages)) {
		if matchesAny(m.Languages[language], path) {
			return language
		}
	}
	return ""
}

func matchesAny(globs []string, path string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return doublestar.MatchUnvalidated(glob, path) })
}

// complete applies what the manifest knows about a result's rule.
func (m *manifest) complete(result *Result) {
	if m.messagePattern != nil {
		if match := m.messagePattern.FindStringSubmatch(result.Message); match != nil {
			result.Message = submatch(m.messagePattern, match, "message")
		}
	}
	for _, facts := range []ruleFacts{m.Rules[anyRule], m.Rules[result.Rule]} {
		if len(facts.CWE) > 0 {
			result.CWE, result.Security = facts.CWE, true
		}
		if facts.Severity != "" {
			result.Severity = facts.Severity
		}
		if facts.Confidence != "" {
			result.Confidence = facts.Confidence
		}
	}
}
