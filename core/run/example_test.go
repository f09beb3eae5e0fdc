package run_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
)

const twoBoulders = `
extent: [0, 0, 40, 20]
bottom:
  rocks:
    - at: [{x: 10, y: 10, length: 2}, {x: 30, y: 12, length: 3}]
`

func ExampleField() {
	s, err := scene.Parse([]byte(twoBoulders), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dir, _ := os.MkdirTemp("", "field")
	defer os.RemoveAll(dir)

	result, err := run.Field(context.Background(), run.FieldOptions{
		Scene:  s,
		Write:  []string{"height.tif", "rocks.csv"},
		Output: run.Output{Dir: dir},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	m := result.Manifest
	fmt.Printf("%d rocks on %d × %d cells, in %d files\n", m.Rocks, m.Cols, m.Rows, len(m.Files))
	// Output: 2 rocks on 800 × 400 cells, in 2 files
}

// The shards could be made in any order, and on different machines.
func ExampleMerge() {
	s, err := scene.Parse([]byte(twoBoulders), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dir, _ := os.MkdirTemp("", "field")
	defer os.RemoveAll(dir)

	ctx, output := context.Background(), run.Output{Dir: dir}
	for i := range 3 {
		if _, err := run.Field(ctx, run.FieldOptions{Scene: s, Shard: run.Shard{Index: i, Count: 3}, Output: output}); err != nil {
			fmt.Println(err)
		}
	}
	if result, err := run.Merge(ctx, output); err == nil {
		fmt.Println(result.Rocks, "rocks on", result.Tiles, "tiles")
	}
	// Output: 2 rocks on 8 tiles
}

func ExampleSonar() {
	s, err := scene.Parse([]byte(twoBoulders), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dir, _ := os.MkdirTemp("", "sonar")
	defer os.RemoveAll(dir)

	m, err := run.Sonar(context.Background(), run.SonarOptions{Scene: s, Output: run.Output{Dir: dir}})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%d rocks show from %g m up, at %v m\n", m.Rocks, m.Sonar.Altitude, m.Sonar.Range)
	// Output: 2 rocks show from 10 m up, at [20 60] m
}

func ExampleDataset() {
	dir, _ := os.MkdirTemp("", "dataset")
	defer os.RemoveAll(dir)

	m, err := run.Dataset(context.Background(), run.DatasetOptions{
		Count: 10, Chip: 128, Sediments: scene.Sediments(),
		Output: run.Output{Dir: dir},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(m.Splits["train"].Chips, "chips to train with and", m.Splits["val"].Chips, "to validate, split by", m.SplitBy)
	// Output: 8 chips to train with and 2 to validate, split by seed
}
