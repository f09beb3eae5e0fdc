// Package score holds clast's targets, and scores measurements against them. Machines differ and drift,
// so a target is a ratio to something timed in the same run, wherever there is such a thing.
package score

import (
	"slices"
	"strings"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
)

// Target compares a workload with another, or with a fixed figure.
type Target struct {
	Workload, Unit string
	// Other is a workload or a peer. Where it is empty, Fixed stands for its figure.
	Other string
	Fixed float64
	// Peer says that the other is not a workload of clast's.
	Peer bool
	// Against names the other side, for people.
	Against string
	// Ceiling marks a ratio of ours to the other's, which is to be low. The others are speed-ups.
	Ceiling    bool
	Must, Goal float64 // the ratios that clast must reach and aims for, or 0 for none
}

// Release stands before the name of a workload that the first release runs.
const Release = "Release/"

// MeanOfTen stands before the name of a command that is run ten times in a row. Those last as long as one run on ten times
// the area, and so meet as many of a shared machine's slow spells, which the median of a few short runs misses.
const MeanOfTen = "MeanOfTen/"

// Units that a result does not print, but that follow from it or come from a whole command.
const (
	perPixel = "ns/pixel"
	PeakMB   = "peak-MB"
	HeightMB = "height-MB"
)

// Targets lists them all.
func Targets() []Target {
	return slices.Concat(rockTargets(), hullTargets(), fieldTargets(), solidTargets(), cliffTargets(), sonarTargets(), kernelTargets(), barTargets())
}

// Names gives the names of the results that the target compares on a SIMD back end. The second may be empty.
func (t Target) Names(backEnd string) (ours, other string) {
	if t.Other == "" || t.Peer || strings.Contains(t.Other, results.BackEndKey) {
		return t.Workload + results.BackEndKey + backEnd, t.Other
	}
	return t.Workload + results.BackEndKey + backEnd, t.Other + results.BackEndKey + backEnd
}

func documented(workload string, must, goal float64) Target {
	all := bench.Workloads()
	b := all[slices.IndexFunc(all, func(w bench.Workload) bool { return w.Name == workload })].Baseline
	return Target{Workload: workload, Unit: b.Unit, Fixed: b.Value, Against: "documented", Must: must, Goal: goal}
}

func release(workload, unit string, must, goal float64) Target {
	return Target{Workload: workload, Unit: unit, Other: Release + workload, Against: "clast 0.1.0", Must: must, Goal: goal}
}

// within bounds a workload's time by that of another.
func within(workload, other string, must, goal float64) Target {
	return Target{Workload: workload, Unit: "ns/op", Other: other, Against: other, Ceiling: true, Must: must, Goal: goal}
}

func inBudget(workload string) Target {
	return Target{Workload: workload, Unit: PeakMB, Fixed: 256, Against: "budget", Ceiling: true, Must: 1}
}

func rockTargets() []Target {
	bullet := func(workload string, must, goal float64) Target {
		return Target{Workload: workload, Unit: "ms/rock", Other: "Bullet/" + job.AllHulls()[0].Name(), Peer: true, Against: "Bullet", Must: must, Goal: goal}
	}
	return []Target{
		release("Rock/plain", "ms/rock", 1.3, 2), release("Rock/buried", "ms/rock", 1.3, 2),
		release("Rock/faceted", "ms/rock", 1.3, 2), release("Rock/rough", "ms/rock", 1.3, 2),
		bullet("Rock/plain", 40, 150), bullet("Rock/buried", 20, 60), bullet("Rock/faceted", 10, 30),
		documented("Rock/plain", 0, 5000), documented("Rock/buried", 0, 2300), documented("Rock/faceted", 0, 550),
	}
}

func hullTargets() (list []Target) {
	for _, h := range job.AllHulls() {
		list = append(list, Target{Workload: "Hull/" + h.Name(), Unit: "ms/rock", Other: "Qhull/" + h.Name(), Peer: true, Against: "Qhull", Must: 5, Goal: 10})
	}
	return append(list, Target{Workload: job.HullText, Unit: "ns/op", Other: "Qconvex", Peer: true, Against: "qconvex", Must: 4, Goal: 8})
}

