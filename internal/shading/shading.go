// Package shading gives a mesh the normals with which it looks curved, but for its sharp edges.
package shading

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Smooth is the crease of a mesh that has no sharp edge.
const Smooth = 180

// Mesh has a unit normal for each vertex. A vertex on a sharp edge is there once for each side.
type Mesh struct {
	mesh.Mesh
	Normals []mesh.Vec
}

// Shader shades meshes, one at a time. The zero value is ready for one goroutine, and allocates only
// while its buffers grow.
type Shader struct {
	out, split Mesh
	faces      []face

	// Corner 3t + k is the kth of triangle t, and stands for the edge that leaves it too.
	corners []corner
	first   []int32  // by vertex, the head of the list of its corners
	numbers []uint32 // by corner, its vertex in the shaded mesh
}

type face struct{ weighted, unit mesh.Vec } // its normal, twice as long as its area and of length 1

type corner struct {
	vertex, to uint32 // the ends of its edge
	sibling    int32  // another at the same vertex
	// around is the next corner round the vertex, unless a sharp edge lies between them.
	around   int32
	followed bool // it is some corner's around
}

const (
	none       = -1
	unnumbered = math.MaxUint32
)

// Shade gives m with normals, valid until the next call or until m changes. An edge is sharp if the surface bends
// there by more than crease degrees. A normal is the mean, by area, over the triangles between two sharp edges.
func (s *Shader) Shade(m *mesh.Mesh, crease float64) *Mesh {
	s.faces = simd.Resize(s.faces, len(m.A))
	for t := range s.faces {
		a := m.Vertex(m.A[t])
		s.faces[t].weighted = m.Vertex(m.B[t]).Sub(a).Cross(m.Vertex(m.C[t]).Sub(a))
	}
	if crease >= Smooth {
		return s.smooth(m)
	}
	s.listCorners(m)
	_, cos := exact.SincosDeg(crease)
	s.joinAcrossSoftEdges(float32(cos))
	return s.splitVertices(m)
}

func (s *Shader) smooth(m *mesh.Mesh) *Mesh {
	normals := simd.Resize(s.out.Normals, len(m.X))
	clear(normals)
	for t := range s.faces {
		n, a, b, c := s.faces[t].weighted, &normals[m.A[t]], &normals[m.B[t]], &normals[m.C[t]]
		*a, *b, *c = a.Add(n), b.Add(n), c.Add(n)
	}
	for v, sum := range normals {
		normals[v] = Unit(sum)
	}
	s.out = Mesh{*m, normals}
	return &s.out
}

func (s *Shader) listCorners(m *mesh.Mesh) {
	s.corners, s.first = simd.Resize(s.corners, 3*len(m.A)), simd.Resize(s.first, len(m.X))
	for v := range s.first {
		s.first[v] = none
	}
	for t := range s.faces {
		s.faces[t].unit = Unit(s.faces[t].weighted)
		ends := [4]uint32{m.A[t], m.B[t], m.C[t], m.A[t]}
		for k, v := range ends[:3] {
			c := &s.corners[3*t+k]
			c.vertex, c.to, c.sibling, c.around, c.followed = v, ends[k+1], s.first[v], none, false
			s.first[v] = int32(3*t + k)
		}
	}
}

func (s *Shader) joinAcrossSoftEdges(cosCrease float32) {
	corners := s.corners
	for i := range corners {
		c := &corners[i]
		if c.vertex > c.to { // each edge is taken from one of its sides
			continue
		}
		twin := s.first[c.to]
		for twin != none && corners[twin].to != c.vertex {
			twin = corners[twin].sibling
		}
		if twin != none && s.faces[i/3].unit.Dot(s.faces[twin/3].unit) > cosCrease {
			c.around, corners[twin].around = nextInTriangle(twin), nextInTriangle(int32(i))
			corners[c.around].followed, corners[corners[twin].around].followed = true, true
		}
	}
}

func nextInTriangle(corner int32) int32 { return corner + [3]int32{1, 1, -2}[uint32(corner)%3] }

// splitVertices makes a vertex of each fan of corners: first of those that begin at a sharp edge, then of the full circles.
func (s *Shader) splitVertices(m *mesh.Mesh) *Mesh {
	out := &s.split
	out.Origin, out.X, out.Y, out.Z, out.Normals = m.Origin, out.X[:0], out.Y[:0], out.Z[:0], out.Normals[:0]
	numbers := simd.Resize(s.numbers, len(s.corners))
	for i := range numbers {
		numbers[i] = unnumbered
	}
	addFan := func(start int) {
		var sum mesh.Vec
		for i := int32(start); i != none && numbers[i] == unnumbered; i = s.corners[i].around {
			numbers[i], sum = uint32(len(out.X)), sum.Add(s.faces[i/3].weighted)
		}
		v := s.corners[start].vertex
		out.X, out.Y, out.Z, out.Normals = append(out.X, m.X[v]), append(out.Y, m.Y[v]), append(out.Z, m.Z[v]), append(out.Normals, Unit(sum))
	}
	for i := range s.corners {
		if !s.corners[i].followed {
			addFan(i)
		}
	}
	for i := range numbers {
		if numbers[i] == unnumbered {
			addFan(i)
		}
	}
	s.numbers, out.A, out.B, out.C = numbers, simd.Resize(out.A, len(m.A)), simd.Resize(out.B, len(m.A)), simd.Resize(out.C, len(m.A))
	for t := range out.A {
		out.A[t], out.B[t], out.C[t] = numbers[3*t], numbers[3*t+1], numbers[3*t+2]
	}
	return out
}

// Unit gives a normal the length 1. One without a direction points up.
func Unit(v mesh.Vec) mesh.Vec {
	// The square of a sliver's area is too small for a float32.
	x, y, z := float64(v.X), float64(v.Y), float64(v.Z)
	square := float64(x*x) + float64(y*y) + float64(z*z)
	if square == 0 {
		return mesh.Vec{Z: 1}
	}
	k := 1 / math.Sqrt(square)
	return mesh.Vec{X: float32(x * k), Y: float32(y * k), Z: float32(z * k)}
}
