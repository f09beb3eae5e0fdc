package scene_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

const tableHeader = "id,group,x,y,z,length,width,height,heading_deg,shape,lithology,exponent,planes,burial,bed_z," +
	"exposed_height,size_class,ts_offset_db,specular_fraction,scour_depth,body_seed\n"

func withList(tb testing.TB, list, keys string) (*scene.Scene, error) {
	tb.Helper()
	dir := tb.TempDir()
	write(tb, dir, "list.csv", list)
	return scene.Parse([]byte(withGroup("file: list.csv, "+keys)), options(dir))
}

func TestListsAsPeopleSaveThemEqualAt(t *testing.T) {
	want := parse(t, withGroup("at: [{x: 10.5, y: 40, length: 2, heading_deg: 30, lithology: carbonate_rubble}, {x: -3, y: 4.125, length: 0.3}]"))
	for _, list := range []string{
		"x,y,length,heading_deg,lithology\n10.5,40,2,30,carbonate_rubble\n-3,4.125,0.3\n",
		"\ufeffBoulders: x y length;;\r\n\r\nLithology; Length (m) ;Y;X;Heading;Seen by\r\nCarbonate rubble;2;40;10,5;030;ROV\r\n;;;\r\n;0,3;4,125;-3;;\r\n",
		"Easting,Northing,Target Length [mm],Azimuth (gon),Lithology\n10.5,40,2000,33.33333333,carbonate_rubble\n-3,4.125,300\n",
		"POINT_X,POINT_Y,length,orientation,lithology\ncm,cm,cm,degrees_true,\n1050,4000,200,30,carbonate_rubble\n-300,412.5,30\n",
		"x y Length (dm) Heading (°) lithology\n10.5 40 20 30 carbonate_rubble\n-3 4.125 3\n",
		"x,y,length,length_ft,width,height,heading,lithology\n10.5,40,2,6.6,0,0.0,30,carbonate_rubble\n-3,4.125,0.3,1\n",
		`{"type": "FeatureCollection", "features": [
		  {"type": "Feature", "geometry": {"type": "Point", "coordinates": [10.5, 40, -9]}, "properties": {"Length": 2, "x": 7, "heading": "30", "lithology": "carbonate_rubble"}},
		  {"type": "Feature", "geometry": {"type": "MultiPoint", "coordinates": [[-3, 4.125]]}, "properties": {"note": "a,\nb", "Length": 0.3, "heading": null}}]}`,
		"x\ty\tlength\theading_deg\tlithology\n10.5\t40\t2\t30\tcarbonate_rubble\n-3\t4.125\t0.3\tNA\tNA\n",
	} {
		got, err := withList(t, list, "")
		if err != nil {
			t.Fatal(err)
		}
		same(t, want.Groups[0].Listed, got.Groups[0].Listed)
		same(t, want.Extent, got.Extent)
		same(t, nil, got.Warnings)
	}
}

func TestARockTableReadsBack(t *testing.T) {
	s, err := withList(t, tableHeader+"7,2,512000.1234,5400000.5678,-3,0.001,0.0006,0.0001,359.99,platy,sandstone,3.1,4,0.25,-3,0.1,granule,-2.6,0.15,0,4294967295\n", "preset: talus")
	if err != nil {
		t.Fatal(err)
	}
	same(t, []scene.Listed{{
		X: 512000.1234, Y: 5400000.5678, Length: 0.001, Width: 0.0006, Height: 0.0001, Heading: 359.99, Burial: 0.25, Sink: float32(math.NaN()),
		TiltAlong: float32(math.NaN()), TiltAcross: float32(math.NaN()),
		BodySeed: math.MaxUint32, HasBodySeed: true, FirstFormat: true, Shape: core.Platy, Lithology: core.Sandstone,
	}}, s.Groups[0].Listed)
	same(t, nil, append(s.Notes, s.Warnings...))
}

func TestAListedRocksShapeComesFromItselfItsGroupItsPresetOrItsLithology(t *testing.T) {
	shape := func(ofGroup, ofRock string) core.Shape {
		return group(t, "at: [{x: 0, y: 0, length: 1, lithology: sandstone, "+ofRock+"}], "+ofGroup).Listed[0].Shape
	}
	same(t, core.Rounded, shape("preset: talus, shape: prismatic", "shape: rounded"))
	same(t, core.Prismatic, shape("preset: talus, shape: prismatic", ""))
	same(t, core.Scanned, shape("shape_file: testdata/scan.xyz", "shape: file"))
	same(t, core.Angular, shape("preset: talus", ""))
	same(t, core.Platy, shape("lithology: basalt", ""))
}

