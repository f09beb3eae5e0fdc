package scene

import (
	"cmp"
	"context"
	_ "embed"
	"io"
	"os"
	"path/filepath"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/input"
)

// Options say where a scene comes from and what overrides it. The zero value serves any scene.
type Options struct {
	// Seed and Cell, if not nil, replace the scene's seed and cell_m.
	Seed *uint64
	Cell *float64
	// Dir is the folder that relative paths start from, and Name is the scene's name in messages.
	// Load takes both from its path unless they are set.
	Dir, Name string
	// Context, if not nil, can cancel the reading of a bed file, which for XYZ takes a pass over all of it.
	Context context.Context

	// described, if not nil, stands for the bed file, which is then not opened.
	described *survey.Description
}

// Load reads and resolves a scene file.
func Load(path string, opts Options) (*Scene, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, input.Errorf("cannot read the scene: %w", err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxSceneBytes+1))
	if err != nil {
		return nil, input.Errorf("cannot read the scene: %w", err)
	}
	opts.Name, opts.Dir = cmp.Or(opts.Name, path), cmp.Or(opts.Dir, filepath.Dir(path))
	return Parse(data, opts)
}

// Parse resolves the text of a scene file, in YAML or JSON.
func Parse(data []byte, opts Options) (*Scene, error) {
	found := newFindings(opts.Name)
	spec, ok := decode(data, found)
	if !ok {
		return nil, found.err()
	}
	return resolve(&spec, opts, found)
}

// Resolve merges a scene's presets, fills its defaults and checks every rule.
func Resolve(spec Spec, opts Options) (*Scene, error) {
	return resolve(&spec, opts, newFindings(opts.Name))
}

//go:embed builtin.yaml
var builtin []byte

// Builtin is the scene that shows the first eight presets side by side.
func Builtin(opts Options) (*Scene, error) {
	s, err := Parse(builtin, opts)
	if err != nil {
		return nil, err
	}
	s.Notes = nil // they would speak of a file that the user has not seen
	return s, nil
}

// ForPreset is a scene of one preset, with an extent and a cell size that show it well.
func ForPreset(name string, opts Options) (*Scene, error) {
	p, err := lookUp(name, Presets())
	if err != nil {
		return nil, input.Errorf("preset: %w", err)
	}
	return Resolve(Spec{
		Extent: &[4]float64{0, 0, p.side, p.side},
		Cell:   &p.cell,
		Bottom: BottomSpec{Rocks: []GroupSpec{{Preset: p.Name}}},
	}, opts)
}
