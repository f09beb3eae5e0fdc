package job

import "fmt"

// Run is a scene for a command that writes its default files.
type Run struct {
	Command string // "field" or "sonar"
	Name    string
	Scene   []byte
	Threads int  // or 0 for every core
	Long    bool // see bench.Workload
}

// tillScene has four rocks to the square metre, which is a million on 500 × 500 m.
const tillScene = `
extent: [0, 0, %d, %d]
cell_m: 0.05
bottom:
  bed: {%s}
  rocks:
    - {preset: glacial_till, density: 4}
`

// Runs lists the scenes of the Field and Sonar workloads. The small ones stand in for the others in the short gate.
func Runs() []Run {
	const (
		flat  = "z_m: 0"
		rough = "z_m: -30, relief_m: 0.2, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20}"
	)
	till := func(width, height int, bed string) []byte { return fmt.Appendf(nil, tillScene, width, height, bed) }
	return []Run{
		{"field", "Field/small", till(50, 50, rough), 1, false},
		{"field", "Field/flat", till(500, 500, flat), 0, true},
		{"field", "Field/rough", till(500, 500, rough), 0, true},
		{"field", "Field/rough/threads=1", till(500, 500, rough), 1, true},
		{"field", "Field/rough/threads=2", till(500, 500, rough), 2, true},
		{"field", "Field/flat/area=10", till(2000, 1250, flat), 0, true},
		{"field", "Field/rough/area=10", till(2000, 1250, rough), 0, true},
		{"sonar", "Sonar/small", till(50, 50, rough), 1, false},
		{"sonar", "Sonar/rough", till(500, 500, rough), 0, true},
	}
}
