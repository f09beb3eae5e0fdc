package gravel

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/bit"
)

func mustDrawSet(t interface{ Fatal(...any) }, o TilesetOptions) *Tileset {
	set, err := DrawTileset(background, o)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// lines gives the brightness, over grass, of each column of a tile, or of each row.
func lines(s *Tileset, tile int, rows bool) [][]float64 {
	palette, box := sprite.NoonPalette(), s.Bounds(tile)
	all := make([][]float64, box.Dx()) // the tests' tiles are square
	for i := range all {
		for j := range box.Dy() {
			x, y, luma := i, j, 120.0
			if rows {
				x, y = j, i
			}
			if ramp, step, opaque := s.At(box.Min.X+x, box.Min.Y+y); opaque {
				c := palette[ramp][step]
				luma = 0.2126*float64(c.R) + 0.7152*float64(c.G) + 0.0722*float64(c.B)
			}
			all[i] = append(all[i], luma)
		}
	}
	return all
}

func stepBetween(a, b []float64) (mean float64) {
	for i := range a {
		mean += math.Abs(a[i]-b[i]) / float64(len(a))
	}
	return mean
}

// seamSteps gives, for each legal pair of a tile of one set before a tile of another, the step across their
// seam, and the usual and the greatest step between neighbouring lines inside the full tiles.
func seamSteps(first, second *Tileset, rows bool) (seams []float64, usual, greatest float64) {
	var inside []float64
	var starts [][]float64
	for tile := range second.Tiles {
		starts = append(starts, lines(second, tile, rows)[0])
	}
	for tile, a := range first.Tiles {
		own := lines(first, tile, rows)
		for i := 1; i < len(own) && a == allCorners; i++ {
			inside = append(inside, stepBetween(own[i-1], own[i]))
			usual += inside[len(inside)-1]
		}
		for other, b := range second.Tiles {
			if !rows && a>>1&(TopLeft|BottomLeft) == b&(TopLeft|BottomLeft) || rows && a>>2 == b&3 {
				seams = append(seams, stepBetween(own[len(own)-1], starts[other]))
			}
		}
	}
	return seams, usual / float64(len(inside)), slices.Max(inside)
}

func TestEveryLegalPairStepsAcrossItsSeamAsInsideATile(t *testing.T) {
	for _, side := range []int{16, 32} {
		var own, foreign float64
		for seed := range uint64(8) {
			set := mustDrawSet(t, TilesetOptions{Tile: Options{Seed: seed, Size: image.Pt(side, side)}})
			other := mustDrawSet(t, TilesetOptions{Tile: Options{Seed: seed + 100, Size: image.Pt(side, side)}})
			for _, rows := range []bool{false, true} {
				seams, usual, greatest := seamSteps(set, set, rows)
				if len(seams) != 3*16*16+32*32 || slices.Max(seams) > 1.1*greatest {
					t.Errorf("%d px, seed %d: the worst of %d seams steps by %.0f, and lines inside by %.0f, at most %.0f", side, seed, len(seams), slices.Max(seams), usual, greatest)
				}
				unshared, _, _ := seamSteps(set, other, rows)
				own, foreign = own+seams[len(seams)-1]/usual/16, foreign+unshared[len(unshared)-1]/usual/16 // of two full tiles
			}
		}
		if t.Logf("%d px: full tiles step by %.2f times the usual", side, own); own > 1.3 || foreign < 1.3 {
			t.Errorf("%d px: full tiles step by %.2f times the usual, and those of two seeds, which must not pass, by %.2f", side, own, foreign)
		}
	}
}

// Nothing is cut if tiles that are laid side by side give the picture that all their stones give in one piece.
func TestLaidTilesAreOnePictureOfWholeStones(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyOptions(t)
		o.Size = image.Pt(rapid.IntRange(12, 40).Draw(t, "tile width"), rapid.IntRange(12, 40).Draw(t, "tile height"))
		o.HeadM, o.TransparentGround = rapid.Float64Range(0.1, 0.33).Draw(t, "stone")*float64(min(o.Size.X, o.Size.Y))/110, true
		checked, _, err := TilesetOptions{Tile: o}.resolved()
		d := new(drawing)
		if d.reset(checked); err != nil || d.findEverySprite(background) != nil {
			t.Fatal(err)
		}
		const cells = 3
		shared, size := d.scatterBorders(background, d.seed), o.Size.Mul(cells)
		inGravel := rapid.SliceOfN(rapid.SampledFrom([]Corners{1, 1, 0}), 16, 16).Draw(t, "corners")
		whole := &drawing{layout: d.layout, sprites: d.sprites, canvas: pixelart.NewCanvas(size)}
		laid := sprite.Canvas(pixelart.NewCanvas(size))
		for i := range cells * cells {
			at, c := image.Pt(i%cells*o.Size.X, i/cells*o.Size.Y), inGravel[i+i/cells:]
			tile := d.terrainTile(background, shared, c[0]*TopLeft|c[1]*TopRight|c[4]*BottomLeft|c[5]*BottomRight, d.seed.With(uint64(i)))
			if err := tile.compose(background); err != nil {
				t.Fatal(err)
			}
			copyPixels(laid, at, sprite.Canvas(tile.canvas), tile.bounds())
			whole.stones, whole.pebbles = append(whole.stones, moved(tile.stones, true, at)...), append(whole.pebbles, moved(tile.pebbles, true, at)...)
		}
		for _, layer := range []*[]stone{&whole.stones, &whole.pebbles} {
			for i := range *layer {
				(*layer)[i].rank = (*layer)[i].paintRank()
			}
			slices.SortFunc(*layer, func(a, b stone) int {
				return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.key, b.key), cmp.Compare(a.x, b.x))
			})
			*layer = slices.Compact(*layer)
		}
		whole.Size, whole.look.Wet, whole.look.Moss = size, 0, 0
		whole.layGround(background)
		if err := whole.compose(background); err != nil {
			t.Fatal(err)
		}
		// A stone can hide a part of a shared one that casts a shadow, or omit the line beside it at a tile's very
		// edge. So a few pixels may differ in shade, but none in its stone.
		shaded := 0
		for i, want := range whole.canvas.Pix {
			wantRamp, _ := pixelart.Split(want)
			gotRamp, _ := pixelart.Split(laid.Pix[i])
			isRock := min(gotRamp, wantRamp) < pixelart.Matrix
			if shaded += bit.Of(laid.Pix[i] != want); isRock && gotRamp != wantRamp && (min(want, laid.Pix[i]) == 0 || max(gotRamp, wantRamp) < pixelart.Matrix) {
				t.Fatalf("pixel (%d,%d) is %d, and %d in one piece", i%size.X, i/size.X, laid.Pix[i], want)
			}
		}
		if seams := (cells - 1) * (size.X + size.Y); 3*shaded > seams {
			t.Fatalf("%d pixels differ in shade, along %d of seam", shaded, seams)
		}
	})
}

