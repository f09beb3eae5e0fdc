package settle

import (
	"container/list"
	"sync"
	"unsafe"
)

// cacheBytes has room for the sections that a row of tiles needs across 640 m of cobbles. In a field
// that is much wider, each row of tiles settles its sections again.
const cacheBytes = 64 << 20

// cache keeps the sections that were used last. Unlike a general cache it tells a goroutine, without
// making it wait, that another is at work on a section, so that it can settle a different one meanwhile.
type cache struct {
	mu      sync.Mutex
	entries map[key]*entry
	recent  list.List // of the keys of finished entries, with the last used in front
	bytes   int
}

type entry struct {
	section *section      // nil until it has settled
	done    chan struct{} // closed when the work on it has ended, well or not
	use     *list.Element
}

// find gives a section that has settled, or else the end of the work on it if that has begun. With
// claim, it otherwise leaves the work to the caller, who must end it with finish.
func (c *cache) find(k key, claim bool) (s *section, busy <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := c.entries[k]; {
	case e != nil && e.section != nil:
		c.recent.MoveToFront(e.use)
		return e.section, nil
	case e != nil:
		return nil, e.done
	case claim:
		if c.entries == nil {
			c.entries = map[key]*entry{}
		}
		c.entries[k] = &entry{done: make(chan struct{})}
	}
	return nil, nil
}

// finish takes nil if the work failed.
func (c *cache) finish(k key, s *section) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.entries[k]
	close(e.done)
	if s == nil {
		delete(c.entries, k)
		return
	}
	e.section, e.use, c.bytes = s, c.recent.PushFront(k), c.bytes+s.bytes()
	for c.bytes > cacheBytes {
		oldest := c.recent.Remove(c.recent.Back()).(key)
		c.bytes -= c.entries[oldest].section.bytes()
		delete(c.entries, oldest)
	}
}

func (s *section) bytes() int {
	const entryBytes = 400
	return entryBytes + bytesOf(s.seated) + bytesOf(s.piled) + bytesOf(s.passedOn) + bytesOf(s.leftOut)
}

func bytesOf[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(list[0])) }
