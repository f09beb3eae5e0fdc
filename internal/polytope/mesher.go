package polytope

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// relativeSlack is the distance, as a share of a body's longest half axis, that a plane keeps from
// every vertex. It is some sixty times the rounding error of a float32.
const relativeSlack = 4e-6

// Mesher makes the meshes of posed polytopes, one at a time. What it returns is valid until its next
// call, and must not be changed, since unclipped bodies share their triangles.
type Mesher struct {
	surfaces map[*mesh.Mesh]*template

	template *template
	clipper
	planes []simd.Plane // those that cut the body, where it is posed

	cos, sin               []float32
	faces, kept            []uint32 // those that the planes have left
	renamed, identity      []uint32 // new numbers for the vertices
	left                   simd.Vecs
	packed, withCaps, mesh mesh.Mesh
	surface                Surface
	cutFaces, polygons     Polygons
}

// Build is Start and then Mesh.
func (m *Mesher) Build(p *Polytope, pose simd.Pose) *mesh.Mesh {
	m.Start(p, pose)
	return m.Mesh()
}

// Start takes a new body: a polytope, posed about the middle of its cube.
func (m *Mesher) Start(p *Polytope, pose simd.Pose) {
	switch {
	case p.Surface != nil:
		m.poseSurface(p.Surface, &pose)
	case len(p.Shell) > 0:
		m.poseShell(p.Shell, &pose)
	default:
		m.poseSurface(&cube, &pose)
	}
	m.reset(&m.template.solid)
	m.planes = m.planes[:0]
	m.slack = float32(relativeSlack * sqrt(max(pose.X.Dot(pose.X), pose.Y.Dot(pose.Y), pose.Z.Dot(pose.Z))))
	if p.Surface == nil && len(p.Planes) > 0 {
		dual := pose.Dual()
		for _, plane := range p.Planes {
			m.Cut(simd.Plane{Normal: dual.Apply(plane.Normal), Offset: plane.Offset})
		}
	}
}

// Cut clips the body by one more plane, given where the body is posed.
func (m *Mesher) Cut(plane simd.Plane) {
	k := 1 / plane.Normal.Length()
	plane = simd.Plane{Normal: plane.Normal.Scale(k), Offset: plane.Offset * k}
	if m.clip(&plane) {
		m.planes = append(m.planes, simd.Plane{Normal: plane.Normal, Offset: plane.Offset + m.slack})
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func (m *Mesher) poseSurface(surface *mesh.Mesh, pose *simd.Pose) {
	if m.template = m.surfaces[surface]; m.template == nil {
		if m.surfaces == nil {
			m.surfaces = map[*mesh.Mesh]*template{}
		}
		m.template = surfaceTemplate(surface)
		m.surfaces[surface] = m.template
	}
	v := &m.vertices
	v.Resize(len(surface.X))
	copy(v.X, surface.X)
	copy(v.Y, surface.Y)
	copy(v.Z, surface.Z)
	simd.Transform(v, pose)
}

func (m *Mesher) poseShell(profile Profile, pose *simd.Pose) {
	steps := len(profile) - 1
	m.template = shellTemplates[steps]()
	m.cos, m.sin = profile.unfold(m.cos, m.sin)

	n := globe(4 * steps).vertices()
	m.vertices.Resize(n)
	simd.ShellRings(&m.vertices, m.cos, m.sin, pose)
	m.vertices.Set(n-2, pose.Z)
	m.vertices.Set(n-1, pose.Z.Scale(-1))
}

// Mesh gives the body's closed, outward-wound mesh, which is empty if the planes have left nothing.
func (m *Mesher) Mesh() *mesh.Mesh {
	if len(m.planes) == 0 {
		m.join(&m.mesh, &m.template.triangles)
		return &m.mesh
	}
	p, points := &m.packed, m.Vertices()
	*p = mesh.Mesh{X: points.X, Y: points.Y, Z: points.Z, A: p.A[:0], B: p.B[:0], C: p.C[:0]}
	m.faces = m.survivors(m.faces, m.solid.faces)
	m.solid.fan(p, m.faces, m.renamed)
	return p
}

// Vertices gives those that the planes have left, and numbers them anew in m.renamed.
func (m *Mesher) Vertices() *simd.Vecs {
	m.renamed, m.kept = simd.Resize(m.renamed, len(m.states)), simd.Resize(m.kept, len(m.states))
	renamed, survivors, n := m.renamed[:len(m.states)], m.kept, uint32(0)
	for v, state := range m.states {
		renamed[v], survivors[n] = n, uint32(v)
		n += kept(state)
	}
	m.left.Resize(int(n))
	simd.Pick(&m.left, &m.vertices, survivors[:n])
	return &m.left
}

// Support is the body's vertex that lies furthest in a direction.
func (m *Mesher) Support(direction simd.Vec) (furthest simd.Vec) {
	most := float32(-Miss)
	for v, state := range m.states {
		if along := m.vertices.At(v).Dot(direction); state == simd.Kept && along > most {
			furthest, most = m.vertices.At(v), along
		}
	}
	return furthest
}

// Polygons gives the body's faces, not cut into triangles.
func (m *Mesher) Polygons() *Polygons {
	faces := &m.template.polygons
	if len(m.planes) > 0 {
		faces, m.faces = &m.cutFaces, m.survivors(m.faces, m.solid.faces)
		m.solid.listCorners(faces, m.faces)
	}
	m.polygons = Polygons{X: m.vertices.X, Y: m.vertices.Y, Z: m.vertices.Z, Corners: faces.Corners, Ends: faces.Ends}
	return &m.polygons
}

// join makes dst these triangles on the body's vertices.
func (m *Mesher) join(dst, triangles *mesh.Mesh) {
	dst.Origin, dst.X, dst.Y, dst.Z = [3]float64{}, m.vertices.X, m.vertices.Y, m.vertices.Z
	dst.A, dst.B, dst.C = triangles.A, triangles.B, triangles.C
}

// Surface gives the body's surface in the form that is quickest to sample. For a shell that is the
// whole shell, less what lies beyond the planes, and the caps that the planes leave.
func (m *Mesher) Surface() *Surface {
	s, octants := &m.surface, &m.template.octants
	s.Mirrored, s.Within = len(octants.A)/8, m.planes
	switch {
	case s.Mirrored == 0:
		s.Mesh, s.Within = *m.Mesh(), nil
	case len(m.planes) == 0:
		m.join(&s.Mesh, octants)
	default:
		all := &m.withCaps
		all.A, all.B, all.C = append(all.A[:0], octants.A...), append(all.B[:0], octants.B...), append(all.C[:0], octants.C...)
		m.faces, m.identity = m.survivors(m.faces, m.solid.faces[len(m.template.faces):]), extendIdentity(m.identity, len(m.states))
		m.solid.fan(all, m.faces, m.identity)
		m.join(&s.Mesh, all)
	}
	return s
}
