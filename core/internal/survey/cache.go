package survey

import (
	"container/list"
	"image"
	"sync"
)

// cacheBytes holds two rows of 256 × 256 blocks across a square file of 4 GiB.
const cacheBytes = 66 << 20

// recentBlocks keeps the blocks that were used last. Tiles sweep a file row by row, and a cache that
// favours what was often used holds on to the rows behind them: otter read each block twice.
type recentBlocks struct {
	capacity int
	read     func(corner image.Point) (*block, error)

	mu       sync.Mutex
	order    list.List // of corners, the latest first
	byCorner map[image.Point]cachedBlock
}

type cachedBlock struct {
	element *list.Element
	get     func() (*block, error)
}

// get reads a block once, however many goroutines ask for it, and without holding up the others.
func (c *recentBlocks) get(corner image.Point) (*block, error) {
	c.mu.Lock()
	entry, ok := c.byCorner[corner]
	if ok {
		c.order.MoveToFront(entry.element)
	} else {
		entry = cachedBlock{c.order.PushFront(corner), sync.OnceValues(func() (*block, error) { return c.read(corner) })}
		c.byCorner[corner] = entry
		if c.order.Len() > c.capacity {
			delete(c.byCorner, c.order.Remove(c.order.Back()).(image.Point))
		}
	}
	c.mu.Unlock()
	return entry.get()
}
