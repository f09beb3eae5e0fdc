package gravel

import (
	"context"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// pebbleCore is a rough shape of a pebble, to test for a gap before its sprite is known.
var pebbleCore = []pixelart.Span{{Min: -2, Max: 2}, {}, {Min: -3, Max: 3}}

// packPebbles lays pebbles in the gaps between the stones, which must have been culled.
func (d *drawing) packPebbles(ctx context.Context) error {
	pitch, height := max(2, int(float64(3*d.depth)+0.5)), d.bounds().Dy()+2
	if d.kind == Tile {
		height = d.Size.Y
	}
	rows := (height + pitch - 1) / pitch
	if d.widest < 8 { // the gaps are too small
		rows = 0
	}
	return d.packBands(ctx, &d.pebbles, func(i int, b *band) {
		for row := rows * i / len(d.bands); row < rows*(i+1)/len(d.bands); row++ {
			d.packPebbleRow(b, d.Horizon+row*pitch)
		}
	})
}

func (d *drawing) packPebbleRow(b *band, y int) {
	rng, r := d.seed.With(forPebbles).With(uint64(y)).Stream(), d.row(y)
	stride, finest := toFixed(1/min(d.Density, 1)), 4*one+r.farHaze/40
	for x, end := d.rowEnds(&rng, 5); x < end; {
		key := rng.Key()
		bytes := randomBytes(key)
		around := r.median(x.floor())
		width := bytes.between(5*one, max(one*84/10, around*6/10))
		middle, row := x+width/2, fixed(y)*one+bytes.between(-3*one/2, 3*one/2)
		x += width.times(stride.times(bytes.between(one*8/10, one*13/10)))
		if around <= finest && d.kind != Pile { // here grit and ticks fill the gaps, but a pile has neither
			continue
		}
		if _, free := d.occupied.count(d.pixelAt(middle, row-2*one), pebbleCore); free < 5 {
			continue
		}
		pebble := d.newStone(key, middle, row, width, r.haze(around))
		pebble.isPebble, pebble.sunk = true, around > 8*one && width < 9*one
		if d.kind != Pile || d.mound().holds(&pebble, 2) {
			b.stones = append(b.stones, pebble)
		}
	}
}
