package sprite

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/palettefile"
)

// LoadPalette gives the built-in palette called noon or golden. An empty name gives the sun's own palette,
// which is golden up to 32° and blends into noon by 52°. Any other name is that of a palette file, in whose
// colours the sun's palette is redrawn.
func LoadPalette(name string, sun Sun) (Palette, error) {
	return LoadPaletteFS(input.Disk{}, name, sun)
}

// LoadPaletteFS is [LoadPalette] for a file among others, such as those that a game embeds.
func LoadPaletteFS(files fs.FS, name string, sun Sun) (Palette, error) {
	switch strings.ToLower(name) {
	case "":
		return sunPalette(sun), nil
	case "noon":
		return NoonPalette(), nil
	case "golden":
		return GoldenPalette(), nil
	}
	palette, err := matchFile(sunPalette(sun), files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return palette, input.Errorf("palette %q is neither built in nor a file: use noon, golden or the path of a palette file", name)
	} else if err != nil {
		return palette, input.Errorf("palette %s: %w", name, err)
	}
	return palette, nil
}

func matchFile(p Palette, files fs.FS, name string) (Palette, error) {
	file, err := files.Open(name)
	if err != nil {
		return p, err
	}
	defer file.Close()
	colors, err := palettefile.Read(file)
	if err != nil {
		return p, err
	}
	return p.matched(colors)
}
