package gravel

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// band is some rows of the packing, which one thread makes.
type band struct {
	rows   []float64
	stones []stone
	ticks  [len(stamps)][]tick // by width
}

// pack walks rows from far to near. Rows advance by less than a stone's depth and stones by about
// their width, so that they touch and overlap as they do in a deposit that holds itself up.
func (s *scene) pack(ctx context.Context) error {
	s.planRows()
	err := s.parallel(ctx, len(s.bands), 1, func(i int) error {
		b := &s.bands[i]
		for _, y := range b.rows {
			s.packRow(b, y)
		}
		return nil
	})
	s.stones = s.stones[:0]
	for i := range s.bands {
		s.stones = append(s.stones, s.bands[i].stones...)
	}
	s.picture.Packed = len(s.stones)
	switch s.kind {
	case Pile:
		s.heap()
	case Stream:
		s.dredge()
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
		s.bands = resize(s.bands, len(s.bands)+1)
		b := &s.bands[len(s.bands)-1]
		*b = band{b.rows[:0], b.stones[:0], [...][]tick{b.ticks[0][:0], b.ticks[1][:0], b.ticks[2][:0]}}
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
		if width >= sprite.MinWidth*one {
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
	room := float64(ceiling - knee + 1)
	return knee + fixed(room*exact.Tanh(float64(width-knee)/room))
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

// pebbleCore is what a quick test, which needs no sprite, takes for a pebble of the bed.
var pebbleCore = []sprite.Span{{Min: -2, Max: 2}, {}, {Min: -3, Max: 3}}

// packBed lays pebbles in the gaps that the stones leave, which s.taken must show.
func (s *scene) packBed() {
	s.bed = s.bed[:0]
	end, stride := s.Size.Y+2, toFixed(1/min(s.Density, 1))
	if s.kind == Tile {
		end = s.Size.Y
	}
	pitch := max(2, int(float64(3*s.depth)+0.5))
	for y := s.Horizon; y < end && s.widest >= 8; y += pitch {
		draws, r := s.seed.With(forBed).With(uint64(y)).Stream(), s.row(y)
		for x, end := s.rowEnds(&draws, 5); x < end; {
			key := draws.Key()
			d := dice(key)
			around := r.median(x.floor())
			width := d.between(5*one, max(one*84/10, around*6/10))
			middle, row := x+width/2, fixed(y)*one+d.between(-3*one/2, 3*one/2)
			x += width.times(stride.times(d.between(one*8/10, one*13/10)))
			if around <= 4*one+r.farHaze/40 {
				continue
			}
			if _, free := s.taken.count(s.place(middle, row-2*one), pebbleCore); free < 3 {
				continue
			}
			pebble := s.newStone(key, middle, row, width, r.haze(around))
			pebble.bed, pebble.sunk = true, around > 8*one && width < 9*one
			if s.kind != Pile || s.mound().holds(&pebble, 2) {
				s.bed = append(s.bed, pebble)
			}
		}
	}
}
