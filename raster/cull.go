package raster

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// blocks is a caster's buffers for bodies with many planes, such as scanned rocks. Their cells are
// halved again and again, and each block keeps only the planes that can matter in it.
type blocks struct {
	kept  []simd.Linear // a stack
	block []float32
}

// With fewer planes or cells than these, dropping planes costs more than it saves.
const (
	fewPlanes = 24
	fewCells  = 256
)

func (c *Caster) worthSplitting(cells image.Rectangle) bool {
	return len(c.rays.Entries)+len(c.rays.Exits) > fewPlanes && cells.Dx()*cells.Dy() > fewCells
}

func (c *Caster) castBlocks(depth []float32, stride int, cells image.Rectangle) {
	r := &c.rays
	if !c.worthSplitting(cells) {
		c.block = c.castBands(c.block, cells)
		for row := range cells.Dy() {
			copy(depth[row*stride:], c.block[row*cells.Dx():][:cells.Dx()])
		}
		return
	}
	first, second := cells, cells
	if cells.Dx() > cells.Dy() {
		first.Max.X -= cells.Dx() / 2
		second.Min.X = first.Max.X
	} else {
		first.Max.Y -= cells.Dy() / 2
		second.Min.Y = first.Max.Y
	}
	entries, exits, stacked := r.Entries, r.Exits, len(c.kept)
	for _, half := range [...]image.Rectangle{first, second} {
		r.Entries, r.Exits = c.contenders(entries, 1, half), c.contenders(exits, -1, half)
		corner := half.Min.Sub(cells.Min)
		c.castBlocks(depth[corner.Y*stride+corner.X:], stride, half)
		c.kept = c.kept[:stacked]
	}
	r.Entries, r.Exits = entries, exits
}

// contenders are the planes whose depth times sign may be the greatest somewhere in a block. A plane
// is dropped only if the one that leads at the centre beats it everywhere by more than rounding can
// undo, so no depth changes by a bit.
func (b *blocks) contenders(planes []simd.Linear, sign float32, cells image.Rectangle) []simd.Linear {
	halfCols, halfRows := float32(cells.Dx())/2, float32(cells.Dy())/2
	col, row := float32(cells.Min.X+cells.Max.X-1)/2, float32(cells.Min.Y+cells.Max.Y-1)/2
	farCol, farRow := abs(col)+float32(halfCols), abs(row)+float32(halfRows)
	bounds := func(p simd.Linear) (least, most float32) {
		centre := sign * (p.Constant + (float32(p.PerX*col) + float32(p.PerY*row)))
		rounding := 2e-6 * (abs(p.Constant) + float32(abs(p.PerX)*farCol) + float32(abs(p.PerY)*farRow))
		return float32(centre) - float32(rounding), float32(centre) + float32(rounding)
	}
	var leader simd.Linear
	lead := float32(math.Inf(-1))
	for _, p := range planes {
		if least, _ := bounds(p); least > lead {
			leader, lead = p, least
		}
	}
	first := len(b.kept)
	for _, p := range planes {
		gain := float32(abs(p.PerX-leader.PerX)*halfCols) + float32(abs(p.PerY-leader.PerY)*halfRows)
		if _, most := bounds(p); most+gain >= lead {
			b.kept = append(b.kept, p)
		}
	}
	return b.kept[first:]
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
