package raster_test

import (
	"errors"
	"testing"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
)

func TestCodesHaveTheirUnits(t *testing.T) {
	for name, want := range map[string]raster.Unit{
		"": raster.Metre, "EPSG:32611": raster.Metre, "epsg: 27700": raster.Metre,
		"EPSG:4326": raster.Degree, "EPSG:4269": raster.Degree, "EPSG:3857": raster.WebMercator,
		"EPSG:2227": raster.SurveyFoot, "EPSG:2222": raster.Foot,
		"EPSG:4807": raster.OtherUnit, "EPSG:4978": raster.OtherUnit, "EPSG:5498": raster.OtherUnit,
	} {
		if crs, err := raster.ParseCRS(name); err != nil || crs.Unit != want {
			t.Errorf("%q is in %v (%v), want %v", name, crs.Unit, err, want)
		}
	}
}

func TestParseCRSRefusesOtherForms(t *testing.T) {
	for _, name := range []string{"32611", "EPSG:", "EPSG:0", "ESRI:102003", "EPSG:102003", "+proj=utm"} {
		if _, err := raster.ParseCRS(name); !errors.Is(err, input.ErrBad) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
