package gravel

import (
	"image"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/random"
)

// scatterer packs the small areas of a tile set, where rows would not fit. It throws stones at random, the
// largest first, and keeps each where it first finds room. Then it tries a pebble in every gap.
type scatterer struct {
	*drawing
	shared bool // the stones lie on a border, and so are seen again in every tile

	rng        random.Stream
	home, zone image.Rectangle
	taken, own bitmap // by any stone, and by those of this call
	placed     []stone
}

// scatter packs stones that cross a zone, which may be a line or a point, among others that are already
// there. Nothing of them or their shadows lies outside home, which is the tiles that will draw them.
func (s *scatterer) scatter(key random.Key, home, zone image.Rectangle, beside []stone) []stone {
	s.rng, s.home, s.zone, s.placed = key.Stream(), home, zone, nil
	s.taken.reset(home)
	s.own.reset(home)
	for i := range beside {
		s.take(&s.taken, &beside[i])
	}
	median := s.row(0).median(0)
	for _, width := range s.widths(median) {
		s.throw(s.newStone(width, false), 100-int(12*max(s.Density, 1)))
	}
	if median >= 5*one/2 { // or else sand fills the gaps
		for _, tenths := range [...]fixed{8, 6, 4} {
			s.fillGaps(max(median*tenths/10, pixelart.MinGranule*one))
		}
	}
	return s.placed
}

// throw tries a stone in some random places, and reports whether one had room.
func (s *scatterer) throw(t stone, percent int) bool {
	const tries, goldenTurn = 40, 40503 // in 2¹⁶
	box := s.footprint(&t)
	// along picks one coordinate of a stone that spans from lo to hi about its foot.
	along := func(from, to, lo, hi int) int {
		if from < to {
			return from - lo + s.rng.Int(max(to-hi-from+lo+1, 1))
		}
		// Stones take turns in how far they cross a border. If their outlines lined up, they would draw it.
		turn := int(uint16(len(s.placed)*goldenTurn + s.rng.Int(1<<14)))
		return from - hi + 2 + turn*(hi-lo-2)>>16
	}
	for range tries {
		if s.place(t, image.Pt(along(s.zone.Min.X, s.zone.Max.X, box.Min.X, box.Max.X), along(s.zone.Min.Y, s.zone.Max.Y, box.Min.Y, box.Max.Y)), percent) {
			return true
		}
	}
	return false
}

// fillGaps lays pebbles of one width wherever there is room.
func (s *scatterer) fillGaps(width fixed) {
	const percent = 80
	if s.shared {
		for misses := 0; misses < 3; {
			misses += oneIf(!s.throw(s.newStone(width, true), percent))
		}
		return
	}
	t, stride := s.newStone(width, true), max(width.floor()/4, 1)
	for y := s.zone.Min.Y; y < s.zone.Max.Y; y += stride {
		for x := s.zone.Min.X; x < s.zone.Max.X; x += stride {
			if !s.taken.has(image.Pt(x, y)) && s.place(t, image.Pt(x, y+1), percent) {
				t = s.newStone(width, true)
			}
		}
	}
}

// widths draws more than enough stones to fill the zone, and sorts them from the widest down.
func (s *scatterer) widths(median fixed) (widths []fixed) {
	ceiling := toFixed(s.ceilingM * s.PxPerMNear)
	room := fixed(s.zone.Dx()*s.zone.Dy()) * one
	if s.shared { // a large stone would catch the eye each time
		ceiling, room = min(ceiling, median*5/4), 2*median.times(fixed(s.zone.Dx()+s.zone.Dy())*one+median)
	}
	for room > 0 {
		width := capped(median.times(s.spread[uint8(s.rng.Key())]), ceiling)
		if room -= max(width.times(width).times(toFixed(0.52*s.depth)), 4*one); width >= pixelart.MinGranule*one {
			widths = append(widths, width)
		}
	}
	slices.Sort(widths)
	slices.Reverse(widths)
	return widths
}

func (s *scatterer) newStone(width fixed, isPebble bool) stone {
	t := s.drawing.newStone(s.rng.Key(), 0, 0, width, s.row(0).haze((s.row(0).median(0)+width)/2))
	t.sprite, t.isPebble, t.plain = int32(int(t.bucket)*s.Variants+s.variant(&t)), isPebble, s.shared
	t.sunk = isPebble && width*3/2 < s.row(0).median(0)
	return t
}

// footprint is the box of a stone and of the dark line beneath and beside it.
func (s *scatterer) footprint(t *stone) image.Rectangle {
	box := s.silhouette(t).Bounds().Add(t.at())
	if !s.shared { // if all went right up to the tile's edge, their outlines would line up along it
		bits := int(t.randomByte(jitterByte))
		box = image.Rect(box.Min.X-bits&1, box.Min.Y-bits>>1&1, box.Max.X+bits>>2&1, box.Max.Y+bits>>3&1)
	}
	return image.Rectangle{box.Min, box.Max.Add(image.Pt(1, 1))}
}

// place keeps a stone at a point, if it may lie there and so many percent of it would cover no other.
func (s *scatterer) place(t stone, at image.Point, percent int) bool {
	t.x, t.y = int16(at.X), int16(at.Y)
	silhouette := s.silhouette(&t)
	inside, free := s.taken.count(silhouette.Corner(at), silhouette.Spans)
	if 100*free < percent*inside && !s.shared && !t.isPebble && 4*free > inside { // it may lie well over the shared stones
		_, clear := s.own.count(silhouette.Corner(at), silhouette.Spans)
		free += (clear - free) * 7 / 8
	}
	if 100*free < percent*inside {
		return false
	}
	box := silhouette.Bounds().Add(at)
	crosses := box.Min.X < s.zone.Max.X && box.Max.X > s.zone.Min.X && box.Min.Y < s.zone.Max.Y && box.Max.Y > s.zone.Min.Y
	if !crosses || !s.footprint(&t).In(s.home) {
		return false
	}
	t.confined = !s.shadeBox(&t).In(s.home)
	s.take(&s.taken, &t)
	s.take(&s.own, &t)
	s.placed = append(s.placed, t)
	return true
}

// shadeBox holds every pixel that a stone can darken with its shadow, or by walling in a pocket.
func (s *scatterer) shadeBox(t *stone) image.Rectangle {
	box := s.silhouette(t).Bounds().Add(t.at())
	shaded := box.Inset(-max(2*int(t.wallReach())-1, 0))
	for _, step := range s.steps {
		shaded = shaded.Union(box.Sub(step.offset))
	}
	return shaded
}

func (s *scatterer) take(in *bitmap, t *stone) {
	silhouette := s.silhouette(t)
	in.set(silhouette.Corner(t.at()), silhouette.Spans)
}
