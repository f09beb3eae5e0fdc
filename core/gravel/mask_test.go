package gravel

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
)

func fromMiddle(size image.Point, x, y int) float64 {
	return math.Hypot(float64(x-size.X/2), float64(y-size.Y/2))
}

func disc(size image.Point, radius float64, level uint8) *image.Gray {
	mask := image.NewGray(image.Rectangle{Max: size})
	for i := range mask.Pix {
		mask.Pix[i] = level * bit.Byte(fromMiddle(size, i%size.X, i/size.X) <= radius)
	}
	return mask
}

func TestAMaskedShapeHasWholeStonesAndNoneFarOutside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, radius := image.Pt(110, 100), rapid.Float64Range(30, 48).Draw(t, "radius")
		o := Options{Seed: rapid.Uint64().Draw(t, "seed"), Mask: disc(size, radius, 255), HeadM: rapid.Float64Range(0.03, 0.11).Draw(t, "size")}
		o.Look.Pitch = rapid.SampledFrom([]float64{35, 90}).Draw(t, "pitch")
		checked, _ := o.resolved(Bar)
		d := &drawing{canvas: pixelart.NewCanvas(size)}
		d.reset(checked)
		d.cover = d.maskCover(d.mask)
		if err := errors.Join(d.pack(background), d.arrange(background)); err != nil {
			t.Fatal(err)
		}
		p, whole := mustDraw(t, Bar, o), pixelart.NewCanvas(size)
		for _, s := range slices.Concat(d.stones, d.pebbles) {
			whole.Fill(d.silhouette(&s), s.at(), 1)
			if box := d.silhouette(&s).Bounds().Add(s.at()); !box.In(d.bounds()) {
				t.Fatalf("the picture's edge cuts the stone at %v", box)
			}
		}
		for i, index := range p.Pix {
			out := (fromMiddle(size, i%size.X, i/size.X) - radius) / max(110*o.HeadM, 7) // in median stones, or pebbles if they are finer
			if whole.Pix[i] != 0 && index == 0 || out > 3 && index != 0 || out < -2 && index == 0 {
				t.Fatalf("pixel %d, %.1f stones outside the shape, is %d", i, out, index)
			}
		}
	})
}

func TestAShapeThinsOutToLonePebblesWithShadows(t *testing.T) {
	size := image.Pt(260, 260)
	for _, sizeM := range []float64{0.03, 0.06, 0.11} {
		p := mustDraw(t, Bar, Options{Mask: disc(size, 90, 255), HeadM: sizeM})
		// clearFrom clears a patch of touching pixels, and reports what it held.
		var clearFrom func(x, y int) (stone, shadow bool)
		clearFrom = func(x, y int) (stone, shadow bool) {
			ramp, _, opaque := pixel(p, x, y)
			if !opaque {
				return false, false
			}
			p.Pix[y*size.X+x], stone, shadow = 0, ramp < pixelart.Matrix, ramp == pixelart.Matrix
			for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				a, b := clearFrom(x+side.X, y+side.Y)
				stone, shadow = stone || a, shadow || b
			}
			return stone, shadow
		}
		patches := 0
		for i := range p.Pix {
			stone, shadow := clearFrom(i%size.X, i/size.X)
			if patches += bit.Of(stone); stone && !shadow {
				t.Errorf("%v m: the stone at pixel %d has no shadow", sizeM, i)
			}
		}
		if patches < 5 {
			t.Errorf("%v m: only %d pebbles lie apart", sizeM, patches-1)
		}
	}
}

func TestAnyMaskGivesAPictureOfItsSizeWhateverTheThreads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o, kind := anyOptions(t), rapid.SampledFrom([]Kind{Bar, Tile}).Draw(t, "kind")
		mask := disc(o.Size, rapid.Float64Range(0, 60).Draw(t, "radius"), rapid.Uint8Min(8).Draw(t, "grey"))
		o.Mask, o.Threads = mask, 1
		p := mustDraw(t, kind, o)
		if o.Threads = 3; p.Size != mask.Rect.Size() || !bytes.Equal(mustDraw(t, kind, o).Pix, p.Pix) {
			t.Fatalf("the picture is %v, or depends on the threads", p.Size)
		}
	})
}

