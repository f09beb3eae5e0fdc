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

	planes             []simd.Plane // the body's own, posed
	cos, sin           []float32
	faces              []uint32 // those that the planes have left
	renamed            []uint32 // new numbers for the vertices
	left               simd.Vecs
	grid               simd.Grid
	packed, mesh       mesh.Mesh
	cutFaces, polygons Polygons
}

// Build is Start and then Mesh.
func (m *Mesher) Build(p *Polytope, pose simd.Pose) *mesh.Mesh {
	m.Start(p, &pose)
	return m.Mesh()
}

// Start takes a new body: a polytope, posed about the middle of its cube.
func (m *Mesher) Start(p *Polytope, pose *simd.Pose) {
	m.startUncut(p, pose)
	m.cutByOwnPlanes()
}

// StartWithin takes the part of a body that is inside one more plane, given where the body is posed.
// That plane cuts first, which spares the cuts that it would have thrown away.
func (m *Mesher) StartWithin(p *Polytope, pose *simd.Pose, plane simd.Plane) {
	m.startUncut(p, pose)
	m.Cut(plane)
	m.cutByOwnPlanes()
}

func (m *Mesher) startUncut(p *Polytope, pose *simd.Pose) {
	m.posePlanes(p, pose)
	switch {
	case p.Surface != nil:
		m.poseSurface(p.Surface, pose)
	case len(p.Shell) > 0:
		m.poseShell(p.Shell, pose)
	default:
		m.poseSurface(&cube, pose)
	}
	m.solid = &m.template.solid
	m.slack = float32(relativeSlack * sqrt(max(pose.X.Dot(pose.X), pose.Y.Dot(pose.Y), pose.Z.Dot(pose.Z))))
}

// posePlanes makes all of a body's ready at once, so that no cut waits for a square root.
func (m *Mesher) posePlanes(p *Polytope, pose *simd.Pose) {
	if m.planes = m.planes[:0]; p.Surface != nil || len(p.Planes) == 0 {
		return
	}
	x, y, z := pose.DualAxes()
	m.planes = simd.Resize(m.planes, len(p.Planes))
	for i := range m.planes {
		n := &p.Planes[i].Normal
		normalise(&m.planes[i], x.Scale(n.X).Add(y.Scale(n.Y)).Add(z.Scale(n.Z)), p.Planes[i].Offset)
	}
}

func normalise(dst *simd.Plane, normal simd.Vec, offset float32) {
	k := 1 / normal.Length()
	dst.Normal.X, dst.Normal.Y, dst.Normal.Z, dst.Offset = float32(normal.X*k), float32(normal.Y*k), float32(normal.Z*k), float32(offset*k)
}

func (m *Mesher) cutByOwnPlanes() {
	for i := range m.planes {
		m.clip(&m.planes[i])
	}
}

// Cut clips the body by one more plane, given where the body is posed.
func (m *Mesher) Cut(plane simd.Plane) {
	normalise(&plane, plane.Normal, plane.Offset)
	m.clip(&plane)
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
	if !m.isCut() {
		whole, v, t := &m.mesh, &m.vertices, &m.template.triangles
		whole.Origin, whole.X, whole.Y, whole.Z, whole.A, whole.B, whole.C = [3]float64{}, v.X, v.Y, v.Z, t.A, t.B, t.C
		return whole
	}
	p, points, cut := &m.packed, m.Vertices(), m.solid.faces
	p.Origin, p.X, p.Y, p.Z, p.A, p.B, p.C = [3]float64{}, points.X, points.Y, points.Z, p.A[:0], p.B[:0], p.C[:0]
	if m.template.meridians > 0 {
		m.addUncutFaces(p)
		// A face that a plane has cut or made holds an edge that the template lacks.
		m.faces = simd.Resize(m.faces, len(cut))
		cut = m.faces[:simd.PackFrom(m.faces, cut, uint32(len(m.template.edges)))]
	}
	m.faces = m.survivors(m.faces, cut)
	m.solid.fan(p, m.faces, m.renamed)
	return p
}

// addUncutFaces gives p the triangles of a shell's faces that no plane has touched.
func (m *Mesher) addUncutFaces(p *mesh.Mesh) {
	g, width, faces := &m.grid, int(m.template.meridians), len(m.template.faces)
	g.Width, g.Wraps, g.Numbers = width, m.template.wraps, simd.Resize(g.Numbers, faces+2*width+1)
	poles := faces - width
	copy(g.Numbers[2*width:], m.renamed[:poles])
	fill(g.Numbers[width:][:width], m.renamed[poles])
	fill(g.Numbers[faces+width:][:width], m.renamed[poles+1])

	a, b, c := simd.Resize(p.A, 2*faces), simd.Resize(p.B, 2*faces), simd.Resize(p.C, 2*faces)
	n := simd.PackUncut(a, b, c, g, 0)
	n += simd.PackUncut(a[n:], b[n:], c[n:], g, math.MaxUint32)
	p.A, p.B, p.C = a[:n], b[:n], c[:n]
}

func fill(dst []uint32, value uint32) {
	for i := range dst {
		dst[i] = value
	}
}

// Vertices gives those that the planes have left. If they have cut any off, it numbers them anew in m.renamed.
func (m *Mesher) Vertices() *simd.Vecs {
	if !m.isCut() {
		return &m.vertices
	}
	m.renamed = simd.Resize(m.renamed, len(m.depths))
	m.left.Resize(len(m.depths))
	m.left.Resize(simd.PackVertices(&m.left, m.renamed, &m.vertices, m.depths))
	return &m.left
}

// Support is the body's vertex that lies furthest in a direction.
func (m *Mesher) Support(direction simd.Vec) (furthest simd.Vec) {
	most, left := float32(-Miss), m.Vertices()
	for v := range left.X {
		if along := left.At(v).Dot(direction); along > most {
			furthest, most = left.At(v), along
		}
	}
	return furthest
}

// Polygons gives the body's faces, not cut into triangles.
func (m *Mesher) Polygons() *Polygons {
	faces := &m.template.polygons
	if m.isCut() {
		faces, m.faces = &m.cutFaces, m.survivors(m.faces, m.solid.faces)
		m.solid.listCorners(faces, m.faces)
	}
	m.polygons = Polygons{X: m.vertices.X, Y: m.vertices.Y, Z: m.vertices.Z, Corners: faces.Corners, Ends: faces.Ends}
	return &m.polygons
}
