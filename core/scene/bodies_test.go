package scene_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
)

// folderOfMeshes has a name that looks like a pattern, and the files that lie beside meshes.
func folderOfMeshes(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "site [2]")
	for _, name := range []string{"b.obj", "a.STL", "c[1].ply", "._a.obj", "LICENSE", "b.mtl", "old.obj/d.obj"} {
		path := filepath.Join(dir, "stones", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestPatternsFindOnlyMeshesInOrder(t *testing.T) {
	text := `bottom: {rocks: [{mesh_files: ['stones\c[1].ply', stones/*], upright: true, up_axis: Y, width_ratio: [0.5, 0.6], height_ratio: [1, 2],
  heading_deg: 10, tilt_deg: 5, imbrication_deg: -20}]}`
	s, err := scene.Parse([]byte(text), scene.Options{Dir: folderOfMeshes(t)})
	if err != nil {
		t.Fatal(err)
	}
	same(t, []string{"stones/c[1].ply", "stones/a.STL", "stones/b.obj", "stones/c[1].ply"}, s.Spec().Bottom.Rocks[0].MeshFiles)
	same(t, s.Groups[0].MeshFiles, s.Files())
	same(t, true, s.Groups[0].YUp)
	readsBack(t, s)
}

func TestMistakesInBodiesNameTheirRemedies(t *testing.T) {
	opts := scene.Options{Dir: folderOfMeshes(t)}
	for keys, want := range map[string]string{
		"mesh_files: stones/b.obj":                               "mesh_files: found…a list of paths",
		"mesh_files: []":                                         "lists no files",
		"mesh_files: [stones]":                                   "mesh_files[0]…is a folder…stones/*.obj",
		"mesh_files: [stones/b.obj, stones/*.glb]":               "mesh_files[1]: no OBJ, PLY or STL file matches",
		"mesh_files: ['stones/[a']":                              "close each [",
		"mesh_files: [stones/b.obj], shape: worn":                "shape or mesh_files, not both",
		"width_ratio: [0.9, 0.5]":                                "0.9 is above 0.5",
		"width_ratio: [0.5, 1.5]":                                "width_ratio…from 0.05 to 1",
		"height_ratio: 0.5":                                      "height_ratio…2 numbers in brackets",
		"d_max: 40, height_ratio: [2, 2.5], width_ratio: [1, 1]": "a rock of 100 m needs too fine a mesh",
		"mesh_files: [stones/b.obj], up_axis: x":                 "up_axis…z, y",
		"tilt_deg: -1":                                           "tilt_deg…from 0 to 45",
		"imbrication_deg: 20":                                    "give heading_deg a number",
		"at: [{x: 5, y: 5, length: 1, shape: mesh}]":             "give the group its mesh_files",
		"at: [{x: 5, y: 5, length: 1, tilt_along_deg: 60, tilt_across_deg: 60}]": "a tilt of 84.9°…a pose",
	} {
		only(t, mistakes(t, fmt.Sprintf("bottom: {rocks: [{%s}]}", keys), opts), want)
	}
	only(t, mistakes(t, "tolerance_m: fine", opts), "tolerance_m…auto, or a finite number")
}

func TestAnAutomaticToleranceIsWrittenAsAWord(t *testing.T) {
	for text, want := range map[string]string{"seed: 1": `"auto"`, "tolerance_m: AUTO": `"auto"`, "tolerance_m: 0.006": "0.006"} {
		s := parse(t, text)
		written, err := json.Marshal(s.Spec())
		if err != nil {
			t.Fatal(err)
		}
		var again scene.Spec
		if err := json.Unmarshal(written, &again); err != nil {
			t.Fatal(err)
		}
		only(t, string(written), `"tolerance_m":`+want+",")
		same(t, s.Spec(), again)
		readsBack(t, s)
	}
}
