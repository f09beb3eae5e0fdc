package field

import (
	"math"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// traceOutline finds the part of a pit's rock that is above its bed plane, as seen from above.
func (w *Worker) traceOutline(p *pit) error {
	r, err := w.seatAlone(p.candidate)
	if err != nil {
		return err
	}
	w.buildBodies(r)
	w.mesher.Start(w.bodies.Polytope(0), w.pose(0))
	w.mesher.Cut(w.aboveBed(r, 0))
	if outline := polytope.Outline(w.mesher.Mesh()); len(outline) >= 3 {
		p.Outline, p.Radius = sidesOf(outline)
	} else {
		p.Pit = simd.Pit{} // which changes nothing
	}
	return nil
}

// sidesOf leaves out corners within a tenth of a millimetre of the last. Rounding can point so short
// a side any way at all, and its line would then cut through the outline.
func sidesOf(outline []simd.Vec) (sides []simd.Side, radius float32) {
	from := outline[len(outline)-1]
	for _, to := range outline {
		radius = max(radius, float32(math.Sqrt(float64(to.Dot(to)))))
		if side := to.Sub(from); side.Dot(side) > 1e-8 {
			sides = append(sides, simd.Side{X: from.X, Y: from.Y, DX: side.X, DY: side.Y, PerSquare: 1 / side.Dot(side)})
			from = to
		}
	}
	return sides, radius
}
