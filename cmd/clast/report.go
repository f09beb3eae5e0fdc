package main

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/clast-rocks/clast/internal/stage"
)

// notef prints a line to stderr, unless --quiet: a note, a forecast or the closing summary.
func (a *app) notef(format string, args ...any) {
	if !a.quiet {
		fmt.Fprintf(a.stderr, format+"\n", args...)
	}
}

// printJSON writes a result to stdout. Commands call it when a.json is set.
func (a *app) printJSON(result any) error { return stage.EncodeJSON(a.stdout, result) }

// brief prints a duration to about three digits.
func brief(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 && unit < time.Second {
		unit *= 10
	}
	return d.Round(unit).String()
}

// msPerRock prints a time per rock to three digits, without an exponent.
func msPerRock(d time.Duration, rocks int64) string {
	if rocks == 0 || d <= 0 {
		return "-"
	}
	ms := d.Seconds() * 1000 / float64(rocks)
	return strconv.FormatFloat(ms, 'f', max(0, 2-int(math.Floor(math.Log10(ms)))), 64)
}
