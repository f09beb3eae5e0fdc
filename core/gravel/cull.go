package gravel

import (
	"context"
	"image"
	"slices"
	"sync/atomic"

	"github.com/clast-rocks/clast/core/sprite"
)

// cull gives the stones their sprites, puts them in the order of painting, drops those of which too
// little would show, and then does the same for a bed of pebbles beneath them.
func (s *scene) cull(ctx context.Context) (err error) {
	s.sprites = resize(s.sprites, max(s.Variants, 0)*(int(s.buckets[len(s.buckets)-1])+1))
	if s.kind == Tile {
		s.taken.reset(s.bounds().Inset(-s.widest))
	} else {
		s.taken.reset(s.bounds())
	}
	if s.picture.Drawn, err = s.cullLayer(ctx, &s.stones); err != nil {
		return err
	}
	s.packBed()
	s.picture.Bed, err = s.cullLayer(ctx, &s.bed)
	return err
}

func (s *scene) cullLayer(ctx context.Context, layer *[]stone) (drawn int, err error) {
	if err := s.findSprites(ctx, *layer); err != nil {
		return 0, err
	}
	shown := make([]bool, len(*layer))
	for i := range *layer {
		(*layer)[i].home = int32(i)
	}
	s.order(layer)
	for i := len(*layer) - 1; i >= 0; i-- {
		// In a tile the one copy inside the picture decides for all.
		if t := &(*layer)[i]; s.cover(t) && (s.kind != Tile || t.at().In(s.bounds())) {
			shown[t.home] = true
			drawn++
		}
	}
	*layer = slices.DeleteFunc(*layer, func(t stone) bool { return !shown[t.home] })
	return drawn, nil
}

// order sorts stones from far to near. Of two on a row, the wider is in front.
func (s *scene) order(layer *[]stone) {
	if s.kind == Tile {
		s.repeat(layer)
	}
	for i := range *layer {
		t := &(*layer)[i]
		t.rank = 4*t.y + int32(t.width)*2/5
	}
	s.sortByRank(layer)
}

// repeat surrounds a tile's stones with their copies, as far out as can affect the picture. The
// copies of a stone stay together and in order, so ties in rank fall the same way at every repeat.
func (s *scene) repeat(layer *[]stone) {
	halo := s.halo(s.sunRays())
	area := image.Rectangle{halo.Min, halo.Max.Add(s.Size)}.Inset(-2 * s.widest)
	copies := s.spare[:0]
	for _, t := range *layer {
		s.repeats(t.at(), area, func(offset image.Point) {
			moved := t
			moved.x, moved.y = t.x+int32(offset.X), t.y+int32(offset.Y)
			copies = append(copies, moved)
		})
	}
	*layer, s.spare = copies, *layer
}

// cover adds a stone to s.taken, behind all that is there, unless too little of it would show.
func (s *scene) cover(t *stone) bool {
	outline := t.outline()
	corner := t.at().Sub(outline.Pivot).Add(image.Pt(0, outline.Top))
	if s.Horizon > 0 && corner.Y < s.Horizon || s.kind == Pile && !outline.Bounds().Add(t.at()).In(s.bounds().Inset(2)) {
		return false // it would be cut off against transparency
	}
	inside, free := 0, 0
	for i, span := range outline.Spans {
		n, f := s.taken.count(corner.Y+i, corner.X+int(span.Min), corner.X+int(span.Max))
		inside, free = inside+n, free+f
	}
	if free < 5 || 100*free < 35*inside {
		return false
	}
	for i, span := range outline.Spans {
		s.taken.set(corner.Y+i, corner.X+int(span.Min), corner.X+int(span.Max))
	}
	return true
}

func (s *scene) variant(t *stone) int { return int(uint64(t.key>>40) * uint64(s.Variants) >> 24) }

func (s *scene) spriteKey(t *stone) sprite.Key {
	key := sprite.Key{Look: s.Look, Width: int(t.width), Seed: uint64(t.key)}
	if s.Variants != Unique {
		key.Seed = uint64(s.variant(t))
	}
	return key
}

// findSprites asks the cache once for each variant, however many stones share it.
func (s *scene) findSprites(ctx context.Context, stones []stone) error {
	const batch = 64
	if s.Variants == Unique {
		s.picture.SpritesBuilt += len(stones)
		return s.parallel(ctx, len(stones), batch, func(i int) (err error) {
			stones[i].sprite, err = sprite.New(s.spriteKey(&stones[i]))
			return err
		})
	}
	slot := func(t *stone) **sprite.Sprite { return &s.sprites[int(t.bucket)*s.Variants+s.variant(t)] }
	var firsts []int32
	pending := new(sprite.Sprite)
	for i := range stones {
		if p := slot(&stones[i]); *p == nil {
			*p, firsts = pending, append(firsts, int32(i))
		}
	}
	var builds atomic.Int64
	err := s.parallel(ctx, len(firsts), batch, func(i int) error {
		t := &stones[firsts[i]]
		found, built, err := s.Cache.Get(s.spriteKey(t))
		if *slot(t) = found; built {
			builds.Add(1)
		}
		return err
	})
	for i := range stones {
		stones[i].sprite = *slot(&stones[i])
	}
	s.picture.SpritesBuilt += int(builds.Load())
	s.picture.CacheHits += len(stones) - int(builds.Load())
	return err
}
