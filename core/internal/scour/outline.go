package scour

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// outline is the part of a pit's rock that is above the bed plane, seen from above.
type outline struct {
	// Its second side starts at the westmost corner. Beyond their length, the first two sides come again.
	simd.Outline
	east int32 // the side that starts at the eastmost corner
	// Those two corners lie between these northings.
	low, high float32
}

// southern has the sides that can be nearest to a point south of low, and northern those for one north of high.
func (o *outline) southern() []simd.Side { return o.Sides[:o.east+1] }
func (o *outline) northern() []simd.Side { return o.Sides[o.east-1 : len(o.Sides)+2] }

// outliner traces the outlines of pits' rocks, for one goroutine.
type outliner struct {
	rock   body.Batch
	mesher body.Mesher
	convex polytope.Outliner
}

// outlineOf gives nil for a rock that is wholly buried.
func (o *outliner) outlineOf(pits *Pits, i uint32) *outline {
	p := &pits.pits[i]
	p.traced.Do(func() {
		rock := &pits.rocks[i]
		if corners := o.convex.Outline(o.mesher.VerticesAbove(o.rock.Recall(rock, &pits.models[p.group]), rock.AboveBed)); len(corners) >= 3 {
			p.outline = outlineThrough(corners)
		}
	})
	if p.outline.Sides == nil {
		return nil
	}
	return &p.outline
}

// outlineThrough takes corners from the westmost on. It leaves out those within a tenth of a millimetre of the
// last. Rounding can point so short a side any way at all, and its line would then cut through the outline.
func outlineThrough(corners []simd.Vec) (o outline) {
	sides, from := make([]simd.Side, 0, len(corners)+2), corners[len(corners)-1]
	for _, to := range corners {
		o.Radius = max(o.Radius, to.Length())
		if side := to.Sub(from); side.Dot(side) > 1e-8 {
			sides = append(sides, simd.Side{X: from.X, Y: from.Y, DX: side.X, DY: side.Y, PerSquare: 1 / side.Dot(side)})
			from = to
		}
	}
	if o.Sides, o.low, o.high = sides, -simd.Miss, simd.Miss; len(sides) < 3 {
		return o
	}
	if sides[0].X < sides[1].X { // the westmost corner was left out, and the one before it stands in
		last := sides[len(sides)-1]
		copy(sides[1:], sides)
		sides[0] = last
	}
	for o.east = 2; int(o.east) < len(sides) && sides[o.east].DX > 0; {
		o.east++
	}
	sides = append(sides, sides[:2]...)
	o.low, o.high = min(sides[1].Y, sides[o.east].Y), max(sides[1].Y, sides[o.east].Y)
	return o
}
