package render

import "github.com/clast-rocks/clast/internal/space"

// Camera is a pinhole. Right, Up and Forward are unit vectors at right angles.
type Camera struct {
	Eye, Right, Up, Forward space.Vec
	// Focal is the focal length, in widths of the picture.
	Focal float64
}

// Ray is the step from the eye, for each unit of depth, toward a point that lies so far right of the
// picture's middle and so far above it, in widths of the picture.
func (c *Camera) Ray(right, up float64) space.Vec {
	return c.Forward.Add(c.Right.Scale(right / c.Focal)).Add(c.Up.Scale(up / c.Focal))
}

// Project is the inverse of Ray. It also gives the point's nearness, which is 1 over its depth.
func (c *Camera) Project(p space.Vec) (right, up, nearness float64) {
	p = p.Sub(c.Eye)
	nearness = 1 / p.Dot(c.Forward)
	return float64(p.Dot(c.Right) * c.Focal * nearness), float64(p.Dot(c.Up) * c.Focal * nearness), nearness
}
