package gravel

import "image"

// Cover says how much gravel a place has, from 0 to 255. It comes from a mask, or from the corners of a terrain tile.
const (
	strayCover = 70  // gives a lone pebble here and there
	fullCover  = 200 // from here up, no stone is missing
	gritCover  = 215 // and from about here, grit lies beneath them
)

// coverAt is the cover at a pixel. Outside the picture it is that of the nearest pixel inside.
func (d *drawing) coverAt(p image.Point) int {
	if d.cover == nil {
		return 255
	}
	if d.kind == Tile {
		p = p.Mod(d.bounds())
	}
	return int(d.cover[min(max(p.Y, 0), d.Size.Y-1)*d.Size.X+min(max(p.X, 0), d.Size.X-1)])
}

// middle is about where the middle of a stone appears, which is above its foot.
func (l *layout) middle(t *stone) image.Point {
	return t.at().Sub(image.Pt(0, int(0.2*l.cosPitch*float64(t.width))))
}

// thinsOut reports whether a stone is left out where the cover is so much. Large stones go first. A pebble
// that stays lies in the open, and so is no longer sunk.
func (l *layout) thinsOut(t *stone, cover int) bool {
	if cover >= fullCover {
		return false
	}
	t.set(sunk, false)
	t.set(lone, cover < 2*strayCover)
	median := l.row(int(t.y)).median(int(t.x))
	tooLarge := t.width > 3 && fixed(t.width)*one > median*fixed(90+7*cover/5)/fullCover
	chance := 256 * cover * (cover + fullCover) / (2 * fullCover * fullCover)
	if t.isPebble && l.kind != terrain { // it was packed after the stones had thinned out, into the gaps that they left
		chance = chance * (cover + 130) / (2 * fullCover)
	}
	return tooLarge || int(t.randomByte(thinningByte)) >= chance
}

// thin removes the stones that the mask has no place for.
func (d *drawing) thin(stones *[]stone) {
	if d.cover != nil {
		kept := (*stones)[:0]
		for _, t := range *stones {
			if !d.thinsOut(&t, d.coverAt(d.middle(&t))) {
				kept = append(kept, t)
			}
		}
		*stones = kept
	}
}

// spillsOver reports whether a stone with some box would be cut by the picture's edge, at a place
// where the mask does not run off the picture.
func (d *drawing) spillsOver(t *stone, box image.Rectangle) bool {
	if d.mask == nil || d.kind == Tile || box.Inset(-1).In(d.bounds()) {
		return false
	}
	inner, p := d.bounds().Inset(1), d.middle(t)
	p = image.Pt(min(max(p.X, 0), d.Size.X-1), min(max(p.Y, 0), d.Size.Y-1))
	bare := func(x, y int) bool { return d.mask[y*d.Size.X+x] == 0 }
	return box.Min.X < inner.Min.X && bare(0, p.Y) || box.Max.X > inner.Max.X && bare(d.Size.X-1, p.Y) ||
		box.Min.Y < inner.Min.Y && bare(p.X, 0) || box.Max.Y > inner.Max.Y && bare(p.X, d.Size.Y-1)
}
