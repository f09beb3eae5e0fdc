package generated

import (
	"image"
	"math"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// How far apart a sketch's knots may be: as a share of a patch's scale, of a wavelength, of the roughness's scale, and in cells.
const (
	sharpestEdge = 0.02
	slowestBend  = 0.2
	finestLump   = 0.08
	longestStep  = 8
)

// quickTerms stand in for the costly parts of a bottom.
type quickTerms struct {
	cover    sketch // of bare ground, in its real part
	envelope sketch
	lumps    sketch      // in its real part
	plane    simd.Signal // the ripples' plane wave at the offsets
}

// sketch is a smooth function over some cells of a grid, interpolated between knots. Their rows and
// columns are multiples of a step, so a cell's value does not depend on which others were asked for.
type sketch struct {
	step, colStep int // step is 0 if the function needs every cell
	skip          int // the columns from the first knot to the first cell
	points        points
	at            simd.Coordinates
	knots         simd.Signal
	// The row at hand lies t of the way from before to behind, which is the row numbered next.
	before, behind simd.Signal
	t              float32
	next           int
	lines          [2]simd.Signal // the storage of before and behind
}

// begin lays out knots up to some metres apart, and at most some columns.
func (k *sketch) begin(g raster.Grid, cells image.Rectangle, l *Lattice, spacing float64, columns int) {
	cell := cellOf(g)
	if spacing <= cell {
		return
	}
	k.step, k.next = int(min(math.Ceil(spacing/cell), longestStep)), math.MinInt
	k.colStep = min(k.step, columns)
	k.skip = pastMultiple(cells.Min.X, k.colStep)
	n := (k.skip+cells.Dx()-1)/k.colStep + 2
	k.points.setColumns(g, cells.Min.X-k.skip, k.colStep, n)
	k.points.coordinates(&k.at, l)
	k.knots.Resize(n)
	k.lines[0].Resize(n*k.colStep + simd.Lanes)
	k.lines[1].Resize(n*k.colStep + simd.Lanes)
}

func cellOf(g raster.Grid) float64 {
	return max(exact.Hypot(g.ColX, g.ColY), exact.Hypot(g.RowX, g.RowY))
}

// edgeSpacing blurs no edge of a patch by more than its own width, or than two cells if the patch is many wide.
func edgeSpacing(scale, cell float64) float64 {
	return max(sharpestEdge*scale, min(scale/10, 1.5*cell))
}

func pastMultiple(i, of int) int { return (i%of + of) % of }

// moveTo goes on to a later row. find fills the knots, for the offsets from (x, y), and says whether they are complex.
func (k *sketch) moveTo(g raster.Grid, row int, find func(x, y float64) (isComplex bool)) {
	past := pastMultiple(row, k.step)
	k.t = float32(past) / float32(k.step)
	for k.next <= row {
		k.next = max(k.next+k.step, row-past)
		k.lines[0], k.lines[1] = k.lines[1], k.lines[0]
		line := &k.lines[1]
		if find(g.World(0, float64(k.next)+0.5)) {
			k.join(line.Im, k.knots.Im)
		}
		k.join(line.Re, k.knots.Re)
		k.before, k.behind = k.behind, simd.Signal{Re: line.Re[k.skip:], Im: line.Im[k.skip:]}
	}
}

func (k *sketch) join(line, knots []float32) {
	if k.colStep == 1 {
		copy(line, knots)
	} else {
		simd.JoinKnots(line, knots, k.colStep, 1/float32(k.colStep))
	}
}

// ones fills the knots' imaginary parts with 1, for a kernel that takes a share of each.
func (k *sketch) ones() []float32 { return vek32.Repeat_Into(k.knots.Im, 1, len(k.knots.Im)) }

func (s *Sampler) beginSketches(g raster.Grid, cells image.Rectangle) {
	for i := range s.bottoms {
		b, t := &s.bed.bottoms[i], &s.bottoms[i]
		t.quick.cover.begin(g, cells, &b.outlineLattice, edgeSpacing(b.scale, cellOf(g)), longestStep)
		if b.roughness > 0 { // its slope along a row is what a sonar shows, so each column has a knot
			t.quick.lumps.begin(g, cells, &b.roughnessLattice, finestLump*b.roughnessScale, 1)
		}
		if b.ripples.Amplitude > 0 && b.ripples.Irregularity > 0 {
			t.quick.envelope.begin(g, cells, &b.rippleLattice, slowestBend*b.wavelength, longestStep)
			t.quick.plane.Resize(len(t.phases))
			simd.PlaneWave(&t.quick.plane, t.phases)
		}
	}
}

// sketchRow is findCover for the next row of a grid. It also moves the ripples and the lumps there, if heights are detailed.
func (s *Sampler) sketchRow(g raster.Grid, row int, detailed bool) {
	bare := vek32.Repeat_Into(s.bottoms[0].cover, 1, s.points.n)
	for i := len(s.bottoms) - 1; i >= 0; i-- {
		b, t := &s.bed.bottoms[i], &s.bottoms[i]
		if k := &t.quick.cover; k.step > 0 {
			k.moveTo(g, row, func(x, y float64) bool {
				u, v := b.outlineLattice.At(x, y)
				simd.CoverPatch(k.knots.Re, k.ones(), &k.at, &b.outline, u, v)
				return false
			})
			simd.CoverBetween(t.cover, bare, k.before.Re, k.behind.Re, k.t)
		} else if i > 0 {
			x, y := g.World(0, float64(row)+0.5)
			s.coverPatch(bare, i, x, y)
		}
		if k := &t.quick.envelope; detailed && k.step > 0 {
			k.moveTo(g, row, func(x, y float64) bool {
				u, v := b.rippleLattice.At(x, y)
				simd.RippleEnvelope(&k.knots, &k.at, &b.ripples, u, v)
				return true
			})
		}
		if k := &t.quick.lumps; detailed && k.step > 0 {
			k.moveTo(g, row, func(x, y float64) bool {
				u, v := b.roughnessLattice.At(x, y)
				clear(k.knots.Re)
				simd.AddRoughness(k.knots.Re, k.ones(), &k.at, b.roughness, b.roughnessSeed, u, v)
				return false
			})
		}
	}
}
