package main

import (
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/run"
)

type outputFlags struct {
	dir           string
	skipDiskCheck bool
	overwrite     bool
}

func (f *outputFlags) registerDir(cmd *cobra.Command, dir string) {
	cmd.Flags().StringVarP(&f.dir, "output", "o", dir, "write to the folder `DIR`")
}

func (f *outputFlags) registerChecks(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.skipDiskCheck, "skip-disk-check", false, "start even if the files are expected not to fit")
	cmd.Flags().BoolVar(&f.overwrite, "overwrite", false, "replace the folder's earlier run even if that loses edits or chips")
}

// output connects a run to the terminal.
func (a *app) output(f outputFlags, bar *progress) run.Output {
	const long = 2 // seconds of one core
	return run.Output{
		Dir: f.dir, Threads: a.threads, SkipDiskCheck: f.skipDiskCheck, Overwrite: f.overwrite, Progress: bar.update,
		Note:      func(note string) { bar.close(); a.note(note) },
		Warn:      func(warning string) { bar.close(); a.warn(warning) },
		Finishing: func(file string, done, steps int64) { bar.count("pieces of " + file); bar.update(done, steps) },
		Starting: func(f *run.Forecast) {
			if f.CoreSeconds > long {
				a.notef("Expecting %s.", describe(f))
			}
		},
	}
}
