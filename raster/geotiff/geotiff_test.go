package geotiff_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/raster"
	"github.com/clast-rocks/clast/raster/geotiff"
)

func Example() {
	file, err := os.CreateTemp("", "*.tif")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(file.Name())
	defer file.Close()

	band := raster.Band{
		Grid:  raster.Grid{X: 556440, Y: 5394969, ColX: 1, RowY: -1, Cols: 3, Rows: 1},
		CRS:   "EPSG:32611",
		Cells: []float32{-30, -30.5, -31},
	}
	err = geotiff.Write(file, band, raster.Deflate)
	info, statErr := file.Stat()
	if err != nil || statErr != nil {
		fmt.Println(err, statErr)
		return
	}
	again, err := geotiff.Read(context.Background(), file, info.Size())
	fmt.Println(again.CRS, again.Cells, err)
	// Output: EPSG:32611 [-30 -30.5 -31] <nil>
}

func create(t *testing.T) *os.File {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "a.tif"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func TestABandOfSeveralTilesReadsBack(t *testing.T) {
	band := raster.Band{Grid: raster.Grid{X: 10, Y: 20, ColX: 0.5, RowY: -0.5, Cols: 515, Rows: 260}}
	for i := range band.Grid.Cols * band.Grid.Rows {
		band.Cells = append(band.Cells, float32(i))
	}
	for _, compression := range []raster.Compression{raster.Deflate, raster.Zstd, raster.Uncompressed} {
		file := create(t)
		err := geotiff.Write(file, band, compression)
		info, statErr := file.Stat()
		if err != nil || statErr != nil {
			t.Fatal(err, statErr)
		}
		got, err := geotiff.Read(t.Context(), file, info.Size())
		if err != nil || got.Grid != band.Grid || !slices.Equal(got.Cells, band.Cells) {
			t.Errorf("%v: the band does not read back (%v)", compression, err)
		}
	}
}

func TestBadBandsAreRefused(t *testing.T) {
	grid, cell := raster.Grid{ColX: 1, RowY: -1, Cols: 1, Rows: 1}, []float32{0}
	for name, err := range map[string]error{
		"no grid":        geotiff.Write(create(t), raster.Band{}, 0),
		"no cells":       geotiff.Write(create(t), raster.Band{Grid: grid}, 0),
		"no such CRS":    geotiff.Write(create(t), raster.Band{Grid: grid, Cells: cell, CRS: "UTM"}, 0),
		"no compression": geotiff.Write(create(t), raster.Band{Grid: grid, Cells: cell}, 9),
	} {
		if !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%s: got %v, want bad input", name, err)
		}
	}
}
