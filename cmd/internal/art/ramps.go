package art

import (
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/sprite"
)

func (h Host) rampsCommand() *cobra.Command {
	var f pictureFlags
	cmd := &cobra.Command{
		Use:        "ramps",
		SuggestFor: []string{"palette"},
		Short:      "Write out the colours of each material, to edit and give back with --ramps",
		Example: `  clast ramps --palette pico-8.hex -o ramps.gpl
  clast ramps --sun golden --scale 16 -o ramps.png`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			palette, err := f.prepare(h.Files, ".png", ".gpl")
			if err != nil {
				return err
			}
			swatches, err := sprite.Swatches().Enlarged(f.scale)
			if err != nil {
				return err
			}
			r := f.result(swatches, palette)
			if f.extension() == ".gpl" {
				r.Files[0].Write = palette.WriteGPL
			}
			return h.Deliver(cmd.Context(), r)
		},
	}
	f.register(cmd, "ramps.png")
	return cmd
}
