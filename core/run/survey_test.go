package run

import (
	"bytes"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/core/internal/survey"
)

func TestHeightsFromDepthsInFeetAreABedThemselves(t *testing.T) {
	const prj = `COMPD_CS["c",PROJCS["p",UNIT["ftUS",0.304800609601219],AUTHORITY["EPSG","2227"]],` +
		`VERT_CS["NAVD88 depth (ftUS)",UNIT["ftUS",0.304800609601219],AXIS["Depth",DOWN],AUTHORITY["EPSG","6358"]]]`
	first := loadScene(t, "{cell_m: 1200, bottom: {bed: {file: bed.asc}}}",
		"bed.asc", "ncols 2 nrows 1 xllcorner 6000000 yllcorner 2000000 cellsize 3937\n3937 7874\n", "bed.prj", prj)
	dir := t.TempDir()
	made := runInto(t, dir, FieldOptions{Scene: first, Write: []string{"height.tif", "height.npy"}})

	second := loadScene(t, fmt.Sprintf("{cell_m: 1200, bottom: {bed: {file: %q}}}", filepath.Join(dir, "height.tif")))
	again := runInto(t, "", FieldOptions{Scene: second, Write: []string{"height.npy"}})
	if !bytes.Equal(readFile(t, again, "height.npy"), readFile(t, made, "height.npy")) || len(second.Notes)+len(second.Warnings) > 0 {
		t.Errorf("the heights differ, or it says %q %q", second.Notes, second.Warnings)
	}
	written, err := survey.Open(t.Context(), survey.Spec{File: second.Bed.File}, "")
	must(t, err)
	defer written.Close()
	if written.CRS.EPSG != 2227 || written.CRS.Vertical.EPSG != 5703 {
		t.Errorf("the raster is in %+v, want EPSG:2227 with NAVD88 heights in metres", written.CRS)
	}
}
