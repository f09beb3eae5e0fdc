// Package timing splits the time of a run among its stages, and labels profiles with them. It does
// nothing unless the context carries a [Ledger].
package timing

import (
	"context"
	"runtime/pprof"
	"slices"
	"sync"
	"time"
)

// Ledger collects the time that all threads spend in each stage.
type Ledger struct {
	mu      sync.Mutex
	watches []*Watch
	rocks   int64
}

// Stage is the time spent on one part of the work.
type Stage struct {
	Name string
	Time time.Duration
}

type ledgerKey struct{}

// With returns a context whose work is entered in a new ledger.
func With(ctx context.Context) (context.Context, *Ledger) {
	l := new(Ledger)
	return context.WithValue(ctx, ledgerKey{}, l), l
}

// CountRocks adds to the number of rocks that the time was spent on.
func CountRocks(ctx context.Context, n int64) {
	if l, ok := ctx.Value(ledgerKey{}).(*Ledger); ok {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.rocks += n
	}
}

// Totals sums the stages over all threads, in the order that they were first entered. Call it when
// the work has ended. It leaves out the time of the watches themselves, since a rock that enters three
// stages spends up to a sixth of its own on them.
func (l *Ledger) Totals() (stages []Stage, rocks int64) {
	toEnter := timeToEnter()
	for _, w := range l.watches {
		for _, lap := range w.laps {
			net := max(lap.Time-time.Duration(lap.entries)*toEnter, 0)
			if i := slices.IndexFunc(stages, func(s Stage) bool { return s.Name == lap.Name }); i >= 0 {
				stages[i].Time += net
			} else {
				stages = append(stages, Stage{lap.Name, net})
			}
		}
	}
	return stages, l.rocks
}

// timeToEnter is the least of a few trials, since any may be interrupted.
func timeToEnter() time.Duration {
	const trials, rounds = 8, 64
	w, least := &Watch{start: time.Now()}, time.Hour
	defer w.Stop()
	for range trials {
		before := w.since
		for range rounds {
			w.Enter("one")
			w.Enter("another")
		}
		least = min(least, (w.since-before)/(2*rounds))
	}
	return least
}

// Watch times one goroutine at a time. A nil Watch does nothing.
type Watch struct {
	laps    []*lap
	current *lap
	start   time.Time
	since   time.Duration
}

type lap struct {
	Stage
	labels  context.Context
	entries int64
}

// NewWatch returns a stopped watch, or nil if the context has no ledger.
func NewWatch(ctx context.Context) *Watch {
	l, ok := ctx.Value(ledgerKey{}).(*Ledger)
	if !ok {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	w := &Watch{start: time.Now()}
	l.watches = append(l.watches, w)
	return w
}

// Enter ends the current stage and begins another.
func (w *Watch) Enter(stage string) {
	if w == nil || w.current != nil && w.current.Name == stage {
		return
	}
	i := slices.IndexFunc(w.laps, func(l *lap) bool { return l.Name == stage })
	if i < 0 {
		i = len(w.laps)
		w.laps = append(w.laps, &lap{Stage{Name: stage}, pprof.WithLabels(context.Background(), pprof.Labels("stage", stage)), 0})
	}
	w.laps[i].entries++
	w.turn(w.laps[i])
	pprof.SetGoroutineLabels(w.current.labels)
}

// Stop ends the current stage.
func (w *Watch) Stop() {
	if w != nil {
		w.turn(nil)
		pprof.SetGoroutineLabels(context.Background())
	}
}

func (w *Watch) turn(next *lap) {
	now := time.Since(w.start)
	if w.current != nil {
		w.current.Time += now - w.since
	}
	w.current, w.since = next, now
}
