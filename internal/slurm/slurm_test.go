//go:build unix

package slurm

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/internal/input"
)

// The stand-ins note their arguments. The one for sbatch runs each batch script at once, with no
// environment but its own, and answers a trial with the status in TRIAL.
const (
	sbatch = `#!/bin/sh
[ "$1" != --test-only ] || exit "${TRIAL:-0}"
printf '%s\0' "$@" >> "$NOTES"
env -i NOTES="$NOTES" SLURM_ARRAY_TASK_ID=2 SLURM_CPUS_PER_TASK=4 /bin/sh && echo "17$CLUSTER"
`
	clast = "#!/bin/sh\nprintf '%s\\0' \"$@\" >> \"$NOTES\"\n"
)

// standIn puts the stand-ins in place, and returns the path of clast's and a reader of their notes.
func standIn(t *testing.T, name string) (program string, notes func() []string) {
	dir := t.TempDir()
	program = filepath.Join(dir, name)
	for path, text := range map[string]string{filepath.Join(dir, "sbatch"): sbatch, program: clast} {
		if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("NOTES", filepath.Join(dir, "notes"))
	return program, func() []string {
		text, _ := os.ReadFile(filepath.Join(dir, "notes"))
		return strings.FieldsFunc(string(text), func(r rune) bool { return r == 0 })
	}
}

func TestAnyPathStaysText(t *testing.T) {
	const odd = "a b'c\"d $HOME `id` $(id) \\ * %j\nEND\nEND_\n#SBATCH --x {cpus}"
	program, notes := standIn(t, odd)
	job := Job{
		Program: program, Scene: "/" + odd + ".yaml", Dir: "/" + odd, Shards: 5,
		Flags: []string{"--write=" + odd}, Sbatch: []string{"--comment=" + odd},
	}
	if ids, err := job.Submit(t.Context(), io.Discard); err != nil || ids != (Submitted{17, 17}) {
		t.Fatal(ids, err)
	}
	want := []string{
		"--parsable", "--mem=544M", job.Sbatch[0],
		"field", job.Scene, job.Flags[0], "-o", job.Dir, "--threads", "4", "--shard", "2/5",
		"--parsable", "--mem=544M", job.Sbatch[0], "--dependency=afterok:17",
		"merge", job.Dir, "--threads", "4",
	}
	if diff := cmp.Diff(want, notes()); diff != "" {
		t.Error(diff)
	}
}

func TestAJobNeedsOnlyItsShards(t *testing.T) {
	t.Chdir("/")
	script, err := Job{Shards: 2}.Script()
	if want := "\nexec clast field -o /out --threads"; err != nil || !strings.Contains(script, want) {
		t.Errorf("no %q in %s: %v", want, script, err)
	}
}

func TestEachJobGetsTheOptionsThatAreMeantForIt(t *testing.T) {
	const wait = " --dependency=afterok:17"
	for _, c := range []struct{ options, env, array, merge, directive string }{
		{options: "-p short", array: "--mem=544M -p short", merge: "--mem=544M -p short" + wait},
		{options: "-d afterok:5", array: "--mem=544M -d afterok:5", merge: "--mem=544M -d afterok:5" + wait},
		{options: "--array=0-3%2", array: "--mem=544M", merge: "--mem=544M" + wait, directive: "--array=0-3%2"},
		{options: "--arr 0-3%3", array: "--mem=544M", merge: "--mem=544M" + wait, directive: "--array=0-3%3"},
		{options: "-vHa%1", array: "--mem=544M --hold -v", merge: "--mem=544M -v" + wait, directive: "--array=0-3%1"},
		{options: "-c 16", array: "--mem=1024M", merge: "--mem=1024M" + wait, directive: "--cpus-per-task=16"},
		{options: "-N1 --ntasks 1", array: "--mem=544M --nodes=1 --ntasks=1", merge: "--mem=544M --nodes=1 --ntasks=1" + wait},
		{options: "--mem 2G", array: "--mem 2G", merge: "--mem 2G" + wait},
		{options: "--mem-per-c=1G", array: "--mem-per-c=1G", merge: "--mem-per-c=1G" + wait},
		{options: "--mem-bind=local", array: "--mem=544M --mem-bind=local", merge: "--mem=544M --mem-bind=local" + wait},
		{options: "-t5", env: "SBATCH_MEM_PER_CPU=1G", array: "-t5", merge: "-t5" + wait},
		{options: "-t5", env: "TRIAL=1", array: "-t5", merge: "-t5" + wait},
		{options: "-Ma,b", env: "CLUSTER=;b", array: "--mem=544M -Ma,b", merge: "--mem=544M -Ma,b --clusters=b" + wait},
	} {
		t.Run(c.options+" "+c.env, func(t *testing.T) {
			program, notes := standIn(t, "clast")
			if name, value, ok := strings.Cut(c.env, "="); ok {
				t.Setenv(name, value)
			}
			job := Job{Program: program, Dir: "/out", Shards: 4, Sbatch: strings.Fields(c.options)}
			if _, err := job.Submit(t.Context(), io.Discard); err != nil {
				t.Fatal(err)
			}
			want := "--parsable " + c.array + " field -o /out --threads 4 --shard 2/4 --parsable " + c.merge + " merge /out --threads 4"
			if got := strings.Join(notes(), " "); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
			if script, _ := job.Script(); c.directive != "" && !strings.Contains(script, "#SBATCH "+c.directive+"\n") {
				t.Errorf("no %s in %s", c.directive, script)
			}
		})
	}
}

func TestOptionsThatWouldBreakTheJobsAreRefused(t *testing.T) {
	for options, remedy := range map[string]string{
		"--array=0-2%2": "--array=0-3%2", "-a 1-4": "--array=0-3%2", "--ar=2": "--array=0-3%2", "-a0-3%x": "how many tasks",
		"--array": "--array=VALUE", "-c0": "at least 1", "--wrap=date": "Leave it out", "--test": "Leave it out",
		"-vQ": "Leave it out", "--version": "Leave it out", "-n 4": "more shards", "--nodes=2": "more shards",
		"--ntasks-per-node=8": "more shards", "time=30": "with its dashes", "-t5 : -t6": "with its dashes",
	} {
		_, err := Job{Shards: 4, Sbatch: strings.Fields(options)}.Script()
		if !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), remedy) {
			t.Errorf("%s gives %v, not %q", options, err, remedy)
		}
	}
}

func TestTheScriptRefusesAClashAmongItsOwnArguments(t *testing.T) {
	program, notes := standIn(t, "clast")
	job := Job{Program: program, Shards: 4}
	script, err := job.Script()
	if err != nil {
		t.Fatal(err)
	}
	refuses := func(argument string) {
		sh := exec.CommandContext(t.Context(), "sh", "-c", script, "submit.sh", argument)
		if out, _ := sh.CombinedOutput(); sh.ProcessState.ExitCode() != 2 || len(notes()) > 0 {
			t.Errorf("%s gives %s, and submits %q", argument, out, notes())
		}
	}
	for _, argument := range []string{"--array=0-3%2", "-a0", "--wrap=date", "--test-only", "-c8"} {
		refuses(argument)
	}
	t.Setenv("SBATCH_ARRAY_INX", "0-3%2")
	refuses("--time=5")
	if _, err := job.Submit(t.Context(), io.Discard); !errors.Is(err, input.ErrBad) {
		t.Errorf("SBATCH_ARRAY_INX gives %v", err)
	}
}
