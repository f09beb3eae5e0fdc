package field

import (
	"image"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/core/place"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Worker draws tiles, for one goroutine. It allocates only while its buffers grow.
type Worker struct {
	field   *Field
	placer  *place.Placer
	sampler bed.Sampler

	request Request
	frame   frame
	tile    Tile
	layers

	seating
	scouring
	scattering
	bodies body.Batch
	mesher polytope.Mesher
	near   []visit    // the rocks of the batch that matter to the tile
	listed core.Rocks // those of them that it lists
	chosen []int
}

// NewWorker gives a worker with buffers of its own.
func (f *Field) NewWorker() *Worker {
	return &Worker{
		field: f, placer: f.plan.NewPlacer(f.batch), sampler: f.bed.NewSampler(),
		tile: Tile{Cover: make([]int64, len(f.scene.Groups))},
	}
}

// Draw computes a tile, which is valid until the next call.
func (w *Worker) Draw(r Request) (*Tile, error) {
	if err := r.complete(w.field.scene); err != nil {
		return nil, err
	}
	w.request, w.frame = r, frameOf(r.Grid)
	w.tile = Tile{Cells: r.Cells, Bare: true, Cover: w.tile.Cover}
	clear(w.tile.Cover)
	if err := w.findPits(core.GroundOf(r.Grid, r.Cells)); err != nil {
		return nil, err
	}
	if r.Rasters || r.Bed {
		if err := w.drawBed(); err != nil {
			return nil, err
		}
	}
	if r.Rasters || r.Rocks != nil {
		if err := w.eachBatch(0, w.stampAndList); err != nil {
			return nil, err
		}
		w.countCover()
	}
	if r.Mesh != nil || r.Scatterers != nil {
		if err := w.eachBatch(maxScattererShift, w.meshAndScatter); err != nil {
			return nil, err
		}
	}
	return &w.tile, nil
}

func (w *Worker) enter(s Stage) {
	if w.request.Stage != nil {
		w.request.Stage(s)
	}
}

// eachBatch seats the rocks that come within margin of the tile, and hands on the batches that have any.
func (w *Worker) eachBatch(margin float64, use func(*core.Rocks) error) error {
	area := core.GroundOf(w.request.Grid, w.request.Cells).Grow(margin)
	for group := range w.field.scene.Groups {
		w.enter(StagePlace)
		for rocks := range w.placer.Rocks(group, area) {
			if stop := w.request.Interrupted; stop != nil && stop() != nil {
				return stop()
			}
			w.enter(StageSeat)
			if err := w.seat(rocks); err != nil {
				return err
			}
			if w.findNear(rocks, margin); len(w.near) > 0 {
				if err := use(rocks); err != nil {
					return err
				}
			}
			w.enter(StagePlace)
		}
	}
	return nil
}

func (w *Worker) buildBodies(r *core.Rocks) {
	w.enter(StageBody)
	w.bodies.Build(r, w.field.scans[r.Group], float32(w.field.scene.Tolerance))
}

func (w *Worker) stampAndList(r *core.Rocks) error {
	if w.request.Rasters {
		w.stampAll(r)
	}
	if w.request.Rocks == nil {
		return nil
	}
	w.chosen = w.chosen[:0]
	for i := range w.near {
		if w.near[i].listed {
			w.chosen = append(w.chosen, w.near[i].rock)
		}
	}
	if len(w.chosen) == 0 {
		return nil
	}
	w.listed.Select(r, w.chosen)
	return w.request.Rocks(&w.listed)
}

func (w *Worker) meshAndScatter(r *core.Rocks) error {
	w.buildBodies(r)
	w.beginScatterers(r)
	for i := range w.near {
		v := &w.near[i]
		exported := w.request.Mesh != nil && v.listed && r.Length[v.rock] >= float32(w.request.MeshMinSize)
		if !exported && w.request.Scatterers == nil {
			continue
		}
		w.enter(StageMesh)
		w.mesher.Start(w.bodies.Polytope(v.rock), w.pose(v.rock))
		// Scatterers come from the uncut body, since the bed may dip below its plane.
		if w.request.Scatterers != nil {
			w.enter(StageScatter)
			if err := w.scatter(r, v); err != nil {
				return err
			}
		}
		if exported {
			if err := w.export(r, v.rock); err != nil {
				return err
			}
		}
	}
	return w.flushScatterers()
}

func (w *Worker) export(r *core.Rocks, i int) error {
	w.enter(StageMesh)
	if w.request.MeshCut && r.ExposedHeight[i] < r.Height[i] {
		w.mesher.Cut(w.aboveBed(r, i))
	}
	m := w.mesher.Mesh()
	if len(m.A) == 0 {
		return nil
	}
	m.Origin = [3]float64{r.X[i], r.Y[i], r.Z[i]}
	return w.request.Mesh(r.ID[i], m)
}

// layer gives a buffer the size of a tile.
func layer[T float32 | uint32](buffer *[]T) []T {
	*buffer = simd.Resize(*buffer, TileSize*TileSize)
	return *buffer
}

// offsetOf is the index of a cell in the tile's layers.
func (w *Worker) offsetOf(cell image.Point) int {
	cell = cell.Sub(w.tile.Cells.Min)
	return cell.Y*TileSize + cell.X
}
