package main

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

func (a *app) sheetCommand() *cobra.Command {
	var f artFlags
	var o sprite.SheetOptions
	cmd := &cobra.Command{
		Use:   "sheet",
		Short: "Draw a sprite atlas of stones and their shadows, with its JSON",
		Example: `  clast sheet -o stones.png
  clast sheet -o stones.png --widths 16,32,48 --variants 8 --extrude 1 --normals`,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.drawSheet(cmd.Context(), &f, o) },
	}
	f.register(cmd, "stones.png")
	flags := cmd.Flags()
	flags.IntSliceVar(&o.Widths, "widths", nil, "the stones' widths in `PIXELS`, with commas (default: eleven from 6 to 40)")
	flags.IntVar(&o.Variants, "variants", 4, "draw `N` stones of each rock and width")
	flags.IntVar(&o.Padding, "padding", 1, "leave `N` transparent pixels between frames")
	flags.IntVar(&o.Extrude, "extrude", 0, "repeat each frame's edge `N` pixels outward")
	flags.BoolVar(&o.Normals, "normals", false, "also write NAME-normals.png and NAME-unlit.png")
	return cmd
}

func (a *app) drawSheet(ctx context.Context, f *artFlags, o sprite.SheetOptions) error {
	palette, err := f.prepare(".png")
	if err != nil {
		return err
	}
	if info, err := os.Stat(f.output); err == nil && !info.Mode().IsRegular() {
		return input.Errorf("%s is not a plain file, and a sheet has its JSON beside it: name a .png file", f.output)
	}
	stem := strings.TrimSuffix(f.output, filepath.Ext(f.output))
	if isOtherJSON(stem + ".json") {
		return input.Errorf("%s.json is not a sprite atlas, and the sheet's would replace it: move it, or choose another name with -o", stem)
	}
	if o.Variants == 0 { // which the library takes for its default
		return input.Errorf("--variants 0 makes nothing: give a number above 0")
	}
	o.Seed, o.Look, o.Threads = f.seed, f.look, a.threads
	start := time.Now()
	atlas, err := sprite.Sheet(ctx, o)
	if err != nil {
		return err
	}
	took := time.Since(start)
	if atlas, err = atlas.Enlarged(f.scale); err != nil {
		return err
	}
	files := []publish.File{
		pngFile(f.output, atlas.Canvas, palette),
		{Path: stem + ".json", Write: func(w io.Writer) error { return atlas.WriteJSON(w, filepath.Base(f.output)) }},
	}
	if o.Normals {
		files = append(files, pngFile(stem+"-unlit.png", atlas.Unlit, palette),
			publish.File{Path: stem + "-normals.png", Write: func(w io.Writer) error { return atlas.WriteNormals(ctx, w, a.threads) }})
	}
	if err := publish.WriteFiles(ctx, files...); err != nil {
		return err
	}
	stones := len(atlas.Frames) / 2 // each has a shadow
	a.notef("%s and %s.json: %s px, %d stones drawn in %s (%s ms per stone)",
		f.output, stem, cli.SizeText(atlas.Size), stones, brief(took), msPerRock(took, int64(stones)))
	return a.printJSON(gravel.Stats{Packed: stones, Drawn: stones, SpritesBuilt: stones})
}

// isOtherJSON reports whether a file exists and lists no frames.
func isOtherJSON(path string) bool {
	var atlas struct{ Frames json.RawMessage }
	text, err := os.ReadFile(path)
	return err == nil && (json.Unmarshal(text, &atlas) != nil || atlas.Frames == nil)
}
