package bench

import (
	"context"

	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
)

// runWorkloads time whole runs of clast field, sonar and dataset.
func runWorkloads() (list []Workload) {
	for _, j := range job.Runs() {
		list = append(list, Workload{Name: j.Name, Iterations: 1, Long: j.Long, files: true, prepare: func(_ context.Context, dir string) (operation, error) {
			s, err := scene.Parse(j.Scene, scene.Options{})
			out := run.Output{Dir: dir, Threads: j.Threads}
			switch j.Command {
			case "sonar":
				return sonarRun(s, out), err
			case "dataset":
				return datasetRun(s, j.Chips, out), err
			}
			return fieldRun(run.FieldOptions{Scene: s, Window: j.Window, Write: j.Write, Output: out}), err
		}})
	}
	return list
}

func fieldRun(opts run.FieldOptions) operation {
	return func(ctx context.Context) (work, error) {
		result, err := run.Field(ctx, opts)
		if err != nil {
			return work{}, err
		}
		return work{rocks: result.Rocks, cells: int64(result.Manifest.Cols) * int64(result.Manifest.Rows)}, nil
	}
}

// datasetRun counts the labels.
func datasetRun(s *scene.Scene, chips int, out run.Output) operation {
	out.Overwrite = true
	return func(ctx context.Context) (work, error) {
		m, err := run.Dataset(ctx, run.DatasetOptions{Scene: s, Count: chips, Output: out})
		if err != nil {
			return work{}, err
		}
		return work{rocks: m.Splits["train"].Labels + m.Splits["val"].Labels, pixels: int64(len(m.Chips) * m.Chip * m.Chip)}, nil
	}
}

// sonarRun counts the rocks that show.
func sonarRun(s *scene.Scene, out run.Output) operation {
	return func(ctx context.Context) (work, error) {
		m, err := run.Sonar(ctx, run.SonarOptions{Scene: s, Output: out})
		if err != nil {
			return work{}, err
		}
		return work{rocks: m.Rocks, pixels: int64(m.Cols) * int64(m.Rows)}, nil
	}
}
