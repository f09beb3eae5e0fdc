package survey

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

// How far a length in the scene may be from the length on the ground.
const (
	// scaleTolerance holds over a scene whose file is rescaled. A map is rescaled if it is out by more.
	scaleTolerance = 0.005
	// mapTolerance holds for a map that is taken at its word. It leaves the equal-area grids of the
	// United States and Europe as they are.
	mapTolerance = 0.02
)

// ownSystem decides what a file's x and y are: by its CRS, or else by the scene's, which is the
// label, or else by what it calls them.
func (s *Survey) ownSystem(header rasterfile.Header, label crs.System) (crs.System, error) {
	own, axes := crs.Read(header.CRS), header.Axes
	box := core.GroundOf(header.Grid, header.Grid.Cells())
	// Tables often head an easting with "lon".
	axes.Degrees = axes.Degrees && (max(-box.YMin, box.YMax) <= 91 || !own.CRS.Defined() && !label.CRS.Defined())
	switch {
	case own.CRS.Defined():
	case label.CRS.Defined() && axesFit(axes, &label):
		own = label
	case axes.Degrees:
		own = crs.FromCode(4326)
		s.note("its x and y are longitude and latitude, taken to be on WGS 84; the scene's crs can name another datum")
	case axes.Metres != 0 && axes.Metres != 1:
		own, _ = crs.FromWKT(fmt.Sprintf(`LOCAL_CS["local",UNIT["unit",%v]]`, axes.Metres))
	case axes.Metres == 0 && looksLikeDegrees(header.Grid):
		return own, input.Errorf("it names no CRS, and its coordinates look like degrees: add `crs: EPSG:4326` to the scene, or a CRS in metres if they are metres")
	}
	own.CRS.Vertical = cmp.Or(header.CRS.Vertical, own.CRS.Vertical, label.CRS.Vertical)
	switch {
	case !(own.Unit > 0):
		return own, input.Errorf("its CRS is not a map, or does not give the unit of x and y: export it again in a projected CRS")
	case header.CRS.Defined() && !axesFit(axes, &own):
		return own, input.Errorf("its x and y are named with another unit than its CRS has, which is in %v: correct the one or the other", own.CRS.Unit)
	case own.Geographic && max(-box.YMin, box.YMax)*own.Unit > 90+max(1, math.Abs(header.Grid.RowY)*own.Unit):
		return own, input.Errorf("its CRS is in degrees, but its y runs from %g to %g: correct the CRS, or put longitude before latitude", box.YMin, box.YMax)
	}
	return own, nil
}

// axesFit reports whether a system has the unit that a file states for x and y, if it does. Either
// foot passes for the other.
func axesFit(axes rasterfile.Axes, system *crs.System) bool {
	if axes.Degrees {
		return system.Geographic
	}
	return axes.Metres == 0 || !system.Geographic && math.Abs(axes.Metres/system.Unit-1) < 1e-5
}

// looksLikeDegrees is true of a grid within the globe whose cells are minutes or seconds of arc, or
// are small while it lies away from the origin. A local grid in metres starts near its origin.
func looksLikeDegrees(g raster.Grid) bool {
	const coarsest = 0.25
	box, cell := core.GroundOf(g, g.Cells()), math.Abs(g.ColX)+math.Abs(g.ColY)
	x, y := box.Centre()
	isWhole := func(v float64) bool { return math.Abs(math.Round(v)/v-1) < 1e-5 }
	sexagesimal := isWhole(float64(3600*cell)) && !isWhole(float64(1000*cell)) && !isWhole(float64(1024*cell))
	return cell <= coarsest && math.Abs(x) <= 360 && math.Abs(y) <= 90 &&
		(sexagesimal || max(math.Abs(x), math.Abs(y)) > max(1, box.Width(), box.Height()))
}