func TestAStraightEdgeHasNoToothAtEachSeam(t *testing.T) {
	const side = 32
	var atSeams, between float64
	for seed := range uint64(8) {
		set := mustDrawSet(t, TilesetOptions{Tile: Options{Seed: seed}})
		for tile, c := range set.Tiles {
			columns := func(from, to int) float64 {
				return share(image.Rect(from, 0, to, side).Add(set.Bounds(tile).Min), func(x, y int) bool { _, _, opaque := set.At(x, y); return opaque })
			}
			if c == TopLeft|TopRight || c == BottomLeft|BottomRight {
				atSeams, between = atSeams+(columns(0, 4)+columns(side-4, side))/2, between+columns(8, side-8)
			}
		}
	}
	if ratio := atSeams / between; math.Abs(ratio-1) > 0.1 {
		t.Errorf("the gravel reaches %.2f times as far at the seams as between them", ratio)
	}
}

// drawnCorners finds the corners of a tile that are solid gravel.
func drawnCorners(s *Tileset, tile image.Rectangle) (c Corners) {
	patch := image.Rectangle{Max: tile.Size().Div(8)}
	for corner := range 4 {
		at := tile.Min.Add(image.Pt(corner&1*(tile.Dx()-patch.Dx()), corner>>1*(tile.Dy()-patch.Dy())))
		c |= Corners(bit.Of(share(patch.Add(at), func(x, y int) bool { _, _, opaque := s.At(x, y); return opaque }) == 100) << corner)
	}
	return c
}

func TestASetHasEveryCaseAndItsVariantsDiffer(t *testing.T) {
	set := mustDrawSet(t, TilesetOptions{})
	counts, seen := map[Corners]int{}, map[string]bool{}
	for tile, c := range set.Tiles {
		counts[c]++
		if pixels := fmt.Sprint(lines(set, tile, true)); c != 0 && seen[pixels] {
			t.Errorf("tile %d is a copy", tile)
		} else {
			seen[pixels] = true
		}
		box := set.Bounds(tile)
		if drawn := drawnCorners(set, box); drawn != c {
			t.Errorf("tile %d, of case %04b, is drawn as %04b", tile, c, drawn)
		}
		if c == allCorners && share(box, func(x, y int) bool { _, _, opaque := set.At(x, y); return opaque }) < 100 {
			t.Errorf("the full tile %d has a hole", tile)
		}
	}
	for c := range allCorners + 1 {
		if want := 4 + 16*bit.Of(c == allCorners); counts[c] != want {
			t.Errorf("case %04b has %d tiles, want %d", c, counts[c], want)
		}
	}
}

