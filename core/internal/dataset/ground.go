package dataset

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// splitGround is where a split's chips lie.
type splitGround struct {
	area core.Box
	only *core.Box // all that the sonar may see, if the splits share a bed or rocks
	// withData gives points in the area at which the bed is not nodata. It searches when first called.
	withData func() ([][2]float64, error)
}

// sharesGround reports whether every seed of the scene has the same bed, or some of the same rocks.
func (d *dataset) sharesGround() bool {
	return d.OwnBed != nil || d.Scene.Bed.File != "" || slices.ContainsFunc(d.Scene.Groups, func(g scene.Group) bool { return g.Listed != nil })
}

// divideGround gives each split an end of the extent if successive seeds would repeat its ground.
// To one split the other's ground is nodata, so not even a shadow crosses over.
func (d *dataset) divideGround(ctx context.Context) error {
	x, y := d.Scene.Extent.Centre()
	f, err := d.OpenFieldNear(ctx, new(core.Around(x, y, 0))) // for its bed, its shapes and its notes
	if err != nil {
		return err
	}
	areas := [2]core.Box{d.Scene.Extent, d.Scene.Extent}
	if d.kept != nil {
		for i, name := range splitNames {
			edges := d.kept.Splits[name].Area
			areas[i] = core.Box{XMin: edges[0], YMin: edges[1], XMax: edges[2], YMax: edges[3]}
		}
	} else if *d.Val > 0 && d.sharesGround() {
		if areas, err = d.areasWithData(ctx, f); err != nil {
			return err
		}
	}
	for i, area := range areas {
		d.splits[i] = splitGround{area: area, withData: sync.OnceValues(func() ([][2]float64, error) { return findData(ctx, f.Bed(), area, manyPoints) })}
		if areas[train] != areas[val] {
			d.splits[i].only = sideOf(area, areas[1-i])
		}
	}

	if area := areas[val]; min(area.Width(), area.Height()) < d.side() {
		d.Notef("a chip is %.4g m across and a split has only %.4g × %.4g m of ground, so chips will have black margins; lower DatasetOptions.Chip or sonar.pixel_m, or widen the extent",
			d.side(), area.Width(), area.Height())
	}
	if r := d.Range; r.Min < r.Max && r.Max-r.Min < d.side() {
		d.Notef("a chip is %.4g m across, so every chip begins at a range of %g m and reaches past %g m; widen DatasetOptions.Range to vary them", d.side(), r.Min, r.Max)
	}
	if d.first+d.Count == 1 && *d.Val > 0 {
		d.Note("one chip leaves none to validate with")
	}
	return nil
}

// areasWithData divides the extent. If one of its ends is all nodata, it divides the box round the data.
func (d *dataset) areasWithData(ctx context.Context, f *field.Field) ([2]core.Box, error) {
	areas := d.divide(d.Scene.Extent, f.Reach())
	for i, area := range areas {
		if found, err := findData(ctx, f.Bed(), area, 1); err != nil {
			return areas, err
		} else if len(found) > 0 {
			continue
		}
		points, err := findData(ctx, f.Bed(), areas[1-i], manyPoints)
		if len(points) < 2 {
			return areas, err
		}
		return d.divide(polygon.BoxOf(points), f.Reach()), nil
	}
	return areas, nil
}

// divide gives validation the east end of some ground, or the north end if the ground is tall.
func (d *dataset) divide(ground core.Box, rockReach float64) [2]core.Box {
	length := max(ground.Width(), ground.Height())
	gap := min(float64(2*rockReach), length/10) // so that no rock lies in both
	// The validation end is wide enough for a turned chip, if that leaves as much to train on.
	width := min(max(float64(*d.Val*length), float64(math.Sqrt2*d.side())), float64((length-gap)/2))
	areas := [2]core.Box{ground, ground}
	if ground.Width() >= ground.Height() {
		areas[train].XMax, areas[val].XMin = ground.XMax-(width+gap), ground.XMax-width
	} else {
		areas[train].YMax, areas[val].YMin = ground.YMax-(width+gap), ground.YMax-width
	}
	return areas
}

// sideOf is the half-plane that holds an area, and ends at the edge that faces another.
func sideOf(area, other core.Box) *core.Box {
	side := core.Around(0, 0, math.Inf(1))
	switch {
	case area.XMax < other.XMax:
		side.XMax = area.XMax
	case area.XMin > other.XMin:
		side.XMin = area.XMin
	case area.YMax < other.YMax:
		side.YMax = area.YMax
	default:
		side.YMin = area.YMin
	}
	return &side
}

// manyPoints is enough points with data for chips to lie all along a narrow survey.
const manyPoints = 4096

// findData lists the points of a lattice over an area at which a bed has data. It halves the spacing
// until it has found enough of them, or has tried tens of millions.
func findData(ctx context.Context, b bed.Bed, area core.Box, enough int) (points [][2]float64, err error) {
	sampler := b.NewSampler()
	for side := 16; side <= 8192 && len(points) < enough; side *= 2 {
		// The shear gives each point an x and a y of its own, so no survey line slips between the rows.
		n := float64(side)
		dx, dy := area.Width()/(n+1), area.Height()/(n+1)
		lattice := raster.Grid{X: area.XMin, Y: area.YMin, ColX: dx, ColY: dy / n, RowX: dx / n, RowY: dy, Cols: side, Rows: side}
		heights := simd.Resize([]float32(nil), side)
		points = points[:0]
		for row := range side {
			if err := cmp.Or(ctx.Err(), sampler.Fill(heights, side, lattice, image.Rect(0, row, side, row+1))); err != nil {
				return nil, err
			}
			for col, z := range heights {
				if !math.IsNaN(float64(z)) {
					x, y := lattice.World(float64(col)+0.5, float64(row)+0.5)
					points = append(points, [2]float64{x, y})
				}
			}
		}
	}
	return points, nil
}
