//go:build interop

package run

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/internal/meshtest"
)

func TestInteropToolsOpenTheMeshesOfAField(t *testing.T) {
	names := []string{"rocks.obj", "rocks.ply", "rocks.stl", "rocks.glb", "bed.obj", "bed.ply", "bed.stl", "bed.glb"}
	r := runEveryShape(t, FieldOptions{MeshCut: true, BedMeshCell: 0.5}, names...)
	for _, name := range names {
		if got, _, _ := meshtest.Assimp(t, filepath.Join(r.Dir, name)); got != len(readMesh(t, r, name).Triangles) {
			t.Errorf("assimp finds %d faces in %s", got, name)
		}
	}
	meshtest.ValidateGLB(t, filepath.Join(r.Dir, "rocks.glb"), filepath.Join(r.Dir, "bed.glb"))
}

func TestInteropNumPyReadsTheScatterers(t *testing.T) {
	const script = `
import sys, numpy as np
s = np.load(sys.argv[1], mmap_mode="r")
length = np.sqrt(s["nx"]**2 + s["ny"]**2 + s["nz"]**2)
print(",".join(s.dtype.names), len(s) * s.itemsize + s.offset, np.allclose(length, 1), int(s["x"].min()) // 100, int(s["y"].max()) // 100)`
	r := runEveryShape(t, FieldOptions{}, "scatterers.npy")
	got, err := exec.CommandContext(t.Context(), "/usr/bin/python3", "-c", script, filepath.Join(r.Dir, "scatterers.npy")).CombinedOutput()
	want := fmt.Sprintf("x,y,z,nx,ny,nz,amplitude,specular,rock_id %d True 5000 54000\n", r.Manifest.Files["scatterers.npy"])
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
