package bench

import (
	"context"
	"image"

	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/sprite"
)

const cacheBytes = 32 << 20

func barWorkloads() []Workload {
	small, screen := image.Pt(240, 140), image.Pt(1920, 1080)
	return []Workload{
		bars("unique", 4, 0, gravel.Options{Size: small, Threads: 1, Variants: gravel.Unique}),
		bars("cold", 4, 0, gravel.Options{Size: small, Threads: 1}),
		bars("warm", 32, 16, gravel.Options{Size: small, Threads: 1}),
		bars("screen", 2, 1, gravel.Options{Size: screen}),
		{Name: "Bar/tileset", Iterations: 2, prepare: prepareTilesets},
	}
}

// bars draws a bar of a new seed each time. The given number of earlier bars warm its cache; with
// none, each bar starts with an empty cache. The stones that were packed count as its rocks.
func bars(name string, iterations, earlier int, options gravel.Options) Workload {
	return Workload{Name: "Bar/" + name, Iterations: iterations, prepare: func(ctx context.Context, _ string) (operation, error) {
		o := options
		next := func(ctx context.Context) (work, error) {
			if o.Cache == nil || earlier == 0 {
				o.Cache = sprite.NewCache(cacheBytes)
			}
			o.Seed++
			p, err := gravel.Draw(ctx, gravel.Bar, o)
			if err != nil {
				return work{}, err
			}
			return work{rocks: int64(p.Packed), drawn: int64(p.Drawn), pixels: int64(o.Size.X * o.Size.Y)}, nil
		}
		for range earlier {
			if _, err := next(ctx); err != nil {
				return nil, err
			}
		}
		return next, nil
	}}
}

// prepareTilesets draws a set of 32 px tiles of a new seed each time, on one core and from an empty cache.
func prepareTilesets(context.Context, string) (operation, error) {
	o := gravel.TilesetOptions{Tile: gravel.Options{Threads: 1}}
	return func(ctx context.Context) (work, error) {
		o.Tile.Seed, o.Tile.Cache = o.Tile.Seed+1, sprite.NewCache(cacheBytes)
		set, err := gravel.DrawTileset(ctx, o)
		if err != nil {
			return work{}, err
		}
		return work{rocks: int64(set.Packed), drawn: int64(set.Drawn), pixels: int64(len(set.Pix))}, nil
	}, nil
}
