package sonar_test

import (
	"reflect"
	"slices"
	"testing"
)

// A listed rock makes the imager trace all the foreground. This one lies behind the track.
func TestTrimmingTheForegroundChangesNothing(t *testing.T) {
	const field = `{seed: %d, contact: %s, extent: [-9, 0, 90, 12], cell_m: 0.0625, bottom: {bed: {%s},
		rocks: [{density: 0.1, d_min: 0.5, d_max: 2.5, alpha: 1, scour: {depth_ratio: 0.2}, bbox: [0, 0, 90, 12]}, %s]},
		sonar: {track: [0, 0, 0, 12], range_m: [70, 80], altitude_m: 9}}`
	for seed, bed := range []string{"", "slope_deg: 2, slope_heading_deg: 90", "slope_deg: 2, slope_heading_deg: 270, relief_m: 0.1", "ripples: {height_m: 0.2, wavelength_m: 2}"} {
		contact := []string{"overlap", "solid"}[seed%2]
		trimmed, whole := draw(t, field, seed, contact, bed, ""), draw(t, field, seed, contact, bed, "{at: [{x: -8, y: 1, length: 0.5}]}")
		if !slices.EqualFunc(trimmed.level, whole.level, func(a, b float32) bool { return max(a-b, b-a) < 1e-3 }) || !reflect.DeepEqual(trimmed.labels, whole.labels) || len(whole.labels) < 5 {
			t.Errorf("%s, %s: the images differ, and have %d and %d labels", contact, bed, len(trimmed.labels), len(whole.labels))
		}
	}
}
