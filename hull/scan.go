package hull

import (
	"context"
	"fmt"
	"math"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/meshbuild"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

const (
	maxScanVertices = 2048
	// minScanThickness is the least height, over its length, that float32 rocks can be made from.
	minScanThickness = 1e-3
)

// Scan is the body of a scanned rock.
type Scan struct {
	// Mesh is convex and exactly fills the cube from −1 to 1. The rock's length lies along x, its
	// width along y and its height along z.
	Mesh mesh.Mesh
	// WidthRatio and HeightRatio are the rock's width and height, each over its length.
	WidthRatio, HeightRatio float64
}

// NewScan makes a body from the hull of points, turned to its principal axes. The hull is simplified
// so that a rock of the given length lies within tolerance of it, or as near as 2,048 vertices allow.
// The result is the same on every machine.
func NewScan(ctx context.Context, points [][3]float64, length, tolerance float64) (*Scan, error) {
	h, err := new(Quickhull).Build(ctx, points)
	if err != nil {
		return nil, err
	}
	return h.Scan(ctx, length, tolerance)
}

// Scan is [NewScan] for a hull that has been built, so that bodies of several sizes can share that work.
func (h *Hull) Scan(ctx context.Context, length, tolerance float64) (*Scan, error) {
	switch {
	case !(length > 0 && tolerance > 0):
		return nil, input.Errorf("a scan's length and tolerance must be positive, not %g and %g", length, tolerance)
	case h == nil || len(h.Triangles) == 0:
		return nil, input.Errorf("the hull is empty: make one with Quickhull.Build")
	}
	turned, half := alongPrincipalAxes(h)
	if half.Z < minScanThickness*half.X {
		return nil, fmt.Errorf("%w: their height is under %g of their length; scan the rock from all sides", ErrFlat, minScanThickness)
	}
	// However small the rock, it keeps a rough likeness and some thickness.
	kept, err := simplify(ctx, turned, min(2*half.X*tolerance/length, half.Z/4))
	if err != nil {
		return nil, err
	}
	// Rounding before the last hull leaves the mesh exactly convex.
	for i, p := range kept {
		kept[i] = [3]float64{float64(float32(p[0] / half.X)), float64(float32(p[1] / half.Y)), float64(float32(p[2] / half.Z))}
	}
	if h, err = new(Quickhull).Build(ctx, kept); err != nil {
		return nil, err
	}
	s := &Scan{WidthRatio: half.Y / half.X, HeightRatio: half.Z / half.X}
	meshbuild.Set(&s.Mesh, h.Vertices, h.Triangles, 1)
	return s, nil
}

// alongPrincipalAxes turns a hull's vertices so that its longest extent lies along x and its shortest
// along z, and centres their box, of which it also returns half the size.
func alongPrincipalAxes(h *Hull) (turned [][3]float64, half space.Vec) {
	points := make([]space.Vec, len(h.Vertices))
	for i, p := range h.Vertices {
		points[i] = space.Of(p).Sub(space.Of(h.Vertices[0]))
	}
	var moments space.Moments
	for _, t := range h.Triangles {
		moments.Add(points[t[0]], points[t[1]], points[t[2]])
	}
	frame := space.FrameAlong(points, space.Eigenvectors(moments.Covariance()), false)
	for _, p := range points {
		turned = append(turned, frame.Local(p).Array())
	}
	return turned, frame.Half
}

// simplify picks at most maxScanVertices of the points, among them those that touch their box.
func simplify(ctx context.Context, points [][3]float64, tolerance float64) ([][3]float64, error) {
	var tips [][3]float64
	for axis := range 3 {
		lo, hi := points[0], points[0]
		for _, p := range points {
			if p[axis] < lo[axis] {
				lo = p
			}
			if p[axis] > hi[axis] {
				hi = p
			}
		}
		tips = append(tips, lo, hi)
	}
	for q := (Quickhull{Tolerance: tolerance}); ; {
		h, err := q.Build(ctx, points)
		if err != nil {
			return nil, err
		}
		excess := float64(len(h.Vertices)+len(tips)) / maxScanVertices
		if excess <= 1 {
			return append(h.Vertices, tips...), nil
		}
		// On a smooth surface the number of vertices is inversely proportional to the tolerance.
		q.Tolerance = max(q.Tolerance, 1e-9*math.Abs(tips[0][0])) * max(excess, 1.05)
	}
}
