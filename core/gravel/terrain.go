package gravel

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/random"
)

// borders holds the stones that the tiles of a set share: those on a corner in gravel, which is at the origin,
// and those on a tile's top and left edges. An edge's index has a bit for each of its ends that is in gravel.
type borders struct {
	corner    []stone
	top, left [4][]stone
}

// scatterBorders fills the corner, then the level edges, then the upright ones. Each keeps clear of all that
// can ever lie beside it.
func (d *drawing) scatterBorders(ctx context.Context, key random.Key) *borders {
	defer timeStage(ctx, "pack").Stop()
	b := new(borders)
	right, down := image.Pt(d.Size.X, 0), image.Pt(0, d.Size.Y)
	s := scatterer{drawing: d, shared: true}
	b.corner = d.onBorder(s.scatter(key, image.Rectangle{d.Size.Mul(-1), d.Size}, image.Rectangle{}, nil), allCorners)
	for ends := 1; ends < 4; ends++ {
		first, second := ends&1 != 0, ends&2 != 0
		beside := slices.Concat(moved(b.corner, first, image.Point{}), moved(b.corner, second, right))
		stones := s.scatter(key.With(uint64(ends)), image.Rectangle{down.Mul(-1), d.Size}, image.Rectangle{Max: right}, beside)
		b.top[ends] = d.onBorder(stones, Corners(ends)*(TopLeft+BottomLeft))
	}
	for ends := 1; ends < 4; ends++ {
		var beside []stone
		for end, at := range [...]image.Point{{}, down} {
			inGravel := ends >> end & 1
			beside = append(beside, moved(b.corner, inGravel == 1, at)...)
			for other := range 2 {
				beside = slices.Concat(beside, moved(b.top[inGravel|other<<1], true, at), moved(b.top[other|inGravel<<1], true, at.Sub(right)))
			}
		}
		stones := s.scatter(key.With(uint64(4+ends)), image.Rectangle{right.Mul(-1), d.Size}, image.Rectangle{Max: down}, beside)
		b.left[ends] = d.onBorder(stones, Corners(ends&1+ends&2*2)*(TopLeft+TopRight))
	}
	return b
}

// round lists the shared stones that reach into a tile.
func (b *borders) round(c Corners, size image.Point) []stone {
	right, down := image.Pt(size.X, 0), image.Pt(0, size.Y)
	upright := func(top Corners) int { return int(top&1 | top>>1&2) }
	return slices.Concat(
		moved(b.corner, c&TopLeft != 0, image.Point{}), moved(b.corner, c&TopRight != 0, right),
		moved(b.corner, c&BottomLeft != 0, down), moved(b.corner, c&BottomRight != 0, size),
		b.top[c&3], moved(b.top[c>>2], true, down), b.left[upright(c)], moved(b.left[upright(c>>1)], true, right))
}

// moved gives copies of some stones at an offset, or none unless they are there.
func moved(stones []stone, there bool, by image.Point) []stone {
	if !there {
		return nil
	}
	stones = slices.Clone(stones)
	for i := range stones {
		stones[i].x, stones[i].y = stones[i].x+int16(by.X), stones[i].y+int16(by.Y)
	}
	return stones
}

// terrainCover is the cover of a tile. It blends the corners, and a key makes the gravel's edge swell or
// shrink toward the tile's middle. Along a border it depends on that border's two corners alone.
func (l *layout) terrainCover(c Corners, key random.Key) []uint8 {
	if c == allCorners {
		return nil
	}
	var corners, swells [4]fixed
	for i, bytes := 0, randomBytes(key); i < len(corners); i++ {
		corners[i] = fixed(c>>i&1) * one
		if key != 0 {
			swells[i] = bytes.between(-one*5/10, one*6/10)
		}
	}
	// place is how far along a side a pixel lies: evenly, eased, and as a hump that is 0 at both ends.
	type place struct{ even, eased, hump fixed }
	along := func(i, side int) place {
		t := fixed(i) * one / fixed(side-1)
		return place{t, (t + t.times(t).times(3*one-2*t)) / 2, 4 * t.times(one-t)}
	}
	mix := func(a, b, t fixed) fixed { return a + t.times(b-a) }
	columns, cover := make([]place, l.Size.X), make([]uint8, 0, l.Size.X*l.Size.Y)
	for x := range columns {
		columns[x] = along(x, l.Size.X)
	}
	for y := range l.Size.Y {
		down := along(y, l.Size.Y)
		left, right := mix(corners[0], corners[2], down.eased), mix(corners[1], corners[3], down.eased)
		leftSwell, rightSwell := mix(swells[0], swells[2], down.even), mix(swells[1], swells[3], down.even)
		for _, across := range columns {
			inward := across.hump.times(down.hump)
			level := mix(left, right, across.eased) + inward.times(mix(leftSwell, rightSwell, across.even))
			strays := min(inward, one/3) * 2 / 3
			cover = append(cover, uint8(min(max(level, strays)*290/one, 255)))
		}
	}
	return cover
}

// onBorder finishes the stones of the top or left border of a tile with some corners. They end where the cover
// starts to thin: any that stood out would be seen again at each tile of a straight edge, like the teeth of a saw.
func (d *drawing) onBorder(stones []stone, c Corners) []stone {
	under := drawing{layout: d.layout, cover: d.terrainCover(c, 0)}
	stones = slices.DeleteFunc(stones, func(t stone) bool { return under.coverAt(d.middle(&t)) < fullCover*27/32 || d.isSpare(t) })
	d.camouflage(stones)
	return stones
}

// isSpare reports whether a stone is one of those that a density below 1 leaves out.
func (l *layout) isSpare(t stone) bool { return t.key.With(0).Float() > l.Density }

// terrainTile is the drawing of one tile of a set, ready to compose.
func (d *drawing) terrainTile(ctx context.Context, b *borders, c Corners, key random.Key) *drawing {
	tile := &drawing{layout: d.layout, sprites: d.sprites, canvas: pixelart.NewCanvas(d.Size), cover: d.terrainCover(c, key.With(0))}
	tile.Threads, tile.grit = 1, key.With(1)
	tile.layGround(ctx)

	defer timeStage(ctx, "pack").Stop()
	s, shared := scatterer{drawing: d}, b.round(c, d.Size)
	own := s.scatter(key.With(2), d.bounds(), d.bounds(), shared)
	tile.stats.Packed = len(own) + len(shared)
	tile.thin(&own)
	own = slices.DeleteFunc(own, d.isSpare)
	for _, t := range slices.Concat(shared, own) {
		t.rank = t.paintRank()
		if t.isPebble {
			tile.pebbles = append(tile.pebbles, t)
		} else {
			tile.stones = append(tile.stones, t)
		}
	}
	for _, layer := range [...][]stone{tile.pebbles, tile.stones} { // ties must fall the same way in every tile
		slices.SortFunc(layer, func(a, b stone) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.key, b.key)) })
	}
	tile.stats.Drawn = len(own) + len(shared)
	return tile
}
