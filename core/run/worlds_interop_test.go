//go:build interop

package run

import (
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/meshtest"
)

// askPython runs a script with the MuJoCo, OpenUSD and trimesh that .ci/run installs.
func askPython[T any](t *testing.T, name string, args ...string) T {
	t.Helper()
	return askTool[T](t, absolute(t, "../../.tools/worlds/bin/python"), append([]string{script(t, name)}, args...)...)
}

func TestInteropMuJoCoFindsTheRastersHeights(t *testing.T) {
	files := []string{"world.xml", "height.npy", "rock_id.npy"}
	mixed, islands := worldOptions(t, files...), islandScene(t)
	mixed.BedMeshCell, mixed.MovableBelow, islands.Write = 0, 0, files
	level := FieldOptions{Scene: loadScene(t, "{extent: [0, 0, 4, 4], bottom: {bed: {z_m: 2}, rocks: [{density: 9, exclude: [[1, 1, 3, 3]]}]}}"), Write: files}
	for name, tc := range map[string]struct {
		FieldOptions
		x, y string // of the box, which is not judged unless the ground is clear there
		lane bool
	}{"course": {robotCourse(t, files...), "15", "2.5", true}, "level": {level, "2", "2", true}, "mixed": {mixed, "0", "0", false}, "islands": {islands, "2", "0", false}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := movedRun(t, tc.FieldOptions)
			got := askPython[struct {
				Rocks, RockRays, WrongGeoms, HullVertices int
				BedError, RockError, BoxGap, BoxSpeed     float64
				Labels                                    []string
			}](t, "mujoco_course.py", r.Dir, tc.x, tc.y)
			if got.Rocks != r.Manifest.World.Rocks || got.RockRays < 30 || got.WrongGeoms > 3 || got.HullVertices != 64 || max(got.BedError, got.RockError) > 1e-3 {
				t.Error("the rays or the hulls are wrong")
			}
			const sinks, bedHull = 2e-3, 1e-3 // a corner between two contacts, and the tolerance of what it rests on
			if tc.lane && (math.Abs(got.BoxGap) > sinks+bedHull || got.BoxSpeed > 0.01) {
				t.Error("the box does not rest on the bed")
			}
			if name == "mixed" && !slices.Contains(got.Labels, oddLabel) {
				t.Error("the label has changed")
			}
		})
	}
}

func TestInteropAWideBoxRestsOnAFineBedInMuJoCo(t *testing.T) {
	const drop = `import json, sys, mujoco, numpy as np
spec = mujoco.MjSpec.from_file(sys.argv[1] + "/world.xml")
bare = mujoco.MjData(spec.compile())
mujoco.mj_forward(bare.model, bare)
bed = 1 - mujoco.mj_ray(bare.model, bare, np.array([0.0, 0, 1]), np.array([0.0, 0, -1]), None, 1, -1, np.zeros(1, np.int32))
box = spec.worldbody.add_body(pos=[0, 0, bed + 0.2])
box.add_freejoint()
box.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=[0.4, 0.4, 0.1])
data = mujoco.MjData(spec.compile())
mujoco.mj_step(data.model, data, 500)
print(json.dumps({"Height": data.qpos[2] - bed, "Speed": abs(data.qvel).max()}))`
	for _, bed := range []string{"{}", "{z_m: -3000, slope_deg: 4, slope_heading_deg: 30}", "{relief_m: 0.01, relief_scale_m: 6}"} {
		s := loadScene(t, "{extent: [-2, -2, 2, 2], cell_m: 0.025, bottom: {bed: "+bed+"}}")
		r := runInto(t, "", FieldOptions{Scene: s, Write: []string{"world.xml"}})
		got := askTool[struct{ Height, Speed float64 }](t, absolute(t, "../../.tools/worlds/bin/python"), "-c", drop, r.Dir)
		if got.Height < 0.098 || got.Height > 0.105 || got.Speed > 0.01 {
			t.Errorf("on the bed %s the box does not rest", bed)
		}
	}
}

