package sonar_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// picture is a whole image.
type picture struct {
	*sonar.Pass
	field      *field.Field
	scene      *scene.Scene
	imager     *sonar.Imager
	level      []float32
	complexes  []complex64
	grey, mask []uint8
	labels     []sonar.Label // by id
}

func tryDraw(tb testing.TB, opts sonar.Options, text string) (*picture, error) {
	tb.Helper()
	s, err := scene.Parse([]byte(text), scene.Options{})
	must(tb, err)
	var ground field.Options
	if s.Bed.File != "" {
		survey, err := bed.Open(tb.Context(), s.Bed, s.CRS)
		must(tb, err)
		defer survey.Close()
		ground.Bed = survey
	}
	p := &picture{scene: s}
	p.field, err = field.New(tb.Context(), s, ground)
	must(tb, err)
	if p.Pass, err = sonar.NewPass(s); err != nil {
		return nil, err
	}
	return p, p.develop(tb, opts)
}

// develop draws the picture's pass over its field.
func (p *picture) develop(tb testing.TB, opts sonar.Options) (err error) {
	if p.imager, err = sonar.NewImager(p.field, p.Pass, opts); err != nil {
		return err
	}
	var w sonar.Worker
	var joiner sonar.Joiner
	for i := range p.imager.Strips() {
		strip, err := w.Draw(tb.Context(), p.imager, i)
		if err != nil {
			return err
		}
		p.level, p.grey, p.mask = append(p.level, strip.Level...), append(p.grey, strip.Grey...), append(p.mask, strip.Mask...)
		p.complexes = append(p.complexes, strip.Complex...)
		for _, l := range slices.Concat(strip.Labels, joiner.Add(strip.Parts, strip.Bottom)) {
			p.labels = append(p.labels, sonar.Label{ID: l.ID, Group: l.Group, Size: l.Size, Runs: slices.Clone(l.Runs)})
		}
	}
	slices.SortFunc(p.labels, func(a, b sonar.Label) int { return int(a.ID) - int(b.ID) })
	return nil
}

func draw(tb testing.TB, format string, args ...any) *picture {
	tb.Helper()
	p, err := tryDraw(tb, sonar.Options{}, fmt.Sprintf(format, args...))
	must(tb, err)
	return p
}

func (p *picture) power(i int) float64 { return math.Pow(10, float64(p.level[i])/10) }

// rangeOf is the ground range of a pixel's centre.
func (p *picture) rangeOf(i int) float64 { return p.Range[0] + (float64(i%p.Grid.Cols)+0.5)*p.Pixel }

// levelBed is F(r) at a pixel, for a bed of some 10·log μ.
func (p *picture) levelBed(i int, dB float64) float64 {
	return math.Pow(10, dB/10) / (1 + math.Pow(p.rangeOf(i)/p.Altitude, 2))
}

// detrended gives the levels relative to a level bed of medium sand.
func (p *picture) detrended() []float64 {
	levels := make([]float64, len(p.level))
	for i, level := range p.level {
		levels[i] = float64(level) - decibels(p.levelBed(i, -12))
	}
	return levels
}

func boxOf(l *sonar.Label) image.Rectangle {
	highlight, shadow := l.Bounds()
	return highlight.Union(shadow)
}

// clean is the settings for an image without texture or noise.
const clean = "texture: 0, shadow_db: -100"

// mixed has something of everything, on a port pass that is turned and hangs over the extent's edge.
const mixed = `
seed: 3
extent: [500000, 5400000, 500024, 5400018]
bottom:
  bed: {z_m: -30, slope_deg: 3, slope_heading_deg: 70, relief_m: 0.1, ripples: {height_m: 0.03, wavelength_m: 0.6}}
  patches: [{scale_m: 8, ripples: {heading_deg: 100}}, {sediment_type: gravel, share: 0.1, scale_m: 4, roughness_m: 0.01}]
  rocks:
    - {preset: talus, density: 0.5, d_max: 1.5}
    - {preset: dropstones, density: 0.02, d_max: 2}
    - {preset: basalt_columns, density: 0.1, cluster_density: 0}
sonar: {track: [500038, 5400005, 500030, 5400025], side: port, altitude_m: 7, range_m: [8, 38]}
`

// vertices are those of the rocks that are centred within a cell of the origin.
func vertices(tb testing.TB, f *field.Field) (points [][3]float64) {
	tb.Helper()
	grid := raster.Grid{X: -1, Y: 1, ColX: 2, RowY: -2, Cols: 1, Rows: 1}
	_, err := f.NewWorker().Draw(field.Request{Grid: grid, Cells: grid.Cells(), Mesh: func(_ uint32, m *mesh.Mesh) error {
		for i := range m.X {
			points = append(points, [3]float64{m.Origin[0] + float64(m.X[i]), m.Origin[1] + float64(m.Y[i]), m.Origin[2] + float64(m.Z[i])})
		}
		return nil
	}})
	must(tb, err)
	return points
}
