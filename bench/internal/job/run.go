package job

import (
	"fmt"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// Run is a scene for a command.
type Run struct {
	Command string // "field", "sonar" or "dataset"
	Name    string
	Scene   []byte
	Window  *core.Box // of a field, or nil for all of it
	Write   []string  // the files of a field, or nil for the default ones
	Chips   int       // of a data set
	Threads int       // or 0 for every core
	Long    bool      // see bench.Workload
}

const presetScene = `
contact: %s
extent: [0, 0, %d, %d]
cell_m: 0.05
bottom:
  bed: {%s}
  rocks:
    - {preset: %s}
`

// The beds that Till takes.
const (
	Flat  = "z_m: 0"
	Rough = "z_m: -30, relief_m: 0.2, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20}"
)

// Till has four rocks to the square metre, which is a million on 500 × 500 m.
func Till(width, height int, bed string, contact scene.Contact) []byte {
	return fmt.Appendf(nil, presetScene, contact, width, height, bed, "glacial_till, density: 4")
}

// tillOf is a square of Till, of another shape.
func tillOf(side int, shape core.Shape) []byte {
	return fmt.Appendf(nil, presetScene, scene.Overlap, side, side, Flat, "glacial_till, density: 4, shape: "+shape.String())
}

// Cobbles has sixty rocks to the square metre, which is a million on 129 × 129 m.
func Cobbles(side int, contact scene.Contact) []byte {
	return fmt.Appendf(nil, presetScene, contact, side, side, Flat, "cobble_bed, density: 60")
}

// Runs lists the scenes of the Field, Sonar and Dataset workloads.
func Runs() []Run { return slices.Concat(fieldRuns(), cliffRuns(), sonarRuns(), standIns()) }

func longField(name string, text []byte, threads int) Run {
	return Run{Command: "field", Name: "Field/" + name, Scene: text, Threads: threads, Long: true}
}

func fieldRuns() []Run {
	const overlap, solid = scene.Overlap, scene.Solid
	pile := Piles()[0]
	middle := float64(pile.Side(1e8) / 2)
	window := longField("pile/window", pile.Scene(1e8, solid), 1)
	window.Window = new(core.Around(middle, middle, float64(pile.Side(1000)/2)))
	return []Run{
		longField("flat", Till(500, 500, Flat, overlap), 0),
		longField("rough", Till(500, 500, Rough, overlap), 0),
		longField("rough/threads=1", Till(500, 500, Rough, overlap), 1),
		longField("rough/threads=2", Till(500, 500, Rough, overlap), 2),
		longField("flat/area=10", Till(2000, 1250, Flat, overlap), 0),
		longField("rough/area=10", Till(2000, 1250, Rough, overlap), 0),
		longField("angular", tillOf(500, core.Angular), 0),
		longField("broken", tillOf(500, core.Broken), 0),
		longField("cobbles", Cobbles(129, overlap), 0),
		longField("flat/contact=solid", Till(500, 500, Flat, solid), 0),
		longField("rough/contact=solid", Till(500, 500, Rough, solid), 0),
		longField("cobbles/contact=solid", Cobbles(129, solid), 0),
		longField("pile", pile.Scene(1e5, solid), 0),
		longField("pile/threads=1", pile.Scene(1e5, solid), 1),
		longField("pile/area=10", pile.Scene(1e6, solid), 0),
		window,
	}
}

func sonarRuns() []Run {
	const vast = 10_000
	return []Run{
		{Command: "sonar", Name: "Sonar/rough", Scene: Till(500, 500, Rough, scene.Overlap), Long: true},
		{Command: "dataset", Name: "Dataset/till", Scene: Till(200, 200, Flat, scene.Overlap), Chips: 100, Long: true},
		{Command: "dataset", Name: "Dataset/vast", Scene: groupsOn(vast, scene.Overlap, "{preset: glacial_till}"), Chips: 30, Long: true},
		{Command: "dataset", Name: "Dataset/vast/scour", Scene: groupsOn(vast, scene.Overlap, "{preset: glacial_till, scour: {}}"), Chips: 30, Long: true},
	}
}
