package patterns

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/routes"
	"lookover/review/finding"
)

// Routes lists the entry points that have their handler or their registration in a file that wanted accepts.
func (p *Project) Routes(ctx context.Context, wanted func(path string) bool) ([]finding.Route, []finding.Gap) {
	var all []finding.Route
	r := newFileReview(p, ".", nil)
	for _, front := range lang.Frontends {
		r.guard("mapping routes", func() error {
			m, err := p.wholeMap(ctx, front)
			if m == nil {
				return err
			}
			lister := routeLister{project: p, maskers: map[*ir.File]*Masker{}}
			for _, route := range m.Listed() {
				if ctx.Err() == nil && (wanted(route.Home().File.Path) || wanted(route.Step.File.Path)) {
					all = append(all, lister.describe(ctx, route))
				}
			}
			r.gaps = append(r.gaps, m.gaps()...)
			return nil
		})
	}
	return all, r.gaps
}

// gaps names the files in which routes may have been missed.
func (m *routeMap) gaps() (gaps []finding.Gap) {
	for _, file := range m.sources {
		gap := finding.Gap{Path: file.Path, Reason: "parse-error", Detail: "some of its code did not parse, so routes there may be missing"}
		switch {
		case errors.Is(file.Unread, errMinified):
			continue
		case file.Unread != nil:
			gap.Detail = fmt.Sprintf("its routes are missing, as it was not read: %v", cmp.Or(errors.Unwrap(file.Unread), file.Unread))
		case slices.Contains(m.wiring.Cut, file):
			gap.Reason, gap.Detail = "budget", "its set-up code took more steps than one file is allowed, so routes may be missing"
		case len(file.Errors) == 0:
			continue
		}
		gaps = append(gaps, gap)
	}
	if m.IsFull() {
		gaps = append(gaps, finding.Gap{Path: ".", Reason: "too-many-findings", Detail: fmt.Sprintf("only the first %d routes are mapped", len(m.Routes))})
	}
	return gaps
}

// routeLister words routes, with the secrets of their files masked.
type routeLister struct {
	project *Project
	maskers map[*ir.File]*Masker
}

func (l *routeLister) masker(ctx context.Context, file *ir.File) *Masker {
	if l.maskers[file] == nil {
		l.maskers[file] = l.project.Masker(ctx, file.Path, file.Text)
	}
	return l.maskers[file]
}

func (l *routeLister) describe(ctx context.Context, r *routes.Route) finding.Route {
	line := func(at facts.Place) int {
		return ir.Derived(at.File, func(f *ir.File) *lineIndex { return newLineIndex(f.Text) }).line(int(at.Span.Start))
	}
	verdict, effects, home := r.Verdict(), r.Effects(), r.Home()
	out := finding.Route{
		Method: r.Method, Pattern: r.Pattern, Path: home.File.Path, Line: line(home), Handler: r.Handler.Name,
		Access: verdict.Access, Note: verdict.Note, Guards: []finding.Guard{},
		Reaches: append([]string{}, effects.Sinks...), Writes: effects.Writes, Private: r.IsPrivate(),
	}
	// A path may hold a token, as that of a bot's webhook does.
	for _, at := range r.Mounts {
		if at.File.Dialect != nil {
			out.Pattern = l.masker(ctx, at.File).Text(out.Pattern)
		}
	}
	for _, g := range verdict.Guards {
		if guard := (finding.Guard{Name: g.Name, Kind: string(g.Kind), Path: g.File.Path, Line: line(g.Place)}); !slices.Contains(out.Guards, guard) {
			out.Guards = append(out.Guards, guard)
		}
	}
	return out
}
