package xyz_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/clast-rocks/clast/raster/xyz"
)

func ExampleRead() {
	file := strings.NewReader("x,y,z\n0,1,1\n1,1,2\n1,0,4\n")
	band, err := xyz.Read(context.Background(), file, file.Size(), "bed.csv")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(band.Grid.Cols, band.Grid.Rows, band.Cells)
	// Output: 2 2 [1 2 NaN 4]
}
