package gravel

import (
	"context"
	"image"
	"math"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// pack walks rows from far to near. Rows advance by less than a stone's depth and stones by about
// their width, so that they touch and overlap as they do in a deposit that holds itself up.
func (s *scene) pack(ctx context.Context) error {
	s.stones = s.stones[:0]
	for i := range s.ticks {
		s.ticks[i] = s.ticks[i][:0]
	}
	typicalM := exact.Pow(max(s.HeadM, s.TailM), 0.3) * exact.Pow(min(s.HeadM, s.TailM), 0.7)
	height := float64(s.Size.Y)
	y, end := float64(s.Horizon+1), height+max(6, float64(float64(s.widest)*s.depth/6))
	if s.kind == Tile {
		y, end = 0, height-0.5
	}
	for rows := s.seed.With(forRows).Stream(); y < end && ctx.Err() == nil; {
		s.packRow(rows.Key(), y)
		advance := max(1, float64(0.4*s.depth*min(typicalM*s.row(int(y)).scale, 30)))
		switch s.kind {
		case Tile: // so that the last row is as far from the first as any two are
			advance = height / max(1, math.Round(height/advance))
		case Pile: // so that settling has more to choose from
			advance = max(1, float64(advance/2))
		}
		y += advance
	}
	s.picture.Packed = len(s.stones)
	switch s.kind {
	case Pile:
		s.heap()
	case Stream:
		s.dredge()
	}
	return ctx.Err()
}

func (s *scene) packRow(seed random.Key, y float64) {
	draws, r := seed.Stream(), s.row(int(y))
	x, end := s.rowEnds(&draws, s.HeadM*r.scale)
	for stride := 1 / s.Density; x < end; {
		key := draws.Key()
		d := dice(key)
		median := s.median(r, int(x))
		width := float64(s.capped(median*s.spread[d.roll()]) * r.scale)
		far := s.haze(r, float64(0.5*(float64(median*r.scale)+width))+d.between(-1, 1))
		middle := x + float64(width/2)
		if width >= sprite.MinWidth {
			s.stones = append(s.stones, s.newStone(key, middle, y+float64(d.between(-0.14, 0.14)*width), width, far))
		} else if width >= 2 {
			ticks := &s.ticks[int(width)-2]
			*ticks = append(*ticks, tick{int32(floor(x)), int32(y), s.ramps[d.roll()], far, d.roll()})
		}
		x += max(1.5, float64(width*d.between(0.75, 1.05)*stride))
	}
}

// rowEnds starts a row far enough to the left for stones of some width to cross the edge, or
// anywhere in a tile.
func (l *layout) rowEnds(draws *random.Stream, width float64) (start, end float64) {
	if l.kind == Tile {
		start = draws.Range(0, float64(l.Size.X))
		return start, start + float64(l.Size.X)
	}
	return draws.Range(-4, 2) - float64(draws.Range(0.3, 1)*width), float64(l.Size.X + 4)
}

// packBed lays pebbles in the gaps that the stones leave, which s.taken must show.
func (s *scene) packBed() {
	s.bed = s.bed[:0]
	first, end := s.Horizon, s.Size.Y+2
	if s.kind == Tile {
		end = s.Size.Y
	}
	pitch := max(2, int(float64(3*s.depth)+0.5))
	for y := first; y < end && s.widest >= 8; y += pitch {
		draws, r := s.seed.With(forBed).With(uint64(y)).Stream(), s.row(y)
		for x, end := s.rowEnds(&draws, 5); x < end; {
			key := draws.Key()
			d := dice(key)
			around, width := s.median(r, int(x))*r.scale, d.between(5, 8.4)
			if around > 5.5 {
				pebble := s.newStone(key, x+float64(width/2), float64(y)+d.between(-1.5, 1.5), width, s.haze(r, around))
				pebble.bed, pebble.sunk = true, around > 8
				if s.inGap(&pebble) && (s.kind != Pile || s.mound().holds(&pebble, 2)) {
					s.bed = append(s.bed, pebble)
				}
			}
			x += float64(width * d.between(1, 1.4) / min(s.Density, 1))
		}
	}
}

// inGap is a quick test, which needs no sprite, of whether a pebble might show.
func (s *scene) inGap(pebble *stone) bool {
	left := pebble.at().Sub(image.Pt(int(pebble.width/2), 0))
	right := left.X + int(pebble.width)
	_, upper := s.taken.count(left.Y-2, left.X, right)
	_, lower := s.taken.count(left.Y, left.X, right)
	return upper+lower >= 4
}
