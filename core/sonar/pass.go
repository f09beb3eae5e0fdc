package sonar

import (
	"cmp"
	"errors"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
)

// The limits of docs/limits.md. A profile is held whole, so its length bounds a worker's memory.
const (
	maxProfile = 200_000
	maxRows    = 1 << 24
)

const (
	defaultNear  = 20
	defaultLooks = 2
	// edgeSlack, in pixels, keeps rounding from adding a row or a column.
	edgeSlack = 1e-4
)

// These are the causes of a pass that cannot be drawn, for [errors.Is].
var (
	ErrMisses  = errors.New("the sonar's swath misses the scene")
	ErrTerrain = errors.New("terrain rises above the sensor")
)

// Pass is a scene's sonar block with every default filled in.
type Pass struct {
	Track    [4]float64 `json:"track"`
	Side     scene.Side `json:"side"`
	Altitude float64    `json:"altitude_m"`
	Range    [2]float64 `json:"range_m"`
	Pixel    float64    `json:"pixel_m"`
	Looks    int        `json:"looks"`

	// These are zero in a pass that release 0.1.0 stored.
	Sensor     scene.Sensor `json:"sensor,omitzero"`
	Resolution float64      `json:"resolution_m,omitzero"`
	Beam       float64      `json:"beam_deg,omitzero"` // of a side-scan
	Texture    float64      `json:"texture"`
	ShadowDB   float64      `json:"shadow_db,omitzero"`
	GreyDB     [2]float64   `json:"grey_db,omitzero"`

	// Grid has the end of the track in its first row. Range grows to the right, except in a mirrored
	// pass and in the left half of one that looks to both sides.
	Grid raster.Grid `json:"-"`

	extent   core.Box // of the scene's cells
	mirrored bool
	// outward is the grid of one side, the starboard if there are two. Its first column is firstRange
	// pixels from the track, and its first blind columns are nearer than Range.
	outward    raster.Grid
	firstRange float64
	blind      int
	// A pixel has fineness × fineness samples of the ground. A profile has those from the column
	// firstSample on, and reaches past the image at both ends.
	fineness, firstSample, samples int
}

// NewPass resolves a scene's sonar block. It refuses a swath that misses the scene or is too large.
func NewPass(s *scene.Scene) (*Pass, error) {
	if s == nil {
		return nil, input.Errorf("there is no scene: make one with scene.Parse or scene.Resolve")
	}
	written := s.Sonar
	p := &Pass{
		Side: cmp.Or(written.Side, scene.Starboard), Pixel: *cmp.Or(written.Pixel, &s.Cell), Looks: *cmp.Or(written.Looks, new(defaultLooks)),
		extent: core.GroundOf(s.Grid(), s.Grid().Cells()),
	}
	p.placeTrack(s)
	near, far := p.Range[0], p.Range[1]
	if far <= near {
		return nil, p.misses("no part of it lies more than %g m %s", near, p.looking())
	}
	p.Altitude = *cmp.Or(written.Altitude, new(max(far/10, 10)))
	p.chooseSensor(&written)
	if err := p.layOut(); err != nil {
		return nil, err
	}
	if err := p.checkSensor(); err != nil {
		return nil, err
	}
	p.chooseSamples(s)
	for _, side := range p.swaths() {
		if first, end := side.rowsOn(p.extent); first < end {
			return p, nil
		}
	}
	return nil, p.misses("none of it lies %.6g to %.6g m %s", near, far, p.looking())
}

// placeTrack fills in the track and the range, so that by default they take in the whole extent.
func (p *Pass) placeTrack(s *scene.Scene) {
	p.Range = *cmp.Or(s.Sonar.Range, &[2]float64{defaultNear})
	x := s.Extent.XMin - p.Range[0]
	switch p.Side {
	case scene.Port:
		x = s.Extent.XMax + p.Range[0]
	case scene.Both:
		x, _ = s.Extent.Centre()
		p.Range = *cmp.Or(s.Sonar.Range, &[2]float64{})
	case scene.Starboard:
	}
	p.Track = *cmp.Or(s.Sonar.Track, &[4]float64{x, s.Extent.YMin, x, s.Extent.YMax})
	if s.Sonar.Range != nil {
		return
	}
	_, look := p.directions()
	for _, c := range s.Extent.Corners() {
		out := float64((c[0]-p.Track[2])*look[0]) + float64((c[1]-p.Track[3])*look[1])
		if p.Side == scene.Both {
			out = math.Abs(out)
		}
		p.Range[1] = max(p.Range[1], out)
	}
}

func (p *Pass) length() float64 { return exact.Hypot(p.Track[2]-p.Track[0], p.Track[3]-p.Track[1]) }

// directions are the unit vectors back along the track, and out from it.
func (p *Pass) directions() (back, look [2]float64) {
	back = [2]float64{(p.Track[0] - p.Track[2]) / p.length(), (p.Track[1] - p.Track[3]) / p.length()}
	if p.Side == scene.Port {
		return back, [2]float64{back[1], -back[0]}
	}
	return back, [2]float64{-back[1], back[0]}
}

