package gravel

import (
	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	px          = pixelart.HeightSteps
	dry         = -2 * px // the depth at which a stone is above the splash
	longestWake = 12
)

// seenThrough gives the step of water that shows over each step of the stream's bed. Its rows run from
// shallow to deep water, with less and less contrast.
var seenThrough = [...][8]pixelart.Step{
	{2, 3, 3, 4, 4, 5, 5, 5},
	{2, 3, 3, 3, 4, 4, 5, 5},
	{2, 2, 2, 3, 3, 4, 4, 5},
	{2, 2, 2, 2, 3, 3, 4, 4},
}

// flood runs water over the finished part.
func (b *block) flood(c *channel) {
	if !c.wets(b.area, b.widest) {
		return
	}
	b.findDepths(c)
	for y := b.part.Min.Y; y < b.part.Max.Y; y++ {
		b.floodRow(c, y)
	}
}

// floodRow goes downstream, from far enough up to meet every stone whose wake reaches the part.
func (b *block) floodRow(c *channel, y int) {
	row, wakeLength, wakeEnd := b.canvas.Row(y), 0, b.part.Min.X
	if key := c.seed.With(uint64(y)); key%2 == 0 {
		wakeLength = longestWake/2 + int(key>>16%(longestWake/2))
	}
	foamPhase := int(c.seed.With(uint64(y/3)) >> 8)
	for x := b.part.Min.X - wakeLength; x < b.part.Max.X; x++ {
		i := b.index(x, y)
		if b.emerges(i) && b.under[i+b.Stride] > 0 {
			wakeEnd = max(wakeEnd, x+wakeLength)
		}
		if b.under[i] == dry || x < b.part.Min.X {
			continue
		}
		switch ramp, step := pixelart.Split(row[x]); {
		case b.under[i] <= 0: // splashed
			if row[x] != 0 && step > pixelart.Contact {
				row[x]--
			}
		case (x < wakeEnd || b.laps(i)) && c.section(x).profile(float64(y)) > 0.15:
			row[x] = pixelart.Foam.Index(pixelart.Step(x+foamPhase) % 8)
		default:
			row[x] = b.water(c, x, y, ramp, step)
		}
	}
}

// findDepths finds how far under water each pixel is.
func (b *block) findDepths(c *channel) {
	b.under = simd.Resize(b.under, len(b.Height))
	for y := b.area.Min.Y; y < b.area.Max.Y; y++ {
		for x, i := b.area.Min.X, b.index(b.area.Min.X, y); x < b.area.Max.X; x, i = x+1, i+1 {
			front := int(b.Height[i] >> 16)
			level := c.section(x).level(float64(y) + float64(float64(front)*(b.cosPitch/px)))
			if b.Paint[i]&simd.PaintDrowned != 0 && b.Owner[i] != 0 {
				level = max(level, front+px)
			}
			level += min(level, 0) // banks rise more steeply than the bed falls
			b.under[i] = int16(max(level-front, dry))
		}
	}
}

// emerges reports whether a pixel is above the water, on a stone large enough to leave a wake.
func (b *block) emerges(i int) bool { return b.under[i] <= 0 && b.Owner[i]&simd.OwnerReach > 0 }

// laps reports whether a pixel is where a stone enters the water, in front or upstream.
func (b *block) laps(i int) bool {
	return b.emerges(i-b.Stride) && b.Owner[i-b.Stride] >= b.Owner[i] || b.emerges(i+1) && b.Owner[i+1] == b.Owner[i]
}

// water is the index of a pixel of open water, given what lies on the bed.
func (b *block) water(c *channel, x, y int, ramp pixelart.Ramp, step pixelart.Step) uint8 {
	if ramp >= pixelart.Ramps { // the bed is transparent
		ramp, step = pixelart.Matrix, pixelart.CoreShade
	}
	i, section := b.index(x, y), c.section(x)
	across, deep := section.across(float64(y)), section.profile(float64(y))

	// Dashes lie on the lines of flow, which bend less than the banks so that they look level.
	line := c.seed.With(uint64(floor(float64(y) - float64(0.25*section.middle)))).With(1)
	along := x + int(line>>40)
	dash := line.With(uint64(along / 32))
	onDash := along%32 < 10+int(dash>>8%20)
	if onDash && deep > 0.25 && dash%8 == 0 {
		return pixelart.Ripple.Index(pixelart.Step(along % 8))
	}

	zone := min(max(int(float64(3.1*deep*deep)+float64(float64(dash>>16%8)/16)), 0), 1+int(b.under[i])/px, 3)
	if ramp == pixelart.Basalt && step > pixelart.CoreShade {
		step--
	}
	step = seenThrough[zone][step]
	switch {
	case b.emerges(i-2*b.Stride) || b.emerges(i-3*b.Stride) || b.emerges(i-b.Stride): // a stone's reflection
		step = max(step-1, pixelart.CoreShade)
	case onDash && float64(dash>>24%256) < 22-float64(50*across): // the sky's reflection, which is commoner toward the far bank
		return pixelart.Water.Index(max(step, pixelart.HalfLight))
	}
	if zone < 2 && (ramp == pixelart.Granite || ramp == pixelart.WarmGreywacke || zone == 0 && ramp == pixelart.Matrix) {
		return pixelart.Shallows.Index(step)
	}
	return pixelart.Water.Index(step)
}
