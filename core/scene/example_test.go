package scene_test

import (
	"fmt"

	"github.com/clast-rocks/clast/core/scene"
)

func ExampleParse() {
	s, err := scene.Parse([]byte(`
extent: [0, 0, 80, 70]
bottom:
  rocks:
    - {preset: talus, bbox: [0, 0, 80, 12], density: 2}
`), scene.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	g := s.Groups[0]
	fmt.Println(g.ExpectedRocks(), g.Shape, g.Lithology, "rocks on", s.Grid().Cells().Size(), "cells")
	// Output: 1920 angular basalt rocks on (1600,1400) cells
}

func ExampleParse_mistakes() {
	_, err := scene.Parse([]byte(`
bottom:
  rocks:
    - {preset: talus, densty: 2}
    - {d_min: 2, d_max: 0.5}
`), scene.Options{Name: "bay.yaml"})
	fmt.Println(err)
	// Output:
	// the scene has 2 mistakes:
	//   bay.yaml:4: bottom.rocks[0].densty: unknown key; did you mean density?
	//   bay.yaml:5: bottom.rocks[1].d_min: 2 is above d_max, 0.5; swap them, or lower d_min
}

func ExampleResolve() {
	s, err := scene.Resolve(scene.Spec{
		Extent: &[4]float64{0, 0, 50, 50},
		Bottom: scene.BottomSpec{Rocks: []scene.GroupSpec{{Preset: "glacial_till", Density: new(3.0)}}},
	}, scene.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(s.ExpectedRocks(), "rocks up to", s.Groups[0].DMax, "m")
	// Output: 7500 rocks up to 3 m
}

func ExampleSpec_YAML() {
	text, err := scene.Spec{
		Seed:   7,
		Extent: &[4]float64{0, 0, 50, 50},
		Bottom: scene.BottomSpec{Rocks: []scene.GroupSpec{{Preset: "talus", Label: "true", Density: new(0.5)}}},
	}.YAML()
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(string(text))
	// Output:
	// seed: 7
	// tolerance_m: auto
	// extent: [0, 0, 50, 50]
	// bottom:
	//   rocks:
	//     - preset: talus
	//       label: 'true'
	//       density: 0.5
}
