package hull

import (
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// A face's corners run anticlockwise when seen from outside. Most faces are never cut, and giving
// those a fixed size lets the loops over them run without a branch to mispredict.
type (
	// quad is a face of a template. A triangle repeats its last corner.
	quad [4]uint32
	// polygon is a face that clipping made: a run of a solid's corners.
	polygon struct{ first, end uint32 }
)

// solid is how vertices are joined into faces.
type solid struct {
	quads    []quad
	polygons []polygon
	corners  []uint32
}

// oneIf compiles to a flag, not a jump.
func oneIf(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

func (q *quad) sides() uint32 { return 3 + oneIf(q[2] != q[3]) }

// triangulate fans out each face into m's triangles, with vertex v renamed names[v].
func (s *solid) triangulate(m *mesh.Mesh, names []uint32) {
	most := 2*len(s.quads) + len(s.corners)
	a, b, c := simd.Resize(m.A, most)[:most], simd.Resize(m.B, most)[:most], simd.Resize(m.C, most)[:most]
	n := 0
	for i := range s.quads {
		q := &s.quads[i]
		hub, opposite := names[q[0]], names[q[2]]
		a[n+1], b[n+1], c[n+1] = hub, opposite, names[q[3]]
		a[n], b[n], c[n] = hub, names[q[1]], opposite
		n += int(q.sides() - 2)
	}
	for _, p := range s.polygons {
		corners := s.corners[p.first:p.end]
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

// template is what all unclipped bodies of one kind share.
type template struct {
	quads []quad
	mesh  mesh.Mesh // its triangles, and its vertices if those are fixed
}

func newTemplate(quads []quad, vertices int) *template {
	names := make([]uint32, vertices)
	for v := range names {
		names[v] = uint32(v)
	}
	t := &template{quads: quads}
	(&solid{quads: quads}).triangulate(&t.mesh, names)
	return t
}

// shellTemplate numbers the vertices ring by ring from the top, and then the top and bottom poles.
func shellTemplate(meridians int) *template {
	n := uint32(meridians)
	top := n * (n/2 - 1)
	var quads []quad
	for j := range n {
		quads = append(quads, quad{top, j, (j + 1) % n, (j + 1) % n})
	}
	for ring := uint32(0); ring < top-n; ring += n {
		for j := range n {
			quads = append(quads, quad{ring + j, ring + n + j, ring + n + (j+1)%n, ring + (j+1)%n})
		}
	}
	for j := range n {
		quads = append(quads, quad{top + 1, top - n + (j+1)%n, top - n + j, top - n + j})
	}
	return newTemplate(quads, int(top+2))
}

func cubeTemplate() *template {
	return fixedTemplate([]quad{{4, 5, 7, 6}, {0, 2, 3, 1}, {0, 1, 5, 4}, {1, 3, 7, 5}, {3, 2, 6, 7}, {2, 0, 4, 6}}, &mesh.Mesh{
		X: []float32{-1, 1, -1, 1, -1, 1, -1, 1},
		Y: []float32{-1, -1, 1, 1, -1, -1, 1, 1},
		Z: []float32{-1, -1, -1, -1, 1, 1, 1, 1},
	})
}

func surfaceTemplate(surface *mesh.Mesh) *template {
	quads := make([]quad, len(surface.A))
	for i, c := range surface.C {
		quads[i] = quad{surface.A[i], surface.B[i], c, c}
	}
	return fixedTemplate(quads, surface)
}

func fixedTemplate(quads []quad, vertices *mesh.Mesh) *template {
	n := len(vertices.X)
	t := newTemplate(quads, n)
	t.mesh.X, t.mesh.Y, t.mesh.Z = simd.Resize(vertices.X, n), simd.Resize(vertices.Y, n), simd.Resize(vertices.Z, n)
	return t
}
