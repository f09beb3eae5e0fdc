package view

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/render"
	"github.com/clast-rocks/clast/internal/space"
)

// Angles are in degrees from the plane of the bed, so a steep slope is seen and lit as well as a level one.
const (
	cameraPitch = 34
	cameraTurn  = 12 // to the left, so that no edge of the window runs straight across the picture
	sunPitch    = 33
	sunTurn     = 112 // to the left of where the camera looks
	focalLength = 1.8

	halfHeight = 0.5 * Height / Width // of the picture, in its widths
)

// aim places the camera and the sun, and gives the ground that may show in the picture.
func aim(s *subject, t *terrain, window core.Box) (setting render.Setting, ground core.Box) {
	ahead := turn(facing(s, t, window), space.Vec{Z: 1}, cameraTurn, 0)
	normal, along := t.normal().Unit(), ahead.Add(space.Vec{Z: ahead.Dot(t.rise)}).Unit()
	c := render.Camera{Forward: turn(along, normal, 0, -cameraPitch), Focal: focalLength}
	c.Up = space.Vec{X: ahead.Y, Y: -ahead.X}.Cross(c.Forward).Unit()
	c.Right = c.Forward.Cross(c.Up)

	width, ground := s.width, s.ground
	if s.whole {
		width = frame(&c, t.corners(s.ground, t.low, t.high)) // which gives the bed its thickness
		width = frame(&c, t.corners(s.ground, t.low-float64(bedThickness*width), t.high))
	} else {
		x, y := s.ground.Centre()
		c.Eye = t.at(x, y, t.mean).Sub(c.Forward.Scale(focalLength * width))
		ground = inSight(&c, t).Grow(float64(0.06 * width)) // what is just out of sight casts shadows
	}
	return render.Setting{
		Width: Width, Height: Height, Camera: c, Sun: turn(along, normal, sunTurn, sunPitch), Scale: width,
		Shadowed: t.corners(ground, t.low-float64(bedThickness*width), t.high),
	}, ground
}

// facing is the level direction in which to look: at a band's source, or uphill, or across a narrow window.
func facing(s *subject, t *terrain, window core.Box) space.Vec {
	const gentle = 0.1
	switch {
	case s.source != scene.NoEdge:
		return [...]space.Vec{scene.XMin: {X: -1}, scene.XMax: {X: 1}, scene.YMin: {Y: -1}, scene.YMax: {Y: 1}}[s.source]
	case t.rise.Length() > gentle:
		return t.rise.Unit()
	case window.Height() > 2*window.Width():
		return space.Vec{X: -1}
	}
	return space.Vec{Y: 1}
}

// turn swings a unit vector to the left about one at right angles to it, and then raises it toward that.
func turn(v, up space.Vec, left, pitch float64) space.Vec {
	sin, cos := exact.SincosDeg(left)
	v = v.Scale(cos).Add(up.Cross(v).Scale(sin))
	sin, cos = exact.SincosDeg(pitch)
	return v.Scale(cos).Add(up.Scale(sin))
}

// frame puts the eye as near as it can be with all the points in sight, and gives the picture's width
// among them.
func frame(c *render.Camera, points []space.Vec) (width float64) {
	const filled = 0.96
	// Each edge of the picture is a plane through the eye, which must clear every point.
	fit := func(axis space.Vec, half float64) (middle, depth float64) {
		slope, lo, hi := filled*half/c.Focal, math.Inf(1), math.Inf(-1)
		for _, p := range points {
			spread := float64(slope * p.Dot(c.Forward))
			lo, hi = min(lo, p.Dot(axis)+spread), max(hi, p.Dot(axis)-spread)
		}
		return float64((lo + hi) / 2), (lo - hi) / (2 * slope)
	}
	right, across := fit(c.Right, 0.5)
	up, upright := fit(c.Up, halfHeight)
	c.Eye = c.Right.Scale(right).Add(c.Up.Scale(up)).Add(c.Forward.Scale(min(across, upright)))
	for _, p := range points {
		width += p.Sub(c.Eye).Dot(c.Forward) / (c.Focal * float64(len(points)))
	}
	return width
}

// inSight is the box round the ground that a camera sees.
func inSight(c *render.Camera, t *terrain) core.Box {
	x, y := math.Inf(1), math.Inf(1)
	box, eyeHeight := core.Box{XMin: x, YMin: y, XMax: -x, YMax: -y}, c.Eye.Sub(t.middle).Dot(t.normal())
	for _, corner := range [][2]float64{{-0.5, -halfHeight}, {0.5, -halfHeight}, {-0.5, halfHeight}, {0.5, halfHeight}} {
		ray := c.Ray(corner[0], corner[1])
		// The limits keep a spike or a chasm from bringing in a great deal of ground.
		for _, drop := range []float64{max(eyeHeight-t.high, eyeHeight/2), min(eyeHeight-t.low, 1.5*eyeHeight)} {
			p := c.Eye.Add(ray.Scale(-drop / ray.Dot(t.normal())))
			box = box.Union(core.Around(p.X, p.Y, 0))
		}
	}
	return box
}
