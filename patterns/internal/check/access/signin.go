package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
)

// limiting words name what slows or stops a run of guesses, and limiters are the libraries that add it to a whole application.
const limiting = "limit* ratelimit* throttl* slow* brute* attempts lock* captcha recaptcha turnstile too_many* 429 backoff"

var limiters = []string{"django-axes", "django-defender", "flask-limiter", "slowapi", "@nestjs/throttler", "@fastify/rate-limit", "com.bucket4j:bucket4j-core", "rack-attack"}

// unlimitedSignIns finds a route that checks a password as often as it is asked to. A file's first stands for all.
func unlimitedSignIns(f *check.File) []check.Match {
	found := suspects(f, func(r *routes.Route) bool {
		if !isSignIn(r) || r.Method == routes.Get || r.Handler.Func == nil || r.Front().Has(limiting+" attempt") {
			return false
		}
		said, counting := words.In(r.Handler.Func), " attempt"
		for _, call := range outline.Within[*ir.Call](r.Handler.Func) {
			said += words.In(r.Body().Of(call).Callees...)
			if ir.LastName(call) == "attempt" {
				counting = "" // That is the sign-in itself.
			}
		}
		return words.In(r.Handler.Func).Has("password passwd pwd") && !said.Has(limiting+counting)
	})
	manifest, _ := f.Resolver.(ir.Manifest)
	if len(found) == 0 || manifest != nil && slices.ContainsFunc(limiters, func(library string) bool { return manifest.Depends(f.Code, library) }) {
		return nil
	}
	return []check.Match{matchAt(found[0], "")}
}
