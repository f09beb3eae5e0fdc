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

// Units that a result does not print, but that follow from it or come from a whole command.
const (
	perPixel = "ns/pixel"
	PeakMB   = "peak-MB"
	HeightMB = "height-MB"
)

// Targets lists them all.
func Targets() []Target {
	return slices.Concat(rockTargets(), hullTargets(), fieldTargets(), solidTargets(), cliffTargets(), kernelTargets(), barTargets())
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

func rockTargets() []Target {
	bullet := func(workload string, must, goal float64) Target {
		return Target{Workload: workload, Unit: "ms/rock", Other: "Bullet/" + job.AllHulls()[0].Name(), Peer: true, Against: "Bullet", Must: must, Goal: goal}
	}
	return []Target{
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
			Target{Workload: field, Unit: "ns/op", Other: gdal, Peer: true, Against: "GDAL", Must: 1, Goal: 2},
			Target{Workload: field, Unit: HeightMB, Other: gdal, Peer: true, Against: "GDAL", Ceiling: true, Must: 1.15},
			Target{Workload: field, Unit: PeakMB, Fixed: 256, Against: "budget", Ceiling: true, Must: 1},
			Target{Workload: tenfold, Unit: "ns/op", Other: field, Against: field, Ceiling: true, Must: 11},
			Target{Workload: tenfold, Unit: PeakMB, Fixed: 256, Against: "budget", Ceiling: true, Must: 1},
		)
	}
	return append(list,
		Target{Workload: "Field/broken", Unit: "ns/op", Other: "Field/angular", Against: "Field/angular", Ceiling: true, Must: 3, Goal: 1},
		Target{Workload: "Field/broken", Unit: PeakMB, Fixed: 256, Against: "budget", Ceiling: true, Must: 1},
		Target{Workload: "Field/rough/threads=2", Unit: "ns/op", Other: "Field/rough/threads=1", Against: "one core", Must: 1.7, Goal: 1.9},
		Target{Workload: "Sonar/rough", Unit: "ns/op", Other: "Field/rough", Against: "Field/rough", Ceiling: true, Must: 4, Goal: 2},
		Target{Workload: "Sonar/rough", Unit: PeakMB, Fixed: 256, Against: "budget", Ceiling: true, Must: 1},
	)
}

func solidTargets() (list []Target) {
	for _, p := range job.Piles() {
		list = append(list, Target{Workload: "Pile/" + p.Shape, Unit: "ms/rock", Other: "Jolt/" + p.Shape, Peer: true, Against: "Jolt", Must: 50, Goal: 250})
	}
	overlap := func(field string, must, goal float64) Target {
		return Target{Workload: field + "/contact=solid", Unit: "ns/op", Other: field, Against: field, Ceiling: true, Must: must, Goal: goal}
	}
	return append(list,
		overlap("Field/flat", 3, 1.5), overlap("Field/rough", 3, 1.5), overlap("Field/cobbles", 20, 5),
		Target{Workload: "Field/pile/area=10", Unit: "ns/op", Other: "Field/pile", Against: "Field/pile", Ceiling: true, Must: 11},
		Target{Workload: "Field/pile/area=10", Unit: PeakMB, Fixed: 256, Against: "budget", Ceiling: true, Must: 1},
		Target{Workload: "Field/pile/window", Unit: "ns/op", Other: "Field/pile/threads=1", Against: "100,000 piled rocks", Ceiling: true, Must: 1, Goal: 0.1},
	)
}

func cliffTargets() (list []Target) {
	for _, contact := range []string{"", "/contact=solid"} {
		for _, field := range job.Cliffs {
			plain := job.PlainTill + contact
			list = append(list, Target{Workload: field + contact, Unit: "ns/op", Other: plain, Against: plain, Ceiling: true, Must: 4, Goal: 1.5})
		}
	}
	return list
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
		documented("Bar/unique", 1000, 5000),
		documented("Bar/warm", 12000, 50000),
		{Workload: "Bar/warm", Unit: "ns/op", Other: "Bar/cold", Against: "Bar/cold"},
		{Workload: "Bar/screen", Unit: perPixel, Other: "Bar/warm", Against: "Bar/warm", Must: 1},
		{Workload: "Bar/screen", Unit: "ns/op", Fixed: 1e9 / 30, Against: "30 frames a second", Goal: 1},
		{Workload: "Bar/tileset", Unit: "ns/op", Fixed: 50e6, Against: "20 sets a second", Must: 1},
	}
}
