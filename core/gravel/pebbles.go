package gravel

import (
	"context"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/exact"
)

// pebbleCore is a rough shape of a pebble, to test for a gap before its sprite is known.
var pebbleCore = []pixelart.Span{{Min: -2, Max: 2}, {}, {Min: -3, Max: 3}}

// granuleCore is the same for a pebble under 5 px.
var granuleCore = []pixelart.Span{{Min: -1, Max: 1}, {Min: -1, Max: 1}}

// packPebbles lays pebbles in the gaps between the stones, which must have been culled.
func (d *drawing) packPebbles(ctx context.Context) error {
	pitch, height := max(2, int(float64(3*d.depth)+0.5)), d.bounds().Dy()+2
	if d.kind == Tile {
		height = d.Size.Y
	}
	if d.hasFineGaps() {
		pitch = max(1, int(0.35*d.medianPixels()*d.depth/1.5))
	}
	rows := exact.CeilDiv(height, pitch)
	if d.widest < 8 && d.ticks || d.isIcon() { // the gaps are too small
		rows = 0
	}
	return d.packBands(ctx, &d.pebbles, func(i int, b *band) {
		for row := rows * i / len(d.bands); row < rows*(i+1)/len(d.bands); row++ {
			d.packPebbleRow(b, d.Horizon+row*pitch)
		}
	})
}

// hasFineGaps reports whether the stones are so small that only granules fit between them.
func (l *layout) hasFineGaps() bool { return !l.ticks && l.kind != Pile && l.medianPixels() < 7.5 }

func (d *drawing) packPebbleRow(b *band, y int) {
	rng, r := d.seed.With(forPebbles).With(uint64(y)).Stream(), d.row(y)
	stride, finest := toFixed(1/min(d.Density, 1)), 4*one+r.farHaze/40
	core, gap, fine := pebbleCore, 5, d.hasFineGaps()
	if fine {
		core, gap, finest = granuleCore, 3, 5*one/2
	}
	for x, end := d.rowEnds(&rng, 5); x < end; {
		key := rng.Key()
		bytes := randomBytes(key)
		around := r.median(x.floor())
		width := bytes.between(5*one, max(one*84/10, around*6/10))
		if fine {
			width = max(width*around/(11*one), pixelart.MinGranule*one)
		}
		middle, row := x+width/2, fixed(y)*one+bytes.between(-3*one/2, 3*one/2)
		x += width.times(stride.times(bytes.between(one*8/10, one*13/10)))
		if around <= finest && d.kind != Pile { // here grit and ticks fill the gaps, but a pile has neither
			continue
		}
		if _, free := d.occupied.count(d.pixelAt(middle, row-2*one), core); free < gap {
			continue
		}
		pebble := d.newStone(key, middle, row, width, r.haze(around))
		pebble.isPebble = true
		pebble.set(sunk, around > 8*one && width < 9*one)
		if d.kind != Pile || d.mound().holds(&pebble, float64(d.pileMargin())) {
			b.stones = append(b.stones, pebble)
		}
	}
}
