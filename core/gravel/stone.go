package gravel

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// stone is a stone of 5 px or more.
type stone struct {
	key    random.Key // for all that is drawn about it after packing
	sprite int32      // its place in scene.sprites
	rank   int32      // what stones are being sorted by
	home   int32      // in a tile, the stone that this one repeats
	x, y   int16      // where its axis meets the ground
	width  int16
	bucket uint8
	burial uint8
	ramp   pixelart.Ramp
	far    farness
	sunk   bool // it lies low between larger stones, or on the dark side of a pile
	bed    bool
}

// farness runs from 0, where every detail shows, to 100 deep in the haze.
type farness uint8

// Each byte of a stone's key decides one thing, and the last three its variant.
const (
	rampByte = iota
	burialByte
	dredgeByte
	veinByte
	luckByte
	variantBytes
)

func (t *stone) draw(purpose int) uint8 { return uint8(t.key >> (8 * purpose)) }

func (t *stone) at() image.Point { return image.Pt(int(t.x), int(t.y)) }

func (s *scene) silhouette(t *stone) pixelart.Silhouette {
	return s.sprites[t.sprite].Silhouette(int(t.burial))
}

func (l *layout) newStone(key random.Key, x, y, width fixed, far farness) stone {
	at := l.place(x, y)
	t := stone{key: key.With(0), x: int16(at.X), y: int16(at.Y), far: far}
	t.bucket, t.width = l.bucket(width)
	t.ramp = l.ramps[t.draw(rampByte)]
	t.burial = uint8((40 + int(t.draw(burialByte)) + int(far)) / 100) // deeper with distance
	return t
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
	s.counts = simd.Resize(s.counts, int(hi-lo+2))
	next := s.counts
	clear(next)
	for i := range *stones {
		next[(*stones)[i].rank-lo+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	sorted := simd.Resize(s.spare, len(*stones))
	for i := range *stones {
		t := &(*stones)[i]
		sorted[next[t.rank-lo]] = *t
		next[t.rank-lo]++
	}
	*stones, s.spare = sorted, *stones
}
