package crs

import (
	"testing"

	"github.com/clast-rocks/clast/internal/geo"
)

const geographicWKT = `GEOGCS["GCS_WGS_1984",DATUM["D",SPHEROID["S",6378137.0,298.257223563]],UNIT["Degree",0.0174532925199433]]`

var wktCases = []struct {
	text    string
	epsg    int
	unit    geo.Unit
	heights geo.Vertical
}{
	{text: geographicWKT, epsg: 4326, unit: geo.Degree},
	{text: `PROJCS["WGS_1984_UTM_Zone_7S",` + geographicWKT + `,UNIT["Meter",1.0]]`, epsg: 32707},
	{text: `PROJCS["WGS_1984_UTM_Zone_7S",` + geographicWKT + `,UNIT["Foot",0.3048]]`, unit: geo.Foot},
	{text: `PROJCS["WGS 84 / Pseudo-Mercator",UNIT["metre",1]]`, unit: geo.WebMercator},
	{text: `PROJCS["odd [name)",UNIT["link",0.2]]`, unit: geo.OtherUnit},
	{
		text: `COMPD_CS["c", PROJCS["p",UNIT["ftUS",0.304800609601219],AUTHORITY["EPSG","2227"]], VERT_CS["v",UNIT["m",1]]]`,
		epsg: 2227, unit: geo.SurveyFoot, heights: geo.Vertical{Name: "v", Metres: 1},
	},
	{
		text: geographicWKT + `,VERTCS["MLLW",VDATUM["Mean_Lower_Low_Water"],PARAMETER["Direction",-1.0],UNIT["Foot",0.3048]]`,
		epsg: 4326, unit: geo.Degree, heights: geo.Vertical{Name: "MLLW", DatumName: "Mean_Lower_Low_Water", Metres: 0.3048, Depths: true},
	},
	{
		text:    `BOUNDCRS[SOURCECRS[COMPOUNDCRS["c",PROJCRS["p",AXIS["E",east,LENGTHUNIT["m",1]]],VERTCRS["v",AXIS["D",down,LENGTHUNIT["fathom",1.8288]]]]],TARGETCRS[GEOGCRS["g"]]]`,
		heights: geo.Vertical{Name: "v", Metres: 1.8288, Depths: true},
	},
	{text: `PROJCRS["p",BASEGEOGCRS["g",ID["EPSG",4326]],AXIS["E",east,LENGTHUNIT["metre",1]],ID["EPSG",32611]]`, epsg: 32611},
}

func TestFromWKT(t *testing.T) {
	for _, c := range wktCases {
		if s, ok := FromWKT(c.text); !ok || s.CRS.EPSG != c.epsg || s.CRS.Unit != c.unit || s.CRS.Vertical != c.heights {
			t.Errorf("%s: EPSG:%d in %v, heights %+v", c.text, s.CRS.EPSG, s.CRS.Unit, s.CRS.Vertical)
		}
	}
	for _, text := range []string{"", "Projection UTM\nZone 11", geographicWKT[:40]} {
		if _, ok := FromWKT(text); ok {
			t.Errorf("took %q", text)
		}
	}
}

func TestACitedVerticalSystemIsNotPassedOn(t *testing.T) {
	in := FromKeys([]geo.GeoKey{
		{ID: keyModel, Short: modelGeographic},
		{ID: keyGeodeticCRS, Short: 4326},
		{ID: keyGeodeticName, Text: wktPrefix + geographicWKT + `,VERTCS["MLLW",PARAMETER["Direction",-1.0],UNIT["Foot",0.3048]]`},
	}).CRS
	out := FromKeys(Keys(in)).CRS
	if !in.Vertical.Depths || in.Vertical.Metres != 0.3048 || out.Vertical.Depths || out.Vertical.Metres != 1 || out.EPSG != 4326 {
		t.Errorf("read %+v, and wrote %+v", in, out)
	}
}

func TestHeightsOverAnEllipsoidMakeNoCompoundSystem(t *testing.T) {
	for code, compound := range map[int]bool{4979: false, 5703: true} {
		keys := Keys(geo.CRS{WKT: geographicWKT, Vertical: verticalFromCode(code)})
		if text := keySetOf(keys)[keyProjectedName].Text; (text != wktPrefix+geographicWKT) != compound {
			t.Errorf("EPSG:%d: %s", code, text)
		}
	}
}

func FuzzFromWKT(f *testing.F) {
	for _, c := range wktCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, ok := FromWKT(text)
		if again, readable := FromWKT(s.CRS.WKT); ok && (!readable || again.Geographic != s.Geographic) {
			t.Errorf("kept %q", s.CRS.WKT)
		}
		s.Ground(1, 1)
	})
}
