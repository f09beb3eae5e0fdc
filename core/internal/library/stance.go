package library

import (
	"math"

	"github.com/clast-rocks/clast/internal/remesh"
	"github.com/clast-rocks/clast/internal/space"
)

// Stance says how meshes are turned. The zero value lays each along its axes of inertia, with the shortest upright.
type Stance struct {
	Upright bool // the files' up stays up
	YUp     bool // that is their y, and not their z
}

// seemsYUp reports whether a surface has a flat base toward −y, larger than any toward +y and far larger than any toward −z.
func seemsYUp(s *remesh.Surface) bool {
	lo, hi := s.Bounds()
	const onSide = 1e-4
	var low, high, under float64 // twice the area on each of those sides of its box
	for t := range s.Triangles() {
		a, b, c := s.Triangle(t)
		switch area, least, most := space.Normal(a, b, c).Length(), a.Min(b).Min(c), a.Max(b).Max(c); {
		case most.Y < lo.Y+onSide:
			low += area
		case least.Y > hi.Y-onSide:
			high += area
		case most.Z < lo.Z+onSide:
			under += area
		}
	}
	return low > max(1.2*high, 4*under, (hi.X-lo.X)*(hi.Z-lo.Z)/2)
}

// frameOf is the box round a surface along its axes of inertia. A cube, a square beam or a tetrahedron has such axes any way round,
// and the rounding of its file would choose among them. It gets the file's own, or those of its faces if they fit closer.
func frameOf(s *remesh.Surface, moments *space.Moments, upright bool) space.Frame {
	const closer = 0.988 // a cylinder of 32 facets or more keeps its diameter, and is not turned onto one
	centre, covariance := moments.Centre(), moments.Covariance()
	if upright { // only its turn about z is free
		covariance[0][2], covariance[1][2], covariance[2][0], covariance[2][1] = 0, 0, 0, 0
	}
	var best space.Frame
	least := math.Inf(1)
	for _, axes := range [...][3]space.Vec{{{X: 1}, {Y: 1}, {Z: 1}}, space.Eigenvectors(covariance), faceAxes(s, upright)} {
		if !arePrincipal(axes, covariance) {
			continue
		}
		if frame := space.FrameAlong(s.Points, axes, upright); slack(&frame, centre) < closer*least {
			best, least = frame, slack(&frame, centre)
		}
	}
	return best
}

// arePrincipal reports whether a solid's coordinates along some axes are all but uncorrelated.
func arePrincipal(axes [3]space.Vec, covariance [3][3]float64) bool {
	const correlation = 0.005
	between := func(a, b space.Vec) float64 { return space.Between(covariance, a, b) }
	for i, a := range axes {
		b := axes[(i+1)%3]
		if !(math.Abs(between(a, b)) <= correlation*math.Sqrt(between(a, a)*between(b, b))) {
			return false
		}
	}
	return true
}

// slack is the product of a point's distances from the nearer side of a box along each axis. It is least when those sides are the body's faces.
func slack(box *space.Frame, p space.Vec) float64 {
	p = box.Local(p)
	return (box.Half.X - math.Abs(p.X)) * (box.Half.Y - math.Abs(p.Y)) * (box.Half.Z - math.Abs(p.Z))
}

// faceAxes stand a surface on the largest triangle that faces down, or with upright as it is, and run along the foot of its largest side.
func faceAxes(s *remesh.Surface, upright bool) [3]space.Vec {
	largest := func(of func(normal space.Vec) space.Vec) (best space.Vec) {
		for t := range s.Triangles() {
			if v := of(space.Normal(s.Triangle(t))); v.Dot(v) > best.Dot(best) {
				best = v
			}
		}
		return best.Unit()
	}
	z := space.Vec{Z: 1}
	if !upright {
		z = largest(func(normal space.Vec) space.Vec {
			if normal.Z > 0 {
				return space.Vec{}
			}
			return normal.Scale(-1)
		})
	}
	x := largest(z.Cross)
	return [3]space.Vec{x, z.Cross(x), z}
}
