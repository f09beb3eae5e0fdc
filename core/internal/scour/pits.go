// Package scour digs the pits that a steady current leaves round large rocks. [Pits] has those of a
// whole scene, and a [Ground] reads the bed with them cut into it. docs/models.md has the equations.
package scour

import (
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
	pits   []*pit
	rocks  body.Batch // row i is the rock of pit i, of whatever group and shape
	models []body.Models
	depths map[uint32]float32 // by rock id
	index  boxtree.Tree

	east, north []float32
}

// pit is the scour round one rock. Its outline is traced when it is first needed, so that a window
// pays only for the pits near it.
type pit struct {
	simd.Pit
	group  int
	shape  core.Shape
	x, y   float64
	reach  float64 // the radius of the ground that the pit bears on
	traced sync.Once
}

// Depth is that of the pit that a current would dig round rock i of a batch, or 0.
func Depth(b *body.Batch, i int, current *scene.Scour) float32 {
	return float32(precision.RoundLength(DepthPerHeight(current) * float64(b.ExposedHeight[i])))
}

// Add digs round rock i of a batch that is seated on the unscoured bed, if the current is strong enough.
func (p *Pits) Add(b *body.Batch, i int, current *scene.Scour) {
	depth := Depth(b, i, current)
	if depth == 0 {
		return
	}
	if p.depths == nil {
		p.depths = map[uint32]float32{}
	}
	p.depths[b.ID[i]] = depth
	p.rocks.Append(b, []int{i})
	p.east, p.north = b.Bounds(p.east, 1, 0), b.Bounds(p.north, 0, 1)
	east, north := exact.SincosDeg(current.Heading)
	p.pits = append(p.pits, &pit{
		Pit:   simd.Pit{Depth: depth, FlowX: float32(east) * depth, FlowY: float32(north) * depth},
		group: b.Group, shape: b.Shape, x: b.X[i], y: b.Y[i], reach: exact.Hypot(float64(p.east[i]), float64(p.north[i])),
	})
}

// Finish indexes the pits. models has each group's, by its index.
func (p *Pits) Finish(models []body.Models) {
	deepest := float32(0)
	for _, pit := range p.pits {
		deepest = max(deepest, pit.Depth)
	}
	for _, pit := range p.pits {
		// A mound ends 7 depths from its outline. The outline also limits the slope of other rocks'
		// pits, for as far as the deepest of them takes to level out.
		pit.Levelled = deepest / repose
		pit.reach += float64(1.001 * max(7*pit.Depth, pit.Levelled))
	}
	p.models = models
	p.index = *boxtree.New(len(p.pits), func(i int) core.Box { return core.Around(p.pits[i].x, p.pits[i].y, p.pits[i].reach) })
}
