package sprite

import (
	"errors"
	"image"
	"io"
	"math"
	"reflect"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
)

func anyKey(t *rapid.T) Key {
	look := Look{
		Sun:   Sun{rapid.Float64Range(0, 360).Draw(t, "azimuth"), rapid.Float64Range(1, 90).Draw(t, "elevation")},
		Pitch: rapid.Float64Range(10, 90).Draw(t, "pitch"),
	}
	if rapid.Bool().Draw(t, "family") {
		look.Shape = Family(rapid.SampledFrom(core.Shapes()).Draw(t, "shape"))
	}
	return Key{look, rapid.IntRange(MinWidth, 64).Draw(t, "width"), rapid.Uint64().Draw(t, "seed")}
}

func mustMake(t interface{ Fatal(...any) }, key Key) *Sprite {
	s, err := New(key)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachPixel visits what shows at the shallowest burial.
func eachPixel(s *Sprite, visit func(at image.Point, p pixel)) {
	o := s.Outline(0)
	for i, span := range o.Spans {
		for x := int(span.Min); x < int(span.Max); x++ {
			visit(image.Pt(x, o.Top+i), s.at(x, o.Top+i))
		}
	}
}

func TestSpritesAreSolidAndAsWideAsAsked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := anyKey(t)
		s := mustMake(t, key)
		o := s.Outline(0)
		if width := o.Bounds().Dx(); width > key.Width || width < key.Width*3/4-2 {
			t.Fatalf("the outline is %d px wide", width)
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
			eachPixel(mustMake(t, Key{Look{Sun: Sun{azimuth, 30}}, 35, seed}), func(at image.Point, p pixel) {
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
			golden := mustMake(t, Key{Look{Sun: Golden()}, 35, seed})
			eachPixel(mustMake(t, Key{Width: 35, Seed: seed}), func(at image.Point, p pixel) {
				// What the plain greywacke shares with them is light on the ridge, or chips.
				if q := golden.at(at.X, at.Y); p.mark(Chipped) == 0 && q.mark(Chipped) == 0 && p.mark(texture) != 0 {
					marked++
					moved += int(count(q.mark(texture)*p.mark(texture) <= 0))
				}
			})
		}
		if marked < 200 || moved > 0 {
			t.Errorf("texture %d: %d of %d marks moved", texture, moved, marked)
		}
	}
}

// From straight above, the shadow is the outline drawn out by at most height/tan(elevation).
func TestShadowsFallAwayFromTheSun(t *testing.T) {
	for seed := range uint64(20) {
		key := Key{Look{Sun: Golden(), Pitch: 90}, 40, seed}
		stone := mustMake(t, key).Outline(0)
		shadow, err := Shadow(key, stone.Ground)
		if err != nil {
			t.Fatal(err)
		}
		sun := key.Look.Sun.Shadows()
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
				key := Key{Width: 5 + i%30, Seed: uint64(i % 7)}
				want, _ := New(key)
				if got, _, err := cache.Get(key); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%+v: another sprite, or %v", key, err)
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

func TestCacheKnowsADefaultLookByItsValues(t *testing.T) {
	cache := NewCache(1 << 20)
	first, builtFirst, _ := cache.Get(Key{Width: 16})
	second, builtSecond, _ := cache.Get(Key{Look: Look{Sun: Noon(), Pitch: DefaultPitch}, Width: 16})
	if first != second || !builtFirst || builtSecond {
		t.Errorf("built %v and %v", builtFirst, builtSecond)
	}
}

func TestBadKeysAreRefused(t *testing.T) {
	for _, key := range []Key{
		{Width: MinWidth - 1}, {Width: MaxWidth + 1}, {Look{Pitch: 5}, 9, 0}, {Look{Pitch: math.NaN()}, 9, 0},
		{Look{Sun: Sun{90, -3}}, 9, 0}, {Look{Sun: Sun{math.Inf(1), 30}}, 9, 0}, {Look{Shape: Family(core.Scanned)}, 9, 0},
	} {
		if _, _, err := NewCache(1).Get(key); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%+v: got %v", key, err)
		}
	}
}

func TestZeroValuesDoNotPanic(t *testing.T) {
	key := Key{Width: 12}
	if got, built, err := new(Cache).Get(key); err != nil || !built || !reflect.DeepEqual(got, mustMake(t, key)) {
		t.Errorf("a zero cache gave another sprite, or %v", err)
	}
	if c, err := (Canvas{}).Enlarged(2); err != nil || len(c.Pix) != 0 {
		t.Errorf("an empty canvas grew to %v: %v", c.Size, err)
	}
	if err := new(Atlas).WriteNormals(t.Context(), io.Discard, 1); !errors.Is(err, core.ErrBadInput) {
		t.Errorf("writing normals that were not drawn gave %v", err)
	}
}
