package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// barDelay keeps the bar away from work that is over before anyone could read it.
const barDelay = 500 * time.Millisecond

// progress is a bar with the rate and the time left. It shows only on a terminal.
type progress struct {
	terminal *os.File // nil if nothing is to be shown
	unit     string

	mu    sync.Mutex
	start time.Time
	first int64 // what was done before the clock started, as in a resumed run
	bars  *mpb.Progress
	bar   *mpb.Bar
}

// newProgress returns a bar that counts some unit, such as "tiles". Close it before printing.
func (a *app) newProgress(unit string) *progress {
	p := &progress{unit: unit}
	if f, ok := a.stderr.(*os.File); ok && !a.quiet && term.IsTerminal(int(f.Fd())) {
		p.terminal = f
	}
	return p
}

// count starts a new bar, unless the unit is the one that is being counted.
func (p *progress) count(unit string) {
	if unit != p.unit {
		p.close()
		p.unit, p.start = unit, time.Time{}
	}
}

// update may be called from any goroutine.
func (p *progress) update(done, total int64) {
	if p.terminal == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.start.IsZero() {
		p.start, p.first = time.Now(), done
	}
	if p.bar == nil {
		if time.Since(p.start) < barDelay || done == total {
			return
		}
		p.bars = mpb.New(mpb.WithOutput(p.terminal), mpb.WithWidth(40))
		p.bar = p.bars.AddBar(total, mpb.BarRemoveOnComplete(),
			mpb.PrependDecorators(decor.Percentage(decor.WC{W: 5})), mpb.AppendDecorators(decor.Any(p.pace)))
	}
	p.bar.SetCurrent(done)
}

func (p *progress) pace(s decor.Statistics) string {
	rate := float64(s.Current-p.first) / time.Since(p.start).Seconds()
	if rate <= 0 {
		return ""
	}
	left := time.Duration(float64(s.Total-s.Current)/rate) * time.Second
	return fmt.Sprintf("%s %s/s, %s left", humanize.CommafWithDigits(rate, 0), p.unit, left)
}

// close takes the bar off the screen.
func (p *progress) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		p.bar.Abort(true)
		p.bars.Wait()
		p.bar = nil
	}
}
