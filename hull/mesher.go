package hull

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// relativeSlack is the distance, as a share of a body's longest half axis, within which a vertex
// counts as lying on a plane. It is some thirty times the rounding error of a float32.
const relativeSlack = 4e-6

// Mesher makes the meshes of posed polytopes. A mesh is valid until the next call, and must not be
// changed, since unclipped bodies share their triangles.
type Mesher struct {
	shells   [MaxMeridians/4 + 1]*template
	cube     *template
	surfaces map[*mesh.Mesh]*template

	cos, sin []float32
	spaces   []simd.HalfSpace
	clipper

	packed, mesh mesh.Mesh
}

// Build gives the closed, outward-wound mesh of a polytope, about the middle of its cube. The mesh is
// empty if the planes leave nothing of the body.
func (m *Mesher) Build(p *mesh.Polytope, pose mesh.Pose) *mesh.Mesh {
	axes := simd.Pose{X: simd.Vec(pose.X), Y: simd.Vec(pose.Y), Z: simd.Vec(pose.Z)}
	t := m.templateOf(p)
	if len(t.mesh.X) == 0 {
		m.placeShell(p.Shell, &axes)
	} else {
		m.Vertices.Resize(len(t.mesh.X))
		simd.Transform(&m.Vertices, &simd.Vecs{X: t.mesh.X, Y: t.mesh.Y, Z: t.mesh.Z}, &axes)
	}
	m.reset(t.quads)
	m.Slack = float32(relativeSlack * sqrt(max(pose.X.Dot(pose.X), pose.Y.Dot(pose.Y), pose.Z.Dot(pose.Z))))
	m.mesh = mesh.Mesh{X: m.Vertices.X, Y: m.Vertices.Y, Z: m.Vertices.Z, A: t.mesh.A, B: t.mesh.B, C: t.mesh.C}
	if p.Surface != nil || len(p.Planes) == 0 {
		return &m.mesh
	}

	dual := pose.Dual()
	m.spaces = m.spaces[:0]
	for _, plane := range p.Planes {
		m.spaces = append(m.spaces, halfSpace(dual.Apply(plane.Normal), plane.Offset))
	}
	return m.clipAll()
}

// Cut clips the last mesh by one more plane, given where the posed body is.
func (m *Mesher) Cut(plane mesh.Plane) *mesh.Mesh {
	m.spaces = append(m.spaces[:0], halfSpace(plane.Normal, plane.Offset))
	return m.clipAll()
}

func (m *Mesher) clipAll() *mesh.Mesh {
	changed := false
	for spaces := range slices.Chunk(m.spaces, maxSpaces) {
		changed = m.clip(spaces) || changed
	}
	if changed {
		m.pack()
	}
	return &m.mesh
}

func halfSpace(normal mesh.Vec, offset float32) simd.HalfSpace {
	k := 1 / sqrt(normal.Dot(normal))
	return simd.HalfSpace{Normal: simd.Vec(normal.Scale(k)), Offset: offset * k}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func (m *Mesher) templateOf(p *mesh.Polytope) *template {
	switch steps := len(p.Shell) - 1; {
	case p.Surface != nil:
		if m.surfaces == nil {
			m.surfaces = map[*mesh.Mesh]*template{}
		}
		if m.surfaces[p.Surface] == nil {
			m.surfaces[p.Surface] = surfaceTemplate(p.Surface)
		}
		return m.surfaces[p.Surface]
	case steps > 0:
		if m.shells[steps] == nil {
			m.shells[steps] = shellTemplate(4 * steps)
		}
		return m.shells[steps]
	default:
		if m.cube == nil {
			m.cube = cubeTemplate()
		}
		return m.cube
	}
}

func (m *Mesher) placeShell(profile mesh.Profile, pose *simd.Pose) {
	steps := len(profile) - 1
	cos, sin := simd.Resize(m.cos, 4*steps), simd.Resize(m.sin, 4*steps)
	for k := range steps {
		x, y := profile.Corner(k)
		cos[k], cos[k+steps], cos[k+2*steps], cos[k+3*steps] = x, -y, -x, y
		sin[k], sin[k+steps], sin[k+2*steps], sin[k+3*steps] = y, x, -y, -x
	}
	m.cos, m.sin = cos, sin

	top := len(cos) * (len(cos)/2 - 1)
	m.Vertices.Resize(top + 2)
	simd.ShellRings(&m.Vertices, cos, sin, pose)
	m.Vertices.Set(top, pose.Z)
	m.Vertices.Set(top+1, simd.Vec(mesh.Vec(pose.Z).Scale(-1)))
}

// pack makes the mesh of the clipped solid, leaving out the vertices that have been cut off.
func (m *Mesher) pack() {
	n := len(m.codes)
	m.marks = simd.Resize(m.marks, n)
	names, from := m.marks[:n], simd.Vecs{X: m.Vertices.X[:n], Y: m.Vertices.Y[:n], Z: m.Vertices.Z[:n]}
	x, y, z := simd.Resize(m.packed.X, n)[:n], simd.Resize(m.packed.Y, n)[:n], simd.Resize(m.packed.Z, n)[:n]
	next := uint32(0)
	for v, code := range m.codes {
		x[next], y[next], z[next], names[v] = from.X[v], from.Y[v], from.Z[v], next
		next += oneIf(code == 0)
	}
	m.packed.X, m.packed.Y, m.packed.Z = x[:next], y[:next], z[:next]
	m.triangulate(&m.packed, names)
	m.mesh = m.packed
}
