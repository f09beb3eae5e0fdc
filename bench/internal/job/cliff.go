package job

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/clast-rocks/clast/core/scene"
)

// Cliffs names the fields that are PlainTill but for one heavy setting.
var Cliffs = []string{"Field/exclusions", "Field/groups", "Field/scour"}

// PlainTill names the field that has glacial_till as it comes: 250,000 rocks on 500 × 500 m.
const PlainTill = "Field/till"

func groupsOn(side int, contact scene.Contact, groups string) []byte {
	return fmt.Appendf(nil, "contact: %s\nextent: [0, 0, %d, %d]\ncell_m: 0.05\nbottom: {rocks: [%s]}\n", contact, side, side, groups)
}

// excluding keeps till out of one box of 2 × 2 m for each 25 m².
func excluding(side int) string {
	var boxes strings.Builder
	r := rand.New(rand.NewPCG(1, 2))
	for range side * side / 25 {
		x, y := r.IntN(10*(side-2)), r.IntN(10*(side-2))
		fmt.Fprintf(&boxes, "[%de-1, %de-1, %de-1, %de-1], ", x, y, x+20, y+20)
	}
	return "{preset: glacial_till, exclude: [" + boxes.String() + "]}"
}

// scoured gives a pit to two in five rocks of till.
func scoured(side int) string {
	return fmt.Sprintf("{preset: glacial_till, scour: {}, scour_d_min: 0.1, scour_max_rocks: %d}", side*side*2/5)
}

func cliffRuns() (list []Run) {
	const (
		side, small = 500, 100
		widePits    = "{density: 0.05, d_min: 2, d_max: 10, scour: {depth_ratio: 2}, scour_max_rocks: 100000}"
	)
	sparse := strings.Repeat("{preset: glacial_till, density: 0.001}, ", 1000)
	for _, contact := range []scene.Contact{scene.Overlap, scene.Solid} {
		field := func(name, groups string) Run {
			if contact == scene.Solid {
				name += "/contact=solid"
			}
			return Run{Command: "field", Name: name, Scene: groupsOn(side, contact, groups), Long: true}
		}
		list = append(list, field(PlainTill, "{preset: glacial_till}"), field(Cliffs[0], excluding(side)), field(Cliffs[1], sparse), field(Cliffs[2], scoured(side)))
	}
	standIn := func(name string, side int, groups string) Run {
		return Run{Command: "field", Name: name + "/small", Scene: groupsOn(side, scene.Overlap, groups), Threads: 1}
	}
	return append(list,
		Run{Command: "field", Name: "Field/scour/wide", Scene: groupsOn(200, scene.Overlap, widePits), Long: true},
		standIn(Cliffs[0], small, excluding(small)), standIn(Cliffs[1], small, sparse), standIn(Cliffs[2], small/2, scoured(small/2)),
		standIn("Field/scour/wide", 25, widePits),
	)
}
