package art

import (
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
)

func (h Host) sheetCommand() *cobra.Command {
	var f stoneFlags
	var o sprite.SheetOptions
	cmd := &cobra.Command{
		Use:   "sheet",
		Short: "Draw a sprite atlas of stones and their shadows, with its JSON",
		Example: `  clast sheet -o stones.png
  clast sheet -o stones.png --widths 16,32,48 --variants 8 --extrude 1 --normals`,
		RunE: func(cmd *cobra.Command, _ []string) error { return h.drawSheet(cmd.Context(), &f, o) },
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

func (h Host) drawSheet(ctx context.Context, f *stoneFlags, o sprite.SheetOptions) error {
	palette, err := f.prepare(h.Files, ".png")
	if err != nil {
		return err
	}
	stem, err := f.stem(h.Files)
	if err != nil {
		return err
	}
	if isOtherJSON(h.Files, stem+".json") {
		return input.Errorf("%s.json is not a sprite atlas, and the sheet's would replace it: move it, or choose another name with -o", stem)
	}
	if o.Variants == 0 {
		return errNoVariants
	}
	o.Seed, o.Look, o.Threads = f.seed, f.look, *h.Threads
	start := time.Now()
	atlas, err := sprite.Sheet(ctx, o)
	if err != nil {
		return err
	}
	took := time.Since(start)
	if atlas, err = atlas.Enlarged(f.scale); err != nil {
		return err
	}
	r, stones := f.result(atlas.Canvas, palette), len(atlas.Frames)/2 // each has a shadow
	r.Stats, r.Took = &gravel.Stats{Packed: stones, Drawn: stones, SpritesBuilt: stones}, took
	r.Files = append(r.Files, File{stem + ".json", func(w io.Writer) error { return atlas.WriteJSON(w, filepath.Base(f.output)) }})
	if o.Normals {
		r.Files = append(r.Files, pngFile(stem+"-unlit.png", atlas.Unlit, palette),
			File{stem + "-normals.png", func(w io.Writer) error { return atlas.WriteNormals(ctx, w, *h.Threads) }})
	}
	return h.deliver(ctx, r)
}

// isOtherJSON reports whether a file exists and lists no frames.
func isOtherJSON(files fs.FS, path string) bool {
	var atlas struct{ Frames json.RawMessage }
	text, exists := plainFile(files, path)
	return exists && (json.Unmarshal(text, &atlas) != nil || atlas.Frames == nil)
}
