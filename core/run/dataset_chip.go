package run

import (
	"fmt"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// Chip is one image of a data set, with the values that were drawn for it.
type Chip struct {
	ID       int    `json:"id"`
	FileName string `json:"file_name"` // in its split's folder of images
	Width    int    `json:"width"`
	Height   int    `json:"height"`

	Split    string `json:"split"`
	Labels   int    `json:"labels"`
	Seed     uint64 `json:"seed"`
	Sediment string `json:"sediment_type"`
	// Look is the heading that the sonar looks along, toward the right of the image.
	Look float64 `json:"look_deg"`
	sonar.Pass
	// Transform is as in a [SonarManifest].
	Transform [6]float64 `json:"transform"`
}

// The splits.
const (
	train = iota
	val
)

var splitNames = [...]string{train: "train", val: "val"}

// splitOf spreads the validation chips evenly from the second on, whatever the count.
func (d *dataset) splitOf(chip int) int {
	before := func(chip int) float64 { return math.Ceil(float64(float64(chip)**d.Val) - 1e-9) }
	if chip > 0 && before(chip) > before(chip-1) {
		return val
	}
	return train
}

// chipKey is the root of a chip's draws, which depend on its seed alone.
func chipKey(seed uint64) random.Key { return random.Seed(seed).With(math.MaxUint64 - 1) }

// sceneOf gives a chip its seed and sediment. Scour in the scene's own sediment follows the chip's.
func (d *dataset) sceneOf(chip int) *scene.Scene {
	s := *d.Scene
	s.Seed += uint64(chip - d.first)
	draws := chipKey(s.Seed).With(0).Stream()
	s.Sediment, s.Groups = d.Sediments[draws.Int(len(d.Sediments))], slices.Clone(s.Groups)
	for i := range s.Groups {
		if scour := &s.Groups[i].Scour; scour.Enabled && scour.Sediment == d.Scene.Sediment {
			if scour.Sediment = s.Sediment; s.Sediment.D50() == 0 {
				*scour = scene.Scour{}
			}
		}
	}
	return &s
}

// aim draws a pass for a chip of a scene. Its values are rounded, to be easy to read and to retype.
func (d *dataset) aim(chip int, s scene.Scene, attempt int) (Chip, error) {
	const blindAttempts = 10 // after these, the ground is searched for data
	draws, split, side := chipKey(s.Seed).With(uint64(1+attempt)).Stream(), d.splitOf(chip), d.side()
	draw := func(from, to float64) float64 {
		return min(max(math.Round(draws.Range(from, to)*100)/100, from), to)
	}
	area, look := d.splits[split].area, float64(draws.Int(3600))/10
	east, north := exact.SincosDeg(look)
	across := func() float64 { return float64(side * (math.Abs(east) + math.Abs(north))) }
	if room := min(area.Width(), area.Height()); side <= room && room < across() { // it fits only square on
		look = math.Mod(90*math.Round(look/90), 360)
		east, north = exact.SincosDeg(look)
	}
	x, y := area.Centre()
	playX, playY := float64(max(area.Width()-across(), 0)/2), float64(max(area.Height()-across(), 0)/2)
	x, y = x+draws.Range(-playX, playX), y+draws.Range(-playY, playY)
	if attempt >= blindAttempts {
		places, err := d.splits[split].withData()
		if err != nil {
			return Chip{}, err
		}
		if len(places) > 0 {
			place, inside := places[draws.Int(len(places))], area.Grow(float64(-min(side, area.Width(), area.Height())/2))
			x, y = min(max(place[0], inside.XMin), inside.XMax), min(max(place[1], inside.YMin), inside.YMax)
		}
	}

	near, half := draw(d.Range.Min, max(d.Range.Max-side, d.Range.Min)), float64(side/2)
	x, y = x-float64(east*(near+half)), y-float64(north*(near+half))
	aheadX, aheadY := float64(-north*half), float64(east*half)
	if s.Sonar.Side == scene.Port {
		aheadX, aheadY = -aheadX, -aheadY
	}
	s.Sonar.Track, s.Sonar.Range = &[4]float64{x - aheadX, y - aheadY, x + aheadX, y + aheadY}, &[2]float64{near, near + side}
	s.Sonar.Altitude = new(draw(d.Altitude.Min, d.Altitude.Max))
	pass, err := sonar.NewPass(&s)
	if err != nil {
		return Chip{}, err
	}
	return Chip{
		ID: chip + 1, FileName: chipName(chip) + ".png", Width: pass.Grid.Cols, Height: pass.Grid.Rows, Split: splitNames[split],
		Seed: s.Seed, Sediment: s.Sediment.String(), Look: look, Pass: *pass, Transform: transformOf(pass),
	}, nil
}

func chipName(chip int) string { return fmt.Sprintf("%06d", chip) }
