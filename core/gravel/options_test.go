package gravel

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
)

func TestOddRequestsGiveWholePictures(t *testing.T) {
	for _, o := range []Options{
		{Size: image.Pt(1, 1)}, {Size: image.Pt(maxSide, 16)}, {Size: image.Pt(2, 3000)}, {HeadM: 0.03, TailM: 0.4},
		{Size: image.Pt(24, 24), HeadM: 4}, {HeadM: 1e-4, TailM: 1e-4}, {SizeSD: 2, Density: 3}, {SizeSD: Sorted, Density: 0.01},
		{PxPerMFar: 200, PxPerMNear: 5}, {Mix: Mix{Basalt: 40}},
	} {
		o.Variants = 2
		for kind := Bar; kind <= Stream; kind++ {
			if p := mustDraw(t, kind, o); kind != Pile && bytes.IndexByte(p.Pix, 0) >= 0 || slices.Max(p.Pix) > pixelart.Shallows.Index(pixelart.Glint) {
				t.Errorf("kind %d, %+v: a hole or a stray index", kind, o)
			}
		}
	}
}

func TestAStoneWiderThanTheTileIsDrawn(t *testing.T) {
	for seed := range uint64(30) {
		if p := mustDraw(t, Tile, Options{Seed: seed, Size: image.Pt(24, 16), HeadM: 0.5}); p.Drawn == 0 {
			t.Errorf("seed %d: %+v", seed, p.Stats)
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
		{Look: sprite.Look{Wet: 1.1}}, {Look: sprite.Look{Moss: math.NaN()}}, {HeadM: math.NaN()}, {TailM: -1}, {HeadM: 50}, {Density: 100}, {SizeSD: 9}, {PxPerMNear: math.Inf(1)}, {Variants: -2},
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
