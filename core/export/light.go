package export

import (
	"math"

	"github.com/clast-rocks/clast/core"
)

// The sun stands in the north-west, 40° up, so that its rays run along the diagonals of the pixels.
// All the constants of this file were chosen by eye.
const (
	sunUp     = 0.643
	sunAcross = 0.542 // toward the west, and toward the north
	sunDrop   = sunUp / sunAcross
)

type colour struct{ r, g, b float32 }

func (c colour) toward(d colour, t float32) colour {
	return colour{c.r + float32((d.r-c.r)*t), c.g + float32((d.g-c.g)*t), c.b + float32((d.b-c.b)*t)}
}

var (
	lowBed, midBed, highBed = colour{112, 130, 128}, colour{163, 159, 137}, colour{200, 190, 156}

	rockColours = [...]colour{
		core.Granite:         {199, 178, 169},
		core.Basalt:          {120, 122, 129},
		core.Limestone:       {208, 203, 184},
		core.Sandstone:       {199, 149, 104},
		core.CarbonateRubble: {230, 222, 206},
	}
)

// castShadows moves the horizon, the height below which the sun is hidden, down one row, and gives
// each pixel's shadow from 0 to 1. A little of each neighbour is mixed in, so a shadow is sharp at
// its rock and softens with distance. Nodata neither casts nor carries one.
func (r *relief) castShadows(shadow, horizon []float32, row []sample) {
	drop, depth := float32(sunDrop*r.pixel), 0.8/r.pixel
	farLeft, left := horizon[0], horizon[1]
	horizon, row = horizon[margin:][:len(shadow)], row[margin:][:len(shadow)]
	for x := range shadow {
		above, h := horizon[x], row[x].height
		ray := left + float32(0.07*((farLeft-left)+(above-left))) - drop
		farLeft, left = left, above
		horizon[x], shadow[x] = h, 0
		if ray > h {
			horizon[x], shadow[x] = ray, atMost(float32((ray-h)*depth), 1)
		}
	}
}

// countNeighbours sums the rock cover down each column of five rows, the nearer rows counting more.
func countNeighbours(crowd []int32, a, b, c, d, e []sample) {
	for x := range crowd {
		crowd[x] = int32(a[x].cover) + int32(e[x].cover) + 2*(int32(b[x].cover)+int32(c[x].cover)+int32(d[x].cover))
	}
}

const fullCrowd = 8 * 8 * 255

// light colours one row: a warm sun that shadows hide, and a cool sky that nearby rocks hide.
func (r *relief) light(pixels []byte, north, row, south []sample, shadow []float32, crowd []int32) {
	perPixel := 1 / r.pixel
	for i, shade := range shadow {
		x := i + margin
		s, out := row[x], pixels[i*r.channels:][:r.channels]
		if !isHeight(s.height) {
			clear(out)
			continue
		}
		eastward, wallX := s.slope(row[x-1], row[x+1])
		southward, wallY := s.slope(north[x], south[x])
		scale := perPixel
		if s.owner == 0 {
			scale *= r.gain
		}
		eastward, southward = float32(eastward*scale), float32(southward*scale)
		up := 1 / float32(math.Sqrt(float64(1+float32(eastward*eastward)+float32(southward*southward))))

		sun := float32(up * (1 + float32(sunAcross/sunUp*(eastward+southward)))) // 1 on level ground
		if sun < 0 {
			sun = 0
		}
		sun = float32(sun * (1 - float32(0.72*shade)))
		near := float32(crowd[x-2]+crowd[x+2]+2*(crowd[x-1]+crowd[x]+crowd[x+1])) * (0.6 / fullCrowd)
		bare := float32(float32(255-s.cover) * (1.0 / 255))
		open := (1 - float32(near*bare)) * (1 - float32(0.15*atMost(float32((wallX+wallY)*perPixel), 2)))
		sky := 0.6 + float32(0.4*up)

		c := r.bedColour(s.height)
		if s.owner != 0 {
			c = s.rockColour().toward(c, bare)
			open *= 1 - float32(r.speck*bare*bare)
		}
		out[0] = level(c.r * open * (float32(0.42*sky) + float32(0.58*sun)))
		out[1] = level(c.g * open * (float32(0.45*sky) + float32(0.55*sun)))
		out[2] = level(c.b * open * (float32(0.52*sky) + float32(0.48*sun)))
		if len(out) == 4 {
			out[3] = 255
		}
	}
}

// slope is the rise per pixel from one neighbour to the other. A neighbour that is another rock and
// stands higher does not tilt the pixel, which keeps edges crisp; its height is given as wall.
func (s sample) slope(before, after sample) (rise, wall float32) {
	in, out := s.height-before.height, after.height-s.height
	skipIn, skipOut := !isHeight(in), !isHeight(out)
	if before.owner != s.owner && before.owner != 0 && in < 0 {
		skipIn, wall = true, -in
	}
	if after.owner != s.owner && after.owner != 0 && out > 0 {
		skipOut, wall = true, wall+out
	}
	switch {
	case skipIn && skipOut:
		return 0, wall
	case skipIn:
		return out, wall
	case skipOut:
		return in, wall
	}
	return float32((in + out) / 2), 0
}

func (t *terrain) bedColour(height float32) colour {
	place := float32((height - t.middle) * t.tint)
	if place < 0 {
		return midBed.toward(lowBed, atMost(-place, 1))
	}
	return midBed.toward(highBed, atMost(place, 1))
}

// rockColour varies a little from rock to rock, in brightness and in warmth.
func (s sample) rockColour() colour {
	c := rockColours[s.lithology]
	tone := 0.88 + float32(0.2/255*float32(s.owner>>8))
	warmth := float32(0.03 / 128 * float32(int8(s.owner)))
	return colour{float32(c.r * (tone + warmth)), float32(c.g * tone), float32(c.b * (tone - warmth))}
}

// atMost is min without its cost of ordering NaN and signed zeros.
func atMost(v, limit float32) float32 {
	if v < limit {
		return v
	}
	return limit
}

func level(v float32) byte { return byte(min(int32(v), 255)) }
