package core_test

import (
	"errors"
	"fmt"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func ExampleLithology_Material() {
	shape := core.Sandstone.Material().Shape
	ratio := shape.Family().HeightRatio
	fmt.Printf("%s is %s: %g to %g times as high as it is wide\n", core.Sandstone, shape, ratio.Min, ratio.Max)
	// Output: sandstone is platy: 0.15 to 0.35 times as high as it is wide
}

func Example_badInput() {
	_, err := scene.ForPreset("tallus", scene.Options{})
	fmt.Println("the caller can mend it:", errors.Is(err, core.ErrBadInput))
	// Output: the caller can mend it: true
}
