package sonar_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
)

// Burial shortens a shadow.
func Example() {
	ctx := context.Background()
	s, err := scene.Parse([]byte(`
extent: [0, 0, 30, 20]
bottom:
  rocks:
    - at:
        - {x: 10, y: 15, length: 2, width: 2, height: 1.5, burial: 0}
        - {x: 10, y: 5, length: 2, width: 2, height: 1.5, burial: 1}
`), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	f, err := field.New(ctx, s, field.Options{})
	if err != nil {
		log.Fatal(err)
	}
	pass, err := sonar.NewPass(s)
	if err != nil {
		log.Fatal(err)
	}
	imager, err := sonar.NewImager(f, pass, sonar.Options{})
	if err != nil {
		log.Fatal(err)
	}

	var worker sonar.Worker
	var joiner sonar.Joiner
	for i := range imager.Strips() {
		strip, err := worker.Draw(ctx, imager, i)
		if err != nil {
			log.Fatal(err)
		}
		for _, label := range slices.Concat(strip.Labels, joiner.Add(strip.Parts, strip.Bottom)) {
			_, shadow := label.Bounds()
			fmt.Printf("rock %d casts %.0f m of shadow\n", label.ID, float64(shadow.Dx())*pass.Pixel)
		}
	}
	// Output:
	// rock 1 casts 6 m of shadow
	// rock 2 casts 3 m of shadow
}
