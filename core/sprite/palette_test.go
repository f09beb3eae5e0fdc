package sprite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
)

var threeColors = []color.RGBA{{0x12, 0x34, 0x56, 0xff}, {0xff, 0, 0xab, 0xff}, {0, 0x99, 0, 0xff}}

func wide(text string) string {
	data, _ := binary.Append([]byte{0xff, 0xfe}, binary.LittleEndian, utf16.Encode([]rune(text)))
	return string(data)
}

const riffPalette = "RIFF\x1c\x00\x00\x00PAL data\x10\x00\x00\x00\x00\x03\x03\x00\x12\x34\x56\x00\xff\x00\xab\x04\x00\x99\x00\x00"

var paletteFiles = map[string]string{
	"hex":            "123456\nff00ab\n009900\n",
	"hex as typed":   "\ufeffMy palette\r\n\r\n#123456 navy\r\n  0xFF00AB  \r\n; a comment\r\n# another\r\n\"009900\"",
	"hex on a line":  "#123456, #ff00ab, #009900",
	"hex in UTF-16":  wide("123456\r\nff00ab\r\n009900\r\n"),
	"old Mac":        "123456\rff00ab\r009900\r",
	"GIMP":           "GIMP Palette\nName: 1 2 3\nColumns: 4\n#facade\n 18  52  86\tNavy 2\n255   0 171\tff00ab\n0 153 0 0\n",
	"GIMP and alpha": "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0\tclear\n18 52 86 255 a\n255 0 171 128 b\n0 153 0 255 c\n",
	"JASC":           "JASC-PAL\r\n0100\r\n3\r\n18 52 86\r\n255 0 171\r\n0 153 0\r\n",
	"JASC and alpha": "JASC-PAL\n0100\n4\n0 0 0 0\n18 52 86 255\n255 0 171 255\n0 153 0 255\n",
	"spreadsheet":    "red;green;blue\n18;52;86\n;;\n255;0;171\n0;153;0\n",
	"RIFF":           riffPalette,
}

func TestEveryFormOfPaletteFileGivesTheSameColors(t *testing.T) {
	for name, file := range paletteFiles {
		if got, err := ReadColors(strings.NewReader(file)); err != nil || !slices.Equal(got, threeColors) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestBadPaletteFilesNameTheCause(t *testing.T) {
	for file, cause := range map[string]string{
		"123456\nff00a\n":                          "line 2",
		"12345g\nff00ab\n009900":                   "line 1",
		"#12345\n#ff00ab\n#009900":                 "line 1",
		"ff123456\nffff00ab\n":                     "line 1",
		"GIMP Palette\n1 2 3\n1 2 256\n":           "line 3",
		"GIMP Palette\n0.5 0.25 1\n1 2 3\n4 5 6\n": "line 2",
		"n/a,20,35\n1,2,3\n4,5,6":                  "line 1",
		"blue,green,red\n1,2,3\n4,5,6":             "in that order",
		"JASC-PAL\n0100\n3\n1 2 3\n4 5 6\n":        "promises 3",
		riffPalette[:30]:                           "no whole palette",
		"\x89PNG\r\n\x1a\n\x00":                    "neither text",
		strings.Repeat("123456\n", 1<<18):          "past the limit",
	} {
		if _, err := ReadColors(strings.NewReader(file)); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want bad input about %q", file, err, cause)
		}
	}
}

func FuzzReadColors(f *testing.F) {
	for _, file := range paletteFiles {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		colors, err := ReadColors(bytes.NewReader(file))
		if err == nil {
			_, err = NoonPalette().Matched(colors)
		}
		if err != nil && !errors.Is(err, core.ErrBadInput) || len(colors) > len(file) {
			t.Fatalf("%d colours from %d bytes, and %v", len(colors), len(file), err)
		}
	})
}

func TestLabMatchesPublishedValues(t *testing.T) {
	for rgb, want := range map[uint32][3]float64{0xffffff: {100, 0, 0}, 0xff0000: {53.24, 80.09, 67.20}, 0x0000ff: {32.30, 79.19, -107.86}} {
		if got := newSwatch(opaque(rgb)); max(math.Abs(got.l-want[0]), math.Abs(got.a-want[1]), math.Abs(got.b-want[2])) > 0.05 {
			t.Errorf("%06x is %v, want %v", rgb, got, want)
		}
	}
}

func TestPaletteMatchedToItsOwnColorsIsUnchanged(t *testing.T) {
	for _, p := range []Palette{NoonPalette(), GoldenPalette()} {
		var colors []color.RGBA
		for _, ramp := range p {
			colors = append(colors, ramp[:]...)
		}
		if got, err := p.Matched(colors); err != nil || got != p {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestMatchedRampsRiseAndStayDistinct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var colors []color.RGBA
		for _, rgb := range rapid.SliceOfNDistinct(rapid.Uint32Max(0xffffff), 2, 40, rapid.ID).Draw(t, "colors") {
			colors = append(colors, opaque(rgb))
		}
		source := NoonPalette()
		matched, err := source.Matched(colors)
		if err != nil {
			t.Fatal(err)
		}
		for _, ramp := range []Ramp{Greywacke, WarmGreywacke, Granite, Basalt, Matrix, Water, Shallows} {
			got, was := matched[ramp], source[ramp]
			for i, c := range got {
				if !slices.Contains(colors, c) || i > 0 && newSwatch(c).l < newSwatch(got[i-1]).l {
					t.Fatalf("step %d of ramp %d is foreign or out of order: %v", i, ramp, got)
				}
			}
			if n, want := len(slices.Compact(got[:])), min(len(colors), len(slices.Compact(was[:]))); n != want {
				t.Fatalf("ramp %d has %d distinct steps, want %d", ramp, n, want)
			}
		}
	})
}

func TestCyclingTurnsOnlyTheRings(t *testing.T) {
	still, next := NoonPalette(), NoonPalette().Cycled(1)
	for ramp := range ramps {
		for i := range CycleFrames {
			want := still[ramp][i]
			if ramp == Foam || ramp == Ripple {
				want = still[ramp][(i+CycleFrames-1)%CycleFrames]
			}
			if next[ramp][i] != want {
				t.Errorf("entry %d of ramp %d is %v, want %v", i, ramp, next[ramp][i], want)
			}
		}
	}
	if still.Cycled(CycleFrames) != still || still.Cycled(-1) != still.Cycled(CycleFrames-1) {
		t.Error("the frames do not loop")
	}
}
