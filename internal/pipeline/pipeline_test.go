package pipeline

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"pgregory.net/rapid"
)

func squares(context.Context) Work[int] {
	return func(item int, result *int) error {
		for range item * 7919 % 5 {
			runtime.Gosched()
		}
		*result = item * item
		return nil
	}
}

func TestCommitsInOrderFromBoundedResults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, threads := rapid.IntRange(0, 300).Draw(t, "n"), rapid.IntRange(1, 9).Draw(t, "threads")
		next, seen := 0, map[*int]bool{}
		err := Run(context.Background(), n, threads, squares, func(item int, result *int) error {
			if item != next || *result != item*item {
				return errors.New("out of order")
			}
			next++
			seen[result] = true
			return nil
		})
		if err != nil || next != n || len(seen) > Results(threads) {
			t.Fatalf("%d of %d items through %d results: %v", next, n, len(seen), err)
		}
	})
}

func TestNothingIsCommittedAfterAFailure(t *testing.T) {
	full, last := errors.New("disk full"), 0
	err := Run(t.Context(), 1000, 4, squares, func(item int, _ *int) error {
		if last = item; item == 20 {
			return full
		}
		return nil
	})
	if !errors.Is(err, full) || last != 20 {
		t.Fatalf("stopped at item %d with %v", last, err)
	}
}

func TestCancellingStopsTheRun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Run(ctx, 1<<30, 3, squares, func(int, *int) error { cancel(); return nil })
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}
