package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"

	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sprite"
)

func main() {
	ctx := context.Background()

	s, err := scene.Parse([]byte(`{extent: [0, 0, 40, 25], bottom: {rocks: [{preset: talus}]}}`), scene.Options{})
	check(err)
	field, err := run.Field(ctx, run.FieldOptions{Scene: s, Output: run.Output{Dir: "scree"}})
	check(err)
	fmt.Println(field.Rocks, "rocks in scree/rocks.csv")

	tile, err := gravel.Draw(ctx, gravel.Tile, gravel.Options{Seed: 7, Size: image.Pt(128, 128)})
	check(err)
	var file bytes.Buffer
	check(png.Encode(&file, tile.Paletted(sprite.NoonPalette())))
	check(os.WriteFile("gravel.png", file.Bytes(), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
