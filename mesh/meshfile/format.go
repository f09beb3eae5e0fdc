package meshfile

import (
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/internal/enum"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh"
)

// Format is a kind of mesh file.
type Format uint8

// The formats.
const (
	OBJ Format = iota
	PLY
	STL
	GLB
)

// Formats lists every format.
func Formats() []Format { return []Format{OBJ, PLY, STL, GLB} }

// String is the format's extension, without the dot.
func (f Format) String() string { return enum.Name(f, "obj", "ply", "stl", "glb") }

// size estimates the bytes in a file with 32-bit coordinates.
func (f Format) size(vertices, triangles float64) float64 {
	perVertex, perTriangle := 12.0, 12.0
	switch f {
	case OBJ:
		perVertex, perTriangle = 33, float64(5+3*len(strconv.FormatInt(int64(vertices), 10)))
	case PLY:
		perTriangle = 17
	case STL:
		perVertex, perTriangle = 0, 50
	case GLB:
	}
	return glbHeadBytes + float64(perVertex*vertices) + float64(perTriangle*triangles)
}

// check refuses meshes that the format cannot hold: too many vertices or triangles, or coordinates
// up to reach from the origin that a float32 would move by more than maxError.
func (e *Encoder) check(vertices, triangles, reach, maxError float64) error {
	switch f := e.opts.Format; {
	case f == GLB && e.Size(vertices, triangles) > math.MaxUint32:
		return input.Errorf("the meshes need about %s, and a GLB file holds 4 GiB: write PLY instead",
			humanize.IBytes(uint64(e.Size(vertices, triangles))))
	case f == PLY && vertices > math.MaxInt32:
		return input.Errorf("the meshes have about %.3g vertices, and a PLY file numbers 2³¹: write OBJ instead", vertices)
	case f == STL && triangles > math.MaxUint32:
		return input.Errorf("the meshes have about %.3g triangles, and an STL file counts 2³²: write OBJ instead", triangles)
	case (f == STL || f == GLB) && float32Error(reach) > maxError:
		return input.Errorf("the meshes reach %.6g from their origin, where the 32-bit numbers of %s would move a vertex by up to %.2g: write OBJ or PLY instead",
			reach, strings.ToUpper(f.String()), float32Error(reach))
	}
	return nil
}

// float32Error is the most that rounding to a float32 moves a number no larger than reach.
func float32Error(reach float64) float64 {
	if reach == 0 {
		return 0
	}
	_, exponent := math.Frexp(reach)
	return math.Ldexp(1, exponent-25)
}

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
