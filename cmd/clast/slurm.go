package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/internal/slurm"
)

func (a *app) slurmCommand() *cobra.Command {
	var flags fieldFlags
	var output outputFlags
	var job slurm.Job
	var submit bool
	var passedOn []*pflag.Flag
	cmd := &cobra.Command{
		Use:   "slurm [SCENE] --shards N",
		Short: "Print or submit a Slurm job array for a field, and its merge",
		Long: `Print a shell script that submits a field as a Slurm job array, one shard to a task, and a
merge that waits for them all. The scene, DIR and this program must have the same paths on
every node. After a failure, submit it again: finished work is kept.`,
		Example: `  clast slurm --preset talus -o talus --shards 8 --sbatch=--time=10 > submit.sh`,
		RunE: func(cmd *cobra.Command, args []string) error {
			opts, err := a.fieldOptions(cmd, args, &flags)
			if err != nil {
				return err
			}
			opts.Output = a.output(output, new(progress))
			f, err := run.CheckShards(cmd.Context(), opts, job.Shards)
			if err != nil {
				return err
			}
			a.notef("Expecting about %s and %s of files, in shards of roughly %s.", rockCount(f.Rocks),
				humanize.Bytes(uint64(f.Bytes)), roughly(f.CoreSeconds/float64(job.Shards*max(job.CPUs, 1))))
			if job.Program == "" {
				if job.Program, err = os.Executable(); err != nil {
					return err
				}
			}
			job.Scene, job.Dir, job.Flags = cmp.Or(args...), output.dir, asArguments(passedOn)
			job.SkipDiskCheck, job.Overwrite = output.skipDiskCheck, output.overwrite
			if submit {
				return a.submit(cmd, job)
			}
			script, err := job.Script()
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(struct {
					Script string `json:"script"`
				}{script})
			}
			_, err = io.WriteString(a.stdout, script)
			return err
		},
	}
	flags.register(cmd)
	cmd.Flags().VisitAll(func(f *pflag.Flag) { passedOn = append(passedOn, f) })
	output.registerDir(cmd, "out")
	output.registerChecks(cmd)
	cmd.Flags().IntVar(&job.Shards, "shards", 0, "split the field into `N` tasks")
	cmd.Flags().IntVar(&job.CPUs, "cpus-per-task", 1, "ask for `N` CPUs for each task")
	cmd.Flags().StringArrayVar(&job.Sbatch, "sbatch", nil, "pass an `OPTION` to sbatch, as in --sbatch=--partition=short; may be repeated")
	cmd.Flags().StringVar(&job.Program, "program", "", "have the nodes run this `CLAST`: a path, or a name on their PATH (default: this program)")
	cmd.Flags().BoolVar(&submit, "submit", false, "submit the jobs in place of printing the script")
	cobra.CheckErr(cmd.MarkFlagRequired("shards"))
	return cmd
}

// asArguments writes out those of some flags that the user gave.
func asArguments(flags []*pflag.Flag) (arguments []string) {
	for _, f := range flags {
		value := f.Value.String()
		if list, ok := f.Value.(pflag.SliceValue); ok {
			value = strings.Join(list.GetSlice(), ",")
		}
		if f.Changed {
			arguments = append(arguments, "--"+f.Name+"="+value)
		}
	}
	return arguments
}

func (a *app) submit(cmd *cobra.Command, job slurm.Job) error {
	ids, err := job.Submit(cmd.Context(), a.stderr)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(ids)
	}
	_, err = fmt.Fprintf(a.stdout, "array %d\nmerge %d\n", ids.Array, ids.Merge)
	return err
}
