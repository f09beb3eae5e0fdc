package score

import (
	"fmt"
	"math"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/results"
)

// Score is a target with its two medians.
type Score struct {
	Target
	Ours, Theirs float64
	// Note adds what the figure does not say.
	Note string
}

// All scores the targets whose both sides were measured.
func All(targets []Target, set *results.Set) (scores []Score) {
	for _, t := range targets {
		s := Score{Target: t, Ours: median(set, t.Workload, t.Unit), Theirs: t.Fixed}
		if t.Other != "" {
			s.Theirs = median(set, t.Other, t.Unit)
		}
		if drawn := set.Median(t.Workload, "drawn/op"); drawn > 0 && t.Other == "" {
			s.Note = fmt.Sprintf(" (%s of %s stones drawn)", humanize.Comma(int64(drawn)), humanize.Comma(int64(set.Median(t.Workload, "rocks/op"))))
		}
		if s.Ours > 0 && s.Theirs > 0 {
			scores = append(scores, s)
		}
	}
	return scores
}

func median(set *results.Set, name, unit string) float64 {
	if unit == PerPixel {
		return set.Median(name, "ns/op") / max(set.Median(name, "pixels/op"), 1)
	}
	return set.Median(name, unit)
}

// Ratio is what the must and the goal are set for.
func (s Score) Ratio() float64 {
	if s.Ceiling {
		return s.Ours / s.Theirs
	}
	return s.Theirs / s.Ours
}

func (s Score) reaches(bound float64) bool {
	if s.Ceiling {
		return s.Ratio() <= bound
	}
	return s.Ratio() >= bound
}

// Holds says whether the must is met, or there is none.
func (s Score) Holds() bool { return s.Must == 0 || s.reaches(s.Must) }

// Table lays scores out in cells, under a row of headings.
func Table(scores []Score) [][]string {
	table := [][]string{{"workload", "clast", "compared with", "ratio", "must", "goal"}}
	for _, s := range scores {
		table = append(table, []string{
			s.Workload, s.Figure(s.Ours) + s.Note, s.Against + ", " + s.Figure(s.Theirs),
			Times(s.Ratio()), s.bound(s.Must, " MISSED"), s.bound(s.Goal, " not yet"),
		})
	}
	return table
}

// Figure prints one side of a score.
func (s Score) Figure(value float64) string {
	switch s.Unit {
	case PeakMB:
		return fmt.Sprintf("%.0f MB of memory", value)
	case HeightMB:
		return fmt.Sprintf("%.1f MB on disk", value)
	case "ms/rock":
		return bench.Metric{Value: value * 1e6, Unit: "ns/op"}.String() + "/rock"
	}
	return bench.Metric{Value: value, Unit: s.Unit}.String()
}

func (s Score) bound(value float64, missed string) string {
	if value == 0 {
		return ""
	}
	text := "≥ " + Times(value)
	if s.Ceiling {
		text = "≤ " + Times(value)
	}
	if !s.reaches(value) {
		text += missed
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
