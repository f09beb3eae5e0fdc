package fit

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
)

// frame is the coordinates of a list, and how they become metres.
type frame struct {
	crs  string
	unit float64 // in metres, or 0 for degrees
	zone utmZone
}

func (f frame) toMetres(x, y float64) (east, north float64, err error) {
	if f.unit > 0 {
		return x * f.unit, y * f.unit, nil
	}
	east, north, ok := f.zone.project(x, y)
	if !ok {
		return 0, 0, fmt.Errorf("has the longitude %g and the latitude %g, which is far from the other picks or on no globe; correct it, or fit one site at a time", x, y)
	}
	return east, north, nil
}

// frameOf also sets the survey's CRS.
func (s *Survey) frameOf(picks *scene.Picks, stated geo.CRS) (frame, error) {
	named, err := geo.ParseCRS(cmp.Or(picks.CRS, stated.String()))
	system := crs.Read(named)
	switch {
	case err != nil:
		return frame{}, input.Errorf("%s is in %.60q, which is no EPSG code; export it in the site's UTM zone", s.Name, picks.CRS)
	case stated.Defined() && named.EPSG != stated.EPSG:
		return frame{}, input.Errorf("%s says that it is in %v, not %v; leave out FitOptions.CRS", s.Name, named, stated)
	case picks.Degrees && named.Defined() && named.Unit != geo.Degree:
		return frame{}, input.Errorf("%s gives longitude and latitude, so it is not in %v; leave out FitOptions.CRS, and the scene will be in the site's UTM zone", s.Name, named)
	case picks.Degrees || named.Unit == geo.Degree:
		sample := s.Picks[:min(len(s.Picks), 101)]
		median := func(m Measure) float64 { return m.Of(sample)[len(sample)/2] }
		zone := utmZoneAt(median(func(r *scene.Listed) float64 { return r.X }), median(func(r *scene.Listed) float64 { return r.Y }))
		s.CRS = geo.EPSG(zone.epsg()).String()
		s.note("longitude and latitude are taken as those of WGS 84, on Earth; the scene is in their UTM zone, %s", s.CRS)
		return frame{crs: named.String(), zone: zone}, nil
	case named.Unit.Metres() == 0 || system.Distortion() != crs.Negligible:
		return frame{}, input.Errorf("%s is in %v, whose units are not lengths on the ground; export it in longitude and latitude, or in the site's UTM zone", s.Name, named)
	}
	f := frame{crs: named.String(), unit: cmp.Or(picks.Unit, named.Unit.Metres())}
	if named.Unit == geo.Metre {
		s.CRS = named.String()
	} else {
		s.note("%v is in %v and a scene is in metres, so the scene has x and y times %.9g, and no crs", named, named.Unit, f.unit)
	}
	return f, nil
}

// takeArea takes the parts of a polygon's file, and the CRS that it names. They are in the coordinates of
// the list, or in those of the scene if it says so.
func (s *Survey) takeArea(path string, parts [][][][2]float64, named string, list frame) (err error) {
	system, _ := geo.ParseCRS(named)
	switch {
	case named != "" && named == s.CRS:
		list = frame{unit: 1}
	case named == "" || named == list.crs || system.Unit == geo.Degree && list.unit == 0:
	case list.crs == "" && list.unit == 1 && system.Unit == geo.Metre && system.Defined():
		s.CRS = named
	default:
		return input.Errorf("%s is in %.60s, and %s is not; export the polygon in the coordinates of the picks", path, named, s.Name)
	}
	if list.unit == 1 {
		if s.AreaFile, err = filepath.Abs(path); err != nil {
			return err
		}
	}
	return s.setArea(path, parts, list)
}

// setArea brings the surveyed ground into metres.
func (s *Survey) setArea(name string, parts [][][][2]float64, from frame) (err error) {
	for _, part := range parts {
		var rings []polygon.Line
		for _, ring := range part {
			for i, p := range ring {
				if ring[i][0], ring[i][1], err = from.toMetres(p[0], p[1]); err != nil {
					return input.Errorf("%s is not in the longitude and latitude of the picks; give it in those", name)
				}
			}
			rings = append(rings, ring)
		}
		s.Area = append(s.Area, rings)
	}
	return nil
}
