package art

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/internal/input"
)

// gravelFlags are those of the commands that pack stones.
type gravelFlags struct {
	stoneFlags
	options        gravel.Options
	mask           string
	separateShadow bool
}

// register adds the flags that a tile set has too.
func (f *gravelFlags) register(cmd *cobra.Command, defaults gravel.Options, size string) {
	f.stoneFlags.register(cmd, cmd.Name()+".png")
	flags, o := cmd.Flags(), &f.options
	flags.Var(cli.Parsed(&o.Size, cli.SizeText(defaults.Size), cli.ParseSize), "size", size)
	positive(cmd, &o.Density, "density", defaults.Density, "pack stones `N` times as tightly as touching")
	positive(cmd, &o.PxPerMNear, "px-per-m-near", defaults.PxPerMNear, "`PIXELS` to a metre at the bottom")
	flags.Float64Var(&o.SizeSD, "size-sd", defaults.SizeSD, "the `DEVIATION` of the logarithm of size")
	mix := fmt.Sprintf("greywacke=%v,granite=%v,basalt=%v", defaults.Mix.Greywacke, defaults.Mix.Granite, defaults.Mix.Basalt)
	flags.Var(cli.Parsed(&o.Mix, mix, parseMix), "mix", "the `SHARES` of the rocks")
}

// registerPicture adds the flags of bar, pile and stream.
func (f *gravelFlags) registerPicture(cmd *cobra.Command, kind gravel.Kind) {
	flags, o, defaults := cmd.Flags(), &f.options, kind.Defaults()
	f.register(cmd, defaults, "the picture's `WIDTHxHEIGHT` in pixels")
	positive(cmd, &o.HeadM, "head-m", defaults.HeadM, "the median stone at the left edge, in `METRES`")
	positive(cmd, &o.TailM, "tail-m", defaults.TailM, "the median stone at the right edge, in `METRES`")
	positive(cmd, &o.PxPerMFar, "px-per-m-far", defaults.PxPerMFar, "`PIXELS` to a metre at the top")
	flags.IntVar(&o.Variants, "variants", defaults.Variants, "use `N` different stones of each width; 0 gives every stone its own")
	if kind == gravel.Pile {
		either(cmd, &f.separateShadow, "shadow", "attached", "separate", "`WHERE` the shadow goes, in the picture or in NAME-shadow.png")
	} else {
		flags.IntVar(&o.Horizon, "horizon", 0, "leave `N` rows at the top transparent")
		f.registerGround(cmd)
	}
}

func (f *gravelFlags) registerGround(cmd *cobra.Command) {
	either(cmd, &f.options.TransparentGround, "ground", "grit", "transparent", "`WHAT` shows between the stones")
}

// libraryOptions turns the zeros that a user may mean into the values that say so to the library.
func (f *gravelFlags) libraryOptions(threads int) (gravel.Options, error) {
	o := f.options
	o.Seed, o.Look, o.Threads = f.seed, f.look, threads
	if o.SizeSD < 0 {
		return o, input.Errorf("--size-sd is %v, and cannot be negative", o.SizeSD)
	}
	if o.SizeSD == 0 {
		o.SizeSD = gravel.Sorted
	}
	return o, nil
}

