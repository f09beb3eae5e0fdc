package gravel

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// band is a run of rows that one thread packs.
type band struct {
	rows   []float64
	stones []stone
	packed int                 // those stones, and any that a pile left out
	ticks  [len(stamps)][]tick // by width
	_      [64]byte            // keeps threads that append to neighbouring bands off each other's cache lines
}

// pack walks rows from far to near. Rows advance by less than a stone's depth and stones by about
// their width, so that they touch and overlap as they do in a clast-supported deposit.
func (d *drawing) pack(ctx context.Context) error {
	d.planRows()
	err := d.packBands(ctx, &d.stones, func(_ int, b *band) {
		b.packed = 0
		for _, y := range b.rows {
			first := len(b.stones)
			d.packRow(b, y)
			b.packed += len(b.stones) - first
			if d.kind == Pile { // at once, since most of a picture's stones lie outside it
				b.stones = b.stones[:first+len(d.trimToMound(b.stones[first:]))]
			}
		}
	})
	for i := range d.bands {
		d.stats.Packed += d.bands[i].packed
	}
	switch d.kind {
	case Pile:
		d.shapePile()
	case Stream:
		d.clearChannel()
	}
	return err
}

// packBands has each band make some stones, in parallel, and lists them all in the order of the bands.
func (d *drawing) packBands(ctx context.Context, all *[]stone, fill func(i int, b *band)) error {
	err := d.parallel(ctx, len(d.bands), 1, func(i int) {
		defer timeStage(ctx, "pack").Stop()
		d.bands[i].stones = d.bands[i].stones[:0]
		fill(i, &d.bands[i])
	})
	total := 0
	for i := range d.bands {
		total += len(d.bands[i].stones)
	}
	*all = slices.Grow((*all)[:0], total)
	for i := range d.bands {
		*all = append(*all, d.bands[i].stones...)
	}
	return err
}

// planRows chooses the heights of the rows on the screen, and divides them into bands.
func (d *drawing) planRows() {
	const bandPixels = 1 << 15
	typicalM := exact.Pow(max(d.HeadM, d.TailM), 0.3) * exact.Pow(min(d.HeadM, d.TailM), 0.7)
	height := float64(d.Size.Y)
	y, end := float64(d.Horizon+1), height+max(6, float64(float64(d.widest)*d.depth/6))
	if d.kind == Tile {
		y, end = 0, height-0.5
	}
	for d.bands = d.bands[:0]; y < end; {
		d.bands = simd.Resize(d.bands, len(d.bands)+1)
		b := &d.bands[len(d.bands)-1]
		b.rows, b.ticks = b.rows[:0], [...][]tick{b.ticks[0][:0], b.ticks[1][:0], b.ticks[2][:0]}
		for y < end && len(b.rows)*d.Size.X < bandPixels {
			b.rows = append(b.rows, y)
			advance := max(1, float64(0.4*d.depth*min(typicalM*d.row(int(y)).scale, 30)))
			switch d.kind {
			case Tile: // so that the last row is as far from the first as any two are
				advance = height / max(1, math.Round(height/advance))
			case Pile: // so that settling has more to choose from
				advance = max(1, float64(advance/2))
			}
			y += advance
		}
	}
}

func (d *drawing) packRow(b *band, y float64) {
	rng, r := d.seed.With(forRows).With(math.Float64bits(y)).Stream(), d.row(int(y))
	x, end := d.rowEnds(&rng, d.HeadM*r.scale)
	ceiling, stride, row := toFixed(d.ceilingM*r.scale), toFixed(1/d.Density), toFixed(y)
	for narrowest := d.narrowest(); x < end; {
		key := rng.Key()
		bytes := randomBytes(key)
		median := r.median(x.floor())
		width := capped(median.times(d.spread[bytes.next()]), ceiling)
		if !d.ticks && width < pixelart.MinWidth*one { // granules of just one width would lock into a weave
			width += bytes.between(-one*3/4, one*3/4)
		}
		hazeWidth := (median+width)/2 + bytes.between(-one, one)
		if width >= narrowest {
			stray := width.times(bytes.between(-one/7, one/7))
			if width < pixelart.MinWidth*one { // or so few pixels would keep it in line
				stray *= 3
			}
			b.stones = append(b.stones, stone{})
			d.fillIn(&b.stones[len(b.stones)-1], key, x+width/2, row+stray, width, r.haze(hazeWidth))
		} else if width >= 2*one {
			ticks, prominence := &b.ticks[width.floor()-2], bytes.next()
			if median > 4*one { // among stones, a bright tick is clutter
				prominence /= 4
			}
			at := d.pixelAt(x, row+bytes.between(-3*one/2, 3*one/2)) // off the row, or the rows would show as lines
			*ticks = append(*ticks, tick{int16(at.X), int16(at.Y), d.ramps[bytes.next()], r.haze(hazeWidth), prominence})
		}
		x += max(3*one/2, width.times(stride.times(bytes.between(one*75/100, one*105/100))))
	}
}

// capped is a soft limit: widths above 0.7 of the ceiling approach it, and never pass it.
func capped(width, ceiling fixed) fixed {
	knee := ceiling.times(one * 7 / 10)
	if width <= knee {
		return width
	}
	// The curve is Padé's for tanh, which reaches 1 at 3.
	room := ceiling - knee + 1
	t := min((width-knee)*one/room, 3*one)
	return knee + room.times(t)*(27*one+t.times(t))/(27*one+9*t.times(t))
}

// rowEnds gives a row's first and last x. It starts far enough to the left for a stone of the given
// width to cross the picture's edge or, in a tile, at a random column.
func (l *layout) rowEnds(rng *random.Stream, width float64) (start, end fixed) {
	if l.kind == Tile {
		start = toFixed(rng.Range(0, float64(l.Size.X)))
		return start, start + fixed(l.Size.X)*one
	}
	return toFixed(rng.Range(-4, 2) - float64(rng.Range(0.3, 1)*width)), fixed(l.Size.X+4) * one
}
