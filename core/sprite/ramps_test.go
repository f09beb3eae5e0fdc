package sprite

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/input"
)

func TestRampsComeBackUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p Palette
		few := rapid.SliceOfN(rapid.Uint32Max(0xffffff), 1, 12).Draw(t, "colors") // so that they repeat
		for i, rgb := range rapid.SliceOfN(rapid.SampledFrom(few), ramps*steps, ramps*steps).Draw(t, "places") {
			p[i/steps][i%steps] = opaque(rgb)
		}
		large, _ := Swatches().Enlarged(rapid.IntRange(1, 5).Draw(t, "scale"))
		for name, write := range map[string]func(io.Writer) error{
			"list":     p.WriteGPL,
			"swatches": func(w io.Writer) error { return large.WritePNG(w, p) },
			"picture":  func(w io.Writer) error { return Canvas{image.Pt(3, 1), []uint8{0, 9, 9}}.WritePNG(w, p) },
			"true colour": func(w io.Writer) error {
				saved := image.NewNRGBA(image.Rectangle{Max: large.Size})
				draw.Draw(saved, saved.Rect, large.Paletted(p), image.Point{}, draw.Src)
				return png.Encode(w, saved)
			},
		} {
			var file bytes.Buffer
			if err := write(&file); err != nil {
				t.Fatal(err)
			}
			if got, err := ReadRamps(&file); err != nil || got != p || got.Cycled(0) != p {
				t.Fatalf("%s: got %v, %v", name, got, err)
			}
		}
	})
}

func TestAPlainPaletteIsNotRamps(t *testing.T) {
	var smudged bytes.Buffer
	if err := png.Encode(&smudged, image.NewNRGBA(image.Rect(0, 0, steps, ramps))); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"101820\ne0d8c0\n", strings.Repeat("101820\n", ramps*steps+1), smudged.String()} {
		if _, err := ReadRamps(strings.NewReader(file)); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), "as a palette") {
			t.Errorf("%.12q: got %v", file, err)
		}
	}
}

func FuzzReadRamps(f *testing.F) {
	for _, write := range []func(io.Writer) error{
		NoonPalette().WriteGPL,
		func(w io.Writer) error { return Swatches().WritePNG(w, NoonPalette()) },
		func(w io.Writer) error { return Swatches().WriteGIF(w, GoldenPalette()) },
	} {
		var file bytes.Buffer
		if err := write(&file); err != nil {
			f.Fatal(err)
		}
		f.Add(file.Bytes())
	}
	f.Add([]byte(strings.Repeat("1a1423\n", ramps*steps)))
	f.Fuzz(func(t *testing.T, file []byte) {
		p, err := ReadRamps(bytes.NewReader(file))
		if err != nil {
			if !errors.Is(err, input.ErrBad) {
				t.Fatalf("%v is not reported as bad input", err)
			}
			return
		}
		var written bytes.Buffer
		if err := p.WriteGPL(&written); err != nil {
			t.Fatal(err)
		}
		if again, err := ReadRamps(&written); err != nil || again != p {
			t.Fatalf("%v came back as %v, %v", p, again, err)
		}
	})
}
