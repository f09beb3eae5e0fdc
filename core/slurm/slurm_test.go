//go:build unix

package slurm

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The stand-ins run each batch script at once, and note the arguments that clast would get.
const (
	sbatch = "#!/bin/sh\nprintf '%s\\0' \"$@\" >> \"$NOTES\"\nSLURM_ARRAY_TASK_ID=2 SLURM_CPUS_PER_TASK=4 sh && echo '17;cluster'\n"
	clast  = "#!/bin/sh\nprintf '%s\\0' \"$@\" >> \"$NOTES\"\n"
)

func TestAnyPathStaysText(t *testing.T) {
	const odd = "a b'c\"d $HOME `id` $(id) \\ * %j\nEND\n#SBATCH --x {cpus}"
	dir := t.TempDir()
	job := Job{
		Program: filepath.Join(dir, odd), Scene: "/" + odd + ".yaml", Dir: "/" + odd, Shards: 5,
		Flags: []string{"--write=it's $x"}, Sbatch: []string{"--comment=" + odd},
	}
	for path, text := range map[string]string{filepath.Join(dir, "sbatch"): sbatch, job.Program: clast} {
		if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("NOTES", filepath.Join(dir, "notes"))
	if ids, err := job.Submit(t.Context(), io.Discard); err != nil || ids != (Submitted{17, 17}) {
		t.Fatal(ids, err)
	}
	notes, _ := os.ReadFile(filepath.Join(dir, "notes"))
	want := []string{
		"--parsable", "--export=ALL", job.Sbatch[0],
		"field", job.Scene, job.Flags[0], "-o", job.Dir, "--threads", "4", "--shard", "2/5",
		"--parsable", "--export=ALL", "--dependency=afterok:17", job.Sbatch[0],
		"merge", job.Dir, "--threads", "4", "",
	}
	if diff := cmp.Diff(want, strings.Split(string(notes), "\x00")); diff != "" {
		t.Error(diff)
	}
}

func TestAJobNeedsOnlyItsShards(t *testing.T) {
	t.Chdir("/")
	script, err := Job{Shards: 2}.Script()
	if want := "\nexport CLAST_PROGRAM=clast\nexport CLAST_DIR=/out\n"; err != nil || !strings.Contains(script, want) {
		t.Errorf("no %q in %s: %v", want, script, err)
	}
}
