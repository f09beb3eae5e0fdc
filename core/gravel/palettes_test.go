package gravel

import (
	"image/color"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
)

var famousPalettes = fstest.MapFS{
	"PICO-8": {Data: []byte("000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa")},
	"DB32": {Data: []byte(`000000 222034 45283c 663931 8f563b df7126 d9a066 eec39a fbf236 99e550 6abe30 37946e 4b692f 524b24 323c39 3f3f74
		306082 5b6ee1 639bff 5fcde4 cbdbfc ffffff 9badb7 847e87 696a6a 595652 76428a ac3232 d95763 d77bba 8f974a 8a6f30`)},
	"Game Boy": {Data: []byte("0f380f 306230 8bac0f 9bbc0f")},
}

// colorShares gives the share of each colour among the pixels of some ramps.
func colorShares(t *testing.T, c sprite.Canvas, name string, sun sprite.Sun, first, last pixelart.Ramp) map[color.RGBA]float64 {
	palette, err := sprite.LoadPaletteFS(famousPalettes, name, sun)
	if err != nil {
		t.Fatal(err)
	}
	pixels := slices.DeleteFunc(slices.Clone(c.Pix), func(i uint8) bool { return i < first.Index(0) || i > last.Index(pixelart.Glint) })
	shares := map[color.RGBA]float64{}
	for _, index := range pixels {
		ramp, step := pixelart.Split(index)
		shares[palette[ramp][step]] += 1 / float64(len(pixels))
	}
	return shares
}

func TestWaterIsBlueOrElseUnlikeItsBanks(t *testing.T) {
	for _, sun := range []sprite.Sun{{}, {Azimuth: 120, Elevation: 42}, sprite.Golden()} {
		stream := mustDraw(t, Stream, Options{Seed: 1, Look: sprite.Look{Sun: sun}})
		for name := range famousPalettes {
			banks := colorShares(t, stream.Canvas, name, sun, pixelart.Greywacke, pixelart.Matrix)
			var alike, blue float64
			for c, part := range colorShares(t, stream.Canvas, name, sun, pixelart.Water, pixelart.Shallows) {
				alike += min(part, banks[c])
				if int(c.B) > int(c.R)+40 {
					blue += part
				}
			}
			if alike > 0.3 || name != "Game Boy" && blue < 0.9 {
				t.Errorf("%s, sun %v: %.0f%% of the water has the banks' colours, and %.0f%% is blue", name, sun, 100*alike, 100*blue)
			}
		}
	}
}

func TestShadowsAreNeverRed(t *testing.T) {
	for _, sun := range []sprite.Sun{{}, sprite.Golden()} {
		pile := mustDraw(t, Pile, Options{Look: sprite.Look{Sun: sun}})
		for name := range famousPalettes {
			for c := range colorShares(t, pile.Shadow, name, sun, pixelart.Matrix, pixelart.Matrix) {
				if int(c.R) > int(c.G)+32 {
					t.Errorf("%s, sun %v: the shadow has %v", name, sun, c)
				}
			}
		}
	}
}
