package job

import (
	"fmt"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// Run is a scene for a command that writes its default files.
type Run struct {
	Command string // "field", "sonar" or "dataset"
	Name    string
	Scene   []byte
	Window  *core.Box // of a field, or nil for all of it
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

// tillOf is a million rocks of Till, of another shape.
func tillOf(shape core.Shape) []byte {
	return fmt.Appendf(nil, presetScene, scene.Overlap, 500, 500, Flat, "glacial_till, density: 4, shape: "+shape.String())
}

// Cobbles has sixty rocks to the square metre, which is a million on 129 × 129 m.
func Cobbles(side int, contact scene.Contact) []byte {
	return fmt.Appendf(nil, presetScene, contact, side, side, Flat, "cobble_bed, density: 60")
}

// Runs lists the scenes of the Field, Sonar and Dataset workloads. The small ones stand in for the others in the short gate.
func Runs() []Run {
	const overlap, solid = scene.Overlap, scene.Solid
	pile := Piles()[0]
	middle := float64(pile.Side(1e8) / 2)
	window := core.Around(middle, middle, float64(pile.Side(1000)/2))
	return append(cliffRuns(), []Run{
		{"field", "Field/small", Till(50, 50, Rough, overlap), nil, 1, false},
		{"field", "Field/flat", Till(500, 500, Flat, overlap), nil, 0, true},
		{"field", "Field/rough", Till(500, 500, Rough, overlap), nil, 0, true},
		{"field", "Field/rough/threads=1", Till(500, 500, Rough, overlap), nil, 1, true},
		{"field", "Field/rough/threads=2", Till(500, 500, Rough, overlap), nil, 2, true},
		{"field", "Field/flat/area=10", Till(2000, 1250, Flat, overlap), nil, 0, true},
		{"field", "Field/rough/area=10", Till(2000, 1250, Rough, overlap), nil, 0, true},
		{"field", "Field/angular", tillOf(core.Angular), nil, 0, true},
		{"field", "Field/broken", tillOf(core.Broken), nil, 0, true},
		{"field", "Field/cobbles", Cobbles(129, overlap), nil, 0, true},
		{"field", "Field/flat/contact=solid", Till(500, 500, Flat, solid), nil, 0, true},
		{"field", "Field/rough/contact=solid", Till(500, 500, Rough, solid), nil, 0, true},
		{"field", "Field/cobbles/contact=solid", Cobbles(129, solid), nil, 0, true},
		{"field", "Field/pile", pile.Scene(1e5, solid), nil, 0, true},
		{"field", "Field/pile/threads=1", pile.Scene(1e5, solid), nil, 1, true},
		{"field", "Field/pile/area=10", pile.Scene(1e6, solid), nil, 0, true},
		{"field", "Field/pile/window", pile.Scene(1e8, solid), &window, 1, true},
		{"sonar", "Sonar/small", Till(50, 50, Rough, overlap), nil, 1, false},
		{"sonar", "Sonar/rough", Till(500, 500, Rough, overlap), nil, 0, true},
		{"dataset", "Dataset/till", Till(200, 200, Flat, overlap), nil, 0, true},
	}...)
}
