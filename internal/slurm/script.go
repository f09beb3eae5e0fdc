package slurm

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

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
	// SkipDiskCheck and Overwrite are passed on to the shards and the merge.
	SkipDiskCheck, Overwrite bool
}

// Memory is asked for by the threads. A shard with ten files takes about 10 MB for each, and the
// longest rock list 300 MB.
const baseMB, threadMB = 512, 32

// The batch scripts hold their paths, and so need nothing from the environment, whatever --export
// says. The number of shards is written out too, since SLURM_ARRAY_TASK_COUNT would be that of a
// part of the array. Where an option is repeated sbatch takes the last, so a user's --dependency
// holds back the array, and the merge's own replaces it.
const script = `#!/bin/sh
# Submits a clast field as a job array, and a merge that waits for it.
# After a failure, run this again: each shard goes on from the work that it finished.
# Arguments are passed to sbatch, as in: sh THIS_FILE --partition=short
set -eu

array_script() {
	cat <<'{end}'
#!/bin/sh
#SBATCH --job-name=clast-field
#SBATCH --array=0-{last}{throttle}
#SBATCH --cpus-per-task={cpus}
#SBATCH --output=clast-%A_%a.log
#SBATCH --open-mode=append
exec {field} --threads "$SLURM_CPUS_PER_TASK" --shard "$SLURM_ARRAY_TASK_ID/{shards}"
{end}
}

merge_script() {
	cat <<'{end}'
#!/bin/sh
#SBATCH --job-name=clast-merge
#SBATCH --kill-on-invalid-dep=yes
#SBATCH --cpus-per-task={cpus}
#SBATCH --output=clast-%j.log
#SBATCH --open-mode=append
exec {merge} --threads "$SLURM_CPUS_PER_TASK"
{end}
}

refuse() {
	echo "$1 would break these jobs: drop it here, and give the option to clast slurm --sbatch" >&2
	exit 2
}
[ -z "${SBATCH_ARRAY_INX+set}" ] || refuse SBATCH_ARRAY_INX
for option in "$@"; do
	case $option in {clashes}) refuse "$option" ;; esac
done
set --{both} "$@"

# Ask for memory, unless you have, or the cluster refuses it, as one that does not count memory may.
memory=--mem={memory}M
[ -z "${SBATCH_MEM_PER_NODE:-}${SBATCH_MEM_PER_CPU:-}${SBATCH_MEM_PER_GPU:-}" ] || memory=
for option in "$@"; do
	case $option in --mem|--mem=*|--mem-p*) memory= ;; esac
done
if [ -n "$memory" ] && ! merge_script | sbatch --test-only $memory "$@" >/dev/null 2>&1; then
	echo "note: sbatch refused a trial with $memory, so the jobs do not ask for memory" >&2
	memory=
fi

# sbatch prints ID or ID;CLUSTER. The merge must go to the array's cluster.
array=$(array_script | sbatch --parsable $memory{arrayOnly} "$@")
case $array in *\;*) set -- "$@" --clusters="${array#*;}" ;; esac
array=${array%%;*}
echo "array $array"

merge=$(merge_script | sbatch --parsable $memory "$@" --dependency="afterok:$array")
echo "merge ${merge%%;*}"
`

// Script returns a POSIX shell script that submits the job and prints the ids of its two parts.
func (j Job) Script() (string, error) {
	if j.Shards < 1 || j.CPUs < 0 {
		return "", input.Errorf("cannot run %d shards on %d CPUs each: give at least one of each", j.Shards, j.CPUs)
	}
	options, err := sortOptions(j.Sbatch, j.Shards)
	if err != nil {
		return "", err
	}
	field, merge, err := j.commands()
	if err != nil {
		return "", err
	}
	end := "END" // of the here-documents, which no line of a path may close
	for strings.Contains(field, "\n"+end) {
		end += "_"
	}
	cpus := cmp.Or(options.cpus, j.CPUs, 1)
	return strings.NewReplacer(
		"{field}", field, "{merge}", merge, "{end}", end,
		"{shards}", strconv.Itoa(j.Shards), "{last}", strconv.Itoa(j.Shards-1), "{throttle}", options.throttle,
		"{cpus}", strconv.Itoa(cpus), "{memory}", strconv.Itoa(baseMB+threadMB*cpus),
		"{both}", words(options.both...), "{arrayOnly}", words(options.arrayOnly...), "{clashes}", clashPatterns(),
	).Replace(script), nil
}

// commands gives the command lines of a shard and of the merge. Their paths are absolute, so that
// the script can be run from any folder.
func (j Job) commands() (field, merge string, err error) {
	program, scene, dir := cmp.Or(j.Program, "clast"), j.Scene, cmp.Or(j.Dir, "out")
	for _, path := range []*string{&program, &scene, &dir} {
		if onPATH := path == &program && filepath.Base(program) == program; onPATH || *path == "" {
			continue
		}
		if *path, err = filepath.Abs(*path); err != nil {
			return "", "", err
		}
	}
	field = shell.Quote(program) + " field"
	if scene != "" {
		field += words(scene)
	}
	ending := words(dir)
	if j.SkipDiskCheck {
		ending += " --skip-disk-check"
	}
	if j.Overwrite {
		ending += " --overwrite"
	}
	return field + words(j.Flags...) + " -o" + ending, shell.Quote(program) + " merge" + ending, nil
}

// words quotes each argument, and puts a space before it.
func words(arguments ...string) string {
	var b strings.Builder
	for _, a := range arguments {
		b.WriteString(" " + shell.Quote(a))
	}
	return b.String()
}
