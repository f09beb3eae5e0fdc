package palettefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clast-rocks/clast/internal/input"
)

var threeColors = []color.RGBA{{0x12, 0x34, 0x56, 0xff}, {0xff, 0, 0xab, 0xff}, {0, 0x99, 0, 0xff}}

func wide(text string) string {
	data, _ := binary.Append([]byte{0xff, 0xfe}, binary.LittleEndian, utf16.Encode([]rune(text)))
	return string(data)
}

const riffPalette = "RIFF\x1c\x00\x00\x00PAL data\x10\x00\x00\x00\x00\x03\x03\x00\x12\x34\x56\x00\xff\x00\xab\x04\x00\x99\x00\x00"

const threeTriples = "\x12\x34\x56\xff\x00\xab\x00\x99\x00"

func bigEndian(values ...any) string {
	var data []byte
	for _, v := range values {
		if text, ok := v.(string); ok {
			v = []byte(text)
		}
		data, _ = binary.Append(data, binary.BigEndian, v)
	}
	return string(data)
}

func table(triples string) string { return triples + strings.Repeat("\x00", tableBytes-len(triples)) }

// exchange is an .ase with one group, of colours in one model.
func exchange(model string, colors ...[]float32) string {
	file := bigEndian("ASEF", []uint16{1, 0}, uint32(len(colors)+2), uint16(0xc001), uint32(6), []uint16{2, 'g', 0})
	for _, channels := range colors {
		body := bigEndian([]uint16{3, 'c', 'é', 0}, model, channels, uint16(2))
		file += bigEndian(uint16(1), uint32(len(body)), body)
	}
	return file + bigEndian(uint16(0xc002), uint32(0))
}

var (
	threeExchanged = exchange("RGB ", []float32{0.070588, 0.203921, 0.337254}, []float32{1, 0, 0.670588}, []float32{0, 0.6, 0})
	threeSwatches  = bigEndian([]uint16{1, 3, 0, 0x1212, 0x3434, 0x5656, 0, 0, 0xffff, 0, 0xabab, 0, 0, 0, 0x9999, 0, 0})
)

// strip draws each colour as a square, and then a transparent one.
func strip(scale int, indexed bool, encode func(io.Writer, image.Image) error) string {
	box := image.Rect(0, 0, 4*scale, scale)
	var picture interface {
		image.Image
		Set(x, y int, c color.Color)
	} = image.NewNRGBA(box)
	if indexed {
		picture = image.NewPaletted(box, color.Palette{color.Transparent, color.White, threeColors[2], threeColors[1], threeColors[0]})
	}
	for i := range 3 * scale * scale {
		picture.Set(i/scale, i%scale, threeColors[i/scale/scale])
	}
	var file strings.Builder
	if err := encode(&file, picture); err != nil {
		panic(err)
	}
	return file.String()
}

func padded(text string) string { return text + strings.Repeat("\n", tableBytes-len(text)) }

var paletteFiles = map[string]string{
	"hex":                           "123456\nff00ab\n009900\n",
	"hex as typed":                  "\ufeffMy palette\r\n\r\n#123456 navy\r\n  0xFF00AB  \r\n; a comment\r\n# another\r\n\"009900\"",
	"hex on a line":                 "#123456, #ff00ab, #009900",
	"hex in UTF-16":                 wide("123456\r\nff00ab\r\n009900\r\n"),
	"old Mac":                       "123456\rff00ab\r009900\r",
	"GIMP":                          "GIMP Palette\nName: 1 2 3\nColumns: 4\n#facade\n 18  52  86\tNavy 2\n255   0 171\tff00ab\n0 153 0 0\n",
	"GIMP and alpha":                "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0\tclear\n18 52 86 255 a\n255 0 171 128 b\n0 153 0 255 c\n",
	"JASC":                          "JASC-PAL\r\n0100\r\n3\r\n18 52 86\r\n255 0 171\r\n0 153 0\r\n",
	"JASC and alpha":                "JASC-PAL\n0100\n4\n0 0 0 0\n18 52 86 255\n255 0 171 255\n0 153 0 255\n",
	"spreadsheet":                   "red;green;blue\n18;52;86\n;;\n255;0;171\n0;153;0\n",
	"RIFF":                          riffPalette,
	"JASC from DOS":                 "JASC-PAL\r\n0100\r\n3\r\n18 52 86\r\n255 0 171\r\n0 153 0\r\n\x1a",
	"Paint.NET":                     "; paint.net Palette File\r\n;Colors: 3\r\nFF123456\r\n80FF00AB\r\n00FFFFFF\r\n7F009900\r\n",
	"AARRGGBB":                      "FF123456\nFFff00ab\nFF009900\n",
	"RRGGBBAA":                      "#123456ff\n#ff00abff\n#ffffff00\n#009900ff\n",
	"indexed table":                 ",r,g,b\n0,18,52,86\n1,255,0,171\n2,0,153,0\n",
	"named table":                   "My colours\nName;Blue;Green;Red (0-255);Alpha\nNavy 2;86;52;18;255\n;171;0;255;255\nx;1;1;1;0\n\"a;b\";0;153;0;9\n",
	"table of hex":                  "name,hex\nnavy 2,#123456\ndecade,ff00ab\n,009900\n",
	"table in spaces":               "# index R G B\n0 18 52 86\n1 255 0 171\n2 0 153 0\n",
	"opaque rows":                   "18,52,86,255\n255,0,171,255\n0,153,0,255\n",
	"text of 768 bytes":             padded("Café\n123456\nff00ab\n009900\n"),
	"ACT with a count":              table(threeTriples) + "\x00\x03\xff\xff",
	"ACT with a transparent colour": table("\xff\xfe\xff"+threeTriples) + "\x00\x04\x00\x00",
	"ASE":                           threeExchanged,
	"ACO":                           threeSwatches,
	"ACO with names":                threeSwatches + "\x00\x02\x00\x03 and so on",
	"PNG":                           strip(1, false, png.Encode),
	"PNG at 8x":                     strip(8, false, png.Encode),
	"indexed PNG at 32x":            strip(32, true, png.Encode),
	"GIF":                           strip(1, true, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }),
}

