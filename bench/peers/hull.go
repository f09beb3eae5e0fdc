package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/hull"
)

// hullPeer runs one of the programs of programs/harness.h. Its volumes must be within a relative
// tolerance of ours, and its vertex counts the same.
func (c *comparison) hullPeer(name, program string, h job.Hulls, tolerance float64) contender {
	file := filepath.Join(c.dir, fmt.Sprintf("%s-%t-%d", program, h.Ball, h.Points))
	run := func(ctx context.Context, passes string) (*bytes.Reader, error) {
		out, err := results.Stdout(exec.CommandContext(ctx, filepath.Join(c.programs, program), file, strconv.Itoa(h.Points), passes))
		return bytes.NewReader(out), err
	}
	check := func(ctx context.Context) error {
		clouds := h.Generate()
		data, err := binary.Append(nil, binary.NativeEndian, slices.Concat(clouds...))
		if err != nil {
			return err
		}
		if err := os.WriteFile(file, data, 0o666); err != nil {
			return err
		}
		answers, err := run(ctx, "0")
		if err != nil {
			return err
		}
		return checkHulls(ctx, clouds, answers, tolerance)
	}
	turn := func(ctx context.Context) ([]byte, error) {
		out, err := run(ctx, "1")
		if err != nil {
			return nil, err
		}
		var ns float64
		_, err = fmt.Fscan(out, &ns)
		return line(name, bench.Metric{Value: ns, Unit: "ns/op"}, bench.Metric{Value: ns / 1e6 / float64(h.Clouds), Unit: "ms/rock"}), err
	}
	return contender{name: name, check: check, turn: turn}
}

func checkHulls(ctx context.Context, clouds [][][3]float64, answers *bytes.Reader, tolerance float64) error {
	var builder hull.Quickhull
	for i, points := range clouds {
		var vertices int
		var volume float64
		if _, err := fmt.Fscan(answers, &vertices, &volume); err != nil {
			return fmt.Errorf("no answer for cloud %d: %w", i, err)
		}
		ours, err := builder.Build(ctx, points)
		if err != nil {
			return err
		}
		agree := vertices == len(ours.Vertices) && math.Abs(volume/ours.Volume()-1) <= tolerance
		if !agree {
			return fmt.Errorf("cloud %d has %d vertices and a volume of %v, but clast finds %d and %v", i, vertices, volume, len(ours.Vertices), ours.Volume())
		}
	}
	return nil
}

// hullCommand times a whole process that reads the points from text, on one core, and prints their hull's volume.
func (c *comparison) hullCommand(name string, volumeOf func(printed []byte) (float64, error), command func(file string) []string) contender {
	file := filepath.Join(c.dir, "points.xyz")
	run := func(ctx context.Context) ([]byte, []bench.Metric, error) {
		return c.timed(ctx, append([]string{"env", "GOMAXPROCS=1"}, command(file)...)...)
	}
	check := func(ctx context.Context) error {
		if err := os.WriteFile(file, job.TextHulls().Text(), 0o666); err != nil {
			return err
		}
		printed, _, err := run(ctx)
		if err != nil {
			return err
		}
		volume, err1 := volumeOf(printed)
		want, err2 := new(hull.Quickhull).Build(ctx, job.TextHulls().Generate()[0])
		if err := errors.Join(err1, err2); err != nil || math.Abs(volume/want.Volume()-1) <= 1e-9 {
			return err
		}
		return fmt.Errorf("it finds a volume of %v, but that of the points in memory is %v", volume, want.Volume())
	}
	return contender{name: name, check: check, turn: func(ctx context.Context) ([]byte, error) {
		_, metrics, err := run(ctx)
		return line(name, metrics...), err
	}}
}

func (c *comparison) clastHull(name, backEnd string) contender {
	return c.hullCommand(name, func(printed []byte) (float64, error) {
		var h struct{ Volume float64 }
		err := json.Unmarshal(printed, &h)
		return h.Volume, err
	}, func(file string) []string { return []string{c.clast, "hull", file, "--simd", backEnd, "--json"} })
}

func (c *comparison) qconvex(name string) contender {
	return c.hullCommand(name, func(printed []byte) (volume float64, err error) {
		_, err = fmt.Sscanf(string(printed), "0\n2 %g %g", new(float64), &volume)
		return volume, err
	}, func(file string) []string { return []string{"qconvex", "FS", "TI", file} })
}

func line(name string, metrics ...bench.Metric) []byte {
	return []byte(bench.Result{Name: name, Iterations: 1, Metrics: metrics}.String())
}
