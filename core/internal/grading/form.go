package grading

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Proportions are those of a group's rocks on average, for a length of 1.
type Proportions struct {
	// The logarithm of the width, as a pebble count meets it, and of the mean of length and width.
	logWidth, logDiameter moments
	width, box            float64 // the second is width × height
}

// moments gives a weighted mean and a standard deviation.
type moments struct{ weight, sum, squares float64 }

func (m *moments) add(v, weight float64) {
	m.weight, m.sum, m.squares = m.weight+weight, m.sum+float64(weight*v), m.squares+float64(weight*v*v)
}

func (m *moments) mean() float64 { return m.sum / m.weight }

func (m *moments) spread() float64 {
	return math.Sqrt(max(m.squares/m.weight-float64(m.mean()*m.mean()), 0))
}

// specimens draws some rocks of a model, all of one length.
func specimens(m body.Model, n int, length float64) *body.Batch {
	b := new(body.Batch)
	b.Resize(n)
	b.Shape = m.Shape()
	for i := range n {
		b.BodySeed[i], b.Length[i] = uint32(random.Seed(0).With(uint64(i))), float32(length)
	}
	b.RandomForms(m)
	return b
}

// ProportionsOf measures a sample of a model's rocks.
func ProportionsOf(m body.Model) (p Proportions) {
	const n = 2048
	b := specimens(m, n, 1)
	for i := range n {
		width := float64(b.Width[i])
		p.logWidth.add(exact.Log(width), float64(width*width)) // a wider rock is a larger mark, and less of it is hidden
		p.logDiameter.add(exact.Log((1+width)/2), 1)
		p.width, p.box = p.width+float64(width/n), p.box+float64(width*float64(b.Height[i])/n)
	}
	return p
}

// ownShare is the share of a spread of widths that must come from the lengths, since rocks of one
// length differ in width already.
func (p *Proportions) ownShare(spread float64) float64 {
	if given := p.logWidth.spread(); spread > given {
		return math.Sqrt(1 - given*given/(spread*spread))
	}
	return 0
}

// Posture is how seated rocks lie.
type Posture struct {
	Burial  core.Range
	Tilt    float64 // the root mean square, in degrees
	Upright bool    // they never pile
}

// Form is what a group's rocks are like on average, for a length of 1.
type Form struct {
	// footprint is the ground that a rock hides if it is not buried, and seated if it is seated.
	footprint, seated float64
	// proud is the mean height of a seated rock's top over the ground that it hides.
	proud            float64
	volume, flatness float64 // the second is the height over the width
	// fullness is the share of its box that a rock fills, and planShare that of its length × width.
	fullness, planShare float64
	upright             bool
}

// FormOf measures a few of a model's rocks from above. Their length matters where they are coarsely divided.
func FormOf(m body.Model, p *Proportions, length float64, lie Posture) Form {
	const n, side, burials = 24, 32, 4
	b := specimens(m, n, length)
	var rasteriser body.Rasteriser
	var area, seated, proud, volume, plans, boxes float64
	above, below := simd.Resize([]float32(nil), side*side), simd.Resize([]float32(nil), side*side)
	for i := range n {
		l, w, h := b.Length[i], b.Width[i], b.Height[i]
		plan, box := float64(l*w), float64(l*w*h)
		plans, boxes, volume = plans+plan, boxes+box, volume+float64(b.VolumeOf(i))

		// The rock is turned off the axes of the rays' grid, which would otherwise miss or meet a whole side of it.
		sin, cos := exact.SincosDeg(float64(37 * i))
		dip, level := exact.SincosDeg(lie.Tilt)
		x, z := simd.Vec{X: float32(cos * level), Y: float32(sin * level), Z: float32(-dip)}, simd.Vec{X: float32(cos * dip), Y: float32(sin * dip), Z: float32(level)}
		b.Poses.Set(i, simd.Pose{X: x.Scale(l / 2), Y: z.Cross(x).Scale(w / 2), Z: z.Scale(h / 2)})
		step := simd.Vec{X: l, Y: w, Z: float32(h * float32(dip))}.Length() / (side - 2)
		rays := polytope.Rays{Col: simd.Vec{X: step}, Row: simd.Vec{Y: step}, Direction: simd.Vec{Z: -1}}
		cells, cell := image.Rect(-side/2, -side/2, side/2, side/2), float64(step*step)
		b.Body(i).Cast(&rasteriser, above, &rays, cells)
		rays.Direction.Z = 1
		b.Body(i).Cast(&rasteriser, below, &rays, cells)

		var top, bottom float64
		for k := range above {
			top, bottom = max(top, -float64(above[k])), min(bottom, float64(below[k]))
		}
		for _, depth := range above {
			if depth == polytope.Miss {
				continue
			}
			area += cell
			for k := range burials {
				burial := lie.Burial.Min + float64((lie.Burial.Max-lie.Burial.Min)*(float64(k)+0.5)/burials)
				if height := -float64(depth) - bottom - float64(burial*(top-bottom)/2); height > 0 {
					seated, proud = seated+float64(cell/burials), proud+float64(height*cell/burials)
				}
			}
		}
	}
	// The few bodies tell how much of its box a rock fills, and the many proportions how large that is.
	f := Form{fullness: volume / boxes, planShare: area / plans, flatness: p.box / (p.width * p.width), upright: m.Upright || lie.Upright}
	f.footprint, f.seated, f.volume = f.planShare*p.width, seated/plans*p.width, f.fullness*p.box
	if seated > 0 {
		f.proud = proud / boxes * p.box / f.seated
	}
	return f
}
