package silhouette

import (
	"math"

	"github.com/paulmach/orb"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/space"
)

// Finer detail than these comes of the jitter, or might fold over when it is rounded to the coordinates of a map. They are
// shares of the mesh's size, and of its square.
const leastStep, leastArea = 4 * jitter, 2 * jitter

// joinRings follows the rim round each ring, and gives each hole to the ring that it lies in.
func (t *Tracer) joinRings() orb.MultiPolygon {
	t.ring, t.holes, t.shape = t.ring[:0], t.holes[:0], t.shape[:0]
	for _, p := range t.pieces {
		ring := t.follow(p.from)
		if area := space.RingArea(ring); area > leastArea*t.size*t.size {
			polygon := &mem.Extend((*[]orb.Polygon)(&t.shape), 1)[0]
			*polygon = append((*polygon)[:0], ring)
		} else if area < -leastArea*t.size*t.size {
			t.holes = append(t.holes, ring)
		}
	}
	for _, hole := range t.holes {
		// An island may lie in another ring's hole, so the smallest ring round the hole has it.
		owner, least := none, math.Inf(1)
		for i, polygon := range t.shape {
			if area := space.RingArea(polygon[0]); area < least && encloses(polygon[0], hole[0]) {
				owner, least = i, area
			}
		}
		if owner != none {
			t.shape[owner] = append(t.shape[owner], hole)
		}
	}
	return t.shape
}

// follow takes the ring through a point off the rim. It gives nil if there is none.
func (t *Tracer) follow(start int32) orb.Ring {
	first, at := len(t.ring), start
	near := func(a, b orb.Point) bool { return math.Abs(a[0]-b[0])+math.Abs(a[1]-b[1]) < leastStep*t.size }
	for t.nodes[at].rim != none {
		if p := t.points[at]; at == start || !near(p, t.ring[len(t.ring)-1]) && !near(p, t.ring[first]) {
			t.ring = append(t.ring, p)
		}
		at, t.nodes[at].rim = t.nodes[at].rim, none
	}
	if at != start || len(t.ring) == first {
		return nil
	}
	t.ring = append(t.ring, t.ring[first])
	return t.ring[first:len(t.ring):len(t.ring)]
}

func encloses(ring orb.Ring, p orb.Point) (inside bool) {
	for i, b := range ring[1:] {
		if a, rises := ring[i], b[1] > p[1]; rises != (a[1] > p[1]) && rises == (space.Turn(a, b, p) > 0) {
			inside = !inside
		}
	}
	return inside
}
