// Package polyhedron is the geometry of one closed triangle mesh, which need not be convex. It is to a rock from a
// library what package polytope is to the others: a [Mesher] poses and cuts it, and a [Rasteriser] finds its
// top on a grid.
//
// The zero value of each of those is ready for one goroutine, and allocates only while its buffers grow.
package polyhedron

import (
	"context"
	"sync"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/meshbuild"
	"github.com/clast-rocks/clast/internal/remesh"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Polyhedron touches all six faces of the cube from −1 to 1. It is safe for concurrent use.
type Polyhedron struct {
	Volume float32
	Middle simd.Vec // the centre of mass
	// Hull gives its convex hull, and Cloud that hull's vertices from its Middle, as a [contact.Convex] takes them.
	Hull  func() *mesh.Mesh
	Cloud func() []float32

	vertices simd.Vecs
	faces    simd.Faces
	columns  func() *columns
}

// New stretches a surface to fill the cube.
func New(s *remesh.Surface) *Polyhedron {
	p := new(Polyhedron)
	p.Hull, p.Cloud, p.columns = sync.OnceValue(p.makeHull), sync.OnceValue(p.makeCloud), sync.OnceValue(p.makeColumns)
	lo, hi := s.Bounds()
	size := hi.Sub(lo)
	p.vertices.Resize(len(s.Points))
	for i, point := range s.Points {
		v := point.Sub(lo).Scale(2)
		p.vertices.Set(i, space.Vec{X: v.X/size.X - 1, Y: v.Y/size.Y - 1, Z: v.Z/size.Z - 1}.Narrow())
	}
	f, n := &p.faces, s.Triangles()
	table := func() []uint32 { return simd.Resize([]uint32(nil), max(n, simd.ShortTable))[:n] }
	f.A, f.B, f.C = table(), table(), table()
	f.Normals.Resize(n)
	var moments space.Moments
	for t := range n {
		f.A[t], f.B[t], f.C[t] = s.Corners[3*t], s.Corners[3*t+1], s.Corners[3*t+2]
		a, b, c := p.corners(t)
		moments.Add(a, b, c)
		if normal := space.Normal(a, b, c); normal != (space.Vec{}) {
			f.Normals.Set(t, normal.Unit().Narrow())
		}
	}
	p.Volume, p.Middle = float32(moments.Volume()), moments.Centre().Narrow()
	return p
}

// Vertices is their number.
func (p *Polyhedron) Vertices() int { return len(p.vertices.X) }

// Reach is the greatest product of a direction with any point of the polyhedron.
func (p *Polyhedron) Reach(direction simd.Vec) float32 {
	outermost := contact.Convex{X: space.Vec{X: 1}, Y: space.Vec{Y: 1}, Z: space.Vec{Z: 1}, Cloud: p.Cloud()}
	return outermost.Support(space.Widen(direction)).Narrow().Add(p.Middle).Dot(direction)
}

func (p *Polyhedron) corners(t int) (a, b, c space.Vec) {
	at := func(v uint32) space.Vec { return space.Widen(p.vertices.At(int(v))) }
	return at(p.faces.A[t]), at(p.faces.B[t]), at(p.faces.C[t])
}

// join makes dst the polyhedron's triangles on some vertices.
func (p *Polyhedron) join(dst *mesh.Mesh, vertices *simd.Vecs) {
	*dst = mesh.Mesh{X: vertices.X, Y: vertices.Y, Z: vertices.Z, A: p.faces.A, B: p.faces.B, C: p.faces.C}
}

func (p *Polyhedron) makeHull() *mesh.Mesh {
	points := make([][3]float64, p.Vertices())
	for i := range points {
		points[i] = space.Widen(p.vertices.At(i)).Array()
	}
	h, err := new(hull.Quickhull).Build(context.Background(), points)
	if err != nil { // it has a volume, so it has a hull
		panic(err)
	}
	m := new(mesh.Mesh)
	meshbuild.Set(m, h.Vertices, h.Triangles, 1)
	return m
}

func (p *Polyhedron) makeCloud() []float32 {
	h := p.Hull()
	return contact.AppendCloud(nil, &simd.Vecs{X: h.X, Y: h.Y, Z: h.Z}, p.Middle)
}
