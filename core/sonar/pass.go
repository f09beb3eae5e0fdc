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

	// Grid has the nearest range in its first column, and the end of the track in its first row.
	Grid raster.Grid `json:"-"`

	extent core.Box // of the scene's cells
	// A profile has a sample at the centre of each of these columns, which reach past the image's.
	firstSample, samples int
}

// NewPass resolves a scene's sonar block. It refuses a swath that misses the scene or is too large.
func NewPass(s *scene.Scene) (*Pass, error) {
	if s == nil {
		return nil, input.Errorf("there is no scene: make one with scene.Parse or scene.Resolve")
	}
	written := s.Sonar
	p := &Pass{
		Side: cmp.Or(written.Side, scene.Starboard), Range: *cmp.Or(written.Range, &[2]float64{defaultNear}),
		Pixel: *cmp.Or(written.Pixel, &s.Cell), Looks: *cmp.Or(written.Looks, new(defaultLooks)),
		extent: core.GroundOf(s.Grid(), s.Grid().Cells()),
	}
	near, starboard, beside := p.Range[0], 1.0, s.Extent.XMin-p.Range[0]
	if p.Side == scene.Port {
		starboard, beside = -1, s.Extent.XMax+near
	}
	p.Track = *cmp.Or(written.Track, &[4]float64{beside, s.Extent.YMin, beside, s.Extent.YMax})

	t := p.Track
	length := exact.Hypot(t[2]-t[0], t[3]-t[1])
	backX, backY := (t[0]-t[2])/length, (t[1]-t[3])/length
	lookX, lookY := float64(-backY*starboard), float64(backX*starboard)
	if written.Range == nil {
		for _, c := range s.Extent.Corners() {
			p.Range[1] = max(p.Range[1], float64((c[0]-t[2])*lookX)+float64((c[1]-t[3])*lookY))
		}
	}
	far := p.Range[1]
	if far <= near {
		return nil, p.misses("no part of it lies more than %g m to %s of", near, p.Side)
	}
	p.Altitude = *cmp.Or(written.Altitude, new(max(far/10, 10)))

	// An echo lands no nearer than this from ground that is below the sensor.
	cols, rows := max(math.Ceil((far-near)/p.Pixel-edgeSlack), 1), max(math.Ceil(length/p.Pixel-edgeSlack), 1)
	farthest := exact.Hypot(near/p.Pixel+cols+1, p.Altitude/p.Pixel)
	if farthest > maxProfile {
		return nil, input.Errorf("a far range of %.1f m at an altitude of %.1f m is a slant range of %.0f pixels, and the limit is %d: raise sonar.pixel_m, or lower sonar.range_m",
			far, p.Altitude, farthest, maxProfile)
	}
	if rows > maxRows {
		return nil, input.Errorf("a track of %.0f m is %.0f pixels long, and the limit is %d: raise sonar.pixel_m, or shorten sonar.track", length, rows, maxRows)
	}
	p.firstSample, p.samples = -int(near/p.Pixel)-2, int(farthest)+5
	p.Grid = raster.Grid{ // adding 0 turns −0 into 0
		X: t[2] + float64(near*lookX), Y: t[3] + float64(near*lookY), Cols: int(cols), Rows: int(rows),
		ColX: float64(lookX*p.Pixel) + 0, ColY: float64(lookY*p.Pixel) + 0, RowX: float64(backX*p.Pixel) + 0, RowY: float64(backY*p.Pixel) + 0,
	}
	if first, end := p.rowsOn(p.extent); first == end {
		return nil, p.misses("none of it lies %.6g to %.6g m to %s of", near, far, p.Side)
	}
	return p, nil
}

func (p *Pass) misses(format string, args ...any) error {
	e := p.extent
	return input.Errorf("%w: "+format+" the track %.10g; change sonar.track, side or range_m to look at the extent %.10g",
		append(append([]any{ErrMisses}, args...), p.Track, [4]float64{e.XMin, e.YMin, e.XMax, e.YMax})...)
}

// Ground is the box round the part of the scene that the pass reads, which begins beneath the track.
func (p *Pass) Ground() core.Box {
	g := p.Grid
	g.X, g.Y = g.World(float64(p.firstSample), -halo)
	g.Cols, g.Rows = p.samples, g.Rows+2*halo
	return clampBox(core.GroundOf(g, g.Cells()), p.extent)
}
