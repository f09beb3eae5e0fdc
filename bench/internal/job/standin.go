package job

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// site is a bar of gravel as a survey would state it.
const site = `{shape: rounded, cover: 0.5, sizes: {d50_m: 0.1, d84_m: 0.18}, polygon: [[0, 0], [15, 2], [20, 10], [5, 13]],
  exclude: [{path: [[0, 5], [10, 7], [20, 5]], width_m: 1.5}], patchiness: {scale_m: 3, strength: 0.5}}`

// standIns are small runs on one core, through which the short gate watches each kind of work.
func standIns() []Run {
	field := func(name string, text []byte, files ...string) Run {
		return Run{Command: "field", Name: name, Scene: text, Write: files, Threads: 1}
	}
	rough := func(side int) []byte { return Till(side, side, Rough, scene.Overlap) }
	return []Run{
		field("Field/small", rough(50)),
		field("Field/solid/small", Till(40, 40, Rough, scene.Solid)),
		field("Field/broken/small", tillOf(50, core.Broken)),
		field("Field/site/small", groupsOn(20, scene.Solid, site)),
		field("Field/meshes/small", rough(20), "rocks.glb", "bed.ply", "scatterers.npy"),
		field("Field/view/small", rough(20), "view.png"),
		field("World/small", Till(10, 10, Rough, scene.Solid), "world.xml", "world.sdf", "world.usda", "world.glb", "solid.stl"),
		{Command: "sonar", Name: "Sonar/small", Scene: rough(50), Threads: 1},
		{Command: "dataset", Name: "Dataset/small", Scene: Till(200, 200, Flat, scene.Overlap), Chips: 2, Threads: 1},
	}
}
