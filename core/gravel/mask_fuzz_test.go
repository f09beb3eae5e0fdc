package gravel

import (
	"bytes"
	"errors"
	"image"
	"image/color/palette"
	"image/gif"
	"image/png"
	"testing"

	"github.com/clast-rocks/clast/internal/input"
)

func FuzzMask(f *testing.F) {
	box := image.Rect(0, 0, 9, 6)
	indexed, deep, glazed := image.NewPaletted(box, palette.WebSafe[:6]), image.NewGray16(box), image.NewNRGBA(box)
	indexed.Pix[20], deep.Pix[40], glazed.Pix[83] = 5, 0xff, 0xff
	var seeds [4]bytes.Buffer
	for _, err := range []error{png.Encode(&seeds[0], indexed), png.Encode(&seeds[1], deep), png.Encode(&seeds[2], glazed), gif.Encode(&seeds[3], indexed, nil)} {
		if err != nil {
			f.Fatal(err)
		}
	}
	for i := range seeds {
		f.Add(seeds[i].Bytes())
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		config, _, err := image.DecodeConfig(bytes.NewReader(file))
		if err == nil && config.Width*config.Height > 1<<14 && config.Width*config.Height <= maxPixels {
			t.Skip("it would only be slow")
		}
		mask, err := ReadMask(bytes.NewReader(file))
		var picture *Picture
		if err == nil {
			picture, err = Draw(t.Context(), Bar, Options{Mask: mask, Threads: 1})
		}
		if err != nil && !errors.Is(err, input.ErrBad) {
			t.Fatalf("%v is not reported as bad input", err)
		}
		if want := image.Pt(config.Width, config.Height); err == nil && picture.Size != want {
			t.Fatalf("the picture is %v, and the file says %v", picture.Size, want)
		}
	})
}
