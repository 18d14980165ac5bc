package feedback

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"lookover/review/finding"
)

// routesPerReply keeps a page of routes short enough to be read.
const routesPerReply = 80

// WriteRoutes writes a whole route map as Text, Markdown or JSON.
func WriteRoutes(w io.Writer, m *finding.RouteMap, format Format) error {
	var out page
	switch format {
	case JSON:
		return WriteJSON(w, m)
	case Markdown:
		markdownRoutes(&out, m)
	default:
		routesHeading(&out, m, len(m.Gaps))
		for i := range m.Routes {
			routeLines(&out, m.Routes, i, 0)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// routesPage is a route map whose lists are cut to fit a reply.
type routesPage struct {
	finding.RouteMap
	// NextOffset is where the next page starts, if there is one.
	NextOffset int `json:"next_offset,omitempty"`
}

// AgentRoutes writes the routes from offset on as a reply for a coding agent, as Text or JSON.
func AgentRoutes(m *finding.RouteMap, format Format, offset int) (string, error) {
	total := len(m.Routes)
	if offset < 0 || offset > 0 && offset >= total {
		return "", fmt.Errorf("offset %d is out of range: the map has %s; start again from offset 0", offset, count(total, "route"))
	}
	end := min(total, offset+routesPerReply)
	if format == JSON {
		p := routesPage{RouteMap: *m}
		p.Gaps, p.Routes = fitting(m.Gaps, MaxReply/8), fitting(m.Routes[offset:end], MaxReply*3/4)
		if next := offset + max(1, len(p.Routes)); next < total {
			p.NextOffset = next
		}
		encoded, err := encodeJSON(p, "")
		return string(encoded), err
	}
	var out page
	routesHeading(&out, m, listedForAgents)
	next := offset
	for ; next < end && out.Len() < MaxReply/2; next++ {
		routeLines(&out, m.Routes, next, offset)
	}
	if next < total {
		out.line()
		out.line(fmt.Sprintf("%s left. Call get_routes with offset=%d.", count(total-next, "route"), next))
	}
	return strings.TrimSpace(out.String()), nil
}

func routesHeadline(m *finding.RouteMap) string {
	c := m.Counts
	headline := fmt.Sprintf("%s: %d open, %d unknown, %d guarded.", count(c.Open+c.Unknown+c.Guarded, "route"), c.Open, c.Unknown, c.Guarded)
	if c == (finding.RouteCounts{}) {
		headline = "No routes were found. If there are some, a model of their framework is missing."
	}
	if len(m.Gaps) > 0 {
		return "Incomplete. " + headline
	}
	return headline
}

func routesHeading(out *page, m *finding.RouteMap, mostGaps int) {
	out.line(routesHeadline(m))
	out.line(folderLine(m.Root))
	for _, gap := range m.Gaps[:min(len(m.Gaps), mostGaps)] {
		out.line(shorten("Not mapped: "+visible(gap.Path+": "+gap.Detail), maxAgentLine))
	}
	if left := len(m.Gaps) - mostGaps; left > 0 {
		out.line("Not mapped: ", count(left, "more file"))
	}
}

// routeLines writes one route, under a heading if it is the first of its kind.
func routeLines(out *page, routes []finding.Route, at, first int) {
	r := routes[at]
	if at == first || routes[at-1].Access != r.Access {
		out.line()
		out.line(strings.ToUpper(string(r.Access[:1])), string(r.Access[1:]), ":")
	}
	parts := []string{r.Method + " " + r.Pattern, handlerOf(r)}
	for _, part := range []string{guardNames(r), effectsOf(r), r.Note} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	out.line("  ", shorten(visible(strings.Join(parts, " | ")), maxAgentLine))
}

func handlerOf(r finding.Route) string {
	return strings.TrimSpace(fmt.Sprintf("%s:%d %s", r.Path, r.Line, r.Handler))
}

// guardNames lists a route's guards in order. One that asks for more than signing in says so.
func guardNames(r finding.Route) string {
	var names []string
	for _, g := range r.Guards {
		if names = append(names, g.Name); g.Kind == "authorises" {
			names[len(names)-1] += " (authorises)"
		}
	}
	return strings.Join(slices.Compact(names), " > ")
}

func effectsOf(r finding.Route) string {
	var effects []string
	if r.Writes {
		effects = append(effects, "writes")
	}
	if r.Private {
		effects = append(effects, "private")
	}
	return strings.Join(append(effects, r.Reaches...), ", ")
}

func markdownRoutes(out *page, m *finding.RouteMap) {
	out.line("# Routes")
	out.line()
	out.line(routesHeadline(m))
	out.line()
	for _, gap := range m.Gaps {
		out.line("- Not mapped: ", codeSpan(gap.Path), ": ", markdownText(gap.Detail))
	}
	if len(m.Routes) == 0 {
		return
	}
	if len(m.Gaps) > 0 {
		out.line()
	}
	out.line("| Access | Route | Handler | Guards | Reaches | Note |")
	out.line("|---|---|---|---|---|---|")
	cell := func(code string) string { return strings.ReplaceAll(codeSpan(code), "|", `\|`) }
	for _, r := range m.Routes {
		cells := []string{
			string(r.Access), cell(r.Method + " " + r.Pattern), cell(handlerOf(r)),
			markdownText(guardNames(r)), effectsOf(r), markdownText(r.Note),
		}
		out.line("| ", strings.Join(cells, " | "), " |")
	}
}
