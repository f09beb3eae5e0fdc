package gravel

import (
	"context"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// pebbleCore is what a quick test, which needs no sprite, takes for a pebble of the bed.
var pebbleCore = []pixelart.Span{{Min: -2, Max: 2}, {}, {Min: -3, Max: 3}}

// packBed lays pebbles in the gaps that the stones leave, which s.taken must show.
func (s *scene) packBed(ctx context.Context) error {
	pitch, height := max(2, int(float64(3*s.depth)+0.5)), s.bounds().Dy()+2
	if s.kind == Tile {
		height = s.Size.Y
	}
	rows := (height + pitch - 1) / pitch
	if s.widest < 8 { // the gaps are too small
		rows = 0
	}
	return s.gather(ctx, &s.bed, func(i int, b *band) {
		for row := rows * i / len(s.bands); row < rows*(i+1)/len(s.bands); row++ {
			s.packBedRow(b, s.Horizon+row*pitch)
		}
	})
}

func (s *scene) packBedRow(b *band, y int) {
	draws, r := s.seed.With(forBed).With(uint64(y)).Stream(), s.row(y)
	stride, finest := toFixed(1/min(s.Density, 1)), 4*one+r.farHaze/40
	for x, end := s.rowEnds(&draws, 5); x < end; {
		key := draws.Key()
		d := dice(key)
		around := r.median(x.floor())
		width := d.between(5*one, max(one*84/10, around*6/10))
		middle, row := x+width/2, fixed(y)*one+d.between(-3*one/2, 3*one/2)
		x += width.times(stride.times(d.between(one*8/10, one*13/10)))
		if around <= finest && s.kind != Pile { // a pile has no grain or ticks to stand in
			continue
		}
		if _, free := s.taken.count(s.place(middle, row-2*one), pebbleCore); free < 5 {
			continue
		}
		pebble := s.newStone(key, middle, row, width, r.haze(around))
		pebble.bed, pebble.sunk = true, around > 8*one && width < 9*one
		if s.kind != Pile || s.mound().holds(&pebble, 2) {
			b.stones = append(b.stones, pebble)
		}
	}
}
