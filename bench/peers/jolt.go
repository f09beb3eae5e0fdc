package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/core/scene"
)

// jolt pours a pile's hulls into a box, at the largest step that keeps them stable. Its time for each rock
// only grows with the pile, so a small one does it no wrong.
func (c *comparison) jolt(name string, p job.Pile) contender {
	const rocks = 1000
	folder, hertz := filepath.Join(c.dir, "jolt-"+p.Shape), 0
	pour := func(ctx context.Context) (string, error) {
		out, err := results.Stdout(exec.CommandContext(ctx, filepath.Join(c.programs, "jolt"), folder, fmt.Sprint(p.Side(rocks)), strconv.Itoa(hertz)))
		return strings.TrimSpace(string(out)), err
	}
	check := func(ctx context.Context) error {
		if err := writeRocks(ctx, c.clast, p.Scene(rocks, scene.Overlap), folder); err != nil {
			return err
		}
		for _, hertz = range []int{15, 20, 30, 40, 60, 120, 240} {
			answer, err := pour(ctx)
			if err != nil || !strings.HasPrefix(answer, "unstable") {
				return err
			}
			log.Printf("%s at %d Hz is %s", name, hertz, answer)
		}
		return fmt.Errorf("it is not stable even at %d Hz", hertz)
	}
	turn := func(ctx context.Context) ([]byte, error) {
		answer, err := pour(ctx)
		if err != nil {
			return nil, err
		}
		var poured, ns float64
		if _, err := fmt.Sscan(answer, &poured, &ns); err != nil {
			return nil, fmt.Errorf("the answer %q: %w", answer, err)
		}
		return line(name, bench.Metric{Value: ns, Unit: "ns/op"}, bench.Metric{Value: ns / 1e6 / poured, Unit: "ms/rock"},
			bench.Metric{Value: float64(hertz), Unit: "Hz"}), nil
	}
	return contender{name: name, pace: everySecondRound, check: check, turn: turn}
}

// writeRocks has clast write a scene's rocks to a folder, as programs/rocks.h reads them.
func writeRocks(ctx context.Context, clast string, text []byte, folder string) error {
	if err := os.WriteFile(folder+".yaml", text, 0o666); err != nil {
		return err
	}
	_, err := results.Stdout(exec.CommandContext(ctx, clast, "field", folder+".yaml", "-o", folder, "--write", "rocks.obj,rocks.csv", "--quiet"))
	return err
}
