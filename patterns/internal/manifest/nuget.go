package manifest

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"strings"
)

// nugetItem is a reference to a package, whose details may be attributes or elements.
type nugetItem struct {
	at      int
	written struct {
		Include       string `xml:"Include,attr"`
		ID            string `xml:"id,attr"`
		Version       string `xml:"Version,attr"`
		OldVersion    string `xml:"version,attr"`
		Override      string `xml:"VersionOverride,attr"`
		Private       string `xml:"PrivateAssets,attr"`
		Development   string `xml:"developmentDependency,attr"`
		VersionInside string `xml:"Version"`
		PrivateInside string `xml:"PrivateAssets"`
	}
}

// UnmarshalXML implements xml.Unmarshaler.
func (i *nugetItem) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	i.at = int(d.InputOffset()) - 1
	return d.DecodeElement(&i.written, &start)
}

// readMSBuild reads a project file, the files of properties above it, or a packages.config.
func readMSBuild(f *File, text []byte) {
	var written struct {
		References []nugetItem `xml:"ItemGroup>PackageReference"`
		Versions   []nugetItem `xml:"ItemGroup>PackageVersion"`
		Packages   []nugetItem `xml:"package"`
		Groups     []struct {
			All []element `xml:",any"`
		} `xml:"PropertyGroup"`
	}
	if !decodeXML(f, text, &written) {
		return
	}
	f.properties = map[string]string{}
	braced := strings.NewReplacer("$(", "${", ")", "}")
	asReference := func(text string) string {
		if text = strings.TrimSpace(text); strings.Contains(text, "$(") {
			return braced.Replace(text)
		}
		return text
	}
	for _, group := range written.Groups {
		for _, property := range group.All {
			f.properties[property.name] = asReference(property.text)
		}
	}
	add := func(role Role, items []nugetItem) {
		for _, item := range items {
			w := item.written
			r := Requirement{Name: cmp.Or(w.Include, w.ID), Role: role, At: max(0, bytes.LastIndexByte(text[:min(item.at, len(text))], '<'))}
			r.Version = asReference(cmp.Or(w.Override, w.Version, w.OldVersion, w.VersionInside))
			r.development = strings.EqualFold(cmp.Or(w.Private, strings.TrimSpace(w.PrivateInside)), "all") || w.Development == "true"
			if r.Name != "" {
				f.Requires = append(f.Requires, r)
			}
		}
	}
	add(Runtime, append(written.References, written.Packages...))
	add(Managed, written.Versions)
}
