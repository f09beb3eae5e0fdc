package settle

import (
	"cmp"
	"math"
	"slices"
)

// These were tuned on piles from one to eighteen layers deep.
const (
	// The smallest rock of a group arrives lateLayers after the largest. A large rock that lands on a small
	// one squeezes it out when the pile is let go, but in strict order of size the top would be all fines.
	lateLayers = 5
	// Rocks drift down a section's flanks, and would raise a ridge on the seam. Walls that stand a little
	// inside its margin undo that: by so many of the rock's lengths, and so many more for each layer.
	wallInset, wallInsetPerLayer = 0.38, 0.007
	// A rock may stay leaning on a wall if this many layers are to come on top of it. A deep pile's flank
	// is too steep to stand alone, but the seam's rocks come to lie against it.
	layersThatHold = 3
)

// pileAll drops the rocks that found no seat.
func (s *Settler) pileAll(k key) error {
	lv, q := &s.layout.levels[k.level], &s.queue
	q.order = q.order[:0]
	for _, i := range q.crowdedOut {
		r := &q.own[i]
		if g := &s.layout.generated[r.Group]; !r.crowdedOut {
			r.crowdedOut = true
			r.arrival += float32(lateLayers * g.shareBeyond(g.reach(float64(r.Length))) / float64(max(r.layers, 3)))
		}
		q.order = append(q.order, uint64(math.Float32bits(r.arrival))<<32|uint64(i))
	}
	slices.Sort(q.order)
	for _, ranked := range q.order {
		i := int(uint32(ranked))
		r, end := &q.own[i], passedOn
		if g := &s.layout.generated[r.Group]; g.staysUpright() {
			end = lost
		} else if k.kind == crossing || lv.bounds(k, s.margin(lv, r)).Contains(r.X, r.Y) {
			var err error
			pen := s.penOf(k, r)
			end, err = s.dropper.drop(q.firstOwn+i, &r.Rock, g, &pen, &q.places[i])
			if err = cmp.Or(err, s.stopped()); err != nil {
				return err
			}
		}
		switch end {
		case passedOn:
			s.result.passedOn = append(s.result.passedOn, *r)
		case lost:
			s.leaveOut(r)
		case resting:
		}
	}
	return nil
}

func (s *Settler) penOf(k key, r *waitingRock) pen {
	lv, extent, layers := &s.layout.levels[k.level], s.layout.scene.Extent, float64(r.layers)
	inset := float64((wallInset + float64(wallInsetPerLayer*layers)) * float64(r.Length) / lv.unit)
	p := pen{within: lv.bounds(k, s.margin(lv, r)+inset).Intersect(extent), firm: extent, level: lv, section: k}
	if layers*float64(1-r.arrival) > layersThatHold {
		p.firm = p.within
	}
	return p
}
