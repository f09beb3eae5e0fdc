package run

import (
	"bytes"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestOnlyAPlaneBedCollidesAsASlab(t *testing.T) {
	for bottom, want := range map[string]bool{
		"{}":                               true,
		"{bed: {z_m: 700, slope_deg: 30}}": true,
		"{bed: {z_m: -3000, slope_deg: 3, slope_heading_deg: 40}}": true,
		"{bed: {slope_deg: 35, slope_heading_deg: 200}}":           true,
		"{bed: {relief_m: 0.002, relief_scale_m: 2}}":              false,
		"{bed: {ripples: {height_m: 0.001}}}":                      false,
		"{rocks: [{at: [{x: 9, y: 4, length: 1}], scour: {}}]}":    false,
	} {
		s := loadScene(t, "{extent: [0, 0, 30, 8], bottom: "+bottom+"}")
		model := readFile(t, runInto(t, "", FieldOptions{Scene: s, Write: []string{"world.xml"}}), "world.xml")
		if got := bytes.Contains(model, []byte(`mesh="bed_hull"`)); got != want {
			t.Errorf("%s has a slab: %t", bottom, got)
		}
	}
}

func TestARockThatHangsOverNodataStaysFixed(t *testing.T) {
	// The survey has no data from x = 3 to 4, nor south of y = 1.
	survey := "ncols 8\nnrows 5\nxllcorner 0\nyllcorner 0\ncellsize 1\nnodata_value -9\n" + strings.Repeat("0 0 0 -9 0 0 0 0\n", 4) + strings.Repeat("-9 ", 8)
	s := loadScene(t, "{bottom: {bed: {file: bed.asc}, rocks: [{density: 8, d_min: 0.3, d_max: 0.5}]}}", "bed.asc", survey)
	r := runInto(t, "", FieldOptions{Scene: s, Write: []string{"world.xml", "rocks.csv"}, MovableBelow: 1e4})
	free := map[string]bool{}
	for _, match := range regexp.MustCompile(`<body name="rock_(\d+)"`).FindAllSubmatch(readFile(t, r, "world.xml"), -1) {
		free[string(match[1])] = true
	}
	hanging := 0
	for id, rock := range rocksByID(t, r) {
		x, y := rock["x"], rock["y"]
		toHole, toEdge := min(math.Abs(x-3.5)-0.5, y-1), min(x, 8-x, 5-y)
		hangs, isClear := toHole < rock["width"]/2, min(toHole, toEdge) > rock["length"]
		if hangs {
			hanging++
		}
		if isFree := free[strconv.Itoa(int(id))]; hangs && isFree || isClear && !isFree {
			t.Errorf("is free: %t, but %v", isFree, rock)
		}
	}
	if hanging < 5 || len(free) < 50 {
		t.Errorf("only %d rocks hang over nodata, and %d are free", hanging, len(free))
	}
}
