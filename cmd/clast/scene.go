package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/shell"
)

// sceneFlags choose a scene, and override parts of it.
type sceneFlags struct {
	preset string
	seed   uint64
	cell   float64
}

func (f *sceneFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.preset, "preset", "", "in place of a scene, a plot of the preset `NAME`")
	flags.Uint64Var(&f.seed, "seed", 0, "replace the scene's seed with `N`")
	flags.Float64Var(&f.cell, "cell", 0, "replace the scene's cell_m with `METRES`")
	cli.Offer(cmd, "preset", cli.NamesOf(scene.Presets())...)
}

// loadScene reads the scene of a command's first argument, or takes a built-in one if there is none,
// and prints its notes and warnings.
func (a *app) loadScene(cmd *cobra.Command, args []string, f *sceneFlags) (s *scene.Scene, err error) {
	var opts scene.Options
	if cmd.Flags().Changed("seed") {
		opts.Seed = &f.seed
	}
	if cmd.Flags().Changed("cell") {
		opts.Cell = &f.cell
	}
	switch {
	case len(args) > 0 && f.preset != "":
		err = input.Errorf("--preset takes the place of a scene: leave out %s, or name the preset in one of its groups", args[0])
	case len(args) > 0:
		if s, err = run.LoadScene(cmd.Context(), args[0], opts); err != nil {
			err = explainNotAScene(cmd, args[0], err)
		}
	case f.preset != "":
		s, err = scene.ForPreset(f.preset, opts)
	default:
		s, err = scene.Builtin(opts)
	}
	if err != nil {
		return nil, err
	}
	for _, note := range s.Notes {
		a.note(note)
	}
	for _, warning := range s.Warnings {
		a.warn(warning)
	}
	return s, nil
}

// explainNotAScene gives the remedy for a survey, a preset or the output in the place of a scene file.
func explainNotAScene(cmd *cobra.Command, path string, err error) error {
	info, missing := os.Stat(path)
	switch {
	case slices.Contains([]string{".tif", ".tiff", ".asc", ".xyz"}, strings.ToLower(filepath.Ext(path))):
		return input.Errorf("%s is not a scene; to lay rocks on a survey, save this line as scene.yaml and give that:\n"+
			"  bottom: {bed: {file: %q}, rocks: [{preset: glacial_till}]}", path, path)
	case missing != nil && slices.Contains(cli.NamesOf(scene.Presets()), path):
		return input.Errorf("%w; for the preset, use --preset %s", err, path)
	case cmd.Flag("output") != nil && (missing != nil && filepath.Ext(path) == "" || missing == nil && info.IsDir()):
		return input.Errorf("%w; to write to that folder, use -o %s", err, shell.Quote(path))
	}
	return err
}
