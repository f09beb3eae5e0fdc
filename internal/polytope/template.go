package polytope

import (
	"math/bits"
	"sync"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// template is what all unclipped bodies of one kind share. It never changes.
type template struct {
	solid
	triangles mesh.Mesh
	polygons  Polygons
	// octants has a shell's triangles again, as one octant and its seven mirror images.
	octants mesh.Mesh
}

func newTemplate(faces [][]uint32, vertices int) *template {
	t := &template{solid: newSolid(faces, vertices)}
	t.fan(&t.triangles, t.faces, extendIdentity(nil, vertices))
	t.listCorners(&t.polygons, t.faces)
	return t
}

func surfaceTemplate(surface *mesh.Mesh) *template {
	faces := make([][]uint32, len(surface.A))
	for i := range faces {
		faces[i] = []uint32{surface.A[i], surface.B[i], surface.C[i]}
	}
	return newTemplate(faces, len(surface.X))
}

var cube = mesh.Mesh{
	X: []float32{-1, 1, -1, 1, -1, 1, -1, 1},
	Y: []float32{-1, -1, 1, 1, -1, -1, 1, 1},
	Z: []float32{-1, -1, -1, -1, 1, 1, 1, 1},
	A: []uint32{4, 4, 0, 0, 0, 0, 1, 1, 3, 3, 2, 2},
	B: []uint32{5, 7, 2, 3, 1, 5, 3, 7, 2, 6, 0, 4},
	C: []uint32{7, 6, 3, 1, 5, 4, 7, 5, 6, 7, 4, 6},
}

// globe numbers the vertices of a shell with this many meridians: ring by ring from the top, and then
// the top and bottom poles.
type globe int

func (n globe) vertices() int { return int(n*(n/2-1) + 2) }

// vertex takes a parallel from 0, the top pole, to n/2, and any meridian from −n on.
func (n globe) vertex(parallel, meridian int) uint32 {
	switch parallel {
	case 0:
		return uint32(n.vertices() - 2)
	case int(n) / 2:
		return uint32(n.vertices() - 1)
	}
	return uint32((parallel-1)*int(n) + (meridian+int(n))%int(n))
}

// face is the one below a parallel and after a meridian, with its corners named by vertex.
func (n globe) face(parallel, meridian int, vertex func(parallel, meridian int) uint32) []uint32 {
	corners := []uint32{vertex(parallel, meridian), vertex(parallel+1, meridian)}
	if parallel+1 < int(n)/2 {
		corners = append(corners, vertex(parallel+1, meridian+1))
	}
	if parallel > 0 {
		corners = append(corners, vertex(parallel, meridian+1))
	}
	return corners
}

// shellTemplates are made when first needed, by the number of steps in a quarter turn.
var shellTemplates = func() (all [maxMeridians/4 + 1]func() *template) {
	for steps := range all {
		all[steps] = sync.OnceValue(func() *template { return shellTemplate(globe(4 * steps)) })
	}
	return all
}()

func shellTemplate(n globe) *template {
	var faces [][]uint32
	for i := range int(n * n / 2) {
		faces = append(faces, n.face(i/int(n), i%int(n), n.vertex))
	}
	t := newTemplate(faces, n.vertices())
	for mirrors := range uint(8) {
		n.addOctant(&t.octants, mirrors)
	}
	o := &t.octants
	o.A, o.B, o.C = simd.Table(o.A), simd.Table(o.B), simd.Table(o.C)
	return t
}

// addOctant appends the first octant's triangles, mirrored in x, y and z as the three bits say.
func (n globe) addOctant(m *mesh.Mesh, mirrors uint) {
	half, quarter := int(n)/2, int(n)/4
	mirrored := func(parallel, meridian int) uint32 {
		if mirrors&1 != 0 {
			meridian = half - meridian
		}
		if mirrors&2 != 0 {
			meridian = -meridian
		}
		if mirrors&4 != 0 {
			parallel = half - parallel
		}
		return n.vertex(parallel, meridian)
	}
	for i := range quarter * quarter {
		corners := n.face(i/quarter, i%quarter, mirrored)
		for k := 2; k < len(corners); k++ {
			b, c := corners[k-1], corners[k]
			if bits.OnesCount(mirrors)%2 == 1 {
				b, c = c, b
			}
			m.A, m.B, m.C = append(m.A, corners[0]), append(m.B, b), append(m.C, c)
		}
	}
}
