package report

import (
	"image"
	"math"
	"testing"
)

// The first sample is drawn rock by rock, and the second is shaded.
func TestEachMapShowsItsRocksWhereTheyLie(t *testing.T) {
	const east, north = 500_000, 6_000_000
	c := Comparison{Outline: [][][2]float64{{{east, north}, {east + 100, north}, {east + 100, north + 100}, {east, north + 100}}}}
	none := float32(math.NaN())
	for i := range 2 * mostMarks {
		x, y := float64(i%100)/5, float64(i/100)/6
		if i%100 == 0 {
			c.Samples[0].Rocks = append(c.Samples[0].Rocks, Mark{east + 10, north + 80 + y, 5, none, none})
		}
		c.Samples[1].Rocks = append(c.Samples[1].Rocks, Mark{east + 80 + x, north + y, 1, 1, 0})
	}
	c.Samples[0].Lengths, c.Samples[1].Lengths = []float64{5}, []float64{1}
	picture := c.Draw()
	var blue, orange image.Rectangle
	const width, top, bottom = 1500, 80, 570 // of the maps, under their captions
	for at := top * width; at < bottom*width; at++ {
		pixel := image.Rect(0, 0, 1, 1).Add(image.Pt(at%width, at/width))
		if r, _, b, _ := picture.At(at%width, at/width).RGBA(); b > r+0x1000 {
			blue = blue.Union(pixel)
		} else if r > b+0x1000 {
			orange = orange.Union(pixel)
		}
	}
	if northWest := image.Rect(0, top, width/4, 250); blue.Empty() || !blue.In(northWest) {
		t.Errorf("the picks lie in %v", blue)
	}
	if southEast := image.Rect(width*3/4, 400, width, bottom); orange.Empty() || !orange.In(southEast) {
		t.Errorf("the drawn rocks lie in %v", orange)
	}
}
