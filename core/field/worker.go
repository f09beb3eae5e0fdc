package field

import (
	"errors"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/mesh"
)

// Worker draws tiles, for one goroutine. It allocates only while its buffers grow.
type Worker struct {
	request Request
	query   nearby.Query
	finder  *nearby.Finder
	set     nearby.Set

	// These take the rocks that the finder gives.
	rasters    rasters
	lister     lister
	mesher     body.Mesher
	cutter     cutter
	scatterers scatterers
}

// NewWorker gives a worker with buffers of its own.
func (f *Field) NewWorker() *Worker {
	finder, bed := nearby.NewFinder(f.plan()), f.Bed().(*generated.Bed)
	return &Worker{
		finder:     finder,
		rasters:    rasters{plan: f.plan(), ground: finder.Ground(), gapless: bed.Gapless()},
		scatterers: scatterers{scene: f.plan().Scene(), ground: finder.Ground(), bed: bedPoints{bottoms: bed.Sampler()}},
	}
}

// Draw computes a tile, which is valid until the next call.
func (w *Worker) Draw(r Request) (*Tile, error) {
	if err := r.complete(w.rasters.plan.Scene()); err != nil {
		return nil, err
	}
	w.request = r
	w.query = nearby.Query{Grid: anchor.NewGrid(r.Grid), Window: r.Window, Cells: r.Cells, Interrupted: r.Interrupted, Stage: r.Stage}
	draw := w.drawWithoutScatterers
	if r.Scatterers != nil {
		draw = w.drawWithScatterers
	}
	if err := draw(); err != nil {
		return nil, err
	}
	tile := w.rasters.finish(&w.query)
	if r.Rocks != nil {
		if err := w.finder.CountLeftOut(tile.LeftOut, &w.query); err != nil {
			return nil, err
		}
	}
	return tile, nil
}

// drawWithoutScatterers forgets each batch once it has been used.
func (w *Worker) drawWithoutScatterers() error {
	r := &w.request
	if err := w.rasters.begin(&w.query, r); err != nil || !r.Rasters && r.Rocks == nil && r.Mesh == nil {
		return err
	}
	return w.finder.Each(&w.query, func(b *nearby.Batch) error {
		if r.Rasters {
			w.rasters.stamp(&w.query, b)
		}
		return w.handOn(b)
	})
}

// drawWithScatterers holds all the tile's rocks at once, since a scatterer must not lie inside any of
// them. If they are too many, the scatterers are found afterwards, a part of the tile at a time.
func (w *Worker) drawWithScatterers() error {
	w.query.Margin = maxScattererShift
	switch err := w.finder.Gather(&w.set, &w.query, w.query.Box()); {
	case errors.Is(err, nearby.ErrTooMany):
		if err := w.drawWithoutScatterers(); err != nil {
			return err
		}
		// The box is a little larger than the tile, so that it does not matter how its edges round.
		return w.scatterByHalves(w.query.Box().Grow(maxScattererShift))
	case err != nil:
		return err
	}
	w.scatterers.begin(&w.query, &w.set, w.scatterers.scene.Extent, w.request.Scatterers)
	for i := range w.set.Batches {
		if err := w.handOn(&w.set.Batches[i]); err != nil {
			return err
		}
		if err := w.scatterers.add(&w.set.Batches[i]); err != nil {
			return err
		}
	}
	if err := w.finishScatterers(); err != nil {
		return err
	}
	// The rasters come last, since they and the set do not fit a core's cache together.
	if err := w.rasters.begin(&w.query, &w.request); err != nil || !w.request.Rasters {
		return err
	}
	for i := range w.set.Batches {
		w.rasters.stamp(&w.query, &w.set.Batches[i])
	}
	return nil
}

func (w *Worker) scatterByHalves(part core.Box) error {
	first, second := part, part
	if x, y := part.Centre(); part.Width() > part.Height() {
		first.XMax, second.XMin = x, x
	} else {
		first.YMax, second.YMin = y, y
	}
	if err := w.scatterIn(first); err != nil {
		return err
	}
	return w.scatterIn(second)
}

func (w *Worker) scatterIn(part core.Box) error {
	switch err := w.finder.Gather(&w.set, &w.query, part); {
	case errors.Is(err, nearby.ErrTooMany):
		return w.scatterByHalves(part)
	case err != nil:
		return err
	}
	w.scatterers.begin(&w.query, &w.set, part.Intersect(w.scatterers.scene.Extent), w.request.Scatterers)
	for i := range w.set.Batches {
		if err := w.scatterers.add(&w.set.Batches[i]); err != nil {
			return err
		}
	}
	return w.finishScatterers()
}

func (w *Worker) finishScatterers() error {
	if w.request.BedScatterers {
		if err := w.scatterers.addBed(); err != nil {
			return err
		}
	}
	return w.scatterers.flush()
}

// handOn gives the request a batch's rocks, and then their meshes.
func (w *Worker) handOn(b *nearby.Batch) error {
	if w.request.Rocks != nil {
		if err := w.lister.list(&w.query, b, &w.request); err != nil {
			return err
		}
	}
	if w.request.Mesh == nil {
		return nil
	}
	w.query.Enter("body")
	b.Build()
	w.query.Enter("mesh")
	for i := range b.Near {
		if rock := &b.Near[i]; rock.Reported && b.Length[rock.Index] >= float32(w.request.MeshMinSize) {
			if err := w.handOnMesh(b, rock); err != nil {
				return err
			}
		}
	}
	return nil
}

// handOnMesh makes the mesh of a rock.
func (w *Worker) handOnMesh(b *nearby.Batch, rock *nearby.Rock) error {
	i := rock.Index
	var m *mesh.Mesh
	if w.request.MeshCut && !b.Piled && (b.Burial[i] > 0 || b.Model.Upright && b.ExposedHeight[i] < b.Height[i]) {
		plane, err := w.cutter.plane(w, b, rock)
		if err != nil {
			return err
		}
		m = w.mesher.Above(b.Body(i), plane)
	} else {
		w.mesher.Start(b.Body(i))
		m = w.mesher.Mesh()
	}
	if len(m.A) == 0 {
		return nil
	}
	m.Origin = [3]float64{b.X[i], b.Y[i], b.Z[i]}
	return w.request.Mesh(b.ID[i], m)
}
