package meshfile

import (
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/internal/enum"
	"github.com/clast-rocks/clast/internal/input"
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
