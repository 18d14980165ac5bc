package manifest

import (
	"slices"
	"strings"
)

// WebApp is a Java web application's deployment descriptor.
type WebApp struct {
	Servlets []struct {
		Name  string `xml:"servlet-name"`
		Class string `xml:"servlet-class"`
	} `xml:"servlet"`
	Mappings []struct {
		Name     string   `xml:"servlet-name"`
		Patterns []string `xml:"url-pattern"`
	} `xml:"servlet-mapping"`
	Filters     []string `xml:"filter>filter-class"`
	Constraints []struct {
		Collections []struct {
			Patterns []string `xml:"url-pattern"`
			Methods  []string `xml:"http-method"`
			Omitted  []string `xml:"http-method-omission"`
		} `xml:"web-resource-collection"`
		Auth *struct {
			Roles []string `xml:"role-name"`
		} `xml:"auth-constraint"`
	} `xml:"security-constraint"`

	partial bool
}

// ReadWebApp reads a web.xml.
func ReadWebApp(text []byte) *WebApp {
	var app WebApp
	app.partial = !decodeXML(&File{}, text, &app)
	return &app
}

// PatternsOf returns those that a servlet's class is mapped to.
func (a *WebApp) PatternsOf(class string) (patterns []string) {
	for _, servlet := range a.Servlets {
		for _, mapping := range a.Mappings {
			if strings.TrimSpace(servlet.Class) == class && strings.TrimSpace(mapping.Name) == strings.TrimSpace(servlet.Name) {
				for _, pattern := range mapping.Patterns {
					patterns = append(patterns, strings.TrimSpace(pattern))
				}
			}
		}
	}
	return patterns
}

// Demand is what a descriptor asks of a request.
type Demand struct {
	// Guards says that only a signed-in user gets through, who must have one of Roles unless they are empty.
	Guards bool
	Roles  []string
	// MayGuard says that a constraint may apply to some of the route's requests.
	MayGuard bool
}

// DemandOn applies the constraints whose pattern fits a route best. Among those, one that asks for nothing wins.
// The method is "" for a route that takes any.
func (a *WebApp) DemandOn(method, route string) Demand {
	d := Demand{MayGuard: a.partial}
	best, admits, admitsSome := 0, false, false
	start := route[:strings.IndexAny(route+"*", "*{")]
	for _, constraint := range a.Constraints {
		for _, collection := range constraint.Collections {
			namesMethods := len(collection.Methods)+len(collection.Omitted) > 0
			covers := !slices.Contains(collection.Omitted, method) && (collection.Methods == nil || slices.Contains(collection.Methods, method))
			for _, pattern := range collection.Patterns {
				pattern = strings.TrimSpace(pattern)
				fit := fitOf(pattern, route)
				if fit > best {
					best, admits, d.Guards, d.Roles = fit, false, false, nil
				}
				switch {
				case fit < 0 && start != route && (strings.HasPrefix(pattern, start) || !strings.HasPrefix(pattern, "/")):
					d.MayGuard, admitsSome = true, admitsSome || constraint.Auth == nil || namesMethods
				case fit == best && namesMethods && method == "":
					d.MayGuard = true
				case fit < best || !covers:
				case constraint.Auth == nil:
					admits = true
				default:
					d.Guards, d.Roles = true, append(d.Roles, constraint.Auth.Roles...)
				}
			}
		}
	}
	if d.Guards = d.Guards && !admits && !admitsSome && !a.partial; slices.Contains(d.Roles, "**") {
		d.Roles = nil
	}
	return d
}

// fitOf ranks how closely a descriptor's pattern takes in all of a route's requests, and is negative if it does not.
func fitOf(pattern, route string) int {
	folder, isPrefix := strings.CutSuffix(pattern, "/*")
	switch {
	case pattern == route && !isPrefix:
		return 2*len(route) + 4
	case isPrefix && strings.HasPrefix(route+"/", folder+"/"):
		return len(folder) + 2
	case strings.HasPrefix(pattern, "*.") && strings.HasSuffix(route, pattern[1:]):
		return 1
	case pattern == "/":
		return 0
	}
	return -1
}

// ModuleOf returns the folder of the Maven or Gradle module that holds a file, with its closing slash, or "" for the root.
func ModuleOf(file string) string {
	if at := strings.LastIndex("/"+file, "/src/main/"); at >= 0 {
		return file[:at]
	}
	return ""
}
