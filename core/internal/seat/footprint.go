package seat

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
)

// fitPlane is the least-squares plane through the points that have data, as its height at the origin
// and its slopes. The first point is the origin, and without data there the height is NaN.
func fitPlane(dx, dy, heights []float32) (height, slopeX, slopeY float64) {
	if math.IsNaN(float64(heights[0])) {
		return math.NaN(), 0, 0
	}
	var n, x, y, z, xx, xy, yy, xz, yz float64
	dx, dy = dx[:len(heights)], dy[:len(heights)]
	for i, h := range heights {
		if px, py, pz := float64(dx[i]), float64(dy[i]), float64(h); !math.IsNaN(pz) {
			n, x, y, z = n+1, x+px, y+py, z+pz
			xx, xy, yy = xx+float64(px*px), xy+float64(px*py), yy+float64(py*py)
			xz, yz = xz+float64(px*pz), yz+float64(py*pz)
		}
	}
	meanX, meanY := x/n, y/n
	xx, xy, yy = xx-float64(x*meanX), xy-float64(x*meanY), yy-float64(y*meanY)
	xz, yz = xz-float64(z*meanX), yz-float64(z*meanY)
	// Points in a line say nothing of the slope across it.
	if det := float64(xx*yy) - float64(xy*xy); det > 1e-9*xx*yy {
		slopeX, slopeY = (float64(xz*yy)-float64(yz*xy))/det, (float64(yz*xx)-float64(xz*xy))/det
	}
	return z/n - float64(slopeX*meanX) - float64(slopeY*meanY), slopeX, slopeY
}

// footprint is points spread evenly over the unit disc, in opposite pairs so that a plane's mean over
// them is its height at the centre. The first pair is the centre itself.
type footprint struct{ along, across []float32 }

// footprints has 16 to 256 points each, on a sunflower's spiral.
var footprints = sync.OnceValue(func() []footprint {
	list := make([]footprint, 5)
	const goldenAngle = 137.50776405003785
	for size := range list {
		f, pairs := &list[size], 8<<size
		for k := range pairs {
			// Half the angle, since the opposite points fill the other half of each turn.
			sin, cos := exact.SincosDeg(float64(float64(k) * (goldenAngle / 2)))
			radius := math.Sqrt(float64(k) / float64(pairs-1))
			along, across := float32(radius*cos), float32(radius*sin)
			f.along, f.across = append(f.along, along, -along), append(f.across, across, -across)
		}
	}
	return list
})

// footprintFor doubles the points with each doubling of length from 0.4 m on, which keeps the error
// of the mean on ripples near a millimetre.
func footprintFor(length float32) *footprint {
	list, size := footprints(), 0
	for limit := float32(0.4); length > limit && size < len(list)-1; limit *= 2 {
		size++
	}
	return &list[size]
}
