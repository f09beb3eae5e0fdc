package settle

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/internal/random"
)

const (
	// maxLayers is how many times over rocks may cover the ground. That piles them about 20 median rocks deep.
	maxLayers = 18
	// plotsPerSide divides a block into the plots over which layers are counted.
	plotsPerSide = 12
)

// offerer is a settler's buffers for drawing the rocks of a block.
type offerer struct {
	plots  []uint8 // of each rock that is offered
	rock   place.Rock
	layers [plotsPerSide * plotsPerSide]float64
	// tally is the index in leftOut, plus 1, of the present group's count for each plot.
	tally [plotsPerSide * plotsPerSide]int
}

// Purposes of a rock's draws.
const (
	forArrival = iota
	forSeat
	forDrop
)

func keyOf(r *place.Rock, purpose uint64) random.Key { return random.Key(r.Seed).With(purpose) }

// offer queues the rocks of a block. Where they would pile too deep it leaves out those that arrive last,
// so that the memory and the settling that a block takes are bounded.
func (s *Settler) offer(k key) error {
	d, lv := &s.offerer, &s.layout.levels[k.level]
	var perArea [len(d.layers)]float64
	corner, side := lv.bounds(k, 0), lv.side/plotsPerSide
	for plot := range perArea {
		x, y := corner.XMin+float64(float64(plot%plotsPerSide)*side), corner.YMin+float64(float64(plot/plotsPerSide)*side)
		within := core.Box{XMin: x, YMin: y, XMax: x + side, YMax: y + side}.Intersect(s.layout.scene.Extent.Grow(float64(lv.maxReach / minSpan)))
		perArea[plot] = place.Footprint / max(within.Area(), lv.maxReach*lv.maxReach)
	}
	clear(d.layers[:])
	q, tooDeep := &s.queue, false
	d.plots = d.plots[:0]
	err := s.eachPlaced(k, false, func(r *place.Rock, plot int) {
		d.layers[plot] += float64(float64(r.Length*r.Length) * perArea[plot])
		if tooDeep = tooDeep || d.layers[plot] > maxLayers; !tooDeep {
			q.offered = append(q.offered, waitingRock{Rock: *r, arrival: float32(keyOf(r, forArrival).Float())})
			d.plots = append(d.plots, uint8(plot))
		}
	})
	if err != nil || !tooDeep {
		for i, plot := range d.plots {
			q.offered[i].layers = uint8(d.layers[plot] + 0.5)
		}
		return err
	}
	q.offered = q.offered[:0]
	clear(d.tally[:])
	return s.eachPlaced(k, true, func(r *place.Rock, plot int) {
		if arrival := keyOf(r, forArrival).Float() * max(d.layers[plot]/maxLayers, 1); arrival < 1 {
			q.offered = append(q.offered, waitingRock{Rock: *r, arrival: float32(arrival), layers: uint8(min(d.layers[plot]+0.5, maxLayers))})
			return
		}
		if i := d.tally[plot]; i == 0 || s.result.leftOut[i-1].Group != r.Group {
			s.result.leftOut = append(s.result.leftOut, LeftOut{X: r.X, Y: r.Y, Group: r.Group})
			d.tally[plot] = len(s.result.leftOut)
		}
		s.result.leftOut[d.tally[plot]-1].Rocks++
	})
}

// eachPlaced hands use, in id order, the level's rocks that were drawn in a block. With seated, it leaves
// out those that seating drops.
func (s *Settler) eachPlaced(k key, seated bool, use func(r *place.Rock, plot int)) error {
	lv := &s.layout.levels[k.level]
	for _, i := range s.placer.GroupsOn(lv.bounds(k, 0), s.window) {
		g := &s.layout.generated[i]
		if !lv.holds(g) {
			continue
		}
		s.placer.Shortest = float32(0.999 * lv.minReach / g.reachPerLength)
		for b := range s.placer.Rocks(i, lv.bounds(k, 0)) {
			if err := s.seatIf(seated, b); err != nil {
				return err
			}
			for j, length := range b.Length {
				reach := g.reach(float64(length))
				col, row, east, north := lv.locate(b.X[j], b.Y[j])
				if reach <= lv.minReach || reach > lv.maxReach || col != k.col || row != k.row || seated && seat.Rejected(b, j) {
					continue
				}
				if s.offerer.rock = place.RockOf(b, j); !s.layout.pitRocks.has(&s.offerer.rock) {
					use(&s.offerer.rock, int(north*plotsPerSide)*plotsPerSide+int(east*plotsPerSide))
				}
			}
		}
	}
	return nil
}

func (s *Settler) seatIf(wanted bool, b *body.Batch) error {
	if err := s.stopped(); err != nil || !wanted {
		return err
	}
	return s.seater.Seat(b)
}
