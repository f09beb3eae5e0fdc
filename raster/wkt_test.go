package raster_test

import (
	"strings"
	"testing"

	"github.com/clast-rocks/clast/raster"
)

const geographicWKT = `GEOGCS["GCS_WGS_1984",DATUM["D",SPHEROID["S",6378137.0,298.257223563]],UNIT["Degree",0.0174532925199433]]`

var wktCases = []struct {
	text    string
	epsg    int
	unit    raster.Unit
	heights raster.HeightUnit
}{
	{text: geographicWKT, epsg: 4326, unit: raster.Degree},
	{text: `PROJCS["WGS_1984_UTM_Zone_7S",` + geographicWKT + `,UNIT["Meter",1.0]]`, epsg: 32707},
	{text: `PROJCS["WGS_1984_UTM_Zone_7S",` + geographicWKT + `,UNIT["Foot",0.3048]]`, unit: raster.Foot},
	{text: `PROJCS["WGS 84 / Pseudo-Mercator",UNIT["metre",1]]`, unit: raster.WebMercator},
	{text: `PROJCS["odd [name)",UNIT["link",0.2]]`, unit: raster.OtherUnit},
	{
		text: `COMPD_CS["c", PROJCS["p",UNIT["ftUS",0.304800609601219],AUTHORITY["EPSG","2227"]], VERT_CS["v",UNIT["m",1]]]`,
		epsg: 2227, unit: raster.SurveyFoot, heights: raster.HeightUnit{Stated: true},
	},
	{text: `PROJCRS["p",BASEGEOGCRS["g",ID["EPSG",4326]],AXIS["E",east,LENGTHUNIT["metre",1]],ID["EPSG",32611]]`, epsg: 32611},
}

func TestParseWKT(t *testing.T) {
	for _, c := range wktCases {
		if crs, heights, ok := raster.ParseWKT(c.text); !ok || crs.EPSG != c.epsg || crs.Unit != c.unit || heights != c.heights {
			t.Errorf("%s: EPSG:%d in %v, heights %+v", c.text, crs.EPSG, crs.Unit, heights)
		}
	}
	for _, text := range []string{"", "Projection UTM\nZone 11", geographicWKT[:40]} {
		if _, _, ok := raster.ParseWKT(text); ok {
			t.Errorf("took %q", text)
		}
	}
}

func FuzzParseWKT(f *testing.F) {
	for _, c := range wktCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if crs, _, ok := raster.ParseWKT(text); ok && (crs.WKT == "" || !strings.Contains(text, crs.WKT)) {
			t.Errorf("kept %q", crs.WKT)
		}
	})
}
