package geo_test

import (
	"errors"
	"testing"

	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
)

func TestCodesHaveTheirUnits(t *testing.T) {
	for name, want := range map[string]geo.Unit{
		"": geo.Metre, "EPSG:32611": geo.Metre, "epsg: 27700": geo.Metre,
		"EPSG:4326": geo.Degree, "EPSG:4269": geo.Degree, "EPSG:3857": geo.WebMercator,
		"EPSG:2227": geo.SurveyFoot, "EPSG:2222": geo.Foot,
		"EPSG:4807": geo.OtherUnit, "EPSG:4978": geo.OtherUnit, "EPSG:5498": geo.OtherUnit,
	} {
		if crs, err := geo.ParseCRS(name); err != nil || crs.Unit != want {
			t.Errorf("%q is in %v (%v), want %v", name, crs.Unit, err, want)
		}
	}
}

func TestParseCRSRefusesOtherForms(t *testing.T) {
	for _, name := range []string{"32611", "EPSG:", "EPSG:0", "ESRI:102003", "EPSG:102003", "+proj=utm"} {
		if _, err := geo.ParseCRS(name); !errors.Is(err, input.ErrBad) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
