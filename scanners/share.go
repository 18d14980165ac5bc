package scanners

import "context"

// unit is one file that a scanner has yet to scan.
type unit struct {
	File
	key cacheKey
}

// flight is a scan under way. It lives for as long as any request waits on it.
type flight struct {
	units  []unit
	cancel context.CancelFunc
	// waiting is guarded by the Runner's mutex.
	waiting int
	// entries, by path, may be read once done is closed.
	entries map[string]entry
	done    chan struct{}
}

// share fills in the entries of the units: from the flights that already have
// them, and from one new flight for the rest.
func (j *job) share(ctx context.Context, units []unit, entries map[string]entry) {
	r := j.runner
	own := &flight{done: make(chan struct{})}
	awaited := map[*flight][]string{}
	r.mu.Lock()
	for _, u := range units {
		if cached, ok := r.memory().Get(u.key); ok {
			entries[u.Path] = cached
			continue
		}
		f := r.flights[u.key]
		if f == nil {
			f, r.flights[u.key] = own, own
			own.units = append(own.units, u)
		}
		awaited[f] = append(awaited[f], u.Path)
	}
	for f := range awaited {
		f.waiting++
	}
	if len(own.units) > 0 {
		var detached context.Context
		detached, own.cancel = context.WithCancel(context.WithoutCancel(ctx))
		go func() {
			defer close(own.done)
			own.entries = j.scanUnits(detached, own.units)
			r.mu.Lock()
			defer r.mu.Unlock()
			r.forget(own)
		}()
	}
	r.mu.Unlock()

	for f, paths := range awaited {
		select {
		case <-f.done:
			for _, path := range paths {
				entries[path] = f.entries[path]
			}
		case <-ctx.Done():
		}
		r.leave(f)
	}
}

// leave ends a flight that nobody waits on any more, and waits until its processes are gone.
func (r *Runner) leave(f *flight) {
	r.mu.Lock()
	f.waiting--
	last := f.waiting == 0
	if last {
		r.forget(f)
	}
	r.mu.Unlock()
	if last {
		f.cancel()
		<-f.done
	}
}

// forget keeps new requests from joining a flight. The caller holds the mutex.
func (r *Runner) forget(f *flight) {
	for _, u := range f.units {
		if r.flights[u.key] == f {
			delete(r.flights, u.key)
		}
	}
}
