package sprite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"testing"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

func everyIndex() Canvas {
	c := Canvas(pixelart.NewCanvas(image.Pt(int(pixelart.Ramps.Index(0)), 2)))
	for x := range c.Size.X {
		c.row(0)[x] = uint8(x)
	}
	return c
}

func TestAnotherPaletteChangesOnlyThePLTEChunk(t *testing.T) {
	two, err := NoonPalette().matched([]color.RGBA{opaque(0x123456), opaque(0xff00ab)})
	if err != nil {
		t.Fatal(err)
	}
	var rest [2][]byte
	for i, p := range []Palette{GoldenPalette(), two} {
		var file bytes.Buffer
		if err := everyIndex().WritePNG(&file, p); err != nil {
			t.Fatal(err)
		}
		data := file.Bytes()
		at := bytes.Index(data, []byte("PLTE"))
		rest[i] = append(data[:at:at], data[at+8+int(binary.BigEndian.Uint32(data[at-4:])):]...)
		if decoded, err := png.Decode(&file); err != nil || !bytes.Equal(decoded.(*image.Paletted).Pix, everyIndex().Pix) {
			t.Errorf("the indices changed, or %v", err)
		}
	}
	if !bytes.Equal(rest[0], rest[1]) {
		t.Error("the files differ outside PLTE")
	}
}

func TestNormalsDecodeToThoseOfOneThread(t *testing.T) {
	want, err1 := Sheet(t.Context(), SheetOptions{Normals: true, Threads: 1})
	atlas, err2 := Sheet(t.Context(), SheetOptions{Normals: true, Threads: 5})
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := atlas.WriteNormals(t.Context(), &file, 3); err != nil {
		t.Fatal(err)
	}
	if got, err := png.Decode(&file); err != nil || !bytes.Equal(got.(*image.NRGBA).Pix, want.Normals.Pix) {
		t.Errorf("other normals, or %v", err)
	}
}

func TestGIFLoopsThroughTheCycledPalettes(t *testing.T) {
	var file bytes.Buffer
	if err := everyIndex().WriteGIF(&file, NoonPalette()); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil || len(animation.Image) != cycleFrames || animation.LoopCount != 0 {
		t.Fatal(animation, err)
	}
	for i, frame := range animation.Image {
		_, _, _, alpha := frame.At(0, 0).RGBA()
		if want := NoonPalette().Cycled(i)[pixelart.Foam][0]; frame.At(int(pixelart.Foam.Index(0)), 0) != want || alpha != 0 {
			t.Errorf("frame %d has the wrong foam, or no transparency", i)
		}
	}
}

func TestEnlargedRepeatsPixels(t *testing.T) {
	c := everyIndex()
	large, err := c.Enlarged(3)
	if err != nil || large.Size != c.Size.Mul(3) {
		t.Fatal(large.Size, err)
	}
	for i, index := range large.Pix {
		if want := c.row(i / large.Size.X / 3)[i%large.Size.X/3]; index != want {
			t.Fatalf("pixel %d is %d, want %d", i, index, want)
		}
	}
}
