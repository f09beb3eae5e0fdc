package place

import (
	"iter"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// Placer gives the rocks of a scene's groups, for one goroutine. It allocates only while its buffers grow.
type Placer struct {
	// Shortest leaves out shorter rocks. It may be raised between batches.
	Shortest float32

	groups    *Groups
	batchSize int
	anyRank   bool // it gives the rocks that an exact count has no need of, too

	group  *population
	area   core.Box
	region []core.Box // the group's boxes that matter to the area
	rocks  *body.Batch
	n      int             // rocks in the batch so far
	listed []*scene.Listed // the batch's rocks, if the group lists them
	found  []int32
	sites  sites
	mesher body.Mesher

	present  []int
	sheet    *sheet // or nil
	expected core.Box
	onSheet  []Rock // those of the sheet that can reach the expected area, in id order
}

// NewPlacer gives a placer whose batches suit the processor's caches.
func (g *Groups) NewPlacer() *Placer {
	placer := &Placer{groups: g, batchSize: simd.BatchSize(), rocks: new(body.Batch)}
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
	p.begin(group)
	p.area = area.Grow(roundingMargin)
	var more bool
	switch {
	case p.group.Listed != nil:
		more = p.placeList(yield)
	case p.isOnSheet(group, area):
		more = p.placeFromSheet(group, yield)
	default:
		more = p.placePattern(yield)
	}
	if more {
		p.flush(yield)
	}
}

// begin starts an empty batch of a group.
func (p *Placer) begin(group int) {
	p.group = &p.groups.list[group]
	p.rocks.Group, p.rocks.Shape, p.rocks.Lithology, p.rocks.FirstFormat = group, p.group.Shape, p.group.Lithology, false
	p.n, p.listed = 0, p.listed[:0]
}

// toDraw marks a heading or a burial that is left to the group's settings.
const toDraw = -1

// add appends a rock, all of whose other values are yet to be drawn, and gives its index.
func (p *Placer) add(id, seed uint32, x, y float64, length float32) int {
	r, i := p.rocks, p.n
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
	r := p.finish()
	more := yield(r)
	r.Resize(p.batchSize)
	p.n, p.listed = 0, p.listed[:0]
	return more
}

// finish draws what the batch's rocks still lack.
func (p *Placer) finish() *body.Batch {
	r := p.rocks
	r.Resize(p.n)
	r.Label, r.Material = p.group.traits(r.ID[0], r.Lithology)
	r.RandomForms(p.group.models.InFormat(r.FirstFormat).Of(r.Shape))
	p.poseListed()
	p.tiltListed()
	p.buryListed()
	simd.RandomPostures(r.Heading, r.Burial, r.BodySeed, &p.group.posture)
	p.drawTilts()
	return r
}

// Rock is the few values from which the rest of a rock follows.
type Rock struct {
	X, Y     float64
	ID, Seed uint32
	Length   float32
	Group    uint16
	// turned is 0 if the rock has the heading that it was drawn with, and else 1 + its heading in steps.
	turned uint16
}

// RockOf takes them from row i of a batch.
func RockOf(b *body.Batch, i int) Rock {
	return Rock{b.X[i], b.Y[i], b.ID[i], b.BodySeed[i], b.Length[i], uint16(b.Group), 0}
}

// SetHeading gives the rock another heading, from 0 to 360°.
func (r *Rock) SetHeading(degrees float32) {
	r.turned = 1 + uint16(math.Round(float64(degrees)*precision.HeadingSteps))
}

// Restore makes dst the batch that Rocks would give for some rocks of one group, wherever they have moved
// since. Listed rocks must be able to share a batch. It must not be called while Rocks is running.
func (p *Placer) Restore(dst *body.Batch, rocks []Rock) {
	own := p.rocks
	p.rocks = dst
	p.begin(int(rocks[0].Group))
	dst.Resize(len(rocks))
	for i := range rocks {
		if r := &rocks[i]; p.group.Listed != nil {
			p.addListed(r.ID - p.group.firstID)
		} else if p.add(r.ID, r.Seed, r.X, r.Y, r.Length); r.turned > 0 {
			dst.Heading[i] = float32(r.turned-1) / precision.HeadingSteps
		}
	}
	p.finish()
	p.rocks = own
}
