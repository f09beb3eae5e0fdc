package run

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// golden changes only when the content of files is meant to, which CHANGELOG.md must then say.
const golden = "955f4f7928661da26b8bfda4"

func TestGoldenFiles(t *testing.T) {
	o := everyFile(loadScene(t, "contact: overlap"+mixedScene+"    - {preset: basalt_columns, density: 0.05, cluster_density: 0}\n"))
	o.BedMeshCell, o.MeshCut = 0.5, true
	check := func(how string, r *Result) {
		if got := hashContent(t, r, o.Write); got != golden {
			t.Errorf("%s: hash %s, want %s", how, got, golden)
		}
	}
	t.Cleanup(func() { must(t, simd.Use("auto")) })
	for i, backEnd := range simd.Available() {
		must(t, simd.Use(backEnd))
		o.Threads, o.Compression = 1+2*i, raster.Compression(i%3)
		check(fmt.Sprintf("%s on %d threads", backEnd, o.Threads), runInto(t, "", o))
	}
	if testing.Short() {
		return // the rest does not depend on the processor
	}
	must(t, simd.Use("auto"))
	dir := t.TempDir()
	makeShards(t, dir, 4, o)
	merged, err := Merge(t.Context(), Output{Dir: dir})
	must(t, err)
	check("four shards", merged)
}

// hashContent covers what files mean, so that a better compressor does not change it.
func hashContent(t *testing.T, r *Result, names []string) string {
	h := sha256.New()
	for _, name := range names {
		switch data := readFile(t, r, name); filepath.Ext(name) {
		case ".tif":
			writeCells(t, h, data)
		case ".png":
			writePixels(t, h, readPNG(t, r, name))
		default:
			h.Write(data)
		}
	}
	m := *r.Manifest
	m.Version, m.Files, m.Checksums, m.Scene = "", nil, nil, nil
	must(t, json.NewEncoder(h).Encode(m))
	return fmt.Sprintf("%x", h.Sum(nil)[:12])
}

func writeCells(t *testing.T, w io.Writer, file []byte) {
	reader, err := geotiff.Open(bytes.NewReader(file), int64(len(file)), geotiff.Sidecars{})
	must(t, err)
	grid := reader.Header().Grid
	cells := make([]float32, grid.Cols*grid.Rows)
	must(t, reader.Scan(t.Context(), grid.Cells(), func(col, row int, run []float32) error {
		copy(cells[row*grid.Cols+col:], run)
		return nil
	}))
	fmt.Fprint(w, grid)
	must(t, binary.Write(w, binary.LittleEndian, cells))
}

func writePixels(t *testing.T, w io.Writer, img image.Image) {
	var pixels []uint16
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			red, green, blue, alpha := img.At(x, y).RGBA()
			pixels = append(pixels, uint16(red), uint16(green), uint16(blue), uint16(alpha))
		}
	}
	must(t, binary.Write(w, binary.LittleEndian, pixels))
}
