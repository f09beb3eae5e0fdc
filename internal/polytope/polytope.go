package polytope

import (
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Polytope is a convex body within the cube from −1 to 1: the part of a shell, or of the whole cube
// if there is none, that lies inside every plane.
type Polytope struct {
	Shell  Profile
	Planes []simd.Plane
	// Surface, if not nil, is the polytope's mesh, which saves clipping it out of the cube. Its vertices
	// may move from one use to the next, but its triangles must not change.
	Surface *mesh.Mesh
	// Middle is a point well inside it, for a polytope that may not have the origin there.
	Middle simd.Vec
	// AlwaysPaint says that the planes are too many to cast rays at.
	AlwaysPaint bool
}

// InnerRadius is that of a ball about the origin that lies inside a clipped shell whose planes cut off
// none of its axis tips. It is 0 for a polytope without a shell.
func (p *Polytope) InnerRadius() float32 {
	switch {
	case len(p.Shell) == 0:
		return 0
	case len(p.Planes) == 0:
		return 0.85 // that of the coarsest shell
	default:
		return 0.57 // that of the octahedron of the tips
	}
}

// Profile describes a shell by a quarter of its cross-section. With m = len(p) − 1 the section's corners
// are (p[k], p[m−k]), from (1, 0) to (0, 1), and the other quarters mirror them. That section serves
// as both the shell's equator and its meridian, so every face is flat and the shell is convex.
type Profile []float32

// corner is the kth corner of the quarter section.
func (p Profile) corner(k int) (x, y float32) { return p[k], p[len(p)-1-k] }

// bound is the squared radius of a sphere that holds the shell. The profile is furthest out at its diagonal, and
// the shell by that factor twice over.
func (p Profile) bound() float32 {
	x, y := p.corner(len(p) / 2)
	square := float32(x*x) + float32(y*y)
	return square * square * 1.0001
}

// unfold gives the corners of the whole section, anticlockwise from (1, 0), in the storage of two slices.
func (p Profile) unfold(cos, sin []float32) ([]float32, []float32) {
	cos, sin = simd.Resize(cos, 4*(len(p)-1)), simd.Resize(sin, 4*(len(p)-1))
	simd.Unfold(cos, sin, simd.Table(p))
	return cos, sin
}

// appendEdges appends the sides of the section from the x axis to the diagonal.
func (p Profile) appendEdges(edges []simd.Edge) []simd.Edge {
	for k := range len(p) / 2 {
		x0, y0 := p.corner(k)
		x1, y1 := p.corner(k + 1)
		perArea := 1 / (float32(x0*y1) - float32(x1*y0))
		edges = append(edges, simd.Edge{Slope: y0 / x0, Major: (y1 - y0) * perArea, Minor: (x0 - x1) * perArea})
	}
	return edges
}

// Polygons is a convex body as flat faces. Face f has the vertices Corners[Ends[f−1]:Ends[f]],
// anticlockwise when seen from outside. A vertex may belong to no face.
type Polygons struct {
	X, Y, Z       []float32
	Corners, Ends []uint32
}
