package gravel

import (
	"context"
	"image"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
)

// cull gives the stones their sprites, puts them in the order of painting, drops those of which too
// little would show, and then does the same for a bed of pebbles beneath them.
func (s *scene) cull(ctx context.Context) (err error) {
	s.slots = simd.Resize(s.slots, max(s.Variants, 0)*s.bucketCount())
	clear(s.slots)
	if s.kind == Tile {
		s.taken.reset(s.bounds().Inset(-s.widest))
	} else {
		s.taken.reset(s.bounds())
	}
	if s.stats.Drawn, err = s.cullLayer(ctx, &s.stones); err != nil {
		return err
	}
	if err := s.packBed(ctx); err != nil {
		return err
	}
	s.stats.Bed, err = s.cullLayer(ctx, &s.bed)
	return err
}

func (s *scene) cullLayer(ctx context.Context, layer *[]stone) (drawn int, err error) {
	if err := s.findSprites(ctx, *layer); err != nil {
		return 0, err
	}
	defer begin(ctx, "cull").Stop()
	s.shown = simd.Resize(s.shown, len(*layer))
	shown := s.shown
	clear(shown)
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
		t.rank = 4*int32(t.y) + int32(t.width)*2/5
	}
	s.sortByRank(layer)
}

// repeat surrounds a tile's stones with their copies, as far out as can affect the picture. The
// copies of a stone stay together and in order, so ties in rank fall the same way at every repeat.
func (s *scene) repeat(layer *[]stone) {
	halo := s.halo(s.sunRays())
	area := image.Rectangle{halo.Min, halo.Max.Add(s.Size)}.Inset(-2 * s.widest)
	area.Max.Y += 2 * s.widest // a column stands up to three widths above its foot
	copies := s.spare[:0]
	for _, t := range *layer {
		s.repeats(t.at(), area, func(at image.Point) {
			t.x, t.y = int16(at.X), int16(at.Y)
			copies = append(copies, t)
		})
	}
	*layer, s.spare = copies, *layer
}

// cover adds a stone to s.taken, behind all that is there, unless too little of it would show.
func (s *scene) cover(t *stone) bool {
	if s.kind == Pile && !s.lodge(t) {
		return false
	}
	silhouette := s.silhouette(t)
	corner := t.at().Sub(silhouette.Pivot).Add(image.Pt(0, silhouette.Top))
	if s.Horizon > 0 && corner.Y < s.Horizon || s.kind == Pile && !silhouette.Bounds().Add(t.at()).In(s.bounds().Inset(2)) {
		return false // it would be cut off against transparency
	}
	percent := 35
	if t.bed { // it is there to be half hidden
		percent = 28
	} else if t.width < 12 { // a third of it would be no shape at all
		percent = 42
	}
	if s.kind == Pile { // among so few, every sliver shows
		percent += 18
	}
	inside, free := s.taken.count(corner, silhouette.Spans)
	if s.kind == Tile { // its own repeats may hide all but a tile's worth of it
		inside = min(inside, s.Size.X*s.Size.Y/2)
	}
	if free < 5 || 100*free < percent*inside {
		return false
	}
	s.taken.set(corner, silhouette.Spans)
	return true
}
