package gravel_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/sprite"
)

func ExampleDraw() {
	options := gravel.Options{Seed: 7, Size: image.Pt(128, 128), Cache: sprite.NewCache(4 << 20)}
	for range 2 {
		tile, err := gravel.Draw(context.Background(), gravel.Tile, options)
		if err != nil {
			log.Fatal(err)
		}
		img := tile.Paletted(sprite.NoonPalette())
		fmt.Println(img.Bounds(), "built sprites:", tile.SpritesBuilt > 0)
	}
	// Output:
	// (0,0)-(128,128) built sprites: true
	// (0,0)-(128,128) built sprites: false
}
