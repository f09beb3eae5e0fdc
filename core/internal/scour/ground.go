package scour

import (
	"image"
	"math"
	"slices"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/internal/simd"
)

// Ground reads the scoured bed, for one goroutine. A pit changes nothing beyond its reach, not even a
// bit, so it does no harm to consider one too many.
type Ground struct {
	// Bed reads the bed as it was before any scour.
	Bed bed.Sampler

	pits     *Pits
	search   search
	outliner outliner

	area  core.Box // of the points or cells in hand
	found []byDepth

	heights, hollows, change []float32
	points                   points
	cells                    cells
	blocks                   blocks
}

// byDepth is the index of a pit, under bits that sort the deepest first.
type byDepth uint64

// NewGround gives a reader of a bed with these pits in it.
func (p *Pits) NewGround(b bed.Bed) *Ground {
	return &Ground{Bed: b.NewSampler(), pits: p, search: search{pits: p}}
}

// Expect says that the next rocks reach into an area, and so far from their centres. That only saves time.
func (g *Ground) Expect(area core.Box, reach float64) {
	if !g.Pitless() {
		// A rock's centre is within one reach of the area, and the rest of it within another, but few are that large.
		g.search.expect(area.Grow(min(2*reach, area.Width()/16)))
	}
}

// Choose picks the pits that bear on the square within reach of a point, for the calls of Around that
// follow, and reports whether there are any.
func (g *Ground) Choose(x, y, reach float64) bool {
	return !g.Pitless() && g.find(core.Around(x, y, reach))
}

// NearOutline reports whether the square within reach of a point is so near a pit's rock that this
// would limit the slope of the deepest pit.
func (g *Ground) NearOutline(x, y, reach float64) bool {
	return !g.Pitless() && g.pits.anyLimits(core.Around(x, y, reach))
}

// ChooseNone makes the calls of Around that follow read the unscoured bed.
func (g *Ground) ChooseNone() { g.found = g.found[:0] }

// find picks the pits whose hollows or mounds may lie on an area, and reports whether there are any.
func (g *Ground) find(area core.Box) bool {
	g.area, g.found = area, g.found[:0]
	for _, i := range g.search.touching(area) {
		g.found = append(g.found, byDepth(^math.Float32bits(g.pits.pits[i].depth))<<32|byDepth(i))
	}
	slices.Sort(g.found)
	return len(g.found) > 0
}

// Pitless reports whether there is no pit anywhere.
func (g *Ground) Pitless() bool { return len(g.pits.pits) == 0 }

// Depth is that of a rock's own pit, or 0.
func (g *Ground) Depth(id uint32, length float32) float32 {
	if length < g.pits.shortest {
		return 0
	}
	depths := g.pits.depths
	if i, _ := slices.BinarySearch(depths, uint64(id)<<32); i < len(depths) && uint32(depths[i]>>32) == id {
		return math.Float32frombits(uint32(depths[i]))
	}
	return 0
}

// Around is [bed.Sampler.Around] with the chosen pits cut. The heights are valid until the next call.
func (g *Ground) Around(x, y float64, dx, dy []float32) (level float64, heights []float32, err error) {
	g.heights = simd.Resize(g.heights, len(dx))
	level, err = g.Bed.Around(g.heights, x, y, dx, dy)
	if len(g.found) > 0 {
		g.points.reset(x, y, dx, dy, g.area)
		g.scour(g.heights, &g.points)
	}
	return level, g.heights, err
}

// Cut applies the pits to the heights of a rectangle of a grid's cells, in rows that start stride apart.
// It returns what it has added to each, valid until the next call of Cut or Around, or nil if no pit is near.
func (g *Ground) Cut(heights []float32, stride int, grid *anchor.Grid, cells image.Rectangle) (change []float32) {
	if !g.find(core.GroundOf(grid.Grid, cells)) {
		return nil
	}
	g.cells.reset(grid, cells, stride)
	return g.scour(heights[:cells.Dy()*stride], &g.cells)
}

// scour changes heights by the pits that were found, and returns the change, or nil if there is none.
func (g *Ground) scour(heights []float32, at samples) (change []float32) {
	g.hollows, g.change = simd.Resize(g.hollows, len(heights)), simd.Resize(g.change, len(heights))
	clear(g.hollows)
	clear(g.change)
	rocks := 1.0
	for _, i := range g.found {
		p := &g.pits.pits[uint32(i)]
		g.raise(g.hollows, at, uint32(i), p.hollow())
		g.raise(g.change, at, uint32(i), p.mound())
		if g.area.Contains(p.x, p.y) {
			rocks++
		}
	}
	vek32.Sub_Inplace(g.change, g.hollows)
	reach := g.levelled()
	if reach == 0 {
		return nil
	}
	// Where a deep pit has many rocks in it, the nearest of them leave little for the others to limit.
	if spacing := float32(math.Sqrt(g.area.Area() / rocks)); rocks > 16 && reach > 2*spacing {
		g.limitSlopes(at, spacing)
		reach = g.levelled()
	}
	g.limitSlopes(at, reach)
	simd.ChangeBed(heights, g.change)
	return g.change
}

func (g *Ground) raise(layer []float32, at samples, i uint32, b simd.Bell) {
	if offsets, first := at.near(&g.pits.pits[i], b.X, b.Y, b.Width); offsets != nil {
		if outline := g.outliner.outlineOf(g.pits, i); outline != nil {
			g.blocks.each(offsets, first, outline, b.X, b.Y, b.Width, func(points *simd.Offsets, first int, sides *simd.Outline) {
				simd.RaiseToBell(layer[first:], points, sides, &b)
			})
		}
	}
}

// levelled is how far from an outline the limit on slope can still bind.
func (g *Ground) levelled() float32 {
	return max(vek32.Max(g.change), -vek32.Min(g.change)) / repose
}

// limitSlopes holds the change to the angle of repose, as far as a reach from each outline.
func (g *Ground) limitSlopes(at samples, reach float32) {
	if g.pits.beyondIndex(reach) > 0 {
		for _, i := range g.search.outlinesWithin(g.area, reach) {
			g.limit(at, i, reach)
		}
		return
	}
	for _, i := range g.found {
		g.limit(at, uint32(i), reach)
	}
}

func (g *Ground) limit(at samples, i uint32, reach float32) {
	if offsets, first := at.near(&g.pits.pits[i], 0, 0, reach); offsets != nil {
		if outline := g.outliner.outlineOf(g.pits, i); outline != nil {
			g.blocks.each(offsets, first, outline, 0, 0, reach, func(points *simd.Offsets, first int, sides *simd.Outline) {
				simd.LimitSlope(g.change[first:], points, sides, repose)
			})
		}
	}
}