func TestThreadsVariantsAndTheSunMoveNoStoneOfASet(t *testing.T) {
	set := mustDrawSet(t, TilesetOptions{Tile: Options{Threads: 1}, Variants: 2})
	if more := mustDrawSet(t, TilesetOptions{Tile: Options{Threads: 5}, Variants: 3}); !bytes.HasPrefix(more.Pix, set.Pix) {
		t.Error("more variants and threads change the first tiles")
	}
	dusk := mustDrawSet(t, TilesetOptions{Tile: Options{Look: sprite.Look{Sun: sprite.Sun{Azimuth: 100, Elevation: 46}}}, Variants: 2})
	for i, index := range set.Pix {
		rock, _ := pixelart.Split(index)
		if later, _ := pixelart.Split(dusk.Pix[i]); min(rock, later) < pixelart.Matrix && rock != later {
			t.Fatalf("pixel %d changes from ramp %d to %d with the sun", i, rock, later)
		}
	}
}

func TestBadSetsAreRefused(t *testing.T) {
	for _, o := range []TilesetOptions{
		{Variants: -1}, {Variants: 17}, {Tile: Options{Size: image.Pt(7, 32)}}, {Tile: Options{Size: image.Pt(32, 257)}}, {Tile: Options{HeadM: 0.11}},
		{Tile: Options{Variants: Unique}}, {Tile: Options{Mask: disc(image.Pt(32, 32), 9, 255)}}, {Tile: Options{PxPerMNear: -1}},
	} {
		if _, err := DrawTileset(t.Context(), o); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

// Godot 4 is not among the tools that the tests can install, so this holds the file to the names in Godot's tile_set.cpp.
func TestGodotsCornersAreWhereTheGravelIs(t *testing.T) {
	set, err := mustDrawSet(t, TilesetOptions{Tile: Options{Size: image.Pt(24, 16)}}).Enlarged(2)
	var file strings.Builder
	if err != nil || set.WriteGodot(&file, `a "b".png`) != nil {
		t.Fatal(err)
	}
	has := func(format string, args ...any) bool {
		return strings.Contains(file.String(), fmt.Sprintf(format, args...))
	}
	if !has(`path="a \"b\".png"`) || !has("\ntile_size = Vector2i(48, 32)\nterrain_set_0/mode = 1\n") || !has("\ntexture_region_size = Vector2i(48, 32)\n") {
		t.Errorf("the head or the foot is wrong:\n%.400s", &file)
	}
	for i := range len(set.Tiles) {
		col, row := i%(set.Size.X/48), i/(set.Size.X/48)
		for name, corner := range map[string]Corners{"top_left": TopLeft, "top_right": TopRight, "bottom_left": BottomLeft, "bottom_right": BottomRight} {
			opaque := drawnCorners(set, image.Rect(48*col, 32*row, 48*col+48, 32*row+32))&corner != 0
			if !has("\n%d:%d/0/terrain = 0\n", col, row) || has("\n%d:%d/0/terrains_peering_bit/%s_corner = 0\n", col, row, name) != opaque {
				t.Errorf("the %s corner of tile %d:%d is opaque: %v", name, col, row, opaque)
			}
		}
	}
}

func TestASetsScaleCountsWithoutASize(t *testing.T) {
	usual, far := mustDrawSet(t, TilesetOptions{Variants: 1}), mustDrawSet(t, TilesetOptions{Tile: Options{PxPerMNear: 70}, Variants: 1})
	if 2*far.Drawn < 3*usual.Drawn {
		t.Errorf("%d stones at 70 pixels to a metre, and %d at 110", far.Drawn, usual.Drawn)
	}
}

func TestANameThatAFileCannotHoldIsRefused(t *testing.T) {
	set := mustDrawSet(t, TilesetOptions{Variants: 1})
	for _, name := range []string{"a\x01.png", "caf\xe9.png", "a\n.png"} {
		for _, write := range []func(io.Writer, string) error{set.WriteTSX, set.WriteTMX, set.WriteGodot} {
			if err := write(io.Discard, name); !errors.Is(err, core.ErrBadInput) {
				t.Errorf("%q: got %v", name, err)
			}
		}
	}
}
