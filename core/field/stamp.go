package field

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// layers is a worker's buffers for rasters.
type layers struct {
	height, bed []float32
	ids         []uint32
	// under is the second highest rock of each cell that a rock owns, for judging scatterers.
	under   []float32
	stamped bool // ids is not all zero

	rasteriser polytope.Rasteriser
	patch      simd.Patch
}

func (w *Worker) drawBed() error {
	w.enter(StageBed)
	t, height := &w.tile, layer(&w.height)
	if err := w.fillBed(height); err != nil {
		return err
	}
	for row := range t.Cells.Dy() {
		t.Ground += int64(simd.CountNumbers(height[row*TileSize:][:t.Cells.Dx()]))
	}
	w.scourCells(height)
	if w.request.Bed {
		t.Bed = layer(&w.bed)
		copy(t.Bed, height)
	}
	if w.request.Rasters {
		t.Height, t.ID = height, layer(&w.ids)
		if w.stamped {
			clear(t.ID)
		}
		w.stamped = false
	}
	return nil
}

func (w *Worker) fillBed(height []float32) error {
	if fill := w.request.FillBed; fill != nil {
		return fill(w.sampler, height, w.tile.Cells)
	}
	return w.sampler.Fill(height, TileSize, w.frame.Grid, w.tile.Cells)
}

func (w *Worker) stampAll(r *core.Rocks) {
	built := false
	for i := range w.near {
		v := &w.near[i]
		if v.covered.Empty() {
			continue
		}
		if !built { // where cells are far larger than rocks, most batches cover no cell's centre
			w.buildBodies(r)
			w.enter(StageRaster)
			built, w.stamped, w.tile.Cover[r.Group] = true, true, uncounted
		}
		w.stamp(r, v)
		if tell := w.request.Stamping; tell != nil {
			tell(r.ID[v.rock], v.anchor.covered(float64(w.reach[0][v.rock]), float64(w.reach[1][v.rock])))
		}
	}
}

// stamp casts a ray straight down through each cell, measuring depth from the level of the rock's
// centre. Rocks come in id order, so a tie goes to the lower id.
func (w *Worker) stamp(r *core.Rocks, v *visit) {
	f, pose := &w.frame, w.pose(v.rock)
	dx, dy := f.toCentre(&v.anchor, 0, 0)
	rays := polytope.Rays{
		Origin:    simd.Vec{X: dx, Y: dy},
		Col:       simd.Vec{X: float32(f.ColX), Y: float32(f.ColY)},
		Row:       simd.Vec{X: float32(f.RowX), Y: float32(f.RowY)},
		Direction: simd.Vec{Z: -1},
	}
	p := &w.patch
	p.Top, p.Width, p.Rows, p.Stride = float32(r.Z[v.rock]), v.covered.Dx(), v.covered.Dy(), TileSize
	p.Depth = simd.Resize(p.Depth, p.Width*p.Rows)
	w.rasteriser.Cast(p.Depth, w.bodies.Polytope(v.rock), &pose, rays, v.covered.Sub(v.cell))

	// The slices keep their spare capacity, which the last vector of a row may touch.
	at := w.offsetOf(v.covered.Min)
	height, ids := w.height[at:cap(w.height)], w.ids[at:cap(w.ids)]
	if w.request.Scatterers != nil {
		simd.StampUnder(layer(&w.under)[at:cap(w.under)], height, ids, p)
	}
	simd.Stamp(height, ids, p, r.ID[v.rock])
}

// uncounted marks the cover of a group that has been stamped.
const uncounted = -1

func (w *Worker) countCover() {
	w.enter(StageRaster)
	t := &w.tile
	for group, cover := range t.Cover {
		if cover == uncounted {
			first, n := w.field.plan.IDs(group)
			t.Cover[group] = int64(simd.CountWithin(t.ID[:t.Cells.Dy()*TileSize], first, n))
			t.Bare = t.Bare && t.Cover[group] == 0
		}
	}
}
