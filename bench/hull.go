package bench

import (
	"context"
	"os"
	"path/filepath"

	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

// hullWorkloads builds the hull of each cloud of a set. A cloud counts as a rock.
func hullWorkloads() (list []Workload) {
	for _, set := range job.AllHulls() {
		list = append(list, Workload{Name: "Hull/" + set.Name(), Iterations: 3, steady: true, prepare: func(context.Context, string) (operation, error) {
			clouds := set.Generate()
			var builder hull.Quickhull
			return func(ctx context.Context) (done work, _ error) {
				for _, points := range clouds {
					h, err := builder.Build(ctx, points)
					if err != nil {
						return done, err
					}
					done.rocks++
					done.vertices += int64(len(h.Vertices))
				}
				return done, nil
			}, nil
		}})
	}
	return append(list, Workload{Name: job.HullText, Iterations: 1, files: true, prepare: prepareHullText})
}

// prepareHullText does what clast hull does.
func prepareHullText(_ context.Context, dir string) (operation, error) {
	path := filepath.Join(dir, "points.xyz")
	return func(ctx context.Context) (work, error) {
		points, err := pointfile.Load(ctx, path)
		if err != nil {
			return work{}, err
		}
		h, err := new(hull.Quickhull).Build(ctx, points)
		if err != nil {
			return work{}, err
		}
		return work{rocks: 1, vertices: int64(len(h.Vertices))}, nil
	}, os.WriteFile(path, job.TextHulls().Text(), 0o666)
}
