package gravel

import (
	"image"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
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

// candidate is a stone that seeks a place. Its boxes are about its foot.
type candidate struct {
	stone
	silhouette pixelart.Silhouette
	box        image.Rectangle
	footprint  image.Rectangle // holds the dark line beneath and beside it too
}

// scatter packs stones that cross a zone, which may be a line or a point, among others that are already
// there. Nothing of them or their shadows lies outside home, which is the tiles that will draw them.
func (s *scatterer) scatter(key random.Key, home, zone image.Rectangle, beside []stone) []stone {
	s.rng, s.home, s.zone, s.placed = key.Stream(), home, zone, nil
	s.taken.reset(home)
	s.own.reset(home)
	for i := range beside {
		silhouette := s.silhouette(&beside[i])
		s.taken.set(silhouette.Corner(beside[i].at()), silhouette.Spans)
	}
	median := s.row(0).median(0)
	for _, width := range s.widths(median) {
		s.throw(s.newCandidate(width, false), 100-int(12*max(s.Density, 1)))
	}
	if median >= 5*one/2 { // or else sand fills the gaps
		for _, tenths := range [...]fixed{8, 6, 4} {
			s.fillGaps(max(median*tenths/10, pixelart.MinGranule*one))
		}
	}
	return s.placed
}

// throw tries a stone in some random places, and reports whether one had room.
func (s *scatterer) throw(c candidate, percent int) bool {
	const tries, goldenTurn = 40, 40503 // in 2¹⁶
	box := c.footprint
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
		if s.place(&c, image.Pt(along(s.zone.Min.X, s.zone.Max.X, box.Min.X, box.Max.X), along(s.zone.Min.Y, s.zone.Max.Y, box.Min.Y, box.Max.Y)), percent) {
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
			misses += bit.Of(!s.throw(s.newCandidate(width, true), percent))
		}
		return
	}
	c, stride := s.newCandidate(width, true), max(width.floor()/4, 1)
	for y := s.zone.Min.Y; y < s.zone.Max.Y; y += stride {
		for x := s.zone.Min.X; x < s.zone.Max.X; x += stride {
			if !s.taken.has(image.Pt(x, y)) && s.place(&c, image.Pt(x, y+1), percent) {
				c = s.newCandidate(width, true)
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

func (s *scatterer) newCandidate(width fixed, isPebble bool) candidate {
	t := s.newStone(s.rng.Key(), 0, 0, width, s.row(0).haze((s.row(0).median(0)+width)/2))
	t.sprite, t.isPebble = int32(int(t.bucket)*s.Variants+s.variant(&t)), isPebble
	t.set(plain, s.shared)
	t.set(sunk, isPebble && width*3/2 < s.row(0).median(0))
	c := candidate{stone: t, silhouette: s.silhouette(&t)}
	c.box = c.silhouette.Bounds()
	c.footprint = image.Rectangle{c.box.Min, c.box.Max.Add(image.Pt(1, 1))}
	if !s.shared { // if all went right up to the tile's edge, their outlines would line up along it
		bits, f := int(t.randomByte(jitterByte)), c.footprint
		c.footprint = image.Rect(f.Min.X-bits&1, f.Min.Y-bits>>1&1, f.Max.X+bits>>2&1, f.Max.Y+bits>>3&1)
	}
	return c
}

// place keeps a stone at a point, if it may lie there and so many percent of it would cover no other.
func (s *scatterer) place(c *candidate, at image.Point, percent int) bool {
	box, overlies := c.box.Add(at), !s.shared && !c.isPebble // it may lie well over the shared stones
	crosses := box.Min.X < s.zone.Max.X && box.Max.X > s.zone.Min.X && box.Min.Y < s.zone.Max.Y && box.Max.Y > s.zone.Min.Y
	if !crosses || !c.footprint.Add(at).In(s.home) || s.own.has(box.Min.Add(box.Max).Div(2)) {
		return false
	}
	corner, spans := c.silhouette.Corner(at), c.silhouette.Spans
	inside, free := s.taken.count(corner, spans)
	if 100*free < percent*inside && overlies && 4*free > inside {
		_, clear := s.own.count(corner, spans)
		free += (clear - free) * 7 / 8
	}
	if 100*free < percent*inside {
		return false
	}
	c.x, c.y = int16(at.X), int16(at.Y)
	c.set(confined, !s.shadeBox(box).In(s.home))
	s.taken.set(corner, spans)
	s.own.set(corner, spans)
	s.placed = append(s.placed, c.stone)
	return true
}

// shadeBox holds every pixel that a stone in a box can darken with its shadow.
func (l *layout) shadeBox(box image.Rectangle) image.Rectangle {
	shaded := box
	for _, step := range l.steps {
		shaded = shaded.Union(box.Sub(step.offset))
	}
	return shaded
}
