package pixelart

import (
	"image"
	"math"
	"reflect"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/bit"
)

func anyKey(t *rapid.T) Key {
	look := Look{
		river: true,
		Sun:   Sun{rapid.Float64Range(0, 360).Draw(t, "azimuth"), rapid.Float64Range(1, 90).Draw(t, "elevation")},
		Pitch: rapid.Float64Range(10, 90).Draw(t, "pitch"),
	}
	if rapid.Bool().Draw(t, "family") {
		look.river, look.family = false, rapid.SampledFrom(core.Shapes()).Draw(t, "shape")
	}
	return Key{look, rapid.IntRange(MinWidth, 64).Draw(t, "width"), rapid.Uint64().Draw(t, "seed")}
}

func river(sun Sun, pitch float64) Look { return Look{Sun: sun, Pitch: pitch, river: true} }

var golden = Sun{270, 32}

// eachPixel visits what shows at the shallowest burial.
func eachPixel(s *Sprite, visit func(at image.Point, p pixel)) {
	o := s.Silhouette(0)
	for i, span := range o.Spans {
		for x := int(span.Min); x < int(span.Max); x++ {
			visit(image.Pt(x, o.Top+i), s.at(x, o.Top+i))
		}
	}
}

func TestSpritesAreSolidAndAsWideAsAsked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := anyKey(t)
		s := New(key)
		o := s.Silhouette(0)
		if width := o.Bounds().Dx(); width > key.Width || width < key.Width*3/4-2 {
			t.Fatalf("the silhouette is %d px wide", width)
		}
		eachPixel(s, func(at image.Point, p pixel) {
			if back := int(p.heights & 0xffff); back > p.front() || p.front() < o.Ground || p.front() > o.Ground+o.Height+1 || p.step() < CoreShade || p.step() > Bright {
				t.Fatalf("pixel %v is %+v, on a stone from %d up %d", at, p, o.Ground, o.Height)
			}
		})
	})
}

func TestLightFallsOnTheSunsSide(t *testing.T) {
	for seed := range uint64(20) {
		brightX := func(azimuth float64) float64 {
			sum, n := 0, 0
			eachPixel(New(Key{river(Sun{azimuth, 30}, defaultPitch), 35, seed}), func(at image.Point, p pixel) {
				if p.step() >= Light {
					sum, n = sum+at.X, n+1
				}
			})
			return float64(sum) / float64(n)
		}
		if left, right := brightX(270), brightX(90); !(left+4 < right) {
			t.Errorf("seed %d: the light is at x = %.1f from the left and %.1f from the right", seed, left, right)
		}
	}
}

func TestVeinsAndFlecksStayPutWhenTheSunMoves(t *testing.T) {
	for _, texture := range []Texture{Veined, Flecked} {
		marked, moved := 0, 0
		for seed := range uint64(20) {
			low := New(Key{river(golden, defaultPitch), 35, seed})
			eachPixel(New(Key{river(Noon, defaultPitch), 35, seed}), func(at image.Point, p pixel) {
				// What the plain greywacke shares with them is light on the ridge, or chips.
				if q := low.at(at.X, at.Y); p.mark(Chipped) == 0 && q.mark(Chipped) == 0 && p.mark(texture) != 0 {
					marked++
					moved += bit.Of(q.mark(texture)*p.mark(texture) <= 0)
				}
			})
		}
		if marked < 200 || moved > 0 {
			t.Errorf("texture %d: %d of %d marks moved", texture, moved, marked)
		}
	}
}

// From straight above, the shadow is the silhouette drawn out by at most height/tan(elevation).
func TestShadowsFallAwayFromTheSun(t *testing.T) {
	for seed := range uint64(20) {
		key := Key{river(golden, 90), 40, seed}
		stone := New(key).Silhouette(0)
		shadow := Shadow(key, stone.Ground)
		sun := key.Look.Sun.ShadowDirection()
		longest := float64(stone.Height) / HeightSteps * math.Abs(float64(sun.X/sun.Z))
		a, b := stone.Bounds(), shadow.Bounds()
		if beyond := float64(b.Max.X - a.Max.X); beyond > longest+1 || beyond < longest/5 || b.Min.X < a.Min.X-1 || math.Abs(float64(b.Dy()-a.Dy())) > 2 {
			t.Errorf("seed %d: the stone is %v and its shadow %v, at most %.1f longer", seed, a, b, longest)
		}
	}
}

func TestCacheStaysWithinItsBytesUnderConcurrentUse(t *testing.T) {
	const limit = 50_000
	cache := NewCache(limit)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range 300 {
				key := Key{river(Noon, defaultPitch), 5 + i%30, uint64(i % 7)}
				if got, _ := cache.Get(key); !reflect.DeepEqual(got, New(key)) {
					t.Errorf("%+v: another sprite", key)
				}
			}
		})
	}
	group.Wait()
	cache.sprites.CleanUp()
	if held := cache.sprites.WeightedSize(); held > limit || held < limit/2 {
		t.Errorf("the cache holds %d bytes of %d", held, limit)
	}
}

func TestADefaultLookEqualsItsValues(t *testing.T) {
	implied, err1 := NewLook(Sun{}, 0, "", 0, 0)
	written, err2 := NewLook(Noon, defaultPitch, " River", 0, 0)
	if implied != written || err1 != nil || err2 != nil {
		t.Errorf("%+v and %+v would be cached apart: %v, %v", implied, written, err1, err2)
	}
}
