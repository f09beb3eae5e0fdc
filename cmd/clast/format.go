package main

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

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

// perRock is the clause that ends a summary, if there were rocks.
func perRock(d time.Duration, rocks int64) string {
	if rocks <= 0 {
		return ""
	}
	return ", " + msPerRock(d, rocks) + " ms per rock"
}

func rockCount(n int64) string {
	return humanize.Comma(n) + " " + english.PluralWord(int(n), "rock", "")
}

// roughly prints a forecast's time to two digits.
func roughly(seconds float64) string {
	switch {
	case seconds < 1:
		return "a second or less"
	case seconds < 100:
		return fmt.Sprintf("%.0f s", seconds)
	case seconds < 100*60:
		return fmt.Sprintf("%.0f min", seconds/60)
	}
	return fmt.Sprintf("%.0f h", seconds/3600)
}

// sizeOf prints the bytes of some files together.
func sizeOf(files map[string]int64) string {
	var bytes int64
	for _, n := range files {
		bytes += n
	}
	return humanize.Bytes(uint64(bytes))
}
