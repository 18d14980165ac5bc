package project

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"lookover/internal/bounded"
	"lookover/review/finding"
)

// aichakuFiles lists the selection files of Aichaku, in the order in which they count.
func aichakuFiles() []string {
	return []string{
		".claude/aichaku/aichaku.json",
		".claude/.aichaku-standards.json",
		".claude/aichaku/aichaku-standards.json",
		".claude/aichaku/standards.json",
	}
}

// adoptAichaku fills the selections that the config leaves empty from the first
// of Aichaku's files that exists. Others own those files, so a fault is a gap.
func (c *Config) adoptAichaku(disk *Disk, dir string) {
	if len(c.Standards.Choices) > 0 && len(c.Methodologies.Choices) > 0 {
		return
	}
	for _, name := range aichakuFiles() {
		text, err := disk.ReadSetting(path.Join(dir, name), maxAichakuSize)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var standards, methodologies []Choice
		if err == nil {
			standards, methodologies, err = parseAichaku(text)
		}
		if err != nil && len(c.Standards.Choices) == 0 {
			c.Gaps = append(c.Gaps, finding.Gap{Path: name, Reason: "unreadable-selection", Detail: fmt.Sprintf(
				"its standards were not applied: %v; mend it, or select standards in %s", Cause(err), ConfigFile)})
		}
		if len(c.Standards.Choices) == 0 && len(standards) > 0 {
			c.Standards = Selection{Path: name, Foreign: true, Choices: standards}
		}
		if len(c.Methodologies.Choices) == 0 && len(methodologies) > 0 {
			c.Methodologies = Selection{Path: name, Foreign: true, Choices: methodologies}
		}
		return
	}
}

const maxAichakuSize = 256 << 10

// parseAichaku reads any of the shapes that Aichaku wrote, with comments and trailing commas.
func parseAichaku(text []byte) (standards, methodologies []Choice, err error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, nil, nil
	}
	// The parser wants a line end after a last comment.
	root, err := bounded.JSON(append(slices.Clip(text), '\n'))
	if err != nil {
		return nil, nil, fmt.Errorf("not valid JSON: %.200s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	first := func(alternatives ...[]string) []Choice {
		for _, pointers := range alternatives {
			var choices []Choice
			for _, pointer := range pointers {
				choices = appendChoices(choices, text, root.Find(pointer))
			}
			if len(choices) > 0 {
				return choices
			}
		}
		return nil
	}
	standards = first([]string{"/standards/selected"}, []string{"/standards/development", "/standards/documentation"},
		[]string{"/selected"}, []string{"/standards"}, []string{""})
	methodologies = first([]string{"/methodologies/selected"}, []string{"/methodologies"}, []string{"/project/methodology"})
	return standards, methodologies, nil
}

// appendChoices adds the ids in a string or a list of strings.
func appendChoices(choices []Choice, text []byte, value *hujson.Value) []Choice {
	if value == nil {
		return choices
	}
	items := []hujson.Value{*value}
	if list, ok := value.Value.(*hujson.Array); ok {
		items = list.Elements
	}
	for _, item := range items {
		literal, _ := item.Value.(hujson.Literal)
		var id string
		if json.Unmarshal(literal, &id) != nil {
			continue
		}
		if id = NormalID(id); id != "" && !slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == id }) {
			choices = append(choices, Choice{ID: id, Line: 1 + bytes.Count(text[:item.StartOffset], []byte("\n"))})
		}
	}
	return choices
}
