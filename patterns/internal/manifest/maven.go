package manifest

import (
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strings"
)

type pomLists struct {
	Dependencies []artifact `xml:"dependencies>dependency"`
	Managed      []artifact `xml:"dependencyManagement>dependencies>dependency"`
	Plugins      []artifact `xml:"build>plugins>plugin"`
}

type artifact struct {
	Group        string  `xml:"groupId"`
	ID           element `xml:"artifactId"`
	Version      element `xml:"version"`
	Scope        element `xml:"scope"`
	RelativePath element `xml:"relativePath"`
}

// element is an XML element that holds text.
type element struct {
	name, text string
	at         int
}

// UnmarshalXML implements xml.Unmarshaler.
func (e *element) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	e.name, e.at = start.Name.Local, int(d.InputOffset())
	err := d.DecodeElement(&e.text, &start)
	e.text = strings.TrimSpace(e.text)
	return err
}

func readPOM(f *File, text []byte) {
	var written struct {
		artifact
		pomLists
		Parent     artifact   `xml:"parent"`
		Profiles   []pomLists `xml:"profiles>profile"`
		Modules    []string   `xml:"modules>module"`
		Properties struct {
			All []element `xml:",any"`
		} `xml:"properties"`
	}
	if !decodeXML(f, text, &written) {
		return
	}
	f.members = written.Modules
	parent := written.Parent
	f.Name, f.parentName, f.parent = written.ID.text, parent.ID.text, cmp.Or(parent.RelativePath.text, "..")
	if path.Ext(f.parent) != ".xml" {
		f.parent += "/pom.xml"
	}
	f.properties = map[string]string{
		"project.version": cmp.Or(written.Version.text, parent.Version.text), "project.parent.version": parent.Version.text,
		"project.groupId": cmp.Or(written.Group, parent.Group),
	}
	for _, property := range written.Properties.All {
		f.properties[property.name] = property.text
	}
	f.addArtifacts(Requirement{}, written.Dependencies)
	f.addArtifacts(Requirement{Role: Managed}, written.Managed)
	f.addArtifacts(Requirement{Role: Optional, development: true, tentative: true}, append(written.Plugins, parent))
	for _, profile := range written.Profiles {
		f.addArtifacts(Requirement{Role: Optional}, slices.Concat(profile.Dependencies, profile.Managed))
		f.addArtifacts(Requirement{Role: Optional, development: true, tentative: true}, profile.Plugins)
	}
}

func (f *File) addArtifacts(like Requirement, artifacts []artifact) {
	for _, a := range artifacts {
		r := like
		r.Name, r.Version, r.At = strings.TrimSpace(a.Group)+":"+a.ID.text, a.Version.text, a.ID.at
		r.development = r.development || a.Scope.text == "test"
		if r.Loose = isDynamic(r.Version); a.Scope.text == "test" && r.Role == Runtime {
			r.Role = Optional
		}
		if a.ID.text != "" {
			f.Requires = append(f.Requires, r)
		}
	}
}

// isDynamic reports whether a version is left open. Otherwise Maven and Gradle resolve the same one each time.
func isDynamic(version string) bool {
	return version == "LATEST" || version == "RELEASE" || strings.HasPrefix(version, "latest.") ||
		strings.HasSuffix(version, "+") || strings.Contains(version, ",")
}

var reference = lazy(`\$\{[^}]*\}|\$[\w.]+`)

// Limits on expanding properties, which may form a cycle.
const (
	maxExpansions = 5
	maxExpanded   = 500
)

// expand fills in properties, each from the first file that has it. An unknown one stays as it is written.
func expand(text string, files []*File) string {
	for round := 0; round < maxExpansions && len(text) < maxExpanded && strings.Contains(text, "$"); round++ {
		text = reference().ReplaceAllStringFunc(text, func(written string) string {
			for _, f := range files {
				if value, ok := f.properties[strings.Trim(written, "${}")]; ok && len(value) < maxExpanded {
					return value
				}
			}
			return written
		})
	}
	return text
}
