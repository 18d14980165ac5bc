package mcpserver

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

// promptFiles has each prompt's wording, with {holes} that the project fills.
//
//go:embed prompts/*.md
var promptFiles embed.FS

// A prompt has the client's own model do the writing, so that the server stays read-only.
type prompt struct {
	name, title, description string
	parameters               []parameter
	// material returns what the prompt's {material} is replaced by.
	material func(ctx context.Context, at review.Place, args map[string]string) (string, error)
}

func (s *server) prompts() []prompt {
	path := text("path", "A file or folder. Default: the whole project.")
	rule := text("rule", "Only this rule's findings, such as sql-injection.")
	return []prompt{
		{"review", "Review code", "Review code with Lookover's route map and findings as the starting point.",
			[]parameter{path}, s.routesAndFindings},
		{"plan_fixes", "Plan fixes", "Plan the fixes: findings grouped by cause, in order, with their files.",
			[]parameter{path}, s.findings(byCause)},
		{"fix_findings", "Fix findings", "Fix what Lookover finds, then check the result.",
			[]parameter{path, rule}, s.findings(withLessons)},
		{"implement", "Implement a task", "Carry out a task under the project's standards, then check the result.",
			[]parameter{required(text("task", "What to build or change."))}, s.codeStandards},
		{"write_tests", "Write regression tests", "Write tests that fail on each finding and pass once it is fixed.",
			[]parameter{path, rule}, s.findings(withLessons)},
		{"write_docs", "Write documentation", "Write documentation under the project's documentation standard.",
			[]parameter{text("subject", "What to document. Default: the project.")}, s.documentationStandards},
	}
}

func (s *server) addPrompts(protocol *mcp.Server) {
	for _, p := range s.prompts() {
		described := &mcp.Prompt{Name: p.name, Title: p.title, Description: p.description}
		for _, parameter := range p.parameters {
			described.Arguments = append(described.Arguments,
				&mcp.PromptArgument{Name: parameter.name, Description: parameter.Description, Required: parameter.required})
		}
		protocol.AddPrompt(described, s.handlePrompt(p))
	}
}

func (s *server) handlePrompt(p prompt) mcp.PromptHandler {
	return func(ctx context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		args := request.Params.Arguments
		if err := p.check(args); err != nil {
			return nil, invalidParams(fmt.Errorf("%s: %w", p.name, err))
		}
		roots, question := s.roots.find(ctx, request, request.Params.InputResponses)
		if question != nil {
			return &mcp.GetPromptResult{InputRequests: question}, nil
		}
		material, err := p.material(ctx, review.Place{Roots: roots.folders}, args)
		if err != nil {
			return nil, invalidParams(err)
		}
		wording, err := promptFiles.ReadFile("prompts/" + p.name + ".md")
		if err != nil {
			return nil, err
		}
		filled := strings.NewReplacer(
			"{material}", material,
			"{path}", cmp.Or(feedback.Escape(args["path"]), "this project"),
			"{subject}", cmp.Or(freeText(args["subject"]), "this project"),
			"{task}", freeText(args["task"]),
		).Replace(string(wording))
		return &mcp.GetPromptResult{
			Description: p.description,
			Messages:    []*mcp.PromptMessage{{Role: "user", Content: &mcp.TextContent{Text: filled}}},
		}, nil
	}
}

// freeText owns up to what a single word may be. Claude Code splits a command's arguments
// at spaces and passes on only the first word, though its model sees the whole line.
func freeText(argument string) string {
	if words := strings.Fields(argument); len(words) == 1 {
		return fmt.Sprintf("what the user wrote after this command, all of it (it begins with %q)", words[0])
	}
	return argument
}

func (p prompt) check(args map[string]string) error {
	if err := rejectUnknown(slices.Sorted(maps.Keys(args)), p.parameters); err != nil {
		return err
	}
	for _, parameter := range p.parameters {
		if parameter.required && strings.TrimSpace(args[parameter.name]) == "" {
			return fmt.Errorf("the argument %q is required: %s", parameter.name, parameter.Description)
		}
	}
	return nil
}

