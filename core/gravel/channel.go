package gravel

import (
	"image"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// channel is a shallow stream that meanders across the picture and runs to the right.
type channel struct {
	seed     random.Key
	sections []section // by column
}

// section is the channel at one column, in rows of the screen. Its depth is a parabola.
type section struct {
	middle, depth float64
	perRow        float64 // 1 over the channel's half width
}

func (l *layout) newChannel() *channel {
	c := &channel{seed: l.seed.With(forChannel), sections: make([]section, l.Size.X)}
	rng, height := c.seed.Stream(), float64(l.bounds().Dy())
	bend, swell, wobble := rng.Range(0, 360), rng.Range(0, 360), rng.Range(0, 360)
	wavelength := max(height, 60) * rng.Range(2.2, 3)
	for x := range c.sections {
		wave := func(phase, turns float64) float64 {
			sin, _ := exact.SincosDeg(phase + 360*turns*float64(x)/wavelength)
			return sin
		}
		place := 0.6 + float64(0.095*wave(bend, 1)) + float64(0.015*wave(wobble, 3.7))
		middle := float64(l.Horizon) + float64(place*height)
		c.sections[x] = section{
			middle: middle,
			perRow: 1 / (height * (0.07 + float64(0.23*place)) * (1 + float64(0.14*wave(swell, 2.3)))),
			depth:  max(0.25*l.ceilingM*l.row(int(middle)).scale, 2) * px,
		}
	}
	return c
}

// clearChannel makes the channel, and removes most of the stones that would only just break its
// surface: water needs open stretches to read as water. A few stones grow to boulders for it to part round.
func (d *drawing) clearChannel() {
	const boulders, spared = 9, 70 // in 256
	d.channel = d.newChannel()
	kept := d.stones[:0]
	for _, t := range d.stones {
		level := float64(d.channel.section(int(t.x)).level(float64(t.y)-float64(0.15*float64(t.width)))) / px
		height, chance := 0.4*float64(t.width), t.randomByte(channelByte)
		if level > 3 && chance < boulders {
			t.bucket, t.width = d.bucket(toFixed(max(float64(t.width), level*(3.2+float64(0.12*float64(chance))))))
			t.burial = 0
		} else if level > 1 && height > max(level, 3.5) && (height < 1.5*level || chance >= spared) {
			continue
		}
		kept = append(kept, t)
	}
	d.stones = kept
}

// drowns reports whether a stone of some height should be kept under water, because no more than its
// tip would show, as a speck.
func (c *channel) drowns(t *stone, height int) bool {
	level := c.section(int(t.x)).level(float64(t.y))
	return level > px && height < level+5*px/2
}

// wets reports whether the water or its splash could reach an area, or a stone that stands in it.
func (c *channel) wets(area image.Rectangle, widest int) bool {
	for x := area.Min.X - widest; x < area.Max.X+widest; x++ {
		s := c.section(x)
		if s.level(min(max(s.middle, float64(area.Min.Y-widest)), float64(area.Max.Y+4*widest))) > dry/2 {
			return true
		}
	}
	return false
}

func (c *channel) section(x int) *section { return &c.sections[min(max(x, 0), len(c.sections)-1)] }

// across runs from −1 at the far bank to 1 at the near one.
func (s *section) across(y float64) float64 { return float64((y - s.middle) * s.perRow) }

// profile is 1 in the middle of the channel, and 0 at the banks.
func (s *section) profile(y float64) float64 { return 1 - float64(s.across(y)*s.across(y)) }

// level is the height of the water above the ground at a row, in pixelart.HeightSteps. It is negative
// on the banks.
func (s *section) level(y float64) int { return int(s.depth * s.profile(y)) }
