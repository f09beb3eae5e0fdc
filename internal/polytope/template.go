package polytope

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// template is what all unclipped bodies of one kind share. It never changes.
type template struct {
	solid
	triangles mesh.Mesh
	polygons  Polygons
	// A shell has meridians, and the Wraps of its [simd.Grid].
	meridians globe
	wraps     []uint32
}

func newTemplate(faces [][]uint32, vertices int) *template {
	t := &template{solid: newSolid(faces, vertices)}
	same := make([]uint32, vertices)
	for v := range same {
		same[v] = uint32(v)
	}
	t.fan(&t.triangles, t.faces, same)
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

// vertex takes a parallel from 0, the top pole, to n/2, and a meridian from 0 to n.
func (n globe) vertex(parallel, meridian int) uint32 {
	switch parallel {
	case 0:
		return uint32(n.vertices() - 2)
	case int(n) / 2:
		return uint32(n.vertices() - 1)
	}
	return uint32((parallel-1)*int(n) + meridian%int(n))
}

// face is the one below a parallel and after a meridian.
func (n globe) face(parallel, meridian int) []uint32 {
	corners := []uint32{n.vertex(parallel, meridian), n.vertex(parallel+1, meridian)}
	if parallel+1 < int(n)/2 {
		corners = append(corners, n.vertex(parallel+1, meridian+1))
	}
	if parallel > 0 {
		corners = append(corners, n.vertex(parallel, meridian+1))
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
		faces = append(faces, n.face(i/int(n), i%int(n)))
	}
	t := newTemplate(faces, n.vertices())
	t.meridians, t.wraps = n, simd.Resize(t.wraps, len(faces))
	for last := int(n) - 1; last < len(faces); last += int(n) {
		t.wraps[last] = math.MaxUint32
	}
	return t
}
