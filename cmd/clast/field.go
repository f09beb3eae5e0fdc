package main

import (
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/core/run"
)

func (a *app) fieldCommand() *cobra.Command {
	var flags fieldFlags
	var output outputFlags
	var shard string
	cmd := &cobra.Command{
		Use:   "field [SCENE]",
		Short: "Make a boulder field: heights, ids, a rock table, meshes and more",
		Long: `Make the boulder field of a scene file, or with no scene one that shows every preset.
A scene is YAML, and "clast check" prints one with its defaults. This one has a survey as its bed:
  bottom: {bed: {file: survey.tif}, rocks: [{preset: glacial_till}]}

The files appear whole or not at all, and replace the folder's earlier run. After an
interrupt or a kill, the same command goes on from the work that was finished.

--write chooses among these; manifest.json is always written:
` + inLines(export.Names()),
		Example: `  clast field -o out
  clast field --preset talus --write height.tif,preview.png -o talus`,
		RunE: func(cmd *cobra.Command, args []string) error {
			start := time.Now()
			opts, err := a.fieldOptions(cmd, args, &flags)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("shard") {
				if opts.Shard, err = run.ParseShard(shard); err != nil {
					return err
				}
			}
			bar := a.newProgress("tiles")
			opts.Output = a.output(output, bar)
			result, err := run.Field(cmd.Context(), opts)
			bar.close()
			if err != nil {
				return err
			}
			return a.summarise("Made", result, time.Since(start))
		},
	}
	flags.register(cmd)
	output.registerDir(cmd, "out")
	output.registerChecks(cmd)
	cmd.Flags().StringVar(&shard, "shard", "", "compute only share `i/N` of the tiles, counting from 0, for clast merge")
	return cmd
}

// inLines lays names out for a help text.
func inLines(names []string) string {
	var lines []string
	for line := range slices.Chunk(names, 6) {
		lines = append(lines, "  "+strings.Join(line, ", "))
	}
	return strings.Join(lines, ",\n")
}
