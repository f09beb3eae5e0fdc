// The fragments of gravel.md and outputs.md, each with the lines that it takes to run them.
package main

import (
	"context"
	"fmt"
	"image"
	"log"
	"os"

	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sprite"
)

func main() {
	if err := os.WriteFile("scene.yaml", []byte("extent: [0, 0, 5, 5]\nbottom: {rocks: [{preset: talus}]}"), 0o644); err != nil {
		log.Fatal(err)
	}
	for _, fragment := range []func(context.Context) error{fromGravel, fromOutputs} {
		if err := fragment(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
}

func fromGravel(ctx context.Context) error {
	picture, err := gravel.Draw(ctx, gravel.Tile, gravel.Options{
		Seed: 7,
		Size: image.Pt(128, 128),
		Look: sprite.Look{Sun: sprite.Golden()},
	})
	if err != nil {
		return err
	}
	img := picture.Paletted(sprite.GoldenPalette()) // an *image.Paletted
	ramp, step, opaque := picture.At(10, 20)        // the same pixels without a palette
	fmt.Println(img.Bounds(), ramp, step, opaque)
	return nil
}

func fromOutputs(ctx context.Context) error {
	s, err := run.LoadScene(ctx, "scene.yaml", scene.Options{})
	if err != nil {
		return err
	}
	result, err := run.Field(ctx, run.FieldOptions{Scene: s, Output: run.Output{Dir: "out"}})
	fmt.Println(result)
	return err
}
