package hull

import (
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// face is a convex polygon: a run of a solid's corners, anticlockwise from outside.
type face struct{ first, end uint32 }

// topology is how a solid's vertices are joined.
type topology struct {
	faces   []face
	corners []uint32
}

func (t *topology) add(corners ...uint32) {
	first := uint32(len(t.corners))
	t.corners = append(t.corners, corners...)
	t.faces = append(t.faces, face{first, uint32(len(t.corners))})
}

// triangulate fans out each face into m's triangles, with vertex v renamed names[v].
func (t *topology) triangulate(m *mesh.Mesh, names []uint32) {
	most := len(t.corners) - 2*len(t.faces)
	a, b, c := simd.Resize(m.A, most), simd.Resize(m.B, most), simd.Resize(m.C, most)
	n := 0
	for _, f := range t.faces {
		corners := t.corners[f.first:f.end]
		hub, previous := names[corners[0]], names[corners[1]]
		for _, v := range corners[2:] {
			next := names[v]
			a[n], b[n], c[n] = hub, previous, next
			previous = next
			n++
		}
	}
	m.A, m.B, m.C = a[:n], b[:n], c[:n]
}

// template is the topology that all unclipped bodies of one kind share.
type template struct {
	topology
	mesh mesh.Mesh // its triangles, and its vertices if those are fixed
}

func (t *template) finish(vertices int) *template {
	names := make([]uint32, vertices)
	for v := range names {
		names[v] = uint32(v)
	}
	t.triangulate(&t.mesh, names)
	return t
}

// shellTemplate numbers the vertices ring by ring from the top, and then the top and bottom poles.
func shellTemplate(meridians int) *template {
	n := uint32(meridians)
	top := n * (n/2 - 1)
	t := &template{}
	for j := range n {
		t.add(top, j, (j+1)%n)
	}
	for ring := uint32(0); ring < top-n; ring += n {
		for j := range n {
			t.add(ring+j, ring+n+j, ring+n+(j+1)%n, ring+(j+1)%n)
		}
	}
	for j := range n {
		t.add(top+1, top-n+(j+1)%n, top-n+j)
	}
	return t.finish(int(top + 2))
}

func cubeTemplate() *template {
	t := &template{}
	for _, f := range [][]uint32{{4, 5, 7, 6}, {0, 2, 3, 1}, {0, 1, 5, 4}, {1, 3, 7, 5}, {3, 2, 6, 7}, {2, 0, 4, 6}} {
		t.add(f...)
	}
	return t.withVertices(&mesh.Mesh{
		X: []float32{-1, 1, -1, 1, -1, 1, -1, 1},
		Y: []float32{-1, -1, 1, 1, -1, -1, 1, 1},
		Z: []float32{-1, -1, -1, -1, 1, 1, 1, 1},
	})
}

func surfaceTemplate(surface *mesh.Mesh) *template {
	t := &template{}
	for i, a := range surface.A {
		t.add(a, surface.B[i], surface.C[i])
	}
	return t.withVertices(surface)
}

func (t *template) withVertices(of *mesh.Mesh) *template {
	n := len(of.X)
	t.mesh.X, t.mesh.Y, t.mesh.Z = simd.Resize(of.X, n), simd.Resize(of.Y, n), simd.Resize(of.Z, n)
	return t.finish(n)
}
