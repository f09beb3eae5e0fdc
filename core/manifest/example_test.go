package manifest_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/clast-rocks/clast/core/manifest"
)

// A manifest says what the values of height.png mean.
func ExampleField() {
	text := `{"format": 1, "command": "field", "height_png": {"scale": 0.001, "offset": -30, "nodata": 0}}`
	var m manifest.Field
	if err := json.Unmarshal([]byte(text), &m); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("a grey of 2500 is %.1f m\n", m.HeightPNG.Offset+float64(m.HeightPNG.Scale*2500))
	// Output: a grey of 2500 is -27.5 m
}
