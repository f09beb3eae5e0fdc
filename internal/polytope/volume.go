package polytope

import (
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
)

// Measurer finds the volumes of shells, without making their faces. The zero value is
// ready for one goroutine.
type Measurer struct {
	globe  simd.Globe
	planes simd.Cuts
	rims   simd.Rims
	cutOff []float32
}

// Volume is that of the part of a shell inside up to [simd.MaxRims] planes. None may cut off a pole.
func (m *Measurer) Volume(shell Profile, planes []simd.Plane) float32 {
	volume := shell.volume()
	if len(planes) == 0 {
		return volume
	}
	g, c, r, n := &m.globe, &m.planes, &m.rims, len(planes)
	g.Cos, g.Sin = shell.unfold(simd.Table(g.Cos), simd.Table(g.Sin))
	c.Resize(2 * n)
	for k := range 2 * n {
		plane := &planes[k%n]
		c.X[k], c.Y[k], c.Z[k], c.Offset[k] = plane.Normal.X, plane.Normal.Y, plane.Normal.Z, plane.Offset
	}
	m.cutOff, r.Sides, r.Moments = simd.Resize(m.cutOff, n), simd.Resize(r.Sides, n), simd.Resize(r.Moments, n)
	r.Table = simd.Resize(r.Table, (2*len(g.Cos)+1)*simd.RimRow)

	simd.TraceRims(r, c, g)
	simd.CutVolumes(m.cutOff, r, c, int(slices.Max(r.Sides)))
	for _, part := range m.cutOff {
		volume -= part
	}
	return volume
}

// volume takes the shell as a stack of frustums, whose ends are its section at different scales.
func (p Profile) volume() float32 {
	var section, stack float32
	for k := range len(p) - 1 {
		r0, z0 := p.corner(k)
		r1, z1 := p.corner(k + 1)
		section += float32(r0*z1) - float32(r1*z0)
		stack += float32((z1 - z0) * (float32(r0*r0) + float32(r0*r1) + float32(r1*r1)))
	}
	return float32(section * stack * (4.0 / 3))
}
