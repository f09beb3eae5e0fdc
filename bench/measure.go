package bench

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/cpuid/v2"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/version"
)

// Result is one measurement of a workload.
type Result struct {
	Name       string `json:"name"`
	Iterations int    `json:"iterations"`
	// Metrics are in the order of a benchmark's line.
	Metrics []Metric `json:"metrics"`
}

// Metric is a figure and its unit, such as "ms/rock".
type Metric struct {
	Value float64 `json:"value"`
	Unit  string  `json:"unit"`
}

// String gives the figure to three digits, for people.
func (m Metric) String() string {
	if m.Unit == "ns/op" {
		value, unit := m.Value, "ns"
		for _, larger := range []string{"µs", "ms", "s"} {
			if value >= 1000 {
				value, unit = value/1000, larger
			}
		}
		return digits(value, 3) + " " + unit
	}
	return digits(m.Value, 3) + " " + m.Unit
}

// digits prints at least n significant digits of a fraction, and never an exponent.
func digits(x float64, n int) string {
	decimals := 0
	if x != math.Trunc(x) {
		decimals = max(0, n-1-int(math.Floor(math.Log10(x))))
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}

// Measure prepares the workload and times its iterations. Nothing else of clast may run meanwhile,
// since some workloads choose the SIMD back end.
func (w Workload) Measure(ctx context.Context) (Result, error) {
	result := Result{Name: w.Name, Iterations: w.Iterations}
	err := w.with(ctx, func(op operation) (err error) {
		var done work
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		start := time.Now()
		for i := 0; i < w.Iterations && err == nil; i++ {
			done, err = op(ctx)
		}
		took := time.Since(start)
		runtime.ReadMemStats(&after)

		n := uint64(max(w.Iterations, 1))
		ns := float64(took) / float64(n)
		result.Metrics = append(append([]Metric{{ns, "ns/op"}}, done.metrics(ns)...),
			Metric{float64((after.TotalAlloc - before.TotalAlloc) / n), "B/op"},
			Metric{float64((after.Mallocs - before.Mallocs) / n), "allocs/op"})
		return err
	})
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", w.Name, err)
	}
	return result, nil
}

// metrics describes an operation that took ns nanoseconds.
func (w work) metrics(ns float64) (list []Metric) {
	if w.rocks > 0 {
		list = append(list, Metric{ns / 1e6 / float64(w.rocks), "ms/rock"})
	}
	for _, count := range []Metric{
		{float64(w.rocks), "rocks/op"}, {float64(w.piled), "piled/op"}, {float64(w.drawn), "drawn/op"},
		{float64(w.vertices), "vertices/op"}, {float64(w.cells), "cells/op"}, {float64(w.scatterers), "scatterers/op"}, {float64(w.pixels), "pixels/op"},
	} {
		if count.Value > 0 {
			list = append(list, count)
		}
	}
	return list
}

// Value is the result's figure in a unit, or 0 if it has none.
func (r Result) Value(unit string) float64 {
	for _, m := range r.Metrics {
		if m.Unit == unit {
			return m.Value
		}
	}
	return 0
}

// String is the result's line in Go's benchmark format.
func (r Result) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "Benchmark%-36s\t%6d", r.Name, r.Iterations)
	for _, m := range r.Metrics {
		fmt.Fprintf(&line, "\t%10s %s", digits(m.Value, 4), m.Unit)
	}
	return line.String()
}

// Header gives the lines of Go's benchmark format that say where results were measured.
func Header() string {
	return fmt.Sprintf("goos: %s\ngoarch: %s\ncpu: %s (family %d, model %d)\ncores: %d\ngo: %s\nsimd: %s\ncommit: %s\n",
		runtime.GOOS, runtime.GOARCH, cpuid.CPU.BrandName, cpuid.CPU.Family, cpuid.CPU.Model,
		runtime.GOMAXPROCS(0), runtime.Version(), simd.Name(), version.Commit())
}
