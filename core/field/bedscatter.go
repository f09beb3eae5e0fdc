package field

import (
	"math"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// The bed's scatterers are drawn in squares that are fixed to the ground, so that they do not depend on the tiles.
const (
	pointsPerSquare = 256
	bedScatterKey   = math.MaxUint64 - 4
	// slopeStep, in metres, is the distance over which the bed's slope is measured.
	slopeStep = 0.002
)

// bedPoints are the points of one square, measured from its centre.
type bedPoints struct {
	neighbours []uint32
	around     body.Surroundings
	bottoms    *generated.Sampler

	simd.Vecs
	keep, seeds              []uint32
	east, north, backscatter []float32 // the first two are slopes
	moved                    []float32
}

// addBed spreads points over the bed, once the bodies of the whole set are built.
func (s *scatterers) addBed() error {
	s.query.Enter("scatter")
	box := s.within.Intersect(s.query.Box().Grow(maxScattererShift))
	if s.scene.ScatterersPerM2 == 0 {
		return nil
	}
	side, key := math.Sqrt(pointsPerSquare/s.scene.ScatterersPerM2), random.Seed(s.scene.Seed).With(bedScatterKey)
	for row := math.Floor(box.YMin / side); row*side < box.YMax; row++ {
		if stop := s.query.Interrupted; stop != nil && stop() != nil {
			return stop()
		}
		for col := math.Floor(box.XMin / side); col*side < box.XMax; col++ {
			if err := s.addSquare(key.With(uint64(int64(col))).With(uint64(int64(row))), float64((col+0.5)*side), float64((row+0.5)*side), side); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *scatterers) addSquare(key random.Key, x, y, side float64) error {
	p := &s.bed
	if s.drawBedPoints(key, x, y, side); len(p.X) == 0 {
		return nil
	}
	s.ground.Choose(x, y, side)
	level, heights, err := s.ground.Around(x, y, p.X, p.Y)
	if err != nil {
		return err
	}
	copy(p.Z, heights)
	p.neighbours = s.set.Touching(p.neighbours, x, y, float32(0.71*side))
	s.sieve.Place(&p.around, space.Vec{X: x, Y: y, Z: level}, p.neighbours)
	s.sieve.DropInside(p.keep, &p.Vecs, &p.around)
	step := float32(max(slopeStep, side/(1<<14))) // which float32 can add to any offset
	if err := s.findSlopes(p.east, x, y, step, vek32.AddNumber_Into(p.moved, p.X, step), p.Y); err != nil {
		return err
	}
	if err := s.findSlopes(p.north, x, y, step, p.X, vek32.AddNumber_Into(p.moved, p.Y, step)); err != nil {
		return err
	}
	p.bottoms.BackscatterAround(p.backscatter, x, y, p.X, p.Y)
	perPoint := float32(exact.Pow(10, -generated.RockBackscatterDB/10) / s.scene.ScatterersPerM2)
	for i, keep := range p.keep {
		// The point stands for more of a sloping bed than of a level one. On nodata, this is NaN.
		area := float32(math.Sqrt(float64(1 + float32(p.east[i]*p.east[i]) + float32(p.north[i]*p.north[i]))))
		if keep != 0 && area >= 1 {
			s.kept = append(s.kept, Scatterer{
				X: x + float64(p.X[i]), Y: y + float64(p.Y[i]), Z: float32(level + float64(p.Z[i])),
				NX: -p.east[i] / area, NY: -p.north[i] / area, NZ: 1 / area,
				Amplitude: float32(math.Sqrt(float64(perPoint * area * p.backscatter[i]))),
			})
		}
	}
	if len(s.kept) < scattererBatch {
		return nil
	}
	return s.flush()
}

// drawBedPoints gives s.bed those points of the square about (x, y) that are in the tile.
func (s *scatterers) drawBedPoints(key random.Key, x, y, side float64) {
	p, cells := &s.bed, s.query.Cells
	p.resize(pointsPerSquare)
	simd.RandomSites(p.seeds, p.X, p.Y, p.Z, uint32(key), uint32(key>>32))
	n := 0
	for i := range p.X {
		p.X[n], p.Y[n], p.keep[n] = (p.X[i]-0.5)*float32(side), (p.Y[i]-0.5)*float32(side), 1
		px, py := x+float64(p.X[n]), y+float64(p.Y[n])
		col, row := s.query.Grid.Locate(px, py)
		if s.isWithin(px, py) && float64(cells.Min.X) <= col && col < float64(cells.Max.X) && float64(cells.Min.Y) <= row && row < float64(cells.Max.Y) {
			n++
		}
	}
	p.resize(n)
}

func (p *bedPoints) resize(n int) {
	p.keep, p.seeds = simd.Resize(p.keep, n), simd.Resize(p.seeds, n)
	for _, values := range [...]*[]float32{&p.X, &p.Y, &p.Z, &p.east, &p.north, &p.backscatter, &p.moved} {
		*values = simd.Resize(*values, n)
	}
}

// findSlopes takes the offsets that lie a step from the points.
func (s *scatterers) findSlopes(dst []float32, x, y float64, step float32, dx, dy []float32) error {
	_, heights, err := s.ground.Around(x, y, dx, dy)
	for i := range dst {
		dst[i] = (heights[i] - s.bed.Z[i]) / step
	}
	return err
}
