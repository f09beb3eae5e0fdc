package settle

import (
	"cmp"

	"github.com/clast-rocks/clast/core"
)

// lookAhead is how many nodes further east a goroutine looks for work while it would otherwise wait.
const lookAhead = 32

// section gives one, and settles it and those before it if need be. Neighbouring tiles need the same
// sections, so while another goroutine is at work on those, this one settles some that later tiles of a
// window will need.
func (s *Settler) section(k key, window core.Box) (*section, error) {
	for ahead := k; ; {
		settled, busy, err := s.try(k)
		if settled != nil || err != nil {
			return settled, err
		}
		if ahead.col++; ahead.col <= k.col+lookAhead && s.layout.levels[k.level].rocksBox(ahead).Touches(window) {
			if _, _, err := s.try(ahead); err != nil {
				return nil, err
			}
		} else {
			<-busy
		}
	}
}

// earlier is a section that has settled before another.
type earlier struct {
	key
	*section
}

// try does all the work for a section that needs no waiting. If that is not enough, it returns the end of
// some work of another goroutine. Only a section that can settle at once is claimed, so nothing deadlocks.
func (s *Settler) try(k key) (settled *section, busy <-chan struct{}, err error) {
	cache := &s.layout.cache
	if settled, busy, err = cache.find(k, false, s.area); settled != nil || busy != nil || err != nil {
		return settled, busy, err
	}
	if err := s.stopped(); err != nil {
		return nil, nil, err
	}
	var before []earlier
	for other := range s.layout.before(k) {
		section, waiting, err := s.try(other)
		if err != nil {
			return nil, nil, err
		}
		if before = append(before, earlier{other, section}); waiting != nil {
			busy = waiting
		}
	}
	if busy != nil {
		return nil, busy, nil
	}
	if settled, busy, err = cache.find(k, true, s.area); settled != nil || busy != nil || err != nil {
		return settled, busy, err
	}
	settled, err = s.settle(k, before)
	return settled, nil, cmp.Or(err, cache.finish(k, settled, s.area))
}
