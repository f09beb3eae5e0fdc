package main

import (
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

type datasetFlags struct {
	sceneFlags
	count, chip, minPixels int
	val                    float64
	altitude, ranges       string
	sediments              []string
	task                   string
	flip                   bool
}

func (a *app) datasetCommand() *cobra.Command {
	var flags datasetFlags
	var output outputFlags
	cmd := &cobra.Command{
		Use:   "dataset [SCENE]",
		Short: "Make labelled sonar chips for training a detector",
		Long: `Make sonar chips of a scene, each with the next seed and a look direction of its own, in the
layout of Ultralytics (images/, labels/, data.yaml) and as COCO (annotations/). What the scene
leaves unsaid of the sensor, the ripples and the patches varies from chip to chip.

The classes are the groups' labels, and boxes and masks are computed from the model. No ground
is in both train and val: they differ in seed, and also in area if the bed is a file or rocks
are listed.

To add chips to a data set, give the same command with a --seed after its last. After an
interrupt or a kill, the same command goes on from the chips that were finished.`,
		Example: `  clast dataset --count 20
  clast dataset --preset glacial_till --count 20 --chip 320 --altitude-m 8..15 --sediments silt,gravel -o till`,
		RunE: func(cmd *cobra.Command, args []string) error {
			start := time.Now()
			opts, err := flags.options(cmd)
			if err != nil {
				return err
			}
			if opts.Scene, err = a.loadScene(cmd, args, &flags.sceneFlags); err != nil {
				return err
			}
			bar := a.newProgress("chips")
			opts.Output = a.output(output, bar)
			m, err := run.Dataset(cmd.Context(), opts)
			bar.close()
			if err != nil {
				return err
			}
			return a.summariseDataset(m, flags.count, output.dir, time.Since(start))
		},
	}
	flags.register(cmd)
	output.registerDir(cmd, "dataset")
	output.registerChecks(cmd)
	return cmd
}

func (f *datasetFlags) register(cmd *cobra.Command) {
	f.sceneFlags.register(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.count, "count", 100, "make `N` chips")
	flags.IntVar(&f.chip, "chip", 640, "make each chip `PIXELS` wide and high")
	flags.IntVar(&f.minPixels, "min-px", 3, "give no label to a rock whose box is under `PIXELS` wide or high")
	flags.Float64Var(&f.val, "val", 0.2, "keep this `SHARE` of the chips for validation")
	flags.StringVar(&f.altitude, "altitude-m", "", "draw altitudes from `LOW..HIGH` (default: the scene's, or 8..15)")
	flags.StringVar(&f.ranges, "range-m", "", "place chips within the ground range `NEAR..FAR` (default: the scene's, or 20..120)")
	flags.StringSliceVar(&f.sediments, "sediments", nil, "draw the bed from the sediments `NAMES`, separated by commas (default: the scene's)")
	flags.StringVar(&f.task, "task", "detect", "write labels for Ultralytics' `TASK`: detect for boxes, or segment for outlines")
	flags.BoolVar(&f.flip, "flip", false, "mirror half of the chips, so that shadows fall either way")
	offerList(cmd, "sediments", cli.NamesOf(scene.Sediments())...)
}

func (f *datasetFlags) options(cmd *cobra.Command) (opts run.DatasetOptions, err error) {
	opts = run.DatasetOptions{Count: f.count, Chip: f.chip, MinPixels: f.minPixels, Val: &f.val, Task: f.task, Flip: f.flip}
	if f.minPixels == 0 {
		opts.MinPixels = 1 // every box is at least that
	}
	if f.count == 0 || f.chip == 0 {
		return opts, input.Errorf("--count %d --chip %d makes nothing: give numbers above 0", f.count, f.chip)
	}
	for _, name := range f.sediments {
		sediment, err := scene.ParseSediment(strings.TrimSpace(name))
		if err != nil {
			return opts, input.Errorf("--sediments: %w", err)
		}
		opts.Sediments = append(opts.Sediments, sediment)
	}
	if opts.Altitude, err = parseInterval(cmd, "altitude-m", f.altitude); err != nil {
		return opts, err
	}
	opts.Range, err = parseInterval(cmd, "range-m", f.ranges)
	return opts, err
}

// parseInterval reads "8..15" or "10", and gives nil for a flag that was not given.
func parseInterval(cmd *cobra.Command, flag, text string) (*core.Range, error) {
	if !cmd.Flags().Changed(flag) {
		return nil, nil
	}
	low, high, both := strings.Cut(text, "..")
	if !both {
		high = low
	}
	from, errLow := strconv.ParseFloat(strings.TrimSpace(low), 64)
	to, errHigh := strconv.ParseFloat(strings.TrimSpace(high), 64)
	if errLow != nil || errHigh != nil || strings.Contains(text, "...") {
		return nil, input.Errorf("--%s %q is not an interval: give metres as 8..15, or one number", flag, text)
	}
	return &core.Range{Min: from, Max: to}, nil
}

func (a *app) summariseDataset(m *manifest.Dataset, made int, dir string, took time.Duration) error {
	train, val, rate := m.Splits["train"], m.Splits["val"], float64(made)/took.Seconds()
	var labels int64
	for _, c := range m.Chips[len(m.Chips)-made:] {
		labels += int64(c.Labels)
	}
	a.notef("Made %s with %s labels in %s, %s chips per second.", english.Plural(made, "chip", ""),
		humanize.Comma(labels), brief(took), humanize.FtoaWithDigits(rate, 1))
	a.notef("%s holds %d to train with and %d to validate, split by %s (%s).", dir, train.Chips, val.Chips, m.SplitBy, sizeOf(m.Files))
	return a.printJSON(struct {
		*manifest.Dataset
		Dir            string  `json:"dir"`
		Seconds        float64 `json:"seconds"`
		ChipsPerSecond float64 `json:"chips_per_second"`
	}{m, dir, took.Seconds(), rate})
}
