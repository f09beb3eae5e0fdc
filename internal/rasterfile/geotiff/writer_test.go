package geotiff

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// memFile is a File in memory.
type memFile struct{ data []byte }

func (m *memFile) ReadAt(p []byte, at int64) (int, error) {
	return bytes.NewReader(m.data).ReadAt(p, at)
}

func (m *memFile) WriteAt(p []byte, at int64) (int, error) {
	m.data = append(m.data, make([]byte, max(0, int(at)+len(p)-len(m.data)))...)
	return copy(m.data[at:], p), nil
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func allFormats() []Format {
	var all []Format
	for _, c := range []raster.Compression{raster.Deflate, raster.Zstd, raster.Uncompressed} {
		all = append(all, Format{Float32, c, false}, Format{Float32, c, true}, Format{Uint32, c, false})
	}
	return all
}

// cellAt is a slope with a hole of nodata, or for uint32 cells, a pattern of ids.
func cellAt(t Type, col, row int) uint32 {
	switch {
	case t == Uint32:
		return uint32(col/7*(row/5)) * 40503
	case col/40 == 2 && row/40 == 1:
		return 0x7FC00000
	default:
		return math.Float32bits(float32(col)/4 - float32(row)/8)
	}
}

// encodeTiles compresses the raster of cellAt, with noise where the tiles are not valid.
func encodeTiles(l Layout) [][]byte {
	var tiles [][]byte
	encoder, cells := NewEncoder(l.Format), make([]uint32, tileCells)
	for top := 0; top < l.Grid.Rows; top += TileSize {
		for left := 0; left < l.Grid.Cols; left += TileSize {
			cols, rows := min(TileSize, l.Grid.Cols-left), min(TileSize, l.Grid.Rows-top)
			for i := range cells {
				cells[i] = rand.Uint32()
				if col, row := i%TileSize, i/TileSize; col < cols && row < rows {
					cells[i] = cellAt(l.Type, left+col, top+row)
				}
			}
			tiles = append(tiles, encoder.AppendUint32(nil, cells, cols, rows))
		}
	}
	return tiles
}

func appendAll(tb testing.TB, w *Writer, tiles [][]byte) {
	tb.Helper()
	for _, tile := range tiles {
		must(tb, w.Append(tile))
	}
}

// writeFile makes a whole file with overviews.
func writeFile(tb testing.TB, l Layout, d dialect) []byte {
	tb.Helper()
	var f memFile
	w, err := NewWriter(&f, l)
	must(tb, err)
	if d == big {
		w.classicLimit = 0
	}
	appendAll(tb, w, encodeTiles(l))
	must(tb, w.AddOverviews(tb.Context(), 2, new(bytes.Buffer), io.Discard))
	must(tb, w.Close())
	return f.data
}

func northUp(cols, rows int) raster.Grid {
	return raster.Grid{X: 556440, Y: 5394969, ColX: 0.5, RowY: -0.5, Cols: cols, Rows: rows}
}

func TestResumedFileHasTheSameBytes(t *testing.T) {
	l := Layout{Format: Format{Predictor: true}, Grid: northUp(600, 300)}
	want, tiles := writeFile(t, l, classic), encodeTiles(l)
	for kept := range len(tiles) + 1 {
		var f memFile
		w, err := NewWriter(&f, l)
		must(t, err)
		appendAll(t, w, tiles[:min(kept+1, len(tiles))]) // one more than the resumed run knows of
		must(t, w.Flush())

		w, err = ResumeWriter(&f, l, kept)
		must(t, err)
		appendAll(t, w, tiles[kept:])
		must(t, w.AddOverviews(t.Context(), 1+kept, new(bytes.Buffer), io.Discard))
		must(t, w.Close())
		if !bytes.Equal(f.data, want) {
			t.Errorf("resuming after %d tiles changed the file", kept)
		}
	}
}

func TestResumeRefusesLostTiles(t *testing.T) {
	l := Layout{Grid: northUp(600, 300)}
	var f memFile
	w, err := NewWriter(&f, l)
	must(t, err)
	appendAll(t, w, encodeTiles(l)[:3])
	must(t, w.Flush())
	if _, err := ResumeWriter(&f, l, 4); !errors.Is(err, errLostTiles) {
		t.Errorf("a tile that was never written: %v", err)
	}
	f.data = f.data[:len(f.data)-1]
	if _, err := ResumeWriter(&f, l, 3); !errors.Is(err, errLostTiles) {
		t.Errorf("a cut tile: %v", err)
	}
}

func TestWriterCountsItsTiles(t *testing.T) {
	l := Layout{Grid: northUp(1, 1)}
	w, err := NewWriter(&memFile{}, l)
	must(t, err)
	if w.Close() == nil {
		t.Error("closed without its tile")
	}
	appendAll(t, w, encodeTiles(l))
	if w.Append([]byte{0}) == nil {
		t.Error("took a second tile")
	}
}

func TestBigTIFFOnlyPastTheLimit(t *testing.T) {
	l := Layout{Grid: northUp(300, 10)}
	write := func(limit int64) []byte {
		var f memFile
		w, err := NewWriter(&f, l)
		must(t, err)
		w.classicLimit = limit
		appendAll(t, w, encodeTiles(l))
		must(t, w.Close())
		return f.data
	}
	size := int64(len(write(math.MaxUint32)))
	if !bytes.HasPrefix(write(size), []byte(classic.magic)) || !bytes.HasPrefix(write(size-1), []byte(big.magic)) {
		t.Errorf("a file of %d bytes did not change dialect at that limit", size)
	}
}

type fullDisk struct{ memFile }

func (*fullDisk) WriteAt([]byte, int64) (int, error) { return 0, io.ErrShortWrite }

func TestWriteErrorSurfaces(t *testing.T) {
	l := Layout{Grid: northUp(10, 10)}
	w, err := NewWriter(&fullDisk{}, l)
	must(t, err)
	if err := errors.Join(w.Append(encodeTiles(l)[0]), w.Close()); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}

func TestTilesDecodeToTheirCells(t *testing.T) {
	for _, f := range allFormats() {
		l := Layout{Format: f, Grid: northUp(200, 100)}
		tile, cells := encodeTiles(l)[0], make([]uint32, tileCells)
		if !bytes.Equal(tile, encodeTiles(l)[0]) {
			t.Errorf("%+v: cells outside the raster changed the tile", f)
		}
		must(t, (&decoder{format: f}).decode(cells, tile))
		for i := range 200 * 100 {
			if col, row := i%200, i/200; cells[row*TileSize+col] != cellAt(f.Type, col, row) {
				t.Fatalf("%+v: cell %d, %d differs", f, col, row)
			}
		}
	}
}

func TestConstantTilesKeepTheirValue(t *testing.T) {
	for _, f := range allFormats() {
		encoder, decoder, got := NewEncoder(f), &decoder{format: f}, make([]uint32, tileCells)
		for _, v := range []uint32{0, 0, 0x7FC00000, 0} {
			want := slices.Repeat([]uint32{v}, tileCells)
			must(t, decoder.decode(got, encoder.AppendUint32(nil, want, TileSize, TileSize)))
			if !slices.Equal(got, want) {
				t.Errorf("%+v: a tile of %#x came back changed", f, v)
			}
		}
	}
}

func TestEncoderDoesNotAllocate(t *testing.T) {
	cells := make([]uint32, tileCells)
	for i := range cells {
		cells[i] = cellAt(Float32, i%TileSize, i/TileSize)
	}
	for _, f := range allFormats() {
		encoder := NewEncoder(f)
		var tile []byte
		encode := func() { tile = encoder.AppendUint32(tile[:0], cells, 250, 250) }
		for range 4 { // zstd builds its tables over the first few tiles
			encode()
		}
		if n := testing.AllocsPerRun(3, encode); n > 0 {
			t.Errorf("%+v: %v allocations a tile", f, n)
		}
	}
}

func TestEveryBackEndGivesTheSameTiles(t *testing.T) {
	defer func() { must(t, simd.Use("auto")) }()
	level, ids := stony(1, false)
	rippled, _ := stony(1, true)
	var want []byte
	for _, backEnd := range simd.Available() {
		must(t, simd.Use(backEnd))
		got := NewEncoder(Format{}).AppendUint32(nil, level, TileSize, TileSize)
		got = NewEncoder(Format{Predictor: true}).AppendUint32(got, rippled, TileSize, TileSize)
		got = NewEncoder(Format{Type: Uint32}).AppendUint32(got, ids, TileSize, TileSize)
		if want != nil && !bytes.Equal(got, want) {
			t.Errorf("%s gives other bytes", backEnd)
		}
		want = got
	}
}
