// Package scour digs the pits that a steady current leaves round large rocks. [Pits] has those of a
// whole scene, and a [Ground] reads the bed with them cut into it. docs/models.md has the equations.
package scour

import (
	"math"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// Pits are those of a scene. Add them all and call Finish; from then on they are safe for concurrent
// use. The zero value has none.
type Pits struct {
	pits   []pit
	rocks  []body.Record // of each pit
	models []body.Models
	depths []uint64     // sorted: a rock's id in the high 32 bits, and its pit's depth in the low ones
	index  boxtree.Tree // of the ground that each pit and its mound cover

	shallowest, deepest float32
	shortest            float32 // of their rocks

	east, north []float32
}

// pit is the scour round one rock. Its outline is traced when it is first needed, so that a window
// pays only for the pits near it.
type pit struct {
	x, y, radius        float64 // of a circle round the rock
	depth, flowX, flowY float32 // the flow is the current's direction, times the depth
	group               uint16
	traced              sync.Once
	outline             outline
}

// These are in depths of the pit.
const (
	upstream, downstream = 2, 4 // where the pit and the mound lie
	bellWidth            = 3
	moundHeight          = 0.15
	moundEnd             = downstream + bellWidth
)

// slack covers the rounding of a distance.
const slack = 1.001

func (p *pit) hollow() simd.Bell {
	return simd.Bell{X: -upstream * p.flowX, Y: -upstream * p.flowY, Height: p.depth, Width: bellWidth * p.depth}
}

func (p *pit) mound() simd.Bell {
	return simd.Bell{X: downstream * p.flowX, Y: downstream * p.flowY, Height: moundHeight * p.depth, Width: bellWidth * p.depth}
}

// within is the square of the ground that may be within a distance of the outline.
func (p *pit) within(distance float32) core.Box {
	return core.Around(p.x, p.y, p.radius+float64(slack*distance))
}

// ground holds the pit and its mound.
func (p *pit) ground() core.Box { return p.within(moundEnd * p.depth) }

// Depth is that of the pit that a current would dig round rock i of a batch, or 0. It takes [DepthPerHeight].
func Depth(b *body.Batch, i int, perHeight float64) float32 {
	height := b.ExposedHeight[i]
	if b.Shape == core.Meshed { // which may be a pole, whose girth sets its pit
		const mostPerLength = 2.5
		height = min(height, mostPerLength*b.Length[i])
	}
	return float32(precision.RoundLength(perHeight * float64(height)))
}

// Grow makes room for n more pits, which saves copying as they are added.
func (p *Pits) Grow(n int) {
	p.pits, p.rocks, p.depths = slices.Grow(p.pits, n), slices.Grow(p.rocks, n), slices.Grow(p.depths, n)
}

// Add digs round some rocks of a batch that is seated on the unscoured bed, if the current is strong enough.
func (p *Pits) Add(b *body.Batch, rows []int, current *scene.Scour) {
	if len(p.pits) == 0 {
		p.shortest = simd.Miss
	}
	p.east, p.north = b.Bounds(p.east, 1, 0), b.Bounds(p.north, 0, 1)
	east, north := exact.SincosDeg(current.Heading)
	perHeight := DepthPerHeight(current)
	for _, i := range rows {
		depth := Depth(b, i, perHeight)
		if depth == 0 {
			continue
		}
		p.shortest, p.rocks = min(p.shortest, b.Length[i]), append(p.rocks, b.Record(i))
		p.depths = append(p.depths, uint64(b.ID[i])<<32|uint64(math.Float32bits(depth)))
		p.pits = append(p.pits, pit{
			x: b.X[i], y: b.Y[i], radius: exact.Hypot(float64(p.east[i]), float64(p.north[i])),
			depth: depth, flowX: float32(east) * depth, flowY: float32(north) * depth,
			group: uint16(b.Group),
		})
	}
}

// Finish indexes the pits. models has each group's, by its index.
func (p *Pits) Finish(models []body.Models) {
	p.models, p.shallowest = models, simd.Miss
	slices.Sort(p.depths)
	for i := range p.pits {
		p.shallowest, p.deepest = min(p.shallowest, p.pits[i].depth), max(p.deepest, p.pits[i].depth)
	}
	p.index = *boxtree.New(len(p.pits), func(i int) core.Box { return p.pits[i].ground() })
}

// beyondIndex is how far beyond its box in the index a point may lie that is within a distance of an outline.
func (p *Pits) beyondIndex(distance float32) float64 {
	return float64(max(float32(slack*slack*distance)-float32(moundEnd*p.shallowest), 0))
}

// anyLimits reports whether an outline is so near an area that it would limit the slope of the deepest pit there.
func (p *Pits) anyLimits(area core.Box) bool {
	distance := p.deepest / repose
	return p.index.Any(area.Grow(p.beyondIndex(distance)), func(i int) bool { return p.pits[i].within(distance).Touches(area) })
}
