package gravel

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"math"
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
	const want = "3604d63026a0eb446366c8f6"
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
		for _, family := range core.Shapes() {
			look := sprite.Look{Sun: sprite.Sun{Azimuth: 130, Elevation: 25}, Pitch: 60, Shape: sprite.Family(family)}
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
	for _, cache := range []*sprite.Cache{o.Cache, sprite.NewCache(0), sprite.NewCache(20_000)} {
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

func anyOptions(t *rapid.T) Options {
	look := sprite.Look{
		Sun:   sprite.Sun{Azimuth: rapid.Float64Range(0, 360).Draw(t, "azimuth"), Elevation: rapid.Float64Range(1, 90).Draw(t, "elevation")},
		Pitch: rapid.Float64Range(10, 90).Draw(t, "pitch"),
	}
	if rapid.Bool().Draw(t, "family") {
		look.Shape = sprite.Family(rapid.SampledFrom(core.Shapes()).Draw(t, "shape"))
	}
	return Options{
		Seed: rapid.Uint64().Draw(t, "seed"), Look: look, Variants: 2,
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

// A tile has no seam if the compositor, run across its edges as across any other place, gives the
// tile rolled round.
func TestTilesWrap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyOptions(t)
		tile := mustDraw(t, Tile, o)
		shift := image.Pt(rapid.IntRange(0, o.Size.X-1).Draw(t, "dx"), rapid.IntRange(0, o.Size.Y-1).Draw(t, "dy"))
		roll := func(c sprite.Canvas) sprite.Canvas {
			rolled := sprite.NewCanvas(c.Size)
			for y := range c.Size.Y {
				copy(rolled.Row((y+shift.Y)%c.Size.Y), slices.Concat(c.Row(y)[c.Size.X-shift.X:], c.Row(y)))
			}
			return rolled
		}

		o, _ = o.resolved(Tile)
		s := &scene{picture: &Picture{Canvas: sprite.NewCanvas(o.Size)}}
		s.reset(Tile, o)
		if err := errors.Join(s.pack(background), s.arrange(background)); err != nil {
			t.Fatal(err)
		}
		ground := sprite.NewCanvas(o.Size)
		for y := range o.Size.Y {
			copy(ground.Row(y), s.ground.Pix[s.groundIndex(0, y):])
		}
		ground = roll(ground)
		for y := range o.Size.Y {
			copy(s.ground.Pix[s.groundIndex(0, y):], ground.Row(y))
		}
		for _, layer := range []*[]stone{&s.stones, &s.bed} {
			*layer = slices.DeleteFunc(*layer, func(t stone) bool { return !t.at().In(s.bounds()) })
			slices.SortFunc(*layer, func(a, b stone) int { return int(a.home - b.home) })
			for i := range *layer {
				(*layer)[i].x += int16(shift.X)
				(*layer)[i].y += int16(shift.Y)
			}
			s.order(layer)
		}
		if err := s.compose(background); err != nil || !bytes.Equal(s.picture.Pix, roll(tile.Canvas).Pix) {
			t.Fatalf("the rolled stones give another picture, or %v", err)
		}
	})
}

// The packer must not leave its start or end showing either.
func TestTileEdgesAreAsStonyAsTheMiddle(t *testing.T) {
	const side, seeds = 48, 300
	var rows, columns [side]float64
	for seed := range uint64(seeds) {
		for i, index := range mustDraw(t, Tile, Options{Seed: seed, Size: image.Pt(side, side)}).Pix {
			step := float64((index-1)%8) / (side * seeds)
			rows[i/side], columns[i%side] = rows[i/side]+step, columns[i%side]+step
		}
	}
	for _, means := range [][]float64{rows[:], columns[:]} {
		if slices.Max(means)-slices.Min(means) > 0.25 {
			t.Errorf("the mean step varies across the tile: %.2f", means)
		}
	}
}

func TestOddRequestsGiveWholePictures(t *testing.T) {
	for _, o := range []Options{
		{Size: image.Pt(1, 1)}, {Size: image.Pt(maxSide, 16)}, {Size: image.Pt(2, 3000)}, {HeadM: 0.03, TailM: 0.4},
		{Size: image.Pt(24, 24), HeadM: 4}, {HeadM: 1e-4, TailM: 1e-4}, {SizeSD: 2, Density: 3}, {SizeSD: Sorted, Density: 0.01},
		{PxPerMFar: 200, PxPerMNear: 5}, {Mix: Mix{Basalt: 40}},
	} {
		o.Variants = 2
		for kind := Bar; kind <= Stream; kind++ {
			if p := mustDraw(t, kind, o); kind != Pile && bytes.IndexByte(p.Pix, 0) >= 0 || slices.Max(p.Pix) > sprite.Shallows.Index(sprite.Glint) {
				t.Errorf("kind %d, %+v: a hole or a stray index", kind, o)
			}
		}
	}
}

func TestRowsAboveTheHorizonAreTransparent(t *testing.T) {
	for _, kind := range []Kind{Bar, Stream} {
		p := mustDraw(t, kind, Options{Horizon: 40})
		if sky := 40 * p.Size.X; slices.Max(p.Pix[:sky]) != 0 || slices.Min(p.Pix[sky:]) == 0 {
			t.Errorf("kind %d: the horizon is not at row 40", kind)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, o := range []Options{
		{Size: image.Pt(0, 9)}, {Size: image.Pt(maxSide+1, 1)}, {Size: image.Pt(maxSide, maxSide)}, {Horizon: 140}, {Horizon: -1},
		{HeadM: math.NaN()}, {TailM: -1}, {HeadM: 50}, {Density: 100}, {SizeSD: 9}, {PxPerMNear: math.Inf(1)}, {Variants: -2},
		{Mix: Mix{1, -1, 1}}, {Look: sprite.Look{Sun: sprite.Sun{Azimuth: 90, Elevation: -5}}},
	} {
		if _, err := Draw(t.Context(), Bar, o); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

func TestCancelledContextStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Draw(ctx, Bar, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
