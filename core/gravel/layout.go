package gravel

import (
	"image"
	"math"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// Each purpose has its own random stream.
const (
	forRows = iota
	forPebbles
	forGrain
	forDrifts
	forMound
	forChannel
	forPuddles
	forCushions
	forRags
	forBorders
	forInsides
	forSample
)

// layout is what follows from the options: the camera, and tables of the stones' sizes.
type layout struct {
	settings
	seed, grit random.Key // of everything, and of the ground

	sinPitch, cosPitch float64
	depth              float64 // how many rows a stone spans on the screen, relative to the default pitch
	sunOnRight         bool
	steps              []sunStep
	ticks              bool // stones under 5 px are ticks, which are quick and foreshortened, and not granules

	ceilingM float64 // the size that stones approach but never reach
	widest   int     // in pixels
	rows     []row
	medians  []int32            // the storage of every row's medians
	spread   [256]fixed         // by a random byte: a stone's width over the median
	ramps    [256]pixelart.Ramp // by a random byte: a stone's rock
	buckets  []uint8            // by width in half pixels
}

// normals holds 256 equally likely values of a standard normal, by Tukey's lambda approximation.
var normals = sync.OnceValue(func() (z [256]float64) {
	for i := range z {
		p := float64((float64(i) + 0.5) / 256)
		z[i] = 4.91 * (exact.Pow(p, 0.14) - exact.Pow(1-p, 0.14))
	}
	return z
})

func (l *layout) reset(o settings) {
	k := o.kind
	w, h, scale := float64(o.Size.X), float64(o.Size.Y), max(o.PxPerMFar, o.PxPerMNear)
	// A pile has no grit to stand for fine stones, and a stone wider than heapStone would leave no room for a heap.
	heapStone := max(min(0.28*w, 0.5*h), min(0.44*min(w, h), 8), 3)
	if k == Pile {
		finest, coarsest := min(6, 0.8*heapStone)/scale, heapStone/scale
		o.HeadM, o.TailM = min(max(o.HeadM, finest), coarsest), min(max(o.TailM, finest), coarsest)
	}
	l.settings, l.seed, l.ramps = o, random.Seed(o.Seed), o.Mix.ramps()
	l.grit, l.ticks = l.seed.With(forGrain), k.recedes() && o.PxPerMFar != o.PxPerMNear && o.look.Pitch <= 50 && o.Mask == nil
	l.sinPitch, l.cosPitch = exact.SincosDeg(o.look.Pitch)
	l.sunOnRight = o.look.Sun.ShadowDirection().X > 0
	const sinDefault, upright = 0.573576436351046, 0.2 // a stone's own height keeps it from looking flat
	l.depth = (l.sinPitch + upright) / (sinDefault + upright)

	// Without a ceiling, the lognormal's tail would put a huge stone in the foreground.
	l.ceilingM = max(o.HeadM, o.TailM) * [...]float64{Bar: 1.55, Tile: 2.6, Pile: 1.4, Stream: 1.7, terrain: 2}[k]
	widest := min(l.ceilingM*scale, pixelart.MaxWidth)
	switch k {
	case Tile: // more would only be hidden by the stone's own repeats
		widest = min(widest, 2*w, 4*h)
	case Pile:
		widest = min(widest, heapStone)
	case terrain: // more would crowd out the rest of the tile's own stones
		widest = min(widest, 0.45*min(w, h))
	}
	l.ceilingM = widest / scale
	l.buckets = appendBuckets(l.buckets[:0], widest)
	l.widest = bucketWidths[l.bucketCount()-1]

	// Part of the variance of size is shared by neighbours, as drifts, and the rest is each stone's own.
	shared, own := 0.0, o.SizeSD
	if k.recedes() {
		shared, own = 0.42*o.SizeSD, 0.9075*o.SizeSD
	}
	for i, z := range normals() {
		l.spread[i] = toFixed(exact.Exp(z * own))
	}
	l.measureRows(shared)
	l.steps = l.sunSteps()
}

// medianPixels is the width of a typical stone in the foreground.
func (l *layout) medianPixels() float64 { return math.Sqrt(l.HeadM*l.TailM) * l.PxPerMNear }

// narrowest is the least width of a stone that has a sprite.
func (l *layout) narrowest() fixed {
	if l.ticks {
		return pixelart.MinWidth * one
	}
	return pixelart.MinGranule * one
}

func (l *layout) bounds() image.Rectangle { return image.Rect(0, l.Horizon, l.Size.X, l.Size.Y) }

// pixelAt rounds a point to a pixel. In a tile, a point past the edge wraps round.
func (l *layout) pixelAt(x, y fixed) image.Point {
	p := image.Pt(x.round(), y.round())
	if l.kind == Tile {
		return p.Mod(l.bounds())
	}
	return p
}

// repeats visits p or, in a tile, each of its periodic copies within an area.
func (l *layout) repeats(p image.Point, area image.Rectangle, visit func(image.Point)) {
	if l.kind != Tile {
		visit(p)
		return
	}
	first := p.Mod(image.Rectangle{area.Min, area.Min.Add(l.Size)})
	for y := first.Y; y < area.Max.Y; y += l.Size.Y {
		for x := first.X; x < area.Max.X; x += l.Size.X {
			visit(image.Pt(x, y))
		}
	}
}

func floor(v float64) int { return int(math.Floor(v)) }
