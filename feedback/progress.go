package feedback

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	// progressDelay keeps the bar from flickering on a quick review.
	progressDelay = 400 * time.Millisecond
	progressEvery = 100 * time.Millisecond
	progressCells = 30
	eraseLine     = "\r\x1b[K"
)

// Progress draws a progress bar on a terminal once some work has run long
// enough to need one. It is safe for parallel use.
type Progress struct {
	mu       sync.Mutex
	terminal io.Writer
	verb     string
	nextDraw time.Time
	drawn    bool
}

// NewProgress returns a bar for work that starts now. Verb names it: "Reviewing".
func NewProgress(terminal io.Writer, verb string) *Progress {
	return &Progress{terminal: terminal, verb: verb, nextDraw: time.Now().Add(progressDelay)}
}

// Update records that done of total files are finished.
func (p *Progress) Update(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if total <= 0 || now.Before(p.nextDraw) {
		return
	}
	p.nextDraw, p.drawn = now.Add(progressEvery), true
	filled := progressCells * min(max(done, 0), total) / total
	_, _ = fmt.Fprintf(p.terminal, "%s%s [%-*s] %d/%d files", eraseLine, p.verb, progressCells, strings.Repeat("=", filled), done, total)
}

// Clear erases the bar, if it was drawn. Call it before writing the report.
func (p *Progress) Clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		_, _ = io.WriteString(p.terminal, eraseLine)
		p.drawn = false
	}
}
