package main

import (
	"bytes"
	"fmt"
	"io"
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
			amounts, err := opts.Scene.Amounts(cmd.Context())
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(struct {
					*run.Forecast
					Groups []scene.Amounts `json:"groups"`
					Scene  scene.Spec      `json:"scene"`
				}{f, amounts, opts.Scene.Spec()})
			}
			text, err := opts.Scene.Spec().YAML()
			if err != nil {
				return err
			}
			out := bytes.NewBuffer(text)
			printAmounts(out, opts.Scene, amounts)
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

// printAmounts states each drawn group's amount in all the ways that a scene can.
func printAmounts(out io.Writer, s *scene.Scene, amounts []scene.Amounts) {
	heading := "\n# Alone, and before any rock is excluded, each group has about:\n"
	for i, a := range amounts {
		if s.Groups[i].Listed == nil {
			fmt.Fprintf(out, "%s#   rocks[%d]: density %.3g, count %d, cover %.2g, thickness_m %.2g\n", heading, i, a.Density, a.Count, a.Cover, a.Thickness)
			heading = ""
		}
	}
}
