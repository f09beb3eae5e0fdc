package fit

import (
	"math"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geojson"
)

// addArea writes the ground as GeoJSON, with coordinates in some steps to the metre.
func (f *fitter) addArea(perMetre float64) (name string, err error) {
	var area orb.MultiPolygon
	for _, part := range f.Ground.Parts {
		var rings orb.Polygon
		for _, line := range part {
			var ring orb.Ring
			for _, p := range line {
				ring = append(ring, orb.Point{math.Round(p[0]*perMetre) / perMetre, math.Round(p[1]*perMetre) / perMetre})
			}
			if !ring.Closed() {
				ring = append(ring, ring[0])
			}
			rings = append(rings, ring)
		}
		area = append(area, rings)
	}
	file := geojson.NewFeatureCollection().Append(geojson.NewFeature(area))
	if code, ok := strings.CutPrefix(f.survey.CRS, "EPSG:"); ok {
		file.ExtraMembers = geojson.Properties{"crs": geojson.Properties{"type": "name", "properties": geojson.Properties{"name": "urn:ogc:def:crs:EPSG::" + code}}}
	}
	text, err := file.MarshalJSON()
	if err != nil {
		return "", err
	}
	return f.addFile("-area.geojson", append(text, '\n'))
}
