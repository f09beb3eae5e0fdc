package field

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// visit is a seated rock's place on the grid.
type visit struct {
	rock int // in its batch
	anchor
	covered image.Rectangle // the tile's cells that it may own
	listed  bool
}

// findNear picks the rocks of a seated batch that are part of the field and within margin of the tile.
func (w *Worker) findNear(r *core.Rocks, margin float64) {
	f, request, cells := &w.frame, &w.request, w.frame.cellsIn(margin)
	w.dropExcluded(r)
	w.measureReach(r, f.colPerX, f.colPerY, f.rowPerX, f.rowPerY)
	w.near = w.near[:0]
	for i, bed := range r.BedZ {
		at, cols, rows := f.anchorAt(r.X[i], r.Y[i]), float64(w.reach[0][i]), float64(w.reach[1][i])
		if math.IsNaN(bed) || !at.touched(cols+cells, rows+cells).Overlaps(request.Cells) {
			continue
		}
		home := image.Pt(
			min(max(at.cell.X, request.Window.Min.X), request.Window.Max.X-1),
			min(max(at.cell.Y, request.Window.Min.Y), request.Window.Max.Y-1))
		w.near = append(w.near, visit{
			rock: i, anchor: at, covered: at.covered(cols, rows).Intersect(request.Cells),
			listed: home.In(request.Cells) && (home == at.cell || home.In(at.touched(cols, rows))),
		})
	}
}

// measureReach bounds how far each rock extends along two directions.
func (w *Worker) measureReach(r *core.Rocks, firstX, firstY, secondX, secondY float64) {
	boxy := float32(0)
	if r.Shape == core.Prismatic || r.Shape == core.Scanned {
		boxy = 1
	}
	w.reach = [2][]float32{simd.Resize(w.reach[0], r.Len()), simd.Resize(w.reach[1], r.Len())}
	simd.Reach(w.reach[0], r.Exponent, &w.seats, float32(firstX), float32(firstY), boxy)
	simd.Reach(w.reach[1], r.Exponent, &w.seats, float32(secondX), float32(secondY), boxy)
}

// dropExcluded takes the bed from under each rock whose bounds reach into one of its group's excluded
// boxes, so that it is dropped like a rock on nodata.
func (w *Worker) dropExcluded(r *core.Rocks) {
	exclude := w.field.scene.Groups[r.Group].Exclude
	if len(exclude) == 0 {
		return
	}
	w.measureReach(r, 1, 0, 0, 1)
	for i, x := range r.X {
		y, east, north := r.Y[i], float64(w.reach[0][i]), float64(w.reach[1][i])
		if slices.ContainsFunc(exclude, core.Box{XMin: x - east, YMin: y - north, XMax: x + east, YMax: y + north}.Touches) {
			r.BedZ[i] = math.NaN()
		}
	}
}
