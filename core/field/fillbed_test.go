package field_test

import (
	"image"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
)

func TestAnotherBedUnderTheCellsMovesNoRock(t *testing.T) {
	s := parse(t, everything)
	f, err := field.New(t.Context(), s, field.Options{})
	if err != nil {
		t.Fatal(err)
	}
	request := field.Request{Grid: s.Grid(), Cells: image.Rect(100, 100, 356, 356), Rasters: true}
	want, err := f.NewWorker().Draw(request)
	if err != nil || want.Bare {
		t.Fatal("no rocks to compare: ", err)
	}
	bounds := map[uint32]image.Rectangle{}
	request.Stamping = func(id uint32, cells image.Rectangle) { bounds[id] = cells }
	request.FillBed = func(_ bed.Sampler, dst []float32, _ image.Rectangle) error {
		copy(dst, slices.Repeat([]float32{-1e4}, len(dst)))
		return nil
	}
	got, err := f.NewWorker().Draw(request)
	if err != nil {
		t.Fatal(err)
	}
	for i, id := range want.ID {
		cell := image.Pt(i%field.TileSize, i/field.TileSize).Add(request.Cells.Min)
		if id != 0 && (got.ID[i] != id || got.Height[i] != want.Height[i] || !cell.In(bounds[id])) || got.ID[i] == 0 && got.Height[i] > -9e3 {
			t.Fatalf("cell %v has rock %d at %g, and had %d at %g", cell, got.ID[i], got.Height[i], id, want.Height[i])
		}
	}
}
