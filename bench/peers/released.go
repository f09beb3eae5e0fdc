package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/clast-rocks/clast/bench/internal/job"
)

// released is clast 0.1.0, with the workloads that programs/clast-0.1.0.patch adds.
func (c *comparison) released() string { return filepath.Join(c.programs, "clast-0.1.0") }

// releasedCommand gives it a scene without the key contact, since its rocks always overlap.
func (c *comparison) releasedCommand(name string, r job.Run, backEnd string) contender {
	r.Scene = bytes.Replace(r.Scene, []byte("contact: overlap\n"), nil, 1)
	p := c.command(name, c.released(), r, backEnd)
	if r.Name == "Field/scour/wide" {
		p.pace = once
	}
	return p
}

// releasedBenchmark first checks that today's workload does about as much as it did then.
func (c *comparison) releasedBenchmark(name, workload, backEnd string) contender {
	const least = 0.9
	p := benchmark(name, c.released(), workload, backEnd)
	p.check = func(ctx context.Context) error {
		now, err1 := measure(ctx, c.clast, workload, backEnd)
		then, err2 := measure(ctx, c.released(), workload, backEnd)
		if err := errors.Join(err1, err2); err != nil {
			return err
		}
		for _, unit := range []string{"rocks/op", "vertices/op", "cells/op", "scatterers/op", "pixels/op"} {
			if now.Value(unit) < least*then.Value(unit) {
				return fmt.Errorf("it does %v %s, but today's workload only %v", then.Value(unit), unit, now.Value(unit))
			}
		}
		return nil
	}
	return p
}
