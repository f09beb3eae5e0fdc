package bench

import (
	"context"

	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/hull"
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
	return list
}
