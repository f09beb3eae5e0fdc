package pixelart

import "github.com/maypok86/otter/v2"

// Cache is a sprite.Cache. The zero Cache keeps nothing.
type Cache struct{ sprites *otter.Cache[Key, *Sprite] }

// NewCache makes a cache that holds at most about maxBytes.
func NewCache(maxBytes int) *Cache {
	const entryBytes = 160 // the key, and the cache's own record
	return &Cache{otter.Must(&otter.Options[Key, *Sprite]{
		MaximumWeight: uint64(max(maxBytes, 1)),
		Weigher:       func(_ Key, s *Sprite) uint32 { return uint32(s.bytes() + entryBytes) },
		Executor:      func(evict func()) { evict() }, // at once, so that the bound holds when Get returns
	})}
}

// Get gives the sprite of a key, and reports whether it had to be built.
func (c *Cache) Get(key Key) (s *Sprite, built bool) {
	if c.sprites == nil {
		return New(key), true
	}
	if s, ok := c.sprites.GetIfPresent(key); ok {
		return s, false
	}
	// Goroutines that miss together each build the same sprite, which is quicker than waiting.
	s = New(key)
	c.sprites.Set(key, s)
	return s, true
}
