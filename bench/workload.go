package bench

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
)

// Workload is a fixed job whose speed we watch.
type Workload struct {
	// Name is that of the benchmark without its prefix, as in "Rock/plain".
	Name string `json:"name"`
	// Iterations is the number of operations in one measurement. Being fixed, it gives every commit
	// and every machine the same work.
	Iterations int `json:"iterations"`
	// Long marks a workload that takes seconds, or writes large files.
	Long bool `json:"long"`
	// Baseline, if not zero, is the documented cost of the job in the Python programs that clast takes
	// after. It was measured on another machine, so a ratio to it is a guide and no more.
	Baseline Metric `json:"-"`

	backEnd string // or "" for the one in use
	files   bool   // prepare needs a folder
	steady  bool   // an operation allocates nothing
	prepare func(ctx context.Context, dir string) (operation, error)
}

// operation is the part of a workload that is timed.
type operation func(context.Context) (work, error)

// work counts what one operation did, so that doing less cannot pass for speed. A count that does not
// apply is zero.
type work struct {
	rocks, vertices, cells, scatterers, pixels int64
	// drawn is how many of a bar's rocks show in the picture.
	drawn int64
	// piled is how many of the rocks rest on others.
	piled int64
}

// Workloads lists every workload that this processor can run.
func Workloads() []Workload {
	all := slices.Concat(rockWorkloads(), solidWorkloads(), kernelWorkloads(), hullWorkloads(), runWorkloads(), fitWorkloads(), barWorkloads())
	for i := range all {
		all[i].Baseline = baselines[all[i].Name]
	}
	return all
}

var baselines = map[string]Metric{
	"Rock/plain": {3.0, "ms/rock"}, "Rock/buried": {3.5, "ms/rock"}, "Rock/faceted": {1.7, "ms/rock"},
	"Bar/unique": {50e9, "ns/op"}, "Bar/warm": {50e9, "ns/op"},
}

// with prepares the workload, calls use with its operation, and tidies up.
func (w Workload) with(ctx context.Context, use func(operation) error) (err error) {
	if w.prepare == nil {
		return errors.New("the workload is not one of those that Workloads lists")
	}
	if w.backEnd != "" {
		before := simd.Name()
		if err := simd.Use(w.backEnd); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, simd.Use(before)) }()
	}
	dir := ""
	if w.files {
		if dir, err = os.MkdirTemp("", "clast-bench-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	}
	op, err := w.prepare(ctx, dir)
	if err != nil {
		return err
	}
	if !w.Long { // a warm-up lets buffers grow; a long workload is timed cold, as users run it
		if _, err := op(ctx); err != nil {
			return err
		}
	}
	return use(op)
}
