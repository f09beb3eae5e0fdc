package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/bench/internal/score"
)

// command times the whole of a clast command, from its start to its exit. Its files last until the
// next command's turn.
func (c *comparison) command(name, clast string, r job.Run, backEnd string) contender {
	p := contender{name: name}
	if strings.HasSuffix(r.Name, "/area=10") {
		p.pace = everySecondRound
	}
	p.turn = func(ctx context.Context) ([]byte, error) {
		scene, out := filepath.Join(c.dir, "scene.yaml"), c.outDir(r.Name)
		if err := errors.Join(os.RemoveAll(filepath.Dir(out)), os.WriteFile(scene, r.Scene, 0o666)); err != nil {
			return nil, err
		}
		command := []string{clast, r.Command, scene, "-o", out, "--simd", backEnd, "--threads", strconv.Itoa(r.Threads), "--quiet", "--json"}
		if w := r.Window; w != nil {
			command = append(command, "--window", fmt.Sprintf("%v,%v,%v,%v", w.XMin, w.YMin, w.XMax, w.YMax))
		}
		if r.Chips > 0 {
			command = append(command, "--count", strconv.Itoa(r.Chips))
		}
		printed, metrics, err := c.timed(ctx, command...)
		if err != nil {
			return nil, err
		}
		var manifest struct {
			Rocks float64
			Files map[string]float64
		}
		if err := json.Unmarshal(printed, &manifest); err != nil {
			return nil, err
		}
		if size, ok := manifest.Files["height.tif"]; ok {
			metrics = append(metrics,
				bench.Metric{Value: metrics[0].Value / 1e6 / manifest.Rocks, Unit: "ms/rock"},
				bench.Metric{Value: size / 1e6, Unit: score.HeightMB})
		}
		return line(name, metrics...), nil
	}
	return p
}

func (c *comparison) outDir(workload string) string {
	return filepath.Join(c.dir, "out", strings.ReplaceAll(workload, "/", "-"))
}

// gdal merely copies the heights that a field workload has just written.
func (c *comparison) gdal(name, field string) contender {
	from, to := filepath.Join(c.outDir(field), "height.tif"), filepath.Join(c.dir, "copy.tif")
	translate := func(ctx context.Context) ([]bench.Metric, error) {
		_, metrics, err := c.timed(ctx, filepath.Join(c.gdalPrograms, "gdal_translate"), "-q", "-co", "TILED=YES", "-co", "COMPRESS=DEFLATE",
			"-co", "PREDICTOR=3", "-co", "ZLEVEL=1", "-co", "NUM_THREADS=ALL_CPUS", from, to)
		return metrics, err
	}
	check := func(ctx context.Context) error {
		if _, err := translate(ctx); err != nil {
			return err
		}
		ours, err1 := c.checksum(ctx, from)
		theirs, err2 := c.checksum(ctx, to)
		if err := errors.Join(err1, err2, os.Remove(to)); err != nil || bytes.Equal(ours, theirs) {
			return err
		}
		return fmt.Errorf("the copy has %s, but clast's file has %s", theirs, ours)
	}
	turn := func(ctx context.Context) ([]byte, error) {
		metrics, err := translate(ctx)
		if err != nil {
			return nil, err
		}
		info, err := os.Stat(to)
		if err != nil {
			return nil, err
		}
		return line(name, append(metrics, bench.Metric{Value: float64(info.Size()) / 1e6, Unit: score.HeightMB})...), os.Remove(to)
	}
	return contender{name: name, check: check, turn: turn}
}

func (c *comparison) checksum(ctx context.Context, path string) ([]byte, error) {
	info, err := results.Stdout(exec.CommandContext(ctx, filepath.Join(c.gdalPrograms, "gdalinfo"), "-checksum", path))
	sum := regexp.MustCompile(`Checksum=\d+`).Find(info)
	if err == nil && sum == nil {
		err = fmt.Errorf("gdalinfo cannot read the cells of %s", path)
	}
	return sum, err
}

// timed runs a command, and gives its time and then its peak memory. GNU time measures that, since
// Linux would count our own peak into that of a child that we started.
func (c *comparison) timed(ctx context.Context, command ...string) (printed []byte, _ []bench.Metric, err error) {
	usage := filepath.Join(c.dir, "usage")
	start := time.Now()
	printed, err = results.Stdout(exec.CommandContext(ctx, "time", append([]string{"-f", "%M", "-o", usage}, command...)...))
	took := time.Since(start)
	if err != nil {
		return nil, nil, err
	}
	text, err := os.ReadFile(usage)
	if err != nil {
		return nil, nil, err
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return printed, []bench.Metric{{Value: float64(took), Unit: "ns/op"}, {Value: kibibytes * 1024 / 1e6, Unit: score.PeakMB}}, err
}
