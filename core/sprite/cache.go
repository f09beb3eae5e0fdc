package sprite

import (
	"github.com/maypok86/otter/v2"
)

// Cache keeps sprites for later pictures. It is safe for concurrent use. What it holds never changes
// a picture, only how long one takes. The zero Cache keeps nothing.
type Cache struct{ sprites *otter.Cache[Key, *Sprite] }

// NewCache makes a cache that holds at most about maxBytes. The sprites of a default bar take
// 0.3 MB.
func NewCache(maxBytes int) *Cache {
	const entryBytes = 160 // the key, and the cache's own record
	return &Cache{otter.Must(&otter.Options[Key, *Sprite]{
		MaximumWeight: uint64(max(maxBytes, 1)),
		Weigher:       func(_ Key, s *Sprite) uint32 { return uint32(s.bytes() + entryBytes) },
		Executor:      func(evict func()) { evict() }, // at once, so that the bound holds when Get returns
	})}
}

// Get gives the sprite of a key, and reports whether it had to be built.
func (c *Cache) Get(key Key) (s *Sprite, built bool, err error) {
	if c.sprites == nil {
		s, err = New(key)
		return s, err == nil, err
	}
	if key.Look, err = key.Look.Resolved(); err != nil {
		return nil, false, err
	}
	if s, ok := c.sprites.GetIfPresent(key); ok {
		return s, false, nil
	}
	// Goroutines that miss together each build the same sprite, which is quicker than waiting.
	if s, err = New(key); err == nil {
		c.sprites.Set(key, s)
	}
	return s, err == nil, err
}
