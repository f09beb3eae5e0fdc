package gravel

import (
	"sort"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/simd"
)

// paint lays down the pebbles and then the stones, far to near, as whole sprites. A depth test would be
// truer, but stones that cut into each other look like stained glass.
func (b *block) paint() {
	order := int32(0)
	for _, layer := range [...][]stone{b.pebbles, b.stones} {
		// A stone's rank is within its width of four times its row, and a column may be thrice as tall.
		first := sort.Search(len(layer), func(i int) bool { return int(layer[i].rank) >= 4*(b.area.Min.Y-b.widest) })
		end := sort.Search(len(layer), func(i int) bool { return int(layer[i].rank) >= 4*(b.area.Max.Y+4*b.widest) })
		for _, i := range b.withinColumns(layer[first:end]) {
			order++
			b.paintStone(&layer[first+int(i)], order)
		}
	}
}

// withinColumns lists those of some stones that may reach the block's columns. It has no branch to mispredict.
func (b *block) withinColumns(stones []stone) []int32 {
	b.near = simd.Resize(b.near, len(stones))
	near, n, left, right := b.near, 0, b.area.Min.X, b.area.Max.X
	for i := range stones {
		x, width := int(stones[i].x), int(stones[i].width)
		near[n] = int32(i)
		n += bit.Of(x+width > left) & bit.Of(x-width < right)
	}
	return near[:n]
}

func (b *block) paintStone(t *stone, order int32) {
	pic, silhouette := b.sprites[t.sprite], b.silhouette(t)
	corner := silhouette.Corner(t.at()).Sub(b.area.Min)
	first, end := max(0, -corner.Y), min(len(silhouette.Spans), len(b.rows)-corner.Y)
	left, right := max(0, -corner.X), min(pic.Size.X, b.Stride-corner.X)
	if first >= end || left >= right {
		return
	}
	tone, blit := b.tone(t), &b.blit
	blit.Heights, blit.Shades = pic.Pixels()
	blit.Spans, blit.Stride, blit.Left, blit.Width = silhouette.Spans[first:end], pic.Size.X, int32(left), right-left
	blit.From, blit.To = (silhouette.Top+first)*pic.Size.X+left, (corner.Y+first)*b.Stride+corner.X+left
	blit.UpperRows, blit.Ground = int32((len(silhouette.Spans)+1)/2-first), int32(silhouette.Ground)
	blit.Brightest, blit.Dimming, blit.MarkFactor = int32(tone.brightest), int32(tone.dimming), t.texture().MarkFactor()
	blit.Paint = 2<<simd.PaintMarkShift | int32(tone.ramp.Index(0))<<simd.PaintRampShift
	blit.MossPaint = int32(pixelart.Moss.Index(0)-tone.ramp.Index(0)) << simd.PaintRampShift
	// A dark line down its side as well as beneath would make a distant stone a brick, and run granules into diagonals.
	if t.haze > 66 || int(t.randomByte(veinByte)) < 60*(pixelart.MinWidth-int(t.width)) {
		blit.UpperRows = int32(end)
	}
	if b.kind == Stream && b.channel.drowns(t, silhouette.Height) {
		blit.Paint |= simd.PaintDrowned
	}
	if tone.hazy {
		blit.Paint |= simd.PaintHazy
	}
	blit.Owner = order<<simd.OwnerShift | int32(t.haze.darkest())<<simd.OwnerJoinShift | t.wallReach()
	blit.LeastBack = 0xffff // a back above every front casts no shadow
	if castsShadow := (t.width >= 8 || t.is(lone) && t.width >= pixelart.MinWidth) && !t.is(confined); castsShadow {
		blit.LeastBack = 0
		for y := corner.Y + first; y < corner.Y+end; y++ {
			b.rows[y].add(rowContents{silhouette.Height + 1, t.wallReach()})
		}
	}
	simd.PaintSprite(&b.Canvas, blit, len(b.Owner), len(blit.Heights))
}

// wallReach says from how far off a stone counts as a wall of a dark pocket: see simd.FindHollows.
func (t *stone) wallReach() int32 {
	switch {
	case t.width < 9 || t.haze >= 35:
		return 0
	case t.width < 16:
		return 1
	}
	return 2
}
