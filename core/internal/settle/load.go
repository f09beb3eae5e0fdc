package settle

import (
	"cmp"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/simd"
)

// How rocks become the stones of the section in hand.

// addFixed adds the rocks that have their places already, and may reach some ground.
func (s *Settler) addFixed(ground core.Box, before []earlier) error {
	if err := s.addListed(ground, nil); err != nil {
		return err
	}
	for from := range s.layout.pitRocks.sectionsOn(ground) {
		if err := s.restore(from, ground, s.stones.newBatch, s.seatAndAdd); err != nil {
			return err
		}
	}
	for _, e := range before {
		if err := s.restore(e.section, ground, s.stones.newBatch, s.seatAndAdd); err != nil {
			return err
		}
	}
	return nil
}

// addListed adds the listed rocks that may reach some ground. If added is not nil, it has the ids of
// those to leave out, and gains the others.
func (s *Settler) addListed(ground core.Box, added map[uint32]bool) error {
	s.placer.Shortest = 0
	var rows []int
	for _, group := range s.layout.listed {
		for b := range s.placer.Rocks(group, ground) {
			rows = rows[:0]
			for i, id := range b.ID {
				if !added[id] {
					if rows = append(rows, i); added != nil {
						added[id] = true
					}
				}
			}
			if len(rows) == 0 {
				continue
			}
			kept := s.stones.newBatch()
			kept.Select(b, rows)
			if err := s.seatAndAdd(kept); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Settler) seatAndAdd(b *body.Batch) error {
	if err := cmp.Or(s.stopped(), s.seater.Seat(b)); err != nil {
		return err
	}
	s.stones.add(b)
	return nil
}

// addOwn adds the section's own rocks where they were drawn, after the fixed ones, and indexes those.
func (s *Settler) addOwn(ground core.Box) error {
	q := &s.queue
	q.firstOwn, q.places = len(s.stones.list), simd.Resize(q.places, len(q.own))
	clear(q.places)
	s.stones.list = slices.Grow(s.stones.list, len(q.own)+simd.Lanes)
	for rest, batchSize := q.own, simd.BatchSize(); len(rest) > 0; rest = rest[len(s.chosen):] {
		s.chosen = s.chosen[:0]
		for i := 0; i < min(len(rest), batchSize) && rest[i].Group == rest[0].Group; i++ {
			s.chosen = append(s.chosen, rest[i].Rock)
		}
		b := s.stones.newBatch()
		s.placer.Restore(b, s.chosen)
		if err := s.seatAndAdd(b); err != nil {
			return err
		}
	}
	s.stones.index(ground, q.firstOwn)
	return nil
}
