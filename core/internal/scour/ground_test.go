package scour

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

type levelBed struct{}

func (levelBed) NewSampler() bed.Sampler                                 { return levelBed{} }
func (levelBed) Fill([]float32, int, raster.Grid, image.Rectangle) error { return nil }
func (levelBed) Around(dst []float32, _, _ float64, _, _ []float32) (float64, error) {
	clear(dst)
	return 0, nil
}

// randomPits lie on 12 × 12 m, round polygons of all sizes and proportions: two deep pits, with many shallow ones in them.
func randomPits(r *rand.Rand) *Pits {
	all := &Pits{pits: make([]pit, 40)}
	for i := range all.pits {
		radius, narrow, turn := 0.05+0.3*r.Float64(), 0.05+r.Float64(), 7*r.Float64()
		if i < 2 {
			radius *= 8
		}
		n := 3 + r.IntN(60)
		x, y := make([]float32, n), make([]float32, n)
		for k := range n {
			sin, cos := math.Sincos(2 * math.Pi * (float64(k) + 0.9*r.Float64()) / float64(n))
			v := r2.Rotate(r2.Vec{X: radius * cos, Y: radius * narrow * sin}, turn, r2.Vec{})
			x[k], y[k] = float32(v.X), float32(v.Y)
		}
		corners := new(polytope.Outliner).Outline(x, y)
		if i%3 == 0 { // the westmost corner is then too near the one before it to keep
			west, before := corners[0], corners[len(corners)-1].Sub(corners[0])
			corners = append(corners, west.Add(before.Scale(5e-6/before.Length())))
		}
		p, depth := &all.pits[i], float32(radius*(0.1+r.Float64()))
		p.x, p.y, p.radius, p.depth, p.flowX, p.flowY = 12*r.Float64(), 12*r.Float64(), 1.1*radius, depth, 0.6*depth, -0.8*depth
		p.traced.Do(func() { p.outline = outlineThrough(corners) })
	}
	all.Finish(nil)
	return all
}

// documentedChange is the formula of docs/models.md, over every side of every pit.
func documentedChange(all *Pits, x, y float64) float64 {
	bell := func(t float64) float64 { t = min(t, 1); return 1 - 3*t*t + 2*t*t*t }
	hollow, mound, nearest := 0.0, 0.0, math.Inf(1)
	for i := range all.pits {
		p := &all.pits[i]
		distance := func(flows float64) float64 {
			least, inside := math.Inf(1), true
			for _, s := range p.outline.Sides {
				side := r2.Vec{X: float64(s.DX), Y: float64(s.DY)}
				to := r2.Vec{X: x - p.x - flows*float64(p.flowX) - float64(s.X), Y: y - p.y - flows*float64(p.flowY) - float64(s.Y)}
				least = min(least, r2.Norm2(r2.Sub(to, r2.Scale(min(max(r2.Dot(to, side)/r2.Norm2(side), 0), 1), side))))
				inside = inside && r2.Cross(side, to) >= 0
			}
			if inside {
				return 0
			}
			return math.Sqrt(least)
		}
		depth := float64(p.depth)
		hollow, mound = max(hollow, depth*bell(distance(-2)/(3*depth))), max(mound, 0.15*depth*bell(distance(4)/(3*depth)))
		nearest = min(nearest, distance(0))
	}
	limit := nearest * math.Tan(32*math.Pi/180)
	return min(max(mound-hollow, -limit), limit)
}

func TestScourFollowsItsFormulaInAnyTile(t *testing.T) {
	const size = 240
	for seed := range uint64(6) {
		r := rand.New(rand.NewPCG(seed, 1))
		all, grid := randomPits(r), anchor.NewGrid(raster.Grid{X: 0, Y: 12, ColX: 0.05, RowY: -0.05})
		if seed%2 == 1 { // as a sonar's is turned
			grid = anchor.NewGrid(raster.Grid{X: 6, Y: 14, ColX: 0.04, ColY: -0.03, RowX: -0.03, RowY: -0.04})
		}
		ground, whole := all.NewGround(levelBed{}), simd.Resize([]float32(nil), size*size)
		ground.Cut(whole, size, &grid, image.Rect(0, 0, size, size))
		ground.Expect(core.Box{XMax: 8, YMax: 12}, 0)
		for range 400 {
			// Fewer cells than a block has meet whole outlines, and few pits.
			col, row, few := r.IntN(size-3), r.IntN(size), simd.Resize([]float32(nil), 3)
			ground.Cut(few, 3, &grid, image.Rect(col, row, col+3, row+1))
			if want := whole[row*size+col:][:3]; !slices.Equal(few, want) {
				t.Fatalf("seed %d: the cells from (%d, %d) are %v alone, and %v in a tile", seed, col, row, few, want)
			}
			x, y := grid.World(float64(col)+0.5, float64(row)+0.5)
			ground.Choose(x-0.1, y, 0.1)
			_, point, _ := ground.Around(x-0.1, y, simd.Resize([]float32{0.1}, 1), simd.Resize([]float32{0}, 1))
			if want := documentedChange(all, x, y); math.Abs(float64(few[0])-want) > 1e-5 || math.Abs(float64(point[0])-want) > 1e-5 {
				t.Fatalf("seed %d: at (%v, %v) a cell changes by %v and a point by %v, want %v", seed, x, y, few[0], point[0], want)
			}
		}
	}
}
