package scour

import (
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Ground reads the scoured bed, for one goroutine. A pit changes nothing beyond its reach, not even a
// bit, so it does no harm to consider one too many.
type Ground struct {
	// Bed reads the bed as it was before any scour.
	Bed bed.Sampler

	pits     *Pits
	outliner outliner
	pitless  core.Box // an area that no pit bears on
	found    []int32

	heights    []float32
	scoured    simd.Scoured
	colX, colY []float32
}

// NewGround gives a reader of a bed with these pits in it.
func (p *Pits) NewGround(b bed.Bed) *Ground { return &Ground{Bed: b.NewSampler(), pits: p} }

// Expect says that the next rocks lie in an area. If no pit bears on it, they need no search of their own.
func (g *Ground) Expect(area core.Box) {
	if g.found = g.pits.index.Search(g.found, area); len(g.found) == 0 {
		g.pitless = area
	}
}

// Choose picks the pits that bear on the square within reach of a point, for the calls of Around that
// follow, and reports whether there are any.
func (g *Ground) Choose(x, y, reach float64) bool {
	g.found = g.found[:0]
	if len(g.pits.pits) == 0 {
		return false
	}
	if square := core.Around(x, y, reach); !g.pitless.Contains(square.XMin, square.YMin) || !g.pitless.Contains(square.XMax, square.YMax) {
		g.found = g.pits.index.Search(g.found, square)
	}
	return len(g.found) > 0
}

// ChooseNone makes the calls of Around that follow read the unscoured bed.
func (g *Ground) ChooseNone() { g.found = g.found[:0] }

// Depth is that of a rock's own pit, or 0.
func (g *Ground) Depth(id uint32) float32 { return g.pits.depths[id] }

// Around is [bed.Sampler.Around] with the chosen pits cut. The heights are valid until the next call.
func (g *Ground) Around(x, y float64, dx, dy []float32) (level float64, heights []float32, err error) {
	g.heights = simd.Resize(g.heights, len(dx))
	level, err = g.Bed.Around(g.heights, x, y, dx, dy)
	if len(g.found) > 0 {
		g.reset(len(dx))
		for _, i := range g.found {
			p := g.outliner.traced(g.pits, i)
			simd.AddPit(&g.scoured, dx, dy, &p.Pit, float32(x-p.x), float32(y-p.y))
		}
		simd.ApplyScour(g.heights, &g.scoured, repose)
	}
	return level, g.heights, err
}

func (g *Ground) reset(n int) {
	s := &g.scoured
	s.Pit, s.Mound, s.Distance = simd.Resize(s.Pit, n), simd.Resize(s.Mound, n), simd.Resize(s.Distance, n)
	clear(s.Pit)
	clear(s.Mound)
	vek32.Repeat_Into(s.Distance, polytope.Miss, n)
}

// Cut applies the pits to the heights of a rectangle of a grid's cells, in rows that start stride apart.
// It returns what it has added to each, valid until the next call of Cut or Around, or nil if no pit is near.
func (g *Ground) Cut(heights []float32, stride int, grid *anchor.Grid, cells image.Rectangle) (change []float32) {
	heights, all := heights[:cells.Dy()*stride], &g.scoured
	g.found = g.pits.index.Search(g.found, core.GroundOf(grid.Grid, cells))
	for _, i := range g.found {
		p := g.outliner.traced(g.pits, i)
		at, reach := grid.At(p.x, p.y), grid.CellsIn(p.reach)
		part := at.Covered(reach, reach).Intersect(cells)
		if part.Empty() {
			continue
		}
		if change == nil {
			g.reset(len(heights))
			change = all.Mound // where ApplyScour leaves it
		}
		offsets, corner := part.Sub(at.Cell), part.Min.Sub(cells.Min)
		g.colX, g.colY = simd.Resize(g.colX, part.Dx()), simd.Resize(g.colY, part.Dx())
		for k := range g.colX {
			cols := float64(offsets.Min.X + k)
			g.colX[k], g.colY[k] = float32(cols*grid.ColX), float32(cols*grid.ColY)
		}
		for row, first := offsets.Min.Y, corner.Y*stride+corner.X; row < offsets.Max.Y; row, first = row+1, first+stride {
			x, y := grid.ToCentre(&at, 0, row)
			scoured := simd.Scoured{Pit: all.Pit[first:], Mound: all.Mound[first:], Distance: all.Distance[first:]}
			simd.AddPit(&scoured, g.colX, g.colY, &p.Pit, x, y)
		}
	}
	if change != nil {
		simd.ApplyScour(heights, all, repose)
	}
	return change
}
