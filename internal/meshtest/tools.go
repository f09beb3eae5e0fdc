//go:build interop

package meshtest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func run(t *testing.T, dir, tool string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), tool, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, out)
	}
	return string(out)
}

// ValidateGLB fails the test if Khronos's validator, which it installs with npm, has an error or a
// warning for any of the files. Their paths are absolute.
func ValidateGLB(t *testing.T, paths ...string) {
	t.Helper()
	dir := t.TempDir()
	run(t, dir, "npm", "install", "--prefix", dir, "--prefer-offline", "--no-audit", "--ignore-scripts", "gltf-validator@2.0.0-dev.3.10")
	const script = `for (const path of process.argv.slice(1))
		require("gltf-validator").validateBytes(new Uint8Array(require("fs").readFileSync(path))).then(({issues}) => {
			if (issues.numErrors + issues.numWarnings > 0) throw new Error(path + JSON.stringify(issues.messages))
		})`
	run(t, dir, "node", append([]string{"-e", script}, paths...)...)
}

// Assimp gives the number of faces that assimp finds in a file, and the corners of their box.
func Assimp(t *testing.T, path string) (faces int, lo, hi [3]float64) {
	t.Helper()
	info := run(t, filepath.Dir(path), "assimp", "info", path, "--raw")
	scan := func(label, format string, values ...any) {
		_, after, _ := strings.Cut(info, "\n"+label)
		if _, err := fmt.Sscanf(strings.TrimSpace(after), format, values...); err != nil {
			t.Fatalf("no %q in assimp's account of %s: %v\n%s", label, path, err, info)
		}
	}
	scan("Faces:", "%d", &faces)
	scan("Minimum point", "(%g %g %g)", &lo[0], &lo[1], &lo[2])
	scan("Maximum point", "(%g %g %g)", &hi[0], &hi[1], &hi[2])
	return faces, lo, hi
}
