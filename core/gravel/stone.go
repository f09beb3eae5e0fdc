package gravel

import (
	"image"
	"slices"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/random"
)

// stone is a stone of 5 px or more.
type stone struct {
	sprite *sprite.Sprite
	key    random.Key // for all that is drawn about it after packing
	x, y   int32      // where its axis meets the ground
	rank   int32      // what stones are being sorted by
	home   int32      // in a tile, the stone that this one repeats
	width  int16
	bucket uint8
	burial uint8
	ramp   sprite.Ramp
	far    farness
	sunk   bool // it lies low between larger stones, or on the dark side of a pile
	bed    bool
}

// farness runs from 0, where every detail shows, to 100 deep in the haze.
type farness uint8

func (t *stone) at() image.Point { return image.Pt(int(t.x), int(t.y)) }

func (t *stone) outline() sprite.Outline { return t.sprite.Outline(int(t.burial)) }

// dice hands out the bytes of one key, for draws that need no more than that.
type dice uint64

func (d *dice) roll() uint8 {
	*d = *d>>8 | *d<<56
	return uint8(*d)
}

// between draws from lo to hi.
func (d *dice) between(lo, hi float64) float64 {
	return lo + float64((float64(d.roll())+0.5)*((hi-lo)/256))
}

// newStone makes a stone of some width in pixels, which must be within the layout's ceiling.
func (l *layout) newStone(key random.Key, x, y, width float64, far farness) stone {
	key = key.With(0)
	d := dice(key)
	at := image.Pt(floor(x+0.5), floor(y+0.5))
	if l.kind == Tile {
		at = at.Mod(l.bounds())
	}
	bucket := l.buckets[min(int(2*width), len(l.buckets)-1)]
	return stone{
		key: key, x: int32(at.X), y: int32(at.Y), bucket: bucket, width: int16(l.widths[bucket]),
		ramp: l.ramps[d.roll()], burial: uint8(d.between(0.4, 2.9) + float64(far)/100), far: far,
	}
}

// sortByRank sorts by counting, which keeps the order of equals and takes linear time.
func (s *scene) sortByRank(stones *[]stone) {
	if len(*stones) == 0 {
		return
	}
	lo, hi := (*stones)[0].rank, (*stones)[0].rank
	for i := range *stones {
		lo, hi = min(lo, (*stones)[i].rank), max(hi, (*stones)[i].rank)
	}
	next := make([]int32, hi-lo+2)
	for i := range *stones {
		next[(*stones)[i].rank-lo+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	sorted := resize(s.spare, len(*stones))
	for i := range *stones {
		t := &(*stones)[i]
		sorted[next[t.rank-lo]] = *t
		next[t.rank-lo]++
	}
	*stones, s.spare = sorted, *stones
}

// resize gives a slice of length n, whose contents are stale.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
