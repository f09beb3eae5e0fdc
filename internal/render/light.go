package render

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

// The lights and the backdrop, as red, green and blue. The constants of this file were chosen by eye.
var (
	sunColour    = space.Vec{X: 1.62, Y: 1.48, Z: 1.26}
	skyColour    = space.Vec{X: 0.33, Y: 0.38, Z: 0.47}
	groundColour = space.Vec{X: 0.22, Y: 0.19, Z: 0.16} // the light that comes back from below
	backdropTop  = space.Vec{X: 0.018, Y: 0.026, Z: 0.038}
	backdropFoot = space.Vec{X: 0.05, Y: 0.062, Z: 0.078}
)

// Picture is a canvas that has all its meshes. It is safe for concurrent use.
type Picture struct {
	canvas        *Canvas
	occlusion     *occlusion
	white, clouds *grain
	// grainX and grainY measure a point's place in the grain.
	grainX, grainY space.Vec
}

// Light ends the adding of meshes.
func (c *Canvas) Light() *Picture {
	p, perLength := &Picture{canvas: c, occlusion: newOcclusion(c)}, float64(c.Width)/c.Scale
	p.white, p.clouds = newGrains()
	p.grainX, p.grainY = c.Camera.Right.Scale(perLength), c.Camera.Up.Add(c.Camera.Forward.Scale(0.2)).Scale(perLength)
	return p
}

// Rows fills the rows from top up to bottom with a byte each of red, green and blue.
func (p *Picture) Rows(pixels []byte, top, bottom int) {
	for y := top; y < bottom; y++ {
		for x := range p.canvas.Width {
			colour := p.pixel(samplesAcross*x, samplesAcross*y)
			pixels[0], pixels[1], pixels[2] = encode(colour.X), encode(colour.Y), encode(colour.Z)
			pixels = pixels[3:]
		}
	}
}

// encode has a gamma of 2, and a shoulder that keeps the shape of the palest rocks.
func encode(light float64) byte {
	const knee = 0.6
	if over := light - knee; over > 0 {
		light = knee + over*(1-knee)/(over+(1-knee))
	}
	return byte(float64(255*math.Sqrt(light)) + 0.5)
}

// pixel is the mean of the samples from column x and row y on. Those of one surface are lit once.
func (p *Picture) pixel(x, y int) (sum space.Vec) {
	var surfaces [samplesAcross * samplesAcross]struct {
		sample
		x, y, count int
	}
	found := 0
	for k := range len(surfaces) {
		col, row := x+k%samplesAcross, y+k/samplesAcross
		s, i := p.canvas.samples[row*p.canvas.cols+col], 0
		for i < found && (!alike(s, surfaces[i].sample) || !parallel(s, surfaces[i].sample)) {
			i++
		}
		if i == found {
			surfaces[i].sample, surfaces[i].x, surfaces[i].y = s, col, row
			found++
		}
		surfaces[i].count++
	}
	for _, s := range surfaces[:found] {
		sum = sum.Add(p.shade(s.x, s.y, s.sample).Scale(float64(s.count) / float64(len(surfaces))))
	}
	return sum
}

// parallel reports whether two normals are within about ten degrees.
func parallel(a, b sample) bool {
	x, y, z := int(a.nx)-int(b.nx), int(a.ny)-int(b.ny), int(a.nz)-int(b.nz)
	return x*x+y*y+z*z < normalScale*normalScale/32
}

// shade is the light that comes from the sample in column x and row y.
func (p *Picture) shade(x, y int, s sample) space.Vec {
	c := p.canvas
	if s.nearness == 0 {
		return blend(backdropTop, backdropFoot, float64(y)/float64(c.rows))
	}
	at, normal, open := c.position(float64(x), float64(y), s.nearness), s.normal(), p.occlusion.at(x, y, s)
	light := blend(groundColour, skyColour, float64((1+normal.Z)/2)).Scale(mix(0.07, 1.1, float64(open*math.Sqrt(open))))
	if facing := normal.Dot(c.Sun); facing > 0 {
		light = light.Add(sunColour.Scale(facing * c.shadows.sunlight(at, normal) * mix(0.45, 1, open)))
	}
	at = at.Sub(c.Camera.Eye)
	// Each paint has its own part of the grain, so that no patch runs on from one mesh to the next.
	paint, u, v := &c.Paints[s.paint], at.Dot(p.grainX)+float64(37*int(s.paint)), at.Dot(p.grainY)
	mottle, speckle := p.clouds.at(float64(0.17*u), float64(0.17*v)), p.white.at(float64(0.6*u), float64(0.6*v))
	light = light.Scale(1 + float64(paint.Mottle*mottle) + float64(paint.Speckle*speckle))
	return space.Vec{X: light.X * paint.Colour.X, Y: light.Y * paint.Colour.Y, Z: light.Z * paint.Colour.Z}
}

func blend(a, b space.Vec, share float64) space.Vec { return a.Add(b.Sub(a).Scale(share)) }
