package scour

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// outliner traces the outlines of pits' rocks, for one goroutine.
type outliner struct {
	rock    body.Batch
	mesher  body.Mesher
	corners []simd.Vec
}

// outlineOf gives the part of a pit's rock that is above the bed plane, seen from above, or nil if there is none.
func (o *outliner) outlineOf(pits *Pits, p *pit) *simd.Outline {
	p.traced.Do(func() {
		rock := &o.rock
		rock.Select(&pits.rocks, []int{int(p.row)})
		rock.Shape, rock.Model = p.shape, pits.models[p.group].Of(p.shape)
		o.mesher.Start(rock.Body(0))
		if o.corners = polytope.AppendOutline(o.corners[:0], o.mesher.Above(rock.AboveBed(0))); len(o.corners) >= 3 {
			p.outline = outlineThrough(o.corners)
		}
	})
	if p.outline.Sides == nil {
		return nil
	}
	return &p.outline
}

// outlineThrough leaves out corners within a tenth of a millimetre of the last. Rounding can point so short
// a side any way at all, and its line would then cut through the outline.
func outlineThrough(corners []simd.Vec) simd.Outline {
	o, from := simd.Outline{Sides: make([]simd.Side, 0, len(corners))}, corners[len(corners)-1]
	for _, to := range corners {
		o.Radius = max(o.Radius, to.Length())
		if side := to.Sub(from); side.Dot(side) > 1e-8 {
			o.Sides = append(o.Sides, simd.Side{X: from.X, Y: from.Y, DX: side.X, DY: side.Y, PerSquare: 1 / side.Dot(side)})
			from = to
		}
	}
	return o
}