func fieldTargets() (list []Target) {
	for _, bed := range []string{"flat", "rough"} {
		field, tenfold, gdal := "Field/"+bed, "Field/"+bed+"/area=10", "GDAL/"+bed
		list = append(list,
			Target{Workload: field, Unit: "ns/op", Other: gdal, Peer: true, Against: "GDAL", Must: 2, Goal: 4},
			Target{Workload: field, Unit: HeightMB, Other: gdal, Peer: true, Against: "GDAL", Ceiling: true, Must: 1.15},
			inBudget(field),
			Target{Workload: tenfold, Unit: "ns/op", Other: MeanOfTen + field, Against: field + ", the mean of ten", Ceiling: true, Must: 11},
			inBudget(tenfold),
		)
	}
	return append(list,
		within("Field/broken", "Field/angular", 3, 1),
		inBudget("Field/broken"),
		Target{Workload: "Field/rough/threads=2", Unit: "ns/op", Other: "Field/rough/threads=1", Against: "one core", Must: 1.7, Goal: 1.9},
	)
}

func solidTargets() (list []Target) {
	for _, p := range job.Piles() {
		list = append(list, Target{Workload: "Pile/" + p.Shape, Unit: "ms/rock", Other: "Jolt/" + p.Shape, Peer: true, Against: "Jolt", Must: 50, Goal: 250})
	}
	overlap := func(field string, must, goal float64) Target {
		return within(field+"/contact=solid", field, must, goal)
	}
	return append(list,
		overlap("Field/flat", 3, 1.5), overlap("Field/rough", 3, 1.5), overlap("Field/cobbles", 20, 5),
		within("Field/pile/area=10", "Field/pile", 11, 0),
		inBudget("Field/pile/area=10"),
		Target{Workload: "Field/pile/window", Unit: "ns/op", Other: "Field/pile/threads=1", Against: "100,000 piled rocks", Ceiling: true, Must: 1, Goal: 0.1},
	)
}

func cliffTargets() (list []Target) {
	for _, contact := range []string{"", "/contact=solid"} {
		for _, field := range job.Cliffs {
			list = append(list, within(field+contact, job.PlainTill+contact, 4, 1.5))
		}
	}
	return append(list, release("Field/scour/wide", "ns/op", 5, 20))
}

func sonarTargets() []Target {
	return []Target{
		within("Sonar/rough", "Field/rough", 4, 2), inBudget("Sonar/rough"),
		release("Dataset/till", "ns/op", 0.5, 1.5), within("Dataset/vast/scour", "Dataset/vast", 4, 1.5),
	}
}

func kernelTargets() (list []Target) {
	for _, kernel := range []string{"Footprint/cell=0.05", "Footprint/cell=0.01", "Footprint/cell=0.001", "Random"} {
		list = append(list, Target{
			Workload: kernel, Unit: "ms/rock", Other: kernel + results.BackEndKey + "generic", Against: "pure Go", Must: 4, Goal: 15,
		})
	}
	return list
}

func barTargets() []Target {
	return []Target{
		release("Bar/unique", "ns/op", 1, 2), release("Bar/screen", "ns/op", 1, 0),
		documented("Bar/unique", 1000, 5000),
		documented("Bar/warm", 12000, 50000),
		{Workload: "Bar/warm", Unit: "ns/op", Other: "Bar/cold", Against: "Bar/cold"},
		{Workload: "Bar/screen", Unit: perPixel, Other: "Bar/warm", Against: "Bar/warm", Must: 1},
		{Workload: "Bar/screen", Unit: "ns/op", Fixed: 1e9 / 120, Against: "120 frames a second", Goal: 1},
		{Workload: "Bar/tileset", Unit: "ns/op", Fixed: 50e6, Against: "20 sets a second", Must: 1},
	}
}