func (h Host) barCommand() *cobra.Command {
	var f gravelFlags
	var tile bool
	var sizeM float64
	cmd := &cobra.Command{
		Use:        "bar",
		SuggestFor: []string{"tile", "gravel"},
		Short:      "Draw a gravel bar, a seamless tile, or gravel in a painted shape",
		Example: `  clast bar -o bar.png --scale 4
  clast bar --tile --size 128x128 --pitch 90 --sun golden -o tile.png
  clast bar --mask shape.png --moss 0.3 -o path.png`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			kind, changed := gravel.Bar, cmd.Flags().Changed
			graded := changed("head-m") || changed("tail-m")
			switch {
			case changed("mask") && f.mask == "":
				return input.Errorf("--mask is empty: give the path of a PNG")
			case tile && (graded || changed("px-per-m-far")):
				return input.Errorf("a tile has one stone size and one scale: drop --head-m, --tail-m and --px-per-m-far, and use --size-m and --px-per-m-near")
			case tile:
				kind = gravel.Tile
			case sizeM != 0 && (graded || f.mask == ""):
				return input.Errorf("--size-m is the one size of a tile or a mask: add --tile or --mask, or else use --head-m and --tail-m alone")
			}
			f.options.HeadM = cmp.Or(sizeM, f.options.HeadM)
			return h.drawGravel(cmd.Context(), kind, &f, ".png")
		},
	}
	f.registerPicture(cmd, gravel.Bar)
	cmd.Flags().BoolVar(&tile, "tile", false, "make a seamless tile, with one scale and no haze")
	cmd.Flags().StringVar(&f.mask, "mask", "", "fill the shape in a PNG `FILE`: white is gravel, and grey is sparser")
	positive(cmd, &sizeM, "size-m", gravel.Tile.Defaults().HeadM, "the median stone of a tile or a mask, in `METRES`")
	return cmd
}

func (h Host) pileCommand() *cobra.Command {
	return h.gravelCommand(gravel.Pile, &cobra.Command{
		Use:     "pile",
		Short:   "Draw a nestled pile of stones on transparency",
		Example: "  clast pile -o pile.png --sun golden --scale 4",
	}, ".png")
}

func (h Host) streamCommand() *cobra.Command {
	return h.gravelCommand(gravel.Stream, &cobra.Command{
		Use:   "stream",
		Short: "Draw a stream bed, still or animated",
		Example: `  clast stream -o stream.png
  clast stream -o stream.gif --scale 4`,
	}, ".png", ".gif")
}

func (h Host) gravelCommand(kind gravel.Kind, cmd *cobra.Command, extensions ...string) *cobra.Command {
	var f gravelFlags
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return h.drawGravel(cmd.Context(), kind, &f, extensions...)
	}
	f.registerPicture(cmd, kind)
	return cmd
}

func pictureSize(kind gravel.Kind, o gravel.Options) image.Point {
	if o.Mask != nil {
		return o.Mask.Bounds().Size()
	}
	return cmp.Or(o.Size, kind.Defaults().Size)
}

func (h Host) drawGravel(ctx context.Context, kind gravel.Kind, f *gravelFlags, extensions ...string) error {
	palette, err := f.prepare(h.Files, extensions...)
	if err != nil {
		return err
	}
	o, err := f.libraryOptions(*h.Threads)
	if err != nil {
		return err
	}
	if o.Variants < 0 {
		return input.Errorf("--variants is %d, and cannot be negative", o.Variants)
	}
	o.Variants = cmp.Or(o.Variants, gravel.Unique)
	if f.mask != "" {
		if o.Mask, err = readInput(h.Files, "--mask", f.mask, gravel.ReadMask); err != nil {
			return err
		}
	}
	if err := f.checkScale(pictureSize(kind, o)); err != nil {
		return err
	}
	start := time.Now()
	picture, err := gravel.Draw(ctx, kind, o)
	if err != nil {
		return err
	}
	took, canvas := time.Since(start), picture.Canvas
	if f.separateShadow {
		canvas = picture.Stones
	}
	if canvas, err = canvas.Enlarged(f.scale); err != nil {
		return err
	}
	r := f.result(canvas, palette)
	r.Inputs, r.Stats, r.Took = append(r.Inputs, f.mask), &picture.Stats, took
	if f.extension() == ".gif" {
		r.Files[0].Write = func(w io.Writer) error { return canvas.WriteGIF(w, palette) }
	}
	if f.separateShadow {
		stem, stemErr := f.stem(h.Files)
		shadow, err := picture.Shadow.Enlarged(f.scale)
		if err = cmp.Or(stemErr, err); err != nil {
			return err
		}
		r.Files = append(r.Files, pngFile(stem+"-shadow.png", shadow, palette))
	}
	return h.deliver(ctx, r)
}
