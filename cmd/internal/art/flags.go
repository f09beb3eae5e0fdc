package art

import (
	"errors"
	"image"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clast-rocks/clast/cmd/internal/cli"
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/input"
)

// pictureFlags are those of every command: where a picture goes, and in what colours.
type pictureFlags struct {
	output, palette, ramps string
	look                   sprite.Look
	scale                  int
}

func (f *pictureFlags) register(cmd *cobra.Command, output string) {
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", output, "write the picture to `FILE`")
	flags.Var(cli.Parsed(&f.look.Sun, "noon", parseSun), "sun",
		"the `SUN`: noon, golden, or AZIMUTH,ELEVATION in degrees, with 270 from the left")
	flags.StringVar(&f.palette, "palette", "", "noon, golden, or a palette `FILE`, such as .gpl, .hex, .pal, .ase or .png (default: golden to noon, as the sun rises)")
	flags.StringVar(&f.ramps, "ramps", "", "take every colour, unchanged, from a `FILE` that clast ramps wrote")
	flags.IntVar(&f.scale, "scale", 1, "enlarge each pixel `N` times")
	cli.Offer(cmd, "sun", "noon", "golden")
}

// stoneFlags are those of the commands that draw stones.
type stoneFlags struct {
	pictureFlags
	seed uint64
}

func (f *stoneFlags) register(cmd *cobra.Command, output string) {
	f.pictureFlags.register(cmd, output)
	flags := cmd.Flags()
	flags.Uint64Var(&f.seed, "seed", 1, "the `N` that decides every random choice")
	flags.Var(cli.Parsed(&f.look.Pitch, "35", cli.ParsePositive), "pitch", "look down by so many `DEGREES`, from 10 to 90")
	flags.StringVar(&f.look.Shape, "shape", "river", "the stones' `SHAPE`: river, or a family that clast presets lists")
	flags.Float64Var(&f.look.Wet, "wet", 0, "how wet the stones are, as a `SHARE` from 0 to 1")
	flags.Float64Var(&f.look.Moss, "moss", 0, "how mossy the stones are, as a `SHARE` from 0 to 1")
	cli.Offer(cmd, "shape", append([]string{"river"}, cli.NamesOf(core.Shapes())...)...)
}

// prepare checks that the output has one of some extensions, or none, and loads the palette.
func (f *pictureFlags) prepare(files fs.FS, extensions ...string) (sprite.Palette, error) {
	switch ext := f.extension(); {
	case ext != "" && !slices.Contains(extensions, ext):
		return sprite.Palette{}, input.Errorf("cannot write %q: name a %s file", f.output, strings.Join(extensions, " or "))
	case f.ramps == "":
		return sprite.LoadPaletteFS(files, f.palette, f.look.Sun)
	case f.palette != "":
		return sprite.Palette{}, input.Errorf("--ramps gives every colour, and leaves none to --palette: drop one of the two")
	}
	return readInput(files, "--ramps", f.ramps, sprite.ReadRamps)
}

// checkScale refuses a scale that is too large for a picture, before that is drawn.
func (f *pictureFlags) checkScale(size image.Point) error {
	if f.scale == 1 { // then the fault is in the size, which drawing reports
		return nil
	}
	_, err := sprite.Canvas{Size: size}.Enlarged(f.scale)
	return err
}

// readInput reads the file that a flag names.
func readInput[T any](files fs.FS, flag, path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := files.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return content, input.Errorf("%s is %q, and there is no such file: check the path", flag, path)
	}
	if err == nil {
		defer file.Close()
		content, err = read(file)
	}
	if err != nil {
		return content, input.Errorf("%s %s: %w", flag, path, err)
	}
	return content, nil
}

func (f *pictureFlags) extension() string { return strings.ToLower(filepath.Ext(f.output)) }

// stem is the start of the names of the files that go beside the picture.
func (f *pictureFlags) stem(files fs.FS) (string, error) {
	if info, err := fs.Stat(files, f.output); err == nil && !info.Mode().IsRegular() {
		return "", input.Errorf("%s is not a plain file, and other files go beside this picture: name a .png file", f.output)
	}
	return strings.TrimSuffix(f.output, filepath.Ext(f.output)), nil
}

// result starts a result with its picture.
func (f *pictureFlags) result(canvas sprite.Canvas, palette sprite.Palette) Result {
	return Result{Files: []File{pngFile(f.output, canvas, palette)}, Inputs: []string{f.palette, f.ramps}, Size: canvas.Size}
}

func pngFile(path string, canvas sprite.Canvas, palette sprite.Palette) File {
	return File{path, func(w io.Writer) error { return canvas.WritePNG(w, palette) }}
}
