package hull

// In a solid cloud nearly every point is far inside. The sieve throws them away for the price of a
// radius each, in the manner of Akl and Toussaint (1978), "A fast convex hull algorithm": it takes
// the hull of the outermost points, and keeps only what lies outside the largest ellipsoid in that.

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/space"
)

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
		sample[i] = box.radiusSquared(&points[i*len(points)/len(sample)])
	}
	slices.Sort(sample[:])
	// The hull of a uniform ball seldom reaches deeper than its outermost 20·√n points.
	outer := sample[len(sample)-2-int(float64(20*len(sample))/math.Sqrt(float64(len(points))))]
	if sample[len(sample)/4] > 0.7*outer {
		return false
	}

	q.sites = q.sites[:0]
	q.addShell(points, box, outer, math.Inf(1))
	if q.enclose(ctx, latticeNoise, l.inputNoise) != nil {
		return false
	}
	inner := q.inradius()
	if inner*inner >= outer {
		return true
	}
	q.markVertices()
	q.keepSites(1)
	q.addShell(points, box, inner*inner, outer)
	return q.enclose(ctx, latticeNoise, l.inputNoise) == nil
}

// ellipsoid measures radii in halves of a cloud's box.
type ellipsoid struct{ centre, inverse space.Vec }

func (e *ellipsoid) radiusSquared(p *[3]float64) float64 {
	x, y, z := (p[0]-e.centre.X)*e.inverse.X, (p[1]-e.centre.Y)*e.inverse.Y, (p[2]-e.centre.Z)*e.inverse.Z
	return float64(x*x) + float64(y*y) + float64(z*z)
}

// addShell adds the points whose squared radius is at least from and less than to.
func (q *Quickhull) addShell(points [][3]float64, box ellipsoid, from, to float64) {
	for i := range points {
		if r := box.radiusSquared(&points[i]); r >= from && r < to {
			q.addSite(points, i)
		}
	}
}

// inradius is a radius, in halves of the box, within which every point is inside the facets.
func (q *Quickhull) inradius() float64 {
	l, radius := &q.lattice, math.Inf(1)
	for i := range q.facets {
		if f := &q.facets[i]; !f.gone {
			stretched := space.Vec{X: f.normal.X * l.half.X, Y: f.normal.Y * l.half.Y, Z: f.normal.Z * l.half.Z}
			radius = min(radius, (f.offset-2*l.slack)/(stretched.Length()+l.slack))
		}
	}
	return max(radius, 0)
}
