package view

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/render"
	"github.com/clast-rocks/clast/internal/space"
)

// The paints are these two, and then some shades of each lithology. Their values were chosen by eye.
const (
	bedPaint = iota
	sidePaint
	firstRockPaint

	shades = 32
)

func paints(colours []uint32) []render.Paint {
	all := []render.Paint{
		bedPaint:  {Colour: space.Vec{X: 0.285, Y: 0.25, Z: 0.19}, Mottle: 0.08, Speckle: 0.3},
		sidePaint: {Colour: space.Vec{X: 0.15, Y: 0.135, Z: 0.105}, Mottle: 0.08, Speckle: 0.3},
	}
	draws := random.Seed(0).Stream()
	for _, colour := range colours {
		light := func(shift int) float64 { c := float64(colour>>shift&0xff) / 255; return float64(c * c) }
		own := space.Vec{X: light(0), Y: light(8), Z: light(16)}
		own = own.Scale(0.58 / math.Sqrt(own.Y)) // or basalt would be too dark to show its shape, and carbonate too bright
		grey := space.Vec{X: own.Y, Y: own.Y, Z: own.Y}
		for range shades {
			c, warmth := own.Add(grey.Sub(own).Scale(draws.Range(0.25, 0.7))), draws.Range(-0.02, 0.11)
			c.X, c.Z = c.X*(1+warmth), c.Z*(1-warmth)
			all = append(all, render.Paint{Colour: c.Scale(draws.Range(0.55, 1.15)), Mottle: 0.17, Speckle: 0.26})
		}
	}
	return all
}

func rockPaint(id uint32, l core.Lithology) uint8 {
	return firstRockPaint + uint8(l)*shades + uint8(random.Seed(uint64(id))%shades)
}
