package gravel

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/simd"
)

var background = context.Background()

// A new hash means that users' seeds give other pictures: look at them before you accept it.
func TestGoldenPictures(t *testing.T) {
	const want = "730e06759a6df66d141c6c04"
	defer simd.Use("auto") //nolint:errcheck // always available
	for _, backEnd := range simd.Available() {
		if err := simd.Use(backEnd); err != nil {
			t.Fatal(err)
		}
		hash, cache := sha256.New(), sprite.NewCache(8<<20)
		for kind := Bar; kind <= Stream; kind++ {
			hash.Write(mustDraw(t, kind, Options{Seed: 1, Cache: cache}).Pix)
		}
		hash.Write(mustDraw(t, Bar, Options{Variants: Unique, Look: sprite.Look{Sun: sprite.Golden()}}).Pix)
		weathered := sprite.Look{Wet: 0.6, Moss: 0.4, Pitch: 70}
		hash.Write(mustDraw(t, Bar, Options{Mask: disc(image.Pt(90, 70), 25, 255), HeadM: 0.05, Look: weathered, Cache: cache}).Pix)
		hash.Write(mustDrawSet(t, TilesetOptions{Tile: Options{Look: weathered, Cache: cache}, Variants: 1}).Pix)
		for _, family := range core.Shapes() {
			look := sprite.Look{Sun: sprite.Sun{Azimuth: 130, Elevation: 25}, Pitch: 60, Shape: family.String()}
			atlas, err := sprite.Sheet(t.Context(), sprite.SheetOptions{Look: look, Variants: 1, Normals: true})
			if err != nil {
				t.Fatal(err)
			}
			hash.Write(slices.Concat(atlas.Pix, atlas.Normals.Pix))
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:12]); got != want {
			t.Errorf("%s: got %s, want %s", backEnd, got, want)
		}
	}
}

func TestCacheAndThreadsChangeNothing(t *testing.T) {
	o := Options{Seed: 3, Size: image.Pt(500, 200), Threads: 1, Cache: sprite.NewCache(8 << 20)}
	cold, warm := mustDraw(t, Stream, o), mustDraw(t, Stream, o)
	if cold.SpritesBuilt == 0 || warm.SpritesBuilt != 0 || warm.CacheHits != cold.CacheHits+cold.SpritesBuilt || !bytes.Equal(cold.Pix, warm.Pix) {
		t.Errorf("cold %+v and warm %+v, or their pixels differ", cold.Stats, warm.Stats)
	}
	var group sync.WaitGroup
	for _, cache := range []*sprite.Cache{o.Cache, new(sprite.Cache), sprite.NewCache(0), sprite.NewCache(20_000)} {
		for _, threads := range []int{2, 7} {
			o := o
			o.Cache, o.Threads = cache, threads
			group.Go(func() {
				if p, err := Draw(t.Context(), Stream, o); err != nil || !bytes.Equal(p.Pix, cold.Pix) {
					t.Errorf("%d threads: another picture, or %v", threads, err)
				}
			})
		}
	}
	group.Wait()
}

func TestTheSunMovesNoStone(t *testing.T) {
	for kind := Bar; kind <= Stream; kind++ {
		noon := mustDraw(t, kind, Options{Seed: 5})
		dawn := mustDraw(t, kind, Options{Seed: 5, Look: sprite.Look{Sun: sprite.Sun{Azimuth: 80, Elevation: 12}}})
		if noon.Drawn != dawn.Drawn || noon.Bed != dawn.Bed || bytes.Equal(noon.Pix, dawn.Pix) {
			t.Errorf("kind %d: %+v at noon and %+v at dawn", kind, noon.Stats, dawn.Stats)
		}
	}
}

func anyOptions(t *rapid.T) Options {
	look := sprite.Look{
		Sun:   sprite.Sun{Azimuth: rapid.Float64Range(0, 360).Draw(t, "azimuth"), Elevation: rapid.Float64Range(1, 90).Draw(t, "elevation")},
		Pitch: rapid.Float64Range(10, 90).Draw(t, "pitch"),
		Wet:   rapid.SampledFrom([]float64{0, 0.5, 1}).Draw(t, "wet"), Moss: rapid.SampledFrom([]float64{0, 0.5, 1}).Draw(t, "moss"),
	}
	if rapid.Bool().Draw(t, "family") {
		look.Shape = rapid.SampledFrom(core.Shapes()).Draw(t, "shape").String()
	}
	return Options{
		Seed: rapid.Uint64().Draw(t, "seed"), Look: look, Variants: 2, TransparentGround: rapid.Bool().Draw(t, "clear"),
		Size:  image.Pt(rapid.IntRange(1, 90).Draw(t, "width"), rapid.IntRange(1, 90).Draw(t, "height")),
		HeadM: rapid.Float64Range(0.01, 0.3).Draw(t, "head"), TailM: rapid.Float64Range(0.01, 0.3).Draw(t, "tail"),
	}
}

func TestBlocksLeaveNoSeam(t *testing.T) {
	usual := blockSize
	defer func() { blockSize = usual }()
	rapid.Check(t, func(t *rapid.T) {
		kind, o := Kind(rapid.IntRange(0, int(Stream)).Draw(t, "kind")), anyOptions(t)
		blockSize = usual
		whole := mustDraw(t, kind, o)
		blockSize = image.Pt(31, 23)
		if !bytes.Equal(mustDraw(t, kind, o).Pix, whole.Pix) {
			t.Fatal("small blocks give another picture")
		}
	})
}
