//go:build interop

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/bench/internal/job"
	"github.com/clast-rocks/clast/bench/internal/results"
	"github.com/clast-rocks/clast/core/scene"
)

func TestInteropPilesStandWhenBulletLetsThemGo(t *testing.T) {
	const rocks, must = 1500, 0.85
	run := func(t *testing.T, command ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir = "../.."
		out, err := results.Stdout(cmd)
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	clast := filepath.Join(t.TempDir(), "clast")
	run(t, "go", "build", "-pgo=off", "-o", clast, "./cmd/clast")
	run(t, "make", ".tools/release")
	broken := job.Piles()[1]
	broken.Shape = "broken"
	for _, p := range append(job.Piles(), broken) {
		t.Run(p.Shape, func(t *testing.T) {
			t.Parallel()
			folder, side := filepath.Join(t.TempDir(), "pile"), fmt.Sprint(p.Side(rocks))
			if err := writeRocks(t.Context(), clast, p.Scene(rocks, scene.Solid), folder); err != nil {
				t.Fatal(err)
			}
			answer := run(t, ".tools/release", folder, "0", "0", side, side)
			var share float64
			var stayed, free int
			if _, err := fmt.Sscanf(answer, "%f stay: %d of %d", &share, &stayed, &free); err != nil {
				t.Fatalf("the answer %q: %v", answer, err)
			}
			t.Log(answer)
			if free < rocks*4/10 {
				t.Errorf("%d of about %d rocks are free, want the inner half", free, rocks)
			}
			if share < must {
				t.Errorf("%d of %d rocks stay, want at least %v%%", stayed, free, 100*must)
			}
		})
	}
}
