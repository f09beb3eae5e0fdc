package main

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/perf/benchmath"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/results"
)

const (
	tolerance = 1.10 // a workload may take this much longer
	alpha     = 0.01
	minRounds = 10
	// workTolerance is the share by which a count of work may move, as it does when the random numbers change.
	workTolerance = 0.05
	// baselineLead is how far ahead of its documented baseline a workload must stay.
	baselineLead = 100
)

type verdict int

const (
	passed verdict = iota
	inconclusive
	failed
)

func (v verdict) String() string { return [...]string{"passed", "inconclusive", "FAILED"}[v] }

type finding struct {
	verdict verdict
	reason  string
}

func worst(findings []finding) (v verdict) {
	for _, f := range findings {
		v = max(v, f.verdict)
	}
	return v
}

// slowdown is the ratio of the median times, and whether Mann and Whitney's test tells them apart.
func slowdown(before, after *results.Set, name string) (ratio float64, significant bool) {
	test := benchmath.AssumeNothing.Compare(before.Sample(name, "ns/op"), after.Sample(name, "ns/op"))
	return after.Median(name, "ns/op") / before.Median(name, "ns/op"), test.P < alpha
}

// changedWork describes a count that differs, or is empty. Times of different jobs cannot be compared.
func changedWork(base, head *results.Set, name string) string {
	for _, unit := range base.Counts(name) {
		before, after := base.Median(name, unit), head.Median(name, unit)
		if before > 0 && math.Abs(after/before-1) > workTolerance {
			return fmt.Sprintf("%s has changed, from %.0f to %.0f %s", name, before, after, unit)
		}
	}
	return ""
}

// floors checks what no waiver excuses: that the head stays far ahead of the baselines, and each kernel
// ahead of its pure-Go twin. It takes the best times, as noise only ever adds.
func floors(head *results.Set, names []string) (findings []finding) {
	best := func(name, unit string) float64 {
		if values := head.Sample(name, unit).Values; len(values) > 0 {
			return values[0]
		}
		return math.NaN() // it was not run, and fails no comparison
	}
	for _, w := range bench.Workloads() {
		if lead := w.Baseline.Value / best(w.Name, w.Baseline.Unit); lead < baselineLead {
			findings = append(findings, finding{failed, fmt.Sprintf("%s is only %.0f× ahead of its documented baseline, not %d×", w.Name, lead, baselineLead)})
		}
	}
	for _, name := range names {
		kernel, backEnd, ok := strings.Cut(name, results.BackEndKey)
		if ok && backEnd != "generic" && best(name, "ms/rock") >= best(kernel+results.BackEndKey+"generic", "ms/rock") {
			findings = append(findings, finding{failed, name + " is not ahead of its pure-Go twin"})
		}
	}
	return findings
}