func TestBlurIsTheMeanOfABox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height"))
		b := boxBlur{size, rapid.SampledFrom([]int{1, 2, 5, 96}).Draw(t, "radius"), rapid.Bool().Draw(t, "wraps")}
		src := rapid.SliceOfN(rapid.SampledFrom([]uint8{0, 90, 255}), size.X*size.Y, size.X*size.Y).Draw(t, "pixels")
		across, down := make([]uint8, len(src)), make([]uint8, len(src))
		b.across(across, src)
		b.down(down, src)
		for i := range src {
			for step, got := range map[image.Point]uint8{{1, 0}: across[i], {0, 1}: down[i]} {
				mean := 0.0
				for k := -b.radius; k <= b.radius; k++ {
					p := image.Pt(i%size.X, i/size.X).Add(step.Mul(k))
					if b.wraps {
						p = p.Mod(image.Rectangle{Max: size})
					}
					mean += float64(src[min(max(p.Y, 0), size.Y-1)*size.X+min(max(p.X, 0), size.X-1)]) / float64(2*b.radius+1)
				}
				if math.Abs(float64(got)-mean) > 1 {
					t.Fatalf("along %v, pixel %d is %d, want %.1f", step, i, got, mean)
				}
			}
		}
	})
}

func TestGreyIsSparser(t *testing.T) {
	size, denser := image.Pt(200, 200), 101.0
	for _, level := range []uint8{255, 150, 80, 30} {
		p := mustDraw(t, Bar, Options{Mask: disc(size, 300, level), HeadM: 0.06})
		covered := share(image.Rectangle{Max: size}, func(x, y int) bool { _, _, opaque := p.At(x, y); return opaque })
		if covered > denser*0.9 && level < 255 || covered < 3 || level == 255 && covered < 100 {
			t.Errorf("grey %d covers %.0f%%, after %.0f%%", level, covered, denser)
		}
		denser = covered
	}
}

func TestMasksAsPeopleSaveThemGiveOnePicture(t *testing.T) {
	shape := disc(image.Pt(60, 50), 17, 255)
	want := mustDraw(t, Bar, Options{Mask: shape}).Pix
	box, clear := shape.Rect, color.NRGBA{255, 255, 255, 0}
	type canvas interface {
		image.Image
		Set(x, y int, c color.Color)
	}
	for name, c := range map[string]struct {
		picture canvas
		in, out color.Color
	}{
		"16-bit grey":          {image.NewGray16(box), color.White, color.Black},
		"16-bit with alpha":    {image.NewNRGBA64(box), color.White, clear},
		"indexed":              {image.NewPaletted(box, color.Palette{color.White, color.Black}), color.White, color.Black},
		"indexed, transparent": {image.NewPaletted(box, color.Palette{clear, color.White}), color.White, clear},
		"GIF":                  {image.NewPaletted(box, color.Palette{color.Transparent, color.White}), color.White, color.Transparent},
		"only alpha":           {image.NewAlpha(box), color.Opaque, color.Transparent},
		"black on nothing":     {image.NewNRGBA(box), color.Black, clear},
		"dark ink on nothing":  {image.NewNRGBA(box), color.NRGBA{0x22, 0x20, 0x34, 255}, clear},
		"red on black":         {image.NewRGBA(box), color.RGBA{255, 0, 0, 255}, color.Black},
	} {
		for i, level := range shape.Pix {
			c.picture.Set(i%box.Dx(), i/box.Dx(), [...]color.Color{c.out, c.in}[level/255])
		}
		var file bytes.Buffer
		err := png.Encode(&file, c.picture)
		if name == "GIF" {
			file.Reset()
			err = gif.Encode(&file, c.picture, nil)
		}
		mask, readErr := ReadMask(&file)
		if err = errors.Join(err, readErr); err != nil || !bytes.Equal(mustDraw(t, Bar, Options{Mask: mask}).Pix, want) {
			t.Errorf("%s: another picture, or %v", name, err)
		}
	}
	shifted := *shape
	shifted.Rect = box.Add(image.Pt(-7, 300))
	if !bytes.Equal(mustDraw(t, Bar, Options{Mask: &shifted}).Pix, want) {
		t.Error("a mask that is not at the origin gives another picture")
	}
}

