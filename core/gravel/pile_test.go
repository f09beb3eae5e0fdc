package gravel

import (
	"image"
	"testing"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
)

func TestPileStandsWholeOnTransparency(t *testing.T) {
	for seed := range uint64(12) {
		sun := sprite.Sun{Azimuth: 30 * float64(seed), Elevation: 10 + 7*float64(seed)}
		p := mustDraw(t, Pile, Options{Seed: seed, Look: sprite.Look{Sun: sun}})
		all := image.Rectangle{Max: p.Size}
		opaque := func(x, y int) bool { return p.Pix[y*p.Size.X+x] != 0 }
		cut := share(all, func(x, y int) bool { return opaque(x, y) && !image.Pt(x, y).In(all.Inset(1)) })
		if heart, whole := share(image.Rect(80, 55, 120, 72), opaque), share(all, opaque); heart < 100 || whole > 60 || cut > 0 {
			t.Errorf("seed %d: %.0f%% of the heart, %.0f%% of the whole and %.2f%% on the edge are opaque", seed, heart, whole, cut)
		}
	}
}

func TestPilesOfAnyGravelAreHeapsWithNothingInTheAir(t *testing.T) {
	for seed := range uint64(12) {
		for _, o := range []Options{{}, {HeadM: 0.01, TailM: 0.01}, {HeadM: 0.8}, {Size: image.Pt(64, 48)}} {
			o.Seed = seed
			p := mustDraw(t, Pile, o)
			stony := func(x, y int) bool { ramp, _, opaque := pixel(p, x, y); return opaque && ramp != pixelart.Matrix }
			if hump := share(image.Rect(p.Size.X*4/10, p.Size.Y*45/100, p.Size.X*6/10, p.Size.Y*65/100), stony); hump < 50 {
				t.Errorf("%+v: %.0f%% of the hump is stone", o, hump)
			}
			// Wipe out all that is joined to the ground, which leaves what floats.
			var wipe func(x, y int)
			wipe = func(x, y int) {
				if image.Pt(x, y).In(image.Rectangle{Max: p.Size}) && p.Pix[y*p.Size.X+x] != 0 {
					p.Pix[y*p.Size.X+x] = 0
					for i := range 9 {
						wipe(x+i%3-1, y+i/3-1)
					}
				}
			}
			for i := p.Size.X * (p.Size.Y * 62 / 100); i < len(p.Pix); i++ {
				wipe(i%p.Size.X, i/p.Size.X)
			}
			if floating := share(image.Rectangle{Max: p.Size}, stony); floating > 0 {
				t.Errorf("%+v: %.2f%% floats", o, floating)
			}
		}
	}
}
