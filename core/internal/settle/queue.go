package settle

import (
	"cmp"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/internal/simd"
)

// The order in which the rocks of one section take their places.

// queue is the rocks that wait in the section in hand.
type queue struct {
	offered []waitingRock // drawn in the section, or passed on to it
	// own are those that the section takes, in id order. Rock i is stone firstOwn + i.
	own        []waitingRock
	firstOwn   int
	places     []outcome
	order      []uint64 // keys to sort: a rank in the high 32 bits, and an index in the low ones
	blocked    []uint32
	crowdedOut []uint32
}

// outcome is what has become of one of the section's own rocks.
type outcome struct {
	seated, piled bool
	z             float64
	orientation   simd.Quaternion
}

// settle gives a section's rocks their places among those of the sections before it.
func (s *Settler) settle(k key, before []earlier) (*section, error) {
	lv, q := &s.layout.levels[k.level], &s.queue
	s.begin()
	if err := s.collect(k, before); err != nil {
		return nil, err
	}
	bounds := func(r *waitingRock) core.Box { return lv.bounds(k, s.margin(lv, r)) }
	for i := range q.offered {
		if r := &q.offered[i]; k.kind == crossing || bounds(r).Contains(r.X, r.Y) {
			q.own = append(q.own, *r)
		} else {
			s.result.passedOn = append(s.result.passedOn, *r)
		}
	}
	if len(q.own) == 0 {
		return s.finish(), nil
	}
	ground := lv.rocksBox(k).Intersect(s.layout.scene.Extent.Grow(lv.unit))
	s.seater.Ground.Expect(ground, s.layout.groups.Reach())
	if err := s.addFixed(ground, before); err != nil {
		return nil, err
	}
	if err := s.addOwn(ground); err != nil {
		return nil, err
	}
	if err := s.findRoomOnBed(byLength, bounds); err != nil {
		return nil, err
	}
	if err := s.pileAll(k); err != nil {
		return nil, err
	}
	return s.finish(), nil
}

func (s *Settler) begin() {
	q, r := &s.queue, &s.result
	q.offered, q.own, q.places, q.crowdedOut = q.offered[:0], q.own[:0], q.places[:0], q.crowdedOut[:0]
	r.seated, r.piled, r.passedOn, r.leftOut = r.seated[:0], r.piled[:0], r.passedOn[:0], r.leftOut[:0]
	s.stones.reset()
}

// collect offers a section its rocks, in id order.
func (s *Settler) collect(k key, before []earlier) error {
	if k.kind == block {
		return s.offer(k)
	}
	lv, q := &s.layout.levels[k.level], &s.queue
	for _, e := range before {
		for i := range e.passedOn {
			if r := &e.passedOn[i]; e.level == k.level && e.kind.round() == k.kind.round()-1 && lv.next(e.key, r.X, r.Y) == k {
				q.offered = append(q.offered, *r)
			}
		}
	}
	q.order = q.order[:0]
	for i := range q.offered {
		q.order = append(q.order, uint64(q.offered[i].ID)<<32|uint64(i))
	}
	slices.Sort(q.order)
	for _, ranked := range q.order {
		q.own = append(q.own, q.offered[uint32(ranked)])
	}
	q.offered, q.own = append(q.offered[:0], q.own...), q.own[:0]
	return nil
}

// margin is how far a block keeps a rock from its edges, in units.
func (s *Settler) margin(lv *level, r *waitingRock) float64 {
	if r.crowdedOut {
		return firstPileMargin + float64((widestMargin-firstPileMargin)*float64(min(r.arrival, 1)))
	}
	return narrowestMargin + float64((lastSeatMargin-narrowestMargin)*(1-s.layout.generated[r.Group].reach(float64(r.Length))/lv.maxReach))
}

// ranking is the bits of a length by which rocks are put in order, the largest first. Ties go to the lower id.
type ranking uint32

const (
	byLength ranking = 1<<32 - 1
	// bySize keeps the exponent and the bit after it, and so ranks alike the lengths within a factor of 1.5.
	bySize ranking = byLength >> 22 << 22
)

// findRoomOnBed gives seats on the bed to the rocks that can have one, the largest first. Among rocks of
// about one size, those with room keep their places before any moves aside.
func (s *Settler) findRoomOnBed(rank ranking, bounds func(*waitingRock) core.Box) error {
	const sizeBits = uint64(bySize) << 32
	q := &s.queue
	q.order = q.order[:0]
	for i := range q.own {
		if st := &s.stones.list[q.firstOwn+i]; q.own[i].crowdedOut {
			q.crowdedOut = append(q.crowdedOut, uint32(i))
		} else if !seat.Rejected(st.batch, int(st.row)) {
			q.order = append(q.order, uint64(^math.Float32bits(q.own[i].Length)&uint32(rank))<<32|uint64(i))
		}
	}
	slices.Sort(q.order)
	for rest := q.order; len(rest) > 0; {
		q.blocked = q.blocked[:0]
		for size := rest[0] & sizeBits; len(rest) > 0 && rest[0]&sizeBits == size; rest = rest[1:] {
			i := uint32(rest[0])
			if q.places[i].seated = s.stones.hasRoom(q.firstOwn + int(i)); q.places[i].seated {
				s.stones.fix(q.firstOwn + int(i))
			} else {
				q.blocked = append(q.blocked, i)
			}
		}
		for _, i := range q.blocked {
			r := &q.own[i]
			moved, err := s.shifter.moveAside(q.firstOwn+int(i), &r.Rock, &s.layout.generated[r.Group], bounds(r))
			if err = cmp.Or(err, s.stopped()); err != nil {
				return err
			}
			if q.places[i].seated = moved; !moved {
				q.crowdedOut = append(q.crowdedOut, i)
			}
		}
	}
	return nil
}

func (s *Settler) leaveOut(r *waitingRock) {
	s.result.leftOut = append(s.result.leftOut, LeftOut{r.X, r.Y, r.Group, 1})
}

// finish copies the result out of the settler's buffers.
func (s *Settler) finish() *section {
	r := &s.result
	for i, p := range s.queue.places {
		if rock := s.queue.own[i].Rock; p.seated {
			r.seated = append(r.seated, rock)
		} else if p.piled {
			r.piled = append(r.piled, piledRock{rock, p.z, p.orientation})
		}
	}
	return &section{slices.Clone(r.seated), slices.Clone(r.piled), slices.Clone(r.passedOn), slices.Clone(r.leftOut)}
}
