package art

import (
	"context"
	"image"
	"io"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/internal/input"
)

func (h Host) tilesetCommand() *cobra.Command {
	var f gravelFlags
	var variants int
	cmd := &cobra.Command{
		Use:   "tileset",
		Short: "Draw a terrain set of gravel on transparency, for Tiled and Godot",
		Example: `  clast tileset --size 32x32 -o path.png
  clast tileset --size 16x16 --pitch 90 --palette pico-8.hex -o small.png`,
		RunE: func(cmd *cobra.Command, _ []string) error { return h.drawTileset(cmd.Context(), &f, variants) },
	}
	defaults := gravel.Tile.Defaults()
	defaults.Size = image.Pt(32, 32)
	f.register(cmd, defaults, "one tile's `WIDTHxHEIGHT` in pixels")
	cmd.Flag("pitch").DefValue = "60"
	f.registerGround(cmd)
	cmd.Flags().Var(cli.Parsed(&f.options.HeadM, "", cli.ParsePositive), "size-m", "the median stone, in `METRES` (default: a size that suits the tile)")
	cmd.Flags().IntVar(&variants, "variants", 4, "draw `N` tiles of each case, and five times as many full ones")
	return cmd
}

func (h Host) drawTileset(ctx context.Context, f *gravelFlags, variants int) error {
	palette, err := f.prepare(h.Files, ".png")
	if err != nil {
		return err
	}
	stem, err := f.stem(h.Files)
	if err != nil {
		return err
	}
	tile, err := f.libraryOptions(*h.Threads)
	if err != nil {
		return err
	}
	if variants == 0 {
		return errNoVariants
	}
	const columns, rowsToAVariant = 5, 4
	if err := f.checkScale(image.Pt(columns*tile.Size.X, rowsToAVariant*variants*tile.Size.Y)); err != nil {
		return err
	}
	start := time.Now()
	set, err := gravel.DrawTileset(ctx, gravel.TilesetOptions{Tile: tile, Variants: variants})
	if err != nil {
		return err
	}
	took := time.Since(start)
	if set, err = set.Enlarged(f.scale); err != nil {
		return err
	}
	r, picture := f.result(set.Canvas, palette), filepath.Base(f.output)
	r.Stats, r.Took = &set.Stats, took
	r.addEditable(h.Files, stem+".tsx", xmlComment, func(w io.Writer) error { return set.WriteTSX(w, picture) })
	r.addEditable(h.Files, stem+".tmx", xmlComment, func(w io.Writer) error { return set.WriteTMX(w, filepath.Base(stem+".tsx")) })
	r.addEditable(h.Files, stem+".tres", godotComment, func(w io.Writer) error { return set.WriteGodot(w, picture) })
	return h.deliver(ctx, r)
}

// errNoVariants is for a zero that the library would take for its default.
var errNoVariants = input.Errorf("--variants 0 makes nothing: give a number above 0")
