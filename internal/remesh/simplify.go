package remesh

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

// Simplifier takes points out of a surface, one edge at a time, where that changes it least: Garland and
// Heckbert (1997), "Surface simplification using quadric error metrics". The surface stays closed, and no
// triangle turns over.
type Simplifier struct {
	// Starred keeps every triangle facing away from the origin. A surface that starts so can then never
	// run through itself.
	Starred bool

	surface  *Surface
	left     int // points
	quadrics []quadric
	// A cost only grows as its edge's ends absorb others, so it is brought up to date when its turn comes.
	// changed has the number of the collapse that last moved each point, and priced that of the last
	// before each half-edge was queued.
	changed, priced []uint32
	queued          []uint32 // the cost of the entry that each half-edge has in the queue, or none
	collapses       uint32
	queue           queue
	marks           []uint32
	mark            uint32
}

// NewSimplifier takes over a surface whose size is about 1.
func NewSimplifier(s *Surface) *Simplifier {
	n, edges := len(s.Points), len(s.Corners)
	z := &Simplifier{
		surface: s, left: n, quadrics: make([]quadric, n), changed: make([]uint32, n), marks: make([]uint32, n),
		priced: make([]uint32, edges), queued: make([]uint32, edges), queue: make(queue, 0, edges/2+n),
	}
	for t := range s.Triangles() {
		q := quadricOf(s.Triangle(t))
		for _, v := range s.Corners[3*t:][:3] {
			z.quadrics[v].add(&q)
		}
	}
	return z
}

// Points is the number that are left.
func (z *Simplifier) Points() int { return z.left }

// Surface is a copy of what is left.
func (z *Simplifier) Surface() *Surface { return z.surface.compact() }

// Error is the greatest, over the points, of their rms distance from the planes of the triangles that they stand for.
func (z *Simplifier) Error() float64 {
	worst := 0.0
	for _, v := range z.surface.Corners {
		if v != none && z.changed[v] > 0 && z.quadrics[v].weight() > 0 {
			worst = max(worst, z.quadrics[v].at(z.surface.Points[v])/z.quadrics[v].weight())
		}
	}
	return math.Sqrt(worst)
}

// Reduce leaves so many points, or more if no further edge can go.
func (z *Simplifier) Reduce(points int) {
	s := z.surface
	for before := 0; z.left > points; {
		if len(z.queue) == 0 { // at first, and when refused edges are to be tried again
			if before == z.left {
				return
			}
			before = z.left
			for h, twin := range s.twins {
				if s.Corners[h] != none && uint32(h) < twin {
					z.enqueue(uint32(h))
				}
			}
		}
		entry := z.queue.pop()
		switch h := uint32(entry); {
		case s.Corners[h] == none || z.queued[h] != uint32(entry>>32):
		case max(z.changed[s.Corners[h]], z.changed[s.Corners[next(h)]]) > z.priced[h]:
			z.enqueue(h)
		default:
			if sum, at, _ := z.merged(h); z.keepsManifold(h) && z.keepsFacing(h, at) && z.keepsFacing(s.twins[h], at) {
				z.collapse(h, &sum, at)
			}
		}
	}
}

func (z *Simplifier) enqueue(h uint32) {
	_, _, cost := z.merged(h)
	bits := math.Float32bits(float32(cost))
	z.queued[h], z.queued[z.surface.twins[h]], z.priced[h] = bits, none, z.collapses
	z.queue.push(uint64(bits)<<32 | uint64(h))
}

// merged gives the point that would stand for both ends of a half-edge.
func (z *Simplifier) merged(h uint32) (sum quadric, at space.Vec, cost float64) {
	const evenness = 2e-5 // shorter edges go first, so that a flat is not left with slivers
	s := z.surface
	from, to := s.Corners[h], s.Corners[next(h)]
	sum = z.quadrics[from]
	sum.add(&z.quadrics[to])
	edge := s.Points[to].Sub(s.Points[from])
	at = sum.least(s.Points[from].Add(edge.Scale(0.5)))
	return sum, at, sum.at(at) + float64(evenness*sum.weight()*edge.Dot(edge))
}

// keepsManifold reports whether the ends of a half-edge share no neighbours but the two beside it.
func (z *Simplifier) keepsManifold(h uint32) bool {
	s, twin, shared := z.surface, z.surface.twins[h], 0
	z.mark++
	for e := s.around(h); e != h; e = s.around(e) {
		z.marks[s.Corners[next(e)]] = z.mark
	}
	for e := s.around(twin); e != twin; e = s.around(e) {
		if z.marks[s.Corners[next(e)]] == z.mark {
			shared++
		}
	}
	return shared == 2 && z.left > 4
}

// keepsFacing reports whether the start of a half-edge can move to a point, and leave the triangles
// that outlast the edge facing much as they did.
func (z *Simplifier) keepsFacing(h uint32, to space.Vec) bool {
	const leastCosine, leastOutward = 0.3, 0.02
	s := z.surface
	from, last := s.Points[s.Corners[h]], next(s.twins[h])
	for e := s.around(h); e != last; e = s.around(e) {
		b, c := s.Points[s.Corners[next(e)]], s.Points[s.Corners[previous(e)]]
		before, after := space.Normal(from, b, c), space.Normal(to, b, c)
		along, square, outward := before.Dot(after), after.Dot(after), after.Dot(to)
		// A triangle with no area faces nowhere, and may become anything.
		if old := before.Dot(before); old > 1e-30 && along*math.Abs(along) <= leastCosine*leastCosine*old*square {
			return false
		}
		if z.Starred && outward*math.Abs(outward) <= leastOutward*leastOutward*square*to.Dot(to) {
			return false
		}
	}
	return true
}

// collapse moves the start of a half-edge to a point, and gives it the triangles of the end.
func (z *Simplifier) collapse(h uint32, sum *quadric, at space.Vec) {
	s := z.surface
	twin, kept := s.twins[h], s.Corners[h]
	for e := s.around(twin); e != twin; e = s.around(e) {
		s.Corners[e] = kept
	}
	z.left, z.collapses = z.left-1, z.collapses+1
	s.Points[kept], z.quadrics[kept], z.changed[kept] = at, *sum, z.collapses
	var joined [2]uint32
	for i, side := range [...]uint32{h, twin} {
		a, b := s.twins[next(side)], s.twins[previous(side)]
		s.twins[a], s.twins[b], joined[i] = b, a, a
		s.Corners[side], s.Corners[next(side)], s.Corners[previous(side)] = none, none, none
	}
	for _, e := range joined {
		if s.Corners[e] != none {
			z.enqueue(e)
		}
	}
}
