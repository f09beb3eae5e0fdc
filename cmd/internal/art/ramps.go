package art

import (
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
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
			if old, exists := plainFile(h.Files, f.output); exists && !r.Files[0].holds(old) {
				return input.Errorf("%s has other colours, which may be your edits: delete it, or choose another name with -o", f.output)
			}
			return h.deliver(cmd.Context(), r)
		},
	}
	f.register(cmd, "ramps.png")
	return cmd
}
