package gravel

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// sunRay is a point on the way to the sun: its offset on the screen, and its height.
type sunRay struct {
	offset image.Point
	rise   int
}

// sunRays marches toward the sun until it is above every stone. The strides lengthen, since the
// far end of a shadow needs less care than its root.
func (l *layout) sunRays() []sunRay {
	const longest, most = 160, 32
	sun := l.look.Sun.ShadowDirection()
	level := math.Sqrt(float64(sun.X*sun.X) + float64(sun.Y*sun.Y))
	reach := min(0.6*float64(l.widest)*level/float64(sun.Z), longest, float64(l.widest)*0.75)
	var rays []sunRay
	for d := 1.0; d <= reach; d += math.Ceil(max(d/6, reach/most)) {
		k := d / level
		x, y, z := float64(k*float64(sun.X)), k*float64(sun.Y), float64(k*float64(sun.Z))
		up := float64(y*l.sinPitch) + float64(z*l.cosPitch)
		rays = append(rays, sunRay{image.Pt(floor(x+0.5), -floor(up+0.5)), int(z * pixelart.HeightSteps)})
	}
	return rays
}

// halo holds every offset at which a stone can affect a pixel.
func (l *layout) halo(rays []sunRay) image.Rectangle {
	const smoothing = 2
	halo := image.Rectangle{}.Inset(-pocketReach)
	if l.kind == Stream {
		halo.Min.X = -longestWake
	}
	for _, ray := range rays {
		halo = halo.Union(image.Rectangle{ray.offset, ray.offset.Add(image.Pt(1, 1))})
	}
	return halo.Inset(-smoothing)
}
