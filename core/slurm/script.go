package slurm

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/shell"
)

// Job is a sharded run. Its paths must mean the same on every node.
type Job struct {
	Program string   // the path of clast, or a name on the nodes' PATH; "clast" if empty
	Scene   string   // empty for a scene that Flags select
	Dir     string   // the output folder; "out" if empty
	Flags   []string // further arguments of clast field
	Shards  int
	CPUs    int      // for each shard and for the merge; 1 if 0
	Sbatch  []string // further options of sbatch, such as --partition=short
	// SkipDiskCheck is passed on to the shards and the merge.
	SkipDiskCheck bool
}

// Paths reach the batch scripts through the environment, so that no path is ever part of a script's
// text. The number of shards is written out, since SLURM_ARRAY_TASK_COUNT changes when only some
// tasks are submitted again.
const script = `#!/bin/sh
# Submits a clast field as a job array, and a merge that waits for it.
# After a failure, run this again: each shard goes on from the work that it finished.
# Arguments are passed to sbatch, as in: sh THIS_FILE --partition=short
set -eu
{exports}

array=$(sbatch --parsable --export=ALL{sbatch} "$@" <<'END'
#!/bin/sh
#SBATCH --job-name=clast-field
#SBATCH --array=0-{last}
#SBATCH --cpus-per-task={cpus}
#SBATCH --output=clast-%A_%a.log
exec "$CLAST_PROGRAM" field{field} -o "$CLAST_DIR"{anyway} --threads "$SLURM_CPUS_PER_TASK" --shard "$SLURM_ARRAY_TASK_ID/{shards}"
END
)
array=${array%%;*}
echo "array $array"

merge=$(sbatch --parsable --export=ALL --dependency="afterok:$array"{sbatch} "$@" <<'END'
#!/bin/sh
#SBATCH --job-name=clast-merge
#SBATCH --kill-on-invalid-dep=yes
#SBATCH --cpus-per-task={cpus}
#SBATCH --output=clast-%j.log
exec "$CLAST_PROGRAM" merge "$CLAST_DIR"{anyway} --threads "$SLURM_CPUS_PER_TASK"
END
)
echo "merge ${merge%%;*}"
`

// Script returns a POSIX shell script that submits the job and prints the ids of its two parts.
func (j Job) Script() (string, error) {
	if j.Shards < 1 || j.CPUs < 0 {
		return "", input.Errorf("cannot run %d shards on %d CPUs each: give at least one of each", j.Shards, j.CPUs)
	}
	exports, err := j.exports()
	if err != nil {
		return "", err
	}
	arguments := words(j.Flags)
	if strings.ContainsFunc(arguments, unicode.IsControl) {
		return "", input.Errorf("an option holds a line break or another control character: remove it from %q", j.Flags)
	}
	if j.Scene != "" {
		arguments = ` "$CLAST_SCENE"` + arguments
	}
	anyway := ""
	if j.SkipDiskCheck {
		anyway = " --skip-disk-check"
	}
	return strings.NewReplacer(
		"{exports}", exports, "{sbatch}", words(j.Sbatch), "{field}", arguments, "{anyway}", anyway,
		"{shards}", strconv.Itoa(j.Shards), "{last}", strconv.Itoa(j.Shards-1), "{cpus}", strconv.Itoa(max(j.CPUs, 1)),
	).Replace(script), nil
}

// exports gives the lines that put the job's paths in the environment, whole, so that the script can
// be run from any folder.
func (j Job) exports() (string, error) {
	program := cmp.Or(j.Program, "clast")
	var lines []string
	for _, v := range []struct {
		name, value string
		isPath      bool
	}{
		{"CLAST_PROGRAM", program, filepath.Base(program) != program},
		{"CLAST_SCENE", j.Scene, true},
		{"CLAST_DIR", cmp.Or(j.Dir, "out"), true},
	} {
		if v.value == "" {
			continue
		}
		if v.isPath {
			var err error
			if v.value, err = filepath.Abs(v.value); err != nil {
				return "", err
			}
		}
		lines = append(lines, "export "+v.name+"="+shell.Quote(v.value))
	}
	return strings.Join(lines, "\n"), nil
}

// words quotes each argument, and puts a space before it.
func words(arguments []string) string {
	var b strings.Builder
	for _, a := range arguments {
		b.WriteString(" " + shell.Quote(a))
	}
	return b.String()
}
