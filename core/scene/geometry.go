package scene

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/clast-rocks/clast/core/internal/polygon"
)

// geometry is one of GeoJSON, or zero for null. The decoder of the library orb panics on a null in a collection.
type geometry struct {
	Type        string
	Coordinates json.RawMessage
	Geometries  []geometry
}

// points gives those of a Point or a MultiPoint. A feature that has lost its geometry has none.
func (g *geometry) points() (points [][]float64, ok bool) {
	switch g.Type {
	case "":
		return nil, true
	case "Point":
		points = [][]float64{nil}
		ok = json.Unmarshal(g.Coordinates, &points[0]) == nil
	case "MultiPoint":
		ok = json.Unmarshal(g.Coordinates, &points) == nil
	}
	return slices.DeleteFunc(points, func(p []float64) bool { return len(p) < 2 }), ok
}

// geometries are those of a file that have a length.
type geometries struct {
	polygons [][]polygon.Line
	lines    []polygon.Line
}

func (all *geometries) add(members ...geometry) (err error) {
	for _, g := range members {
		parts := [][]polygon.Line{{nil}}
		switch g.Type {
		case "", "Point", "MultiPoint":
		case "GeometryCollection":
			err = all.add(g.Geometries...)
		case "LineString":
			err = json.Unmarshal(g.Coordinates, &parts[0][0])
		case "MultiLineString", "Polygon":
			err = json.Unmarshal(g.Coordinates, &parts[0])
		case "MultiPolygon":
			err = json.Unmarshal(g.Coordinates, &parts)
		default:
			err = fmt.Errorf("%q is no type of geometry", shorten(g.Type))
		}
		if err != nil {
			return err
		}
		for _, part := range parts {
			// A GIS writes empty lines for a feature that has lost its geometry.
			switch part = slices.DeleteFunc(part, func(line polygon.Line) bool { return len(line) == 0 }); {
			case g.Type == "LineString" || g.Type == "MultiLineString":
				all.lines = append(all.lines, part...)
			case len(part) > 0:
				all.polygons = append(all.polygons, part)
			}
		}
	}
	return nil
}
