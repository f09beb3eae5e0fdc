package gravel

import (
	"image"
	"sort"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/simd"
)

// paint lays down the bed and then the stones, far to near, as whole sprites. A depth test would be
// truer, but stones that cut into each other look like stained glass.
func (b *block) paint() {
	order := int32(0)
	for _, layer := range [...][]stone{b.bed, b.stones} {
		// A stone's rank is within its width of four times its row, and a column may be thrice as tall.
		first := sort.Search(len(layer), func(i int) bool { return int(layer[i].rank) >= 4*(b.area.Min.Y-b.widest) })
		for i := first; i < len(layer) && int(layer[i].rank) < 4*(b.area.Max.Y+4*b.widest); i++ {
			t := &layer[i]
			if int(t.x)+int(t.width) > b.area.Min.X && int(t.x)-int(t.width) < b.area.Max.X {
				order++
				b.paintStone(t, order)
			}
		}
	}
}

func (b *block) paintStone(t *stone, order int32) {
	outline := t.outline()
	corner := t.at().Sub(outline.Pivot).Add(image.Pt(0, outline.Top)).Sub(b.area.Min)
	first, end := max(0, -corner.Y), min(len(outline.Spans), len(b.rows)-corner.Y)
	if first >= end {
		return
	}
	tone, texture := t.tone(), t.texture()
	var paints [8]int32
	for step := sprite.CoreShade; step <= sprite.Bright; step++ {
		paints[step] = int32(tone.step(step)) | 2<<simd.PaintMarkShift | int32(tone.ramp.Index(0))<<simd.PaintRampShift
		if tone.hazy {
			paints[step] |= simd.PaintHazy
		}
	}
	owner := order<<simd.OwnerShift | int32(t.far.darkest())<<simd.OwnerJoinShift
	walls := t.width >= 9 && t.far < 35
	if walls {
		owner |= int32(min(t.width/7, 4))
	}
	// A stone that casts no shadow has its back above its front.
	ground, noShadow, tallest := int32(outline.Ground), int32(0), outline.Height+1
	if !t.castsShadow() {
		noShadow, tallest = 0xffff, 0
	}
	for i := first; i < end; i++ {
		y, span := corner.Y+i, outline.Spans[i]
		left, right := max(int(span.Min), -corner.X), min(int(span.Max), b.Stride-corner.X)
		if left >= right {
			continue
		}
		row := &b.rows[y]
		row.tallest, row.walls = max(row.tallest, tallest), row.walls || walls
		lower := int32(0)
		if 2*i >= len(outline.Spans) {
			lower = simd.PaintLower
		}
		pixels, at := t.sprite.Row(outline.Top + i)[left:right], y*b.Stride+corner.X+left
		owners, heights, paint := b.Owner[at:][:len(pixels)], b.Height[at:][:len(pixels)], b.Paint[at:][:len(pixels)]
		for x, pixel := range pixels {
			owners[x] = owner
			heights[x] = (int32(pixel.Front)-ground)<<16 | max(int32(pixel.Back)-ground, 0) | noShadow
			paint[x] = paints[pixel.Step()] + pixel.Mark(texture)<<simd.PaintMarkShift + lower
		}
	}
}

func (t *stone) castsShadow() bool { return t.width >= 8 }
