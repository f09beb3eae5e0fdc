package sonar

import (
	"cmp"
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	rockDB  = -8  // 10·log μ of a rock, before its ts_offset_db
	noiseDB = -18 // the noise floor, below a level bed
)

func fromDB(dB float64) float64 { return exact.Pow(10, dB/10) }

// Options tunes an imager. The zero value images all that the pass sees.
type Options struct {
	// Only, if not nil, makes nodata of the ground outside a box. Its edges may be infinite.
	Only *core.Box
	// StripRows, if not 0, bounds the height of a strip, and so a worker's memory. It changes no pixel or label.
	StripRows int
}

// Imager is a pass over a field, ready for drawing. It is safe for concurrent use.
type Imager struct {
	// Datum is the mean bed of the swath, which the altitude is measured from, and DataShare the share
	// of the swath's part in the scene that is not nodata. Both are taken on a lattice.
	Datum, DataShare float64

	pass      *Pass
	plan      *plan.Plan
	only      *core.Box
	shown     core.Box
	sectors   []sector
	stripRows int
	// Rows from firstRow up to endRow have pixels in shown.
	firstRow, endRow int

	sensor    simd.Sensor
	ranges    []float32 // of each sample, in pixels
	noise     []float32 // of each column
	levelBed  []float32 // of each column, in dB
	materials [][]material
	speckle   random.Key
}

// material is the weights of a rock's two kinds of echo.
type material struct{ lambert, lobe float32 }

// NewImager finds the sensor's height over a field. The pass must be one of the field's scene.
func NewImager(f *field.Field, p *Pass, opts Options) (*Imager, error) {
	if f == nil || p == nil {
		return nil, input.Errorf("an imager needs a field from field.New and a pass from NewPass")
	}
	planned := (*plan.Plan)(f)
	s := planned.Scene()
	im := &Imager{
		pass: p, plan: planned, only: opts.Only, shown: clampBox(*cmp.Or(opts.Only, &p.extent), p.extent),
		sectors: sectorsRound(p.extent.Grow(float64(-s.Cell/2)), p.Grid), stripRows: stripRowsFor(s, p),
	}
	if opts.StripRows > 0 {
		im.stripRows = min(opts.StripRows, im.stripRows)
	}
	im.firstRow, im.endRow = p.rowsOn(im.shown)
	if err := im.findDatum(); err != nil {
		return nil, err
	}
	mu, altitude := fromDB(s.Sediment.BackscatterDB()), p.Altitude/p.Pixel
	im.sensor = simd.Sensor{Datum: float32(im.Datum), PerMetre: float32(1 / p.Pixel), Altitude: float32(altitude), BedMu: float32(mu)}

	rangeAt := func(col int) float64 { return p.Range[0]/p.Pixel + (float64(col) + 0.5) }
	im.ranges = simd.Resize(im.ranges, p.samples)
	for i := range im.ranges {
		im.ranges[i] = float32(rangeAt(p.firstSample + i))
	}
	im.noise, im.levelBed = simd.Resize(im.noise, p.Grid.Cols), simd.Resize(im.levelBed, p.Grid.Cols)
	floor := fromDB(noiseDB)
	for col := range im.noise {
		tangent := rangeAt(col) / altitude
		power := mu / (1 + float64(tangent*tangent))
		im.noise[col], im.levelBed[col] = float32(power*floor), float32(exact.Log(power)*(10/math.Ln10))
	}

	im.materials = make([][]material, len(s.Groups))
	for i := range s.Groups {
		for _, l := range core.Lithologies() {
			m := s.Groups[i].Material(l)
			im.materials[i] = append(im.materials[i], newMaterial(m.TSOffsetDB, m.SpecularFraction))
		}
	}
	// Two passes over the same ground see different speckle.
	im.speckle = random.Seed(s.Seed)
	for _, v := range []float64{p.Grid.X, p.Grid.Y, p.Grid.ColX, p.Grid.ColY} {
		im.speckle = im.speckle.With(math.Float64bits(v))
	}
	return im, nil
}

func newMaterial(tsOffsetDB, specularFraction float64) material {
	mu := fromDB(rockDB + tsOffsetDB)
	return material{float32(mu * (1 - specularFraction)), float32(mu * specularFraction)}
}

func (im *Imager) materialOf(id uint32) material {
	groups := im.plan.Groups()
	group, lithology := groups.Identify(id)
	if im.plan.Scene().Groups[group].Traits == nil {
		return im.materials[group][lithology]
	}
	_, own := groups.Traits(id)
	return newMaterial(own.TSOffsetDB, own.SpecularFraction)
}

// stripRowsFor bounds a worker's memory, by the samples of a strip and by the labels to expect in it.
func stripRowsFor(s *scene.Scene, p *Pass) int {
	const samples, labels, fewest = 1 << 20, 1 << 14, 4
	density := 0.0
	for i := range s.Groups {
		density += s.Groups[i].ExpectedRocks() / s.Groups[i].Area()
	}
	labelsPerRow := 1 + float64(min(density*p.Pixel*p.Pixel, 1)*float64(p.Grid.Cols))
	return max(min(min(samples/p.samples, heightfield.TileSize)-2*halo, int(labels/labelsPerRow)), fewest)
}

// findDatum averages the bed on a lattice of the swath's part in the scene.
func (im *Imager) findDatum() error {
	const side = 64
	p, sampler, heights := im.pass, im.plan.Bed().NewSampler(), simd.Resize([]float32(nil), side)
	first, end := im.firstRow, im.endRow
	var sum, known, all float64
	for i := range min(side, end-first) {
		row := first + (2*i+1)*(end-first)/(2*min(side, end-first))
		cols := p.pixelsIn(im.shown, row)
		line, weight := p.Grid.Crop(image.Rect(cols.from, row, cols.to, row+1)), float64(cols.len())
		line.ColX, line.ColY = float64(line.ColX*weight/side), float64(line.ColY*weight/side)
		if err := sampler.Fill(heights, side, line, image.Rect(0, 0, side, 1)); err != nil {
			return err
		}
		for _, z := range heights {
			if all += weight; !math.IsNaN(float64(z)) {
				sum, known = sum+float64(weight*float64(z)), known+weight
			}
		}
	}
	if known == 0 {
		return input.Errorf("%w: the bed under it is nodata; change sonar.track, side or range_m", ErrMisses)
	}
	im.Datum, im.DataShare = sum/known, known/all
	return nil
}

// speckleAt is the speckle of a row from a column on.
func (im *Imager) speckleAt(col, row int) simd.Speckle {
	const exactLooks = 16 // the most that are drawn one by one
	key := im.speckle.With(uint64(row))
	s := simd.Speckle{Looks: im.pass.Looks, Step: uint32(key>>32) | 1}
	if s.Looks > exactLooks {
		s.Looks, s.Spread = 1, float32(1/math.Sqrt(9*float64(s.Looks)))
	}
	s.Stride = s.Step * uint32(s.Looks)
	s.First = uint32(key) + uint32(col)*s.Stride
	return s
}

// Pass is the geometry of the image.
func (im *Imager) Pass() *Pass { return im.pass }

// Strips is the number of strips in the image.
func (im *Imager) Strips() int { return (im.pass.Grid.Rows + im.stripRows - 1) / im.stripRows }
