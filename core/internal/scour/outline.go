package scour

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// outliner traces the outlines of pits' rocks, for one goroutine.
type outliner struct {
	rock   body.Batch
	mesher body.Mesher
}

// traced gives pit i with its outline: the part of its rock that is above the bed plane, seen from above.
func (o *outliner) traced(pits *Pits, i int32) *pit {
	p := pits.pits[i]
	p.traced.Do(func() {
		rock := &o.rock
		rock.Select(&pits.rocks, []int{int(i)})
		rock.Shape, rock.Model = p.shape, pits.models[p.group].Of(p.shape)
		o.mesher.Start(rock.Body(0))
		if outline := polytope.Outline(o.mesher.Above(rock.AboveBed(0))); len(outline) >= 3 {
			p.Outline, p.Radius = sidesOf(outline)
		} else {
			p.Pit = simd.Pit{} // which changes nothing
		}
	})
	return p
}

// sidesOf leaves out corners within a tenth of a millimetre of the last. Rounding can point so short
// a side any way at all, and its line would then cut through the outline.
func sidesOf(outline []simd.Vec) (sides []simd.Side, radius float32) {
	from := outline[len(outline)-1]
	for _, to := range outline {
		radius = max(radius, to.Length())
		if side := to.Sub(from); side.Dot(side) > 1e-8 {
			sides = append(sides, simd.Side{X: from.X, Y: from.Y, DX: side.X, DY: side.Y, PerSquare: 1 / side.Dot(side)})
			from = to
		}
	}
	return sides, radius
}
