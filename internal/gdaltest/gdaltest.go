// Package gdaltest runs GDAL's programs for tests that use them as an oracle.
package gdaltest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Run returns what a program prints. A warning fails the test as an error does.
func Run(tb testing.TB, program string, args ...string) string {
	tb.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(tb.Context(), program, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil || stderr.Len() > 0 {
		tb.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	return string(out)
}

// Cells gives the first band of a raster in row order, as gdal_translate reads it with the options.
func Cells(tb testing.TB, path string, options ...string) []float64 {
	tb.Helper()
	raw := filepath.Join(tb.TempDir(), "cells.bin")
	Run(tb, "gdal_translate", append(options, "-q", "-b", "1", "-a_ullr", "0", "1", "1", "0", "-of", "ENVI", "-ot", "Float64", path, raw)...)
	data, err := os.ReadFile(raw)
	cells := make([]float64, len(data)/8)
	if err == nil {
		_, err = binary.Decode(data, binary.NativeEndian, cells)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return cells
}

// Transform takes points from one CRS to another. Either may be the path of a raster. Longitude comes first.
func Transform(tb testing.TB, from, to string, points ...[2]float64) (moved [][3]float64) {
	tb.Helper()
	var text bytes.Buffer
	for _, p := range points {
		fmt.Fprintln(&text, p[0], p[1])
	}
	definition := func(crs string) string { return Run(tb, "gdalsrsinfo", "--single-line", "-o", "wkt2", crs) }
	cmd := exec.CommandContext(tb.Context(), "gdaltransform", "-s_srs", strings.TrimSpace(definition(from)), "-t_srs", strings.TrimSpace(definition(to)))
	cmd.Stdin = &text
	out, err := cmd.Output()
	moved = make([][3]float64, len(points))
	for i, lines := 0, bytes.NewReader(out); i < len(points) && err == nil; i++ {
		_, err = fmt.Fscan(lines, &moved[i][0], &moved[i][1], &moved[i][2])
	}
	if err != nil {
		tb.Fatalf("gdaltransform from %s to %s: %v\n%s", from, to, err, out)
	}
	return moved
}
