package score

import (
	"slices"
	"strings"

	"github.com/clast-rocks/clast/bench/internal/results"
)

// Costs lays out for users what each scored workload takes, under a row of headings. It leaves out the
// kernels, and every comparison but those with peers.
func Costs(scores []Score, set *results.Set) [][]string {
	backEnds := set.BackEnds()
	table := [][]string{slices.Concat([]string{"workload"}, backEnds, []string{"peak memory", "for scale"})}
	rowOf := func(workload string, t Target) []string {
		if i := slices.IndexFunc(table, func(row []string) bool { return row[0] == workload }); i >= 0 {
			return table[i]
		}
		if t.Unit != "ms/rock" {
			t.Unit = "ns/op"
		}
		row, peak, memory := []string{workload}, 0.0, ""
		for _, backEnd := range backEnds {
			name := workload + results.BackEndKey + backEnd
			row, peak = append(row, t.Figure(set.Median(name, t.Unit))), max(peak, set.Median(name, PeakMB))
		}
		if peak > 0 {
			memory = Target{Unit: PeakMB}.Figure(peak)
		}
		table = append(table, append(row, memory, ""))
		return table[len(table)-1]
	}
	for _, s := range scores {
		if strings.Contains(s.Other, results.BackEndKey) {
			continue
		}
		if s.Other != "" && !s.Peer && !strings.HasPrefix(s.Other, Release) && !strings.HasPrefix(s.Other, MeanOfTen) {
			rowOf(s.Other, s.Target)
		}
		if row := rowOf(s.Workload, s.Target); s.Peer && !s.Ceiling {
			row[len(row)-1] = s.Against + ", " + s.Figure(s.Pairs[0].Theirs)
		}
	}
	return table
}
