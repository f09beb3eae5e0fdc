package scene_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
)

// Each file is faulty from its start, so reading any of it would give another mistake.
func TestFilesPastALimitAreRefusedBeforeTheyAreRead(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2048, 2048))); err != nil {
		t.Fatal(err)
	}
	dir, positions := t.TempDir(), "{?"+strings.Repeat("[1", 1_000_001)
	write(t, dir, "half.csv", "x,y,length\n"+strings.Repeat("?\n", 1_000_001))
	write(t, dir, "mac.csv", "x,y,length\r"+strings.Repeat("?\r", 2_000_001))
	write(t, dir, "open.csv", "x,y,length"+strings.Repeat("\n??", 2_000_001))
	write(t, dir, "points.geojson", "{?"+strings.Repeat(`"Feature""geometry"`, 2_000_001))
	write(t, dir, "one.geojson", positions)
	write(t, dir, "other.geojson", positions)
	write(t, dir, "objects.geojson", strings.Repeat("{", 2_000_001))
	write(t, dir, "cut.png", picture.String()[:100])
	var weighted string
	for i := range 5 {
		weighted += fmt.Sprintf("{weight: {file: cut.png}, bbox: [0, 0, 9, %d]}, ", i+1)
	}
	for _, c := range []struct{ groups, want string }{
		{"{file: half.csv}, {file: half.csv}", "half.csv takes the scene past 2000000 rows"},
		{"{file: mac.csv}", "mac.csv takes the scene past 2000000 rows"},
		{"{file: open.csv}", "open.csv takes the scene past 2000000 rows"},
		{"{file: points.geojson}", "points.geojson takes the scene past 2000000 rows"},
		{"{polygon: {file: one.geojson}}, {polygon: {file: other.geojson}}", "rocks[1].polygon: it takes the scene past 2000000 vertices"},
		{"{polygon: {file: one.geojson}, exclude: [{path: {file: one.geojson}, width_m: 1}]}", "exclude[0].path: it takes the scene past 2000000 vertices"},
		{"{polygon: {file: objects.geojson}}", "over 2000000 features and other JSON objects"},
		{weighted, "rocks[4].weight: it takes the scene's maps past 16777216 values"},
	} {
		_, err := scene.Parse([]byte("bottom: {rocks: ["+c.groups+"]}"), options(dir))
		only(t, fmt.Sprint(err), c.want)
	}
	// A file that two groups share counts once.
	_, err := scene.Parse([]byte("bottom: {rocks: [{polygon: {file: one.geojson}}, {polygon: {file: one.geojson}}]}"), options(dir))
	if !strings.Contains(fmt.Sprint(err), "valid GeoJSON") {
		t.Errorf("a shared polygon: %v", err)
	}
}

func TestAFeatureOfAListHasAtMostOneMiB(t *testing.T) {
	list := func(noteBytes int) string {
		feature := pointFeature(1, 2, `"length": 1`)
		long := fmt.Sprintf(`{"note": %q, %s`, strings.Repeat("a", noteBytes), feature[1:])
		return `{"features": [` + feature + ", " + long + ", " + long + "]}"
	}
	if s, err := withList(t, list(1_000_000), ""); err != nil || len(s.Groups[0].Listed) != 3 {
		t.Errorf("features within the limit: %v", err)
	}
	_, err := withList(t, list(1_100_000), "")
	only(t, fmt.Sprint(err), "over 1 MiB in one piece at feature 2")
}
