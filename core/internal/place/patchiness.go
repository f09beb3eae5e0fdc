package place

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// patches is the random factor of a group's patchiness, which makes its rocks a log-Gaussian Cox process
// (Møller, Syversveen and Waagepetersen 1998, "Log Gaussian Cox processes").
type patches struct {
	field    simd.Patches
	perMetre float64 // steps of the lattice
	strength float64
	highest  float32 // of the factor
}

// patchPoints are a goroutine's buffers.
type patchPoints struct{ u, v, factors []float32 }

// stepsPerScale is the distance at which the correlation of the smoothed noise has fallen to 1/e.
const stepsPerScale = 1.18

func newPatches(p scene.Patchiness, key random.Key) *patches {
	// Thinning spends draws in proportion to the highest factor. This cut takes 3% of the rocks at most
	// from a strength of 2, and the rest of the field makes them up.
	cutOff := 3 + float64(p.Strength/2)
	return &patches{
		field: simd.Patches{
			Seed: uint32(key), Highest: float32(cutOff),
			Gain: float32(p.Strength / math.Ln2), Offset: float32(-p.Strength * p.Strength / (2 * math.Ln2)),
		},
		perMetre: stepsPerScale / p.Scale, strength: p.Strength, highest: float32(exact.Exp(3 * p.Strength)),
	}
}

// at gives the factors at the points origin + scale × offset.
func (p *patches) at(origins, scales [2]float64, offsets [2][]float32, buffers *patchPoints) []float32 {
	n, field := len(offsets[0]), p.field
	buffers.u, buffers.v, buffers.factors = simd.Resize(buffers.u, n), simd.Resize(buffers.v, n), simd.Resize(buffers.factors, n)
	onLattice := func(dst []float32, axis int) (node uint32) {
		start := float64(origins[axis] * p.perMetre)
		whole := math.Floor(start)
		from, scale := float32(start-whole), float32(scales[axis]*p.perMetre)
		for i, offset := range offsets[axis][:len(dst)] {
			dst[i] = from + float32(scale*offset)
		}
		return uint32(int64(whole))
	}
	field.Col, field.Row = onLattice(buffers.u, 0), onLattice(buffers.v, 1)
	simd.PatchFactors(buffers.factors, buffers.u, buffers.v, &field)
	return buffers.factors
}

// probes are four by four points on the unit square.
var probes = [2][]float32{
	{0, 1. / 3, 2. / 3, 1, 0, 1. / 3, 2. / 3, 1, 0, 1. / 3, 2. / 3, 1, 0, 1. / 3, 2. / 3, 1},
	{0, 0, 0, 0, 1. / 3, 1. / 3, 1. / 3, 1. / 3, 2. / 3, 2. / 3, 2. / 3, 2. / 3, 1, 1, 1, 1},
}

// most bounds the factor in a box: by its greatest value at the probes, and by how far a field that bends
// five times as sharply as is usual could rise between them.
func (p *patches) most(box core.Box, buffers *patchPoints) float32 {
	const bend, hopeless = 13, 3 // standard deviations
	across, up := float64(box.Width()*p.perMetre/3), float64(box.Height()*p.perMetre/3)
	rise := float64(bend * (float64(across*across) + float64(up*up)) / 8)
	if rise > hopeless {
		return p.highest
	}
	var most float32
	for _, factor := range p.at([2]float64{box.XMin, box.YMin}, [2]float64{box.Width(), box.Height()}, probes, buffers) {
		most = max(most, factor)
	}
	return min(most*float32(exact.Exp(float64(p.strength*rise))), p.highest)
}

// mean is that of the factor over a site, weighted by its mass.
func (p *patches) mean(s *site.Site, bounds core.Box) float64 {
	const perStep, fewest, most, run = 9, 256, 1 << 17, 256
	var buffers patchPoints
	var offsets [2][]float32
	var masses []float64
	var sum, total float64
	flush := func() {
		for i, factor := range p.at([2]float64{bounds.XMin, bounds.YMin}, [2]float64{1, 1}, offsets, &buffers) {
			sum, total = sum+float64(masses[i]*float64(factor)), total+masses[i]
		}
		offsets, masses = [2][]float32{offsets[0][:0], offsets[1][:0]}, masses[:0]
	}
	for at := range s.Samples(bounds, int(min(max(perStep*s.Area()*p.perMetre*p.perMetre, fewest), most))) {
		offsets = [2][]float32{append(offsets[0], float32(at.X-bounds.XMin)), append(offsets[1], float32(at.Y-bounds.YMin))}
		if masses = append(masses, at.Mass); len(masses) == run {
			flush()
		}
	}
	if flush(); total == 0 {
		return 1
	}
	return sum / total
}
