package scene

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/table"
)

const wgs84 = "EPSG:4326"

// listCoordinates is what a rock list says of its x and y. The zero value serves the rocks of `at`.
type listCoordinates struct {
	list *rockList
	x, y table.Column
}

// toSceneMetres moves listed rocks from the coordinates that they were written in. Those are the
// scene's metres or, on a bed in degrees, feet or Mercator, may be the bed's own.
func (s *Scene) toSceneMetres(b block, rocks []Listed, stated listCoordinates, survey *bedFile) {
	list, unit := stated.list, stated.x.Unit
	if len(rocks) == 0 || survey == nil && s.Bed.File != "" || list != nil && list.isOwnTable() && unit == (table.Unit{}) {
		return
	}
	hasOwnCRS, bedInDegrees := survey.hasOwnCoordinates(), survey.isInDegrees()
	inBedsCRS := false
	switch {
	case unit == table.Degree, list != nil && list.crs == wgs84:
		if inBedsCRS = bedInDegrees; !inBedsCRS {
			b.fail("", "%s gives longitude and latitude, %s", list.path, s.reprojection(stated, wgs84))
		}
	case list != nil && list.crs != "":
		if inBedsCRS = hasOwnCRS; s.CRS != "" && list.crs != s.CRS {
			b.fail("", "%s is in %s, %s", list.path, shorten(list.crs), s.reprojection(stated, list.crs))
		} else if crs, err := geo.ParseCRS(list.crs); !hasOwnCRS && (err != nil || crs.Unit != geo.Metre) {
			b.fail("", "%s is in %s, which is not known to be in metres, %s", list.path, shorten(list.crs), s.reprojection(stated, list.crs))
		}
	case unit.Metres > 0 && unit != table.Metre:
		const twoKindsOfFoot = 1e-5
		if inBedsCRS = hasOwnCRS && math.Abs(float64(unit.Metres*survey.ToCRS.XPerMetre)-1) < twoKindsOfFoot; !inBedsCRS {
			for i := range rocks {
				rocks[i].X, rocks[i].Y = rocks[i].X*unit.Metres, rocks[i].Y*unit.Metres
			}
		}
	case bedInDegrees && unit != table.Metre && (list != nil && list.geoJSON || liesNear(rocks, survey, list != nil)):
		inBedsCRS = true
	case hasOwnCRS && !bedInDegrees && liesInBedsCRS(b, rocks, stated, survey):
		inBedsCRS = true
	case list != nil && unit != table.Metre && s.looksLikeDegrees(rocks, list, survey):
		remedy := s.reprojection(stated, wgs84)
		if bedInDegrees {
			remedy = "but they are far from the bed; give longitude as x and latitude as y"
		}
		b.fail("", "the places in %s look like longitude and latitude (if they are metres, name the columns x_m and y_m in a table), %s", list.path, remedy)
	}
	if !inBedsCRS {
		return
	}
	for i := range rocks {
		r := &rocks[i]
		if bedInDegrees {
			r.X = nearestTurn(r.X, survey.ToCRS.X)
		}
		r.X, r.Y = survey.ToCRS.ScenePoint(r.X, r.Y)
	}
	b.note("", "x and y are read in the bed's own coordinates; the first rock is at (%.1f, %.1f) in the scene's metres", rocks[0].X, rocks[0].Y)
}

// liesNear reports whether every rock, taken to be in degrees, lies on a bed that is. A file may
// cover more ground than the bed.
func liesNear(rocks []Listed, survey *bedFile, isFile bool) bool {
	box := survey.boxInCRS()
	if isFile {
		box = box.Grow(0.5)
	}
	return !slices.ContainsFunc(rocks, func(r Listed) bool { return math.Abs(r.X) > 360 || !box.Contains(nearestTurn(r.X, box.XMin), r.Y) })
}

// liesInBedsCRS chooses the reading that puts more rocks on a bed in feet or Mercator. The two readings
// differ by the coordinates of the bed's corner, so both can fit only if that is near the origin.
func liesInBedsCRS(b block, rocks []Listed, stated listCoordinates, survey *bedFile) bool {
	inCRS, inScene, box := 0, 0, survey.boxInCRS()
	for i := range rocks {
		if box.Contains(rocks[i].X, rocks[i].Y) {
			inCRS++
		}
		if rocks[i].box().Touches(survey.Extent) {
			inScene++
		}
	}
	switch {
	case inScene == 0:
		return inCRS > 0
	case stated.list == nil || stated.x.Unit == table.Metre:
		return false
	case inCRS == inScene:
		b.fail("", "the rocks of %s lie on the bed both in its own coordinates and in the scene's metres; name the columns x_ft and y_ft, or x_m and y_m", stated.list.path)
	}
	return inCRS > inScene
}

// looksLikeDegrees reports whether x and y could be degrees and make no sense as metres: they miss the bed,
// or are given to a fraction of a millimetre and would all lie within one rock. GeoJSON is in degrees
// by its standard, so it needs less evidence.
func (s *Scene) looksLikeDegrees(rocks []Listed, list *rockList, survey *bedFile) bool {
	centres, longest, fine, onBed := core.Around(rocks[0].X, rocks[0].Y, 0), 0.0, false, false
	for i := range rocks {
		r := &rocks[i]
		if math.Abs(r.X) > 360 || math.Abs(r.Y) > 180 {
			return false
		}
		centres, longest = centres.Union(core.Around(r.X, r.Y, 0)), max(longest, float64(r.Length))
		fine = fine || math.Abs(math.Remainder(r.X, 1e-3))+math.Abs(math.Remainder(r.Y, 1e-3)) > 1e-9
		onBed = onBed || survey != nil && r.box().Touches(survey.Extent)
	}
	spread := max(centres.Width(), centres.Height())
	switch {
	case survey != nil && !onBed:
		return spread < 5
	case list.geoJSON:
		return s.CRS != "" || fine && spread < 1
	}
	return fine && spread < min(longest/2, 1) && max(math.Abs(centres.XMin), math.Abs(centres.YMin)) > 1 && (spread > 0 || s.CRS != "" || survey.isInDegrees())
}
