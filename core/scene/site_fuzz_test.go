package scene_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// fuzzGroups gives any bytes to some groups as the file "input". Each must refuse them as bad input, or
// have a number of rocks.
func fuzzGroups(f *testing.F, groups ...string) {
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		write(t, dir, "input", content)
		for _, group := range groups {
			s, err := scene.Parse([]byte("extent: [0, 0, 10, 10]\n"+withGroup(group)), options(dir))
			if err != nil {
				same(t, true, errors.Is(err, core.ErrBadInput))
			} else if g, n := &s.Groups[0], s.ExpectedRocks(); !(n >= 0 && n < math.Inf(1) && 0 < g.DMin && g.DMin <= g.DMax && g.Area() < 100.001) {
				t.Fatalf("%s: %v rocks of %v to %v m, on %v m²", group, n, g.DMin, g.DMax, g.Area())
			}
		}
	})
}

func FuzzOutlineFile(f *testing.F) {
	const area = `{"type": "Polygon", "coordinates": [` + squareRing + `, [[2, 2], [4, 2], [4, 4]]]}`
	f.Add(area)
	f.Add(`{"type": "MultiLineString", "crs": {"properties": {"name": "EPSG:32631"}}, "coordinates": [` + square + `, []]}`)
	f.Add(`{"type": "FeatureCollection", "features": [{"geometry": null}, {"geometry": ` + area + `}]}`)
	f.Add(`{"type": "GeometryCollection", "geometries": [null, ` + area + `]}`)
	f.Add(`{"type": "MultiPolygon", "coordinates": [[], [[]], [[[0, 0], [9, 1e-320], [5, 0]]], null]}`)
	fuzzGroups(f, "polygon: {file: input}", "exclude: [{path: {file: input}, width_m: 1}]")
}

func FuzzSizeFile(f *testing.F) {
	f.Add("0.025\n0.032\n\n0.061\n")
	f.Add("Site 1\nid;b-axis (mm);a-axis (mm)\n1;25,5;40\n2;NA;0\n3;61;90\n")
	fuzzGroups(f, "sizes: {file: input, sampling: grid}", "sizes: {file: input, sampling: census}")
}

func FuzzWeightFile(f *testing.F) {
	size := image.Rect(0, 0, 3, 2)
	for _, picture := range []draw.Image{image.NewGray(size), image.NewNRGBA64(size), image.NewPaletted(size, color.Palette{color.Transparent, color.White})} {
		var file bytes.Buffer
		picture.Set(1, 1, color.White)
		same(f, nil, png.Encode(&file, picture))
		f.Add(file.String())
	}
	f.Add("ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 5\n1 3\n")
	f.Add("ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 5\n1e-44 inf\n")
	fuzzGroups(f, "weight: {file: input}")
}

func FuzzPicks(f *testing.F) {
	f.Add("Line;Easting;Northing;Length (cm);Width\nL1;500000;6000000;50;0\nL1;0;0;40;NA\nL2;;;;\nL2;500001;6000001;;\n")
	f.Add("lon,lat,length\n3.1,54.2,1\n3.2,54.1,0\n")
	f.Add(`{"features": [` + pointFeature(1, 2, `"length": 1`) + "]}")
	f.Add(`{"features": [{"type": "Feature", "geometry": {"type": "GeometryCollection", "geometries": [null]}}, null]}`)
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, list string) {
		write(t, dir, "picks", list)
		picks, err := scene.ReadPicks(filepath.Join(dir, "picks"), "")
		if err != nil {
			same(t, true, errors.Is(err, core.ErrBadInput))
			return
		}
		for _, rock := range picks.Rocks {
			if !core.Around(0, 0, 1e8).Contains(rock.X, rock.Y) || rock.Length <= 0 {
				t.Fatalf("%+v", rock)
			}
		}
	})
}
