package scene_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/geo"
)

// Beds of 200 × 100 m, with round numbers of metres to the unit.
var (
	bedInDegrees  = &survey.Description{CRS: geo.EPSG(4326), ToCRS: geo.Transform{X: 350, Y: 54, XPerMetre: 2e-5, YPerMetre: 1e-5}}
	bedInFeet     = &survey.Description{CRS: geo.EPSG(2222), ToCRS: geo.Transform{X: 7e5, Y: 9e5, XPerMetre: 1 / 0.3048, YPerMetre: 1 / 0.3048}}
	bedAtOrigin   = &survey.Description{CRS: geo.CRS{Unit: geo.Foot}, ToCRS: geo.Transform{XPerMetre: 1 / 0.3048, YPerMetre: 1 / 0.3048}}
	bedInMercator = &survey.Description{CRS: geo.EPSG(3857), ToCRS: geo.Transform{X: 1e6, Y: 8e6, XPerMetre: 2, YPerMetre: 2}}
)

func onBed(tb testing.TB, bed *survey.Description, group, list string) (*scene.Scene, error) {
	tb.Helper()
	dir, text := tb.TempDir(), withGroup(group)
	write(tb, dir, "list", list)
	if bed != nil {
		text = "bottom: {bed: {file: bed}, rocks: [{" + group + "}]}"
		bed = &survey.Description{Extent: box(0, 0, 200, 100), Cell: 1, CRS: bed.CRS, ToCRS: bed.ToCRS}
	}
	return scene.Parse([]byte(text), scene.Options{Dir: dir}.Describing(bed))
}

func onePoint(crs string, x, y float64) string {
	if crs != "" {
		crs = fmt.Sprintf(`"crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:%s"}}, `, crs)
	}
	return `{"type": "FeatureCollection", ` + crs + `"features": [` + pointFeature(x, y, `"length": 1`) + "]}"
}

func TestPicksLandOnTheirPlaces(t *testing.T) {
	const x, y = 152.4, 30.48 // 500 and 100 ft
	for _, tc := range []struct {
		bed      *survey.Description
		list, at string
	}{
		{bed: bedInDegrees, list: "X,Y,length\n350.003048,54.0003048,1\n"},
		{bed: bedInDegrees, list: "easting,northing,lat,lon,length\n5e5,6e6,54.0003048,-9.996952,1\n"},
		{bed: bedInDegrees, list: onePoint("", -9.996952, 54.0003048)},
		{bed: bedInDegrees, list: onePoint("OGC:1.3:CRS84", -9.996952, 54.0003048)},
		{bed: bedInDegrees, list: "x,y,length\n152.4,30.48,1\n"},
		{bed: bedInDegrees, at: "x: 350.003048, y: 54.0003048"},
		{bed: bedInFeet, list: "easting,northing,length\n700500,900100,1\n"},
		{bed: bedInFeet, list: "x_ft,y_ft,length\n700500,900100,1\n"},
		{bed: bedInFeet, list: onePoint("EPSG::2222", 700500, 900100)},
		{bed: bedInFeet, list: "x,y,length\n152.4,30.48,1\n"},
		{bed: bedAtOrigin, list: "x,y,length\n500,100,1\n"},
		{bed: bedAtOrigin, list: "x_m,y_m,length\n152.4,30.48,1\n"},
		{bed: bedAtOrigin, list: "x,y,length,bed_z,body_seed\n152.4,30.48,1,0,7\n"},
		{bed: bedAtOrigin, at: "x: 152.4, y: 30.48"},
		{bed: bedInMercator, list: "X (m),Y (m),length\n1000304.8,8000060.96,1\n"},
		{list: "x_ft,y_ft,length\n500,100,1\n"},
	} {
		group := "file: list"
		if tc.at != "" {
			group = "at: [{length: 1, " + tc.at + "}]"
		}
		s, err := onBed(t, tc.bed, group, tc.list)
		if err != nil {
			t.Errorf("%s%s: %v", tc.list, tc.at, err)
		} else if rock := s.Groups[0].Listed[0]; math.Hypot(rock.X-x, rock.Y-y) > 1e-6 {
			t.Errorf("%s%s: the rock is at (%v, %v)", tc.list, tc.at, rock.X, rock.Y)
		}
	}
}

func TestPicksThatCannotBePlacedAreRefused(t *testing.T) {
	for _, tc := range []struct {
		bed        *survey.Description
		list, want string
	}{
		{nil, "lon,lat,length\n7.5,54.2,1\n", "gives longitude and latitude, and the scene has no crs"},
		{nil, "X,Y,length\n7.5005,54.2005,2\n7.5015,54.2015,3\n", "look like longitude and latitude"},
		{nil, onePoint("", 7.50051, 54.20052), "look like longitude and latitude"},
		{nil, onePoint("EPSG::2222", 700500, 900100), "not known to be in metres"},
		{bedInMercator, "lon,lat,length\n7.5,54.2,1\n", "ogr2ogr -f GeoJSON -s_srs EPSG:4326 -t_srs EPSG:3857"},
		{bedInFeet, "Picks\nlon,lat,length\n7.5,54.2,1\n", "project the points in a GIS"},
		{bedInFeet, onePoint("EPSG::32632", 5e5, 6e6), "-s_srs EPSG:32632 -t_srs EPSG:2222"},
		{bedInDegrees, "x,y,length\n-9.9,54.1,1\n", "outside the extent"},
		{bedInDegrees, "x,y,length\n54.00031,-9.99695,1\n54.00042,-9.99611,1\n", "give longitude as x"},
		{bedAtOrigin, "x,y,length\n50,50,1\n", "name the columns x_ft and y_ft, or x_m and y_m"},
	} {
		_, err := onBed(t, tc.bed, "file: list", tc.list)
		only(t, fmt.Sprint(err), tc.want)
	}
}
