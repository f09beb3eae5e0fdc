package render

import (
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Smooth is the crease of a mesh that has no sharp edge.
const Smooth = 180

// normals finds the normals with which a mesh is shaded. That of a triangle's corner is the mean, by
// area, over the triangles that meet there and that lean from it by less than the crease.
type normals struct {
	smooth bool
	// means has each vertex's normal, if the mesh is smooth.
	means []space.Vec

	cosCrease float64
	faces     []face
	// The corners at a vertex are a linked list: corner k is of face k/3, and −1 is the end.
	first, next []int32
}

type face struct {
	normal space.Vec
	area   float64
}

func (n *normals) reset(m *mesh.Mesh, vertices []space.Vec, crease float64) {
	if n.smooth = crease >= Smooth; n.smooth {
		n.average(m, vertices)
		return
	}
	_, n.cosCrease = exact.SincosDeg(crease)
	n.faces, n.first, n.next = n.faces[:0], simd.Resize(n.first, len(vertices)), n.next[:0]
	for v := range n.first {
		n.first[v] = -1
	}
	for i := range m.A {
		normal := space.Normal(vertices[m.A[i]], vertices[m.B[i]], vertices[m.C[i]])
		n.faces = append(n.faces, face{unit(normal), normal.Length()})
		for _, v := range [3]uint32{m.A[i], m.B[i], m.C[i]} {
			n.next = append(n.next, n.first[v])
			n.first[v] = int32(len(n.next) - 1)
		}
	}
}

func (n *normals) average(m *mesh.Mesh, vertices []space.Vec) {
	n.means = simd.Resize(n.means, len(vertices))
	clear(n.means)
	for i, a := range m.A {
		b, c := m.B[i], m.C[i]
		normal := space.Normal(vertices[a], vertices[b], vertices[c])
		n.means[a], n.means[b], n.means[c] = n.means[a].Add(normal), n.means[b].Add(normal), n.means[c].Add(normal)
	}
	for v, sum := range n.means {
		n.means[v] = unit(sum)
	}
}

// at is the normal of a triangle at one of its vertices.
func (n *normals) at(triangle int, vertex uint32) space.Vec {
	if n.smooth {
		return n.means[vertex]
	}
	var sum space.Vec
	own := n.faces[triangle].normal
	for k := n.first[vertex]; k >= 0; k = n.next[k] {
		if f := &n.faces[k/3]; int(k/3) == triangle || f.normal.Dot(own) > n.cosCrease {
			sum = sum.Add(f.normal.Scale(f.area))
		}
	}
	return unit(sum)
}

// unit leaves the zero vector as it is.
func unit(v space.Vec) space.Vec { return v.Scale(1 / (v.Length() + 1e-300)) }
