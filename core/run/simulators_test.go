//go:build simulators

package run

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSimulatorsBlenderImportsEachRockAboutItsCentre(t *testing.T) {
	r := movedRun(t, worldOptions(t, "world.glb", "rocks.obj", "rocks.csv"))
	got := askTool[struct {
		Rocks, Meshes           int
		PivotError, VertexError float64
		Labels, Materials       []string
	}](t, "blender", "--background", "--python-exit-code", "1", "--python", script(t, "blender_import.py"), "--", r.Dir)
	if got.Rocks != r.Manifest.World.Rocks || got.Meshes >= got.Rocks || got.PivotError > 1e-4 || got.VertexError > 1e-4 {
		t.Error("the rocks are not those of the table and the meshes")
	}
	if !slices.Contains(got.Labels, oddLabel) || !slices.Equal(got.Materials, []string{"basalt", "granite"}) {
		t.Error("the labels or the materials are wrong")
	}
}

// runGazebo runs a world headless for two seconds, on loopback alone, and gives where each movable model ends.
func runGazebo(t *testing.T, path string) map[string]struct{ X, Y, Z float64 } {
	const session = `gz topic --echo --json-output --topic /world/clast/dynamic_pose/info > poses & listener=$!
gz sim -s -r -v 2 --iterations 2000 "$0"; status=$?; kill $listener; exit $status`
	dir := t.TempDir()
	cmd := exec.CommandContext(t.Context(), "micromamba", "run", "--prefix", os.Getenv("GAZEBO"),
		"env", "HOME="+dir, "GZ_IP=127.0.0.1", fmt.Sprint("GZ_PARTITION=clast", os.Getpid()), "sh", "-c", session, path)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil || len(out) > 0 {
		t.Fatalf("Gazebo fails or warns: %v\n%s", err, out)
	}
	poses, err := os.ReadFile(filepath.Join(dir, "poses"))
	must(t, err)
	var last struct {
		Pose []struct {
			Name     string
			Position struct{ X, Y, Z float64 }
		}
	}
	lines := bytes.Split(poses, []byte("\n"))
	must(t, json.Unmarshal(lines[max(len(lines)-2, 0)], &last))
	ends := map[string]struct{ X, Y, Z float64 }{}
	for _, p := range last.Pose {
		ends[p.Name] = p.Position
	}
	return ends
}

func TestSimulatorsGazeboRestsBoxesOnTheBedAndOnARock(t *testing.T) {
	const box = `<model name="%s"><pose>%g %g %g 0 0 0</pose><link name="link">
<inertial><mass>1</mass><inertia><ixx>0.002</ixx><iyy>0.002</iyy><izz>0.002</izz></inertia></inertial>
<collision name="box"><geometry><box><size>0.1 0.1 0.04</size></box></geometry></collision></link></model>`
	r := movedRun(t, robotCourse(t, "world.sdf", "height.npy", "rocks.csv"))
	m, heights := r.Manifest, readNPY[float32](t, r, "height.npy")
	heightAt := func(x, y float64) float64 { return float64(heights[int((m.Extent[3]-y)/m.Cell)*m.Cols+int(x/m.Cell)]) }
	slab := map[string]float64{}
	for _, rock := range rocksByID(t, r) {
		if rock["length"] > slab["length"] && rock["exposed_height"] > 0.15 && math.Hypot(rock["qx"], rock["qy"]) < 0.05 {
			slab = rock
		}
	}
	boxes := fmt.Sprintf(box, "in_lane", 15.0, 2.5, heightAt(15, 2.5)+0.2) + fmt.Sprintf(box, "on_slab", slab["x"], slab["y"], heightAt(slab["x"], slab["y"])+0.1)
	path := filepath.Join(r.Dir, "boxes.sdf")
	must(t, os.WriteFile(path, []byte(strings.Replace(string(readFile(t, r, "world.sdf")), "</world>", boxes+"</world>", 1)), 0o600))
	ends := runGazebo(t, path)
	for name, tolerance := range map[string]float64{"in_lane": 0.005, "on_slab": 0.02 * slab["length"]} {
		at, found := ends[name]
		gap := at.Z - 0.02 - heightAt(at.X, at.Y)
		if t.Logf("%s ends at %v, %.4f m over the raster", name, at, gap); !found || math.Abs(gap) > tolerance {
			t.Fail()
		}
	}
}

func TestSimulatorsGazeboLeavesMovableRocksWhereTheyLie(t *testing.T) {
	r := movedRun(t, worldOptions(t, "world.sdf", "rocks.csv"))
	ends, origin, found, stayed := runGazebo(t, filepath.Join(r.Dir, "world.sdf")), r.Manifest.Origin, 0, 0
	for id, rock := range rocksByID(t, r) {
		if at, movable := ends[fmt.Sprint("rock_", id)]; movable {
			if found++; math.Hypot(math.Hypot(at.X+origin[0]-rock["x"], at.Y+origin[1]-rock["y"]), at.Z+origin[2]-rock["z"]) < rock["length"]/2 {
				stayed++
			}
		}
	}
	if t.Logf("%d of %d rocks stay", stayed, found); found != r.Manifest.World.Movable || stayed < found*9/10 {
		t.Fail()
	}
}
