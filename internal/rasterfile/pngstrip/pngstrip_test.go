package pngstrip

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"testing"

	"pgregory.net/rapid"
)

func TestTheStandardDecoderReadsEveryPixelBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 24)
		img := Image{
			rapid.SampledFrom([]Kind{Gray8, Gray16, RGB, RGBA}).Draw(t, "kind"), size.Draw(t, "width"), size.Draw(t, "height"),
			size.Draw(t, "strip"), rapid.SampledFrom([]Content{Smooth, Rough, Patches, Noise, Raw}).Draw(t, "content"),
		}
		stride := img.Width * int(img.Kind.bytes)
		want := rapid.SliceOfN(rapid.Byte(), stride*img.Height, stride*img.Height).Draw(t, "pixels")
		var file bytes.Buffer
		err := Write(context.Background(), &file, img, 3, func(context.Context) Painter {
			return func(pixels []byte, top, _ int) error { copy(pixels, want[top*stride:]); return nil }
		})
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(&file)
		var got []byte
		switch m := decoded.(type) {
		case *image.Gray:
			got = m.Pix
		case *image.Gray16:
			got = m.Pix
		case *image.NRGBA:
			got = m.Pix
		case *image.RGBA:
			for i := 0; i < len(m.Pix); i += 4 {
				got = append(got, m.Pix[i:i+3]...)
			}
		}
		if !bytes.Equal(got, want) {
			t.Fatalf("the pixels differ: %v", err)
		}
	})
}

func TestRunsOfEveryLengthAndValueInflate(t *testing.T) {
	var row []byte
	for n := range 800 {
		row = append(row, bytes.Repeat([]byte{byte(n)}, n)...)
	}
	deflated, sum := appendRuns([]byte(zlibHeader), row, len(row), true)
	r, err := zlib.NewReader(bytes.NewReader(binary.BigEndian.AppendUint32(deflated, sum)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got[1:], row) {
		t.Errorf("the row came back otherwise: %v", err)
	}
}

func ExampleWrite() {
	var file bytes.Buffer
	ramp := func(pixels []byte, top, bottom int) error {
		for i := range pixels {
			pixels[i] = byte(top + i*(bottom-top)/len(pixels))
		}
		return nil
	}
	img := Image{Kind: RGB, Width: 640, Height: 256, StripRows: 64}
	if err := Write(context.Background(), &file, img, 2, func(context.Context) Painter { return ramp }); err != nil {
		fmt.Println(err)
	}
	picture, _ := png.Decode(&file)
	fmt.Println(picture.Bounds(), picture.At(0, 200))
	// Output: (0,0)-(640,256) {200 200 200 255}
}
