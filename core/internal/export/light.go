package export

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// The sun stands in the north-west, 40° up, so that its rays run along the diagonals of the pixels.
// The constants of this file were chosen by eye.
const (
	sunUp     = 0.643
	sunAcross = 0.542 // toward the west, and toward the north
)

func rgb(red, green, blue uint32) uint32 { return red | green<<8 | blue<<16 }

func channels(colour uint32) space.Vec {
	return space.Vec{X: float64(uint8(colour)), Y: float64(uint8(colour >> 8)), Z: float64(uint8(colour >> 16))}
}

var bedColour = rgb(163, 159, 137)

var rockColours = []uint32{
	core.Granite:         rgb(199, 178, 169),
	core.Basalt:          rgb(120, 122, 129),
	core.Limestone:       rgb(208, 203, 184),
	core.Sandstone:       rgb(199, 149, 104),
	core.CarbonateRubble: rgb(230, 222, 206),
}

// lighting sets the colours, and steepens and tints the bed so that its shape shows, however gentle.
func (r *relief) lighting(cover float64) (*simd.Lighting, error) {
	const (
		goodSlope, maxGain = 0.25, 8
		hilly              = 0.01 // a range of heights, as a share of the picture's size, that earns the full tint
	)
	l := &simd.Lighting{
		PerPixel: 1 / r.pixel, SunSlant: sunAcross / sunUp, Gain: 1,
		Speck:  float32(0.55 / (1 + float64(30*cover))), // or a sparse field would look empty
		LowBed: simd.Vec{X: 112, Y: 130, Z: 128}, MidBed: channels(bedColour).Narrow(), HighBed: simd.Vec{X: 200, Y: 190, Z: 156},
		Rocks: rockColours,
	}
	bed, err := r.sampleBed()
	if err != nil || bed.squares == 0 {
		return l, err
	}
	// squares/slopes is the typical slope where there is any: pits in a level bed are left as they are.
	l.Gain = float32(min(max(goodSlope*bed.slopes/bed.squares, 1), maxGain))
	low, high := extremes(bed.heights)
	l.Middle, l.Tint = float32(bed.sum/float64(len(bed.heights))), 2/max(high-low, hilly*r.pixel*float32(max(r.cols, r.rows)))
	return l, nil
}

// bedSample is some pixels of the bare bed, with the sums of their heights, slopes and squared slopes.
type bedSample struct {
	heights              []float32
	sum, slopes, squares float64
}

func (r *relief) sampleBed() (t bedSample, err error) {
	const lines = 48
	heights, marks := make([]float32, 2*r.cols), make([]uint32, 2*r.cols)
	for y := 0; y+1 < r.rows; y += max(r.rows/lines, 1) {
		if err := r.read(heights, marks, y); err != nil {
			return t, err
		}
		for x := 0; x+1 < r.cols; x += 4 {
			east, south := (heights[x+1]-heights[x])/r.pixel, (heights[x+r.cols]-heights[x])/r.pixel
			square := float32(east*east) + float32(south*south)
			if isHeight(square) && marks[x]|marks[x+1]|marks[x+r.cols] == 0 {
				t.heights, t.sum = append(t.heights, heights[x]), t.sum+float64(heights[x])
				t.slopes, t.squares = t.slopes+math.Sqrt(float64(square)), t.squares+float64(square)
			}
		}
	}
	return t, nil
}