// takeLabel gives the scene's code to a file that has none, and refuses a file in another CRS.
func (s *Survey) takeLabel(ctx context.Context, label crs.System) error {
	own, isLocal := &s.system.CRS, s.system.Conversion.Method == "" && !s.system.Geographic
	agrees := label.CRS.Defined() && (s.system.Agrees(&label) || isLocal && axesFit(rasterfile.Axes{Metres: s.system.Unit}, &label))
	switch {
	case !label.CRS.Defined() || own.EPSG == label.CRS.EPSG:
	case !agrees && isLocal:
		return input.Errorf("its x and y are in %v, and the scene's crs, %v, is in %v: remove or correct crs", own.Unit, label.CRS, label.CRS.Unit)
	case !agrees:
		return s.reproject(ctx, fmt.Sprintf("a file in %s as if it were in the scene's crs, %v (a scene without crs takes the file's)",
			cmp.Or(own.String(), "another CRS"), label.CRS), "", s.targetOption(label.CRS.EPSG))
	case crs.HasDatumShift(*own):
		own.EPSG = label.CRS.EPSG
	default:
		label.CRS.Vertical = own.Vertical
		s.system = label
	}
	return nil
}

// newTransform takes a map in metres at its word if it can. It measures any other file from its
// south-west corner, with the scales at its centre.
func newTransform(g raster.Grid, system *crs.System) (geo.Transform, error) {
	box := core.GroundOf(g, g.Cells())
	alongX, alongY := system.Unit, system.Unit
	if system.Distortion() == crs.AlongAxes {
		x, y := box.Centre()
		const shortest = 1e-3 // of a unit on the ground, to one on the equator
		if alongX, alongY = system.Ground(x, y); !(min(alongX, alongY) > shortest*system.Unit && max(alongX, alongY) < math.Inf(1)) {
			return geo.Transform{}, input.Errorf("its centre, at %g, %g, is off the map of its CRS: correct the CRS", x, y)
		}
		if !system.Geographic && system.CRS.Unit != geo.WebMercator && max(math.Abs(alongX/system.Unit-1), math.Abs(alongY/system.Unit-1)) <= scaleTolerance {
			alongX, alongY = system.Unit, system.Unit
		}
	}
	if alongX == 1 && alongY == 1 {
		return geo.Identity(), nil
	}
	return geo.Transform{X: box.XMin, Y: box.YMin, XPerMetre: 1 / alongX, YPerMetre: 1 / alongY}, nil
}

// checkScale refuses an extent over which one scale per axis will not do. The maps that cannot be
// rescaled are made to keep areas or to cover a continent, so they are judged at the extent's centre,
// with a note on its edges.
func (s *Survey) checkScale(ctx context.Context, extent core.Box) (notes []string, err error) {
	spread, tolerance := s.scaleSpread(extent), scaleTolerance
	if s.system.Distortion() == crs.Oblique {
		if !(spread <= mapTolerance) {
			notes = []string{fmt.Sprintf("towards the edges of the extent, its map stretches lengths by over %g%%", 100*mapTolerance)}
		}
		x, y := extent.Centre()
		spread, tolerance = s.scaleSpread(core.Box{XMin: x, YMin: y, XMax: x, YMax: y}), mapTolerance
	} else if s.ToCRS == geo.Identity() {
		tolerance = 2 * scaleTolerance // its centre may be out by as much already
	}
	what := fmt.Sprintf("coordinates whose length on the ground is out by over %g%% (here %.2g%%)", 100*tolerance, 100*spread)
	switch {
	case spread <= tolerance:
		return notes, nil
	case math.IsNaN(spread):
		what = fmt.Sprintf("a map whose scale it does not know (%s)", cmp.Or(s.system.Conversion.Method, "beyond the pole"))
	}
	return nil, s.reprojectLocally(ctx, what, extent)
}

// scaleSpread is how far the ground length of a metre of the scene differs, over a box and from 1.
func (s *Survey) scaleSpread(box core.Box) float64 {
	low, high := [2]float64{1, 1}, [2]float64{1, 1}
	middleX, middleY := box.Centre()
	for _, x := range []float64{box.XMin, middleX, box.XMax} {
		for _, y := range []float64{box.YMin, middleY, box.YMax} {
			alongX, alongY := s.system.Ground(s.ToCRS.Point(x, y))
			for axis, ratio := range [2]float64{alongX * s.ToCRS.XPerMetre, alongY * s.ToCRS.YPerMetre} {
				low[axis], high[axis] = min(low[axis], ratio), max(high[axis], ratio)
			}
		}
	}
	return max(high[0]-low[0], high[1]-low[1])
}