func TestBadMasksAreRefused(t *testing.T) {
	var file bytes.Buffer
	shape := disc(image.Pt(60, 50), 17, 255)
	if err := png.Encode(&file, shape); err != nil {
		t.Fatal(err)
	}
	huge := slices.Clone(file.Bytes())
	binary.BigEndian.PutUint64(huge[16:], 90_000<<32|90_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, content := range map[string]string{"90000×90000": string(huge), "damaged": file.String()[:80], "neither a PNG": "", "export it": "\xff\xd8\xff\xe0"} {
		if _, err := ReadMask(strings.NewReader(content)); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for want, o := range map[string]Options{
		"all black": {Mask: disc(image.Pt(9, 9), 4, 0)}, "in white": {Mask: image.NewNRGBA(shape.Rect)}, "0×0": {Mask: new(image.Gray)},
		"size of its mask": {Mask: shape, Size: image.Pt(9, 9)}, "Horizon": {Mask: shape, Horizon: 3},
	} {
		if _, err := Draw(t.Context(), Bar, o); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Draw(t.Context(), Pile, Options{Mask: shape}); !errors.Is(err, core.ErrBadInput) {
		t.Errorf("a pile takes a mask: %v", err)
	}
}

func TestAMaskedTileThinsOutAcrossItsEdge(t *testing.T) {
	stripe := image.NewGray(image.Rect(0, 0, 64, 400))
	for i := range stripe.Pix {
		stripe.Pix[i] = 255 * bit.Byte(i%64 < 24)
	}
	p := mustDraw(t, Tile, Options{Mask: stripe, HeadM: 0.06})
	column := func(x int) float64 {
		return share(image.Rect(x, 0, x+1, 400), func(x, y int) bool { _, _, opaque := p.At(x, y); return opaque })
	}
	if math.Abs(column(0)-column(63)) > 15 || column(62) < 20 || column(44) > 0 {
		t.Errorf("columns 0, 63, 62 and 44 are %.0f, %.0f, %.0f and %.0f%% opaque", column(0), column(63), column(62), column(44))
	}
}

func TestPaintOfAnyColourOnAnyBlackIsTheSameShape(t *testing.T) {
	screen, shape := image.Rect(0, 0, 70, 50), image.Rect(20, 10, 50, 40)
	painted := func(box image.Rectangle, ground, paint color.Color) *image.Paletted {
		mask := image.NewPaletted(box, color.Palette{ground, paint})
		draw.Draw(mask, shape, image.NewUniform(paint), image.Point{}, draw.Src)
		return mask
	}
	var file bytes.Buffer
	frame := painted(shape, color.Black, color.White)
	config := image.Config{ColorModel: frame.Palette, Width: screen.Dx(), Height: screen.Dy()}
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: config}); err != nil {
		t.Fatal(err)
	}
	cropped, err := ReadMask(&file)
	if err != nil {
		t.Fatal(err)
	}
	want, brown := mustDraw(t, Bar, Options{Mask: painted(screen, color.Black, color.White)}), color.RGBA{0x8b, 0x5a, 0x2b, 0xff}
	for name, mask := range map[string]image.Image{
		"brown on transparency":      painted(screen, color.Transparent, brown),
		"brown on charcoal":          painted(screen, color.Gray{0x20}, brown),
		"white on nearly black":      painted(screen, color.Gray{2}, color.White),
		"a GIF with a smaller frame": cropped,
	} {
		if !bytes.Equal(mustDraw(t, Bar, Options{Mask: mask}).Pix, want.Pix) {
			t.Errorf("%s gives another picture than white on black", name)
		}
	}
}
