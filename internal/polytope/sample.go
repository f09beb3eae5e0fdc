package polytope

import (
	"math"
	"math/bits"

	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Sampling says how to spread points over a surface.
type Sampling struct {
	Density   float32 // points per unit of area
	Roughness float32 // σ of each point's shift along its normal
	Seed      uint64
}

// Sampler spreads points over surfaces. They lie at equal steps along the faces' cumulative area from a random start, so every
// whole face gets its share to within one point, and on average exactly, however small the surface or its faces are.
type Sampler struct {
	// Points are the present batch, with unit normals, as offsets from a shell's centre or a mesh's Origin.
	Points simd.SurfacePoints

	triangles simd.Triangles
	shell     simd.Shell
	squares   simd.Squares
	rest      simd.SurfacePoints // the room in Points after those on the shell

	onTriangles, onShell, onCaps walk
	// unposed counts the Points that are still in a shell's cube.
	unposed int
}

// sampleBatch keeps a batch in the first-level cache.
const sampleBatch = 1024

// StartMesh takes a new surface.
func (s *Sampler) StartMesh(m *mesh.Mesh, how Sampling) {
	t := &s.triangles
	// These copy only a mesh that clast did not make.
	t.Vertices.X, t.Vertices.Y, t.Vertices.Z = simd.Table(m.X), simd.Table(m.Y), simd.Table(m.Z)
	t.A, t.B, t.C = simd.Table(m.A), simd.Table(m.B), simd.Table(m.C)
	simd.TriangleAreas(s.onTriangles.resize(len(t.A)), t, how.Density)
	s.onTriangles.begin(random.Seed(how.Seed), how.Roughness)
	s.shell.Profile, s.onShell.left, s.onCaps.left = nil, 0, 0
}

// StartShell takes that of a posed polytope with a shell. It needs no mesh: points
// are spread over the whole shell and over a square of each plane, and those that are on the polytope are kept.
func (s *Sampler) StartShell(p *Polytope, pose *simd.Pose, how Sampling) {
	shell, steps, key := &s.shell, len(p.Shell)-1, random.Seed(how.Seed)
	shell.Profile, shell.Planes, shell.Pose.X, shell.Pose.Y, shell.Pose.Z = simd.Table(p.Shell), append(shell.Planes[:0], p.Planes...), pose.X, pose.Y, pose.Z
	shell.Shrink, shell.PerBand = simd.Table(simd.Resize(shell.Shrink, steps*steps)), 1<<19/uint32(steps)+1
	simd.OctantAreas(s.onShell.resize(steps*steps), shell, 8*how.Density)
	if s.onTriangles.left, s.onCaps.left = 0, 0; len(p.Planes) > 0 {
		q := &s.squares
		for _, v := range [...]*simd.Vecs{&q.Corner, &q.Along, &q.Across, &q.Normal} {
			if len(v.X) != len(p.Planes) {
				v.Resize(simd.ShortTable)
				v.Resize(len(p.Planes))
			}
		}
		shell.Edges, shell.Bound = p.Shell.appendEdges(shell.Edges[:0]), p.Shell.bound()
		simd.FrameCaps(s.onCaps.resize(len(p.Planes)), q, shell, how.Density)
		s.onCaps.begin(key.With(1), how.Roughness)
	}
	s.onShell.begin(key, how.Roughness)
}

// Done reports whether the last batch has been drawn.
func (s *Sampler) Done() bool { return s.onTriangles.left|s.onShell.left|s.onCaps.left == 0 }

// Draw begins the next batch of Points, which may be empty.
func (s *Sampler) Draw() {
	p := &s.Points
	s.onShell.measure()
	s.onCaps.measure()
	s.onTriangles.measure()
	s.unposed = 0
	if p.Faces == nil {
		p.At.Resize(sampleBatch)
		p.Normal.Resize(sampleBatch)
		p.Faces = simd.Resize(p.Faces, sampleBatch)
	}
	if n := min(s.onTriangles.left, sampleBatch); len(s.shell.Profile) == 0 {
		p.Slice(p, 0, n)
		simd.SampleTriangles(p, n, &s.onTriangles.Walk, &s.triangles)
		s.onTriangles.advance(n)
		return
	}
	onShell := min(s.onShell.left, sampleBatch)
	onCaps := min(s.onCaps.left, sampleBatch-onShell)
	p.Slice(p, 0, onShell)
	simd.SampleShell(p, onShell, &s.onShell.Walk, &s.shell)
	kept := onShell
	if len(s.shell.Planes) > 0 {
		kept = simd.PackWithin(p, onShell, &s.shell)
	}
	if onCaps > 0 {
		s.rest.Slice(p, kept, kept+onCaps)
		kept += simd.SampleCaps(&s.rest, onCaps, &s.onCaps.Walk, &s.shell, &s.squares)
		s.onCaps.advance(onCaps)
	}
	p.Slice(p, 0, kept)
	s.onShell.advance(onShell)
	s.onShell.Seed += uint32(onCaps) // so that the next batch has another roughness
	s.unposed = kept
}

// Pose finishes the batch. It waits on Draw, so several samplers best take each step in turns.
func (s *Sampler) Pose() {
	simd.PoseSamples(&s.Points, s.unposed, &s.onShell.Walk, &s.shell.Pose)
}

// walk is a [simd.Walk] with so many points left, or −1 until it is measured.
type walk struct {
	simd.Walk
	areas []float32
	left  int
}

var strides = func() (powers [32]uint32) {
	for i := range powers {
		powers[i] = 1 << (31 - i)
	}
	return powers
}()

// resize gives room for the areas of n faces, in points.
func (w *walk) resize(n int) []float32 {
	w.areas = simd.Resize(w.areas, n)
	return w.areas
}

func (w *walk) begin(key random.Key, roughness float32) {
	const steps = 1 << 20
	w.From, w.Seed, w.Roughness, w.left = (float32(key>>44)+0.5)/steps, uint32(key), roughness, -1
}

// measure adds up the areas. It is apart from begin so that a flight of samplers does not wait for them.
func (w *walk) measure() {
	if w.left >= 0 {
		return
	}
	halvings := bits.Len(uint(max(len(w.areas)-1, 0)))
	w.Strides, w.Before = strides[len(strides)-halvings:], simd.Table(simd.Resize(w.Before, 1<<halvings))
	sum, before := 0.0, w.Before[:len(w.areas)]
	for i, area := range w.areas {
		before[i] = float32(sum)
		sum += float64(area)
	}
	for i := len(w.areas); i < len(w.Before); i++ {
		w.Before[i] = simd.Miss
	}
	w.left = int(math.Ceil(sum - float64(w.From)))
}

func (w *walk) advance(n int) { w.left, w.From, w.Seed = w.left-n, w.From+float32(n), w.Seed+uint32(n) }
