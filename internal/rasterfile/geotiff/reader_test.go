package geotiff

import (
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

// oneStrip makes a file of 3 × 2 bytes in one strip, unless the entries say otherwise.
func oneStrip(strip []byte, changes ...entry) []byte {
	const stripAt = 8
	entries := append(placeEntries(northUp(3, 2)), longEntry(tagWidth, 3), longEntry(tagHeight, 2),
		shortEntry(tagBitsPerSample, 8), longEntry(tagStripOffsets, stripAt), longEntry(tagStripSizes, len(strip)))
	for _, change := range changes {
		entries = append(slices.DeleteFunc(entries, func(e entry) bool { return e.tag == change.tag }), change)
	}
	at := int64(stripAt + len(strip))
	return slices.Concat(classic.appendWord([]byte(classic.magic), at), strip, classic.directory(entries, at, false))
}

// withMask chains a directory of one bit a cell to a file from oneStrip.
func withMask(file []byte, rows ...byte) []byte {
	first := int(binary.LittleEndian.Uint32(file[4:]))
	link := first + classic.tally + int(binary.LittleEndian.Uint16(file[first:]))*classic.entrySize()
	at := len(file) + len(rows)
	binary.LittleEndian.PutUint32(file[link:], uint32(at))
	return slices.Concat(file, rows, classic.directory([]entry{
		longEntry(tagSubfileType, subfileMask), longEntry(tagWidth, 3), longEntry(tagHeight, len(rows)),
		longEntry(tagStripOffsets, len(file)), longEntry(tagStripSizes, len(rows)),
	}, int64(at), false))
}

// readCorner gives up to 300 × 300 cells of a file.
func readCorner(ctx context.Context, file []byte) (rasterfile.Header, []float32, error) {
	return readWith(ctx, file, Sidecars{})
}

func readWith(ctx context.Context, file []byte, beside Sidecars) (rasterfile.Header, []float32, error) {
	r, err := Open(bytes.NewReader(file), int64(len(file)), beside)
	if err != nil {
		return rasterfile.Header{}, nil, err
	}
	area := r.Header().Grid.Cells().Intersect(image.Rect(0, 0, 300, 300))
	cells := make([]float32, area.Dx()*area.Dy())
	return r.Header(), cells, r.Scan(ctx, area, func(col, row int, run []float32) error {
		copy(cells[row*area.Dx()+col:], run)
		return nil
	})
}

func TestReadsWhatWeWrite(t *testing.T) {
	grid := raster.Grid{X: 10, Y: 20, ColX: -0.3, ColY: 0.4, RowX: -0.4, RowY: -0.3, Cols: 300, Rows: 260}
	crs := geo.CRS{Unit: geo.Foot, GeoKeys: []geo.GeoKey{
		{ID: 1024, Short: 1}, {ID: 1025, Short: 1}, {ID: 1026, Text: "site grid"},
		{ID: 3076, Short: 32767}, {ID: 3077, Doubles: []float64{0.3048}},
	}}
	for i, f := range allFormats() {
		header, cells, err := readCorner(t.Context(), writeFile(t, Layout{Format: f, Grid: grid, CRS: crs}, []dialect{classic, big}[i%2]))
		must(t, err)
		if diff := cmp.Diff(rasterfile.Header{Grid: grid, CRS: crs, Values: rasterfile.Values{Scale: 1}, Block: image.Pt(TileSize, TileSize)}, header); diff != "" {
			t.Error(diff)
		}
		for i, got := range cells {
			want := math.Float32frombits(cellAt(Float32, i%300, i/300))
			if f.Type == Uint32 {
				want = float32(cellAt(Uint32, i%300, i/300))
			}
			if got != want && !math.IsNaN(float64(got+want)) || math.IsNaN(float64(got)) != math.IsNaN(float64(want)) {
				t.Fatalf("%+v: cell %d is %v, want %v", f, i, got, want)
			}
		}
	}
}

func stripCases() map[string][]byte {
	// Until its table has grown, TIFF's LZW is the standard library's.
	var packed bytes.Buffer
	w := lzw.NewWriter(&packed, lzw.MSB, 8)
	_, _ = w.Write([]byte{1, 1, 1, 2, 2, 2})
	_ = w.Close()
	const metadata = `<GDALMetadata><Item sample="0" role="scale">0.5</Item><Item sample="1" role="scale">9</Item>
		<Item sample="0" role="offset">-10</Item></GDALMetadata>`
	return map[string][]byte{
		"[1 2 3 4 5 255]":      oneStrip([]byte{1, 2, 3, 4, 5, 255}),
		"[1 2 3 4 NaN -1]":     oneStrip([]byte{1, 2, 3, 4, 5, 255}, shortEntry(tagSampleFormat, formatSigned), textEntry(tagGDALNodata, "5")),
		"[7 7 7 7 8 9]":        oneStrip([]byte{0xFD, 7, 0x80, 1, 8, 9}, shortEntry(tagCompression, schemePackBits)),
		"[1 2 3 2 4 6]":        oneStrip(packed.Bytes(), shortEntry(tagCompression, schemeLZW), shortEntry(tagPredictor, predictorInteger)),
		"[1 3 5 7 9 11]":       oneStrip([]byte{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, shortEntry(tagSamplesPerPixel, 2)),
		"[-10 -9 -8 -7 -6 -5]": oneStrip([]byte{0, 2, 4, 6, 8, 10}, textEntry(tagGDALMetadata, metadata)),
		"[1 NaN 3 4 5 NaN]":    oneStrip([]byte{1, 255, 2, 0, 3, 1, 4, 9, 5, 9, 6, 0}, shortEntry(tagSamplesPerPixel, 2), shortEntry(tagExtraSamples, extraAlpha)),
		"[NaN 2 3 4 NaN 6]":    withMask(oneStrip([]byte{1, 2, 3, 4, 5, 6}), 0b0110_0000, 0b1010_0000),
		"[1 2 128 255 0 6]":    oneStrip([]byte{128, 64, 1, 255, 0, 96}, shortEntry(tagFillOrder, fillFromLowBit)),
		"[7 7 7 7 7 7]":        oneStrip([]byte{0xDF, 0xE0}, shortEntry(tagFillOrder, fillFromLowBit), shortEntry(tagCompression, schemePackBits)),
		"[NaN 1 NaN -88.889 2 3]": oneStrip(doubleEntry(0, -88.8888, 1, float64(float32(-88.8888)), -88.889, 2, 3).data,
			shortEntry(tagBitsPerSample, 64), shortEntry(tagSampleFormat, formatFloat), textEntry(tagGDALNodata, "-88.8888015747070312")),
		"[0 0 0 0 0 0]":             oneStrip(nil),
		"[NaN NaN NaN NaN NaN NaN]": oneStrip(nil, textEntry(tagGDALNodata, "-9999")),
	}
}

func TestStripsGiveTheirCells(t *testing.T) {
	for want, file := range stripCases() {
		if _, cells, err := readCorner(t.Context(), file); err != nil || fmt.Sprint(cells) != want {
			t.Errorf("got %v (%v), want %s", cells, err, want)
		}
	}
}

func TestSidecarsMaskAndPlaceAFile(t *testing.T) {
	mask := oneStrip([]byte{255, 0, 255, 255, 255, 0})
	header, cells, err := readWith(t.Context(), oneStrip([]byte{1, 2, 3, 4, 5, 6}, doubleEntry(tagPixelScale, 0, 0, 0)),
		Sidecars{World: "2\r\n0\r\n0\r\n-4\r\n101\r\n198\r\n", Mask: io.NewSectionReader(bytes.NewReader(mask), 0, int64(len(mask)))})
	if want := (raster.Grid{X: 100, Y: 200, ColX: 2, RowY: -4, Cols: 3, Rows: 2}); err != nil || header.Grid != want || fmt.Sprint(cells) != "[1 NaN 3 4 5 NaN]" {
		t.Errorf("got %v on %+v (%v)", cells, header.Grid, err)
	}
}

func TestPicturesAreRefused(t *testing.T) {
	const rgb = 2
	for _, kind := range [][]entry{
		{shortEntry(tagSamplesPerPixel, 3), shortEntry(tagPhotometric, rgb)}, {shortEntry(tagSamplesPerPixel, 4)}, {shortEntry(tagPhotometric, photometricPalette)},
	} {
		if _, _, err := readCorner(t.Context(), oneStrip(make([]byte, 24), kind...)); !errors.Is(err, rasterfile.ErrPicture) {
			t.Errorf("%v: %v", kind, err)
		}
	}
}

func TestPixelIsPointMovesHalfACell(t *testing.T) {
	header, _, err := readCorner(t.Context(), oneStrip(nil, shortEntry(tagGeoKeys, 1, 1, 0, 1, crs.KeyRasterType, 0, 1, crs.PixelIsPoint)))
	if x, y := header.Grid.World(0.5, 0.5); err != nil || x != northUp(3, 2).X || y != northUp(3, 2).Y {
		t.Errorf("the first centre is at %v, %v (%v)", x, y, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	strip, deflate := []byte{1, 2, 3, 4, 5, 6}, shortEntry(tagCompression, schemeDeflate)
	flipped := writeFile(t, Layout{Grid: northUp(9, 9)}, classic)
	flipped[headerSize+4+len(encodeTiles(Layout{Grid: northUp(9, 9)})[0])-1] ^= 1
	for _, c := range []struct {
		file []byte
		want string
	}{
		{flipped, "checksum"},
		{withMask(oneStrip(strip), 0, 0, 0), "not the size of its image"},
		{oneStrip(strip[:5]), "block 1 of 1 is not all there"},
		{oneStrip(strip, deflate), "the block at column 0, row 0"},
		{oneStrip(strip, deflate, longEntry(tagWidth, 1e5), longEntry(tagHeight, 1e5)), "not all there"},
		{oneStrip(strip, longEntry(tagWidth, 4e9)), "limits"},
		{oneStrip(strip, longEntry(tagRowsPerStrip, 1)), "lacks some of its values"},
		{oneStrip(strip, longEntry(tagTileWidth, 0)), "impossible size"},
		{oneStrip(strip, shortEntry(tagCompression, 34887)), "LERC"},
		{oneStrip(strip, shortEntry(tagBitsPerSample, 64)), "64-bit integer"},
		{oneStrip(strip, doubleEntry(tagPixelScale, 0, 0, 0)), "does not say where it lies"},
		{oneStrip(strip, doubleEntry(tagPixelScale, math.NaN(), 1, 0)), "do not place it"},
	} {
		if _, _, err := readCorner(t.Context(), c.file); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestEveryCutIsAnError(t *testing.T) {
	file := writeFile(t, Layout{Grid: northUp(9, 9), CRS: geo.EPSG(32611)}, classic)
	for size := range file {
		if _, _, err := readCorner(t.Context(), file[:size]); !errors.Is(err, input.ErrBad) {
			t.Fatalf("cut to %d of %d bytes: %v", size, len(file), err)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, file := range stripCases() {
		f.Add(file)
	}
	f.Add(writeFile(f, Layout{Format{Predictor: true}, northUp(3, 3), geo.EPSG(4326), true}, big))
	f.Add(writeFile(f, Layout{Format{Uint32, raster.Zstd, false}, northUp(300, 2), geo.CRS{WKT: `PROJCS["a",UNIT["m",1]]`}, false}, classic))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, _, err := readCorner(t.Context(), file); err != nil && !errors.Is(err, input.ErrBad) {
			t.Error(err)
		}
	})
}

func FuzzSidecars(f *testing.F) {
	f.Add(`<PAMDataset><SRS>PROJCS["a",UNIT["m",1]]</SRS><GeoTransform>5, 1, 0, 9, 0, -1</GeoTransform>
		<PAMRasterBand band="1"><Scale>2</Scale><NoDataValue>-1.#IND</NoDataValue></PAMRasterBand></PAMDataset>`, "", oneStrip([]byte{0, 1, 1, 1, 0, 1}))
	f.Add("", "2 0 0 -4 101 198", oneStrip([]byte{0x40, 0xA0}, shortEntry(tagBitsPerSample, 1)))
	unplaced := oneStrip([]byte{1, 2, 3, 4, 5, 6}, doubleEntry(tagPixelScale, 0, 0, 0))
	f.Fuzz(func(t *testing.T, aux, world string, mask []byte) {
		beside := Sidecars{aux, world, io.NewSectionReader(bytes.NewReader(mask), 0, int64(len(mask)))}
		if _, _, err := readWith(t.Context(), unplaced, beside); err != nil && !errors.Is(err, input.ErrBad) {
			t.Error(err)
		}
	})
}

func TestCheapBlocksAreSmall(t *testing.T) {
	for _, size := range []image.Point{{16, 16}, {512, 512}, {1 << 20, 1}, {16, 1 << 16}, {4096, 4096}} {
		if block := (&blocks{size: size, tiled: true, scheme: schemeDeflate}).cheapSize(); block.X*block.Y > 1<<20 {
			t.Errorf("tiles of %v are read %v at a time", size, block)
		}
	}
}
