package place

import (
	"iter"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

// Placer gives the rocks of a scene's groups, for one goroutine. It allocates only while its buffers grow.
type Placer struct {
	// Shortest leaves out shorter rocks. It may be raised between batches.
	Shortest float32

	groups    *Groups
	batchSize int

	group  *population
	area   core.Box
	region []core.Box // the group's boxes that matter to the area
	rocks  body.Batch
	n      int             // rocks in the batch so far
	listed []*scene.Listed // the batch's rocks, if the group lists them
	found  []int32
	sites  sites
}

// NewPlacer gives a placer whose batches suit the processor's caches.
func (g *Groups) NewPlacer() *Placer {
	placer := &Placer{groups: g, batchSize: simd.BatchSize()}
	placer.rocks.Resize(placer.batchSize)
	return placer
}

type yielder = func(*body.Batch) bool

// Rocks yields, in id order, every rock of a group that can reach into an area, and a few that turn
// out not to. They are not yet seated, so the group's exclusions are left to the caller. A batch is
// the caller's to change until the next.
func (p *Placer) Rocks(group int, area core.Box) iter.Seq[*body.Batch] {
	return func(yield func(*body.Batch) bool) { p.place(group, area, yield) }
}

func (p *Placer) place(group int, area core.Box, yield yielder) {
	p.group, p.area = &p.groups.list[group], area.Grow(roundingMargin)
	p.rocks.Group, p.rocks.Shape, p.rocks.Lithology = group, p.group.Shape, p.group.Lithology
	p.n, p.listed = 0, p.listed[:0]
	var more bool
	if p.group.Listed != nil {
		more = p.placeList(yield)
	} else {
		more = p.placePattern(yield)
	}
	if more {
		p.flush(yield)
	}
}

// toDraw marks a heading or a burial that is left to the group's settings.
const toDraw = -1

// add appends a rock, all of whose other values are yet to be drawn, and gives its index.
func (p *Placer) add(id, seed uint32, x, y float64, length float32) int {
	r, i := &p.rocks, p.n
	r.ID[i], r.BodySeed[i], r.X[i], r.Y[i], r.Length[i] = id, seed, x, y, length
	r.Width[i], r.Height[i], r.Heading[i], r.Burial[i] = 0, 0, toDraw, toDraw
	p.n++
	return i
}

// flush finishes the batch and yields it.
func (p *Placer) flush(yield yielder) bool {
	if p.n == 0 {
		return true
	}
	r := &p.rocks
	r.Resize(p.n)
	r.Label, r.Material = p.group.traits(r.ID[0], r.Lithology)
	r.RandomForms(p.group.models.Of(r.Shape))
	p.poseListed()
	simd.RandomPostures(r.Heading, r.Burial, r.BodySeed, &p.group.posture)
	more := yield(r)
	r.Resize(p.batchSize)
	p.n, p.listed = 0, p.listed[:0]
	return more
}