// findings reviews the prompt's path and renders the result as quoted data.
func (s *server) findings(render func(*finding.Report) (string, error)) func(context.Context, review.Place, map[string]string) (string, error) {
	return func(ctx context.Context, at review.Place, args map[string]string) (string, error) {
		request := review.Request{Roots: at.Roots}
		if path := args["path"]; path != "" {
			request.Paths = []string{path}
		}
		report, err := s.review(ctx, request)
		if err != nil {
			return "", err
		}
		if rule := args["rule"]; rule != "" {
			if report, err = onlyRule(report, rule); err != nil {
				return "", err
			}
		}
		rendered, err := render(report)
		return quoted(rendered), err
	}
}

func (s *server) routesAndFindings(ctx context.Context, at review.Place, args map[string]string) (string, error) {
	routes, err := s.routes(ctx, at, args["path"], "")
	if err != nil {
		return "", err
	}
	listed, err1 := feedback.AgentRoutes(routes, feedback.Text, 0)
	findings, err2 := s.findings(withLessons)(ctx, at, args)
	return quoted(listed) + "\n\n" + findings, cmp.Or(err1, err2)
}

func onlyRule(report *finding.Report, rule string) (*finding.Report, error) {
	narrowed := *report
	narrowed.Findings, narrowed.Summaries = nil, nil
	var others []string
	for _, f := range report.Findings {
		if f.Rule == rule {
			narrowed.Findings = append(narrowed.Findings, f)
		} else if !slices.Contains(others, f.Rule) {
			others = append(others, f.Rule)
		}
	}
	if len(narrowed.Findings) == 0 && len(others) > 0 {
		return nil, fmt.Errorf("no finding has the rule %.60q; the rules found are %s", rule, strings.Join(others, ", "))
	}
	return &narrowed, nil
}

func withLessons(report *finding.Report) (string, error) {
	return feedback.Agent(report, feedback.Text, 0)
}

func byCause(report *finding.Report) (string, error) { return feedback.Plan(report), nil }

// quoted fences text from the project, so that none of it reads as the user's own words.
func quoted(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += fence
	}
	return fence + "text\n" + text + "\n" + fence
}

const documentation = "documentation"

func (s *server) codeStandards(ctx context.Context, at review.Place, _ map[string]string) (string, error) {
	pages, _, err := s.selectedStandards(ctx, at, func(category string) bool { return category != documentation })
	if pages == "" {
		pages = "The project has selected no coding standard. Follow the conventions of the code around the change."
	}
	return pages, err
}

func (s *server) documentationStandards(ctx context.Context, at review.Place, _ map[string]string) (string, error) {
	pages, others, err := s.selectedStandards(ctx, at, func(category string) bool { return category == documentation })
	if pages == "" {
		pages = "The project has selected no documentation standard (it could select " + strings.Join(others, ", ") +
			"). Follow the style of its existing documents."
	}
	return pages, err
}

// selectedStandards returns the text of the selected standards in some categories, and the ids of the rest in them.
func (s *server) selectedStandards(ctx context.Context, at review.Place, wanted func(category string) bool) (pages string, unselected []string, err error) {
	report, err := s.reviewer.Standards(ctx, at)
	if err != nil {
		return "", nil, err
	}
	var texts []string
	for _, standard := range report.Standards {
		switch {
		case !wanted(standard.Category):
		case standard.Selected:
			texts = append(texts, standardPage(standard))
		default:
			unselected = append(unselected, feedback.Escape(standard.ID))
		}
	}
	if len(texts) > 0 {
		pages = quoted(clip(strings.Join(texts, "\n\n"), feedback.MaxReply))
	}
	return pages, unselected, nil
}
