package dataset

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/clast-rocks/clast/core/sonar"
)

// encloses is the even-odd rule at a pixel's centre, for a polygon whose corners are those of pixels.
func encloses(polygon []image.Point, pixel image.Point) (inside bool) {
	x, y := float64(pixel.X)+0.5, float64(pixel.Y)+0.5
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if a.Y > b.Y {
			a, b = b, a // so that both sides of a cut round alike
		}
		if float64(a.Y) < y && y < float64(b.Y) && x < float64(a.X)+(y-float64(a.Y))*float64(b.X-a.X)/float64(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

func TestAnOutlineEnclosesItsPixelsAndNoOthers(t *testing.T) {
	rng, box := rand.New(rand.NewPCG(1, 2)), image.Rect(3, 5, 15, 14)
	var o outliner
	for range 300 { // of every density, so with islands, holes, and pixels that meet at a corner
		var label sonar.Label
		want, density := map[image.Point]bool{}, rng.Float64()
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if rng.Float64() < density {
					want[image.Pt(x, y)], label.Runs = true, append(label.Runs, sonar.Run{Row: int32(y), From: int32(x), To: int32(x + 1)})
				}
			}
		}
		polygon := o.outline(&label, box)
		for i := range 20 * 20 {
			if p := image.Pt(i%20, i/20); encloses(polygon, p) != want[p] {
				t.Fatalf("%v is wrong at %v, for %v", polygon, p, label.Runs)
			}
		}
	}
}
