package field_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
)

func Example() {
	s, err := scene.Parse([]byte(`
extent: [0, 0, 10, 10]
bottom:
  rocks:
    - at: [{x: 5.025, y: 5.025, length: 2, width: 1.5, height: 1, burial: 0.5}]
`), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	f, err := field.New(context.Background(), s, field.Options{})
	if err != nil {
		log.Fatal(err)
	}
	tile, err := f.NewWorker().Draw(field.Request{
		Cells: image.Rect(0, 0, 200, 200), Rasters: true,
		Rocks: func(r *core.Rocks) error {
			fmt.Printf("rock %d stands %.2f m proud\n", r.ID[0], r.ExposedHeight[0])
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	summit := 99*field.TileSize + 100
	fmt.Printf("its summit is at %.2f m, and belongs to rock %d\n", tile.Height[summit], tile.ID[summit])
	// Output:
	// rock 1 stands 0.75 m proud
	// its summit is at 0.75 m, and belongs to rock 1
}
