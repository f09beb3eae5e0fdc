package slurm

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/shell"
)

// Job is a sharded run. Its paths must mean the same on every node.
type Job struct {
	Program string   // the clast binary
	Scene   string   // empty for a scene that Flags select
	Dir     string   // the output folder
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
%[1]s

array=$(sbatch --parsable --export=ALL%[2]s "$@" <<'END'
#!/bin/sh
#SBATCH --job-name=clast-field
#SBATCH --array=0-%[3]d
#SBATCH --cpus-per-task=%[4]d
#SBATCH --output=clast-%%A_%%a.log
exec "$CLAST_PROGRAM" field%[5]s -o "$CLAST_DIR"%[7]s --threads "$SLURM_CPUS_PER_TASK" --shard "$SLURM_ARRAY_TASK_ID/%[6]d"
END
)
array=${array%%%%;*}
echo "array $array"

merge=$(sbatch --parsable --export=ALL --dependency="afterok:$array"%[2]s "$@" <<'END'
#!/bin/sh
#SBATCH --job-name=clast-merge
#SBATCH --kill-on-invalid-dep=yes
#SBATCH --cpus-per-task=%[4]d
#SBATCH --output=clast-%%j.log
exec "$CLAST_PROGRAM" merge "$CLAST_DIR"%[7]s --threads "$SLURM_CPUS_PER_TASK"
END
)
echo "merge ${merge%%%%;*}"
`

// Script returns a POSIX shell script that submits the job and prints the ids of its two parts.
func (j Job) Script() (string, error) {
	if j.Shards < 1 || j.CPUs < 0 {
		return "", input.Errorf("cannot run %d shards on %d CPUs each: give at least one of each", j.Shards, j.CPUs)
	}
	var exports []string
	for _, v := range [][2]string{{"CLAST_PROGRAM", j.Program}, {"CLAST_SCENE", j.Scene}, {"CLAST_DIR", j.Dir}} {
		if v[1] == "" {
			continue
		}
		path, err := filepath.Abs(v[1])
		if err != nil {
			return "", err
		}
		exports = append(exports, "export "+v[0]+"="+shell.Quote(path))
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
	return fmt.Sprintf(script, strings.Join(exports, "\n"), words(j.Sbatch), j.Shards-1, max(j.CPUs, 1), arguments, j.Shards, anyway), nil
}

// Submitted holds the ids that Slurm gave a job.
type Submitted struct {
	Array int64 `json:"array"`
	Merge int64 `json:"merge"`
}

// Submit runs the job's script. What sbatch has to say goes to messages.
func (j Job) Submit(ctx context.Context, messages io.Writer) (ids Submitted, err error) {
	text, err := j.Script()
	if err != nil {
		return ids, err
	}
	if _, err := exec.LookPath("sbatch"); err != nil {
		return ids, input.Errorf("sbatch is not on the PATH: submit from a login node, or print the script and run it there")
	}
	sh := exec.CommandContext(ctx, "sh", "-c", text)
	sh.Stderr = messages
	out, err := sh.Output()
	_, scanErr := fmt.Sscanf(string(out), "array %d\nmerge %d", &ids.Array, &ids.Merge)
	switch {
	case err != nil && ids.Array != 0:
		return ids, fmt.Errorf("sbatch took array %d but not its merge (%w): run clast merge when the array has ended", ids.Array, err)
	case err != nil:
		return ids, fmt.Errorf("sbatch did not take the array: %w", err)
	case scanErr != nil:
		return ids, fmt.Errorf("sbatch gave no job ids: %q", out)
	}
	return ids, nil
}

// words quotes each argument, and puts a space before it.
func words(arguments []string) string {
	var b strings.Builder
	for _, a := range arguments {
		b.WriteString(" " + shell.Quote(a))
	}
	return b.String()
}
