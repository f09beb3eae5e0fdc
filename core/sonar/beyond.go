package sonar

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// zone is the ground beside an edge or a corner of the extent, where the bed keeps the height of its
// nearest cell. That is the bed on a grid whose x, y or both are held at the edge's.
type zone struct {
	box  core.Box
	held raster.Grid
}

// zonesRound gives the eight zones round the centres of a scene's outermost cells.
func zonesRound(centres core.Box, g raster.Grid) (zones []zone) {
	xs := [4]float64{math.Inf(-1), centres.XMin, centres.XMax, math.Inf(1)}
	ys := [4]float64{math.Inf(-1), centres.YMin, centres.YMax, math.Inf(1)}
	for i := range 3 {
		for j := range 3 {
			z := zone{core.Box{XMin: xs[i], YMin: ys[j], XMax: xs[i+1], YMax: ys[j+1]}, g}
			if i != 1 {
				z.held.X, z.held.ColX, z.held.RowX = xs[1+i/2], 0, 0
			}
			if j != 1 {
				z.held.Y, z.held.ColY, z.held.RowY = ys[1+j/2], 0, 0
			}
			if i != 1 || j != 1 {
				zones = append(zones, z)
			}
		}
	}
	return zones
}

// fillBed is a tile's bed as the sonar sees it.
func (w *Worker) fillBed(s bed.Sampler, dst []float32, cells image.Rectangle) error {
	g, cols := &w.imager.pass.Grid, span{cells.Min.X, cells.Max.X}
	if err := s.Fill(dst, field.TileSize, *g, cells); err != nil {
		return err
	}
	offset := func(row int) int { return (row-cells.Min.Y)*field.TileSize - cells.Min.X }
	ground := groundOf(g.Crop(cells))
	for _, z := range w.imager.beyond {
		if !z.box.Touches(ground) {
			continue
		}
		w.held = simd.Resize(w.held, len(dst))
		if err := s.Fill(w.held, field.TileSize, z.held, cells); err != nil {
			return err
		}
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			in, at := spanIn(z.box, g, row, cols), offset(row)
			copy(dst[at+in.from:at+in.to], w.held[at+in.from:])
		}
	}
	if only := w.imager.only; only != nil {
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			in, at := spanIn(*only, g, row, cols), offset(row)
			fillNodata(dst[at+cols.from : at+in.from])
			fillNodata(dst[at+in.to : at+cols.to])
		}
	}
	return nil
}

func fillNodata(cells []float32) {
	nodata := math.Float32frombits(0x7FC00000)
	for i := range cells {
		cells[i] = nodata
	}
}
