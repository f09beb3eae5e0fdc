package field

import (
	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// scouring is a worker's buffers for scour. A pit changes nothing beyond its reach, not even a bit,
// so it does no harm to consider one too many.
type scouring struct {
	nearby     core.Box // the tile, and the rocks that reach it
	pitsNear   []int32  // those that bear on that, all traced
	pitsAround []int32  // those that bear on one rock
	onCells    simd.Scoured
	onPoints   simd.Scoured
	colX, colY []float32
}

// findPits also traces those that no worker has needed before.
func (w *Worker) findPits(tile core.Box) error {
	// A rock's centre is within one reach of the tile, and the rest of it within another.
	w.nearby = tile.Grow(float64(2 * (w.field.plan.Reach() + maxScattererShift)))
	w.pitsNear = w.field.scour.index.Search(w.pitsNear, w.nearby)
	for _, i := range w.pitsNear {
		p := w.field.scour.pits[i]
		if p.traced.Do(func() { p.err = w.traceOutline(p) }); p.err != nil {
			return p.err
		}
	}
	return nil
}

// findPitsAround looks only within w.nearby, since a pit beyond it may not be traced yet.
func (w *Worker) findPitsAround(x, y, reach float64) {
	if w.pitsAround = w.pitsAround[:0]; len(w.pitsNear) > 0 {
		w.pitsAround = w.field.scour.index.Search(w.pitsAround, core.Around(x, y, reach).Intersect(w.nearby))
	}
}

func resetScoured(s *simd.Scoured, n int) {
	s.Pit, s.Mound, s.Distance = simd.Resize(s.Pit, n), simd.Resize(s.Mound, n), simd.Resize(s.Distance, n)
	clear(s.Pit)
	clear(s.Mound)
	vek32.Repeat_Into(s.Distance, polytope.Miss, n)
}

// scourPoints applies pitsAround to the heights at offsets from a point.
func (w *Worker) scourPoints(heights []float32, x, y float64, dx, dy []float32) {
	resetScoured(&w.onPoints, len(heights))
	for _, i := range w.pitsAround {
		p := w.field.scour.pits[i]
		simd.AddPit(&w.onPoints, dx, dy, &p.Pit, float32(x-p.x), float32(y-p.y))
	}
	simd.ApplyScour(heights, &w.onPoints, repose)
}

// scourCells applies the pits to the tile's bed.
func (w *Worker) scourCells(heights []float32) {
	f, all := &w.frame, &w.onCells
	for _, i := range w.pitsNear {
		p := w.field.scour.pits[i]
		at, reach := f.anchorAt(p.x, p.y), f.cellsIn(p.reach)
		cells := at.covered(reach, reach).Intersect(w.tile.Cells)
		if cells.Empty() {
			continue
		}
		if w.tile.Scour == nil {
			w.enter(StageScour)
			resetScoured(all, len(heights))
			w.tile.Scour = all.Mound
		}
		offsets := cells.Sub(at.cell)
		w.colX, w.colY = simd.Resize(w.colX, cells.Dx()), simd.Resize(w.colY, cells.Dx())
		for k := range w.colX {
			cols := float64(offsets.Min.X + k)
			w.colX[k], w.colY[k] = float32(cols*f.ColX), float32(cols*f.ColY)
		}
		for row, first := offsets.Min.Y, w.offsetOf(cells.Min); row < offsets.Max.Y; row, first = row+1, first+TileSize {
			x, y := f.toCentre(&at, 0, row)
			part := simd.Scoured{Pit: all.Pit[first:], Mound: all.Mound[first:], Distance: all.Distance[first:]}
			simd.AddPit(&part, w.colX, w.colY, &p.Pit, x, y)
		}
	}
	if w.tile.Scour != nil {
		simd.ApplyScour(heights[:w.tile.Cells.Dy()*TileSize], all, repose)
	}
}
