package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
)

func (a *app) checkCommand() *cobra.Command {
	var flags fieldFlags
	cmd := &cobra.Command{
		Use:   "check [SCENE]",
		Short: "Validate a scene, and forecast its rocks, bytes and time",
		Long: `Validate a scene and the options of clast field, and compute no tile. It prints the
scene with every preset and default written out, and below it, as comments, what to expect.`,
		Example: `  clast check --preset talus > talus.yaml
  clast check talus.yaml --cell 0.01 --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			opts, err := a.fieldOptions(cmd, args, &flags)
			if err != nil {
				return err
			}
			opts.Output = a.output(outputFlags{}, new(progress))
			f, err := run.Check(cmd.Context(), opts)
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(struct {
					*run.Forecast
					Scene scene.Spec `json:"scene"`
				}{f, opts.Scene.Spec()})
			}
			text, err := opts.Scene.Spec().YAML()
			if err != nil {
				return err
			}
			out := bytes.NewBuffer(text)
			fmt.Fprintf(out, "\n# Expect %s.\n# The grid is %d × %d, and the run needs about %s of disk:\n",
				describe(f), f.Cols, f.Rows, humanize.Bytes(uint64(f.DiskBytes)))
			for _, name := range slices.Sorted(maps.Keys(f.Files)) {
				fmt.Fprintf(out, "#   %-15s %8s\n", name, humanize.Bytes(uint64(f.Files[name])))
			}
			_, err = out.WriteTo(a.stdout)
			return err
		},
	}
	flags.register(cmd)
	return cmd
}
