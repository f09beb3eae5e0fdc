package gravel

import (
	"context"
	"sync/atomic"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

func (d *drawing) variant(t *stone) int {
	return int(uint64(t.key>>(8*variantBytes)) * uint64(d.Variants) >> 24)
}

func (d *drawing) spriteKey(t *stone) pixelart.Key {
	key := pixelart.Key{Look: d.look, Width: int(t.width), Seed: uint64(t.key)}
	if d.Variants != Unique {
		key.Seed = uint64(d.variant(t))
	}
	return key
}

// findSprites asks the cache once for each variant, however many stones share it.
func (d *drawing) findSprites(ctx context.Context, stones []stone) error {
	known, firsts := len(d.sprites), d.counts[:0]
	for i := range stones {
		t, unshared := &stones[i], int32(0)
		slot := &unshared
		if d.Variants != Unique {
			slot = &d.slots[int(t.bucket)*d.Variants+d.variant(t)]
		}
		if *slot == 0 {
			firsts = append(firsts, int32(i))
			*slot = int32(known + len(firsts))
		}
		t.sprite = *slot - 1
	}
	d.sprites, d.counts = simd.Resize(d.sprites, known+len(firsts)), firsts

	const batch = 64
	var builds atomic.Int64
	err := d.parallel(ctx, len(firsts), batch, func(i int) {
		defer timeStage(ctx, "sprites").Stop()
		var built bool
		if d.sprites[known+i], built = (*pixelart.Cache)(d.Cache).Get(d.spriteKey(&stones[firsts[i]])); built {
			builds.Add(1)
		}
	})
	d.stats.SpritesBuilt += int(builds.Load())
	d.stats.CacheHits += len(stones) - int(builds.Load())
	return err
}

// findEverySprite gets each variant of each width, in that order.
func (d *drawing) findEverySprite(ctx context.Context) error {
	var samples []stone
	for bucket := range d.bucketCount() {
		for variant := range d.Variants {
			least := exact.CeilDiv(variant<<24, d.Variants) // the least key that picks this variant
			samples = append(samples, stone{key: random.Key(least) << (8 * variantBytes), bucket: uint8(bucket), width: int16(bucketWidths[bucket])})
		}
	}
	d.slots = make([]int32, len(samples))
	return d.findSprites(ctx, samples)
}
