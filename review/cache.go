package review

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"lookover/patterns"
	"lookover/review/internal/project"
)

const (
	cacheLife      = 5 * time.Minute
	cachedAnalyses = 20_000
	cachedEngines  = 32
	cachedMaps     = 16
	// maxCachedParts keeps the rare huge result out, so that a bound on entries bounds memory.
	maxCachedParts = 1000
)

type digest [sha256.Size]byte

// caches are made on first use, as each keeps a goroutine for good.
type caches struct {
	once     sync.Once
	engines  *expirable.LRU[digest, *patterns.Engine]
	analyses *expirable.LRU[digest, analysis]
	maps     *expirable.LRU[string, keptMap]
	// taking makes one step of getting a map and removing it.
	taking sync.Mutex
}

// analysis is a result with what it took from other files. Neither is ever changed.
type analysis struct {
	result patterns.Result
	// facts holds the file's own, then those of each group that it shares with other files.
	facts [][]project.Fact
}

func (c *caches) ready() *caches {
	c.once.Do(func() {
		c.engines = expirable.NewLRU[digest, *patterns.Engine](cachedEngines, nil, cacheLife)
		c.analyses = expirable.NewLRU[digest, analysis](cachedAnalyses, nil, cacheLife)
		c.maps = expirable.NewLRU[string, keptMap](cachedMaps, nil, cacheLife)
	})
	return c
}

func (c *caches) takeMap(key string) (keptMap, bool) {
	c.taking.Lock()
	defer c.taking.Unlock()
	kept, ok := c.ready().maps.Get(key)
	c.maps.Remove(key)
	return kept, ok
}

// engine returns the engine for some options, and a digest of them.
func (c *caches) engine(options patterns.Options) (*patterns.Engine, digest, error) {
	key := engineKey(options)
	if engine, ok := c.ready().engines.Get(key); ok {
		return engine, key, nil
	}
	engine, err := patterns.Load(options)
	if err == nil {
		c.engines.Add(key, engine)
	}
	return engine, key, err
}

func engineKey(options patterns.Options) digest {
	h := sha256.New()
	fmt.Fprintf(h, "%q %#v %q %#v %#v", options.TeamDir, options.Inline, options.Enable, options.Thresholds, options.Layers)
	if options.Team == nil {
		return digest(h.Sum(nil))
	}
	for _, dir := range []string{"rules", "models"} {
		// What cannot be read is part of the key here, and an error when the engine loads.
		_ = fs.WalkDir(options.Team, dir, func(name string, entry fs.DirEntry, err error) error {
			var text []byte
			if err == nil && !entry.IsDir() {
				text, err = fs.ReadFile(options.Team, name)
			}
			fmt.Fprintf(h, "%q %v %d %s", name, err, len(text), text)
			return nil
		})
	}
	return digest(h.Sum(nil))
}

// analysisKey covers the file's name and the config's roles too, which decide its language and whether it is a test.
func analysisKey(s *scope, name string, text []byte) digest {
	h := sha256.New()
	h.Write(s.engineKey[:])
	h.Write([]byte(s.Root + "\x00" + name + "\x00"))
	if len(s.Config.Roles) > 0 {
		fmt.Fprint(h, s.Config.Roles)
	}
	h.Write(text)
	return digest(h.Sum(nil))
}

func (c *caches) remember(key digest, a analysis) {
	if len(a.result.Matches)+len(a.result.Secrets)+len(a.result.Comments) <= maxCachedParts {
		c.analyses.Add(key, a)
	}
}

// builtinIDs lists the rules that are in the binary.
var builtinIDs = sync.OnceValue(func() []string {
	engine, err := patterns.Load(patterns.Options{})
	if err != nil {
		return nil
	}
	return engine.IDs()
})
