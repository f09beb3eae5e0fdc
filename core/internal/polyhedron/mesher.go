package polyhedron

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/delaunay"
	"github.com/clast-rocks/clast/internal/meshbuild"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Mesher makes the meshes of posed polyhedra, one at a time. What it returns is valid until its next call,
// and must not be changed.
type Mesher struct {
	vertices          simd.Vecs
	whole             mesh.Mesh
	longest, shortest float32 // of the half axes

	cut           mesh.Mesh
	depths, zeros []uint32 // as simd.Classify has them
	renamed       []uint32
	crossings     []crossing
	rim           []delaunay.Edge
	flat          []delaunay.Point
	filler        delaunay.Triangulator
	cap           []uint32
}

// crossing is an edge that passes through the plane of a cut.
type crossing struct{ inside, outside uint32 }

// Start takes a new body, and gives its mesh about the middle of its cube.
func (m *Mesher) Start(p *Polyhedron, pose *simd.Pose) *mesh.Mesh {
	v := &m.vertices
	v.Resize(p.Vertices())
	copy(v.X, p.vertices.X)
	copy(v.Y, p.vertices.Y)
	copy(v.Z, p.vertices.Z)
	simd.Transform(v, pose)
	p.join(&m.whole, v)
	x, y, z := pose.X.Length(), pose.Y.Length(), pose.Z.Length()
	m.longest, m.shortest = max(x, y, z), min(x, y, z)
	return &m.whole
}

// Above gives the closed mesh of what lies inside a plane whose normal points downward. That may be in several
// parts, or be empty.
func (m *Mesher) Above(plane simd.Plane) *mesh.Mesh {
	k := 1 / plane.Normal.Length()
	plane = simd.Plane{Normal: plane.Normal.Scale(k), Offset: float32(plane.Offset * k)}
	// A plane that is moved clear of every vertex makes no sliver, and needs no special case. Its steps are
	// small beside the body's thickness and the spacing of its vertices, and large beside rounding.
	slack := max(m.shortest*0.04/float32(max(len(m.vertices.X), 100)), float32(m.longest*4e-6))
	out := &m.cut
	meshbuild.Clear(out)
	m.depths, m.zeros = simd.Resize(m.depths, len(m.vertices.X)), simd.Resize(m.zeros, len(m.vertices.X))
	found := simd.Classify(m.depths, m.zeros, &m.vertices, &plane, slack)
	if !slices.ContainsFunc(m.depths, func(depth uint32) bool { return math.Float32frombits(depth) > slack }) { // at most, it touches the plane from below
		return out
	}
	for ; found == simd.TooNear; found = simd.Classify(m.depths, m.zeros, &m.vertices, &plane, slack) {
		plane.Offset += slack + slack
	}
	if found == 0 {
		return &m.whole
	}
	m.renamed = simd.Resize(m.renamed, len(m.depths))
	for v, depth := range m.depths {
		if m.renamed[v] = uint32(len(out.X)); int32(depth) > 0 {
			meshbuild.AddVertex(&m.cut, m.vertices.At(v))
		}
	}
	firstOnRim := uint32(len(out.X))
	m.trimFaces(firstOnRim)
	m.closeCut(&plane, firstOnRim)
	return out
}

// trimFaces adds what is left of each face, and lists the edges of the rim as the cap has them from above.
func (m *Mesher) trimFaces(firstOnRim uint32) {
	m.crossings, m.rim = m.crossings[:0], m.rim[:0]
	outside, renamed := func(v uint32) uint32 { return m.depths[v] >> 31 }, m.renamed
	for t, a := range m.whole.A {
		b, c := m.whole.B[t], m.whole.C[t]
		switch outside(a) + outside(b) + outside(c) {
		case 0:
			meshbuild.AddTriangle(&m.cut, renamed[a], renamed[b], renamed[c])
		case 1:
			for outside(c) == 0 {
				a, b, c = b, c, a
			}
			leaves, enters := m.cross(b, c), m.cross(a, c)
			meshbuild.AddTriangle(&m.cut, renamed[a], renamed[b], firstOnRim+leaves)
			meshbuild.AddTriangle(&m.cut, renamed[a], firstOnRim+leaves, firstOnRim+enters)
			m.rim = append(m.rim, delaunay.Edge{From: leaves, To: enters})
		case 2:
			for outside(a) != 0 {
				a, b, c = b, c, a
			}
			leaves, enters := m.cross(a, b), m.cross(a, c)
			meshbuild.AddTriangle(&m.cut, renamed[a], firstOnRim+leaves, firstOnRim+enters)
			m.rim = append(m.rim, delaunay.Edge{From: leaves, To: enters})
		}
	}
}

// cross numbers the crossing of an edge, which both of its faces ask for.
func (m *Mesher) cross(inside, outside uint32) uint32 {
	i := slices.Index(m.crossings, crossing{inside, outside})
	if i < 0 {
		i, m.crossings = len(m.crossings), append(m.crossings, crossing{inside, outside})
	}
	return uint32(i)
}

func (m *Mesher) closeCut(plane *simd.Plane, firstOnRim uint32) {
	m.flat = m.flat[:0]
	for _, edge := range m.crossings {
		from := m.vertices.At(int(edge.inside))
		along := m.vertices.At(int(edge.outside)).Sub(from)
		p := from.Add(along.Scale((plane.Offset - plane.Normal.Dot(from)) / plane.Normal.Dot(along)))
		meshbuild.AddVertex(&m.cut, p)
		m.flat = append(m.flat, delaunay.Point{X: float64(p.X), Y: float64(p.Y)})
	}
	m.cap = m.filler.Fill(m.cap[:0], m.flat, m.rim)
	for i := 0; i < len(m.cap); i += 3 {
		meshbuild.AddTriangle(&m.cut, firstOnRim+m.cap[i], firstOnRim+m.cap[i+2], firstOnRim+m.cap[i+1])
	}
}
