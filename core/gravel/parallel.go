package gravel

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// parallel runs jobs 0 to n − 1, handing them to the threads a batch at a time. Package pipeline
// would also keep their order, which no job here needs.
func (s *scene) parallel(ctx context.Context, n, batch int, job func(i int) error) error {
	var next atomic.Int64
	work := func() error {
		for ctx.Err() == nil {
			end := int(next.Add(int64(batch)))
			for i := end - batch; i < min(end, n); i++ {
				if err := job(i); err != nil {
					return err
				}
			}
			if end >= n {
				break
			}
		}
		return ctx.Err()
	}
	threads := min(s.Threads, (n+batch-1)/batch)
	if threads <= 1 {
		return work()
	}
	var group errgroup.Group
	for range threads {
		group.Go(work)
	}
	return group.Wait()
}
