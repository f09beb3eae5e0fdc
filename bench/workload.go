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
	// Long marks a workload that takes seconds and writes large files.
	Long bool `json:"long"`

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
}

// Workloads lists every workload that this processor can run.
func Workloads() []Workload {
	return slices.Concat(rockWorkloads(), kernelWorkloads(), hullWorkloads(), runWorkloads(), barWorkloads())
}

// with prepares the workload and lends its operation to use.
func (w Workload) with(ctx context.Context, use func(operation) error) (err error) {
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
	if !w.Long { // let buffers grow, which in a long workload is a part of the job
		if _, err := op(ctx); err != nil {
			return err
		}
	}
	return use(op)
}
