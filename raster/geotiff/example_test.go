package geotiff_test

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/clast-rocks/clast/raster"
	"github.com/clast-rocks/clast/raster/geotiff"
)

func Example() {
	file, err := os.CreateTemp("", "*.tif")
	if err != nil {
		log.Fatal(err)
	}

	layout := geotiff.Layout{
		Grid: raster.Grid{X: 556440, Y: 5394969, ColX: 1, RowY: -1, Cols: 3, Rows: 1},
		CRS:  raster.EPSG(32611),
	}
	tile := geotiff.NewEncoder(layout.Format).AppendFloat32(nil, []float32{-30, -30.5, -31}, 3, 1)
	w, err := geotiff.NewWriter(file, layout)
	if err == nil {
		err = w.Append(tile)
	}
	if err == nil {
		err = w.Close()
	}
	fmt.Println(errors.Join(err, file.Close(), os.Remove(file.Name())))
	// Output: <nil>
}
