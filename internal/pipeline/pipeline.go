// Package pipeline works on numbered items, such as tiles, in parallel. It commits their
// results in order, in bounded memory. What it commits does not depend on the number of workers.
package pipeline

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Results is the most results that [Run] holds at once. It bounds how far the other threads can run
// ahead of one with a slow item.
func Results(threads int) int { return threads + max(threads/2, min(3*threads, 6)) }

// Work does one item. The result starts as a zero T and later holds what an earlier item left in it,
// so that its buffers can be reused.
type Work[T any] func(item int, result *T) error

// Run works on the items from 0 to n−1 on some threads, or on every core if threads is 0. Each thread
// calls newWorker once, with a context that ends at the first error. Calls of commit never overlap,
// and come in the order of the items.
func Run[T any](ctx context.Context, n, threads int, newWorker func(context.Context) Work[T], commit func(item int, result *T) error) error {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	threads = min(threads, n)
	q := &queue[T]{items: n, commit: commit, finished: make([]*T, Results(threads))}
	q.hasRoom.L = &q.mu
	group, ctx := errgroup.WithContext(ctx)
	defer context.AfterFunc(ctx, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.hasRoom.Broadcast()
	})()
	for range threads {
		group.Go(func() error { return q.serve(ctx, newWorker(ctx)) })
	}
	return group.Wait()
}

// queue has no goroutine of its own: the worker that finishes the oldest item commits it, while the
// result is still in that core's cache.
type queue[T any] struct {
	items  int
	commit func(int, *T) error

	mu        sync.Mutex
	hasRoom   sync.Cond
	started   int
	committed int
	finished  []*T // a ring of results that wait for their turn
	spare     []*T
}

func (q *queue[T]) serve(ctx context.Context, work Work[T]) error {
	for {
		item, result, err := q.take(ctx)
		if result == nil {
			return err
		}
		if err := work(item, result); err != nil {
			return err
		}
		if err := q.finish(item, result); err != nil {
			return err
		}
	}
}

// take waits until an item may start. The result is nil when none is left.
func (q *queue[T]) take(ctx context.Context) (item int, result *T, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.started < q.items {
		if err := ctx.Err(); err != nil {
			return 0, nil, err
		}
		if q.started-q.committed == len(q.finished) {
			q.hasRoom.Wait()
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

// finish hands in a result and commits all whose turn has come. The oldest result is taken out
// of the ring while it is being committed, so other workers find nothing to commit and move on.
func (q *queue[T]) finish(item int, result *T) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.finished[item%len(q.finished)] = result
	for {
		item = q.committed
		oldest := &q.finished[item%len(q.finished)]
		if result, *oldest = *oldest, nil; result == nil {
			return nil
		}
		q.mu.Unlock()
		err := q.commit(item, result)
		q.mu.Lock()
		if err != nil {
			return err
		}
		q.committed++
		q.spare = append(q.spare, result)
		q.hasRoom.Broadcast()
	}
}
