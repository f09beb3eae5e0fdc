package gravel

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// sunStep is a point on the way to the sun: its offset on the screen, and its height.
type sunStep struct {
	offset image.Point
	rise   int
}

// sunSteps marches toward the sun until it is above every stone. The strides lengthen, since the
// far end of a shadow needs less care than its root.
func (l *layout) sunSteps() []sunStep {
	const longest, most = 160, 32
	sun := l.look.Sun.ShadowDirection()
	level := math.Sqrt(float64(sun.X*sun.X) + float64(sun.Y*sun.Y))
	reach := min(0.6*float64(l.widest)*level/float64(sun.Z), longest, float64(l.widest)*0.75)
	if l.kind == terrain { // stones near a border cast none, which long shadows would give away
		reach = min(reach, float64(min(l.Size.X, l.Size.Y))/12)
	}
	var steps []sunStep
	for d := 1.0; d <= reach; d += math.Ceil(max(d/6, reach/most)) {
		k := d / level
		x, y, z := float64(k*float64(sun.X)), k*float64(sun.Y), float64(k*float64(sun.Z))
		up := float64(y*l.sinPitch) + float64(z*l.cosPitch)
		steps = append(steps, sunStep{image.Pt(floor(x+0.5), -floor(up+0.5)), int(z * pixelart.HeightSteps)})
	}
	return steps
}

// halo is the box of all offsets from which a stone can affect a pixel.
func (l *layout) halo() image.Rectangle {
	const smoothing = 2
	halo := image.Rectangle{}.Inset(-pocketReach)
	if l.kind == Stream {
		halo.Min.X = -longestWake
	}
	for _, step := range l.steps {
		halo = halo.Union(image.Rectangle{step.offset, step.offset.Add(image.Pt(1, 1))})
	}
	return halo.Inset(-smoothing)
}
