package gravel

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
)

func mustDraw(t interface{ Fatal(...any) }, k Kind, o Options) *Picture {
	p, err := Draw(background, k, o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// pixel is Canvas.At, in the types of package pixelart.
func pixel(p *Picture, x, y int) (pixelart.Ramp, pixelart.Step, bool) {
	ramp, step, opaque := p.At(x, y)
	return pixelart.Ramp(ramp), pixelart.Step(step), opaque
}

// share is the percentage of the pixels in an area for which a test holds.
func share(area image.Rectangle, test func(x, y int) bool) float64 {
	n := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if test(x, y) {
				n++
			}
		}
	}
	return 100 * float64(n) / float64(area.Dx()*area.Dy())
}

func isOrphan(img *image.Paletted) func(x, y int) bool {
	return func(x, y int) bool {
		around := image.Rect(x-1, y-1, x+2, y+2).Intersect(img.Rect)
		return share(around, func(u, v int) bool { return (u != x || v != y) && img.At(u, v) == img.At(x, y) }) == 0
	}
}

func lumaAndColors(img *image.Paletted) (luma float64, colors int) {
	seen := map[color.Color]bool{}
	for _, index := range img.Pix {
		c := img.Palette[index].(color.RGBA)
		luma, seen[c] = luma+0.2126*float64(c.R)+0.7152*float64(c.G)+0.0722*float64(c.B), true
	}
	return luma / float64(len(img.Pix)), len(seen)
}

// These numbers cannot tell a good picture, but each has caught a bad one.
func TestBarsReadAsGravelInBothSuns(t *testing.T) {
	for seed := range uint64(12) {
		var lumas []float64
		for _, sun := range []sprite.Sun{{}, sprite.Golden()} {
			p := mustDraw(t, Bar, Options{Seed: seed, Look: sprite.Look{Sun: sun}})
			palette, err := sprite.LoadPalette("", sun)
			if err != nil {
				t.Fatal(err)
			}
			img := p.Paletted(palette)
			near := img.Rect
			near.Min.Y = near.Max.Y * 2 / 3
			luma, colors := lumaAndColors(img)
			lumas = append(lumas, luma)
			for _, check := range []struct {
				name          string
				value, lo, hi float64
			}{
				{"stones packed", float64(p.Packed), 1400, 1650},
				{"stones drawn", float64(p.Drawn), 500, 720},
				{"near stones, %", share(near, func(x, y int) bool { ramp, _, _ := pixel(p, x, y); return ramp != pixelart.Matrix }), 88, 100},
				{"orphans, %", share(img.Rect, isOrphan(img)), 0, 6},
				{"near orphans, %", share(near, isOrphan(img)), 0, 3},
				{"lit, %", share(img.Rect, func(x, y int) bool { _, step, _ := pixel(p, x, y); return step >= pixelart.HalfLight }), 45, 75},
				{"dark, %", share(img.Rect, func(x, y int) bool { _, step, _ := pixel(p, x, y); return step <= pixelart.Contact }), 6, 13},
				{"colours", float64(colors), 16, 32},
				{"luma over noon's", luma / lumas[0], 0.92, 1.1},
			} {
				if check.value < check.lo || check.value > check.hi {
					t.Errorf("seed %d, sun %v: %s is %.2f, want %v to %v", seed, sun, check.name, check.value, check.lo, check.hi)
				}
			}
		}
	}
}

func TestPackerFinesLogLinearlyWithLognormalSpread(t *testing.T) {
	o, _ := Options{Size: image.Pt(4000, 400), HeadM: 0.4, TailM: 0.1, SizeSD: 0.25, PxPerMFar: 110, Mix: Mix{2, 1, 1}}.resolved(Bar)
	d := new(drawing)
	d.reset(o)
	if err := d.pack(t.Context()); err != nil {
		t.Fatal(err)
	}
	var n, sum, squares, granite float64
	for _, stone := range d.stones {
		if x := float64(stone.x) / 4000; x > 0.4 { // clear of the ceiling
			excess := math.Log(float64(stone.width) / (110 * 0.4 * math.Pow(0.25, x)))
			n, sum, squares = n+1, sum+excess, squares+excess*excess
			if stone.ramp == pixelart.Granite {
				granite++
			}
		}
	}
	if mean, sd := sum/n, math.Sqrt(squares/n); math.Abs(mean) > 0.02 || math.Abs(sd-0.25) > 0.02 || math.Abs(granite/n-0.25) > 0.02 {
		t.Errorf("log widths are off by %.3f with deviation %.3f, and %.3f are granite", mean, sd, granite/n)
	}
}

func TestStreamWetsOnlyItsBanks(t *testing.T) {
	o := Options{HeadM: 0.01, TailM: 0.01, PxPerMFar: 16}
	top := 20 * Bar.Defaults().Size.X
	if !bytes.Equal(mustDraw(t, Stream, o).Pix[:top], mustDraw(t, Bar, o).Pix[:top]) {
		t.Error("far from the water, the sand beside a stream is not that of a bar")
	}
}

func TestStreamCrossesThePictureAndShowsItsBed(t *testing.T) {
	for seed := range uint64(12) {
		p := mustDraw(t, Stream, Options{Seed: seed})
		ramp := func(lo, hi pixelart.Ramp) func(x, y int) bool {
			return func(x, y int) bool { r, _, _ := pixel(p, x, y); return r >= lo && r <= hi }
		}
		for x := 0; x < p.Size.X; x += 30 {
			if wet := share(image.Rect(x, 0, x+30, p.Size.Y), ramp(pixelart.Water, pixelart.Shallows)); wet < 8 || wet > 55 {
				t.Errorf("seed %d: %.0f%% is water at x = %d", seed, wet, x)
			}
		}
		all := image.Rectangle{Max: p.Size}
		if moving := share(all, ramp(pixelart.Foam, pixelart.Ripple)) / share(all, ramp(pixelart.Water, pixelart.Shallows)); moving < 0.03 || moving > 0.25 {
			t.Errorf("seed %d: %.2f of the water moves", seed, moving)
		}
	}
}
