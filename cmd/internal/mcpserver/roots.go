//nolint:staticcheck // Roots are deprecated, but today's clients offer them.
package mcpserver

import (
	"context"
	"errors"
	"net/url"
	"path/filepath"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"lookover/cmd/internal/uripath"
)

const (
	// statelessProtocol is the first version in which a server may not call its client.
	statelessProtocol = "2026-07-28"
	// rootsPatience is how long a client that never answers can hold up a call.
	rootsPatience = 2 * time.Second
	// rootsRest is how long such a client is then left unasked.
	rootsRest = time.Minute
	rootsKey  = "roots"
)

// caller is what a request tells of the client that sent it.
type caller interface {
	ProtocolVersion() string
	ClientCapabilities() *mcp.ClientCapabilities
	GetSession() mcp.Session
}

// clientRoots finds the folders that the client offers, in either era of the protocol.
// It asks for every call: Claude Code enters a worktree without saying that its roots changed.
type clientRoots struct {
	mu sync.Mutex
	// last is the latest answer of a client that uses the handshake.
	last []string
	// askAfter spares calls the wait for a client that does not answer.
	askAfter time.Time
}

// An offer is the client's roots, as one call knows them.
type offer struct {
	folders []string
	// stale is set if the client did not answer for this call.
	stale bool
}

// changed has a client that fell silent asked again.
func (r *clientRoots) changed() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.askAfter = time.Time{}
}

// find returns the offered folders. A client of the stateless era gives them
// in answers; if it has not yet, find returns the question to reply with.
func (r *clientRoots) find(ctx context.Context, from caller, answers mcp.InputResponseMap) (_ offer, question mcp.InputRequestMap) {
	capabilities := from.ClientCapabilities()
	if capabilities == nil || capabilities.RootsV2 == nil {
		return offer{}, nil
	}
	if from.ProtocolVersion() < statelessProtocol {
		return r.ask(ctx, from), nil
	}
	if answers == nil {
		return offer{}, mcp.InputRequestMap{rootsKey: &mcp.ListRootsParams{}}
	}
	answer, _ := answers[rootsKey].(*mcp.ListRootsResult)
	return offer{folders: localFolders(answer)}, nil
}

// ask calls the client, and falls back on its last answer.
func (r *clientRoots) ask(ctx context.Context, from caller) offer {
	r.mu.Lock()
	last, resting := r.last, time.Now().Before(r.askAfter)
	r.mu.Unlock()
	session, ok := from.GetSession().(*mcp.ServerSession)
	if !ok || resting {
		return offer{last, true}
	}
	ctx, cancel := context.WithTimeout(ctx, rootsPatience)
	defer cancel()
	answer, err := session.ListRoots(ctx, nil)
	r.mu.Lock()
	defer r.mu.Unlock()
	if errors.Is(err, context.DeadlineExceeded) {
		r.askAfter = time.Now().Add(rootsRest)
	}
	if err == nil {
		r.last = localFolders(answer)
	}
	return offer{r.last, err != nil}
}

func localFolders(answer *mcp.ListRootsResult) []string {
	if answer == nil {
		return nil
	}
	var folders []string
	for _, root := range answer.Roots {
		if root == nil {
			continue
		}
		uri, err := url.Parse(root.URI)
		if err != nil || uri.Scheme != "file" || uri.Host != "" && uri.Host != "localhost" {
			continue
		}
		if folder := uripath.Local(uri.Path); filepath.IsAbs(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}
