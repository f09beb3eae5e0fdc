package pixelart

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// surface lists what the rays met, in the order of the pixels.
type surface struct {
	points  simd.Vecs // in the body's own coordinates, from −1 to 1
	normals simd.Vecs // in the world
	light   []float32 // the cosine between normal and sun
	worn    simd.Worn
}

func (f *surface) reset(body []Span) {
	n := 0
	for _, span := range body {
		n += int(span.Max - span.Min)
	}
	f.points.Resize(n)
	f.normals.Resize(n)
	f.light = simd.Resize(f.light, n)
}

// illuminate finds the normal and the light at each point.
func (m *maker) illuminate(sun simd.Vec) {
	f, s := &m.surface, &m.stone
	f.worn = simd.Worn{
		Sharpness: s.sharpness, Sun: sun, Facets: f.worn.Facets[:0], Lumps: f.worn.Lumps[:0],
		Turn: s.dual,
	}
	w := &f.worn
	if len(s.polytope.Shell) > 0 {
		below, above := max(3-s.exponent, 0), max(s.exponent-3, 0)
		w.Power, w.ShellSharpness = simd.Vec{X: below, Y: 1 - below - above, Z: above}, s.sharpness/s.exponent
	} else { // a column has no shell, and takes two sides and its base from the body's bounding cube
		w.Facets = append(w.Facets, simd.Vec{Y: 1}, simd.Vec{Y: -1}, simd.Vec{Z: -1})
	}
	for _, plane := range s.polytope.Planes {
		w.Facets = append(w.Facets, plane.Normal.Scale(1/plane.Offset))
	}
	for rng := m.seed.With(forLumps).Stream(); m.Width >= 10 && len(w.Lumps) < 4; {
		u := unit(vec(rng.Range(-1, 1), rng.Range(-1, 1), rng.Range(-1, 1)))
		wave := u.Scale(float32(rng.Range(4, 9) / (2 * math.Pi)))
		w.Lumps = append(w.Lumps, simd.Lump{Push: u.Scale(0.06), Wave: wave, Phase: float32(rng.Float())})
	}
	simd.ShadeWorn(f.light, &f.normals, &f.points, w)
}
