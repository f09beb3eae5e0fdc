package settle_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
)

// The two beds by which piles are judged.
const (
	roundedBed = "{shape: rounded, density: 220, d_min: 0.08, d_max: 0.3, alpha: 2}"
	angularBed = "{shape: angular, density: 30, d_min: 0.2, d_max: 1, alpha: 2.5}"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// parse lets a scene name bed.asc, which is lumpy and has a hole, and scan.xyz, which is a lopsided wedge.
func parse(t testing.TB, text string) (*scene.Scene, field.Options) {
	t.Helper()
	dir, grid := t.TempDir(), new(strings.Builder)
	fmt.Fprintln(grid, "ncols 40\nnrows 40\nxllcorner 556440\nyllcorner 5394930\ncellsize 0.25\nNODATA_value -9999")
	for i := range 40 * 40 {
		col, row := float64(i%40), float64(i/40)
		if z := -800 + 0.05*col + 0.3*math.Sin(col/3)*math.Cos(row/4); math.Hypot(col-20, row-12) > 4 {
			fmt.Fprintf(grid, "%.3f\n", z)
		} else {
			fmt.Fprintln(grid, -9999)
		}
	}
	must(t, os.WriteFile(filepath.Join(dir, "bed.asc"), []byte(grid.String()), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "scan.xyz"), []byte("0 0 0\n5 0 0\n0 3 0\n0 0 2\n1 1 1.4\n"), 0o600))
	s, err := scene.Parse([]byte(text), scene.Options{Dir: dir})
	must(t, err)
	if s.Bed.File == "" {
		return s, field.Options{}
	}
	survey, err := bed.Open(t.Context(), s.Bed, s.CRS)
	must(t, err)
	t.Cleanup(func() { must(t, survey.Close()) })
	return s, field.Options{Bed: survey}
}

// row is one of a core.Rocks.
type row struct {
	group                                  int
	piled                                  bool
	x, y, z, bedZ                          float64
	length, width, height, heading, burial float32
	seed                                   uint32
	pit                                    float32
}

// table is a whole field.
type table struct {
	rows    map[uint32]row
	leftOut int
	heights []float64 // by row of the grid, if they were asked for
	notes   []string
}

func draw(t testing.TB, s *scene.Scene, opts field.Options, rasters bool) *table {
	t.Helper()
	f, err := field.New(t.Context(), s, opts)
	must(t, err)
	all, grid := &table{rows: map[uint32]row{}, notes: f.Notes()}, s.Grid()
	if rasters {
		all.heights = make([]float64, grid.Cols*grid.Rows)
	}
	worker, request := f.NewWorker(), field.Request{Rasters: rasters, Rocks: func(r *core.Rocks) error {
		for i, id := range r.ID {
			if _, twice := all.rows[id]; twice {
				t.Fatalf("rock %d is listed twice", id)
			}
			all.rows[id] = row{r.Group, r.Piled, r.X[i], r.Y[i], r.Z[i], r.BedZ[i], r.Length[i], r.Width[i], r.Height[i], r.Heading[i], r.Burial[i], r.BodySeed[i], r.ScourDepth[i]}
		}
		return nil
	}}
	for y := 0; y < grid.Rows; y += field.TileSize {
		for x := 0; x < grid.Cols; x += field.TileSize {
			request.Cells = image.Rect(x, y, x+field.TileSize, y+field.TileSize).Intersect(grid.Cells())
			tile, err := worker.Draw(request)
			must(t, err)
			for _, n := range tile.LeftOut {
				all.leftOut += int(n)
			}
			for i := 0; rasters && i < tile.Cells.Dx()*tile.Cells.Dy(); i++ {
				col, row := i%tile.Cells.Dx(), i/tile.Cells.Dx()
				all.heights[(y+row)*grid.Cols+x+col] = float64(tile.Height[row*field.TileSize+col])
			}
		}
	}
	return all
}
