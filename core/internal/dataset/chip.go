package dataset

import (
	"fmt"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/sonarfiles"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// The splits.
const (
	train = iota
	val
)

var splitNames = [...]string{train: "train", val: "val"}

// splitOf says which split a chip is in. Validation chips are spread evenly, from the second chip on,
// so that any first part of a data set has its share of them.
func (d *dataset) splitOf(chip int) int {
	before := func(chip int) float64 { return math.Ceil(float64(float64(chip)**d.Val) - 1e-9) }
	if chip > 0 && before(chip) > before(chip-1) {
		return val
	}
	return train
}

// chipKey is the root of a chip's random numbers, which depend on its seed alone.
func chipKey(seed uint64) random.Key { return random.Seed(seed).With(math.MaxUint64 - 1) }

// sceneOf gives a chip its seed, sediment, ripples and patches. A group that is scoured in the scene's sediment
// is scoured in the chip's.
func (d *dataset) sceneOf(chip int) *scene.Scene {
	s := *d.Scene
	s.Seed += uint64(chip - d.first)
	rng := chipKey(s.Seed).With(forSediment).Stream()
	s.Sediment, s.Groups = d.Sediments[rng.Int(len(d.Sediments))], slices.Clone(s.Groups)
	for i := range s.Groups {
		if scour := &s.Groups[i].Scour; scour.Enabled && scour.Sediment == d.Scene.Sediment {
			if scour.Sediment = s.Sediment; s.Sediment.D50() == 0 {
				*scour = scene.Scour{}
			}
		}
	}
	d.drawBottom(&s)
	return &s
}

// choosePass chooses at random where a chip lies, and the pass that images it.
// Its values are rounded, to be easy to read and to retype.
func (d *dataset) choosePass(chip int, s scene.Scene, attempt int) (manifest.Chip, error) {
	const blindAttempts = 10 // after these, the ground is searched for data
	rng, split, side := chipKey(s.Seed).With(uint64(1+attempt)).Stream(), d.splitOf(chip), d.side()
	between := func(from, to float64) float64 {
		return min(max(math.Round(rng.Range(from, to)*100)/100, from), to)
	}
	area, look := d.splits[split].area, float64(rng.Int(3600))/10
	east, north := exact.SincosDeg(look)
	across := func() float64 { return float64(side * (math.Abs(east) + math.Abs(north))) }
	if room := min(area.Width(), area.Height()); side <= room && room < across() { // it fits only if it is not turned
		look = math.Mod(90*math.Round(look/90), 360)
		east, north = exact.SincosDeg(look)
	}
	x, y := area.Centre()
	slackX, slackY := float64(max(area.Width()-across(), 0)/2), float64(max(area.Height()-across(), 0)/2)
	x, y = x+rng.Range(-slackX, slackX), y+rng.Range(-slackY, slackY)
	if attempt >= blindAttempts {
		points, err := d.splits[split].withData()
		if err != nil {
			return manifest.Chip{}, err
		}
		if len(points) > 0 {
			point, inside := points[rng.Int(len(points))], area.Grow(float64(-min(side, area.Width(), area.Height())/2))
			x, y = min(max(point[0], inside.XMin), inside.XMax), min(max(point[1], inside.YMin), inside.YMax)
		}
	}

	near, half := between(d.Range.Min, max(d.Range.Max-side, d.Range.Min)), float64(side/2)
	x, y = x-float64(east*(near+half)), y-float64(north*(near+half))
	aheadX, aheadY := float64(-north*half), float64(east*half)
	flips := dice{chipKey(s.Seed).With(forFlip).Stream()}
	flipped := flips.chance(0.5) && d.Flip
	if s.Sonar.Side == scene.Both { // the chip is cut from either half of a two-sided strip
		s.Sonar.Side = oneOf(&flips, scene.Port, scene.Starboard)
		flipped = flipped != (s.Sonar.Side == scene.Port)
	}
	if s.Sonar.Side == scene.Port {
		aheadX, aheadY = -aheadX, -aheadY
	}
	s.Sonar.Track, s.Sonar.Range = &[4]float64{x - aheadX, y - aheadY, x + aheadX, y + aheadY}, &[2]float64{near, near + side}
	s.Sonar.Altitude = new(between(d.Altitude.Min, d.Altitude.Max))
	drawSensor(chipKey(s.Seed), &s.Sonar, d.pixel(), exact.Hypot(near+side, *s.Sonar.Altitude))
	pass, err := sonar.NewPass(&s)
	if err != nil {
		return manifest.Chip{}, err
	}
	if flipped {
		pass = pass.Mirrored()
	}
	bottom := (&scene.Scene{Bed: s.Bed, Patches: s.Patches}).Spec().Bottom
	return manifest.Chip{
		ID: chip + 1, FileName: chipName(chip) + ".png", Width: pass.Grid.Cols, Height: pass.Grid.Rows, Split: splitNames[split],
		Seed: s.Seed, Sediment: s.Sediment.String(), Look: look, Pass: *pass, Transform: sonarfiles.Transform(pass),
		Flipped: flipped, Ripples: bottom.Bed.Ripples, Patches: bottom.Patches,
	}, nil
}

func chipName(chip int) string { return fmt.Sprintf("%06d", chip) }
