package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// gravelFlags are those of bar, pile and stream.
type gravelFlags struct {
	artFlags
	options gravel.Options
}

func (f *gravelFlags) register(cmd *cobra.Command, kind gravel.Kind) {
	f.artFlags.register(cmd, cmd.Name()+".png")
	flags, o, defaults := cmd.Flags(), &f.options, kind.Defaults()
	positive := func(target *float64, name string, shown float64, usage string) {
		flags.Var(cli.Parsed(target, fmt.Sprint(shown), cli.ParsePositive), name, usage)
	}
	flags.Var(cli.Parsed(&o.Size, cli.SizeText(defaults.Size), cli.ParseSize), "size", "the picture's `WIDTHxHEIGHT` in pixels")
	positive(&o.HeadM, "head-m", defaults.HeadM, "the median stone at the left edge, in `METRES`")
	positive(&o.TailM, "tail-m", defaults.TailM, "the median stone at the right edge, in `METRES`")
	positive(&o.Density, "density", defaults.Density, "pack rows `N` times as tightly as touching")
	positive(&o.PxPerMFar, "px-per-m-far", defaults.PxPerMFar, "`PIXELS` to a metre at the top")
	positive(&o.PxPerMNear, "px-per-m-near", defaults.PxPerMNear, "`PIXELS` to a metre at the bottom")
	flags.Float64Var(&o.SizeSD, "size-sd", defaults.SizeSD, "the `DEVIATION` of the logarithm of size")
	mix := fmt.Sprintf("greywacke=%v,granite=%v,basalt=%v", defaults.Mix.Greywacke, defaults.Mix.Granite, defaults.Mix.Basalt)
	flags.Var(cli.Parsed(&o.Mix, mix, parseMix), "mix", "the `SHARES` of the rocks")
	flags.IntVar(&o.Variants, "variants", defaults.Variants, "use `N` different stones of each width; 0 gives every stone its own")
	if kind != gravel.Pile {
		flags.IntVar(&o.Horizon, "horizon", 0, "leave `N` rows at the top transparent")
	}
}

func (a *app) barCommand() *cobra.Command {
	var f gravelFlags
	var tile bool
	var sizeM float64
	cmd := &cobra.Command{
		Use:        "bar",
		SuggestFor: []string{"tile", "gravel"},
		Short:      "Draw a gravel bar, or a seamless tile of gravel",
		Example: `  clast bar -o bar.png --scale 4
  clast bar --tile --size 128x128 --pitch 90 --sun golden -o tile.png`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !tile {
				if sizeM != 0 {
					return input.Errorf("--size-m is for a tile: add --tile, or use --head-m and --tail-m")
				}
				return a.drawGravel(cmd.Context(), gravel.Bar, &f, ".png")
			}
			for _, name := range []string{"head-m", "tail-m", "px-per-m-far"} {
				if cmd.Flags().Changed(name) {
					return input.Errorf("a tile has one stone size and one scale: drop --%s, and use --size-m and --px-per-m-near", name)
				}
			}
			f.options.HeadM = sizeM
			return a.drawGravel(cmd.Context(), gravel.Tile, &f, ".png")
		},
	}
	f.register(cmd, gravel.Bar)
	cmd.Flags().BoolVar(&tile, "tile", false, "make a seamless tile, with one scale and no haze")
	shown := fmt.Sprint(gravel.Tile.Defaults().HeadM)
	cmd.Flags().Var(cli.Parsed(&sizeM, shown, cli.ParsePositive), "size-m", "the median stone of a tile, in `METRES`")
	return cmd
}

func (a *app) pileCommand() *cobra.Command {
	return a.gravelCommand(gravel.Pile, &cobra.Command{
		Use:     "pile",
		Short:   "Draw a nestled pile of stones on transparency",
		Example: "  clast pile -o pile.png --sun golden --scale 4",
	}, ".png")
}

func (a *app) streamCommand() *cobra.Command {
	return a.gravelCommand(gravel.Stream, &cobra.Command{
		Use:   "stream",
		Short: "Draw a stream bed, still or animated",
		Example: `  clast stream -o stream.png
  clast stream -o stream.gif --scale 4`,
	}, ".png", ".gif")
}

func (a *app) gravelCommand(kind gravel.Kind, cmd *cobra.Command, extensions ...string) *cobra.Command {
	var f gravelFlags
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.drawGravel(cmd.Context(), kind, &f, extensions...)
	}
	f.register(cmd, kind)
	return cmd
}

func (a *app) drawGravel(ctx context.Context, kind gravel.Kind, f *gravelFlags, extensions ...string) error {
	palette, err := f.prepare(extensions...)
	if err != nil {
		return err
	}
	o := f.options
	o.Seed, o.Look, o.Threads = f.seed, f.look, a.threads
	if o.Variants < 0 || o.SizeSD < 0 {
		return input.Errorf("--variants is %d and --size-sd is %v: neither can be negative", o.Variants, o.SizeSD)
	}
	if o.Variants == 0 {
		o.Variants = gravel.Unique
	}
	if o.SizeSD == 0 {
		o.SizeSD = gravel.Sorted
	}
	start := time.Now()
	picture, err := gravel.Draw(ctx, kind, o)
	if err != nil {
		return err
	}
	took := time.Since(start)
	canvas, err := picture.Enlarged(f.scale)
	if err != nil {
		return err
	}
	file := pngFile(f.output, canvas, palette)
	if f.extension() == ".gif" {
		file.Write = func(w io.Writer) error { return canvas.WriteGIF(w, palette) }
	}
	if err := publish.WriteFiles(ctx, file); err != nil {
		return err
	}
	a.notef("%s: %s px, %d of %d stones drawn in %s (%s ms per stone)",
		f.output, cli.SizeText(canvas.Size), picture.Drawn, picture.Packed, brief(took), msPerRock(took, int64(picture.Drawn)))
	return a.printJSON(picture.Stats)
}
