package bench

import (
	"context"

	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
)

// solidWorkloads time rocks that move aside, and rocks that pile. The small piles stand in for the others
// in the short gate.
func solidWorkloads() []Workload {
	list := []Workload{
		solidRocks("Aside/till", job.Till(100, 100, job.Flat, scene.Solid), false),
		solidRocks("Aside/cobbles", job.Cobbles(15, scene.Solid), false),
	}
	for _, p := range job.Piles() {
		list = append(list,
			solidRocks("Pile/"+p.Shape+"/small", p.Scene(2000, scene.Solid), false),
			solidRocks("Pile/"+p.Shape, p.Scene(20_000, scene.Solid), true))
	}
	return list
}

// solidRocks finds the place of every rock of a scene, on one core and to no file. Each operation has a
// new field, since a field remembers the rocks that it has settled.
func solidRocks(name string, text []byte, long bool) Workload {
	return Workload{Name: name, Iterations: 1, Long: long, prepare: func(context.Context, string) (operation, error) {
		s, err := scene.Parse(text, scene.Options{})
		return func(ctx context.Context) (done work, err error) {
			f, err := field.New(ctx, s, field.Options{})
			if err != nil {
				return done, err
			}
			request := field.Request{Grid: s.Grid(), Interrupted: ctx.Err, Rocks: func(r *core.Rocks) error {
				done.rocks += int64(r.Len())
				if r.Piled {
					done.piled += int64(r.Len())
				}
				return nil
			}}
			_, err = drawTiles(f.NewWorker(), request)
			return done, err
		}, err
	}}
}
