package dataset

import (
	"cmp"
	"math"

	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// What a scene leaves unsaid is drawn for each chip. docs/sonar.md lists the ranges.

// Purposes of a chip's draws. Its attempts at a pass take the numbers from 1 up.
const (
	forSediment = 0
	forSensor   = 1<<32 + iota
	forBottom
	forFlip
)

// dice draws values that are rounded to three digits, to be easy to read and to retype.
type dice struct{ random.Stream }

func rounded(v float64) float64 {
	if v == 0 {
		return 0
	}
	steps := math.Round(exact.Pow(10, 2-math.Floor(exact.Log(math.Abs(v))/math.Ln10)))
	return math.Round(v*max(steps, 1)) / max(steps, 1)
}

func (d *dice) between(low, high float64) float64 { return rounded(d.Range(low, high)) }

// scaled is uniform in its logarithm.
func (d *dice) scaled(low, high float64) float64 {
	return rounded(low * exact.Pow(high/low, d.Float()))
}

func (d *dice) chance(p float64) bool { return d.Float() < p }

func oneOf[T any](d *dice, values ...T) T { return values[d.Int(len(values))] }

// drawSensor fills in a sonar block, for a chip that reaches out to some slant range.
func drawSensor(key random.Key, s *scene.Sonar, pixel, slant float64) {
	const widestBeam = 4 // pixels: a surveyor would choose larger ones for a wider beam
	d := &dice{key.With(forSensor).Stream()}
	s.Sensor = cmp.Or(s.Sensor, oneOf(d, scene.SAS, scene.SideScan))
	s.Resolution = cmp.Or(s.Resolution, new(rounded(pixel*d.scaled(1, 1.8))))
	s.Texture = cmp.Or(s.Texture, new(d.scaled(0.6, 1.45)))
	looks, shadow := oneOf(d, 1, 1, 1, 2, 2, 3, 4), d.between(-23, -8)
	if s.Sensor == scene.SideScan {
		looks, shadow = oneOf(d, 1, 1, 2, 2, 2, 3, 5), d.between(-33, -9)
		most := min(max(widestBeam*pixel/slant*(180/math.Pi), 0.03), 0.75)
		s.Beam = cmp.Or(s.Beam, new(d.scaled(max(most/5, limits.Beam.Min), most)))
	}
	s.Looks, s.ShadowDB = cmp.Or(s.Looks, &looks), cmp.Or(s.ShadowDB, &shadow)
	// Every survey has its own brightness and contrast.
	span, belowBed := d.scaled(30, 48), d.Range(0.38, 0.6)
	s.GreyDB = cmp.Or(s.GreyDB, &[2]float64{rounded(-span * belowBed), rounded(span * (1 - belowBed))})
}

// bottomDraws draws the seabed of one chip. What a sonar sees of it depends on its size in pixels.
type bottomDraws struct {
	*dice
	main        scene.Sediment
	pixel, side float64
	highest     float64 // that the ripples may stand, and the lumps, so that the sensor clears them

	// One sea makes all the ripples of a chip.
	heading, wavelength float64
}

// drawBottom gives a scene ripples and patches, unless it has its own.
func (d *dataset) drawBottom(s *scene.Scene) {
	b := bottomDraws{dice: &dice{chipKey(s.Seed).With(forBottom).Stream()}, main: s.Sediment, pixel: d.pixel(), side: d.side(), highest: d.Altitude.Min / 10}
	b.heading, b.wavelength = b.between(0, 180), b.scaled(max(0.15, 7*b.pixel), max(min(2, b.side/4), 0.15, 14*b.pixel))
	ownGround := d.OwnBed != nil && s.Bed.File == "" // which stands in for the main bottom's ripples too
	if b.chance(0.25) && !d.ownRipples && !ownGround {
		s.Bed.Ripples = b.ripples(0.75, 1)
	}
	if s.Patches != nil {
		return
	}
	s.Patches = []scene.Patch{}
	for bare, n := 0.98, oneOf(b.dice, 0, 1, 1, 1, 2, 2, 2, 3); n > 0; n-- {
		p := b.patch()
		if d.ownRipples && p.Ripples.Height > 0 {
			p.Ripples = s.Bed.Ripples
		}
		p.Share = rounded(p.Share * bare)
		s.Patches, bare = append(s.Patches, p), bare-p.Share
	}
}

// ripples are from low to high times the chip's wavelength. Long ones are less steep, as megaripples are.
func (b *bottomDraws) ripples(low, high float64) scene.Ripples {
	length := rounded(b.wavelength * b.Range(low, high))
	steepest := min(0.18*length, 0.18*math.Sqrt(length), b.highest)
	return scene.Ripples{
		Wavelength: length, Height: rounded(steepest * b.scaled(0.17, 1)), Heading: rounded(b.heading + b.Range(-12, 12)), Irregularity: b.between(0.5, 0.95),
	}
}

// patch has its share of the ground that is still bare.
func (b *bottomDraws) patch() scene.Patch {
	p := scene.Patch{Share: b.Range(0.1, 0.85), Scale: b.side * b.scaled(0.15, 1.5)}
	switch kind := b.Float(); {
	case kind < 0.35: // ripples, which lie in coarser sand than is round them
		p.Sediment, p.Ripples = b.nearSediment(0, 4), b.ripples(0.85, 1.2)
		b.roughen(&p, b.scaled(25, 150), b.scaled(0.003, 0.015))
	case kind < 0.6: // lumps: gravel, shell, burrows or weed
		p.Sediment = b.nearSediment(-4, 5)
		b.roughen(&p, b.scaled(4.1, 20), b.scaled(0.012, 0.075))
	case kind < 0.8: // hummocks of another sediment
		p.Sediment = b.nearSediment(-7, 5)
		b.roughen(&p, b.scaled(20, 160), b.scaled(0.004, 0.018))
	default: // blotches, about as large as rocks and their shadows
		p.Sediment, p.Share, p.Scale = b.nearSediment(-7, 6), b.scaled(0.03, 0.4), b.pixel*b.scaled(12, 80)
		b.roughen(&p, b.scaled(4.1, 12), b.scaled(0.005, 0.04))
	}
	p.Scale = min(max(rounded(p.Scale), limits.PatchScale.Min), limits.PatchScale.Max)
	return p
}

// roughen takes the width of the lumps in pixels, and their σ as a share of that.
func (b *bottomDraws) roughen(p *scene.Patch, width, steepness float64) {
	p.RoughnessScale = min(rounded(width*b.pixel), limits.RoughnessScale.Max)
	p.Roughness = rounded(min(p.RoughnessScale*steepness, b.highest/4, 0.25))
}

// nearSediment draws a sediment that is from low to high dB brighter than the main one.
func (b *bottomDraws) nearSediment(low, high float64) scene.Sediment {
	var near []scene.Sediment
	for _, s := range scene.Sediments() {
		if brighter := s.BackscatterDB() - b.main.BackscatterDB(); low <= brighter && brighter <= high {
			near = append(near, s)
		}
	}
	return oneOf(b.dice, near...)
}
