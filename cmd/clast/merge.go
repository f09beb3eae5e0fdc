package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/run"
)

func (a *app) mergeCommand() *cobra.Command {
	var output outputFlags
	cmd := &cobra.Command{
		Use:   "merge DIR",
		Short: "Join the shards of a field into the files of a single run",
		Long: `Check that all the shards in DIR are there, intact and of one scene and version, write the
files that a single run would have, and remove the shards. If any is at fault, nothing changes.`,
		Example: `  clast field -o sharded --shard 0/2
  clast field -o sharded --shard 1/2
  clast merge sharded`,
		RunE: func(cmd *cobra.Command, args []string) error {
			start, bar := time.Now(), a.newProgress("tiles")
			output.dir = args[0]
			result, err := run.Merge(cmd.Context(), a.output(output, bar))
			bar.close()
			if err != nil {
				return err
			}
			return a.summarise("Merged", result, time.Since(start))
		},
	}
	output.registerChecks(cmd)
	return cmd
}
