package main

import (
	"bytes"
	"context"
	"encoding/binary"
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
	return contender{name: name, every: 1, check: check, turn: turn}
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

func line(name string, metrics ...bench.Metric) []byte {
	return []byte(bench.Result{Name: name, Iterations: 1, Metrics: metrics}.String())
}
