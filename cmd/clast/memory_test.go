//go:build linux && !race

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestADefaultRunFitsItsMemoryOnManyCores(t *testing.T) {
	scene := filepath.Join(t.TempDir(), "cobbles.yaml")
	if err := os.WriteFile(scene, []byte("{extent: [0, 0, 120, 120], bottom: {rocks: [{preset: cobble_bed}]}}"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "clast", "field", scene, "-o", t.TempDir())
	cmd.Env = append(os.Environ(), "GOMAXPROCS=128")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage); usage.Maxrss > 256_000 {
		t.Errorf("the run took %d kB", usage.Maxrss)
	}
}
