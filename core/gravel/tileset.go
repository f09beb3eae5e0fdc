package gravel

import (
	"cmp"
	"context"
	"image"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/timing"
)

// TilesetOptions describes a terrain set.
type TilesetOptions struct {
	// Tile describes the gravel as it does for a [Tile], but can have no mask. Its Size is that of one
	// tile, 32×32 if zero. If HeadM is 0, the stones get a width that suits that size. The pitch is 60° if 0.
	Tile     Options
	Variants int // the number of tiles for each case of corners: 4. The full tile has five times as many
}

// Corners says which corners of a tile lie in gravel.
type Corners uint8

// The corners.
const (
	TopLeft Corners = 1 << iota
	TopRight
	BottomLeft
	BottomRight
	allCorners = TopLeft | TopRight | BottomLeft | BottomRight
)

// Tileset is an atlas of tiles of gravel on transparency. Any two whose corners agree join without a seam.
type Tileset struct {
	sprite.Canvas
	Stats
	TileSize image.Point
	Tiles    []Corners // row after row of the atlas
	seed     random.Key
}

// tilesetColumns is the width of an atlas. Each variant adds four rows, so more variants renumber no tile.
const tilesetColumns = 5

// variantLayout has the sixteen cases as they join one another, and four more full tiles on the right.
var variantLayout = [...]Corners{
	BottomLeft, TopRight | BottomRight, allCorners &^ TopRight, BottomLeft | BottomRight, allCorners,
	TopLeft | BottomRight, allCorners &^ TopLeft, allCorners, allCorners &^ BottomRight, allCorners,
	TopRight, TopLeft | TopRight, allCorners &^ BottomLeft, TopLeft | BottomLeft, allCorners,
	0, BottomRight, TopRight | BottomLeft, TopLeft, allCorners,
}

// Limits on TilesetOptions.
const (
	minTileSide, maxTileSide = 8, 256
	maxTileVariants          = 16
)

func (o TilesetOptions) resolved() (s settings, variants int, err error) {
	tile, variants := o.Tile, cmp.Or(o.Variants, 4)
	tile.Size, tile.Look.Pitch = cmp.Or(tile.Size, image.Pt(32, 32)), cmp.Or(tile.Look.Pitch, 60)
	side := min(tile.Size.X, tile.Size.Y)
	switch {
	case side < minTileSide || max(tile.Size.X, tile.Size.Y) > maxTileSide:
		return s, 0, input.Errorf("gravel.Options.Size is %d×%d: a tile of a set has from %d to %d pixels a side", tile.Size.X, tile.Size.Y, minTileSide, maxTileSide)
	case variants < 1 || variants > maxTileVariants:
		return s, 0, input.Errorf("TilesetOptions.Variants is %d: use from 1 to %d", variants, maxTileVariants)
	case tile.Mask != nil || tile.Variants == Unique:
		return s, 0, input.Errorf("a tile set takes no mask, and its stones cannot be Unique: leave those options at zero")
	}
	if tile.HeadM == 0 { // at the default scale, 3.8 px for a tile of 16, and 6.1 for one of 32
		tile.HeadM = 0.58 * exact.Pow(float64(side), 0.68) / Tile.Defaults().PxPerMNear
	}
	if s, err = tile.resolved(Tile); err != nil {
		return s, 0, err
	}
	if median, most := s.HeadM*s.PxPerMNear, float64(side)/3; median > most {
		return s, 0, input.Errorf("stones of %.1f px would make every tile of %d px alike: use stones of at most %.3f m, or larger tiles",
			median, side, float64(int(1000*most/s.PxPerMNear))/1000)
	}
	s.kind = terrain
	return s, variants, nil
}

// DrawTileset draws a terrain set. The stones that cross a tile's border are the same in every tile that
// can lie there, and each tile has its own inside.
func DrawTileset(ctx context.Context, o TilesetOptions) (*Tileset, error) {
	checked, variants, err := o.resolved()
	if err != nil {
		return nil, err
	}
	d := new(drawing)
	d.reset(checked)
	if err := d.findEverySprite(ctx); err != nil {
		return nil, err
	}
	shared, err := d.faintestBorders(ctx)
	if err != nil {
		return nil, err
	}

	set := &Tileset{TileSize: d.Size, seed: d.seed.With(forSample)}
	for range variants {
		set.Tiles = append(set.Tiles, variantLayout[:]...)
	}
	set.Canvas = sprite.Canvas(pixelart.NewCanvas(set.Bounds(len(set.Tiles) - 1).Max))
	counts := make([]Stats, len(set.Tiles))
	err = d.parallel(ctx, len(set.Tiles), 1, func(i int) {
		tile := d.terrainTile(ctx, shared, set.Tiles[i], d.seed.With(forInsides).With(uint64(i)))
		_ = tile.compose(ctx) // it fails only if the context ends, which parallel reports
		copyPixels(set.Canvas, set.Bounds(i).Min, sprite.Canvas(tile.canvas), tile.bounds())
		counts[i] = tile.stats
	})
	if err != nil {
		return nil, err
	}
	set.Stats = d.stats
	for _, c := range counts {
		set.Packed, set.Drawn = set.Packed+c.Packed, set.Drawn+c.Drawn
	}
	timing.CountRocks(ctx, int64(set.Drawn))
	return set, nil
}

// Bounds is where a tile, given by its index in Tiles, lies in the atlas.
func (s *Tileset) Bounds(tile int) image.Rectangle {
	corner := image.Pt(tile%tilesetColumns*s.TileSize.X, tile/tilesetColumns*s.TileSize.Y)
	return image.Rectangle{corner, corner.Add(s.TileSize)}
}

// Enlarged is the set, with its tiles, as [sprite.Canvas.Enlarged] makes it.
func (s *Tileset) Enlarged(scale int) (large *Tileset, err error) {
	large = new(*s)
	large.TileSize = s.TileSize.Mul(scale)
	if large.Canvas, err = s.Canvas.Enlarged(scale); err != nil {
		return nil, err
	}
	return large, nil
}

func copyPixels(dst sprite.Canvas, at image.Point, src sprite.Canvas, part image.Rectangle) {
	for y := range part.Dy() {
		copy(pixelart.Canvas(dst).Row(at.Y + y)[at.X:], pixelart.Canvas(src).Row(part.Min.Y + y)[part.Min.X:part.Max.X])
	}
}
