package dataset

import (
	"cmp"
	"math"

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
	const widestBeam = 6 // pixels: a surveyor would choose larger ones for a wider beam
	d := &dice{key.With(forSensor).Stream()}
	s.Sensor = cmp.Or(s.Sensor, oneOf(d, scene.SAS, scene.SideScan))
	s.Resolution = cmp.Or(s.Resolution, new(rounded(pixel*d.scaled(1.15, 2.1))))
	s.Texture = cmp.Or(s.Texture, new(d.scaled(0.7, 1.4)))
	looks, shadow := oneOf(d, 1, 1, 1, 2, 2, 3, 4), d.between(-20, -7)
	if s.Sensor == scene.SideScan {
		looks, shadow = oneOf(d, 1, 2, 2, 3, 3, 4), d.between(-30, -9)
		most := min(max(widestBeam*pixel/slant*(180/math.Pi), 0.03), 0.75)
		s.Beam = cmp.Or(s.Beam, new(d.scaled(most/3, most)))
	}
	s.Looks, s.ShadowDB = cmp.Or(s.Looks, &looks), cmp.Or(s.ShadowDB, &shadow)
}

// drawBottom gives a scene ripples and patches, unless it has its own.
func (d *dataset) drawBottom(s *scene.Scene) {
	dice, pixel := &dice{chipKey(s.Seed).With(forBottom).Stream()}, d.pixel()
	// One sea makes all the ripples of a chip, and those too short for the pixels are lost in the texture.
	heading, wavelength := dice.between(0, 180), dice.scaled(0.35, 2)
	ripples := func(length float64) scene.Ripples {
		r := scene.Ripples{Wavelength: rounded(length), Heading: rounded(heading + dice.Range(-12, 12)), Irregularity: dice.between(0.35, 1)}
		if r.Height = rounded(r.Wavelength * dice.scaled(0.022, 0.13)); r.Wavelength < 6*pixel {
			return scene.Ripples{}
		}
		return r
	}
	ownGround := d.OwnBed != nil && s.Bed.File == "" // which stands in for the main bottom's ripples too
	if dice.chance(0.25) && !d.ownRipples && !ownGround {
		s.Bed.Ripples = ripples(float64(wavelength * dice.Range(0.6, 1)))
	}
	if s.Patches != nil {
		return
	}
	s.Patches = []scene.Patch{}
	for bare, n := 0.95, oneOf(dice, 0, 1, 1, 1, 2, 2); n > 0; n-- {
		p := scene.Patch{Share: rounded(bare * dice.Range(0.1, 0.8)), Scale: max(rounded(d.side()*dice.scaled(0.15, 1.5)), 0.1)}
		// Ripples lie in sand that is coarser than what is round it.
		switch kind := dice.Float(); {
		case kind < 0.45 && d.ownRipples:
			p.Sediment, p.Ripples = nearSediment(dice, s.Sediment, 0, 5), s.Bed.Ripples
		case kind < 0.45:
			p.Sediment, p.Ripples = nearSediment(dice, s.Sediment, 0, 5), ripples(float64(wavelength*dice.Range(0.85, 1.2)))
		case kind < 0.75:
			p.Sediment, p.Roughness = nearSediment(dice, s.Sediment, 0, 6), dice.scaled(0.003, 0.025)
		default:
			p.Sediment = nearSediment(dice, s.Sediment, -7, 6)
		}
		s.Patches, bare = append(s.Patches, p), bare-p.Share
	}
}

// nearSediment draws a sediment that is from low to high dB brighter than another.
func nearSediment(d *dice, other scene.Sediment, low, high float64) scene.Sediment {
	var near []scene.Sediment
	for _, s := range scene.Sediments() {
		if brighter := s.BackscatterDB() - other.BackscatterDB(); low <= brighter && brighter <= high {
			near = append(near, s)
		}
	}
	return oneOf(d, near...)
}