func TestInteropAPileStandsInMuJoCo(t *testing.T) {
	for _, shape := range []string{"angular", "broken"} {
		t.Run(shape, func(t *testing.T) {
			t.Parallel()
			s := loadScene(t, "{extent: [0, 0, 3, 3], bottom: {rocks: [{shape: "+shape+", density: 30, d_min: 0.2, d_max: 1}]}}")
			r := movedRun(t, FieldOptions{Scene: s, Write: []string{"world.xml", "rocks.obj", "rocks.csv"}, MovableBelow: 1e4})
			got := askPython[struct {
				Movable, Warnings     int
				MassError, Slow, Rise float64
			}](t, "mujoco_pile.py", r.Dir, "2650")
			if got.Movable < 150 || got.Warnings > 0 || got.MassError > 1e-3 || got.Slow < 0.95 || got.Rise > 0.25 {
				t.Error("the pile does not stand, or its masses are wrong")
			}
		})
	}
}

func TestInteropOpenUSDChecksTheStage(t *testing.T) {
	r := movedRun(t, worldOptions(t, "world.usda", "rocks.obj"))
	got := askPython[struct {
		Faults, Labels, Materials                          []string
		Units                                              string
		Rocks, Instances, Colliders, Movable, HullVertices int
		VertexError, MassError                             float64
	}](t, "usd_stage.py", r.Dir, "2650")
	if want := r.Manifest.World; len(got.Faults) > 0 || got.Units != "Z 1.0" || got.Rocks != want.Rocks || got.Colliders != want.Rocks+1 || got.Movable != want.Movable {
		t.Errorf("want a faultless stage of %+v", want)
	}
	if got.Instances < 10 || got.HullVertices != 64 || got.VertexError > 2e-5 || got.MassError > 1e-3 {
		t.Error("the shapes or the masses are wrong")
	}
	if !slices.Contains(got.Labels, oddLabel) || !slices.Equal(got.Materials, []string{"basalt", "granite"}) {
		t.Error("the labels or the materials are wrong")
	}
}

// nothing is a window with no rock and no bed.
func nothing(t *testing.T, write ...string) FieldOptions {
	o := islandScene(t)
	o.Write, o.Window = write, &core.Box{XMin: 556440, YMin: 5394932, XMax: 556442, YMax: 5394934}
	return o
}

func TestInteropTheValidatorPassesEveryGLBWorld(t *testing.T) {
	islands := islandScene(t)
	islands.Write = []string{"world.glb", "bed.glb"}
	holed := runInto(t, "", islands).Dir
	paths := []string{filepath.Join(holed, "world.glb"), filepath.Join(holed, "bed.glb")}
	for _, o := range []FieldOptions{worldOptions(t, "world.glb"), nothing(t, "world.glb")} {
		paths = append(paths, filepath.Join(runInto(t, "", o).Dir, "world.glb"))
	}
	meshtest.ValidateGLB(t, paths...)
}

func TestInteropAWorldOfNothingLoads(t *testing.T) {
	const load = `import json, sys, mujoco; from pxr import Usd
stage = Usd.Stage.Open(sys.argv[1] + "/world.usda")
print(json.dumps({"Geoms": mujoco.MjModel.from_xml_path(sys.argv[1] + "/world.xml").ngeom, "Root": stage.GetDefaultPrim().GetName()}))`
	r := runInto(t, "", nothing(t, "world.xml", "world.usda"))
	type answer struct {
		Geoms int
		Root  string
	}
	if askTool[answer](t, absolute(t, "../../.tools/worlds/bin/python"), "-c", load, r.Dir) != (answer{1, "World"}) {
		t.Error("want the bed's geom, and a world")
	}
}

func TestInteropTheSolidIsOneWatertightPart(t *testing.T) {
	islands := islandScene(t)
	islands.Write = []string{"solid.stl"}
	for _, o := range []FieldOptions{islands, worldOptions(t, "solid.stl"), nothing(t, "solid.stl")} {
		path := filepath.Join(runInto(t, "", o).Dir, "solid.stl")
		type answer struct {
			IsVolume     bool
			Parts, Euler int
		}
		if askPython[answer](t, "trimesh_solid.py", path) != (answer{true, 1, 2}) {
			t.Error("trimesh finds no single solid")
		}
		out, err := exec.CommandContext(t.Context(), "admesh", path).CombinedOutput()
		flawless := regexp.MustCompile(`Number of parts +: +1 |(disconnected facets|Degenerate facets|Edges fixed|Facets \w+|Backwards edges) +: +0\s`)
		if err != nil || len(flawless.FindAll(out, -1)) != 8 {
			t.Errorf("admesh: %v\n%s", err, out)
		}
	}
}
