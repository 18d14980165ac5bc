package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

func (s *server) tools() []tool {
	project := text("projectPath", "A folder in the project. Default: the current project.")
	reviewing := func(own ...parameter) []parameter {
		return append(own,
			boolean("includeExternal", "Also run the outside scanners that are installed and selected. Default true."),
			text("minSeverity", "Hide findings below this severity.", "critical", "high", "medium", "low", "info"),
			text("minConfidence", "Hide findings less sure than this. Default medium.", "high", "medium", "low"),
			parameter{name: "offset", Type: "integer", Description: "Skip this many findings, to continue a long reply."},
			text("format", "text (default) has the lessons; json is the report for programs.", "text", "json"),
		)
	}
	return []tool{{
		name: "review_file", title: "Review a file", run: s.reviewFile,
		description: "Review one file for security flaws, leaked secrets and breaches of the project's standards. " +
			"Use it after writing or editing a file. Each finding has its place, why it matters and how to fix it.",
		parameters: reviewing(
			alias("file_path", required(text("file", "The file's path, absolute or relative to the project."))),
			text("content", "Review this text under that name instead of what is on disk. The file need not exist."),
			list("standards", "Ids of standards to apply instead of the project's selection."),
		),
	}, {
		name: "review_changes", title: "Review changes", run: s.reviewChanges,
		description: "Review only what a change introduces in a git repository: by default everything not yet committed. " +
			"Use it before finishing a task or committing. Also lists the findings fixed and the suppressions added.",
		parameters: reviewing(
			project,
			boolean("staged", "Review only the staged change, as the index has it."),
			text("since", "Review what is new since the merge base with this revision, such as main."),
		),
	}, {
		name: "review_project", title: "Review a project", run: s.reviewProject,
		description: "Review a whole project, or some of its folders and files, honouring .gitignore. " +
			"Use it for an audit. The worst findings come first; a long reply gives the offset of the rest.",
		parameters: reviewing(project, list("paths", "Files and folders to review, relative to projectPath. Default: all.")),
	}, {
		name: "get_routes", title: "Get the route map", run: s.getRoutes,
		description: "List every HTTP route, server action, resolver and MCP tool with its whole path, handler and guards. " +
			"Use it to judge access control. Open routes that write or reach private data come first.",
		parameters: []parameter{
			project,
			text("path", "Only the routes of this file or folder."),
			text("access", "Only the routes with this access.", "guarded", "open", "unknown"),
			{name: "offset", Type: "integer", Description: "Skip this many routes, to continue a long reply."},
			text("format", "text (default) or json.", "text", "json"),
		},
	}, {
		name: "review_methodology", title: "Review a methodology", run: s.reviewMethodology,
		description: "Check a project's planning documents (pitches, sprints, boards, experiments) against a methodology. " +
			"Reports what is present, what is missing and the next step.",
		parameters: []parameter{project, text("methodology",
			"shape-up, scrum, kanban, scrumban, lean, xp or the team's own. Default: those selected, else detected.")},
	}, {
		name: "get_standards", title: "Get the standards", run: s.getStandards,
		description: "List the coding and documentation standards that the project has selected, what each checks, " +
			"and the others available. Use it before writing code in an unfamiliar project.",
		parameters: []parameter{project},
	}, {
		name: "explain_rule", title: "Explain a rule", run: s.explainRule,
		description: "Get a rule's lesson: why it matters, how to fix it, and a bad and a good example.",
		parameters: []parameter{
			required(text("rule", "The rule's id, as a finding gives it, such as sql-injection.")),
			text("language", "The language of the example, such as python. Default: every language."),
		},
	}, {
		name: "get_status", title: "Get the status", run: s.getStatus,
		description: "Get Lookover's version, the folders it may read, the config in use, each outside scanner's state " +
			"and its limits. Use it when a call is refused or a scanner seems not to run.",
	}}
}

func (s *server) reviewFile(ctx context.Context, c call) (string, error) {
	if c.Content == nil {
		return s.reviewReply(ctx, c, review.Request{Paths: []string{c.File}})
	}
	return s.reviewReply(ctx, c, review.Request{Name: c.File, Content: []byte(*c.Content)})
}

func (s *server) reviewChanges(ctx context.Context, c call) (string, error) {
	if c.Staged && c.Since != "" {
		return "", errors.New("review_changes: give staged or since, not both")
	}
	return s.reviewReply(ctx, c, review.Request{Staged: c.Staged, Since: c.Since, Changes: !c.Staged && c.Since == ""})
}

func (s *server) reviewProject(ctx context.Context, c call) (string, error) {
	return s.reviewReply(ctx, c, review.Request{Paths: c.Paths})
}

// reviewReply completes a request with the arguments that all reviews share, and runs it.
func (s *server) reviewReply(ctx context.Context, c call, request review.Request) (string, error) {
	request.Dir, request.Roots, request.Progress = c.ProjectPath, c.roots.folders, c.progress
	request.StaleRoots = c.roots.stale
	request.Standards, request.NoExternal = c.Standards, !c.IncludeExternal
	request.MinSeverity, request.MinConfidence = finding.Severity(c.MinSeverity), finding.Confidence(c.MinConfidence)
	report, err := s.review(ctx, request)
	if err != nil {
		return "", err
	}
	return feedback.Agent(report, cmp.Or(feedback.Format(c.Format), feedback.Text), c.Offset)
}

func (s *server) review(ctx context.Context, request review.Request) (*finding.Report, error) {
	return inSlot(ctx, s, func() (*finding.Report, error) { return s.reviewer.Review(ctx, request) })
}

func (s *server) routes(ctx context.Context, at review.Place, path, access string) (*finding.RouteMap, error) {
	return inSlot(ctx, s, func() (*finding.RouteMap, error) { return s.reviewer.Routes(ctx, at, path, finding.Access(access)) })
}

func inSlot[T any](ctx context.Context, s *server, run func() (*T, error)) (*T, error) {
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
		return run()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *server) getRoutes(ctx context.Context, c call) (string, error) {
	routes, err := s.routes(ctx, c.place(), c.Path, c.Access)
	if err != nil {
		return "", err
	}
	return feedback.AgentRoutes(routes, feedback.Format(c.Format), c.Offset)
}

func (s *server) reviewMethodology(ctx context.Context, c call) (string, error) {
	report, err := s.reviewer.Methodology(ctx, c.place(), c.Methodology)
	if err != nil {
		return "", err
	}
	return feedback.Methodology(report), nil
}

func (s *server) getStandards(ctx context.Context, c call) (string, error) {
	report, err := s.reviewer.Standards(ctx, c.place())
	if err != nil {
		return "", err
	}
	return feedback.SelectedStandards(report), nil
}

func (s *server) explainRule(ctx context.Context, c call) (string, error) {
	return s.lesson(ctx, c.place(), c.Rule, strings.ToLower(strings.TrimSpace(c.Language)))
}

func (s *server) lesson(ctx context.Context, at review.Place, rule, language string) (string, error) {
	lesson, err := s.reviewer.Explain(ctx, at, rule)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = feedback.WriteLesson(&out, lesson, language, feedback.Markdown, feedback.Options{})
	return out.String(), err
}

func (s *server) getStatus(ctx context.Context, c call) (string, error) {
	status, err := s.reviewer.Status(ctx, c.place())
	if err != nil {
		return "", err
	}
	status.Limits = append(status.Limits, limits()...)
	return describeStatus(status), nil
}
