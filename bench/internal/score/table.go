package score

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/bench"
)

// Table lays scores out in cells, under a row of headings. A goal is set for the best back end.
func Table(scores []Score, backEnds []string) [][]string {
	table := [][]string{slices.Concat([]string{"workload", "compared with"}, backEnds, []string{"must", "goal"})}
	for _, s := range scores {
		var ours, theirs []string
		for _, p := range s.Pairs {
			ours, theirs = append(ours, s.Figure(p.Ours)+", "+Times(s.Ratio(p))), append(theirs, s.Figure(p.Theirs))
		}
		table = append(table, slices.Concat(
			[]string{s.title(), s.Against + ", " + strings.Join(slices.Compact(theirs), " and ")},
			ours,
			[]string{s.bound(s.Must, s.Holds(), " MISSED"), s.bound(s.Goal, s.reaches(s.Pairs[0], s.Goal), " not yet")},
		))
	}
	return table
}

func (s Score) title() string {
	switch {
	case s.Unit == PeakMB:
		return s.Workload + ", peak memory"
	case s.Unit == HeightMB:
		return s.Workload + ", height.tif"
	case s.Drawn > 0 && s.Other == "":
		return fmt.Sprintf("%s, %s of %s stones drawn", s.Workload, humanize.Comma(int64(s.Drawn)), humanize.Comma(int64(s.Packed)))
	}
	return s.Workload
}

// Figure prints one side of a comparison.
func (t Target) Figure(value float64) string {
	switch t.Unit {
	case PeakMB, HeightMB:
		return fmt.Sprintf("%.0f MB", value)
	case "ms/rock":
		return bench.Metric{Value: value * 1e6, Unit: "ns/op"}.String()
	}
	return bench.Metric{Value: value, Unit: t.Unit}.String()
}

func (t Target) bound(value float64, met bool, otherwise string) string {
	if value == 0 {
		return ""
	}
	text := "≥ " + Times(value)
	if t.Ceiling {
		text = "≤ " + Times(value)
	}
	if !met {
		text += otherwise
	}
	return text
}

// Times prints a ratio to at least three digits.
func Times(ratio float64) string {
	if ratio >= 100 {
		return humanize.Comma(int64(math.Round(ratio))) + "×"
	}
	return strconv.FormatFloat(ratio, 'g', 3, 64) + "×"
}
