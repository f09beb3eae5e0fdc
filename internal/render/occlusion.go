package render

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	probeStep = 4 // samples from one probe to the next
	// Each probe of a square of patternSide looks at other neighbours, and a blur of that size joins them.
	patternSide    = 4
	tapsPerProbe   = 14
	occlusionReach = 0.055 // in widths of the picture
)

// occlusion estimates how open to the sky each surface is, from the surfaces that are seen round it,
// after McGuire, Mara and Luebke (2012), "Scalable ambient obscurance". That changes slowly over a
// surface, so it is found only at a coarse grid of probes.
type occlusion struct {
	cols, rows int
	probes     []sample
	open       []float32
}

func newOcclusion(c *Canvas) *occlusion {
	o := &occlusion{cols: c.cols / probeStep, rows: c.rows / probeStep}
	o.probes, o.open = make([]sample, o.cols*o.rows), make([]float32, o.cols*o.rows)
	places := make([]simd.Vec, len(o.probes)) // the backdrop's are left at the eye, too far away to matter
	for i := range o.probes {
		x, y := i%o.cols*probeStep+probeStep/2, i/o.cols*probeStep+probeStep/2
		if o.probes[i] = c.samples[y*c.cols+x]; o.probes[i].nearness > 0 {
			places[i] = c.position(float64(x), float64(y), o.probes[i].nearness).Sub(c.Camera.Eye).Narrow()
		}
	}
	o.measure(places, float32(occlusionReach*c.Scale))
	o.blur(1, 0)
	o.blur(0, 1)
	return o
}

// tapPatterns deals the points of a sunflower's spiral out to the probes of a square. They crowd toward
// its middle, where the narrow joints are.
func tapPatterns(radius float64) (patterns [patternSide * patternSide][tapsPerProbe]image.Point) {
	const goldenAngle, all = 137.50776405003785, len(patterns) * tapsPerProbe
	for i := range all {
		share := (float64(i) + 0.5) / float64(all)
		r := 1 + float64(radius*share*math.Sqrt(share))
		sin, cos := exact.SincosDeg(float64(goldenAngle * float64(i)))
		patterns[i*7%len(patterns)][i/len(patterns)] = image.Pt(int(math.Round(r*cos)), int(math.Round(r*sin)))
	}
	return patterns
}

func (o *occlusion) measure(places []simd.Vec, reach float32) {
	const (
		level    = 0.1 // the sine below which a neighbour counts as part of the same surface
		strength = 3.8
	)
	patterns, reach2 := tapPatterns(occlusionReach*float64(o.cols)), float32(reach*reach)
	for i, probe := range o.probes {
		if probe.nearness == 0 {
			continue
		}
		col, row, normal := i%o.cols, i/o.cols, probe.normal().Narrow()
		var hidden float32
		for _, tap := range &patterns[row%patternSide*patternSide+col%patternSide] {
			to := places[min(max(row+tap.Y, 0), o.rows-1)*o.cols+min(max(col+tap.X, 0), o.cols-1)].Sub(places[i])
			if rise, distance2 := to.Dot(normal), to.Dot(to); float32(rise*rise) > float32(level*level*distance2) && rise > 0 {
				hidden += (rise/float32(math.Sqrt(float64(distance2))) - level) * reach2 / (reach2 + distance2)
			}
		}
		o.open[i] = 1 - float32(strength/tapsPerProbe*hidden)
	}
}

// blur averages along one axis, over the probes that lie on one surface.
func (o *occlusion) blur(right, down int) {
	blurred := make([]float32, len(o.open))
	for i, probe := range o.probes {
		var sum, total float32
		col, row := i%o.cols, i/o.cols
		for k, weight := range [patternSide + 1]float32{1, 2, 2, 2, 1} {
			k -= patternSide / 2
			if j := o.index(col+k*right, row+k*down); alike(probe, o.probes[j]) {
				sum, total = sum+float32(weight*o.open[j]), total+weight
			}
		}
		blurred[i] = sum / total
	}
	o.open = blurred
}

func (o *occlusion) index(col, row int) int {
	return min(max(row, 0), o.rows-1)*o.cols + min(max(col, 0), o.cols-1)
}

// alike reports whether two samples that are close in the picture seem to be of one surface.
func alike(a, b sample) bool {
	gap, limit := a.nearness-b.nearness, float32(0.005*a.nearness)
	return a.paint == b.paint && gap <= limit && -gap <= limit
}

// at is the share of the sky's light that reaches the sample in column x and row y.
func (o *occlusion) at(x, y int, s sample) float64 {
	x, y = x+probeStep/2, y+probeStep/2
	col, row, right, low := x/probeStep-1, y/probeStep-1, x%probeStep, y%probeStep
	var sum, total float32
	for k, weight := range [4]int{(probeStep - right) * (probeStep - low), right * (probeStep - low), (probeStep - right) * low, right * low} {
		j := o.index(col+k%2, row+k/2)
		if weight++; alike(s, o.probes[j]) {
			weight *= 256
		}
		sum, total = sum+float32(float32(weight)*o.open[j]), total+float32(weight)
	}
	if sum < 0 {
		return 0
	}
	return float64(sum / total)
}
