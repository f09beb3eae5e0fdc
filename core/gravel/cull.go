package gravel

import (
	"context"
	"image"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/simd"
)

// cull gives the stones their sprites, puts them in the order of painting, drops those of which too
// little would show, and then does the same for the pebbles in the gaps between them.
func (d *drawing) cull(ctx context.Context) (err error) {
	d.slots = simd.Resize(d.slots, max(d.Variants, 0)*d.bucketCount())
	clear(d.slots)
	if d.kind == Tile {
		d.occupied.reset(d.bounds().Inset(-d.widest))
	} else {
		d.occupied.reset(d.bounds())
	}
	if d.stats.Drawn, err = d.cullLayer(ctx, &d.stones); err != nil {
		return err
	}
	if err := d.packPebbles(ctx); err != nil {
		return err
	}
	d.stats.Bed, err = d.cullLayer(ctx, &d.pebbles)
	return err
}

func (d *drawing) cullLayer(ctx context.Context, layer *[]stone) (drawn int, err error) {
	d.thin(layer)
	if err := d.findSprites(ctx, *layer); err != nil {
		return 0, err
	}
	defer timeStage(ctx, "cull").Stop()
	d.shown = simd.Resize(d.shown, len(*layer))
	shown := d.shown
	clear(shown)
	for i := range *layer {
		(*layer)[i].original = int32(i)
	}
	d.order(layer)
	for i := len(*layer) - 1; i >= 0; i-- {
		// In a tile the one copy inside the picture decides for all.
		if t := &(*layer)[i]; d.occupy(t) && (d.kind != Tile || t.at().In(d.bounds())) {
			shown[t.original] = true
			drawn++
		}
	}
	all, kept := *layer, 0
	for i := range all { // slices.DeleteFunc would branch on each
		all[kept] = all[i]
		kept += bit.Of(shown[all[i].original])
	}
	*layer = all[:kept]
	return drawn, nil
}

// paintRank runs from far to near. Of two stones on a row, the wider is in front.
func (t *stone) paintRank() int32 { return 4*int32(t.y) + int32(t.width)*2/5 }

// order sorts stones from far to near.
func (d *drawing) order(layer *[]stone) {
	if d.kind == Tile {
		d.repeat(layer)
	}
	for i := range *layer {
		t := &(*layer)[i]
		t.rank = t.paintRank()
	}
	d.sortByRank(layer)
}

// repeat surrounds a tile's stones with their copies, as far out as can affect the picture. The
// copies of a stone stay together and in order, so ties in rank fall the same way at every repeat.
func (d *drawing) repeat(layer *[]stone) {
	halo := d.halo()
	area := image.Rectangle{halo.Min, halo.Max.Add(d.Size)}.Inset(-2 * d.widest)
	area.Max.Y += 2 * d.widest // a column stands up to three widths above its foot
	copies := d.spare[:0]
	for _, t := range *layer {
		d.repeats(t.at(), area, func(at image.Point) {
			t.x, t.y = int16(at.X), int16(at.Y)
			copies = append(copies, t)
		})
	}
	*layer, d.spare = copies, *layer
}

// occupy marks a stone's pixels as occupied, unless the nearer stones that are already there would hide
// too much of it. It reports whether the stone is kept.
func (d *drawing) occupy(t *stone) bool {
	if d.isIcon() {
		return d.fitIntoIcon(t)
	}
	if d.kind == Pile && !d.dropOntoPile(t) {
		return false
	}
	silhouette := d.silhouette(t)
	corner := silhouette.Corner(t.at())
	if d.Horizon > 0 && corner.Y < d.Horizon || d.kind == Pile && !silhouette.Bounds().Add(t.at()).In(d.bounds().Inset(d.pileMargin())) ||
		d.mask != nil && d.spillsOver(t, silhouette.Bounds().Add(t.at())) {
		return false // it would be cut off against transparency
	}
	percent := 35
	switch {
	case t.width < pixelart.MinWidth && d.kind != Pile: // less would be a dash
		percent = 70
	case t.isPebble: // a pebble only fills a gap, so less of it need show
		percent = 28
	case t.width < 12: // a third of so small a stone would not read as one
		percent = 42
	}
	if d.kind == Pile { // among so few stones, a sliver stands out
		percent += 18
	}
	inside, free := d.occupied.count(corner, silhouette.Spans)
	if d.kind == Tile { // its own repeats may hide all but a tile's worth of it
		inside = min(inside, d.Size.X*d.Size.Y/2)
	}
	if free < min(int(t.width), 5) || 100*free < percent*inside {
		return false
	}
	d.occupied.set(corner, silhouette.Spans)
	return true
}
