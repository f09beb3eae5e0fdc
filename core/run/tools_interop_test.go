//go:build interop || simulators

package run

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// askTool runs a program that prints one line of JSON among any others. It runs in a folder of its own, and
// so finds nothing by chance.
func askTool[T any](t *testing.T, program string, args ...string) (answer T) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr, cmd.Env = t.TempDir(), &stderr, append(os.Environ(), "PYTHONDONTWRITEBYTECODE=1")
	out, err := cmd.Output()
	if err == nil {
		err = json.NewDecoder(bytes.NewReader(out[max(bytes.Index(out, []byte(`{"`)), 0):])).Decode(&answer)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	t.Logf("%+v", answer)
	return answer
}

func absolute(t *testing.T, path string) string {
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}

func script(t *testing.T, name string) string { return absolute(t, "testdata/tools/"+name) }

// movedRun writes a field, and then moves its folder.
func movedRun(t *testing.T, o FieldOptions) *Result {
	r, moved := runInto(t, filepath.Join(t.TempDir(), "made"), o), filepath.Join(t.TempDir(), "moved here")
	must(t, os.Rename(r.Dir, moved))
	r.Dir = moved
	return r
}

func robotCourse(t *testing.T, write ...string) FieldOptions {
	text, err := os.ReadFile("../../docs/examples/robot-course.yaml")
	must(t, err)
	return FieldOptions{Scene: loadScene(t, string(text)), Write: write}
}
