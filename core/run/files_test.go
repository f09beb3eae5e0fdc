package run

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/clast-rocks/clast/core"
)

func readFile(tb testing.TB, r *Result, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(r.Dir, name))
	must(tb, err)
	return data
}

func readNPY[T float32 | uint32](tb testing.TB, r *Result, name string) []T {
	tb.Helper()
	data, cells := readFile(tb, r, name), make([]T, r.Manifest.Cols*r.Manifest.Rows)
	_, err := binary.Decode(data[10+binary.LittleEndian.Uint16(data[8:]):], binary.LittleEndian, cells)
	must(tb, err)
	return cells
}

func readPNG(tb testing.TB, r *Result, name string) image.Image {
	tb.Helper()
	img, err := png.Decode(bytes.NewReader(readFile(tb, r, name)))
	must(tb, err)
	return img
}

func TestTheFilesOfARunAgree(t *testing.T) {
	r := runInto(t, "", FieldOptions{
		Scene: loadScene(t, holedScene, "bed.asc", holedBed(1)),
		Write: []string{"height.npy", "rock_id.npy", "height.png", "rocks.csv", "preview.png"},
	})
	m, heights, ids := r.Manifest, readNPY[float32](t, r, "height.npy"), readNPY[uint32](t, r, "rock_id.npy")
	grey, preview := readPNG(t, r, "height.png").(*image.Gray16), readPNG(t, r, "preview.png")
	rows, err := csv.NewReader(bytes.NewReader(readFile(t, r, "rocks.csv"))).ReadAll()
	must(t, err)
	listed := map[string]bool{}
	for _, row := range rows[1:] {
		listed[row[0]] = true
	}
	if len(listed) != len(rows)-1 || len(listed) != int(m.Rocks) || m.Groups[0].Rocks != m.Rocks {
		t.Errorf("%d ids in %d rows, and %d rocks in the manifest", len(listed), len(rows)-1, m.Rocks)
	}

	var ground, owned float64
	for i, h := range heights {
		x, y := i%m.Cols, i/m.Cols
		level, hole := grey.Gray16At(x, y).Y, x < m.Cols/4 && y < m.Rows/2
		_, _, _, alpha := preview.At(x, y).RGBA()
		if math.IsNaN(float64(h)) != hole || level == 0 != hole || alpha == 0 != hole {
			t.Fatalf("cell %d, %d has height %g, level %d and alpha %d", x, y, h, level, alpha)
		}
		if hole {
			continue
		}
		if got := m.HeightPNG.Offset + float64(m.HeightPNG.Scale*float64(level)); math.Abs(got-float64(h)) > 0.501*m.HeightPNG.Scale {
			t.Fatalf("cell %d, %d is %g in height.png, and %g in height.npy", x, y, got, h)
		}
		if ground++; ids[i] != 0 {
			if owned++; !listed[strconv.Itoa(int(ids[i]))] {
				t.Fatalf("rock %d owns a cell but has no row", ids[i])
			}
		}
	}
	if cover := m.Groups[0].Cover; owned == 0 || cover != owned/ground {
		t.Errorf("cover is %g, and rocks own %g of %g cells", cover, owned, ground)
	}
}

func TestCoverIsKnownWithoutARasterFile(t *testing.T) {
	for text, sampled := range map[string]bool{mixedScene: false, "{extent: [0, 0, 409.6, 409.6], bottom: {rocks: [{preset: rockfall, band_width_m: 80}]}}": true} {
		s := loadScene(t, text)
		want := runInto(t, "", FieldOptions{Scene: s, Write: []string{"rock_id.tif"}}).Manifest
		got := runInto(t, "", FieldOptions{Scene: s, Write: []string{"rocks.csv"}}).Manifest
		miss := math.Abs(got.Groups[0].Cover/want.Groups[0].Cover - 1)
		if want.CoverSample != 1 || got.CoverSample < 1 != sampled || miss > 0 != sampled || !(miss < 0.1) {
			t.Errorf("cover is %g on %g of the tiles, and %g on %g", got.Groups[0].Cover, got.CoverSample, want.Groups[0].Cover, want.CoverSample)
		}
	}
}

func TestAWindowIsPartOfTheWhole(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, mixedScene), Write: []string{"height.npy"}}
	whole := runInto(t, "", o)
	o.Window = &core.Box{XMin: 505.01, YMin: 3000, XMax: 524.99, YMax: 4014}
	part := runInto(t, "", o)
	if want := [4]float64{505, 4000, 525, 4014}; part.Manifest.Extent != want {
		t.Fatalf("the window snapped to %v, not %v", part.Manifest.Extent, want)
	}
	all, y := readNPY[float32](t, whole, "height.npy"), 20
	for row := range slices.Chunk(readNPY[float32](t, part, "height.npy"), part.Manifest.Cols) {
		if !slices.Equal(row, all[y*whole.Manifest.Cols+100:][:len(row)]) {
			t.Fatalf("row %d differs", y)
		}
		y++
	}
}

// The preview is scaled up, left as it is and scaled down in turn.
func TestThePreviewShowsATintedRockAndItsShadow(t *testing.T) {
	for _, cell := range []string{"0.4", "0.02", "0.004"} {
		img := readPNG(t, runInto(t, "", FieldOptions{Write: []string{"preview.png"}, Scene: loadScene(t, `
extent: [0, 0, 20, 8]
cell_m: `+cell+`
bottom: {rocks: [{at: [{x: 10, y: 5, length: 2, width: 2, height: 2}], lithology: sandstone, shape: rounded}]}`)}), "preview.png")
		width := img.Bounds().Dx()
		at := func(x, y float64) color.RGBA {
			return img.At(int(x*float64(width)/20), int((8-y)*float64(width)/20)).(color.RGBA)
		}
		bed, sunny, shady, shadow := at(2, 2), at(9.6, 5.4), at(10.5, 4.5), at(11.1, 3.9)
		if width <= 512 || width > 2048 || at(8.9, 6.1) != bed || shadow.G > bed.G/4*3 || sunny.R <= shady.R || sunny.R/3 <= sunny.B/2 {
			t.Errorf("cell %s: %d pixels wide, with bed %v, shadow %v and sides %v and %v", cell, width, bed, shadow, sunny, shady)
		}
	}
}

func TestTheForecastIsNearTheOutcome(t *testing.T) {
	for _, text := range []string{
		"{extent: [0, 0, 40, 40], bottom: {rocks: [{preset: talus, density: 4}]}}",
		"{extent: [0, 0, 40, 40], bottom: {rocks: [{preset: talus, source_edge: x_max, band_width_m: 1, density: 4}]}}",
		"{extent: [0, 0, 40, 40], bottom: {bed: {z_m: -30, relief_m: 0.2}, rocks: [{density: 5, d_max: 0.5}]}}",
	} {
		o := FieldOptions{Scene: loadScene(t, text), Window: &core.Box{XMin: 5, YMin: 3, XMax: 40, YMax: 40}}
		f, err := Check(t.Context(), o)
		must(t, err)
		m := runInto(t, "", o).Manifest
		var bytes float64
		for _, n := range m.Files {
			bytes += float64(n)
		}
		// Rocks that only reach into the window are listed too.
		if rocks := float64(m.Rocks) / float64(f.Rocks); rocks < 0.93 || rocks > 1.15 || bytes < f.Bytes/1.5 || bytes > f.Bytes*1.5 {
			t.Errorf("%s: expected %d rocks and %v, made %d and %v", text, f.Rocks, f.Files, m.Rocks, m.Files)
		}
	}
}
