package sprite

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/timing"
)

// SheetOptions describes an atlas. The zero value gives four river stones of each rock in each of
// eleven widths, at noon.
type SheetOptions struct {
	Seed     uint64
	Look     Look
	Widths   []int // in pixels
	Variants int   // the number of stones of each rock and width
	Padding  int   // transparent pixels between frames, and round the atlas
	Extrude  int   // how often a frame's edge pixels are repeated outward
	Normals  bool  // also draw Atlas.Normals and Atlas.Unlit
	Threads  int   // one for each core
}

// Atlas is a sheet of stones and their shadows.
type Atlas struct {
	Canvas
	Frames []AtlasFrame
	// Normals and Unlit have the same layout, for an engine that does its own lighting. Normals
	// are along the camera's axes: red right, green up, blue toward the viewer.
	Normals *image.NRGBA
	Unlit   Canvas
}

// AtlasFrame is where one stone, or one shadow, lies in an [Atlas].
type AtlasFrame struct {
	Name   string // such as granite_24_0 and granite_24_0_shadow
	Bounds image.Rectangle
	// Pivot is where the stone stands on the ground, from Bounds.Min. A stone and its shadow are
	// drawn with their pivots at one point.
	Pivot image.Point
}

const (
	maxSheetFrames = 1 << 15
	maxSheetPixels = 1 << 25
	maxSheetMargin = 64
)

var sheetRocks = [...]struct {
	name string
	ramp pixelart.Ramp
}{{"greywacke", pixelart.Greywacke}, {"granite", pixelart.Granite}, {"basalt", pixelart.Basalt}}

// Sheet draws an atlas.
func Sheet(ctx context.Context, o SheetOptions) (*Atlas, error) {
	look, err := pixelart.NewLook(pixelart.Sun(o.Look.Sun), o.Look.Pitch, o.Look.Shape, o.Look.Wet, o.Look.Moss)
	if err != nil {
		return nil, err
	}
	if err := o.resolve(look); err != nil {
		return nil, err
	}
	stones := len(sheetRocks) * len(o.Widths) * o.Variants
	cutouts := make([]cutout, 0, 2*stones)
	newWorker := func(ctx context.Context) pipeline.Work[[2]cutout] {
		watch := timing.NewWatch(ctx)
		return func(i int, pair *[2]cutout) error {
			watch.Enter("sprites")
			defer watch.Stop()
			row := i / o.Variants
			*pair = o.cutOut(look, row/len(o.Widths), o.Widths[row%len(o.Widths)], i%o.Variants)
			return nil
		}
	}
	err = pipeline.Run(ctx, stones, o.Threads, newWorker, func(_ int, pair *[2]cutout) error {
		cutouts = append(cutouts, pair[:]...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	timing.CountRocks(ctx, int64(stones))
	return assemble(cutouts, o), nil
}

// cutOut draws one stone of the sheet and its shadow.
func (o *SheetOptions) cutOut(look pixelart.Look, group, width, variant int) [2]cutout {
	rock := sheetRocks[group]
	seed := random.Seed(o.Seed).With(uint64(rock.ramp)).With(uint64(variant))
	ramp, texture := rock.ramp, rock.ramp.Texture()
	if rock.ramp == pixelart.Greywacke && variant%2 == 1 {
		ramp = pixelart.WarmGreywacke
	}
	if rock.ramp == pixelart.Greywacke && variant%3 == 0 {
		texture = pixelart.Veined
	}
	stone, shadow := pixelart.CutOut(pixelart.Key{Look: look, Width: width, Seed: uint64(seed)}, ramp, texture, o.Normals)
	name := fmt.Sprintf("%s_%d_%d", rock.name, width, variant)
	return [2]cutout{
		{AtlasFrame{Name: name, Pivot: stone.Foot}, stone, group},
		{AtlasFrame{Name: name + "_shadow", Pivot: shadow.Foot}, shadow, len(sheetRocks)},
	}
}

// resolve fills in the defaults, and refuses a sheet that would be too large.
func (o *SheetOptions) resolve(look pixelart.Look) error {
	if o.Variants = cmp.Or(o.Variants, 4); len(o.Widths) == 0 {
		o.Widths = []int{40, 35, 31, 24, 21, 18, 16, 12, 10, 8, 6}
	}
	o.Widths = slices.Compact(slices.SortedFunc(slices.Values(o.Widths), func(a, b int) int { return cmp.Compare(b, a) }))
	if min(o.Padding, o.Extrude) < 0 || max(o.Padding, o.Extrude) > maxSheetMargin {
		return input.Errorf("SheetOptions.Padding is %d and SheetOptions.Extrude %d: use from 0 to %d pixels", o.Padding, o.Extrude, maxSheetMargin)
	}
	if o.Widths[0] > pixelart.MaxWidth || o.Widths[len(o.Widths)-1] < pixelart.MinWidth {
		return input.Errorf("SheetOptions.Widths is %v: use from %d to %d px", o.Widths, pixelart.MinWidth, pixelart.MaxWidth)
	}
	pixels := 0
	for _, width := range o.Widths {
		side, height := width+o.Padding+2*o.Extrude, float32(look.Tallest()*float32(width))
		shadow := side + int(pixelart.LongestCutoutShadow*height) // a stone is seldom half the tallest, so this is room for both ways
		pixels += len(sheetRocks) * (side*max(side, int(height)) + shadow*shadow)
	}
	most := min(maxSheetFrames/(2*len(sheetRocks)*len(o.Widths)), maxSheetPixels/pixels)
	if most == 0 {
		return input.Errorf("SheetOptions.Widths leaves no room in an atlas for even one variant: ask for fewer or smaller widths")
	}
	if o.Variants < 1 || o.Variants > most {
		return input.Errorf("SheetOptions.Variants is %d, and these widths leave room for 1 to %d: ask for fewer or smaller stones", o.Variants, most)
	}
	return nil
}
