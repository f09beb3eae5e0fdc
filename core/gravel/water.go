package gravel

import (
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	px          = sprite.HeightSteps
	dry         = -2 * px // the depth at which a stone is above the splash
	longestWake = 12
)

// seenThrough gives the step of water that shows for each step of the bed, from the shallows to the
// deep, which takes the contrast out of it.
var seenThrough = [...][8]sprite.Step{
	{2, 3, 3, 4, 4, 5, 5, 5},
	{2, 3, 3, 3, 4, 4, 5, 5},
	{2, 2, 2, 3, 4, 4, 4, 5},
	{2, 2, 2, 3, 3, 4, 4, 4},
}

// flood runs water over the finished part.
func (b *block) flood(c *channel) {
	if !c.wets(b.area, b.widest) {
		return
	}
	b.sound(c)
	for y := b.part.Min.Y; y < b.part.Max.Y; y++ {
		row, key := b.picture.Row(y), c.seed.With(uint64(y))
		for x := b.part.Min.X; x < b.part.Max.X; x++ {
			depth := b.under[b.index(x, y)]
			if depth == dry {
				continue
			}
			ramp, step, _ := b.picture.At(x, y)
			if depth > 0 {
				row[x] = b.water(c, x, y, key, ramp, step)
			} else if step > sprite.Contact { // wet
				row[x]--
			}
		}
	}
}

// sound finds how far under water each pixel is.
func (b *block) sound(c *channel) {
	b.under = resize(b.under, len(b.Height))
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

// emerges reports whether a pixel is on a stone large enough to trouble the water, and above it.
func (b *block) emerges(i int) bool { return b.under[i] <= 0 && b.Owner[i]&simd.OwnerReach > 0 }

// water is the index of a pixel under water, given its row's key and what lies on the bed.
func (b *block) water(c *channel, x, y int, row random.Key, ramp sprite.Ramp, step sprite.Step) uint8 {
	i, section := b.index(x, y), c.section(x)
	across := (float64(y) - section.middle) * section.perRow // from −1 at the far bank to 1 at the near
	deep := 1 - float64(across*across)

	if deep > 0.15 && b.foams(i, row) {
		return sprite.Foam.Index(sprite.Step(x+int(c.seed.With(uint64(y/3))>>8)) % 8)
	}

	// Dashes lie on the lines of flow, which bend less than the banks so that they look level.
	line := c.seed.With(uint64(floor(float64(y) - float64(0.25*section.middle)))).With(1)
	along := x + int(line>>40)
	dash := line.With(uint64(along / 32))
	onDash := along%32 < 10+int(dash>>8%20)
	if onDash && deep > 0.25 && dash%11 == 0 {
		return sprite.Ripple.Index(sprite.Step(along % 8))
	}

	zone := min(max(int(float64(3.1*deep*deep)+float64(float64(dash>>16%8)/16)), 0), 1+int(b.under[i])/px, 3)
	if ramp == sprite.Basalt && step > sprite.CoreShade {
		step--
	}
	step = seenThrough[zone][step]
	switch {
	case b.emerges(i-2*b.Stride) || b.emerges(i-3*b.Stride) || b.emerges(i-b.Stride): // its reflection
		step = max(step-1, sprite.CoreShade)
	case onDash && float64(dash>>24%256) < 22-float64(50*across): // the sky's, which hides more of the bed farther off
		return sprite.Water.Index(max(step, sprite.HalfLight))
	}
	if zone < 2 && (ramp == sprite.Granite || ramp == sprite.WarmGreywacke || zone == 0 && ramp == sprite.Matrix) {
		return sprite.Shallows.Index(step)
	}
	return sprite.Water.Index(step)
}

// foams reports whether a pixel is where a stone enters the water, or trails from its downstream end.
func (b *block) foams(i int, row random.Key) bool {
	if own := b.Owner[i]; b.emerges(i-b.Stride) && b.Owner[i-b.Stride] >= own || b.emerges(i+1) && b.Owner[i+1] == own {
		return true
	}
	if row%2 == 0 {
		for back := range longestWake/2 + int(row>>16%(longestWake/2)) {
			if b.emerges(i-back) && b.under[i-back+b.Stride] > 0 {
				return true
			}
		}
	}
	return false
}