// layOut makes the grids. Two sides meet under the track, so that one transform places them both.
func (p *Pass) layOut() error {
	near, far := p.Range[0], p.Range[1]
	if p.Side == scene.Both {
		near, p.blind = 0, int(math.Round(near/p.Pixel))
	}
	p.firstRange = near / p.Pixel
	cols, rows := max(math.Ceil((far-near)/p.Pixel-edgeSlack), 1), max(math.Ceil(p.length()/p.Pixel-edgeSlack), 1)
	if farthest := p.slant(p.firstRange + cols + 1); farthest > maxProfile {
		return input.Errorf("a far range of %.1f m at an altitude of %.1f m is a slant range of %.0f pixels, and the limit is %d: raise sonar.pixel_m, or lower sonar.range_m",
			far, p.Altitude, farthest, maxProfile)
	}
	if rows > maxRows {
		return input.Errorf("a track of %.0f m is %.0f pixels long, and the limit is %d: raise sonar.pixel_m, or shorten sonar.track", p.length(), rows, maxRows)
	}
	back, look := p.directions()
	p.outward = raster.Grid{ // adding 0 turns −0 into 0
		X: p.Track[2] + float64(near*look[0]), Y: p.Track[3] + float64(near*look[1]), Cols: int(cols), Rows: int(rows),
		ColX: float64(look[0]*p.Pixel) + 0, ColY: float64(look[1]*p.Pixel) + 0, RowX: float64(back[0]*p.Pixel) + 0, RowY: float64(back[1]*p.Pixel) + 0,
	}
	if p.Grid = p.outward; p.Side == scene.Both {
		p.Grid.X, p.Grid.Y = p.outward.World(-cols, 0)
		p.Grid.Cols *= 2
	}
	return nil
}

// slant is the distance from the sensor to a point of the datum. Both ranges are in pixels.
func (p *Pass) slant(ground float64) float64 { return exact.Hypot(ground, p.Altitude/p.Pixel) }

// rangeAt is the ground range of the centre of a side's column, in pixels.
func (p *Pass) rangeAt(col int) float64 { return p.firstRange + (float64(col) + 0.5) }

// chooseSamples divides pixels until they resolve the scene's ripples and rocks, as far as a profile has room.
func (p *Pass) chooseSamples(s *scene.Scene) {
	const perWavelength, perLump, perRock, finestForRocks, most = 5, 4, 4, 0.0625, 16
	step := p.Pixel
	for _, bottom := range append([]scene.Patch{{Ripples: s.Bed.Ripples}}, s.Patches...) {
		if bottom.Ripples.Height > 0 {
			step = min(step, bottom.Ripples.Wavelength/perWavelength)
		}
		if bottom.Roughness > 0 {
			step = min(step, bottom.RoughnessScale/perLump)
		}
	}
	for i := range s.Groups {
		step = min(step, max(s.Groups[i].DMin/perRock, finestForRocks))
	}
	// An echo lands no nearer than its own range from ground that is below the sensor.
	margin := p.across().radius + 2
	before, farthest := int(p.firstRange)+margin, p.slant(p.firstRange+float64(p.outward.Cols+margin))
	p.fineness = int(max(min(math.Ceil(p.Pixel/step-edgeSlack), most, maxProfile/farthest), 1))
	p.firstSample, p.samples = -before*p.fineness, (int(farthest)+margin+3)*p.fineness
}

// SamplesPerPixel is the number of samples of the ground that each pixel averages.
func (p *Pass) SamplesPerPixel() int { return p.fineness * p.fineness }

// Mirrored gives the same pass with its image flipped from left to right.
func (p *Pass) Mirrored() *Pass {
	m, g := *p, p.Grid
	m.Grid.X, m.Grid.Y = g.World(float64(g.Cols), 0)
	m.Grid.ColX, m.Grid.ColY, m.mirrored = 0-g.ColX, 0-g.ColY, !p.mirrored
	return &m
}

func (p *Pass) looking() string {
	if p.Side == scene.Both {
		return "to either side of"
	}
	return "to " + p.Side.String() + " of"
}

func (p *Pass) misses(format string, args ...any) error {
	return input.Errorf("%w: "+format+" the track %.10g; change sonar.track, side or range_m to look at the extent %.10g",
		append(append([]any{ErrMisses}, args...), p.Track, p.extent.Edges())...)
}

// Ground is the box round the part of the scene that the pass reads, which begins beneath the track.
func (p *Pass) Ground() core.Box {
	var boxes [2]core.Box
	sides, halo := p.swaths(), float64(p.halo()*p.fineness+reliefHalo)
	for i, side := range sides {
		g := side.fine
		g.X, g.Y = g.World(float64(p.firstSample), -halo)
		g.Cols, g.Rows = p.samples, g.Rows+2*int(halo)
		boxes[i] = core.GroundOf(g, g.Cells())
	}
	return clampBox(boxes[0].Union(boxes[len(sides)-1]), p.extent)
}
