package sprite

import "github.com/clast-rocks/clast/core/internal/pixelart"

// Cache keeps the sprites of stones for later pictures. It is safe for concurrent use. What it holds
// never changes a picture, only how long one takes. The zero Cache keeps nothing.
type Cache pixelart.Cache

// NewCache makes a cache that holds at most about maxBytes. The sprites of a default bar take 0.3 MB.
func NewCache(maxBytes int) *Cache { return (*Cache)(pixelart.NewCache(maxBytes)) }
