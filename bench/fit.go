package bench

import (
	"context"
	"math"
	"path/filepath"

	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
)

// fitWorkloads time whole runs of clast fit, on the rocks.csv of clustered boulders in a winding corridor.
func fitWorkloads() []Workload {
	fit := func(name string, picks int64) Workload {
		return Workload{Name: "Fit/" + name, Iterations: 1, Long: picks > 1e5, files: true, prepare: func(ctx context.Context, dir string) (operation, error) {
			s, err := scene.Resolve(corridor(picks), scene.Options{})
			if err == nil {
				_, err = run.Field(ctx, run.FieldOptions{Scene: s, Write: []string{"rocks.csv"}, Output: run.Output{Dir: dir}})
			}
			return func(ctx context.Context) (work, error) {
				r, err := run.Fit(ctx, run.FitOptions{Picks: filepath.Join(dir, "rocks.csv"), Path: filepath.Join(dir, "site.yaml")})
				if err != nil {
					return work{}, err
				}
				return work{rocks: int64(r.Picks.Count)}, nil
			}, err
		}}
	}
	return []Workload{fit("thousands", 5000), fit("million", 1e6)}
}

// corridor zigzags, forty times as long as it is wide, with one boulder to 20 m².
func corridor(picks int64) scene.Spec {
	w := math.Round(math.Sqrt(float64(picks) / 2))
	outline := [][2]float64{{0, 0}, {10 * w, 10 * w}, {20 * w, 0}, {40 * w, 8 * w}, {40 * w, 9 * w}, {20 * w, w}, {10 * w, 11 * w}, {0, w}}
	return scene.Spec{Cell: new(1.0), Bottom: scene.BottomSpec{Rocks: []scene.GroupSpec{{
		Polygon: &scene.OutlineSpec{Points: outline}, Count: &picks, DMin: new(0.3), DMax: new(4.0), Alpha: new(3.5),
		ClusterDensity: new(0.005), ClusterScale: new(4.0),
	}}}}
}