func TestTheDefaultExtentHoldsListedRocksWhole(t *testing.T) {
	s := parse(t, "bottom: {rocks: [{at: [{x: -10, y: 40, length: 2}]}, {bbox: [0, 0, 5, 5]}]}")
	same(t, box(-11.5, 0, 5, 41.5), s.Extent) // half the diagonal is 1.41
}

func TestABadValueInAListNamesItsRowAndColumn(t *testing.T) {
	for list, want := range map[string]string{
		"title\n\nx,y,length\n1,2,3\n1,2,big\n":                           `list.csv, row 5, column 3 (length): "big" is not a number`,
		"x,y,length\n1,,3\n":                                              "row 2, column 2 (y): missing",
		"x,y,length\nNaN,2,3\n":                                           "row 2, column 1 (x): missing",
		"x,y,length\n1,2,300\n":                                           "row 2, column 3 (length): 300 is out of range",
		"x,y,length,shape\n1,2,3,round\n":                                 "column 4 (shape): …did you mean rounded?",
		"x,y,length,burial,sink_m\n1,2,3,1,1\n":                           "column 5 (sink_m): burial and sink_m",
		"x,y,length,body_seed\n1,2,3,1.23457E+09\n":                       "column 4 (body_seed): …all the digits",
		"x,y,length\n1,5,2,5,3\n":                                         "row 2: it has 5 fields",
		"x,y,length,X\n1,2,3,4\n":                                         "column 4 (X): column 1 is also x",
		"x,y,length,heading (m)\n1,2,3,4\n":                               "heading cannot be in m",
		"x,y,length,height,exposed_height\n1,2,3,1,2\n":                   "column 5 (exposed_height): 2 is more than the rock's height",
		"x y Target Height length\n1 2 3 4\n":                             "5 names, but the rows have 4 columns",
		`{"type": "Feature"}`:                                             "not one GeoJSON FeatureCollection",
		`{"features": [{"geometry": null, "properties": {"length": 1}}]}`: "feature 1: missing",
		`{"features": [{"geometry": {"type": "GeometryCollection", "geometries": [null]}}]}`: "other than one point as feature 1",
		`{"features": [` + pointFeature(1, 2, `"length": 1`):                                 "not whole, valid GeoJSON after feature 1",
		`{"features": [` + pointFeature(1, 2, `"area": 1`) + "]}":                            "list.csv: no property is named length",
		`{"features": [` + pointFeature(1, 2, `"length": 300`) + "]}":                        "list.csv, feature 1 (length): 300 is out of range",
		"x,y,length\n1,2,0\n":         "every length in",
		"1,2,3\n":                     "no header row that names the columns x, y and length",
		"x,y,length (hands)\n1,2,3\n": `column 3 (length (hands)): "hands" is not understood`,
	} {
		_, err := withList(t, list, "")
		same(t, true, errors.Is(err, core.ErrBadInput))
		only(t, fmt.Sprint(err), "s.yaml:1: bottom.rocks[0].file: …"+want)
	}
}

func TestAThoroughlyWrongListGivesAShortMessage(t *testing.T) {
	_, err := withList(t, "x,y,length\n"+strings.Repeat("1,2,-1\n", 1000), "")
	if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines) > 60 || !strings.Contains(lines[0], "at least") {
		t.Errorf("%d lines, starting with %s", len(lines), lines[0])
	}
}

func TestAListPastTheLimitIsRefusedBeforeItsRowsAreRead(t *testing.T) {
	_, err := withList(t, "x,y,length\n"+strings.Repeat("?\n", 2_000_001), "")
	only(t, fmt.Sprint(err), "past 2000000 rows")
}

func TestAColumnThatWasMeantToBeReadWarns(t *testing.T) {
	s, err := withList(t, "x,y,length,heigt,observer,id\n1,2,3,50,ROV,1\n", "")
	if err != nil {
		t.Fatal(err)
	}
	only(t, strings.Join(s.Warnings, "\n"), `column "heigt" is ignored; if it is height`)
}

