package main

import (
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/run"
)

func (a *app) fitCommand() *cobra.Command {
	var o run.FitOptions
	var bbox []string
	cmd := &cobra.Command{
		Use:   "fit PICKS",
		Short: "Write a scene that makes sites like the one in a rock list",
		Long: `Read a list of picked rocks, as a table or GeoJSON, and write a scene that makes look-alike
sites: with the same ground, count, sizes, proportions, burial, headings and clustering.

  site.yaml          the scene
  site-fit.png       the picks beside one site drawn from the scene
  site-area.geojson  the surveyed ground, unless that is a box
  site-sizes.csv     the picks' lengths, if they follow no simple law`,
		Example: `  clast field --preset glacial_till --write rocks.csv -o till
  clast fit till/rocks.csv -o site.yaml
  clast field site.yaml --seed 2 -o look-alike`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			start := time.Now()
			if cmd.Flags().Changed("bbox") {
				if o.BBox, err = parseBox("bbox", bbox); err != nil {
					return err
				}
			}
			o.Picks, o.Threads = args[0], a.threads
			o.Note, o.Warn = a.note, a.warn
			r, err := run.Fit(cmd.Context(), o)
			if err != nil {
				return err
			}
			took := time.Since(start)
			a.notef("Fitted %s picks on %s m² in %s.", humanize.Comma(int64(r.Picks.Count)), humanize.Commaf(r.Area), brief(took))
			picked, drawn := r.Picks.Quartiles, r.Drawn.Quartiles
			a.notef("Their lengths have quartiles of %.3g, %.3g and %.3g m. One drawn site has %s, with %.3g, %.3g and %.3g m.",
				picked[0], picked[1], picked[2], rockCount(int64(r.Drawn.Count)), drawn[0], drawn[1], drawn[2])
			a.notef("Wrote %s.", english.WordSeries(r.Files, "and"))
			return a.printJSON(struct {
				*run.FitResult
				Seconds float64 `json:"seconds"`
			}{r, took.Seconds()})
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&o.Path, "output", "o", "site.yaml", "write the scene to `FILE`, and the other files beside it")
	flags.StringVar(&o.Polygon, "polygon", "", "take the surveyed ground from a GeoJSON `FILE` (default: find it from the picks)")
	flags.StringSliceVar(&bbox, "bbox", nil, "take the surveyed ground to be the box `x0,y0,x1,y1`")
	flags.StringVar(&o.CRS, "crs", "", "take x and y to be in the system `EPSG:N`, and label the scene with it")
	flags.BoolVar(&o.Overwrite, "overwrite", false, "replace files that were edited, or that no fit wrote")
	return cmd
}
