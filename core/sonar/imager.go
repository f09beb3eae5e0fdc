package sonar

import (
	"cmp"
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Options tunes an imager. The zero value images all that the pass sees.
type Options struct {
	// Only, if not nil, makes nodata of the ground outside a box. Its edges may be infinite.
	Only *core.Box
	// StripRows, if not 0, bounds the height of a strip, and so a worker's memory. It changes no pixel or label.
	StripRows int
	// Complex fills [Strip.Complex].
	Complex bool
}

// Imager is a pass over a field, ready for drawing. It is safe for concurrent use.
type Imager struct {
	// Datum is the mean bed of the swath, which the altitude is measured from, and DataShare the share
	// of the swath's part in the scene that is not nodata. Both are taken on a lattice.
	Datum, DataShare float64

	pass      *Pass
	plan      *plan.Plan
	bed       *generated.Bed
	opts      Options
	shown     core.Box
	sides     []side
	stripRows int
	bandRows  int // of samples, which a worker holds at once

	sensor simd.Sensor // in samples
	ranges []float32   // of each sample
	// backscatter has the main bottom's for each sample.
	backscatter []float32
	// detailFrom is the first column of samples with ripples and patches. Nearer ground serves only to cast shadows.
	detailFrom int
	// silent is the samples at the start of a profile whose echoes are known to land short of the image.
	silent    int
	materials materials
	optics    optics
	pings     random.Key
}

// side is a swath, with all that drawing it needs.
type side struct {
	swath
	sectors []sector
	// Rows from firstRow up to endRow have pixels in the imager's shown.
	firstRow, endRow int
	speckle          random.Key
	texture          texture
}

// NewImager finds the sensor's height over a field. The pass must be one of the field's scene.
func NewImager(f *field.Field, p *Pass, opts Options) (*Imager, error) {
	if f == nil || p == nil || p.samples == 0 {
		return nil, input.Errorf("an imager needs a field from field.New and a pass from NewPass")
	}
	planned := (*plan.Plan)(f)
	s := planned.Scene()
	im := &Imager{
		pass: p, plan: planned, bed: planned.Bed().(*generated.Bed), opts: opts, shown: clampBox(*cmp.Or(opts.Only, &p.extent), p.extent),
		materials: newMaterials(planned, p.Texture), pings: keyOf(s.Seed, p.Track),
	}
	for _, w := range p.swaths() {
		// Two passes over the same ground see different speckle.
		speckle := keyOf(s.Seed, [4]float64{w.grid.X, w.grid.Y, w.grid.ColX, w.grid.ColY})
		first, end := w.rowsOn(im.shown)
		im.sides = append(im.sides, side{w, sectorsRound(p.extent.Grow(float64(-s.Cell/2)), w.fine), first, end, speckle, newTexture(s.Seed, p, w.grid)})
	}
	if err := im.findDatum(); err != nil {
		return nil, err
	}
	im.trimForeground()
	im.findDetail()
	im.sizeStrips()
	p = im.pass
	mu, k, altitude := fromDB(s.Sediment.BackscatterDB()), float64(p.fineness), p.Altitude/p.Pixel
	im.sensor = simd.Sensor{Datum: float32(im.Datum), PerMetre: float32(k / p.Pixel), Altitude: float32(k * altitude)}
	im.ranges, im.backscatter = simd.Resize(im.ranges, p.samples), simd.Resize(im.backscatter, p.samples)
	for i := range im.ranges {
		im.ranges[i], im.backscatter[i] = float32(float64(k*p.firstRange)+(float64(p.firstSample+i)+0.5)), float32(mu)
	}
	im.optics = newOptics(p, mu, im.Datum)
	return im, nil
}

func keyOf(seed uint64, place [4]float64) random.Key {
	key := random.Seed(seed)
	for _, v := range place {
		key = key.With(math.Float64bits(v))
	}
	return key
}

// sizeStrips bounds a worker's memory, by the samples of a band, and by the pixels and labels of a strip.
func (im *Imager) sizeStrips() {
	const samples, pixels, labels, fewest = 1 << 20, 3 << 19, 1 << 14, 4
	p, density := im.pass, 0.0
	for _, g := range im.plan.Scene().Groups {
		density += g.ExpectedRocks() / g.Area()
	}
	labelsPerRow := 1 + float64(min(density*p.Pixel*p.Pixel, 1)*float64(p.Grid.Cols))
	im.bandRows = max(min(samples/p.samples, heightfield.TileSize)-2*reliefHalo, fewest)
	// A strip and its halo are one band, unless the halo would then be much of the work.
	rows := min(max(im.bandRows/p.fineness-2*p.halo(), 16*p.halo()), pixels/p.Grid.Cols, int(labels/labelsPerRow))
	if im.stripRows = max(rows, fewest); im.opts.StripRows > 0 {
		im.stripRows = min(im.opts.StripRows, im.stripRows)
	}
}

// findDatum averages the bed on a lattice of the swath's part in the scene.
func (im *Imager) findDatum() error {
	const points = 64
	sampler, heights := im.bed.NewSampler(), simd.Resize([]float32(nil), points)
	var sum, known, all float64
	for _, s := range im.sides {
		rows := s.endRow - s.firstRow
		for i := range min(points, rows) {
			row := s.firstRow + (2*i+1)*rows/(2*min(points, rows))
			cols := s.pixelsIn(im.shown, row)
			line, weight := s.grid.Crop(image.Rect(cols.from, row, cols.to, row+1)), float64(cols.len())
			line.ColX, line.ColY = float64(line.ColX*weight/points), float64(line.ColY*weight/points)
			if err := sampler.Fill(heights, points, line, image.Rect(0, 0, points, 1)); err != nil {
				return err
			}
			weight = float64(weight * float64(rows) / float64(min(points, rows)))
			for _, z := range heights {
				if all += weight; !math.IsNaN(float64(z)) {
					sum, known = sum+float64(weight*float64(z)), known+weight
				}
			}
		}
	}
	if known == 0 {
		return input.Errorf("%w: the bed under it is nodata; change sonar.track, side or range_m", ErrMisses)
	}
	im.Datum, im.DataShare = sum/known, known/all
	return nil
}

// Pass is the geometry of the image.
func (im *Imager) Pass() *Pass { return im.pass }

// Strips is the number of strips in the image.
func (im *Imager) Strips() int { return exact.CeilDiv(im.pass.Grid.Rows, im.stripRows) }
