package main

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/internal/input"
)

func (a *app) fieldCommand() *cobra.Command {
	var flags fieldFlags
	var output outputFlags
	var shard string
	allFiles, _ := run.FileNames()
	cmd := &cobra.Command{
		Use:   "field [SCENE]",
		Short: "Make a boulder field: heights, ids, a rock table, meshes, worlds and more",
		Long: `Make the boulder field of a scene file, or with no scene one that shows eight presets.
A scene is YAML, and "clast check" prints one with its defaults. This one has a survey as its bed:
  bottom: {bed: {file: survey.tif}, rocks: [{preset: glacial_till}]}

The files appear whole or not at all, and replace the folder's earlier run. After an
interrupt or a kill, the same command goes on from the work that was finished.

--write chooses among these; manifest.json is always written:
` + inLines(allFiles),
		Example: `  clast field -o out
  clast field --preset talus --write height.tif,preview.png -o talus
  clast field --preset talus --write world.xml,view.png --window 0,0,5,5 -o world`,
		RunE: func(cmd *cobra.Command, args []string) error {
			start := time.Now()
			opts, err := a.fieldOptions(cmd, args, &flags)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("shard") {
				if opts.Shard, err = parseShard(shard); err != nil {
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

// parseShard reads "i/N". The library checks the numbers, but would take 0/0 for no shard at all.
func parseShard(text string) (run.Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(first))
	count, countErr := strconv.Atoi(strings.TrimSpace(second))
	if indexErr != nil || countErr != nil || count == 0 {
		return run.Shard{}, input.Errorf("%q is not a shard: write i/N, such as 0/8 for the first of eight", text)
	}
	return run.Shard{Index: index, Count: count}, nil
}

// inLines lays names out for a help text.
func inLines(names []string) string {
	var lines []string
	for line := range slices.Chunk(names, 6) {
		lines = append(lines, "  "+strings.Join(line, ", "))
	}
	return strings.Join(lines, ",\n")
}
