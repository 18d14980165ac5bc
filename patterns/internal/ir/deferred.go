package ir

// Deferred stands for the top-level declarations of one name in an abridged file: one that
// is read only for what another imports. They are parsed when they are first needed.
type Deferred struct {
	// Span reaches from the first of them to the last.
	Span
	Name string
	// Body is empty if they do not parse by themselves, and then the file IsMisread.
	Body func() []Stmt
}

func (*Deferred) stmt() {}

// NoteMisread records that a deferred part did not parse.
func (f *File) NoteMisread() { f.misread.Store(true) }

// IsMisread reports an abridged file for which only the whole will do.
func (f *File) IsMisread() bool { return f.misread.Load() }