func TestNotesNameUnusedColumnsAndSizesOfZero(t *testing.T) {
	s, err := withList(t, "id,x,y,length,height,Shadow length,notes\nT1,1,2,3,1,9,\nT2,1,2,3,0,9,\n", "")
	if err != nil {
		t.Fatal(err)
	}
	same(t, 2, len(s.Notes))
	only(t, s.Notes[0], "row 3, column 5 (height): a size of 0")
	only(t, s.Notes[1], `not used: "id", "Shadow length", "notes"`)
}

func TestALengthOfZeroIsDrawnFromTheList(t *testing.T) {
	s, err := withList(t, "x,y,length,width\n1,2,0,0\n3,4,1.5,1\n5,6,0,2\n", "")
	if err != nil {
		t.Fatal(err)
	}
	g := s.Groups[0]
	same(t, []float32{1.5, 1.5, 2}, []float32{g.Listed[0].Length, g.Listed[1].Length, g.Listed[2].Length})
	same(t, [2]float64{1.5, 2}, [2]float64{g.DMin, g.DMax})
}

func TestBurialMayBeInPercentOrInMetres(t *testing.T) {
	for list, at := range map[string]string{"Burial (%)\n1,2,3,25": "burial: 0.5", "burial_cm\n1,2,3,25": "sink_m: 0.25"} {
		s, err := withList(t, "x,y,length,"+list, "")
		if err != nil {
			t.Fatal(err)
		}
		same(t, group(t, "at: [{x: 1, y: 2, length: 3, "+at+"}]").Listed, s.Groups[0].Listed)
	}
}

func TestARocksOwnValuesAreWrittenOut(t *testing.T) {
	s := parse(t, withGroup("label: stone, at: [{x: 0, y: 0, length: 1, exposed_height: 0.3, label: uxo, ts_offset_db: 9}, {x: 5, y: 0, length: 1}]"))
	g := &s.Groups[0]
	same(t, scene.Traits{Label: "uxo", TSOffsetDB: 9, SpecularFraction: 0.3}, g.TraitsOf(g.Listed[0]))
	same(t, scene.Traits{Label: "stone", SpecularFraction: 0.3}, g.TraitsOf(g.Listed[1]))
	readsBack(t, s)
}

func pointFeature(x, y float64, properties string) string {
	return fmt.Sprintf(`{"type": "Feature", "geometry": {"type": "Point", "coordinates": [%v, %v]}, "properties": {%s}}`, x, y, properties)
}

func longList(rows int) string {
	list := append(make([]byte, 0, 160*(rows+2)), tableHeader...)
	for i := range rows {
		list = fmt.Appendf(list, "%d,0,%d.1234,5400%03d.5678,-3.1234,0.3123,0.2123,0.1123,123.45,angular,basalt,3.123,5,0.1234,-3.2345,0.1023,cobble,0,0.4,0,%d\n",
			i+1, 512000+i/1000, i%1000, 4000000000+i)
	}
	return string(list)
}

func TestALongListKeepsItsOrder(t *testing.T) {
	const rows = 40000
	s, err := withList(t, longList(rows), "")
	if err != nil {
		t.Fatal(err)
	}
	same(t, rows, s.ExpectedRocks())
	for i, rock := range s.Groups[0].Listed {
		if rock.BodySeed != uint32(4000000000+i) {
			t.Fatalf("rock %d is %+v", i, rock)
		}
	}
}

func FuzzRockList(f *testing.F) {
	f.Add(longList(2))
	f.Add("t\nX;y;Length (m);sink;height\n1,5;2;3;NA;1\n")
	f.Add(`{"features": [` + pointFeature(1, 2, `"length": 1`) + "]}")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, list string) {
		write(t, dir, "list.csv", list)
		s, err := scene.Parse([]byte(withGroup("file: list.csv")), options(dir))
		if err != nil {
			same(t, true, errors.Is(err, core.ErrBadInput))
			return
		}
		for _, rock := range s.Groups[0].Listed {
			if !s.Extent.Contains(rock.X, rock.Y) || !(rock.Length > 0) {
				t.Fatalf("%+v in %v", rock, s.Extent)
			}
		}
	})
}

func BenchmarkRockList(b *testing.B) {
	dir := b.TempDir()
	write(b, dir, "list.csv", longList(1e6))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := scene.Parse([]byte(withGroup("file: list.csv")), options(dir)); err != nil {
			b.Fatal(err)
		}
	}
}
