package ascii_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/clast-rocks/clast/raster/ascii"
)

func ExampleRead() {
	file := strings.NewReader("ncols 2 nrows 2 xllcorner 0 yllcorner 0 cellsize 1 nodata_value 9\n1 2\n9 4\n")
	band, err := ascii.Read(context.Background(), file, file.Size())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(band.Grid.Cols, band.Grid.Rows, band.Cells)
	// Output: 2 2 [1 2 NaN 4]
}
