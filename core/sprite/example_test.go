package sprite_test

import (
	"context"
	"fmt"
	"log"

	"github.com/clast-rocks/clast/core/sprite"
)

func ExampleSheet() {
	atlas, err := sprite.Sheet(context.Background(), sprite.SheetOptions{
		Look: sprite.Look{Sun: sprite.Golden()}, Widths: []int{24}, Variants: 1, Padding: 1,
	})
	if err != nil {
		log.Fatal(err)
	}
	sheet := atlas.Paletted(sprite.GoldenPalette())
	for _, frame := range atlas.Frames[:2] {
		fmt.Println(frame.Name, frame.Bounds.In(sheet.Bounds()))
	}
	// Output:
	// greywacke_24_0 true
	// greywacke_24_0_shadow true
}
