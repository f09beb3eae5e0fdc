package gravel

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/random"
)

// tint is roughly how a rock looks beside the others.
type tint struct{ light, warm int }

var tints = [...]tint{pixelart.Greywacke: {0, -2}, pixelart.WarmGreywacke: {0, 2}, pixelart.Granite: {3, 2}, pixelart.Basalt: {-4, -2}}

// camouflage chooses the rocks of the stones on a border, which are in order of size. They are seen again in
// every tile, so a few pale ones in a line would be a stripe across the map, and a large one a row of dots.
// Each takes, of several draws from the mix, the rock that best offsets those beside it and in line with it.
func (d *drawing) camouflage(stones []stone) {
	var mean tint // in 256ths
	for _, ramp := range d.ramps {
		mean = tint{mean.light + tints[ramp].light, mean.warm + tints[ramp].warm}
	}
	add := func(sum tint, ramp pixelart.Ramp, weight int) tint {
		return tint{sum.light + weight*(256*tints[ramp].light-mean.light)/256, sum.warm + weight*(256*tints[ramp].warm-mean.warm)/256}
	}
	for i := range stones {
		t, around := &stones[i], tint{}
		for _, other := range stones[:i] {
			reach := int(t.width + other.width)
			dx, dy := int(max(t.x-other.x, other.x-t.x)), int(max(t.y-other.y, other.y-t.y))
			weight := 2*max(reach-dx-dy, 0) + max(reach-3*min(dx, dy), 0)
			around = add(around, other.ramp, weight*int(other.width)*int(other.width)/reach)
		}
		least, draws := math.MaxInt, randomBytes(t.key.With(1))
		for range 3 + 5*bit.Of(fixed(t.width)*one > d.row(0).median(0)) {
			ramp := d.ramps[draws.next()]
			if sum := add(around, ramp, int(t.width)*int(t.width)/2); sum.light*sum.light+sum.warm*sum.warm < least {
				t.ramp, least = ramp, sum.light*sum.light+sum.warm*sum.warm
			}
		}
		// A tile's own stones lie over most of these, and hide other parts of them in each variant.
		t.isPebble = t.isPebble || i%3 != 1
	}
}

// faintestBorders makes several sets of borders, and keeps the one that shows least in a field of full tiles.
// It judges them dry and at noon, so that the sun and the weather move no stone.
func (d *drawing) faintestBorders(ctx context.Context) (*borders, error) {
	const tries = 6
	judge, dry := new(drawing), d.settings
	dry.look.Sun, dry.look.Wet, dry.look.Moss = pixelart.Noon, 0, 0
	if judge.reset(dry); dry.look == d.look {
		judge.sprites = d.sprites
	} else if err := judge.findEverySprite(ctx); err != nil {
		return nil, err
	}
	var scores [tries]int
	key := func(try int) random.Key { return d.seed.With(forBorders).With(uint64(try)) }
	err := d.parallel(ctx, tries, 1, func(try int) { scores[try] = judge.gridScore(ctx, judge.scatterBorders(ctx, key(try))) })
	return d.scatterBorders(ctx, key(slices.Index(scores[:], slices.Min(scores[:])))), err
}

// gridScore measures how much some borders would draw a grid: by how far the rows and the columns of full
// tiles differ in mean brightness and warmth, and the step across a seam from that inside.
func (d *drawing) gridScore(ctx context.Context, b *borders) (score int) {
	type line struct{ light, warm, step int }
	palette, lines := sprite.NoonPalette(), [2][]line{make([]line, d.Size.X), make([]line, d.Size.Y)}
	look := func(index uint8) tint {
		ramp, step := pixelart.Split(cmp.Or(index, pixelart.Matrix.Index(pixelart.HalfLight)))
		c := palette[ramp][step]
		return tint{int(c.G), int(c.R) - int(c.B)}
	}
	samples := max(3000/(d.Size.X*d.Size.Y), 1)
	for sample := range samples {
		tile := d.terrainTile(ctx, b, allCorners, d.seed.With(forInsides).With(uint64(sample)))
		_ = tile.compose(ctx) // it fails only if the context ends, which the caller sees
		for y := range d.Size.Y {
			row, above := tile.canvas.Row(y), tile.canvas.Row((y+d.Size.Y-1)%d.Size.Y)
			left := look(row[len(row)-1])
			for x, index := range row {
				own, up := look(index), look(above[x])
				column, level := &lines[0][x], &lines[1][y]
				*column = line{column.light + own.light, column.warm + own.warm, column.step + max(own.light-left.light, left.light-own.light)}
				*level = line{level.light + own.light, level.warm + own.warm, level.step + max(own.light-up.light, up.light-own.light)}
				left = own
			}
		}
	}
	for _, all := range lines {
		var sum line
		for _, l := range all {
			sum = line{sum.light + l.light, sum.warm + l.warm, sum.step + l.step}
		}
		// excess is the square of how far a line is from the mean, pixel for pixel.
		excess := func(own, total int) int {
			e := (own*len(all) - total) / (samples * d.Size.X * d.Size.Y)
			return e * e
		}
		for _, l := range all {
			score += excess(l.light, sum.light) + 3*excess(l.warm, sum.warm)
		}
		score += 4 * excess(all[0].step, sum.step)
	}
	return score
}
