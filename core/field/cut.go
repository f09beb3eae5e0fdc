package field

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/simd"
)

// cutter finds where to cut a rock's mesh, so that no gap opens between it and a mesh of the bed.
type cutter struct {
	cols, rows []int
	dx, dy     []float32
}

// plane is the rock's bed plane, lowered to the lowest of the bed mesh's vertices under and round the rock. The bed's
// triangles are flat, so none of them dips below it.
func (c *cutter) plane(w *Worker, b *nearby.Batch, rock *nearby.Rock) (simd.Plane, error) {
	i, grid, ground, step := rock.Index, &w.query.Grid, w.finder.Ground(), w.request.BedMeshStep
	plane := b.AboveBed(i)
	if step <= 0 {
		return plane, nil
	}
	// Far outside the window, the cells under a huge rock would cost more than the window does.
	cells := image.Rectangle{rock.Covered.Min.Sub(image.Pt(1, 1)), rock.Covered.Max.Add(image.Pt(1, 1))}.Intersect(w.query.Window.Inset(-TileSize))
	c.cols, c.rows = lattice.AppendAround(c.cols[:0], cells.Min.X, cells.Max.X, step, grid.Cols), lattice.AppendAround(c.rows[:0], cells.Min.Y, cells.Max.Y, step, grid.Rows)
	c.dx, c.dy = simd.Resize(c.dx, len(c.cols)), simd.Resize(c.dy, len(c.cols))
	var dip float32
	for _, row := range c.rows {
		var reach float32
		for k, col := range c.cols {
			c.dx[k], c.dy[k] = grid.ToCentre(&rock.Centre, col-rock.Centre.Cell.X, row-rock.Centre.Cell.Y)
			reach = max(reach, c.dx[k], -c.dx[k], c.dy[k], -c.dy[k])
		}
		ground.Choose(b.X[i], b.Y[i], float64(reach))
		level, heights, err := ground.Around(b.X[i], b.Y[i], c.dx, c.dy)
		if err != nil {
			return plane, err
		}
		for k, z := range heights {
			// Nodata fails the comparison.
			if under := float32(b.BedZ[i]-level) + float32(b.SlopeX[i]*c.dx[k]) + float32(b.SlopeY[i]*c.dy[k]) - z; under > dip {
				dip = under
			}
		}
	}
	plane.Offset += dip
	return plane, nil
}
