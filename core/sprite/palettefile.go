package sprite

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/palettefile"
)

// LoadPalette gives the built-in palette called noon or golden, or else the sun's own palette
// matched to the colours in the file of that name. An empty name gives the sun's own.
func LoadPalette(name string, sun Sun) (Palette, error) {
	switch strings.ToLower(name) {
	case "":
		return sun.Palette(), nil
	case "noon":
		return NoonPalette(), nil
	case "golden":
		return GoldenPalette(), nil
	}
	palette, err := matchFile(sun.Palette(), name)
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
	return p.Matched(colors)
}
