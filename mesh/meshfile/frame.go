package meshfile

import (
	"github.com/clast-rocks/clast/internal/enum"
	"github.com/clast-rocks/clast/mesh"
)

// Frame is a file's coordinate frame. Each is a rotation of the others, so triangles keep their winding.
type Frame uint8

// The frames.
const (
	ENU Frame = iota // east, north, up: the frame of the meshes themselves
	NED              // north, east, down
	YUp              // east, up, south
)

// String is the frame's name: enu, ned or y-up.
func (f Frame) String() string { return enum.Name(f, "enu", "ned", "y-up") }

// transform measures points from an origin, along the frame's axes.
func (f Frame) transform(points [][3]float64, origin [3]float64) {
	for i := range points {
		p := &points[i]
		east, north, up := p[0]-origin[0], p[1]-origin[1], p[2]-origin[2]
		switch f { // 0 − x, unlike −x, never gives a negative zero
		case ENU:
			p[0], p[1], p[2] = east, north, up
		case NED:
			p[0], p[1], p[2] = north, east, 0-up
		case YUp:
			p[0], p[1], p[2] = east, up, 0-north
		}
	}
}

// turn is transform for directions.
func (f Frame) turn(directions []mesh.Vec) {
	for i := range directions {
		d := &directions[i]
		p := [1][3]float64{{float64(d.X), float64(d.Y), float64(d.Z)}}
		f.transform(p[:], [3]float64{})
		d.X, d.Y, d.Z = float32(p[0][0]), float32(p[0][1]), float32(p[0][2])
	}
}
