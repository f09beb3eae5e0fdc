// Package pipeline runs numbered jobs in parallel and commits their results in order, in bounded
// memory. What it commits does not depend on the number of workers.
package pipeline

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Results is the most results that [Run] holds at once. It bounds how far the other threads can run
// ahead of one with a slow job.
func Results(threads int) int { return threads + max(threads/2, min(3*threads, 6)) }

// Work does one job. The result starts as a zero T and later holds what an earlier job left in it,
// so that its buffers can be reused.
type Work[T any] func(job int, result *T) error

// Run does the jobs from 0 to n−1 on some threads, or on every core if threads is 0. Each thread
// calls newWorker once, with a context that ends at the first error. Calls of commit never overlap,
// and come in the order of the jobs.
func Run[T any](ctx context.Context, n, threads int, newWorker func(context.Context) Work[T], commit func(job int, result *T) error) error {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	threads = min(threads, n)
	q := &queue[T]{jobs: n, commit: commit, finished: make([]*T, Results(threads))}
	q.room.L = &q.mu
	group, ctx := errgroup.WithContext(ctx)
	defer context.AfterFunc(ctx, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.room.Broadcast()
	})()
	for range threads {
		group.Go(func() error { return q.serve(ctx, newWorker(ctx)) })
	}
	return group.Wait()
}

// queue has no goroutine of its own: the worker that finishes the oldest job commits it, while the
// result is still in that core's cache.
type queue[T any] struct {
	jobs   int
	commit func(int, *T) error

	mu        sync.Mutex
	room      sync.Cond
	started   int
	committed int
	finished  []*T // a ring of results that wait for their turn
	spare     []*T
}

func (q *queue[T]) serve(ctx context.Context, work Work[T]) error {
	for {
		job, result, err := q.take(ctx)
		if result == nil {
			return err
		}
		if err := work(job, result); err != nil {
			return err
		}
		if err := q.finish(job, result); err != nil {
			return err
		}
	}
}

// take waits until a job may start. The result is nil when none is left.
func (q *queue[T]) take(ctx context.Context) (job int, result *T, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.started < q.jobs {
		if err := ctx.Err(); err != nil {
			return 0, nil, err
		}
		if q.started-q.committed == len(q.finished) {
			q.room.Wait()
			continue
		}
		if last := len(q.spare) - 1; last >= 0 {
			result, q.spare = q.spare[last], q.spare[:last]
		} else {
			result = new(T)
		}
		q.started++
		return q.started - 1, result, nil
	}
	return 0, nil, nil
}

// finish hands in a result and commits all whose turn has come. The oldest result leaves the ring
// before it is committed, which keeps every other worker out of the loop meanwhile.
func (q *queue[T]) finish(job int, result *T) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.finished[job%len(q.finished)] = result
	for {
		job = q.committed
		oldest := &q.finished[job%len(q.finished)]
		if result, *oldest = *oldest, nil; result == nil {
			return nil
		}
		q.mu.Unlock()
		err := q.commit(job, result)
		q.mu.Lock()
		if err != nil {
			return err
		}
		q.committed++
		q.spare = append(q.spare, result)
		q.room.Broadcast()
	}
}
