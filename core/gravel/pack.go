package gravel

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// band is some rows of the packing, which one thread makes.
type band struct {
	rows   []float64
	stones []stone
	ticks  [len(stamps)][]tick // by width
	_      [64]byte            // keeps threads that append to neighbouring bands off each other's cache lines
}

// pack walks rows from far to near. Rows advance by less than a stone's depth and stones by about
// their width, so that they touch and overlap as they do in a deposit that holds itself up.
func (s *scene) pack(ctx context.Context) error {
	s.planRows()
	err := s.gather(ctx, &s.stones, func(_ int, b *band) {
		for _, y := range b.rows {
			s.packRow(b, y)
		}
	})
	s.stats.Packed = len(s.stones)
	switch s.kind {
	case Pile:
		s.heap()
	case Stream:
		s.dredge()
	}
	return err
}

// gather has each band make some stones, and lists them all in the order of the bands.
func (s *scene) gather(ctx context.Context, all *[]stone, fill func(i int, b *band)) error {
	err := s.parallel(ctx, len(s.bands), 1, func(i int) {
		defer begin(ctx, "pack").Stop()
		s.bands[i].stones = s.bands[i].stones[:0]
		fill(i, &s.bands[i])
	})
	*all = (*all)[:0]
	for i := range s.bands {
		*all = append(*all, s.bands[i].stones...)
	}
	return err
}

// planRows deals the rows out to empty bands.
func (s *scene) planRows() {
	const bandPixels = 1 << 15
	typicalM := exact.Pow(max(s.HeadM, s.TailM), 0.3) * exact.Pow(min(s.HeadM, s.TailM), 0.7)
	height := float64(s.Size.Y)
	y, end := float64(s.Horizon+1), height+max(6, float64(float64(s.widest)*s.depth/6))
	if s.kind == Tile {
		y, end = 0, height-0.5
	}
	for s.bands = s.bands[:0]; y < end; {
		s.bands = simd.Resize(s.bands, len(s.bands)+1)
		b := &s.bands[len(s.bands)-1]
		b.rows, b.ticks = b.rows[:0], [...][]tick{b.ticks[0][:0], b.ticks[1][:0], b.ticks[2][:0]}
		for y < end && len(b.rows)*s.Size.X < bandPixels {
			b.rows = append(b.rows, y)
			advance := max(1, float64(0.4*s.depth*min(typicalM*s.row(int(y)).scale, 30)))
			switch s.kind {
			case Tile: // so that the last row is as far from the first as any two are
				advance = height / max(1, math.Round(height/advance))
			case Pile: // so that settling has more to choose from
				advance = max(1, float64(advance/2))
			}
			y += advance
		}
	}
}

func (s *scene) packRow(b *band, y float64) {
	draws, r := s.seed.With(forRows).With(math.Float64bits(y)).Stream(), s.row(int(y))
	x, end := s.rowEnds(&draws, s.HeadM*r.scale)
	ceiling, stride, row := toFixed(s.ceilingM*r.scale), toFixed(1/s.Density), toFixed(y)
	for x < end {
		key := draws.Key()
		d := dice(key)
		median := r.median(x.floor())
		width := capped(median.times(s.spread[d.roll()]), ceiling)
		far := r.haze((median+width)/2 + d.between(-one, one))
		if width >= pixelart.MinWidth*one {
			b.stones = append(b.stones, s.newStone(key, x+width/2, row+width.times(d.between(-one/7, one/7)), width, far))
		} else if width >= 2*one {
			ticks, luck := &b.ticks[width.floor()-2], d.roll()
			if median > 4*one { // among stones, a bright tick is clutter
				luck /= 4
			}
			at := s.place(x, row+d.between(-3*one/2, 3*one/2)) // off the row, or the rows show as rules
			*ticks = append(*ticks, tick{int16(at.X), int16(at.Y), s.ramps[d.roll()], far, luck})
		}
		x += max(3*one/2, width.times(stride.times(d.between(one*75/100, one*105/100))))
	}
}

// capped bends widths above 0.7 of a ceiling toward it.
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

// rowEnds starts a row far enough to the left for stones of some width to cross the edge, or
// anywhere in a tile.
func (l *layout) rowEnds(draws *random.Stream, width float64) (start, end fixed) {
	if l.kind == Tile {
		start = toFixed(draws.Range(0, float64(l.Size.X)))
		return start, start + fixed(l.Size.X)*one
	}
	return toFixed(draws.Range(-4, 2) - float64(draws.Range(0.3, 1)*width)), fixed(l.Size.X+4) * one
}
