package gravel

import (
	"image"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	px          = sprite.HeightSteps
	longestWake = 12
)

// seenThrough gives the step of water that shows for each step of the bed, from the shallows to the
// deep, which takes the contrast out of it.
var seenThrough = [...][8]sprite.Step{
	{2, 3, 3, 4, 4, 5, 5, 5},
	{2, 2, 3, 3, 4, 4, 5, 5},
	{2, 2, 2, 3, 3, 4, 4, 4},
}

// flood runs water over the finished part.
func (b *block) flood(c *channel) {
	b.sound(c)
	for y := b.part.Min.Y; y < b.part.Max.Y; y++ {
		row := b.picture.Row(y)
		for x := b.part.Min.X; x < b.part.Max.X; x++ {
			ramp, step, _ := b.picture.At(x, y)
			switch depth := int(b.under[b.index(x, y)]); {
			case depth > 0:
				row[x] = b.water(c, image.Pt(x, y), ramp, step, depth)
			case depth > -2*px && step > sprite.Contact: // wet
				row[x]--
			}
		}
	}
}

// sound finds how far under water each pixel is.
func (b *block) sound(c *channel) {
	b.under = resize(b.under, len(b.Height))
	for x := b.area.Min.X; x < b.area.Max.X; x++ {
		section := c.section(x)
		for y := b.area.Min.Y; y < b.area.Max.Y; y++ {
			i := b.index(x, y)
			front := int(b.Height[i] >> 16)
			foot := float64(y) + float64(float64(front)*(b.cosPitch/px))
			level := section.level(foot)
			if b.Owner[i] != 0 && b.Paint[i]&simd.PaintDrowned != 0 {
				level = max(level, front+px)
			}
			if level < 0 {
				level *= 2 // banks rise more steeply than the bed falls
			}
			b.under[i] = int16(max(level-front, -2*px))
		}
	}
}

// emerges reports whether a pixel is on a stone large enough to trouble the water, and above it.
func (b *block) emerges(i int) bool { return b.under[i] <= 0 && b.Owner[i]&simd.OwnerReach > 0 }

func (b *block) water(c *channel, p image.Point, ramp sprite.Ramp, step sprite.Step, depth int) uint8 {
	i, section := b.index(p.X, p.Y), c.section(p.X)
	rowKey := c.seed.With(uint64(p.Y))
	phase := sprite.Step(p.X+int(rowKey>>8)) % 8
	flowing := section.level(float64(p.Y)) > int(section.depth/4)

	// Foam rings a stone where that enters the water, and trails from its downstream end.
	own := b.Owner[i]
	if flowing && (b.emerges(i-b.Stride) && b.Owner[i-b.Stride] >= own || b.emerges(i+1) && b.Owner[i+1] == own) {
		return sprite.Foam.Index(sprite.Step(p.X+int(c.seed.With(uint64(p.Y/4))>>8)) % 8)
	}
	if flowing && rowKey%2 == 0 {
		for back := 1; back < longestWake/2+int(rowKey>>16%(longestWake/2)); back++ {
			if b.emerges(i-back) && b.under[i-back+b.Stride] > 0 {
				return sprite.Foam.Index(phase)
			}
		}
	}

	// Ripples are long dashes on the lines of flow, bent less than the banks so that they lie flat.
	line := c.seed.With(uint64(floor(float64(p.Y) - float64(0.4*section.middle)))).With(1)
	along := p.X + int(line>>40)
	if dash := line.With(uint64(along / 32)); flowing && dash%6 == 0 && along%32 < 10+int(dash>>8%16) {
		return sprite.Ripple.Index(sprite.Step(along % 8))
	}

	zone := min(max(int(2.6*float64(section.level(float64(p.Y)))/section.depth), 0), 1+depth/(2*px), 2)
	if ramp == sprite.Basalt && step > sprite.CoreShade {
		step--
	}
	step = seenThrough[zone][step]
	if b.emerges(i-2*b.Stride) || b.emerges(i-3*b.Stride) { // its reflection
		step = max(step-1, sprite.CoreShade)
	}
	if ramp == sprite.Granite || ramp == sprite.WarmGreywacke {
		return sprite.Shallows.Index(step)
	}
	return sprite.Water.Index(step)
}
