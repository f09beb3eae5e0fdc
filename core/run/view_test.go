package run

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// goldenView changes only when the picture is meant to.
const goldenView = "993aee4e89085d5c2f7f4092"

func TestGoldenView(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, "contact: overlap"+mixedScene), Write: []string{"view.png"}, Output: Output{Threads: 3}}
	whole, pixels := runInto(t, "", o), sha256.New()
	writePixels(t, pixels, readPNG(t, whole, "view.png"))
	if got := fmt.Sprintf("%.12x", pixels.Sum(nil)); got != goldenView {
		t.Errorf("hash %s, want %s", got, goldenView)
	}
	f, err := Check(t.Context(), o)
	must(t, err)
	if made := float64(whole.Manifest.Files["view.png"]); made < f.Bytes/1.5 || made > f.Bytes*1.5 {
		t.Errorf("expected %g bytes, made %g", f.Bytes, made)
	}
	if testing.Short() {
		return // the rest does not depend on the processor
	}

	resumed := t.TempDir()
	stopAfter(t, 2, resumed, o)
	sameFiles(t, hashes(t, whole.Dir), hashes(t, runInto(t, resumed, o).Dir))

	t.Cleanup(func() { must(t, simd.Use("auto")) })
	must(t, simd.Use("generic"))
	merged := t.TempDir()
	makeShards(t, merged, 9, o) // some have no tile
	_, err = Merge(t.Context(), Output{Dir: merged})
	must(t, err)
	sameFiles(t, hashes(t, whole.Dir), hashes(t, merged))
}

// shares gives how much of a view is its dark blue backdrop, and how much is orange, as only sandstone is.
func shares(img image.Image) (backdrop, sandstone float64) {
	const step = 10
	size := img.Bounds().Size()
	each := step * step / float64(size.X*size.Y)
	for y := 0; y < size.Y; y += step {
		for x := 0; x < size.X; x += step {
			switch c := img.At(x, y).(color.RGBA); {
			case int(c.B) > int(c.R)+10 && c.B < 80:
				backdrop += each
			case 10*int(c.R) > 12*int(c.G):
				sandstone += each
			}
		}
	}
	return backdrop, sandstone
}

func TestOddWindowsHaveAView(t *testing.T) {
	const rock = "{extent: [0, 0, 20, 20], bottom: {rocks: [{at: [{x: 10, y: 10, length: 2}], lithology: sandstone, shape: rounded}]}}"
	for _, c := range []struct {
		name, scene         string
		window              *core.Box
		backdrop, sandstone core.Range
	}{
		{"no rocks", "{extent: [0, 0, 20, 20], bottom: {rocks: []}}", nil, core.Range{Min: 0.3, Max: 0.55}, core.Range{}},
		{"one cell of a rock", rock, &core.Box{XMin: 10, YMin: 10, XMax: 10.01, YMax: 10.01}, core.Range{Min: 0.5, Max: 0.9}, core.Range{Min: 0.02, Max: 0.3}},
		{"half a hole", "{bottom: {bed: {file: bed.asc}, rocks: []}}", &core.Box{XMin: 556446, YMin: 5394943, XMax: 556454, YMax: 5394951}, core.Range{Min: 0.62, Max: 0.8}, core.Range{}},
		{"the hole alone", holedScene, &core.Box{XMin: 556442, YMin: 5394944, XMax: 556446, YMax: 5394948}, core.Range{Min: 0.99, Max: 1.01}, core.Range{}},
	} {
		o := FieldOptions{Scene: loadScene(t, c.scene, "bed.asc", holedBed(1)), Window: c.window, Write: []string{"view.png"}}
		backdrop, sandstone := shares(readPNG(t, runInto(t, "", o), "view.png"))
		if backdrop < c.backdrop.Min || backdrop > c.backdrop.Max || sandstone < c.sandstone.Min || sandstone > c.sandstone.Max {
			t.Errorf("%s: %.3f is backdrop and %.3f sandstone, want %v and %v", c.name, backdrop, sandstone, c.backdrop, c.sandstone)
		}
	}
}
