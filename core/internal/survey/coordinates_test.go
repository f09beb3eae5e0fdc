package survey_test

import (
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/raster"
)

func TestSurveysAreMeasuredInGroundMetres(t *testing.T) {
	// At latitude 45° a degree of longitude is 78,846.8 m, and one of latitude 111,131.8 m.
	const mercatorY, perDegree = 5621521.486, 6378137 * math.Pi / 180
	for _, c := range []struct {
		epsg          int
		x, y, cell    float64
		width, height float64
	}{
		{4326, 10, 45.005, 0.001, 788.468, 1111.318},
		{3857, 1e6, mercatorY + 500, 100, 1000 * 78846.8 / perDegree, 1000 * 111131.8 * math.Sqrt(0.5) / perDegree},
		{2227, 6e6, 2e6, 393.7, 1200, 1200},
		{2222, 6e5, 2e5, 100, 304.8, 304.8},
	} {
		g := raster.Grid{X: c.x, Y: c.y, ColX: c.cell, RowY: -c.cell, Cols: 10, Rows: 10}
		s := openSurvey(t, survey.Spec{File: saveTIFFIn(t, geo.EPSG(c.epsg), g, rugged), ZScale: 1}, "")
		_, err := s.CheckExtent(t.Context(), s.Extent)
		check(t, err)
		if e := s.Extent; e.XMin != 0 || math.Abs(e.YMin) > 1e-6 || math.Abs(e.XMax-c.width) > 0.01 || math.Abs(e.YMax-c.height) > 0.01 {
			t.Errorf("EPSG:%d covers %+v, want %v × %v", c.epsg, e, c.width, c.height)
		}
		own := raster.Grid{Y: s.Extent.YMax, ColX: s.Extent.XMax / 10, RowY: -s.Extent.YMax / 10, Cols: 10, Rows: 10}
		sameCells(t, g.Cells(), fillAll(t, s.NewSampler(), own, g.Cells()), rugged)
		if col, row := g.Locate(s.ToCRS.Grid(own).World(7, 3)); math.Abs(col-7)+math.Abs(row-3) > 1e-6 || s.CRS.EPSG != c.epsg {
			t.Errorf("EPSG:%d: cell 7, 3 comes back at %v, %v in %v", c.epsg, col, row, s.CRS)
		}
	}
}

func TestCRSLabelsAFile(t *testing.T) {
	s := openSurvey(t, survey.Spec{File: saveASCII(t, raster.Grid{X: 10, Y: 45.001, ColX: 0.001, RowY: -0.001, Cols: 2, Rows: 2}, rugged)}, "EPSG:4326")
	if s.CRS.EPSG != 4326 || math.Abs(s.Cell-78.8468) > 1e-3 {
		t.Errorf("cells of %v m in %v", s.Cell, s.CRS)
	}
}

func TestUnusableFramesAreRefused(t *testing.T) {
	degrees := raster.Grid{X: -122, Y: 37, ColX: 0.5, RowY: -0.5, Cols: 2, Rows: 2}
	for _, c := range []struct {
		epsg        int
		grid        raster.Grid
		label, want string
	}{
		{4326, degrees, "", "-t_srs EPSG:32610"},
		{4326, utmGrid(2, 2), "", "its CRS is in degrees"},
		{2227, utmGrid(2, 2), "", "z_scale to 0.3048006096"},
		{2314, utmGrid(2, 2), "", "z_scale to 0.3047972654"},
		{4978, utmGrid(2, 2), "", "not a map"},
		{32611, utmGrid(2, 2), "EPSG:32612", "-t_srs EPSG:32612"},
	} {
		if got := refusal(t, survey.Spec{File: saveTIFFIn(t, geo.EPSG(c.epsg), c.grid, rugged)}, c.label); !strings.Contains(got, c.want) {
			t.Errorf("EPSG:%d: got %q, want %q", c.epsg, got, c.want)
		}
	}
}

func TestScaleIsJudgedOverTheScene(t *testing.T) {
	path := saveTIFFIn(t, geo.EPSG(4326), raster.Grid{X: -122, Y: 37, ColX: 0.5, RowY: -0.5, Cols: 2, Rows: 2}, rugged)
	for extent, serves := range map[string]bool{"0, 55000, 100, 55100": true, "0, 0, 100, 100": false} {
		_, err := scene.Parse([]byte("extent: ["+extent+"]\nbottom: {bed: {file: '"+path+"'}}"), scene.Options{})
		if (err == nil) != serves {
			t.Errorf("extent %s: %v", extent, err)
		}
	}
}
