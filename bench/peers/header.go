package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/results"
)

// header says where and what was measured. The commit is git's, which also tells of uncommitted work.
func (c *comparison) header(ctx context.Context) (string, error) {
	header, _, _ := strings.Cut(bench.Header(), "simd:")
	header += fmt.Sprintf("simd: %s\nrounds: %d\n", strings.Join(c.backEnds, ","), c.rounds)
	for _, fact := range [][]string{
		{"commit", "git", "describe", "--always", "--dirty", "--exclude=*"},
		{"bullet", "pkg-config", "--modversion", "bullet"},
		{"jolt", filepath.Join(c.programs, "jolt"), "-version"},
		{"qhull", "pkg-config", "--modversion", "qhull_r"},
		{"gdal", filepath.Join(c.gdalPrograms, "gdal_translate"), "--version"},
	} {
		out, err := results.Stdout(exec.CommandContext(ctx, fact[1], fact[2:]...))
		if err != nil {
			return "", err
		}
		value, _, _ := strings.Cut(strings.TrimPrefix(string(out), "GDAL "), " ")
		header += fact[0] + ": " + strings.Trim(value, ",\n") + "\n"
	}
	return header, nil
}
