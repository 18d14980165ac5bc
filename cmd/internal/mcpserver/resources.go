package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

const (
	standardsURI = "lookover://standards/"
	rulesURI     = "lookover://rules/"
	markdownType = "text/markdown"
)

// addResources offers standards and lessons. They depend on the project, and
// take time to load, so the list is made when it is asked for.
func (s *server) addResources(protocol *mcp.Server) {
	protocol.AddResourceTemplate(&mcp.ResourceTemplate{
		Name: "standard", Title: "A standard or methodology", URITemplate: standardsURI + "{id}", MIMEType: markdownType,
		Description: "What a standard or methodology asks for. get_standards lists the ids.",
	}, s.handleResource(standardsURI, s.standardText))
	protocol.AddResourceTemplate(&mcp.ResourceTemplate{
		Name: "lesson", Title: "A rule's lesson", URITemplate: rulesURI + "{id}", MIMEType: markdownType,
		Description: "Why a rule matters and how to fix what it finds, with examples.",
	}, s.handleResource(rulesURI, func(ctx context.Context, at review.Place, id string) (string, error) {
		return s.lesson(ctx, at, id, "")
	}))
	protocol.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			result, err := next(ctx, method, request)
			listed, isList := result.(*mcp.ListResourcesResult)
			if from, ok := request.(caller); err == nil && isList && ok {
				// A list cannot ask a question, so a stateless client's roots go unused.
				roots, _ := s.roots.find(ctx, from, nil)
				listed.Resources = s.resources(ctx, review.Place{Roots: roots.folders})
				listed.CacheScope = "private"
			}
			return result, err
		}
	})
}

// resources lists the standards and the project's own rules. The built-in lessons, which would take
// 20,000 characters to list, are left to their template. It lists what it can:
// a client that gets an error here may drop the whole server.
func (s *server) resources(ctx context.Context, at review.Place) []*mcp.Resource {
	resources := []*mcp.Resource{}
	add := func(prefix, id, title string) {
		resources = append(resources, &mcp.Resource{URI: prefix + url.QueryEscape(id), Name: feedback.Escape(id), Title: feedback.Escape(title)})
	}
	if report, err := s.reviewer.Standards(ctx, at); err != nil {
		s.log.Warn("cannot list the standards", "error", err)
	} else {
		for _, standard := range slices.Concat(report.Standards, report.Methodologies) {
			add(standardsURI, standard.ID, standard.Name)
		}
	}
	rules, err := s.reviewer.OwnRules(ctx, at)
	if err != nil {
		s.log.Warn("cannot list the rules", "error", err)
	}
	for _, rule := range rules {
		add(rulesURI, rule.ID, rule.Title)
	}
	return resources
}

func (s *server) handleResource(prefix string, read func(context.Context, review.Place, string) (string, error)) mcp.ResourceHandler {
	return func(ctx context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		id, err := url.QueryUnescape(strings.TrimPrefix(request.Params.URI, prefix))
		if err != nil {
			return nil, mcp.ResourceNotFoundError(request.Params.URI)
		}
		roots, question := s.roots.find(ctx, request, request.Params.InputResponses)
		if question != nil {
			return &mcp.ReadResourceResult{InputRequests: question}, nil
		}
		text, err := read(ctx, review.Place{Roots: roots.folders}, id)
		if err != nil {
			return nil, invalidParams(err)
		}
		return &mcp.ReadResourceResult{
			Cacheable: mcp.Cacheable{CacheScope: "private"},
			Contents:  []*mcp.ResourceContents{{Text: clip(text, feedback.MaxReply)}},
		}, nil
	}
}

func (s *server) standardText(ctx context.Context, at review.Place, id string) (string, error) {
	report, err := s.reviewer.Standards(ctx, at)
	if err != nil {
		return "", err
	}
	var known []string
	for _, standard := range slices.Concat(report.Standards, report.Methodologies) {
		if standard.ID == id {
			return standardPage(standard), nil
		}
		known = append(known, standard.ID)
	}
	return "", fmt.Errorf("unknown standard %.60q: the nearest is %q", id, finding.Nearest(id, known))
}

func standardPage(standard finding.Standard) string {
	page := strings.TrimSpace(standard.Text)
	if !strings.HasPrefix(page, "# ") {
		page = "# " + standard.Name + "\n\n" + cmp.Or(page, standard.Summary)
	}
	if len(standard.Rules) > 0 {
		page += "\n\nLookover checks: " + strings.Join(standard.Rules, ", ") + "."
	}
	if len(standard.NotChecked) > 0 {
		page += "\n\nLookover cannot check:\n- " + strings.Join(standard.NotChecked, "\n- ")
	}
	return feedback.EscapeLines(page)
}

func invalidParams(err error) error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: errorText(err)}
}
