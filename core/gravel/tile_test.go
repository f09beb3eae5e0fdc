package gravel

import (
	"bytes"
	"errors"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// A tile has no seam if the compositor, run across its edges as across any other place, gives the
// tile rolled round.
func TestTilesWrap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyOptions(t)
		tile := mustDraw(t, Tile, o)
		shift := image.Pt(rapid.IntRange(0, o.Size.X-1).Draw(t, "dx"), rapid.IntRange(0, o.Size.Y-1).Draw(t, "dy"))
		roll := func(c pixelart.Canvas) pixelart.Canvas {
			rolled := pixelart.NewCanvas(c.Size)
			for y := range c.Size.Y {
				copy(rolled.Row((y+shift.Y)%c.Size.Y), slices.Concat(c.Row(y)[c.Size.X-shift.X:], c.Row(y)))
			}
			return rolled
		}

		checked, _ := o.resolved(Tile)
		d := &drawing{canvas: pixelart.NewCanvas(o.Size)}
		d.reset(checked)
		if err := errors.Join(d.pack(background), d.arrange(background)); err != nil {
			t.Fatal(err)
		}
		ground := pixelart.NewCanvas(o.Size)
		for y := range o.Size.Y {
			copy(ground.Row(y), d.ground.Pix[d.groundIndex(0, y):])
		}
		ground = roll(ground)
		for y := range o.Size.Y {
			copy(d.ground.Pix[d.groundIndex(0, y):], ground.Row(y))
		}
		for _, layer := range []*[]stone{&d.stones, &d.pebbles} {
			*layer = slices.DeleteFunc(*layer, func(t stone) bool { return !t.at().In(d.bounds()) })
			slices.SortFunc(*layer, func(a, b stone) int { return int(a.original - b.original) })
			for i := range *layer {
				(*layer)[i].x += int16(shift.X)
				(*layer)[i].y += int16(shift.Y)
			}
			d.order(layer)
		}
		if err := d.compose(background); err != nil || !bytes.Equal(d.canvas.Pix, roll(pixelart.Canvas(tile.Canvas)).Pix) {
			t.Fatalf("the rolled stones give another picture, or %v", err)
		}
	})
}

// The packer must not leave its start or end showing either.
func TestTileEdgesAreAsStonyAsTheMiddle(t *testing.T) {
	const side, seeds = 48, 300
	for _, sizeM := range []float64{0.02, 0.11} {
		var rows, columns [side]float64
		for seed := range uint64(seeds) {
			for i, index := range mustDraw(t, Tile, Options{Seed: seed, Size: image.Pt(side, side), HeadM: sizeM}).Pix {
				step := float64((index-1)%8) / (side * seeds)
				rows[i/side], columns[i%side] = rows[i/side]+step, columns[i%side]+step
			}
		}
		for _, means := range [][]float64{rows[:], columns[:]} {
			if slices.Max(means)-slices.Min(means) > 0.25 {
				t.Errorf("stones of %v m: the mean step varies across the tile: %.2f", sizeM, means)
			}
		}
	}
}
