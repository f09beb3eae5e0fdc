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
	// may move from one use to the next, but its triangles must not change. A body with many faces may have
	// this alone, which is enough to mesh it but not to cast rays at it.
	Surface *mesh.Mesh
}

// Profile describes a shell by a quarter of its outline. With m = len(p) − 1 the outline's corners
// are (p[k], p[m−k]), from (1, 0) to (0, 1), and the other quarters mirror them. That outline serves
// as both the shell's equator and its meridian, so every face is flat and the shell is convex.
type Profile []float32

// Corner is the kth corner of the quarter outline.
func (p Profile) Corner(k int) (x, y float32) { return p[k], p[len(p)-1-k] }

// Polygons is a convex body as flat faces. Face f has the vertices Corners[Ends[f−1]:Ends[f]],
// anticlockwise when seen from outside. A vertex may belong to no face.
type Polygons struct {
	X, Y, Z       []float32
	Corners, Ends []uint32
}
