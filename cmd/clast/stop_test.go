//go:build unix

package main

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// plot gives the arguments of a run of some sixty tiles.
func plot(dir, seed string) []string {
	return []string{"field", "--preset", "glacial_till", "--cell", "0.02", "--write", "height.tif,rock_id.npy,rocks.csv", "--seed", seed, "-o", dir}
}

func succeed(t *testing.T, args ...string) {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), "clast", args...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

// visibleFiles gives the contents of a folder as a user sees it.
func visibleFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	names, _ := fs.Glob(os.DirFS(dir), "[^.]*")
	files := map[string]string{}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(data)
	}
	return files
}

// twoRuns makes an earlier run in a folder, and elsewhere the run that is to replace it.
func twoRuns(t *testing.T) (dir string, earlier, later map[string]string, took time.Duration) {
	dir, other := t.TempDir(), t.TempDir()
	succeed(t, plot(dir, "1")...)
	start := time.Now()
	succeed(t, plot(other, "2")...)
	took = time.Since(start)
	return dir, visibleFiles(t, dir), visibleFiles(t, other), took
}

func TestSignalsAtRandomMomentsLeaveOneWholeRun(t *testing.T) {
	dir, earlier, later, took := twoRuns(t)
	moments := rand.New(rand.NewPCG(1, 2))
	for i := range 12 {
		cmd := exec.CommandContext(t.Context(), "clast", plot(dir, "2")...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(moments.Int64N(int64(took / 2))))
		_ = cmd.Process.Signal([]os.Signal{syscall.SIGKILL, syscall.SIGINT, syscall.SIGKILL, syscall.SIGTERM}[i%4])
		_ = cmd.Wait()
		if status := cmd.ProcessState.ExitCode(); status > 0 && status != exitInterrupted {
			t.Fatalf("exit status %d", status)
		}
		// Only a kill between two renames leaves no manifest, and even then every file is whole.
		files := visibleFiles(t, dir)
		if _, described := files["manifest.json"]; described && !cmp.Equal(files, earlier) && !cmp.Equal(files, later) {
			t.Fatal("the folder holds neither run")
		}
		for name, content := range files {
			if content != earlier[name] && content != later[name] {
				t.Fatalf("%s is of neither run", name)
			}
		}
	}
	succeed(t, plot(dir, "2")...)
	if !cmp.Equal(visibleFiles(t, dir), later) {
		t.Error("the resumed run differs from an unbroken one")
	}
}

// A limit on the size of files fails a write halfway, as a full disk does.
func TestAFailedWriteKeepsTheEarlierRunAndTheFinishedWork(t *testing.T) {
	dir, earlier, later, _ := twoRuns(t)
	cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `ulimit -f 12000; exec clast "$@"`, "sh"}, plot(dir, "2")...)...)
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitFailure || !bytes.Contains(out, []byte("too large")) {
		t.Fatalf("%s: %s", cmd.ProcessState, out)
	}
	if !cmp.Equal(visibleFiles(t, dir), earlier) {
		t.Error("the earlier run was changed")
	}
	out, err := exec.CommandContext(t.Context(), "clast", plot(dir, "2")...).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "resuming") || !cmp.Equal(visibleFiles(t, dir), later) {
		t.Errorf("the run did not resume to the same files: %v: %s", err, out)
	}
}
