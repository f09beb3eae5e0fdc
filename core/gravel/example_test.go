package gravel_test

import (
	"context"
	"fmt"
	"image"
	"image/draw"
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

func ExampleDraw_mask() {
	// A game can paint its mask as it goes. One from a file comes from gravel.ReadMask.
	path := image.NewGray(image.Rect(0, 0, 160, 96))
	draw.Draw(path, image.Rect(0, 32, 160, 64), image.White, image.Point{}, draw.Src)

	picture, err := gravel.Draw(context.Background(), gravel.Bar, gravel.Options{Mask: path, HeadM: 0.06, Look: sprite.Look{Moss: 0.3}})
	if err != nil {
		log.Fatal(err)
	}
	_, _, onPath := picture.At(80, 48)
	_, _, offPath := picture.At(80, 2)
	fmt.Println(picture.Size, onPath, offPath)
	// Output: (160,96) true false
}

func ExampleDrawTileset() {
	set, err := gravel.DrawTileset(context.Background(), gravel.TilesetOptions{Tile: gravel.Options{Size: image.Pt(16, 16)}, Variants: 2})
	if err != nil {
		log.Fatal(err)
	}
	// A cell of a map takes any tile whose corners match its own: here, those for the lower edge of a path.
	atlas := set.Paletted(sprite.NoonPalette())
	for tile, corners := range set.Tiles {
		if corners == gravel.TopLeft|gravel.TopRight {
			fmt.Println(tile, atlas.SubImage(set.Bounds(tile)).Bounds())
		}
	}
	// Output:
	// 11 (16,32)-(32,48)
	// 31 (16,96)-(32,112)
}
