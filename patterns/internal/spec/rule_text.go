package spec

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"lookover/review/finding"
)

// The places where a text matcher may match.
const (
	InAnywhere = "anywhere"
	InCode     = "code"
	InComments = "comments"
)

// Text matches a regular expression near a keyword.
type Text struct {
	// ID tells the rule's check which matcher made a match.
	ID string `yaml:"id"`
	// Name fills {name} in the message.
	Name string `yaml:"name"`
	// Keywords are literals, in any case. Regex runs only on lines that hold one.
	// Without keywords it runs on every line; without a regex the keywords match as written.
	Keywords []string `yaml:"keywords"`
	// Regex is in RE2 syntax, with ^ and $ matching at line ends. The group
	// "secret" is masked. It, or the group "at", places the finding. Any other
	// named group fills its name in the message.
	Regex string `yaml:"regex"`
	// Except drops a match if it matches in the match's own lines.
	Except string `yaml:"except"`
	// Before and After widen what Regex sees by that many lines around the keyword's.
	Before int `yaml:"before"`
	After  int `yaml:"after"`
	// In is InAnywhere (the default), InCode or InComments. Prose has no code.
	In        string   `yaml:"in"`
	Languages []string `yaml:"languages"`
	Files     Globs    `yaml:"files"`
	// MinEntropy is the least Shannon entropy of the secret, in bits a character.
	MinEntropy float64 `yaml:"min_entropy"`
	// Verify names a test of the secret that a regex cannot make, such as a checksum.
	Verify string `yaml:"verify"`
	// Confidence and Message replace the rule's.
	Confidence finding.Confidence `yaml:"confidence"`
	Message    string             `yaml:"message"`

	once          sync.Once
	regex, except *regexp.Regexp
	err           error
}

// Compiled returns Regex and Except, compiled on first use. The second is nil if there is no Except.
func (t *Text) Compiled() (regex, except *regexp.Regexp, err error) {
	t.once.Do(func() {
		t.regex, t.err = regexp.Compile("(?m)" + cmp.Or(t.Regex, anyOf(t.Keywords)))
		if t.err == nil && t.Except != "" {
			t.except, t.err = regexp.Compile("(?m)" + t.Except)
		}
	})
	return t.regex, t.except, t.err
}

func anyOf(literals []string) string {
	quoted := make([]string, len(literals))
	for i, literal := range literals {
		quoted[i] = regexp.QuoteMeta(literal)
	}
	return strings.Join(quoted, "|")
}

// Texts is the value of a rule's text key: one matcher or a list of them.
type Texts []*Text

// UnmarshalYAML accepts one matcher in place of a list.
func (t *Texts) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode {
		*t = Texts{{}}
		return node.Decode((*t)[0])
	}
	return node.Decode((*[]*Text)(t))
}
