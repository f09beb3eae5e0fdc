package sprite

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core/internal/pixelart"

	"pgregory.net/rapid"
)

func TestLabMatchesPublishedValues(t *testing.T) {
	for rgb, want := range map[uint32][3]float64{0xffffff: {100, 0, 0}, 0xff0000: {53.24, 80.09, 67.20}, 0x0000ff: {32.30, 79.19, -107.86}} {
		if got := newSwatch(opaque(rgb)); max(math.Abs(got.l-want[0]), math.Abs(got.a-want[1]), math.Abs(got.b-want[2])) > 0.05 {
			t.Errorf("%06x is %v, want %v", rgb, got, want)
		}
	}
}

func TestPaletteMatchedToItsOwnColorsIsUnchanged(t *testing.T) {
	for _, p := range []Palette{NoonPalette(), GoldenPalette()} {
		var colors []color.RGBA
		for _, ramp := range p {
			colors = append(colors, ramp[:]...)
		}
		if got, err := p.matched(colors); err != nil || got != p {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestMatchedRampsRiseAndShowAStonesShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var colors []color.RGBA
		for _, rgb := range rapid.SliceOfNDistinct(rapid.Uint32Max(0xffffff), 2, 40, rapid.ID).Draw(t, "colors") {
			colors = append(colors, opaque(rgb))
		}
		source := NoonPalette()
		matched, err := source.matched(colors)
		if err != nil {
			t.Fatal(err)
		}
		for _, ramp := range []pixelart.Ramp{pixelart.Greywacke, pixelart.WarmGreywacke, pixelart.Granite, pixelart.Basalt, pixelart.Matrix, pixelart.Water, pixelart.Shallows, pixelart.Moss} {
			got := matched[ramp]
			for i, c := range got {
				if !slices.Contains(colors, c) || i > 0 && newSwatch(c).l < newSwatch(got[i-1]).l {
					t.Fatalf("step %d of ramp %d is foreign or out of order: %v", i, ramp, got)
				}
			}
			if ramp <= pixelart.Basalt && got[pixelart.CoreShade] == got[pixelart.Light] {
				t.Fatalf("ramp %d has one colour for light and shade: %v", ramp, got)
			}
		}
	})
}

func TestCyclingTurnsOnlyTheRings(t *testing.T) {
	still, next := NoonPalette(), NoonPalette().Cycled(1)
	for ramp := range pixelart.Ramps {
		for i := range cycleFrames {
			want := still[ramp][i]
			if ramp == pixelart.Foam || ramp == pixelart.Ripple {
				want = still[ramp][(i+cycleFrames-1)%cycleFrames]
			}
			if next[ramp][i] != want {
				t.Errorf("entry %d of ramp %d is %v, want %v", i, ramp, next[ramp][i], want)
			}
		}
	}
	if still.Cycled(cycleFrames) != still || still.Cycled(-1) != still.Cycled(cycleFrames-1) {
		t.Error("the frames do not loop")
	}
}

func TestThePaletteFollowsTheSunWithoutAJump(t *testing.T) {
	before := GoldenPalette()
	for elevation := 1.0; elevation <= 90; elevation++ {
		p, err := LoadPalette("", Sun{120, elevation})
		if err != nil {
			t.Fatal(err)
		}
		for ramp := range p {
			for step, c := range p[ramp] {
				now, was := newSwatch(c), newSwatch(before[ramp][step])
				if change := math.Sqrt(lightnessMisfit(now, was) + now.tintDistance(was)); change > 2.3 { // the least that can be seen
					t.Errorf("at %v°, step %d of ramp %d changes by ΔE %.1f", elevation, step, ramp, change)
				}
			}
		}
		before = p
	}
	if noon, _ := LoadPalette("", Sun{}); before != NoonPalette() || noon != before {
		t.Error("a high sun's palette is not noon's")
	}
}
