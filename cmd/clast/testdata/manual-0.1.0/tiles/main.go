package main

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/mesh"
)

func main() {
	s, err := scene.Resolve(scene.Spec{
		Extent: &[4]float64{0, 0, 10000, 10000},
		Bottom: scene.BottomSpec{Rocks: []scene.GroupSpec{{Preset: "glacial_till", Density: new(0.4)}}},
	}, scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	f, err := field.New(context.Background(), s, field.Options{})
	if err != nil {
		log.Fatal(err)
	}

	volume := 0.0
	tile, err := f.NewWorker().Draw(field.Request{
		Cells:   image.Rect(0, 0, field.TileSize, field.TileSize).Add(image.Pt(90000, 120000)),
		Rasters: true,
		Mesh: func(id uint32, m *mesh.Mesh) error {
			volume += m.Volume()
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	const row, col = 10, 20
	fmt.Printf("%.2f m³ of rock; one cell is at %.2f m\n", volume, tile.Height[row*field.TileSize+col])
}
