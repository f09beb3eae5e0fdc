package gravel

import (
	"image"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/bit"
)

// litRuns gives the mean length of the runs of one lit index or its rock's other lit ones, across and down.
func litRuns(p *Picture) (across, down float64) {
	rock := func(x, y int) int {
		ramp, step, opaque := pixel(p, x, y)
		return bit.Of(opaque && step >= pixelart.HalfLight) * (1 + int(ramp))
	}
	all := image.Rectangle{Max: p.Size}
	lit := share(all, func(x, y int) bool { return rock(x, y) != 0 })
	return lit / share(all, func(x, y int) bool { return rock(x, y) != 0 && rock(x, y) != rock(x-1, y) }),
		lit / share(all, func(x, y int) bool { return rock(x, y) != 0 && rock(x, y) != rock(x, y-1) })
}

func TestFineGravelFromAboveIsRoundAndGrowsWithItsStones(t *testing.T) {
	for _, kind := range []Kind{Tile, Bar} {
		finer := 0.0
		for _, sizeM := range []float64{0.01, 0.02, 0.03, 0.04, 0.05, 0.07} {
			o := Options{Size: image.Pt(128, 128), HeadM: sizeM, TailM: sizeM, PxPerMFar: 109, SizeSD: Sorted, Look: sprite.Look{Pitch: 90}}
			across, down := litRuns(mustDraw(t, kind, o))
			if grain := math.Sqrt(across * down); !(across/down < 1.5 && grain > finer) {
				t.Errorf("kind %d, %v m: lit runs are %.2f px across and %.2f down, after a grain of %.2f", kind, sizeM, across, down, finer)
			}
			finer = math.Sqrt(across * down)
		}
	}
}

func TestWetIsDarkerWithMoreGlintsAndMossSpreads(t *testing.T) {
	for kind := Bar; kind <= Stream; kind++ {
		dry := mustDraw(t, kind, Options{})
		lighter, lessMoss := math.Inf(1), -1.0
		for _, amount := range []float64{0, 0.25, 0.5, 0.75, 1} {
			wet, mossy := mustDraw(t, kind, Options{Look: sprite.Look{Wet: amount}}), mustDraw(t, kind, Options{Look: sprite.Look{Moss: amount}})
			luma, _ := lumaAndColors(wet.Paletted(sprite.NoonPalette()))
			moss := share(image.Rectangle{Max: mossy.Size}, func(x, y int) bool { ramp, _, _ := pixel(mossy, x, y); return ramp == pixelart.Moss })
			if luma >= lighter || moss <= lessMoss || (moss == 0) != (amount == 0) || wet.Drawn != dry.Drawn || mossy.Drawn != dry.Drawn {
				t.Errorf("kind %d at %v: luma %.1f after %.1f, moss %.1f%% after %.1f%%, or stones moved", kind, amount, luma, lighter, moss, lessMoss)
			}
			lighter, lessMoss = luma, moss
		}
		glints := func(p *Picture) float64 {
			return share(image.Rectangle{Max: p.Size}, func(x, y int) bool { _, step, _ := pixel(p, x, y); return step == pixelart.Glint })
		}
		if wet := mustDraw(t, kind, Options{Look: sprite.Look{Wet: 1}}); glints(wet) <= glints(dry) {
			t.Errorf("kind %d: %.2f%% glints when wet, and %.2f%% when dry", kind, glints(wet), glints(dry))
		}
	}
}

func TestTransparentGroundChangesNoStone(t *testing.T) {
	for _, kind := range []Kind{Bar, Tile, Stream} {
		o := Options{Density: 0.2}
		gritty := mustDraw(t, kind, o)
		o.TransparentGround = true
		bare, near := mustDraw(t, kind, o), image.Rect(0, 90, 240, 140)
		changed := share(near, func(x, y int) bool {
			ramp, _, _ := pixel(gritty, x, y)
			return ramp <= pixelart.Basalt && bare.Pix[y*240+x] != gritty.Pix[y*240+x]
		})
		grit := share(near, func(x, y int) bool {
			ramp, step, _ := pixel(bare, x, y)
			return ramp == pixelart.Matrix && step > pixelart.OpenShade
		})
		if open := share(near, func(x, y int) bool { return bare.Pix[y*240+x] == 0 }); open < 5 || changed > 0.1 || grit > 0 {
			t.Errorf("kind %d: %.1f%% is transparent, %.2f%% is changed stone and %.2f%% grit", kind, open, changed, grit)
		}
	}
}
