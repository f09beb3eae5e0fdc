// Package gdaltest runs GDAL's programs for tests that use them as an oracle.
package gdaltest

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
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
