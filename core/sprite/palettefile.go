package sprite

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/palettefile"
)

// LoadPalette gives the built-in palette called noon or golden. An empty name chooses by the sun:
// golden below 35°, else noon. Any other name is that of a palette file, in whose colours the sun's
// palette is redrawn.
func LoadPalette(name string, sun Sun) (Palette, error) {
	own := NoonPalette()
	if sun != (Sun{}) && sun.Elevation < 35 {
		own = GoldenPalette()
	}
	switch strings.ToLower(name) {
	case "":
		return own, nil
	case "noon":
		return NoonPalette(), nil
	case "golden":
		return GoldenPalette(), nil
	}
	palette, err := matchFile(own, name)
	if errors.Is(err, fs.ErrNotExist) {
		return palette, input.Errorf("palette %q is neither built in nor a file: use noon, golden or the path of a palette file", name)
	} else if err != nil {
		return palette, input.Errorf("palette %s: %w", name, err)
	}
	return palette, nil
}

func matchFile(p Palette, path string) (Palette, error) {
	file, err := os.Open(path)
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
