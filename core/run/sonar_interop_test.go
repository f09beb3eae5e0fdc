//go:build interop

package run

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/gdaltest"
)

func TestInteropGDALPutsAHighlightOnItsRock(t *testing.T) {
	const x, y = 556021.0, 5394012.0
	for _, pass := range []string{
		"{}", "{side: port}",
		"{track: [555990, 5394000, 556010, 5394050]}",
		"{track: [556060, 5394020, 556020, 5393970], side: starboard}",
		"{track: [556020, 5393970, 556060, 5394020], side: port}",
	} {
		dir, _ := sonarInto(t, SonarOptions{Scene: loadScene(t, fmt.Sprintf(`
extent: [556000, 5394000, 556030, 5394020]
crs: EPSG:32611
bottom: {sediment_type: silt, rocks: [{at: [{x: %.0f, y: %.0f, length: 0.6, width: 0.6, height: 0.5, burial: 1}]}]}
sonar: %s`, x, y, pass))})
		// GDAL turns the image north up, on the scene's own grid.
		path, north := filepath.Join(dir, "sonar.tif"), filepath.Join(dir, "north.tif")
		gdaltest.Run(t, "gdalwarp", "-q", "-te", "556000", "5394000", "556030", "5394020", "-tr", "0.05", "0.05", path, north)
		cells := gdaltest.Cells(t, north)
		peak := slices.Index(cells, slices.Max(slices.DeleteFunc(slices.Clone(cells), math.IsNaN)))
		if off := math.Hypot(556000+(float64(peak%600)+0.5)*0.05-x, 5394020-(float64(peak/600)+0.5)*0.05-y); off > 0.4 {
			t.Errorf("%s: the brightest pixel is %.2f m from the rock's centre", pass, off)
		}
		if info := gdaltest.Run(t, "gdalinfo", path); !strings.Contains(info, "UTM zone 11N") || !strings.Contains(info, "NoData Value=nan") {
			t.Errorf("%s: GDAL finds %s", pass, info)
		}
	}
}

func TestInteropGDALFindsTheSingleLookInTheComplexImage(t *testing.T) {
	dir, _ := sonarInto(t, SonarOptions{Scene: loadScene(t, "{extent: [0, 0, 9, 7], bottom: {rocks: [{density: 0.2}]}, sonar: {looks: 1}}"), Complex: true})
	path, power := filepath.Join(dir, "sonar_complex.tif"), filepath.Join(dir, "power.tif")
	gdaltest.Run(t, "gdal_translate", "-q", "-ot", "Float32", "DERIVED_SUBDATASET:INTENSITY:"+path, power)
	got, want := gdaltest.Cells(t, power), gdaltest.Cells(t, filepath.Join(dir, "sonar.tif"))
	if !slices.EqualFunc(got, want, func(power, level float64) bool { return math.Abs(10*math.Log10(power)-level) < 1e-3 }) {
		t.Errorf("the powers begin %v, and the levels %v", got[:4], want[:4])
	}
	if info := gdaltest.Run(t, "gdalinfo", path); !strings.Contains(info, "Type=CFloat32") {
		t.Errorf("GDAL finds %s", info)
	}
}

const checkMasks = `
import sys
from pycocotools import mask
from pycocotools.coco import COCO
for path in sys.argv[1:]:
    file = COCO(path)
    assert len(file.anns) == len(file.dataset["annotations"]) > 20, path
    for a in file.anns.values():
        pixels, image = file.annToMask(a), file.imgs[a["image_id"]]
        assert pixels.shape == (image["height"], image["width"]) and a["category_id"] in file.cats, a
        again = mask.encode(pixels)
        assert pixels.sum() == a["area"] and list(mask.toBbox(again)) == a["bbox"], a
        assert again["counts"].decode() == a["segmentation"]["counts"], a
`

func TestInteropPycocotoolsDecodesEveryMask(t *testing.T) {
	python := "../../.tools/pycocotools/bin/python" // where .ci/run puts it, unless the system has it
	if _, err := os.Stat(python); err != nil {
		python = "/usr/bin/python3"
	}
	image, _ := sonarInto(t, SonarOptions{Scene: loadScene(t, turnedPass)})
	chips, _ := datasetInto(t, DatasetOptions{Scene: loadScene(t, twoClasses), Count: 200, Chip: 24, MinPixels: 1})
	args := []string{"-c", checkMasks, filepath.Join(image, "labels.json")}
	for _, split := range splitNames {
		args = append(args, filepath.Join(chips, "annotations", "instances_"+split+".json"))
	}
	if out, err := exec.CommandContext(t.Context(), python, args...).CombinedOutput(); err != nil {
		t.Fatalf("%v (.ci/run installs pycocotools)\n%s", err, out)
	}
}
