package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/timing"
	"github.com/clast-rocks/clast/mesh"
)

// worker draws tiles and hands what they hold to its encoders.
type worker struct {
	*drawing
	encoders []export.Encoder
	watch    *timing.Watch
	stage    string // what the field was doing when it called

	job    int
	result *drawnTile
}

func (d *drawing) newWorker(ctx context.Context) pipeline.Work[drawnTile] {
	w := &worker{drawing: d, watch: timing.NewWatch(ctx)}
	for _, s := range d.sinks {
		w.encoders = append(w.encoders, s.NewEncoder(ctx))
	}
	request, painter, rasterShare := w.request(ctx), d.Job.Field.NewWorker(), d.rasterShare()
	return func(job int, r *drawnTile) error {
		defer w.watch.Stop()
		if r.tally == nil {
			d.allocate(r)
		}
		w.job, w.result = job, r
		request.Cells, request.Rasters = d.Job.Tile(d.first+job), inSample(d.first+job, rasterShare)
		tile, err := painter.Draw(request)
		if err != nil {
			return err
		}
		if request.Rasters {
			tallyTile(r.tally, tile)
		}
		for i, e := range w.encoders {
			if e.Tile != nil {
				w.watch.Enter(w.sinks[i].name)
				if err := e.Tile(r.outputs[i], tile); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

// request asks the field for what the encoders take, and no more.
func (w *worker) request(ctx context.Context) field.Request {
	job := w.Job
	r := field.Request{
		Grid: job.Scene.Grid(), Window: job.Window,
		MeshCut: job.MeshCut, MeshMinSize: job.MeshMinSize, Interrupted: ctx.Err, Rocks: w.rocks,
	}
	for i, e := range w.encoders {
		r.Bed = r.Bed || w.sinks[i].layout.Bed
		if e.Mesh != nil {
			r.Mesh = w.mesh
		}
		if e.Scatterers != nil {
			r.Scatterers = w.scatterers
		}
	}
	if w.watch != nil { // or the field would report its stages to nobody
		r.Stage = func(stage string) { w.stage = stage; w.watch.Enter(w.stage) }
	}
	return r
}

func (w *worker) rocks(r *core.Rocks) error {
	tallyRocks(w.result.tally, r)
	for i, e := range w.encoders {
		if e.Rocks != nil {
			e.Rocks(w.output(i), r)
		}
	}
	return w.carryOn()
}

func (w *worker) mesh(id uint32, m *mesh.Mesh) error {
	for i, e := range w.encoders {
		if e.Mesh != nil {
			e.Mesh(w.output(i), id, m)
		}
	}
	return w.carryOn()
}

func (w *worker) scatterers(s []field.Scatterer) error {
	for i, e := range w.encoders {
		if e.Scatterers != nil {
			e.Scatterers(w.output(i), s)
		}
	}
	return w.carryOn()
}

// output gives a sink's output, and charges the time from now to that sink.
func (w *worker) output(sink int) *export.Output {
	w.watch.Enter(w.sinks[sink].name)
	return w.result.outputs[sink]
}

// carryOn returns to the field, with room in memory for more.
func (w *worker) carryOn() (err error) {
	if w.result.held() > w.room {
		w.watch.Enter("write")
		if w.turn.Load() == int64(w.job) {
			err = w.drain(w.result) // every earlier tile is in, so this one need not wait in scratch
		} else {
			err = w.result.spill(w.scratch)
		}
	}
	w.watch.Enter(w.stage)
	return err
}
