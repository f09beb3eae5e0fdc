package settle

import (
	"container/list"
	"sync"
	"unsafe"

	"github.com/clast-rocks/clast/core"
)

// cacheBytes has room for the sections that a row of tiles needs across 640 m of cobbles. A wider
// field must spill them to disk, or settle them again.
const cacheBytes = 64 << 20

// cache keeps the sections that were used last. Unlike a general cache it tells a goroutine, without
// making it wait, that another is at work on a section, so that it can settle a different one meanwhile.
type cache struct {
	mu      sync.Mutex
	entries map[key]*entry
	recent  list.List // of the keys of finished entries, with the last used in front
	bytes   int
	room    int // in bytes
	spill   spill
}

type entry struct {
	section *section      // nil until it has settled
	done    chan struct{} // closed when the work on it has ended, well or not
	use     *list.Element
}

// find gives a section that has settled, or else the end of the work on it if that has begun. With
// claim, it otherwise leaves the work to the caller, who must end it with finish. area is the ground in hand.
func (c *cache) find(k key, claim bool, area core.Box) (s *section, busy <-chan struct{}, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := c.entries[k]; {
	case e != nil && e.section != nil:
		c.recent.MoveToFront(e.use)
		return e.section, nil, nil
	case e != nil:
		return nil, e.done, nil
	}
	switch s, err = c.spill.get(k); {
	case err != nil:
		return nil, nil, err
	case s != nil:
		return s, nil, c.keep(k, s, area)
	case claim:
		c.entries[k] = &entry{done: make(chan struct{})}
	}
	return nil, nil, nil
}

// finish takes nil if the work failed.
func (c *cache) finish(k key, s *section, area core.Box) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.entries[k].done)
	if s == nil {
		delete(c.entries, k)
		return nil
	}
	return c.keep(k, s, area)
}

func (c *cache) keep(k key, s *section, area core.Box) error {
	c.entries[k], c.bytes = &entry{section: s, use: c.recent.PushFront(k)}, c.bytes+s.bytes()
	for c.bytes > c.room {
		oldest := c.recent.Remove(c.recent.Back()).(key)
		evicted := c.entries[oldest].section
		c.bytes -= evicted.bytes()
		delete(c.entries, oldest)
		if err := c.spill.put(oldest, evicted, area); err != nil {
			return err
		}
	}
	return nil
}

func (s *section) bytes() int {
	const entryBytes = 400
	return entryBytes + bytesOf(s.seated) + bytesOf(s.piled) + bytesOf(s.passedOn) + bytesOf(s.leftOut)
}

func bytesOf[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(list[0])) }
