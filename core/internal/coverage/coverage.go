// Package coverage finds the ground that a survey covered, from nothing but the places of its picks.
//
// That ground is the Delaunay triangles with no edge longer than some reach, much as in the χ-shape of
// Duckham, Kulik, Worboys and Galton (2008). The reach must bridge the voids that lie among rocks by
// chance or between their clusters, and not the ground that nobody looked at. Natural voids come in every
// size up to the largest, so the reach grows from one to the next, and stops where the sizes break off.
package coverage

import (
	"context"
	"errors"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/internal/exact"
)

// Ground is what was surveyed.
type Ground struct {
	Box core.Box
	// Parts are each an outer ring and its holes. They are nil if the ground is the whole of Box.
	Parts [][]polygon.Line
	// Reach is the widest gap that was bridged. A pick further than that from the ground is a stray.
	Reach float64
}

// ErrNoWidth is the error for places that lie along a line, or in a few spots.
var ErrNoWidth = errors.New("the places enclose no ground")

// Find takes places in random order.
func Find(ctx context.Context, places [][2]float64) (Ground, error) {
	m, err := newMesh(ctx, withoutWild(places))
	if err != nil {
		return Ground{}, err
	}
	reach := m.reach()
	ground, kept := m.within(reach), m.withoutStrays(reach)
	if 10*len(ground.rim) > 9*len(kept) || ground.area == 0 {
		return Ground{}, ErrNoWidth
	}
	box := polygon.BoxOf(kept)
	// Picks that fill a box leave a bare strip round it, about a tenth of the reach wide.
	const bareStrip = 0.2
	if box.Area()-ground.area <= 2*float64(bareStrip*reach)*(box.Width()+box.Height()) {
		return Ground{Box: box.Grow(ground.area / float64(len(kept)) / max(box.Width(), box.Height())), Reach: reach}, nil
	}
	// The outermost picks lie inside the true edge. Each stands for as much ground beyond it as an inner
	// pick has within (Ripley and Rasson 1977).
	beyond := ground.area * float64(len(ground.rim)) / float64(len(kept)-len(ground.rim))
	margin := min(beyond/ground.perimeter, reach/4)
	for _, p := range ground.rim {
		for degrees := 0.0; degrees < 360; degrees += 60 {
			sin, cos := exact.SincosDeg(degrees)
			kept = append(kept, [2]float64{p[0] + float64(margin*cos), p[1] + float64(margin*sin)})
		}
	}
	if m, err = newMesh(ctx, kept); err != nil {
		return Ground{}, err
	}
	return Ground{Box: polygon.BoxOf(kept), Parts: m.outlines(reach + float64(2*margin)), Reach: reach}, nil
}

// withoutWild drops places, such as one with a digit missing, that lie so far out that the rest would be
// rounded into one another.
func withoutWild(places [][2]float64) [][2]float64 {
	const sample, farthest = 1000, 1000
	var deciles [2][2]float64 // the first and the ninth
	for axis := range 2 {
		values := make([]float64, min(len(places), sample))
		for i := range values {
			values[i] = places[i][axis]
		}
		slices.Sort(values)
		deciles[0][axis], deciles[1][axis] = values[len(values)/10], values[len(values)*9/10]
	}
	bulk := polygon.BoxOf(deciles[:])
	near := bulk.Grow(float64(farthest * max(bulk.Width(), bulk.Height(), 1e-3)))
	return slices.DeleteFunc(slices.Clone(places), func(p [2]float64) bool { return !near.Contains(p[0], p[1]) })
}

// Area is in square metres. Where parts overlap, as the swaths of a survey do, it counts once.
func (g *Ground) Area() (area float64) {
	if g.Parts == nil {
		return g.Box.Area()
	}
	const rows = 2048
	shape := polygon.New(g.Parts)
	for piece := range shape.Pieces(shape.Bounds(), rows) {
		area += piece.Area()
	}
	return area
}
