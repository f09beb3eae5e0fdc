package gravel

import (
	"context"
	"sync/atomic"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/simd"
)

func (s *scene) variant(t *stone) int {
	return int(uint64(t.key>>(8*variantBytes)) * uint64(s.Variants) >> 24)
}

func (s *scene) spriteKey(t *stone) pixelart.Key {
	key := pixelart.Key{Look: s.look, Width: int(t.width), Seed: uint64(t.key)}
	if s.Variants != Unique {
		key.Seed = uint64(s.variant(t))
	}
	return key
}

// findSprites asks the cache once for each variant, however many stones share it.
func (s *scene) findSprites(ctx context.Context, stones []stone) error {
	known, firsts := len(s.sprites), s.counts[:0]
	for i := range stones {
		t, unshared := &stones[i], int32(0)
		slot := &unshared
		if s.Variants != Unique {
			slot = &s.slots[int(t.bucket)*s.Variants+s.variant(t)]
		}
		if *slot == 0 {
			firsts = append(firsts, int32(i))
			*slot = int32(known + len(firsts))
		}
		t.sprite = *slot - 1
	}
	s.sprites, s.counts = simd.Resize(s.sprites, known+len(firsts)), firsts

	const batch = 64
	var builds atomic.Int64
	err := s.parallel(ctx, len(firsts), batch, func(i int) {
		defer begin(ctx, "sprites").Stop()
		key, built := s.spriteKey(&stones[firsts[i]]), true
		if s.Variants == Unique {
			s.sprites[known+i] = pixelart.New(key)
		} else {
			s.sprites[known+i], built = (*pixelart.Cache)(s.Cache).Get(key)
		}
		if built {
			builds.Add(1)
		}
	})
	s.stats.SpritesBuilt += int(builds.Load())
	s.stats.CacheHits += len(stones) - int(builds.Load())
	return err
}