func TestEveryFormOfPaletteFileGivesTheSameColors(t *testing.T) {
	for name, file := range paletteFiles {
		if got, err := Read(strings.NewReader(file)); err != nil || !slices.Equal(got, threeColors) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestFilesOfOtherColors(t *testing.T) {
	black := opaque(0, 0, 0)
	for name, c := range map[string]struct {
		file string
		want []color.RGBA
	}{
		"raw table":   {table(threeTriples), append(slices.Clone(threeColors), black)},
		"light table": {strings.Repeat("\xff\xfe\xc8\x90\xa0\xb0", 128)[:tableBytes], slices.Repeat([]color.RGBA{opaque(0xff, 0xfe, 0xc8), opaque(0x90, 0xa0, 0xb0)}, 128)},
		"VGA table":   {table("\x3f\x2a\x15"), []color.RGBA{opaque(0xff, 0xaa, 0x55), black}},
		"grey ASE":    {exchange("Gray", []float32{0}, []float32{0.2}), []color.RGBA{black, opaque(51, 51, 51)}},
	} {
		if got, err := Read(strings.NewReader(c.file)); err != nil || !slices.Equal(slices.Compact(got), c.want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestBadPaletteFilesNameTheCause(t *testing.T) {
	var huge strings.Builder
	if err := png.Encode(&huge, image.NewGray(image.Rect(0, 0, 2049, 2048))); err != nil {
		t.Fatal(err)
	}
	for file, cause := range map[string]string{
		"123456\nff00a\n":                               "line 2",
		"12345g\nff00ab\n009900":                        "line 1",
		"#12345\n#ff00ab\n#009900":                      "line 1",
		"123456 ff00ab 00990 abcdef":                    "line 1",
		"#123456 navy, #ff00ab pink\n#009900":           "line 1",
		"1.23E+08\nff00ab\n009900":                      "line 1",
		"navy #123456\nff00ab\n009900":                  "line 1",
		"80123456\n80ff00ab\n":                          "AARRGGBB or RRGGBBAA",
		"GIMP Palette\n1 2 3\n1 2 256\n":                "line 3",
		"GIMP Palette\n0.5 0.25 1\n1 2 3\n4 5 6\n":      "line 2",
		"n/a,20,35\n1,2,3\n4,5,6":                       "line 1",
		"0,18,52,86\n1,255,0,171":                       "line 1",
		"1;2;3\n;5;6;\n7;8;9":                           "line 2",
		"r,g,b\n1,2,3\n4,,6,7":                          "line 3",
		"#DIV/0!,2,3\n4,5,6\n7,8,9":                     "line 1",
		"name,hex\nink,12345\nsand,ff00ab":              "line 2",
		"h,s,v\n1,2,3\n4,5,6":                           "line 1",
		"JASC-PAL\n0100\n3\n1 2 3\n4 5 6\n":             "promises 3",
		riffPalette[:30]:                                "no whole palette",
		threeExchanged[:70]:                             "no whole palette",
		exchange("RGB ", []float32{18, 52, 86}):         "no whole palette",
		exchange("CMYK", []float32{0, 0, 0, 1}):         "not in RGB",
		bigEndian([]uint16{1, 1, 7, 0, 0, 0, 0}):        "not in RGB",
		"\x89PNG\r\n\x1a\n\x00":                         "damaged",
		huge.String():                                   "past the limit",
		"\xff\xd8\xff\xe0\x00\x10JFIF":                  "no palette that clast knows",
		wide(padded("123456\nff00ab"))[2:][:tableBytes]: "in UTF-8",
		strings.Repeat("123456\n", 1<<18):               "past the limit",
	} {
		if _, err := Read(strings.NewReader(file)); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want bad input about %q", file, err, cause)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range paletteFiles {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		colors, err := Read(bytes.NewReader(file))
		if err != nil && !errors.Is(err, input.ErrBad) || slices.ContainsFunc(colors, func(c color.RGBA) bool { return c.A != 0xff }) {
			t.Fatalf("got %v and %v", colors, err)
		}
	})
}
