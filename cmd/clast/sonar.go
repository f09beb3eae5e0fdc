package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/run"
)

func (a *app) sonarCommand() *cobra.Command {
	var flags sceneFlags
	var output outputFlags
	var withComplex bool
	cmd := &cobra.Command{
		Use:   "sonar [SCENE]",
		Short: "Draw a field's sonar image, with a mask and COCO labels",
		Long: `Draw a scene as a synthetic-aperture or side-scan sonar shows it, from the pass in the scene's
sonar block. With none, the track runs north beside the extent and looks at all of it.

  sonar.tif    float32 dB, georeferenced
  sonar.png    for the eye, with range to the right
  mask.png     0 bed, 1 rock highlight, 2 rock shadow, 3 scour pit
  labels.json  COCO boxes and masks of every rock that shows, computed from the model`,
		Example: `  clast sonar
  clast sonar --preset dropstones -o dropstones`,
		RunE: func(cmd *cobra.Command, args []string) error {
			start := time.Now()
			s, err := a.loadScene(cmd, args, &flags)
			if err != nil {
				return err
			}
			bar := a.newProgress("rows")
			m, err := run.Sonar(cmd.Context(), run.SonarOptions{Scene: s, Complex: withComplex, Output: a.output(output, bar)})
			bar.close()
			if err != nil {
				return err
			}
			took := time.Since(start)
			a.notef("Imaged %s on %d × %d pixels in %s%s.", rockCount(m.Rocks), m.Cols, m.Rows, brief(took), perRock(took, m.Rocks))
			a.noteFiles(output.dir, m.Files)
			return a.printJSON(struct {
				*manifest.Sonar
				Dir     string  `json:"dir"`
				Seconds float64 `json:"seconds"`
			}{m, output.dir, took.Seconds()})
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&withComplex, "complex", false, "also write sonar_complex.tif, the single-look image as complex float32")
	output.registerDir(cmd, "sonar")
	output.registerChecks(cmd)
	return cmd
}
