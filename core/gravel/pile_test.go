package gravel

import (
	"bytes"
	"cmp"
	"image"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/bit"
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

func TestSmallPilesHaveSeveralStonesAndNoStrayShadow(t *testing.T) {
	for _, side := range []int{16, 24, 32, 40} {
		for seed := range uint64(100) {
			p := mustDraw(t, Pile, Options{Seed: seed, Size: image.Pt(side, side), Look: sprite.Look{Pitch: []float64{35, 35, 60, 90}[seed%4]}})
			spurs := share(image.Rectangle{Max: p.Size}, func(x, y int) bool {
				opaque := func(dx, dy int) int { _, _, opaque := p.At(x+dx, y+dy); return bit.Of(opaque) }
				_, _, stone := p.Stones.At(x, y)
				return opaque(0, 0) == 1 && !stone && opaque(-1, 0)+opaque(1, 0)+opaque(0, -1)+opaque(0, 1) < 2
			})
			if p.Drawn < 3 || spurs > 0 {
				t.Errorf("%d px, seed %d: %d stones, and %.2f%% of the pixels are spurs of shadow", side, seed, p.Drawn, spurs)
			}
		}
	}
}

func TestAPilesStonesOverItsShadowAreThePicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyOptions(t)
		p := mustDraw(t, Pile, o)
		o.Look.Sun.Azimuth += 150
		later := mustDraw(t, Pile, o)
		for i, index := range p.Pix {
			if ramp, _ := pixelart.Split(p.Shadow.Pix[i]); cmp.Or(p.Stones.Pix[i], p.Shadow.Pix[i]) != index || p.Shadow.Pix[i] != 0 && ramp != pixelart.Matrix {
				t.Fatalf("pixel %d is %d, from stone %d over shadow %d", i, index, p.Stones.Pix[i], p.Shadow.Pix[i])
			}
			if (p.Stones.Pix[i] == 0) != (later.Stones.Pix[i] == 0) {
				t.Fatalf("pixel %d of the stones' layer moves with the sun, so it is shadow", i)
			}
		}
	})
}

func TestAnIconFollowsTheSizesAndTheDensity(t *testing.T) {
	stones := func(o Options) (n int) {
		for o.Seed = range uint64(20) {
			o.Size = image.Pt(32, 32)
			n += mustDraw(t, Pile, o).Drawn
		}
		return n
	}
	usual := stones(Options{})
	for _, o := range []Options{{HeadM: 0.05, TailM: 0.05}, {HeadM: 0.05}, {TailM: 0.05}, {PxPerMFar: 30, PxPerMNear: 30}, {Density: 1.6}} {
		if n := stones(o); n <= usual {
			t.Errorf("%+v: %d stones, and the defaults give %d", o, n, usual)
		}
	}
	gaps := func(density float64) int {
		return bytes.Count(mustDraw(t, Pile, Options{Size: image.Pt(32, 32), Density: density}).Stones.Pix, []byte{0})
	}
	if loose, tight := gaps(0.9), gaps(0); loose <= tight {
		t.Errorf("a loose icon leaves %d pixels clear, and the default %d", loose, tight)
	}
	even, uneven := Options{Size: image.Pt(32, 32), SizeSD: Sorted}, Options{Size: image.Pt(32, 32), SizeSD: 1}
	if bytes.Equal(mustDraw(t, Pile, even).Pix, mustDraw(t, Pile, uneven).Pix) {
		t.Error("the deviation of size changes nothing")
	}
}

func TestALargePileOfFineStonesIsSolid(t *testing.T) {
	for _, o := range []Options{{HeadM: 0.01, TailM: 0.01}, {HeadM: 0.07, TailM: 0.07}, {HeadM: 0.1, TailM: 0.1, SizeSD: Sorted}, {HeadM: 0.05, TailM: 0.05, Density: 0.7}} {
		o.Size = image.Pt(600, 600)
		p := mustDraw(t, Pile, o)
		stony := func(x, y int) bool { ramp, _, opaque := pixel(p, x, y); return opaque && ramp != pixelart.Matrix }
		if top := share(image.Rect(250, 220, 350, 300), stony); top < 70 {
			t.Errorf("%+v: %.0f%% of the upper half is stone", o, top)
		}
	}
}
