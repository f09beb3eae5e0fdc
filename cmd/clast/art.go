package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/publish"
)

// artFlags are those of all the commands that draw pixel art.
type artFlags struct {
	output, palette string
	seed            uint64
	look            sprite.Look
	scale           int
}

func (f *artFlags) register(cmd *cobra.Command, output string) {
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", output, "write the picture to `FILE`")
	flags.Uint64Var(&f.seed, "seed", 1, "the `N` that decides every random choice")
	flags.Var(cli.Parsed(&f.look.Sun, "noon", parseSun), "sun",
		"the `SUN`: noon, golden, or AZIMUTH,ELEVATION in degrees, with 270 from the left")
	flags.Var(cli.Parsed(&f.look.Pitch, "35", cli.ParsePositive), "pitch",
		"look down by so many `DEGREES`, from 10 to 90")
	flags.StringVar(&f.look.Shape, "shape", "river", "the stones' `SHAPE`: river, or a family of clast presets")
	flags.StringVar(&f.palette, "palette", "", "noon, golden, or a palette `FILE`, such as .gpl, .hex, .pal, .ase or .png (default: golden for a sun below 35°, else noon)")
	flags.IntVar(&f.scale, "scale", 1, "enlarge each pixel `N` times")
	cli.Offer(cmd, "sun", "noon", "golden")
	cli.Offer(cmd, "shape", append(cli.NamesOf(core.Shapes()), "river")...)
}

// prepare checks that the output has one of some extensions, or none, and loads the palette.
func (f *artFlags) prepare(extensions ...string) (sprite.Palette, error) {
	if ext := f.extension(); ext != "" && !slices.Contains(extensions, ext) {
		return sprite.Palette{}, input.Errorf("cannot write %q: name a %s file", f.output, strings.Join(extensions, " or "))
	}
	palette, err := sprite.LoadPalette(f.palette, f.look.Sun)
	if err == nil && f.palette != "" {
		err = publish.ProtectInputs(f.output, f.palette)
	}
	return palette, err
}

func (f *artFlags) extension() string { return strings.ToLower(filepath.Ext(f.output)) }

func pngFile(path string, canvas sprite.Canvas, palette sprite.Palette) publish.File {
	return publish.File{Path: path, Write: func(w io.Writer) error { return canvas.WritePNG(w, palette) }}
}
