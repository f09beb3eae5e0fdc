package weight

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

func scanOf(value func(col, row int) float32) scanner {
	return func(cells image.Rectangle, put rasterfile.PutFunc) error {
		run := make([]float32, cells.Dx())
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for i := range run {
				run[i] = value(cells.Min.X+i, row)
			}
			if err := put(cells.Min.X, row, run); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestAPointHasItsCellsWeightAndNoBoxHoldsMoreThanMost(t *testing.T) {
	value := func(col, row int) float32 { return float32((col*7 + row*13) % 11 * (col + 1)) }
	rapid.Check(t, func(t *rapid.T) {
		sin, cos := math.Sincos(rapid.SampledFrom([]float64{0, 0.5, math.Pi / 2}).Draw(t, "turn"))
		grid := raster.Grid{X: 5e5, Y: 54e5, ColX: cos, ColY: sin, RowX: 2 * sin, RowY: -2 * cos, Cols: rapid.IntRange(1, 70).Draw(t, "cols"), Rows: rapid.IntRange(1, 40).Draw(t, "rows")}
		col, row := rapid.IntRange(0, grid.Cols-1).Draw(t, "col"), rapid.IntRange(0, grid.Rows-1).Draw(t, "row")
		x, y := grid.World(float64(col)+0.3, float64(row)+0.6)
		m, err := newMap(grid, core.Around(x, y, rapid.Float64Range(0, 80).Draw(t, "ground")), scanOf(value))
		if err != nil {
			t.Fatal(err)
		}
		box := core.Box{XMin: x - rapid.Float64Range(0, 90).Draw(t, "west"), YMin: y, XMax: x, YMax: y + rapid.Float64Range(0, 90).Draw(t, "north")}
		if got, want := m.At(x, y), value(col, row); got != want || m.Most(box) < want || m.At(x+1000, y) != 0 {
			t.Fatalf("the weight is %v and the most %v, want %v", got, m.Most(box), want)
		}
	})
}

func TestAHugeMapSharesMeansButKeepsItsBareCells(t *testing.T) {
	grid := raster.Grid{ColX: 1, RowY: 1, Cols: 2050, Rows: 2050}
	m, err := newMap(grid, core.GroundOf(grid, grid.Cells()), scanOf(func(col, row int) float32 { return float32(col % 2 * (1 + 2*(row%2))) }))
	if err != nil {
		t.Fatal(err)
	}
	if len(m.levels[0].values) > MaxValues || m.At(1000.5, 7.5) != 0 || m.At(1001.5, 7.5) != 2 {
		t.Errorf("it keeps %d values, and has the weights %v and %v", len(m.levels[0].values), m.At(1000.5, 7.5), m.At(1001.5, 7.5))
	}
}
