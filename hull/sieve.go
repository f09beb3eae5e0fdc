package hull

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/space"
)

// In a solid cloud nearly every point is far inside. The sieve throws them away for the price of a
// radius each, in the manner of Akl and Toussaint (1978), "A fast convex hull algorithm": it takes
// the hull of the outermost points, and keeps only what lies outside the largest ellipsoid and box in that.

// sieveMinPoints is where the first hull takes under half the points.
const sieveMinPoints = 2000

// encloseSieved builds the facets from those points that may be vertices. It reports false if the
// cloud is too small or too hollow to gain from that, or if anything fails.
func (q *Quickhull) encloseSieved(ctx context.Context, points [][3]float64) bool {
	l := &q.lattice
	if len(points) < sieveMinPoints || min(l.half.X, l.half.Y, l.half.Z) <= l.inputNoise {
		return false
	}
	box := ellipsoid{l.centre, space.Vec{X: l.scale / l.half.X, Y: l.scale / l.half.Y, Z: l.scale / l.half.Z}}
	var sample [256]float64
	for i := range sample {
		p := box.local(&points[i*len(points)/len(sample)])
		sample[i] = p.Dot(p)
	}
	slices.Sort(sample[:])
	// The hull of a uniform ball seldom reaches deeper than its outermost 20·√n points.
	outer := sample[len(sample)-2-int(float64(20*len(sample))/math.Sqrt(float64(len(points))))]
	if sample[len(sample)/4] > 0.7*outer {
		return false
	}

	q.sites = q.sites[:0]
	q.addShell(points, box, outer, math.Inf(1), 0)
	if q.enclose(ctx, latticeNoise, l.inputNoise) != nil {
		return false
	}
	inner, innerBox := q.inradii()
	if inner*inner >= outer {
		return true
	}
	q.markVertices()
	q.keepSites(1)
	q.addShell(points, box, inner*inner, outer, innerBox)
	return q.enclose(ctx, latticeNoise, l.inputNoise) == nil
}

// ellipsoid measures radii in halves of a cloud's box.
type ellipsoid struct{ centre, inverse space.Vec }

func (e *ellipsoid) local(p *[3]float64) space.Vec {
	return space.Vec{X: (p[0] - e.centre.X) * e.inverse.X, Y: (p[1] - e.centre.Y) * e.inverse.Y, Z: (p[2] - e.centre.Z) * e.inverse.Z}
}

// addShell adds the points whose squared radius is at least from and less than to, but for
// those inside the box of the given radius.
func (q *Quickhull) addShell(points [][3]float64, box ellipsoid, from, to, innerBox float64) {
	picked := &q.batch.site
	for start := 0; start < len(points); start += len(picked) {
		n := 0
		for i := start; i < min(start+len(picked), len(points)); i++ {
			p := box.local(&points[i])
			if innerBox > 0 && math.Abs(p.X) < innerBox && math.Abs(p.Y) < innerBox && math.Abs(p.Z) < innerBox {
				continue
			}
			r := p.Dot(p)
			picked[n], n = int32(i), n+bit.Of(r >= from)&bit.Of(r < to)
		}
		for _, i := range picked[:n] {
			q.addSite(points, int(i))
		}
	}
}

// inradii gives the radii, in halves of the cloud's box, of an ellipsoid and of a box that lie inside
// the facets. That of the box is 0 unless it holds the more.
func (q *Quickhull) inradii() (round, square float64) {
	l := &q.lattice
	round, square = math.Inf(1), math.Inf(1)
	for i := range q.facets {
		if f := &q.facets[i]; !f.gone {
			n := space.Vec{X: math.Abs(f.normal.X * l.half.X), Y: math.Abs(f.normal.Y * l.half.Y), Z: math.Abs(f.normal.Z * l.half.Z)}
			round = min(round, (f.offset-2*l.slack)/(n.Length()+l.slack))
			square = min(square, (f.offset-2*l.slack)/(n.X+n.Y+n.Z+l.slack))
		}
	}
	const equalVolume = 0.806 // ∛(π/6)
	if square < equalVolume*round {
		square = 0
	}
	return max(round, 0), max(square, 0)
}
