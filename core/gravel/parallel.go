package gravel

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/clast-rocks/clast/internal/exact"
)

// parallel runs jobs 0 to n − 1, handing them to the threads a batch at a time, and stops early
// if the context ends. Package pipeline would also keep their order, which no job here needs.
func (d *drawing) parallel(ctx context.Context, n, batch int, job func(i int)) error {
	var next atomic.Int64
	work := func() {
		for ctx.Err() == nil {
			end := int(next.Add(int64(batch)))
			for i := end - batch; i < min(end, n); i++ {
				job(i)
			}
			if end >= n {
				break
			}
		}
	}
	var group sync.WaitGroup
	for range min(d.Threads, exact.CeilDiv(n, batch)) - 1 {
		group.Go(work)
	}
	work()
	group.Wait()
	return ctx.Err()
}
