package bench

import (
	"context"
	"fmt"

	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
)

// tillScene has four rocks to the square metre, which is a million on 500 × 500 m.
const tillScene = `
extent: [0, 0, %d, %d]
cell_m: 0.05
bottom:
  bed: {%s}
  rocks:
    - {preset: glacial_till, density: 4}
`

const (
	flatBed  = "z_m: 0"
	roughBed = "z_m: -30, relief_m: 0.2, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20}"
)

func fieldWorkloads() []Workload {
	return []Workload{
		fieldRun("small", till(100, 100, roughBed), 1, false),
		fieldRun("flat", till(500, 500, flatBed), 0, true),
		fieldRun("rough", till(500, 500, roughBed), 0, true),
		fieldRun("rough/threads=1", till(500, 500, roughBed), 1, true),
		fieldRun("rough/threads=2", till(500, 500, roughBed), 2, true),
		fieldRun("tenfold", till(2000, 1250, roughBed), 0, true),
	}
}

func till(width, height int, bed string) []byte {
	return fmt.Appendf(nil, tillScene, width, height, bed)
}

// fieldRun does all that "clast field" does for its default files.
func fieldRun(name string, text []byte, threads int, long bool) Workload {
	return Workload{Name: "Field/" + name, Iterations: 1, Long: long, files: true, prepare: func(_ context.Context, dir string) (operation, error) {
		s, err := scene.Parse(text, scene.Options{})
		return func(ctx context.Context) (Work, error) {
			result, err := run.Field(ctx, run.FieldOptions{Scene: s, Output: run.Output{Dir: dir, Threads: threads}})
			if err != nil {
				return Work{}, err
			}
			return Work{Rocks: result.Rocks, Cells: int64(result.Manifest.Cols) * int64(result.Manifest.Rows)}, nil
		}, err
	}}
}
