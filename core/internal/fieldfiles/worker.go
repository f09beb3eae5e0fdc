package fieldfiles

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/timing"
	"github.com/clast-rocks/clast/mesh"
)

// worker draws tiles and hands what they hold to its encoders.
type worker struct {
	*tileWriter
	ctx      context.Context
	encoders []export.Encoder
	watch    *timing.Watch
	stage    string // the field's stage, to which the time counts again after an encoder's call

	item   int
	result *encodedTile
}

func (d *tileWriter) newWorker(ctx context.Context) pipeline.Work[encodedTile] {
	w := &worker{tileWriter: d, ctx: ctx, watch: timing.NewWatch(ctx)}
	for _, s := range d.sinks {
		w.encoders = append(w.encoders, s.NewEncoder(ctx))
	}
	request, fieldWorker, rasterShare := w.request(), d.Job.Field.NewWorker(), d.rasterShare()
	return func(item int, r *encodedTile) error {
		defer w.watch.Stop()
		if r.tally == nil {
			d.allocate(r)
		}
		w.item, w.result = item, r
		request.Cells, request.Rasters = d.Job.Tile(d.first+item), inSample(d.first+item, rasterShare)
		tile, err := fieldWorker.Draw(request)
		if err != nil {
			return err
		}
		tallyLeftOut(r.tally, tile)
		if request.Rasters {
			tallyTile(r.tally, tile)
		}
		for i, e := range w.encoders {
			if e.Tile != nil {
				w.watch.Enter(w.sinks[i].name)
				if err := e.Tile(r.chunks[i], tile); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

// request asks the field for what the encoders take, and no more.
func (w *worker) request() field.Request {
	job := w.Job
	r := field.Request{
		Grid: job.Scene.Grid(), Window: job.Window,
		MeshCut: job.MeshCut, BedMeshStep: job.BedMeshStep(), MeshMinSize: job.MeshMinSize, Interrupted: w.ctx.Err, Rocks: w.rocks,
	}
	for i, e := range w.encoders {
		r.Bed, r.Volumes = r.Bed || w.sinks[i].layout.Bed, r.Volumes || w.sinks[i].layout.Volumes
		if e.Mesh != nil {
			r.Mesh = w.mesh
		}
		if e.Scatterers != nil {
			r.Scatterers, r.BedScatterers = w.scatterers, job.BedScatterers
		}
	}
	if w.watch != nil { // stages are timed only on request
		r.Stage = func(stage string) { w.stage = stage; w.watch.Enter(w.stage) }
	}
	return r
}

func (w *worker) rocks(r *core.Rocks) error {
	tallyRocks(w.result.tally, r)
	for i, e := range w.encoders {
		if e.Rocks != nil {
			e.Rocks(w.chunk(i), r)
		}
	}
	return w.limitMemory()
}

func (w *worker) mesh(id uint32, m *mesh.Mesh) error {
	for i, e := range w.encoders {
		if e.Mesh != nil {
			e.Mesh(w.chunk(i), id, m)
		}
	}
	return w.limitMemory()
}

func (w *worker) scatterers(s []field.Scatterer) error {
	for i, e := range w.encoders {
		if e.Scatterers != nil {
			e.Scatterers(w.chunk(i), s)
		}
	}
	return w.limitMemory()
}

// chunk gives the tile's chunk for a sink. From now on, the worker's time counts toward that sink.
func (w *worker) chunk(sink int) *export.Chunk {
	w.watch.Enter(w.sinks[sink].name)
	return w.result.chunks[sink]
}

// limitMemory ends each call from the field. If the tile holds too many bytes, it moves them to the
// journal or to scratch.
func (w *worker) limitMemory() (err error) {
	if w.result.held() > w.tileBytes {
		w.watch.Enter("write")
		if w.turn.Load() == int64(w.item) {
			err = w.drain(w.ctx, w.result) // every earlier tile is in, so this one need not wait in scratch
		} else {
			err = w.result.spill(w.scratch)
		}
	}
	w.watch.Enter(w.stage)
	return err
}
