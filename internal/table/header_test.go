package table_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/table"
)

func TestNamesGiveTheUnitAndDirectionOfZ(t *testing.T) {
	type z struct {
		metres float64
		depth  bool
	}
	for name, want := range map[string]z{
		"Z": {}, "POINT_Z": {}, "bed_level": {}, "Elevation (NAVD88)": {}, "Band1": {}, "Height [mm]": {0.001, false},
		"elev_ftUS": {1200.0 / 3937, false}, "Z (US survey feet)": {1200.0 / 3937, false}, "z/cm": {0.01, false},
		"Depth": {0, true}, "depth_ft": {0.3048, true}, "WaterDepthM": {1, true}, "Depth..m.": {1, true},
		"depth in fathoms": {1.8288, true}, "Depth (in)": {0.0254, true}, "Depth_m_LAT": {1, true}, "Sounding (m Newlyn)": {1, true},
		"z (m below MSL)": {1, true}, "z (positive down)": {0, true}, "depth (positive up)": {}, "Z (Depth)": {0, true}, "Z (negative down)": {},
		"Depth (')": {0.3048, true}, "Tiefe [m]": {1, true},
	} {
		p, err := table.NewPoints(strings.NewReader("x;y;depth_uncertainty;"+name+"\n1;2;0,3;4\n"), "t.csv", false)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := p.Axes[2]; got.Index != 3 || (z{got.Unit.Metres, got.Depth}) != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestHeadersFindTheirColumnsAndUnits(t *testing.T) {
	for text, units := range map[string]string{
		"latitude,longitude,altitude\ndegrees_north,degrees_east,m\n2,1,3\n":                      "deg m",
		"time,latitude (degrees_north),longitude (degrees_east),z (m)\n2020-01-01T00:00Z,2,1,3\n": "deg m",
		"Y (deg),X (deg),z\n2,1,3\n":                                    "deg ",
		"Lat [°],Lon [\xb0],z\n2,1,3\n":                                 "deg ",
		"lon,lat,Northing_UTM32N,Easting_UTM32N,n,depth\n8,9,2,1,7,3\n": " ",
		"y,x,z\n-,-,ft\n2,1,3\n":                                        " ft",
		"y,x,depth_ft,depth_m\n2,1,9,3\n":                               " m",
		"y x z\n[ft] [ft] [in]\n-----\n2 1 3\n":                         "ft in",
		"Northing (ft) Easting (ft) Depth (US ft)\n2 1 3\n":             "ft ftUS",
		"Point ID   Northing   Easting   Water depth\n7 2 1 3\n":        " ",
		"# Columns: y, x, z_cm\n# made by hand\n2 1 3\n":                " cm",
		"y x z\n2,1,3\n":                                                " ",
		"y x z\n2 1 3 255 0 0\n":                                        " ",
		"\"y\" \"x\" \"z\"\n\"17\" 2 1 3\n":                             " ",
		"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,2,3\n":                      " ",
		"Unnamed: 0,0,1,2\n0,1.0,2.0,3.0\n":                             " ",
		"0 1 2\n1.0 2.0 3.0\n":                                          " ",
		"Bay survey,,\n1,2,3\n":                                         " ",
		"Survey of May\n\n1 2 3\n":                                      " ",
		"% made in MATLAB\n1 2 3\n":                                     " ",
		"Northing (Y),Easting (X),Z (Elevation)\n2,1,3\n":               " ",
		"# made by hand\n1 2 3\n":                                       " ",
		"```csv\ny,x,z\n2,1,3\ny,x,z\n2,1,3\n```\n":                     " ",
	} {
		p, err := table.NewPoints(strings.NewReader(text), "t.csv", false)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		rows := 0
		for ; p.Next(); rows++ {
			if got := p.Axes[0].Unit.Name + " " + p.Axes[2].Unit.Name; p.Point != [3]float64{1, 2, 3} || got != units {
				t.Errorf("%q: got %v in %q, want 1, 2, 3 in %q", text, p.Point, got, units)
			}
		}
		if rows == 0 || p.Err() != nil {
			t.Errorf("%q: %d rows, %v", text, rows, p.Err())
		}
	}
}

func TestAHeaderOfAnotherWidthIsNotPassedOver(t *testing.T) {
	for _, text := range []string{"p;q;r\n1;2;3;4\n", "p,q,depth,r,s,t\n1,2,3\n", "east,q,2024\n1,2,3\n"} {
		if _, err := points(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "cannot tell which") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAHeaderThatIsNotUnderstoodIsRefused(t *testing.T) {
	for header, want := range map[string]string{
		"x,y,backscatter":             "row 1: cannot tell which",
		"x,y,depth_furlongs":          "cannot tell which",
		"x,y,Depth error (m)":         "cannot tell which",
		"x,lat,z":                     "cannot tell which",
		"ft,ft,ft":                    "cannot tell which",
		"x,y,Depth (furlongs)":        `column 3 (Depth (furlongs)): "furlongs" is not understood`,
		"x,y,z (0.1 m)":               `"0" is not understood`,
		"x,y,z\n,,furlongs":           `"furlongs" is not understood`,
		"x,y,z_ft\nm,m,m":             `"m" is not understood`,
		"lon (degrees_west),lat,z":    `"west" is not understood`,
		"lon (rad),lat (rad),z":       "longitude cannot be in rad",
		"x_ft,y,z":                    "do not state the same unit",
		"x,y,depth,altitude":          "column 3 is also z",
		"x,y,water_depth_ft,altitude": "column 3 is also z",
		"Point ID x y z":              "5 names, but the rows have 3 columns",
		"x y z\nm ft":                 "3 names, but 2 units",
	} {
		row := "1,2,3"
		if !strings.Contains(header, ",") {
			row = "1 2 3"
		}
		if _, err := points(strings.NewReader(header + "\n" + row + "\n")); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want bad input with %q", header, err, want)
		}
	}
}
