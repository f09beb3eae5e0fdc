package render

import (
	"math"

	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// samplesAcross is the number of samples along each side of a pixel.
const samplesAcross = 2

// Setting is all that a picture depends on but its meshes. The sky is toward +Z.
type Setting struct {
	Width, Height int // in pixels
	Camera        Camera
	Sun           space.Vec // the unit vector toward it
	// Shadows fall within the convex hull of the points of Shadowed, and may be missing elsewhere.
	Shadowed []space.Vec
	// Scale is the width of the picture at its subject. It sizes the paints' grain, and the hollows
	// that are darkened.
	Scale  float64
	Paints []Paint // up to 256
}

// Paint is the look of a surface.
type Paint struct {
	Colour space.Vec // the shares of red, green and blue light that it reflects
	// Mottle and Speckle are how much that varies, in broad patches and in fine ones.
	Mottle, Speckle float64
}

// Canvas collects meshes.
type Canvas struct {
	Setting
	cols, rows int
	samples    []sample
	shadows    shadowMap

	// These serve one mesh at a time.
	vertices []space.Vec
	points   []point
	shader   shading.Shader
	spans    []span
}

// sample is the nearest surface along one ray.
type sample struct {
	nearness   float32 // 0 if there is none
	nx, ny, nz int8    // its normal, times about normalScale
	paint      uint8
}

const normalScale = 126

func (s sample) normal() space.Vec {
	return unit(space.Vec{X: float64(s.nx), Y: float64(s.ny), Z: float64(s.nz)})
}

// unit leaves the zero vector as it is.
func unit(v space.Vec) space.Vec { return v.Scale(1 / (v.Length() + 1e-300)) }

// NewCanvas gives an empty one.
func NewCanvas(s Setting) *Canvas {
	c := &Canvas{Setting: s, cols: samplesAcross * s.Width, rows: samplesAcross * s.Height, shadows: newShadowMap(&s)}
	c.samples = make([]sample, c.cols*c.rows)
	return c
}

// Add draws a mesh in one of the paints. It is shaded as a curved surface, but for the edges at which
// it bends by more than crease degrees. Only its outside is seen.
func (c *Canvas) Add(m *mesh.Mesh, paint uint8, crease float64) {
	origin := space.Of(m.Origin)
	c.vertices, c.points = simd.Resize(c.vertices, len(m.X)), simd.Resize(c.points, len(m.X))
	for i := range c.vertices {
		c.vertices[i] = origin.Add(space.Widen(m.Vertex(uint32(i))))
	}
	c.shadows.add(m, c.vertices)
	if !c.project() {
		return
	}
	shaded := c.shader.Shade(m, crease)
	normal := func(v uint32) space.Vec { return space.Widen(shaded.Normals[v]) }
	for i := range m.A {
		// A corner behind the camera makes the area NaN.
		if t := newTriangle(c.points[m.A[i]], c.points[m.B[i]], c.points[m.C[i]]); t.area > 0 {
			if c.spans = t.spans(c.spans[:0], c.cols, c.rows); len(c.spans) > 0 {
				c.fill(&t, normal(shaded.A[i]), normal(shaded.B[i]), normal(shaded.C[i]), paint)
			}
		}
	}
}

// project lays the vertices on the samples, and reports whether the mesh may cover any.
func (c *Canvas) project() bool {
	cols, rows := float64(c.cols), float64(c.rows)
	var pastLeft, pastTop, beforeRight, beforeBottom bool
	for i, v := range c.vertices {
		right, up, nearness := c.Camera.Project(v)
		p := point{float64((cols-1)/2) + float64(right*cols), float64((rows-1)/2) - float64(up*cols), nearness}
		if nearness <= 0 {
			p.x = math.NaN()
		}
		c.points[i] = p
		pastLeft, pastTop, beforeRight, beforeBottom = pastLeft || p.x >= 0, pastTop || p.y >= 0, beforeRight || p.x < cols, beforeBottom || p.y < rows
	}
	return pastLeft && pastTop && beforeRight && beforeBottom
}

// fill draws the spans of a triangle with these normals at its corners.
func (c *Canvas) fill(t *triangle, na, nb, nc space.Vec, paint uint8) {
	na, nb, nc = na.Scale(normalScale), nb.Scale(normalScale), nc.Scale(normalScale)
	near, nx, ny, nz := t.ramp(t.a.z, t.b.z, t.c.z), t.ramp(na.X, nb.X, nc.X), t.ramp(na.Y, nb.Y, nc.Y), t.ramp(na.Z, nb.Z, nc.Z)
	for _, s := range c.spans {
		nearness, x, y, z := near.start(s), nx.start(s), ny.start(s), nz.start(s)
		row := c.samples[s.y*c.cols:][s.left:s.right]
		for i := range row {
			if float32(nearness) > row[i].nearness {
				row[i] = sample{float32(nearness), int8(int32(x)), int8(int32(y)), int8(int32(z)), paint}
			}
			nearness, x, y, z = nearness+near.perX, x+nx.perX, y+ny.perX, z+nz.perX
		}
	}
}

// position is the point that is seen with some nearness at a place on the grid of samples.
func (c *Canvas) position(x, y float64, nearness float32) space.Vec {
	cols, rows := float64(c.cols), float64(c.rows)
	depth := 1 / float64(nearness)
	perSample := depth / (cols * c.Camera.Focal)
	right, up := (x-float64((cols-1)/2))*perSample, (float64((rows-1)/2)-y)*perSample
	return c.Camera.Eye.Add(c.Camera.Forward.Scale(depth)).Add(c.Camera.Right.Scale(right)).Add(c.Camera.Up.Scale(up))
}
