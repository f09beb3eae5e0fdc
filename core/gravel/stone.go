package gravel

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// stone is a stone that has a sprite.
type stone struct {
	key      random.Key // decides every random choice about it after packing
	sprite   int32      // its index in drawing.sprites
	rank     int32      // the key of the current sort
	original int32      // its index before sorting, which its copies in a tile share
	x, y     int16      // where its axis meets the ground
	width    int16
	bucket   uint8
	burial   uint8
	ramp     pixelart.Ramp
	haze     haziness
	isPebble bool // it was added to fill a gap
	traits   trait
}

// trait is a set of bits, which keeps a stone within 32 bytes. Sorting and copying stones is much of a large picture's time.
type trait uint8

const (
	sunk     trait = 1 << iota // it lies low between larger stones, or on the dark side of a pile
	lone                       // it lies in the open, where even a small stone needs its shadow
	plain                      // it lies on the border of a terrain tile, and must not catch the eye
	confined                   // it casts no shadow, which would leave its terrain tile
)

func (t *stone) is(which trait) bool { return t.traits&which != 0 }

func (t *stone) set(which trait, to bool) { t.traits = t.traits&^which | which*trait(bit.Of(to)) }

// haziness runs from 0, where every detail shows, to fullHaze in the far distance.
type haziness uint8

const fullHaze = 100

// Each byte of a stone's key decides one thing, and the last three its variant.
const (
	rampByte = iota
	burialByte
	channelByte
	veinByte
	jitterByte
	variantBytes
)

// thinningByte is not needed for a channel, since a stream has no mask.
const thinningByte = channelByte

func (t *stone) randomByte(purpose int) uint8 { return uint8(t.key >> (8 * purpose)) }

func (t *stone) at() image.Point { return image.Pt(int(t.x), int(t.y)) }

func (d *drawing) silhouette(t *stone) pixelart.Silhouette {
	return d.sprites[t.sprite].Silhouette(int(t.burial))
}

func (l *layout) newStone(key random.Key, x, y, width fixed, haze haziness) (t stone) {
	l.fillIn(&t, key, x, y, width, haze)
	return t
}

// fillIn is newStone in place. A processor stalls when it copies a stone that has just been written in parts.
func (l *layout) fillIn(t *stone, key random.Key, x, y, width fixed, haze haziness) {
	at := l.pixelAt(x, y)
	t.key, t.x, t.y, t.haze = key.With(0), int16(at.X), int16(at.Y), haze
	t.bucket, t.width = l.bucket(width)
	t.ramp = l.ramps[t.randomByte(rampByte)]
	t.burial = uint8((40 + int(t.randomByte(burialByte)) + int(haze)) / 100) // deeper with distance
}

// sortByRank sorts by counting, which keeps the order of equals and takes linear time.
func (d *drawing) sortByRank(stones *[]stone) {
	if len(*stones) == 0 {
		return
	}
	lo, hi := (*stones)[0].rank, (*stones)[0].rank
	for i := range *stones {
		lo, hi = min(lo, (*stones)[i].rank), max(hi, (*stones)[i].rank)
	}
	d.counts = simd.Resize(d.counts, int(hi-lo+2))
	next := d.counts
	clear(next)
	for i := range *stones {
		next[(*stones)[i].rank-lo+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	sorted := simd.Resize(d.spare, len(*stones))
	for i := range *stones {
		t := &(*stones)[i]
		sorted[next[t.rank-lo]] = *t
		next[t.rank-lo]++
	}
	*stones, d.spare = sorted, *stones
}
