package sonar

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// sector is one of nine parts of the ground: the scene's extent, and what lies beyond each of its edges
// and corners. The line of sight may cross those too, and there the bed has the height of the nearest
// cell of the scene. Sampling on a grid whose x, y or both are held at the edge gives that height.
type sector struct {
	box    core.Box
	held   raster.Grid
	corner bool // the sector is beyond a corner, so it has one height
}

// sectorsRound gives the sector within the centres of a scene's outermost cells, then the eight round it.
func sectorsRound(centres core.Box, g raster.Grid) []sector {
	xs := [4]float64{math.Inf(-1), centres.XMin, centres.XMax, math.Inf(1)}
	ys := [4]float64{math.Inf(-1), centres.YMin, centres.YMax, math.Inf(1)}
	sectors := []sector{{box: centres, held: g}}
	for i := range 3 {
		for j := range 3 {
			z := sector{core.Box{XMin: xs[i], YMin: ys[j], XMax: xs[i+1], YMax: ys[j+1]}, g, i != 1 && j != 1}
			if i != 1 {
				z.held.X, z.held.ColX, z.held.RowX = xs[1+i/2], 0, 0
			}
			if j != 1 {
				z.held.Y, z.held.ColY, z.held.RowY = ys[1+j/2], 0, 0
			}
			if i != 1 || j != 1 {
				sectors = append(sectors, z)
			}
		}
	}
	return sectors
}

// fillSector fills those of a tile's cells that lie in a sector, and samples the bed only round them.
func (w *Worker) fillSector(z *sector, cells image.Rectangle) error {
	cols := span{cells.Min.X, cells.Max.X}
	var spans [heightfield.TileSize]span
	var part image.Rectangle
	for i := range cells.Dy() {
		row := cells.Min.Y + i
		spans[i] = spanIn(z.box, &w.side.fine, row, cols)
		part = part.Union(image.Rect(spans[i].from, row, spans[i].to, row+1))
	}
	if part.Empty() {
		return nil
	}
	sampled, stride := part, heightfield.TileSize
	if z.corner {
		sampled.Max.Y, stride = part.Min.Y+1, 0
	}
	for i, layer := range w.layers {
		w.held[i] = wanted(w.held[i], len(layer) > 0)
	}
	if err := w.sample(&w.held, z.held, sampled); err != nil {
		return err
	}
	for i, layer := range w.layers {
		for row := part.Min.Y; row < part.Max.Y && len(layer) > 0; row++ {
			if in := spans[row-cells.Min.Y]; in.len() > 0 {
				copy(layer[(row-cells.Min.Y)*heightfield.TileSize+in.from-cols.from:][:in.len()], w.held[i][(row-part.Min.Y)*stride+in.from-part.Min.X:])
			}
		}
	}
	return nil
}

// fillBed fills the layers with a tile's bed as the sonar sees it.
func (w *Worker) fillBed(cells image.Rectangle) (err error) {
	g, cols, only, heights := &w.side.fine, span{cells.Min.X, cells.Max.X}, w.imager.opts.Only, w.layers[heightLayer]
	part := g.Crop(cells)
	ground := core.GroundOf(part, part.Cells())
	if only != nil && !only.Touches(ground) {
		fillNodata(heights[:cells.Dy()*heightfield.TileSize])
		w.layers = bedLayers{heights, w.layers[backscatterLayer][:0], w.layers[roundingLayer][:0]}
		return nil
	}
	for i := range w.side.sectors {
		switch z := &w.side.sectors[i]; {
		case !z.corner && z.box.Union(ground) == z.box:
			err = w.sample(&w.layers, z.held, cells)
		case z.box.Touches(ground):
			err = w.fillSector(z, cells)
		}
		if err != nil {
			return err
		}
	}
	for row := cells.Min.Y; row < cells.Max.Y && only != nil; row++ {
		in, at := spanIn(*only, g, row, cols), (row-cells.Min.Y)*heightfield.TileSize-cols.from
		fillNodata(heights[at+cols.from : at+in.from])
		fillNodata(heights[at+in.to : at+cols.to])
	}
	return nil
}

func fillNodata(cells []float32) {
	for i := range cells {
		cells[i] = simd.Nodata()
	}
}
